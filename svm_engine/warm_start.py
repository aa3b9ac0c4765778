"""A feasible starting point from the model of a similar problem."""

import numpy as np

from svm_engine.arrays import Floats, Ints
from svm_engine.dual import Dual, distinct_rows
from svm_engine.kernel_gram import LANDMARKS, KernelGram
from svm_engine.model import Model

_FEW_MOVED = 16


def _in_the_same_rows(dual: Dual, start: Model) -> Ints:
    """Close ones count too, since standardising shifts all the points a little at every edit."""
    shared, old_row = dual.place[: len(start.y)], np.full(len(dual.y), -1)
    is_close = dual.y[shared] == start.y[: len(shared)]
    for new, old in zip(dual.X.T, start.X.T, strict=True):
        is_close &= np.abs(new[shared] - old[: len(shared)]) <= 0.01 * (new.max() - new.min())
    old_row[shared[is_close]] = np.flatnonzero(is_close)
    return old_row


def _counterparts(dual: Dual, start: Model) -> Ints:
    """Each point's row in `start`, or −1."""
    n, nearby = len(dual.y), _in_the_same_rows(dual, start)
    if np.count_nonzero(nearby < 0) <= 1:
        return nearby
    rows, place = distinct_rows(np.vstack((dual.X, start.X)), np.concatenate((dual.y, start.y)))
    old_row = np.full(len(rows), -1)
    old_row[place[n:]] = np.arange(len(start.y))
    old_row = old_row[place[:n]]
    return nearby if (old_row < 0).all() else old_row


def _anchor(dual: Dual, start: Model, old_row: Ints, margins: Floats, rescale: float) -> None:
    """Spare the first sum over all support vectors: it is the old f, less those that have gone."""
    if not isinstance(dual.gram, KernelGram) or len(dual.y) <= LANDMARKS:
        return
    old, stays = start.alpha * start.y, old_row >= 0
    kept = old[old_row] * dual.copies * stays
    lost = old - np.bincount(old_row[stays], kept[stays], len(old))
    gone = np.flatnonzero(lost)
    f = dual.y * margins - start.kernel.weighted_sum(start.X[gone], lost[gone], dual.X)
    dual.gram.anchor = rescale * kept, rescale * f


def warm_guess(dual: Dual, start: Model) -> Floats | None:
    """Carry α over to the points that `start` also has; None if too little carries over."""
    if start.X.shape[1] != dual.X.shape[1] or start.kernel.name != dual.gram.kernel.name:
        return None
    old_row = _counterparts(dual, start)
    is_new = old_row < 0
    if is_new.sum() > max(4, len(is_new) // 10):
        return None
    is_moved = is_new.copy()
    for new, old in zip(dual.X.T, start.X.T, strict=True):
        is_moved |= new != old[old_row]
    margins, rescale = start.margins[old_row], 1.0
    is_local_change = np.count_nonzero(is_moved) <= _FEW_MOVED
    fresh = is_moved if is_local_change else is_new
    if fresh.any():
        margins[fresh] = dual.y[fresh] * start.decision_function(dual.X[fresh])
    alpha = np.where(is_new, 0.0, start.alpha[old_row])
    if start.C is not None and not dual.is_hard:
        at_top = np.where(is_new, margins < 1, alpha == start.C)
        # While no α is at its bound, C has no say in them.
        rescale = dual.C / start.C if at_top.any() else 1
        alpha = np.where(at_top, dual.C, alpha * rescale)
    if is_local_change and start.kernel == dual.gram.kernel:
        _anchor(dual, start, np.where(is_moved, -1, old_row), margins, rescale)
    alpha = np.minimum(alpha, dual.C) * dual.copies
    return dual.balanced(alpha * dual.y, np.abs(margins - 1))
