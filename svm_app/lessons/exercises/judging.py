"""Judge an answer that is given: its slack, or the KKT condition that it breaks."""

from random import Random

import numpy as np

from svm_app.lessons.exercises.layouts import (
    GRID,
    PAIR,
    TRIPLES,
    Band,
    Labelled,
    band_with,
    on_grid,
    pick,
    posed,
    shuffled,
)
from svm_app.lessons.exercises.wording import HARD, breach, in_order, linear_formula, typed
from svm_app.lessons.step import Attempt, Moves, Step
from svm_app.lessons.writing import indexed, neat, points_named, vector
from svm_engine import Group, Model, fit, propose

_NONE = "none of them"
_TESTS = {
    Group.STATIONARITY: "$Σ α_i y_i = 0$, and $Σ α_i y_i x_i$ is $w$",
    Group.PRIMAL_FEASIBILITY: "every point has $y f ≥ 1$",
    Group.DUAL_FEASIBILITY: "no $α$ is negative",
    Group.COMPLEMENTARY_SLACKNESS: "every point has $α = 0$ or $y f = 1$",
}


def _fitted(points: list[Labelled]) -> Model:
    table = np.array(points)
    return fit(table[:, :2], table[:, 2])


def _violators(rng: Random, band: Band, taken: list[Labelled]) -> list[Labelled]:
    """One point short of its margin, and one of the other class on the wrong side."""
    spots = [
        spot
        for spot in shuffled(rng, GRID)
        if spot not in [each[:2] for each in taken]
        and abs(spot[0] - band.foot[0]) + abs(spot[1] - band.foot[1]) <= 5
    ]
    short = next(spot for spot in spots if 0 < band.depth(spot) <= 0.5)
    wrong = next(spot for spot in spots if -1 <= band.depth(spot) < 0.5 and spot != short)
    return [(*short, band.side), (*wrong, -band.side)]


def _flaw_in_slack(you: Attempt, given: Model) -> str | None:
    entries = [you.typed(name) for name in indexed("ξ", len(given.y))]
    objective = you.typed("objective")
    for row, (entry, exact) in enumerate(zip(entries, given.slack, strict=True)):
        if not entry.stands_for(exact):
            why = (
                "Slack is never negative: $ξ = max(0, 1 − y f)$."
                if entry.value < 0
                else f"It has $y f = {neat(given.margins[row])}$, and $ξ = max(0, 1 − y f)$."
            )
            return f"Look again at {points_named([row])}. {why}"
    if objective.stands_for(given.primal_objective):
        return None
    return (
        "The slacks are right. The objective is $½‖w‖² + C Σ ξ_i$, and here $‖w‖² = "
        f"{neat(given.kkt.w_norm_squared)}$."
    )


def slack(rng: Random) -> Step:
    band, pair = band_with(rng, *PAIR)
    points = pair + band.bystanders(rng, 1)
    points = shuffled(rng, points + _violators(rng, band, points))
    line, C, table = _fitted(pair), pick(rng, (0.5, 1, 2, 3, 4)), np.array(points)
    assert line.w is not None
    given = propose(table[:, :2], table[:, 2], np.zeros(len(table)), line.b, C=C, w=line.w)
    key = dict(zip(indexed("ξ", len(table)), map(neat, given.slack), strict=True))
    key["objective"] = neat(given.primal_objective)
    return posed(
        on_grid(points, C=C),
        text=f"A soft margin has $C = {neat(C)}$. Someone proposes "
        f"${linear_formula(line.w, line.b)}$, which need not be the optimum.",
        task="Compute each point's slack $ξ$, and the objective $½‖w‖² + C Σ ξ_i$.",
        boxes=tuple(key),
        proposal=given,
        check=lambda you: _flaw_in_slack(you, given),
        hint="Work out $f$ at each point and multiply by its class $y$. Then $ξ = max(0, 1 − y "
        "f)$.",
        answer=f"The points' values of $y f$ are {in_order(given.margins)}.\nSo $ξ = max(0, 1 − y "
        f"f) = {vector(given.slack)}$.\nThe objective is $½ × {neat(given.kkt.w_norm_squared)} + "
        f"{neat(C)} × {neat(given.slack.sum())} = {key['objective']}$.",
        solution=lambda _: typed(key),
    )


def _flawed(rng: Random, group: Group | None) -> tuple[list[Labelled], Model]:
    """Four points, and an answer that is built to break `group` alone."""
    places = {
        Group.PRIMAL_FEASIBILITY: ((0, 0), (2, 0), (1, pick(rng, (-1, 0, 1)))),
        Group.DUAL_FEASIBILITY: ((0, 0), (1, 1), (1, 2)),
    }.get(group or Group.STATIONARITY, pick(rng, [PAIR, *TRIPLES[:3]]))
    band, points = band_with(rng, *places)
    points += band.bystanders(rng, 4 - len(points), points)
    if group == Group.PRIMAL_FEASIBILITY:
        base = _fitted(points[:2])
        alpha = np.append(base.alpha, [0, 0])
    elif group == Group.DUAL_FEASIBILITY:
        base = _fitted([band.point(*place) for place in PAIR])
        alpha = base.alpha[0] * np.array([1, 2, -1, 0])
    else:
        base = _fitted(points)
        alpha = base.alpha.copy()
    if group == Group.STATIONARITY:
        alpha[: pick(rng, (1, 4))] *= 2
    scale = pick(rng, (2, 3)) if group == Group.COMPLEMENTARY_SLACKNESS else 1
    order = shuffled(rng, range(4))
    table = np.array(points)[order]
    w = scale * (base.alpha * base.y) @ base.X
    given = propose(table[:, :2], table[:, 2], scale * alpha[order], scale * base.b, w=w)
    return [points[row] for row in order], given


def broken_condition(rng: Random) -> Step:
    points, given = _flawed(rng, pick(rng, [*Group, *Group, None]))
    assert given.w is not None
    broken = {each.group: breach(each, given) for each in given.kkt.failures}
    right: set[str] = {*broken} or {_NONE}

    def check(you: Attempt) -> str | None:
        if you.ticked == right:
            return None
        if sound := [group for group in Group if group in you.ticked - right]:
            return f"{sound[0].capitalize()} holds: {_TESTS[sound[0]]}."
        if not you.ticked or you.ticked > right:
            return "Tick the group that fails, or else “none of them”."
        return "One group does fail. Work out $y f$ at each point, and the two sums."

    verdict = " ".join(f"{group.capitalize()} fails: {how}." for group, how in broken.items())
    return posed(
        on_grid(points),
        text=f"{HARD} Someone proposes ${linear_formula(given.w, given.b)}$, with $α = "
        f"{vector(given.alpha)}$.",
        task="Which group of KKT conditions does this answer break?",
        ticks=(*Group, _NONE),
        proposal=given,
        check=check,
        hint=f"Test each in turn: {'; '.join(_TESTS.values())}.",
        answer=f"The points' values of $y f$ are {in_order(given.margins)}.\n$Σ α_i y_i = "
        f"{neat(np.sum(given.alpha * given.y))}$, and $Σ α_i y_i x_i = "
        f"{vector((given.alpha * given.y) @ given.X)}$, against $w = {vector(given.w)}$.\n"
        + (
            f"{verdict} The other groups hold."
            if broken
            else "None is broken: this is the optimum."
        ),
        solution=lambda _: Moves(fields={f"tick {each}": "yes" for each in right}),
    )
