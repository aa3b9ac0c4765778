"""What a model's multipliers say about the shape of its problem."""

import numpy as np

from svm_engine.arrays import Floats, Ints
from svm_engine.errors import InvalidInput
from svm_engine.model import Model, Position


def nearest_hull_points(model: Model) -> tuple[Floats, Floats]:
    """The closest points of the +1 and the −1 hull: each class's mean, weighted by α."""
    if model.w is None or model.C is not None:
        raise InvalidInput("This is not a linear hard margin.", "Fit without a kernel, lam or C.")
    plus, minus = (np.average(model.X, 0, model.alpha * (model.y == side)) for side in (1, -1))
    return plus, minus


def _tradable(model: Model) -> tuple[Ints, Floats]:
    """The points on the margin, and the sums of their α that every optimum shares."""
    from scipy.linalg import orth

    rows = np.flatnonzero(model.positions == Position.ON_MARGIN)
    X, y = model.X[rows], model.y[rows]
    has_features = model.kernel.has_features(X.shape[1])
    images = model.kernel.features(X) if has_features else model.kernel(X, X)
    images = (images - images.mean(axis=0)) / (np.ptp(images, axis=0).max() or 1)
    return rows, orth(np.column_stack((images, np.ones(len(y)))) * y[:, None], rcond=1e-11).T


def least_cap(model: Model) -> float:
    """The least value that the largest α takes in any optimum of a hard margin."""
    from scipy.optimize import linprog  # slow to import, and seldom needed

    unit = float(model.alpha.max())
    if model.alpha_is_unique:
        return unit
    rows, fixed = _tradable(model)
    # With α = cap·share and each share in [0, 1], the last unknown is unit/cap.
    sums = np.column_stack((fixed, -fixed @ model.alpha[rows] / unit))
    bounds = [(0, 1)] * len(rows) + [(1, None)]
    goal = np.append(np.zeros(len(rows)), -1)
    found = linprog(goal, A_eq=sums, b_eq=np.zeros(len(sums)), bounds=bounds)
    return unit / float(found.x[-1]) if found.success else unit


def extreme_optima(model: Model) -> tuple[Floats, Floats]:
    """Two optimal α, far apart. Every mixture of them gives the same f. Equal if α is unique."""
    from scipy.optimize import linprog

    if model.alpha_is_unique:
        return model.alpha, model.alpha
    (rows, fixed), unit = _tradable(model), model.alpha.max()
    probe = np.random.default_rng(0).normal(size=len(rows))
    ends = model.alpha.copy(), model.alpha.copy()
    for end, sign in zip(ends, (1, -1), strict=True):
        top = None if model.C is None else model.C / unit
        found = linprog(sign * probe, A_eq=fixed, b_eq=fixed @ end[rows] / unit, bounds=(0, top))
        if found.success:
            end[rows] = np.clip(unit * found.x * (found.x > 1e-12), 0, model.C)
    return ends
