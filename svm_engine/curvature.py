"""The quadratic part of a box problem, in the two forms that an interior-point step can invert."""

import numpy as np

from svm_engine.arrays import AnyFloats, Floats
from svm_engine.factoring import Inverse, inverse_of


class LowRank:
    """VVᵀ + diag(d). Inverting it costs O(n·rank²), by the Woodbury identity."""

    def __init__(self, V: Floats, d: Floats) -> None:
        self.V, self.d = np.asfortranarray(V), d

    def times(self, a: Floats) -> Floats:
        return self.V @ (a @ self.V) + self.d * a

    def inverse(self, diagonal: AnyFloats) -> Inverse:
        """Of this matrix plus a diagonal one, and in the precision of that one."""
        precision = diagonal.dtype
        root = (1 / np.sqrt(diagonal + self.d)).astype(precision, copy=False)
        scaled = self.V.astype(precision, copy=False) * root[:, None]
        core = inverse_of(scaled.T @ scaled, 1.0)

        def solve(v: AnyFloats) -> AnyFloats:
            u = root * v
            u -= scaled @ core(u @ scaled).astype(precision, copy=False)
            u *= root
            return u

        return solve


class Dense:
    """A whole matrix. Inverting it costs O(n³)."""

    def __init__(self, Q: Floats) -> None:
        self.Q = Q

    def times(self, a: Floats) -> Floats:
        return self.Q @ a

    def inverse(self, diagonal: AnyFloats) -> Inverse:
        """Of this matrix plus a diagonal one."""
        return inverse_of(self.Q, diagonal)


Curvature = LowRank | Dense
