"""How a model does on points that it has not seen."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints, Mask
from svm_engine.errors import NeedsBothClasses
from svm_engine.inputs import SEED, check_kind, checked_labelled, checked_vector
from svm_engine.model import Model


def held_out(y: ArrayLike, seed: int = 0) -> Mask:
    """One point, at random, from every three of a class. Adding a point moves no other."""
    labels, seed = checked_vector(y, "y"), int(SEED.checked("seed", seed))
    is_test = np.zeros(len(labels), dtype=bool)
    for stream, label in enumerate(np.unique(labels)):
        rows = np.flatnonzero(labels == label)
        threes = len(rows) // 3
        picks = (3 * np.random.default_rng([seed, stream]).random(threes)).astype(np.intp)
        is_test[rows[3 * np.arange(threes) + picks]] = True
    return is_test


@dataclass(frozen=True, eq=False)
class Evaluation:
    """`values` is f at each test point. `predicted` is its sign, and 0 counts as an error."""

    y: Ints
    values: Floats
    predicted: Ints

    @property
    def errors(self) -> Ints:
        return np.flatnonzero(self.predicted != self.y)

    @property
    def error(self) -> float:
        return len(self.errors) / len(self.y)

    @property
    def confusion(self) -> Ints:
        """Rows: truly +1, −1. Columns: called +1, −1, neither."""
        return np.array(
            [
                [np.sum((self.y == true) & (self.predicted == called)) for called in (1, -1, 0)]
                for true in (1, -1)
            ]
        )

    @cached_property
    def roc(self) -> Floats:
        """Rows of (false, true) positive rates, as the threshold on f falls past each value."""
        if np.ptp(self.y) == 0:
            raise NeedsBothClasses(
                "A ROC curve needs both classes.", "Add test points of the other."
            )
        _, rank = np.unique(-self.values, return_inverse=True)
        counts = np.column_stack([np.bincount(rank, self.y == side) for side in (-1, 1)])
        return np.vstack(([0, 0], counts.cumsum(axis=0) / counts.sum(axis=0)))

    @property
    def auc(self) -> float:
        return float(np.trapezoid(self.roc[:, 1], self.roc[:, 0]))


def evaluate(model: Model, X: ArrayLike, y: ArrayLike) -> Evaluation:
    """Try `model` on labelled points."""
    check_kind(model, Model, "fit")
    points, labels = checked_labelled(X, y)
    values = model.decision_function(points)
    return Evaluation(labels, values, model.sign_of(values))
