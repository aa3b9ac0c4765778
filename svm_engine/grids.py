"""Ways to evaluate a function of the plane on a grid."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.polynomial import chebyshev
from scipy.fft import dctn

from svm_engine.arrays import Floats

GridFunction = Callable[[Floats, Floats], Floats]

_NODE_COUNTS = (24, 40, 64, 100)


def grid_points(xs: Floats, ys: Floats) -> Floats:
    """The grid as rows (x, y), with x varying fastest."""
    return np.column_stack([np.tile(xs, len(ys)), np.repeat(ys, len(xs))])


class _Series:
    """A Chebyshev series for a smooth function over the box round some xs and ys."""

    def __init__(self, evaluate: GridFunction, xs: Floats, ys: Floats, count: int) -> None:
        shares = (chebyshev.chebpts1(count)[::-1] + 1) / 2
        values = evaluate(*(axis.min() + shares * np.ptp(axis) for axis in (xs, ys)))
        halves = np.where(np.arange(count) == 0, 0.5, 1) / count
        self.terms, self._axes = dctn(values) * np.outer(halves, halves), (xs, ys)

    @property
    def tail(self) -> float:
        """The size of its last terms, and so about its error."""
        return float(max(np.abs(self.terms[-2:]).max(), np.abs(self.terms[:, -2:]).max()))

    def on_grid(self) -> Floats:
        shares = ((axis - axis.min()) / np.ptp(axis) for axis in self._axes)
        across, up = (chebyshev.chebvander(2 * share - 1, len(self.terms) - 1) for share in shares)
        return up @ self.terms @ across.T


def interpolated(evaluate: GridFunction, xs: Floats, ys: Floats, tolerance: float) -> Floats:
    """Evaluate a smooth, costly function at a few Chebyshev nodes and interpolate the rest.

    The series is used only once its last coefficients are below `tolerance`.
    """
    for count in _NODE_COUNTS:
        if 2 * count**2 > len(xs) * len(ys) or np.ptp(xs) == 0 or np.ptp(ys) == 0:
            break
        if (series := _Series(evaluate, xs, ys, count)).tail <= tolerance:
            return series.on_grid()
    return evaluate(xs, ys)


def row_by_row(
    across: Floats,
    up: Floats,
    weights: Floats,
    profile: Callable[[Any], object],
    precision: type[np.floating],
) -> Floats:
    """Σᵢ weightsᵢ·profile(across[x, i] + up[y, i]) at every node; `profile` works in place.

    exp and tanh are several times faster at a `precision` of 32 bits.
    """
    columns, shares = across.astype(precision), weights.astype(precision)
    total, values = np.empty((len(up), len(across))), np.empty_like(columns)
    for index, row in enumerate(up.astype(precision)):
        profile(np.add(columns, row, out=values))
        total[index] = values @ shares
    return total
