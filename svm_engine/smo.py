"""Sequential minimal optimisation, written to be read. `fit` does not use it.

In β = αy the dual is: maximise yᵀβ − ½βᵀKβ, with Σβ = 0 and lower ≤ β ≤ upper. Its slope is
y − Kβ. Each step moves weight from the point with the least slope to the one with the most.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats
from svm_engine.inputs import checked_cost, checked_data
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import checked_kernel
from svm_engine.runs import PairMove, Run, Step


def smo_run(
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel | None = None,
    *,
    lam: float | None = None,
    C: float | None = None,
    tolerance: float = 1e-6,
    most_steps: int = 400,
) -> Run:
    """Every step from α = 0, until no pair breaks KKT by more than `tolerance`."""
    points, labels = checked_data(X, y)
    k, cost = checked_kernel(kernel), checked_cost(lam, C, len(labels))
    lower, upper = np.sort([0.0 * labels, (cost or np.inf) * labels], axis=0)

    with np.errstate(all="ignore"):
        k.finite(k.diagonal(points))

    @lru_cache(maxsize=128)
    def row(i: int) -> Floats:
        return k.matrix(points[i : i + 1], points)[0]

    beta, values = np.zeros(len(labels)), np.zeros(len(labels))
    # Adding these to the slope rules out the points that have no room to move.
    full, empty = np.where(beta < upper, 0, -np.inf), np.where(beta > lower, 0, np.inf)
    signs = labels.astype(np.float64)
    steps: list[Step] = []
    move = None
    while True:
        slope = signs - values
        i, j = int((slope + full).argmax()), int((slope + empty).argmin())
        steps.append(Step(np.abs(beta), -float(slope[i] + slope[j]) / 2, values, move))
        is_done = slope[i] - slope[j] <= tolerance
        if is_done or len(steps) > most_steps:
            return Run(labels, cost, steps, is_capped=not is_done)

        # Along βᵢ + t, βⱼ − t the dual is a parabola. Go to its top, or as far as the box allows.
        curvature = row(i)[i] + row(j)[j] - 2 * row(i)[j]
        wanted = (slope[i] - slope[j]) / curvature if curvature > 0 else np.inf
        room_i, room_j = upper[i] - beta[i], beta[j] - lower[j]
        least = max(lower[i] - beta[i], beta[j] - upper[j])
        move = PairMove(i, j, float(least), float(min(room_i, room_j)), float(wanted))
        t = min(move.wanted, move.most)
        if t == np.inf:  # no top and no wall: this hard margin does not exist
            return Run(labels, cost, steps, is_capped=True)
        beta[i] = upper[i] if t == room_i else beta[i] + t
        beta[j] = lower[j] if t == room_j else beta[j] - t
        values = values + t * (row(i) - row(j))
        for moved in (i, j):
            full[moved] = 0 if beta[moved] < upper[moved] else -np.inf
            empty[moved] = 0 if beta[moved] > lower[moved] else np.inf
