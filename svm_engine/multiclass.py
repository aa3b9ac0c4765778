"""More than two classes, from two-class machines."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from svm_engine.arrays import Floats, Ints, Mask
from svm_engine.errors import InvalidInput, NeedsBothClasses, SVMError
from svm_engine.fitting import fit
from svm_engine.inputs import checked_cost, checked_points
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import checked_kernel
from svm_engine.model import Model
from svm_engine.summaries import multiclass_summary_of

_MOST_CLASSES = 100


class Rule(StrEnum):
    REST = "rest"
    PAIRS = "pairs"


@dataclass(frozen=True, eq=False)
class Machine:
    """Class `plus` against class `minus`, or against the rest if that is None, on these `rows`.

    Both are positions in the model's `classes`.
    """

    plus: int
    minus: int | None
    rows: Ints
    model: Model


@dataclass(frozen=True, eq=False, repr=False)
class MulticlassModel:
    X: Floats
    y: NDArray[Any]
    classes: NDArray[Any]
    rule: Rule
    machines: tuple[Machine, ...]

    def __repr__(self) -> str:
        return self.summary(self.classes.tolist())

    def summary(self, names: Sequence[object]) -> str:
        return multiclass_summary_of(self, names)

    def decision_function(self, points: ArrayLike) -> Floats:
        """A column of f for each machine."""
        return np.column_stack([each.model.decision_function(points) for each in self.machines])

    def predict(self, points: ArrayLike) -> NDArray[Any]:
        """The class with the largest score; the earlier one where two are exactly equal."""
        return self.classes[self.scores(points).argmax(axis=-1)]

    @cached_property
    def errors(self) -> Ints:
        return np.flatnonzero(self.predict(self.X) != self.y)

    @property
    def training_error(self) -> float:
        return len(self.errors) / len(self.y)

    @property
    def support(self) -> Ints:
        """The rows that are a support vector of any machine."""
        return np.unique(np.concatenate([each.rows[each.model.support] for each in self.machines]))

    @cached_property
    def sides(self) -> Floats:
        """+1 and −1 where a machine (row) speaks for and against a class (column)."""
        sides = np.zeros((len(self.machines), len(self.classes)))
        for row, machine in zip(sides, self.machines, strict=True):
            row[machine.plus] = 1
            if machine.minus is not None:
                row[machine.minus] = -1
        return sides

    def votes(self, points: ArrayLike) -> Floats:
        """For each class, how many machines' signs say that the point is in it."""
        return self._votes(self.decision_function(points))

    def _votes(self, values: Floats) -> Floats:
        zero = np.array([each.model.boundary_tolerance for each in self.machines])
        for_plus, for_minus = (values > zero) * 1.0, (values < -zero) * 1.0
        return for_plus @ np.maximum(self.sides, 0) + for_minus @ np.maximum(-self.sides, 0)

    def scores(self, points: ArrayLike) -> Floats:
        """The class with the largest score wins: its f, or its votes with summed f as tie-break."""
        values = self.decision_function(points)
        if self.rule == Rule.REST:
            return values
        total = values @ self.sides
        return self._votes(values) + total / (3 * (np.abs(total) + 1))

    def undecided(self, points: ArrayLike) -> tuple[Mask, Mask]:
        """Where signs alone give no class a vote, and where several classes share the most."""
        votes = self.votes(points)
        most = votes.max(axis=1)
        return most == 0, (most > 0) & ((votes == most[:, None]).sum(axis=1) > 1)


class MachineRefused(SVMError):
    """One of the two-class fits was refused, for the `reason` given."""

    def __init__(self, plus: Any, minus: Any, reason: SVMError) -> None:
        other = "the rest" if minus is None else minus
        super().__init__(f"Class {plus} against {other}: {reason.cause}", reason.remedy)
        self.args = (plus, minus, reason)
        self.plus, self.minus, self.reason = plus, minus, reason


def _checked_classes(y: ArrayLike, n: int) -> tuple[NDArray[Any], Ints]:
    try:
        labels = np.asarray(y)
        if labels.shape != (n,) or (labels != labels).any():
            raise ValueError
        classes, which = np.unique(labels, return_inverse=True)
    except (TypeError, ValueError):
        raise InvalidInput(
            f"y is not a flat list of {n} labels.", "Pass all numbers or all text, none missing."
        ) from None
    if len(classes) < 2:
        cause = "Every point is in the same class." if n else "There are no points."
        raise NeedsBothClasses(cause, "Add points of at least two classes.")
    if len(classes) > _MOST_CLASSES:
        raise InvalidInput(
            f"y has {len(classes):,} different values, which looks like a measurement.",
            f"Pass labels of at most {_MOST_CLASSES} classes.",
        )
    return classes, which


def fit_multiclass(
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel | None = None,
    *,
    rule: str = Rule.REST,
    lam: float | None = None,
    C: float | None = None,
    start: MulticlassModel | None = None,
    seconds: float = 120,
) -> MulticlassModel:
    """One machine for each class against the "rest", or for all "pairs" of classes.

    Labels are any numbers or text. The other arguments go to each machine's `fit`, so with `lam`
    a pair's C follows from that pair's number of points.
    """
    points, kernel = checked_points(X, "X"), checked_kernel(kernel)
    classes, which = _checked_classes(y, len(points))
    if rule not in list(Rule):
        raise InvalidInput(f"{rule!r:.40} is not a rule.", 'Pass "rest" or "pairs".')
    if not isinstance(start, MulticlassModel | None):
        raise InvalidInput("start is not a model.", "Pass an earlier fit_multiclass, or None.")
    numbers = range(len(classes))
    splits = combinations(numbers, 2) if rule == Rule.PAIRS else ((each, None) for each in numbers)
    earlier = {(each.plus, each.minus): each.model for each in start.machines} if start else {}
    machines = []
    for plus, minus in splits:
        rows = np.flatnonzero((which == plus) | (minus is None or which == minus))
        part, sides = points[rows], np.where(which[rows] == plus, 1, -1)
        cost, model = checked_cost(lam, C, len(rows)), earlier.get((plus, minus))
        try:
            if model is None or not _solves(model, part, sides, kernel, cost):
                model = fit(part, sides, kernel, C=cost, start=model, seconds=seconds)
        except InvalidInput:
            raise
        except SVMError as refusal:
            other = None if minus is None else classes[minus]
            raise MachineRefused(classes[plus], other, refusal.detached()) from None
        machines.append(Machine(plus, minus, rows, model))
    return MulticlassModel(points, classes[which], classes, Rule(rule), tuple(machines))


def _solves(model: Model, X: Floats, y: Ints, kernel: Kernel, C: float | None) -> bool:
    return model.is_of(X, y) and (model.kernel, model.C) == (kernel, C)
