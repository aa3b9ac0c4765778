"""Where many α give the same f, choose the one of least norm.

Only points on the margin can trade weight, and only along directions that change neither w nor
Σβ. With U an orthonormal basis of the directions that do change them, the optima are the β in
the box with Uᵀβ fixed.
"""

from bisect import bisect_left

import numpy as np

from svm_engine.arrays import EPSILON, Floats, Ints
from svm_engine.dual import Dual, Iterate
from svm_engine.errors import PrecisionLost


def margin_points(dual: Dual, at: Iterate) -> Ints:
    level = sum(dual.level_range(at)) / 2
    on_margin = np.abs(dual.pull(at) - level) <= 8 * dual.tolerance(at)
    return np.flatnonzero(on_margin | dual.is_free(at.beta))


def least_norm(dual: Dual, at: Iterate) -> Floats | None:
    """The least-norm optimum, or None if `at` is the only one."""
    if dual.gram.kernel.is_strict(dual.X.shape[1]) or len(points := margin_points(dual, at)) < 2:
        return None
    span = dual.gram.span(points)
    if span.shape[1] + 1 >= len(points):
        return None
    U = np.linalg.qr(np.column_stack((np.ones(len(points)), span)))[0]
    start, lower, upper = at.beta[points], dual.lower[points], dual.upper[points]
    if not _can_move(U, start, lower, upper):
        return None
    beta = at.beta.copy()
    beta[points] = _project(U, start, lower, upper, dual.copies[points])
    return beta


def _can_move(U: Floats, beta: Floats, lower: Floats, upper: Floats) -> bool:
    """Is there a direction d ≠ 0 with Uᵀd = 0 that stays in the box?"""
    from scipy.optimize import nnls  # slow to import, and only degenerate problems get here

    free = (beta > lower) & (beta < upper)
    _, singular, directions = np.linalg.svd(U[free], full_matrices=False)
    if np.count_nonzero(singular > 1e-9) < free.sum():
        return True
    inward = U[~free] * np.where(beta[~free] == lower[~free], 1, -1)[:, None]
    inward -= inward @ directions.T @ directions
    # Some mixture of the bound points' inward moves must be one that the free points can undo.
    mixture = np.vstack((inward.T, np.ones(len(inward))))
    return bool(nnls(mixture, np.eye(len(mixture))[-1], maxiter=50 * mixture.size)[1] < 1e-9)


def _project(U: Floats, start: Floats, lower: Floats, upper: Floats, copies: Floats) -> Floats:
    """Minimise Σβ²/copies by Newton's method on the multipliers t, as β = clip(copies·Ut)."""
    target, scale = start @ U, float(np.linalg.norm(start))
    wish = np.zeros(len(start))
    for _ in range(200):
        beta = np.clip(wish, lower, upper)
        shortfall = target - beta @ U
        if np.linalg.norm(shortfall) <= 32 * EPSILON * max(scale, float(np.abs(wish).max())):
            return beta
        inside = wish == beta
        eigenvalues, vectors = np.linalg.eigh((U[inside].T * copies[inside]) @ U[inside])
        parts, flat = shortfall @ vectors, eigenvalues < 1e-11
        if np.linalg.norm(parts[flat]) > np.linalg.norm(parts[~flat]):
            step = vectors[:, flat] @ parts[flat]
        else:
            step = vectors[:, ~flat] @ (parts[~flat] / eigenvalues[~flat])
        rate = U @ step
        wish += _line_search(wish, rate, copies, start, lower, upper) * copies * rate
    raise PrecisionLost(
        "Many α solve this problem, and rounding hides which has the least norm.",
        "Move a point slightly, or change λ.",
    )


def _line_search(
    wish: Floats, rate: Floats, copies: Floats, start: Floats, lower: Floats, upper: Floats
) -> float:
    """The exact top of the concave, piecewise quadratic dual along one direction."""
    speed = copies * rate
    rounding = 4 * EPSILON * float(np.abs(rate).max() * np.linalg.norm(start))

    def slope(length: float) -> float:
        return float(rate @ (start - np.clip(wish + length * speed, lower, upper)))

    moving = np.abs(rate) > 1e-11 * np.abs(rate).max()
    kinks = np.concatenate([((wall - wish) / speed)[moving] for wall in (lower, upper)])
    kinks = np.unique(np.append(kinks[np.isfinite(kinks) & (kinks > 0)], 0.0))
    kinks = np.append(kinks, 2 * kinks[-1] + 1)
    after = bisect_left(kinks, True, 1, len(kinks) - 1, key=lambda at: slope(at) <= rounding)
    near, far = kinks[after - 1], kinks[after]
    drop = slope(near) - slope(far)
    return float(near + (far - near) * slope(near) / drop) if drop > 0 else float(near)
