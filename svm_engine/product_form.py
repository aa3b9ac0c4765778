"""A Gram matrix as the entrywise product of two of low rank, which makes Kβ cheap."""

from dataclasses import dataclass

import numpy as np

from svm_engine.arrays import Floats, Ints

# A kernel value costs about as much as this many multiplications in a matrix product.
_PRODUCTS_A_VALUE = 70
_NARROWEST, _MOST_VALUES = 24, 2**21


@dataclass(frozen=True, eq=False)
class ProductForm:
    """K = scale · UUᵀ ∘ VVᵀ"""

    U: Floats
    V: Floats
    scale: float

    def times(self, points: Ints | slice, weights: Floats) -> Floats:
        """K[:, points] @ weights"""
        core = (self.U[points].T * (self.scale * weights)) @ self.V[points]
        return np.einsum("ji,ji->i", core.T @ self.U.T, self.V.T)


def worthwhile_width(rows: int, columns: int) -> int:
    """The widest factors that are cheaper to build and apply than so many kernel values, or 0."""
    # For each point they take 2·width values and width² multiplications.
    size = rows + columns
    budget = rows * columns / size / _PRODUCTS_A_VALUE
    width = min(int(_PRODUCTS_A_VALUE * ((1 + budget) ** 0.5 - 1)), _MOST_VALUES // size)
    return width if width >= _NARROWEST else 0
