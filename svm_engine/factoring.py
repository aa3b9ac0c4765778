"""Cholesky factors: whole ones to solve with, and thin ones from as few rows as will do."""

from collections.abc import Callable

import numpy as np
from scipy.linalg import blas, lapack

from svm_engine.arrays import AnyFloats, Floats, Ints

Inverse = Callable[[AnyFloats], AnyFloats]

_FEWEST_CANDIDATES, _MOST_CANDIDATES = 80, 256
# Within a round, a pivot this much below the worst residual waits for better candidates.
_ROUND_DEPTH = 1e-3
# Up to this size, a factorisation takes a few milliseconds at most.
_BRIEF = 600


def inverse_of(matrix: Floats, added: Floats | float) -> Inverse:
    """Of `matrix` with `added` to its diagonal. Raises `LinAlgError` unless that is definite."""
    is_lower = len(matrix) <= _BRIEF
    triangle = (_lower_factor if is_lower else _upper_factor)(matrix, added)

    def solve(v: Floats) -> Floats:
        halfway = blas.dtrsv(triangle, v, lower=is_lower, trans=not is_lower)
        return blas.dtrsv(triangle, halfway, lower=is_lower, trans=is_lower, overwrite_x=True)

    return solve


def _lower_factor(matrix: Floats, added: Floats | float) -> Floats:
    shifted = matrix.astype(np.float64, order="C")
    shifted.ravel()[:: len(matrix) + 1] += added
    lower, fault = lapack.dpotrf(shifted.T, lower=True, clean=False, overwrite_a=True)
    if fault:
        raise np.linalg.LinAlgError
    return lower


def _upper_factor(matrix: Floats, added: Floats | float) -> AnyFloats:
    """numpy's is slower than scipy's, but lets other threads run meanwhile."""
    diagonal = matrix.diagonal().copy()
    np.fill_diagonal(matrix, diagonal + added)
    try:
        return np.linalg.cholesky(matrix.T).T
    finally:
        np.fill_diagonal(matrix, diagonal)


def _candidates(rest: Floats, error: float, count: int) -> Ints:
    """Spread over the points that are still poorly fitted, the worse the more densely."""
    wanting = np.flatnonzero(rest > error)
    if len(wanting) <= count:
        return wanting
    totals = np.cumsum(rest[wanting])
    marks = (np.arange(count) + 0.5) * (totals[-1] / count)
    return wanting[np.unique(np.searchsorted(totals, marks))]


def pivoted_factor(
    entries: Callable[[Ints, Ints | slice], Floats], diagonal: Floats, error: float, most_rank: int
) -> tuple[Floats, Floats]:
    """L and d with K ≈ LLᵀ + diag(d), and a mean d within `error` if the rank allows.

    This is a pivoted Cholesky factorisation, a block of pivots at a time.
    """
    n, rank, rest = len(diagonal), 0, diagonal.copy()
    thin = np.empty((max(1, min(most_rank, n)), n))
    while rank < len(thin) and rest.mean() > error:
        tried = _candidates(rest, error, min(max(rank, _FEWEST_CANDIDATES), _MOST_CANDIDATES))
        known = thin[:rank, tried]
        triangle, order, gain, _ = lapack.dpstrf(
            entries(tried, tried) - known.T @ known, tol=max(error, _ROUND_DEPTH * rest.max())
        )
        gain = min(gain, len(thin) - rank)
        if gain == 0:
            break
        chosen = order[:gain] - 1
        rows = entries(tried[chosen], slice(None)) - known[:, chosen].T @ thin[:rank]
        new = blas.dtrsm(1.0, triangle[:gain, :gain], rows.T, side=1, overwrite_b=True).T
        thin[rank : rank + gain] = new
        rest -= np.einsum("ij,ij->j", new, new)
        rank += gain
    return (thin[:rank].T if rank else np.zeros((n, 1))), np.maximum(rest, 0)
