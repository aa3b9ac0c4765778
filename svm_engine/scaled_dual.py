"""The dual as cvxopt is given it, with α in units of a finite cost, and the way back."""

import numpy as np

from svm_engine.arrays import Floats
from svm_engine.curvature import Curvature, Dense, LowRank
from svm_engine.dual import Dual
from svm_engine.interior_point import BoxProblem, InteriorPoint, solve_box
from svm_engine.kernel_gram import LANDMARKS, MOST_FREE_POINTS, KernelGram

# The interior-point steps lose their accuracy once C·k(x, x) is much larger than this.
_STIFFEST, _STIFFEST_WITH_FEATURES = 1e7, 1e13
# The mean of what a factor leaves out of K's diagonal: as a share of it, and times C·n.
_ROUGHEST, _FACTOR_ERROR = 0.03, 3.0
# A factor that misses its aim by more than this would leave too much to the exact finish.
_FORGIVEN = 3
_ROUGH_RANK, _MOST_FACTOR_VALUES = 96, 4_000_000
# Up to this many points, finding a factor costs more than it saves.
FEW = LANDMARKS


def working_cost(dual: Dual) -> float:
    """C, or a finite stand-in that is large enough to show the same active set."""
    is_sturdy = not (dual.is_hard or isinstance(dual.gram, KernelGram))
    return min(dual.C, (_STIFFEST_WITH_FEATURES if is_sturdy else _STIFFEST) / dual.gram.scale)


def spread(dual: Dual) -> float:
    """Roughly how far f varies over the points: 1, unless a tiny C flattens it."""
    return min(1.0, dual.C * dual.gram.scale)


def factored(dual: Dual, thin: Floats, rest: Floats) -> LowRank:
    """K ≈ thin·thinᵀ + diag(rest), for α in units of the working cost."""
    unit = working_cost(dual)
    V = thin - thin.mean(axis=0)
    V *= (dual.y * unit**0.5)[:, None]
    return LowRank(V, rest * unit)


def _whole(dual: Dual) -> Dense:
    Q = dual.gram.kernel.checked_matrix(dual.X, dual.X)
    Q.flat[:: len(Q) + 1] += 1e-13 * dual.gram.scale  # or rounding could make it indefinite
    Q *= dual.y * working_cost(dual)
    Q *= dual.y[:, None]
    return Dense(Q)


def curvature_of(dual: Dual, cost: float) -> Curvature:
    """A thin factor where one is accurate enough for this `cost`, or else the whole matrix."""
    gram, n = dual.gram, len(dual.y)
    if not isinstance(gram, KernelGram):
        return factored(dual, *gram.factor(0, n))
    if n > FEW:
        error = min(_ROUGHEST * gram.scale, _FACTOR_ERROR / (cost * n))
        if gram.kernel.is_rough():
            return factored(dual, *gram.factor(error, _ROUGH_RANK))
        thin, rest = gram.factor(error, min(n // 2, _MOST_FACTOR_VALUES // n))
        if rest.mean() <= _FORGIVEN * error or n > MOST_FREE_POINTS:
            return factored(dual, thin, rest)
    return _whole(dual)


def solve_curved(
    dual: Dual, Q: Curvature, gain: Floats, gap: float, size: float = 0, balance: float = 0.0
) -> InteriorPoint | None:
    """Run cvxopt until its gap is that share of `size`, or else of its objective."""
    share = max(gap * spread(dual), 1e-13)
    iterates = solve_box(
        BoxProblem(Q, gain, dual.y.astype(np.float64), dual.copies, balance),
        absolute_gap=share * (size or 1 / max(1.0, working_cost(dual) * dual.gram.scale)),
        relative_gap=1e-13 if size else share,
        on_step=dual.check_time,
    )
    return iterates[-1] if iterates else None


def rounded(dual: Dual, found: InteriorPoint | None) -> Floats:
    """Send each α to the bound whose multiplier outweighs its distance from that bound."""
    if found is None:
        return np.zeros(len(dual.y))
    a = np.clip(found.a, 0, dual.copies)
    size = min(1.0, float(a.max())) / spread(dual)
    at_zero = a < size * found.surplus
    at_top = (dual.copies - a < size * found.slack) & ~at_zero
    if dual.is_hard and at_top.any():
        # The hulls meet, or nearly. Growing the support from nothing gives the shortest proof.
        return np.zeros(len(dual.y))
    alpha = np.where(at_zero, 0.0, np.where(at_top, dual.bound, a * working_cost(dual)))
    return dual.balanced(alpha * dual.y, found.surplus + found.slack)
