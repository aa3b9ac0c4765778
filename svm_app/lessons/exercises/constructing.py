"""Construct data that has a property. The engine judges whatever the student builds."""

from random import Random

import numpy as np

from svm_app.lessons.authoring import added, doing, moved
from svm_app.lessons.exercises.layouts import PAIR, band_with, on_grid, pick, posed, shuffled
from svm_app.lessons.exercises.wording import HARD, linear_formula
from svm_app.lessons.facts import Facts
from svm_app.lessons.step import Attempt, Step
from svm_app.lessons.writing import neat, points_named, vector
from svm_app.scene.edits import apply_edit
from svm_engine import Multiplier, Position


def idle_point(rng: Random) -> Step:
    band, (*pair, idle) = band_with(rng, *PAIR, (1, pick(rng, (-1, 1))))
    points = shuffled(rng, pair + band.bystanders(rng, 1))
    facts, label = Facts(on_grid(points, including=idle)()), idle[2]
    name, own = "+1" if label > 0 else "−1", {*facts.scene.points}

    def check(you: Attempt) -> str | None:
        if not own <= {*you.now.scene.points}:
            return "The given points must stay as they are. Undo, or start again."
        model = you.now.model
        if np.any(
            (model.positions == Position.ON_MARGIN) & (model.alpha == 0) & (model.y == label)
        ):
            return None
        last = len(model.y) - 1
        if last < len(points) or model.y[last] != label:
            return f"Add a point of class {name}."
        if model.alpha[last]:
            return (
                f"Your {points_named([last])} has $α = {neat(model.alpha[last], 20)}$: it helps to "
                "hold the band."
            )
        return (
            f"Your {points_named([last])} has $α = 0$, but $y f = {neat(model.margins[last], 20)}$ "
            "puts it off the margin."
        )

    return posed(
        lambda: facts.scene,
        text=HARD,
        task=f"Add a point of class {name} that lies on its margin and yet has $α = 0$.",
        controls=("add", "move", "erase"),
        check=check,
        hint="Find the widest band first. A new point on its edge asks nothing new of it.",
        answer=f"The band rests on {points_named(facts.model.support)}, and "
        f"${linear_formula(facts.weights, facts.model.b)}$.\nAny other point of class {name} with "
        f"$f = {name}$ will do, such as ${vector(idle[:2])}$. The old multipliers, with 0 for the "
        "new point, still meet every KKT condition.",
        solution=doing(added(*idle)),
    )


def _flaw_in_capping(you: Attempt) -> str | None:
    model = you.now.model
    if you.start.scene.points[0] not in you.now.scene.points:
        return "Point 1 must stay where it was. Undo, or start again."
    free = np.flatnonzero(model.multipliers == Multiplier.FREE)
    if len(free):
        return (
            f"There is still a free one: {points_named(free[:1])} has $α = "
            f"{neat(model.alpha[free[0]], 50)}$, which is below $C$."
        )
    return "No support vector is free, but $w = 0$." if model.is_flat else None


def no_free_vector(rng: Random) -> Step:
    band, (first, near, far) = band_with(rng, *PAIR, (2, 0))
    squared = band.gap[0] ** 2 + band.gap[1] ** 2
    C = pick(rng, (1, 1.5)) / squared
    facts = Facts(on_grid([first, far], C=C)())
    move = moved(2, *near[:2])
    low, high = Facts(apply_edit(facts.scene, move)).model.b_interval
    return posed(
        lambda: facts.scene,
        text=f"Take the linear SVM with a soft margin and $C = {neat(C)}$. A support vector is "
        "free if $0 < α < C$.",
        task="Move point 2 so that no support vector is free, but $w$ is not 0.",
        controls=("move",),
        check=_flaw_in_capping,
        hint="Two points at a distance $d$ would like $α = 2/d²$, but $C$ caps it.",
        answer="Two points at a distance $d$ have $α = min(C, 2/d²)$. As given, that is "
        f"${neat(facts.model.alpha[0])}$, below $C$.\nBoth reach $C$ once $0 < d² ≤ 2/C = "
        f"{neat(2 / C)}$. For example, move point 2 to ${vector(near[:2])}$.\nNo point then pins "
        f"$b$: in $w·x − b$, any value from ${neat(low)}$ to ${neat(high)}$ is optimal.",
        solution=doing(move),
    )
