"""Shorthand for writing a step: its scene, its goals, its question and its solution."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from svm_app.lessons.facts import Facts
from svm_app.lessons.step import Attempt, Check, Moves, Question
from svm_app.lessons.writing import filled, indexed, neat
from svm_app.scene.edits import Edit
from svm_app.scene.scene import Layer, Mode, Recipe, Scene, checked_point
from svm_app.scene.view import View, fitted
from svm_engine import Kernel

GROWS, STAYS, SHRINKS = "It grows", "It stays", "It shrinks"


def scene_of(
    data: Recipe | Sequence[Sequence[float]],
    kernel: Kernel | None = None,
    *,
    lam: float | None = None,
    C: float | None = None,
    view: View | None = None,
    hide: str = "",
    **settings: Any,
) -> Callable[[], Scene]:
    """Built when first needed. With neither `lam` nor `C`, the margin is hard.

    Points given one by one snap to the grid. `hide` names layers, with spaces between.
    """

    def build() -> Scene:
        if isinstance(data, Recipe):
            scene = Scene(data.points(), recipe=data)
            scene = replace(scene, view=View().union(fitted(scene.points)))
        else:
            points = tuple(checked_point(*each) for each in data)
            scene = Scene(points, view=fitted(points), recipe=Recipe("pair"), snap=True)
        is_hard = lam is None and C is None
        scene = replace(
            scene,
            mode=Mode.KERNEL if kernel else Mode.HARD if is_hard else Mode.SOFT,
            kernel=kernel or scene.kernel,
            kernel_is_hard=is_hard and kernel is not None,
            held="lam" if C is None else "C",
            penalty=C or lam or scene.penalty,
            view=view or scene.view,
            hidden=frozenset(map(Layer, hide.split())),
        )
        return replace(scene, **settings)

    return build


def goals(*each: tuple[Callable[[Attempt], object], str]) -> Check:
    """Conditions in order, each with what to say while it is the first that is unmet."""

    def check(attempt: Attempt) -> str | None:
        unmet = next((words for is_met, words in each if not is_met(attempt)), None)
        return unmet and filled(unmet, now=attempt.now, start=attempt.start, end=attempt.end)

    return check


def trend(text: str, quantity: Callable[[Facts], float]) -> Question:
    """What will happen to a quantity? The engine settles it."""

    def right(start: Facts, end: Facts) -> str:
        before, after = quantity(start), quantity(end)
        return STAYS if math.isclose(before, after) else GROWS if after > before else SHRINKS

    return Question(text, (GROWS, STAYS, SHRINKS), right)


def doing(*edits: Edit, **fields: str) -> Callable[[Facts], Moves]:
    return lambda start: Moves(edits, fields)


def optimum_typed(start: Facts) -> Moves:
    """The solution of a step whose view is "multipliers"."""
    alpha, b = start.model.alpha, start.model.b
    entries = zip((*indexed("α", len(alpha)), "b"), (*alpha, b), strict=True)
    return Moves(fields={f"dual {name}": neat(value) for name, value in entries})


def added(x1: float, x2: float, label: int) -> Edit:
    return {"op": "add", "to": [x1, x2], "label": label, "pixel": 0.01, "every_class": True}


def moved(point: int, x1: float, x2: float) -> Edit:
    """`point` is its number on the board, from 1."""
    return {"op": "move", "index": point - 1, "to": [x1, x2], "pixel": 0.01}


def lam_set(value: float) -> Edit:
    return {"op": "penalty", "name": "lam", "text": str(value)}


def parameter_set(name: str, value: float) -> Edit:
    return {"op": "parameter", "name": name, "text": str(value)}
