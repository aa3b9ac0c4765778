"""Solve a small hard margin by hand: its support vectors, its plane, its multipliers."""

from random import Random

import numpy as np

from svm_app.lessons.exercises.layouts import PAIR, SQUARE, TRIPLES, held_by, on_grid, pick, posed
from svm_app.lessons.exercises.marking import flaw_in_multipliers, sign_slip, typed_offset
from svm_app.lessons.exercises.wording import (
    HARD,
    in_order,
    linear_formula,
    offset_both_ways,
    typed,
)
from svm_app.lessons.facts import Facts
from svm_app.lessons.step import Attempt, Moves, Step
from svm_app.lessons.writing import indexed, neat, neat_root, points_named, vector
from svm_engine import Model, Position, fit, nearest_hull_points, propose

_NEAREST = "Find the nearest two places of the two classes' convex hulls. One may be on an edge."


def _facts(rng: Random, size: int, *more: tuple[tuple[int, int], ...]) -> Facts:
    places = pick(rng, [PAIR, PAIR, *TRIPLES, *more])
    return Facts(on_grid(held_by(rng, places, size))())


def _bridge(model: Model) -> str:
    plus, minus = nearest_hull_points(model)
    return (
        f"The nearest places of the two convex hulls are $p = {vector(plus)}$ in class +1 and "
        f"$q = {vector(minus)}$ in class −1. The boundary bisects them at right angles."
    )


def _flaw_in_support(you: Attempt) -> str | None:
    best = you.start.model
    rows = sorted(int(each) - 1 for each in you.ticked)
    if rows == best.support.tolist():
        return None
    if len({*best.y[rows]}) < 2:
        return "Both classes push on the band, so tick at least one point of each."
    alone = fit(best.X[rows], best.y[rows])
    margins = best.y * alone.decision_function(best.X)
    if margins.min() < 1 - 1e-6:
        return (
            "Your points alone would allow a wider band, in which "
            f"{points_named([int(margins.argmin())])} has $y f = {neat(margins.min(), 20)}$, less "
            "than 1. So a support vector is missing."
        )
    spare = [row for row in rows if not best.alpha[row]]
    return f"One too many: the widest band does not touch {points_named(spare[:1])}."


def support_vectors(rng: Random) -> Step:
    facts = _facts(rng, 7)
    model = facts.model
    return posed(
        lambda: facts.scene,
        text=HARD,
        task="Which points are its support vectors?",
        ticks=tuple(str(row + 1) for row in range(len(model.y))),
        check=_flaw_in_support,
        hint=_NEAREST,
        answer=f"{_bridge(model)}\nThat gives ${linear_formula(facts.weights, model.b)}$, and the "
        f"points' values of $y f$ are {in_order(model.margins)}.\nThe support vectors are "
        f"{points_named(model.support)}.",
        solution=lambda _: Moves(fields={f"tick {row + 1}": "yes" for row in model.support}),
    )


def _flaw_in_plane(you: Attempt) -> str | None:
    best, exact = you.start.model, [*you.start.weights, you.start.model.b]
    entries, width = [you.typed("w₁"), you.typed("w₂"), typed_offset(you)], you.typed("width")
    are_right = [each.stands_for(value) for each, value in zip(entries, exact, strict=True)]
    if all(are_right):
        if width.stands_for(you.start.width):
            return None
        if width.stands_for(you.start.width / 2):
            return "$w$ and $b$ are right. That is half the band: its full width is $2/‖w‖$."
        return "$w$ and $b$ are right, but the width is not $2/‖w‖$. Give a root, or two decimals."
    if all(are_right[:2]) and (slip := sign_slip(you)):
        return slip
    *w, b = yours = np.array([each.value for each in entries])
    factor = yours @ exact / np.dot(exact, exact)
    if factor and np.allclose(yours, factor * np.array(exact), atol=1e-3 * abs(factor)):
        if factor < 0:
            return "That is the right line, but $f$ must be positive on class +1."
        return (
            f"That is the right line, but its nearest points have $y f = {neat(factor, 20)}$. "
            "Scale $w$ and $b$ to make that 1."
        )
    line = propose(best.X, best.y, np.zeros(len(best.y)), b, w=w)
    short = np.flatnonzero(line.positions >= Position.INSIDE)
    if len(short):
        return (
            f"With your $w$ and $b$, {points_named(short[:1])} has $y f = "
            f"{neat(line.margins[short[0]], 20)}$. It must be at least 1."
        )
    return "Your band is empty, but a wider one exists."


def plane(rng: Random) -> Step:
    facts = _facts(rng, 5)
    model, w = facts.model, facts.weights
    width = neat_root(facts.width)
    decimal = "" if "√" not in width else f" ≈ {facts.width:.3f}"
    key = {"w₁": neat(w[0]), "w₂": neat(w[1]), "b": neat(model.b), "width": width}
    return posed(
        lambda: facts.scene,
        text=HARD,
        task="Compute $w = (w₁, w₂)$, $b$, and the full width of the band.",
        controls=("sign",),
        boxes=tuple(key),
        check=_flaw_in_plane,
        hint=f"{_NEAREST} If they are $p$ (class +1) and $q$, then $w = 2(p − q)/‖p − q‖²$.",
        answer=f"{_bridge(model)}\n$w = 2(p − q)/‖p − q‖² = {vector(w)}$.\n$f(p) = w·p − b = 1$ "
        f"gives {offset_both_ways(model.b)}.\nThe width is $2/‖w‖ = ‖p − q‖ = {width}{decimal}$.",
        solution=lambda _: typed(key),
    )


def multipliers(rng: Random) -> Step:
    facts = _facts(rng, 5, SQUARE)
    model, w = facts.model, facts.weights
    names = indexed("α", len(model.y))
    touching = np.flatnonzero(np.isclose(model.margins, 1))
    terms = [
        (("+" if model.y[row] > 0 else "−"), names[row], vector(model.X[row])) for row in touching
    ]
    balance = " ".join(f"{sign} {name}" for sign, name, _ in terms).removeprefix("+ ")
    weights = " ".join(f"{sign} {name}{spot}" for sign, name, spot in terms).removeprefix("+ ")
    others = (
        ""
        if model.alpha_is_unique
        else " Here $α$ is not unique: any solution with no negative entry is right."
    )
    return posed(
        lambda: facts.scene,
        text=f"{HARD} It is ${linear_formula(w, model.b)}$.",
        task="Compute every point's multiplier $α$.",
        boxes=names,
        check=lambda you: flaw_in_multipliers(you, model.b),
        hint="Only a point with $y f = 1$ can have $α > 0$. For those, solve $Σ α_i y_i = 0$ and "
        "$Σ α_i y_i x_i = w$.",
        answer=f"The points' values of $y f$ are {in_order(model.margins)}. So only "
        f"{points_named(touching)} can have $α > 0$.\nStationarity says ${balance} = 0$ and "
        f"${weights} = {vector(w)}$.\nSo $α = {vector(model.alpha)}$.{others}",
        solution=lambda _: typed(dict(zip(names, map(neat, model.alpha), strict=True))),
    )
