"""A feasible starting point close to the optimum, from cvxopt.

With many points, cvxopt solves for the doubtful α while the others are held at their bounds. If
its answer shows that many of those were held wrongly, it solves again with them.
"""

import numpy as np

from svm_engine.arrays import Floats, Mask
from svm_engine.dual import Dual
from svm_engine.interior_point import InteriorPoint
from svm_engine.kernel_gram import KernelGram
from svm_engine.scaled_dual import FEW, curvature_of, rounded, solve_curved, spread, working_cost
from svm_engine.screening import screened

# cvxopt stops once its steps would cost more than the exact finish, which is cheap with few points.
_LOOSE_GAP, _GAP, _FINEST_GAP = 1e-3, 1e-5, 1e-11
# With explicit features, cvxopt is so quick that screening pays only from this many points on.
_MANY = 500
# Points taken along beyond the undecided ones. With features they cost next to nothing.
_SPARE_SHARE, _SPARE, _SPARE_WITH_FEATURES = 0.2, 24, 160
# The exact finish mends this many wrongly held α, and a share of the undecided, in less time.
_MENDED, _MENDED_SHARE = 4, 0.2
_MOST_ROUNDS = 5
# The doubtful points lie along curves, where a far more accurate factor is still thin.
_CARE = 30


def cold_guess(dual: Dual) -> Floats:
    n = len(dual.y)
    if n > (FEW if isinstance(dual.gram, KernelGram) else _MANY):
        return rounded(dual, _narrowed(dual))
    Q, gap = curvature_of(dual, working_cost(dual)), _LOOSE_GAP if n <= FEW else _GAP
    return rounded(dual, solve_curved(dual, Q, np.ones(n), gap))


def _narrowed(dual: Dual) -> InteriorPoint | None:
    a, certainty = screened(dual)
    undecided = np.count_nonzero(certainty == 0)
    spare = _SPARE if isinstance(dual.gram, KernelGram) else _SPARE_WITH_FEATURES
    doubtful = (a > 0) & (a < dual.copies)
    doubtful[np.argsort(certainty)[: int((1 + _SPARE_SHARE) * undecided) + spare]] = True
    margins = _margins(dual, a)
    best = None
    for _ in range(_MOST_ROUNDS):
        if (found := _solved_among(dual, doubtful, a, margins)) is None:
            break
        a[doubtful] = found.a
        margins = _margins(dual, a)
        level = ((1 + found.surplus - found.slack - margins[doubtful]) * dual.y[doubtful]).mean()
        excess = margins + dual.y * level - 1
        best = InteriorPoint(a, np.abs(excess) * (a == 0), np.abs(excess) * (a > 0), level)
        best.surplus[doubtful], best.slack[doubtful] = found.surplus, found.slack
        wrongness = np.where(doubtful, -np.inf, np.where(a > 0, excess, -excess))
        wrong = np.count_nonzero(wrongness > 0)
        # With a rough kernel, the finish mends any number in a few leaps.
        if wrong <= _MENDED + _MENDED_SHARE * undecided or dual.gram.kernel.is_rough():
            break
        doubtful[np.argsort(-wrongness)[: min(2 * wrong + spare, doubtful.sum())]] = True
    return best


def _margins(dual: Dual, a: Floats) -> Floats:
    """y·f, up to the choice of b."""
    return dual.y * dual.gram.values(dual.gram.estimate(a * dual.y * working_cost(dual)))


def _solved_among(dual: Dual, doubtful: Mask, a: Floats, margins: Floats) -> InteriorPoint | None:
    """The objective is expanded about `a`, so that a factor's error acts only on the change."""
    part, own, unit = dual.among(doubtful), a[doubtful], working_cost(dual)
    Q = curvature_of(part, _CARE * unit / spread(dual))
    gain = 1 - margins[doubtful] + Q.times(own)
    gain -= part.y * (gain @ part.y / len(own))  # b absorbs this
    gap = max(_GAP * min(1, 100 / len(own)) ** 4, _FINEST_GAP)
    # What is held at C swells the objective, so the gap is measured against Σα instead.
    size = own.sum() if unit == dual.C else 0
    return solve_curved(part, Q, gain, gap, size, balance=float(own @ part.y))
