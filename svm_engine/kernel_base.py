"""What every kernel shares: checked parameters, Gram matrices and weighted sums."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats
from svm_engine.errors import PrecisionLost
from svm_engine.grids import grid_points
from svm_engine.inputs import checked_points
from svm_engine.parameters import Parameter
from svm_engine.product_form import ProductForm

# Blocks of this many kernel values stay in the processor's cache.
_BLOCK_SIZE = 2**14


def _blocks(n_rows: int, n_columns: int) -> list[slice]:
    step = max(4, _BLOCK_SIZE // max(1, n_columns))
    return [slice(first, first + step) for first in range(0, n_rows, step)]


def parameter(default: float, record: Parameter) -> Any:
    """Declare a kernel's field together with its bounds."""
    return field(default=default, metadata={"record": record})


@dataclass(frozen=True)
class Kernel(ABC):
    """Call a kernel with two sets of points to get their Gram matrix."""

    def __post_init__(self) -> None:
        for name, record in self.parameters().items():
            object.__setattr__(self, name, record.checked(name, getattr(self, name)))

    @classmethod
    def parameters(cls) -> dict[str, Parameter]:
        return {each.name: each.metadata["record"] for each in fields(cls)}

    @property
    def name(self) -> str:
        return type(self).__name__.lower()

    def __call__(self, A: ArrayLike, B: ArrayLike) -> Floats:
        left = checked_points(A, "A")
        right = checked_points(B, "B", n_features=left.shape[1])
        with np.errstate(all="ignore"):
            return self.checked_matrix(left, right)

    def checked_matrix(self, A: Floats, B: Floats, out: Floats | None = None) -> Floats:
        """`matrix`, built in blocks and free of overflow."""
        gram = np.empty((len(A), len(B))) if out is None else out
        for block in _blocks(len(A), len(B)):
            gram[block] = self.finite(self.matrix(A[block], B))
        return gram

    def finite(self, values: Floats) -> Floats:
        """Pass on `values` unless computing them overflowed."""
        if not np.isfinite(values).all():
            raise PrecisionLost(
                f"The {self.name} kernel overflows on these points.",
                "Scale the coordinates down, or lower the kernel's parameters.",
            )
        return values

    @abstractmethod
    def matrix(self, A: Floats, B: Floats) -> Floats:
        """The Gram matrix of points that are already checked."""

    @abstractmethod
    def diagonal(self, X: Floats) -> Floats:
        """k(x, x) for every row."""

    def is_mercer(self, n_features: int) -> bool:
        """Is every Gram matrix positive semidefinite?"""
        return True

    def is_strict(self, n_features: int) -> bool:
        """Is the Gram matrix of distinct points always positive definite?"""
        return False

    def is_rough(self) -> bool:
        """Has it a kink in some derivative? Its Gram matrices are then far from singular."""
        return False

    def has_features(self, n_features: int) -> bool:
        """Is there a feature map short enough to compute with?"""
        return False

    def features(self, X: Floats) -> Floats:
        """Rows φ(x) with φ(x)·φ(z) = k(x, z), where `has_features`."""
        raise NotImplementedError

    def feature_grid(self, weights: Floats, centre: Floats, xs: Floats, ys: Floats) -> Floats:
        """weights·(φ(x) − centre) on a grid of the plane, with shape (len(ys), len(xs))."""
        return ((self.features(grid_points(xs, ys)) - centre) @ weights).reshape(len(ys), len(xs))

    def weighted_sum(self, centres: Floats, weights: Floats, points: Floats) -> Floats:
        """Σᵢ weightsᵢ k(centresᵢ, x) at every point."""
        total = np.empty(len(points))
        for block in _blocks(len(points), len(centres)):
            total[block] = self.matrix(points[block], centres) @ weights
        return total

    def product_form(self, X: Floats, most_width: int) -> ProductForm | None:
        """The Gram matrix to rounding, if it has such a form with factors this narrow."""
        return None

    def grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        """`weighted_sum` on a grid of the plane, with shape (len(ys), len(xs))."""
        return self.weighted_sum(centres, weights, grid_points(xs, ys)).reshape(len(ys), len(xs))

    def rough_grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        """`grid_sum`, with each kernel value good to 7 digits only, where that is faster."""
        return self.grid_sum(centres, weights, xs, ys)
