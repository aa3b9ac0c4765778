"""The quadratic part of a box problem, in the two forms that an interior-point step can invert."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import blas, lapack

from svm_engine.arrays import Floats

Inverse = Callable[[Floats], Floats]


def _cholesky(matrix: Floats, diagonal: Floats | float) -> Inverse:
    """Of `matrix` + `diagonal`, which overwrites the matrix."""
    matrix.flat[:: len(matrix) + 1] += diagonal
    triangle, failed = lapack.dpotrf(matrix, overwrite_a=True, clean=False)
    if failed:
        raise ArithmeticError  # cvxopt's signal to stop with the iterate that it has
    return lambda v: lapack.dpotrs(triangle, v)[0]


class LowRank:
    """VVᵀ + diag(d). Inverting it costs O(n·rank²), by the Woodbury identity."""

    def __init__(self, V: Floats, d: Floats) -> None:
        self.V, self.d = np.asfortranarray(V), d

    def times(self, a: Floats) -> Floats:
        return self.V @ (a @ self.V) + self.d * a

    def inverse(self, diagonal: Floats) -> Inverse:
        """Of this matrix plus a diagonal one."""
        root = 1 / np.sqrt(diagonal + self.d)
        scaled = self.V * root[:, None]
        core = _cholesky(blas.dsyrk(1.0, scaled, trans=1), 1.0)

        def solve(v: Floats) -> Floats:
            u = root * v
            return root * (u - scaled @ core(u @ scaled))

        return solve


class Dense:
    """A whole matrix. Inverting it costs O(n³)."""

    def __init__(self, Q: Floats) -> None:
        self.Q = Q
        self._room = np.empty(Q.shape, order="F")

    def times(self, a: Floats) -> Floats:
        return self.Q @ a

    def inverse(self, diagonal: Floats) -> Inverse:
        """Of this matrix plus a diagonal one. It lasts until the next is asked for."""
        self._room[:] = self.Q.T
        return _cholesky(self._room, diagonal)


Curvature = LowRank | Dense
