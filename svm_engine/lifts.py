"""Kernels of the plane whose feature space has just three dimensions, and so can be seen."""

import math
from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from svm_engine.arrays import Floats
from svm_engine.errors import InvalidInput
from svm_engine.kernel_base import Kernel


@dataclass(frozen=True)
class Lift(Kernel):
    """`matrix` never calls `features`: that the two agree is the kernel trick."""

    @abstractmethod
    def _lifted(self, x1: Floats, x2: Floats) -> tuple[Floats, Floats, Floats]: ...

    def has_features(self, n_features: int) -> bool:
        return True

    def features(self, X: Floats) -> Floats:
        return np.column_stack(self._lifted(*_planar(X).T))

    def diagonal(self, X: Floats) -> Floats:
        return np.square(self.features(X)).sum(axis=1)


def _planar(X: Floats) -> Floats:
    points = np.asarray(X, dtype=np.float64)
    if points.shape[1:] != (2,):
        raise InvalidInput("A lift takes points of the plane.", "Pass rows of two features.")
    return points


@dataclass(frozen=True)
class Bowl(Lift):
    """φ(x) = (x₁, x₂, x₁² + x₂²), so k(x, z) = x·z + ‖x‖²‖z‖²"""

    def _lifted(self, x1: Floats, x2: Floats) -> tuple[Floats, Floats, Floats]:
        return x1, x2, x1**2 + x2**2

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return _planar(A) @ B.T + np.outer(np.square(A).sum(axis=1), np.square(B).sum(axis=1))


@dataclass(frozen=True)
class Cone(Lift):
    """φ(x) = (x₁², √2 x₁x₂, x₂²), so k(x, z) = (x·z)²"""

    def _lifted(self, x1: Floats, x2: Floats) -> tuple[Floats, Floats, Floats]:
        return x1**2, math.sqrt(2) * x1 * x2, x2**2

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return (_planar(A) @ B.T) ** 2


@dataclass(frozen=True)
class Saddle(Lift):
    """φ(x) = (x₁, x₂, x₁x₂), so k(x, z) = x·z + x₁x₂z₁z₂"""

    def _lifted(self, x1: Floats, x2: Floats) -> tuple[Floats, Floats, Floats]:
        return x1, x2, x1 * x2

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return _planar(A) @ B.T + np.outer(A.prod(axis=1), B.prod(axis=1))


LIFTS: dict[str, Lift] = {lift.name: lift for lift in (Bowl(), Cone(), Saddle())}
