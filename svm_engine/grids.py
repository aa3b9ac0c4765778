"""Ways to evaluate a function of the plane on a grid."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.polynomial import chebyshev

from svm_engine.arrays import Floats

GridFunction = Callable[[Floats, Floats], Floats]

_NODE_COUNTS = (24, 40, 64, 100)


def grid_points(xs: Floats, ys: Floats) -> Floats:
    """The grid as rows (x, y), with x varying fastest."""
    return np.column_stack([np.tile(xs, len(ys)), np.repeat(ys, len(xs))])


def interpolated(evaluate: GridFunction, xs: Floats, ys: Floats, tolerance: float) -> Floats:
    """Evaluate a smooth, costly function at a few Chebyshev nodes and interpolate the rest.

    The series is used only once its last coefficients are below `tolerance`.
    """
    for count in _NODE_COUNTS:
        if 2 * count**2 > len(xs) * len(ys) or np.ptp(xs) == 0 or np.ptp(ys) == 0:
            break
        nodes = chebyshev.chebpts1(count)
        to_series = chebyshev.chebvander(nodes, count - 1).T * (2 / count)
        to_series[0] /= 2
        x_nodes, y_nodes = (axis.min() + (nodes + 1) / 2 * np.ptp(axis) for axis in (xs, ys))
        series = to_series @ evaluate(x_nodes, y_nodes) @ to_series.T
        if max(np.abs(series[-2:]).max(), np.abs(series[:, -2:]).max()) <= tolerance:
            x_terms, y_terms = (
                chebyshev.chebvander(2 * (axis - axis.min()) / np.ptp(axis) - 1, count - 1)
                for axis in (xs, ys)
            )
            return y_terms @ series @ x_terms.T
    return evaluate(xs, ys)


def in_single_precision(
    across: Floats, up: Floats, weights: Floats, profile: Callable[[Any], object]
) -> Floats:
    """Σᵢ weightsᵢ·profile(across[x, i] + up[y, i]) at every node; `profile` works in place.

    exp and tanh are several times faster on 32-bit numbers.
    """
    columns, shares = across.astype(np.float32), weights.astype(np.float32)
    total = np.empty((len(up), len(across)))
    for index, row in enumerate(up.astype(np.float32)):
        values = columns + row
        profile(values)
        total[index] = values @ shares
    return total
