"""Standardising: shift each feature to mean 0 and scale it to standard deviation 1."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import EPSILON, Floats
from svm_engine.inputs import checked_points


@dataclass(frozen=True, eq=False)
class Scaling:
    mean: Floats
    spread: Floats

    @classmethod
    def of(cls, X: ArrayLike) -> "Scaling":
        """Learn it from training points. A constant feature is only shifted."""
        points = checked_points(X, "X")
        if not len(points):
            return cls(np.zeros(points.shape[1]), np.ones(points.shape[1]))
        mean, spread = points.mean(axis=0), points.std(axis=0)
        return cls(mean, np.where(spread > 16 * EPSILON * np.abs(mean), spread, 1.0))

    def __call__(self, points: ArrayLike) -> Floats:
        return (np.asarray(points, dtype=np.float64) - self.mean) / self.spread

    def undone(self, points: Floats) -> Floats:
        return points * self.spread + self.mean
