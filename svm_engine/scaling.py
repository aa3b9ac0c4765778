"""Standardising: shift each feature to mean 0 and scale it to standard deviation 1."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import EPSILON, Floats
from svm_engine.errors import InvalidInput
from svm_engine.inputs import checked_points


@dataclass(frozen=True)
class Scaling:
    mean: tuple[float, ...]
    spread: tuple[float, ...]

    @classmethod
    def of(cls, X: ArrayLike) -> "Scaling":
        """Learn it from training points. A constant feature is only shifted."""
        points = checked_points(X, "X")
        if not len(points):
            return cls((0.0,) * points.shape[1], (1.0,) * points.shape[1])
        mean, spread = points.mean(axis=0), points.std(axis=0)
        spread[spread <= 16 * EPSILON * np.abs(mean)] = 1
        return cls(tuple(mean.tolist()), tuple(spread.tolist()))

    def __call__(self, points: ArrayLike) -> Floats:
        rows = np.asarray(points, dtype=np.float64)
        if rows.shape[-1:] != (len(self.mean),):
            raise InvalidInput(
                f"This scaling is for {len(self.mean)} features.",
                "Use the same columns throughout.",
            )
        return (rows - self.mean) / self.spread

    def undone(self, points: ArrayLike) -> Floats:
        return np.asarray(points, dtype=np.float64) * self.spread + self.mean
