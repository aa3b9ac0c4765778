"""Tell cheaply which points can be support vectors, so that cvxopt need not carry the others.

A machine that squares its slack is a few least-squares solves, and its support vectors take in
nearly all of the true ones. A point that is wrongly left out is brought back later.
"""

import numpy as np
from scipy.linalg import lapack

from svm_engine.arrays import Floats, Mask, even_sample
from svm_engine.dual import Dual

_ERROR, _RANK = 0.05, 48
_ROUNDS = 5
# Beyond this C·k(x, x), the rough factor would decide more than the data do.
_STIFFEST = 30
_LEEWAY = 0.02
# Points from all over, without which f could run wild where only the left-out ones lie.
_SENTINELS = 32


def _margins(dual: Dual, C: float) -> Floats:
    thin, rest = dual.gram.factor(_ERROR * dual.gram.scale, _RANK)
    # b is one more weight, on a feature so large that penalising it hardly matters.
    constant = np.full(len(thin), 10 * dual.gram.scale**0.5)
    features = np.column_stack((thin, constant)) * dual.y[:, None]
    roots = (rest + 1 / (C * dual.copies)) ** -0.5
    margins = np.zeros(len(thin))
    for _ in range(_ROUNDS):
        active = margins < 1
        scaled = features[active] * roots[active, None]
        normal = scaled.T @ scaled
        normal.flat[:: len(normal) + 1] += 1
        margins = features @ lapack.dposv(normal, roots[active] @ scaled)[1]
        if np.count_nonzero(active != (margins < 1)) <= 0.02 * len(thin):
            break
    return margins


def plausible(dual: Dual) -> Mask:
    kept = ~(_margins(dual, min(dual.C, _STIFFEST / dual.gram.scale)) > 1 + _LEEWAY)
    for side in (1, -1):
        rows = np.flatnonzero(dual.y == side)
        kept[rows[even_sample(len(rows), _SENTINELS // 2)]] = True
    return kept
