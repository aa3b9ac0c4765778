"""Phrases that several exercises share."""

from collections.abc import Iterable, Mapping

import numpy as np

from svm_app.lessons.step import Moves
from svm_app.lessons.writing import neat, points_named
from svm_engine import Condition, Model
from svm_engine.arrays import Floats

HARD = "Take the linear SVM with a hard margin on these points."


def linear_formula(w: Floats, b: float) -> str:
    """f(x) written out, which is the same in either sign convention."""
    terms = [
        ("−" if factor < 0 else "+", neat(abs(factor)), symbol)
        for factor, symbol in ((w[0], "x₁"), (w[1], "x₂"), (-b, ""))
        if abs(factor) > 1e-9
    ]
    text = " ".join(
        f"{sign} {_coefficient(size) + symbol if symbol else size}" for sign, size, symbol in terms
    )
    return f"f(x) = {text.removeprefix('+ ')}".replace("= − ", "= −")


def _coefficient(size: str) -> str:
    return "" if size == "1" else f"({size}) " if "/" in size else f"{size} "


def offset_both_ways(b: float) -> str:
    if abs(b) < 1e-9:
        return "$b = 0$"
    return f"$b = {neat(b)}$ (or ${neat(-b)}$ if you write $+ b$)"


def in_order(values: Iterable[float]) -> str:
    return ", ".join(map(neat, values))


def typed(entries: Mapping[str, str]) -> Moves:
    return Moves(fields={f"box {name}": text for name, text in entries.items()})


def breach(condition: Condition, proposal: Model) -> str:
    """How a hard-margin answer fails one condition."""
    if condition.name == "balance":
        return f"$Σ α_i y_i$ is {neat(np.sum(proposal.alpha * proposal.y))}, not 0"
    if condition.name == "weights":
        return "$Σ α_i y_i x_i$ is not $w$"
    row = condition.points[0]
    point, margin, alpha = (
        points_named([row]),
        neat(proposal.margins[row]),
        neat(proposal.alpha[row]),
    )
    return {
        "margin": f"{point} has $y f = {margin}$, which is less than 1",
        "alpha_sign": f"{point} has $α = {alpha}$, which is negative",
        "alpha_slackness": f"{point} has $α = {alpha}$, though $y f = {margin}$ puts it off its "
        "margin",
    }[condition.name]


def first_breach(proposal: Model) -> str | None:
    if proposal.kkt.holds:
        return None
    failure = proposal.kkt.failures[0]
    return f"{failure.group.capitalize()} fails: {breach(failure, proposal)}."
