"""Tell cheaply which α are surely 0 or surely C, so that cvxopt need not carry them."""

import numpy as np

from svm_engine.admm import relax, stiffness, typical_value
from svm_engine.arrays import AnyFloats, Floats
from svm_engine.dual import Dual
from svm_engine.kernel_gram import KernelGram
from svm_engine.scaled_dual import curvature_of, working_cost

# Outside this range of C·k(x, x) the points sort themselves much as within it, and ADMM is slower.
_SOFTEST, _STIFFEST, _STIFFEST_WITH_FEATURES = 1e-5, 1000, 10
# An α at a lower cost's bound may well leave it at the true one.
_TRUST = 0.3
# The factor need only be as accurate as for this share of the cost.
_CARE = 0.1
# A stint is this many rounds, times √n. Stints go on while they still settle enough points.
_STINT, _STINT_WITH_FEATURES, _MOST_STINTS = 0.25, 0.8, 12
_ENOUGH, _ENOUGH_SHARE = 24, 0.08


def screened(dual: Dual) -> tuple[Floats, Floats]:
    """A feasible α in units of the working cost, and how surely each is on its bound (0 if not)."""
    unit, typical = working_cost(dual), typical_value(dual.gram)
    stiffest = _STIFFEST if isinstance(dual.gram, KernelGram) else _STIFFEST_WITH_FEATURES
    cost = working_cost(dual.at_cost(min(max(unit * typical, _SOFTEST), stiffest) / typical))
    # Points with long feature vectors need a firmer tie.
    rho = stiffness(dual.gram, cost) * np.sqrt(0.1 + 0.9 * dual.gram.diagonal / typical)
    try:
        wish = np.nan_to_num(_wish(dual, cost, rho.astype(np.float32)).astype(np.float64))
    except np.linalg.LinAlgError:
        wish = np.zeros(len(rho))  # 32 bits are too few here, so all stay in doubt
    a: Floats = np.clip(wish, 0, dual.copies)
    if unit < dual.C:  # as good as a hard margin, where nothing can be held at C
        a, certainty = a * min(1, cost / unit), rho * np.maximum(-wish, 0)
    else:
        certainty = rho * np.abs(a - wish) * np.where((a > 0) & (2 * cost < unit), _TRUST, 1)
    return dual.at_cost(1).balanced(a * dual.y, certainty) * dual.y, certainty


def _wish(dual: Dual, cost: float, rho: AnyFloats) -> AnyFloats:
    y, top = dual.y.astype(np.float32), dual.copies.astype(np.float32)
    inverse = curvature_of(dual.at_cost(cost), _CARE * cost).inverse(rho)
    along_y = inverse(y)
    along_y /= y @ along_y

    def proximal(aim: AnyFloats) -> AnyFloats:
        aim *= rho
        plain = inverse(aim)
        plain -= (y @ plain) * along_y
        return plain

    stint = _STINT if isinstance(dual.gram, KernelGram) else _STINT_WITH_FEATURES
    wish, bottom, undecided = np.zeros_like(y), np.zeros_like(y), 2 * len(y)
    for _ in range(_MOST_STINTS):
        dual.check_time()
        relax(wish, (bottom, top), 1 / rho, proximal, round(stint * len(y) ** 0.5))
        before, undecided = undecided, int(np.count_nonzero((wish > 0) & (wish < top)))
        if before - undecided < max(_ENOUGH, _ENOUGH_SHARE * before):
            break
    return wish
