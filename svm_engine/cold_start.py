"""A feasible starting point close to the optimum, from cvxopt."""

import numpy as np

from svm_engine.arrays import Floats
from svm_engine.curvature import Curvature, Dense, LowRank
from svm_engine.dual import Dual
from svm_engine.gram import LANDMARKS, MOST_FREE_POINTS, KernelGram
from svm_engine.interior_point import BoxProblem, InteriorPoint, solve_box
from svm_engine.screening import plausible

# The interior-point steps lose their accuracy once C·k(x, x) is much larger than this.
_STIFFEST = 1e7
# cvxopt stops once its steps would cost more than the exact finish, which is cheap with few
# points and dear with a large whole matrix.
_LOOSE_GAP, _GAP, _FINE_GAP = 1e-3, 1e-6, 1e-8
# The mean of what a factor leaves out of K's diagonal: as a share of it, and times C·n.
_ROUGHEST, _FACTOR_ERROR = 1e-2, 3.0
# A factor that misses its aim by more than this would leave too much to the exact finish.
_FORGIVEN = 3
_ROUGH_RANK, _MOST_FACTOR_VALUES = 96, 4_000_000
# With explicit features, cvxopt is so quick that screening pays only from this many points on.
_MANY = 500
# A screen that keeps a larger share saves less than its mistakes cost.
_MOST_KEPT = 0.7
# Up to this many points, finding a factor costs more than it saves.
_FEW = 200


def working_cost(dual: Dual) -> float:
    """C, or a finite stand-in that is large enough to show the same active set."""
    return min(dual.C, _STIFFEST / dual.gram.scale)


def factored(dual: Dual, thin: Floats, rest: Floats) -> LowRank:
    """K ≈ thin·thinᵀ + diag(rest), for α in units of the working cost."""
    unit = working_cost(dual)
    return LowRank((thin - thin.mean(axis=0)) * (dual.y * unit**0.5)[:, None], rest * unit)


def _whole(dual: Dual) -> Dense:
    Q = dual.gram.kernel.checked_matrix(dual.X, dual.X)
    Q.flat[:: len(Q) + 1] += 1e-13 * dual.gram.scale  # or rounding could make it indefinite
    Q *= dual.y * working_cost(dual)
    Q *= dual.y[:, None]
    return Dense(Q)


def _curvature(dual: Dual) -> Curvature:
    """A thin factor where one is accurate enough, and otherwise the whole matrix."""
    gram, n = dual.gram, len(dual.y)
    if not isinstance(gram, KernelGram):
        return factored(dual, *gram.factor(0, n))
    if n > _FEW:
        error = min(_ROUGHEST * gram.scale, _FACTOR_ERROR / (working_cost(dual) * n))
        if gram.kernel.is_rough():
            return factored(dual, *gram.factor(error, _ROUGH_RANK))
        thin, rest = gram.factor(error, min(n // 3, _MOST_FACTOR_VALUES // n))
        if rest.mean() <= _FORGIVEN * error or n > MOST_FREE_POINTS:
            return factored(dual, thin, rest)
    return _whole(dual)


def solve_curved(dual: Dual, Q: Curvature, gain: Floats, gap: float) -> InteriorPoint | None:
    """Run cvxopt, with α in units of the working cost."""
    relative_gap = max(gap * _spread(dual), 1e-13)
    iterates = solve_box(
        BoxProblem(Q, gain, dual.y.astype(np.float64), dual.copies),
        absolute_gap=relative_gap / max(1.0, working_cost(dual) * dual.gram.scale),
        relative_gap=relative_gap,
        on_step=dual.check_time,
    )
    return iterates[-1] if iterates else None


def _spread(dual: Dual) -> float:
    """Roughly how far f varies over the points: 1, unless a tiny C flattens it."""
    return min(1.0, dual.C * dual.gram.scale)


def rounded(dual: Dual, found: InteriorPoint | None) -> Floats:
    """Send each α to the bound whose multiplier outweighs its distance from that bound."""
    if found is None:
        return np.zeros(len(dual.y))
    a = np.clip(found.a, 0, dual.copies)
    size = min(1.0, float(a.max())) / _spread(dual)
    at_zero = a < size * found.surplus
    at_top = (dual.copies - a < size * found.slack) & ~at_zero
    if dual.is_hard and at_top.any():
        # The hulls meet, or nearly. Growing the support from nothing gives the shortest proof.
        return np.zeros(len(dual.y))
    alpha = np.where(at_zero, 0.0, np.where(at_top, dual.bound, a * working_cost(dual)))
    return dual.balanced(alpha * dual.y, found.surplus + found.slack)


def _guess(dual: Dual) -> Floats:
    Q, n = _curvature(dual), len(dual.y)
    gap = _LOOSE_GAP if n <= _FEW else _FINE_GAP if isinstance(Q, Dense) else _GAP
    return rounded(dual, solve_curved(dual, Q, np.ones(n), gap))


def cold_guess(dual: Dual) -> Floats:
    n = len(dual.y)
    if n <= (LANDMARKS if isinstance(dual.gram, KernelGram) else _MANY):
        return _guess(dual)
    kept, beta = plausible(dual), np.zeros(n)
    if kept.mean() > _MOST_KEPT:
        return _guess(dual)
    beta[kept] = _guess(dual.among(kept))
    return beta
