"""Feasible starting points close to the optimum: from cvxopt, or from an earlier model."""

import numpy as np

from svm_engine.arrays import Floats, Ints
from svm_engine.dual import Dual, distinct_rows
from svm_engine.interior_point import BoxProblem, InteriorPoint, solve_box
from svm_engine.model import Model

# The interior-point steps lose their accuracy once C·k(x, x) is much larger than this.
_STIFFEST = 1e7
_GAP = 1e-5
_FACTOR_ERROR = 1e-2


def working_cost(dual: Dual) -> float:
    """C, or a finite stand-in that is large enough to show the same active set."""
    return min(dual.C, _STIFFEST / dual.gram.scale)


def solve_factored(
    dual: Dual, thin: Floats, rest: Floats, gain: Floats, gap: float = _GAP
) -> InteriorPoint | None:
    """Run cvxopt with K replaced by thin·thinᵀ + diag(rest), and α in units of the working cost."""
    unit = working_cost(dual)
    y = dual.y.astype(np.float64)
    V = (thin - thin.mean(axis=0)) * (y * unit**0.5)[:, None]
    relative_gap = max(gap * _spread(dual), 1e-13)
    iterates = solve_box(
        BoxProblem(V, rest * unit, gain, y, dual.copies),
        absolute_gap=relative_gap / max(1.0, unit * dual.gram.scale),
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


def cold_guess(dual: Dual) -> Floats:
    thin, rest = dual.gram.factor(_FACTOR_ERROR * min(dual.gram.scale, 1 / working_cost(dual)))
    return rounded(dual, solve_factored(dual, thin, rest, np.ones(len(dual.y))))


def _counterparts(dual: Dual, start: Model) -> Ints:
    """Each point's row in `start`, or −1. Standardising shifts all the points a little at every
    edit, so failing an exact match, a point is matched with a close one in the same row."""
    n = len(dual.y)
    rows, place = distinct_rows(np.vstack((dual.X, start.X)), np.concatenate((dual.y, start.y)))
    old_row = np.full(len(rows), -1)
    old_row[place[n:]] = np.arange(len(start.y))
    old_row = old_row[place[:n]]
    if (old_row < 0).all():
        shared = dual.place[: len(start.y)]
        shifts = np.abs(dual.X[shared] - start.X[: len(shared)]) <= 0.05 * dual.X.std(axis=0)
        is_close = shifts.all(axis=1) & (dual.y[shared] == start.y[: len(shared)])
        old_row[shared[is_close]] = np.flatnonzero(is_close)
    return old_row


def warm_guess(dual: Dual, start: Model) -> Floats | None:
    """Carry α over to the points that `start` also has; None if too little carries over."""
    if start.X.shape[1] != dual.X.shape[1] or start.kernel.name != dual.gram.kernel.name:
        return None
    old_row = _counterparts(dual, start)
    is_new = old_row < 0
    if is_new.sum() > max(4, len(is_new) // 10):
        return None
    margins = start.margins[old_row]
    margins[is_new] = dual.y[is_new] * start.decision_function(dual.X[is_new])
    alpha = np.where(is_new, 0.0, start.alpha[old_row])
    if start.C is not None and not dual.is_hard:
        at_top = np.where(is_new, margins < 1, alpha == start.C)
        # While no α is at its bound, C has no say in them.
        alpha = np.where(at_top, dual.C, alpha * (dual.C / start.C if at_top.any() else 1))
    alpha = np.minimum(alpha, dual.C) * dual.copies
    return dual.balanced(alpha * dual.y, np.abs(margins - 1))
