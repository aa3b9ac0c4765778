"""Judge an answer that did not come from `fit`: a student's, or a solver's halfway iterate."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.errors import InvalidInput
from svm_engine.inputs import checked_cost, checked_data, checked_vector
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import Linear, checked_kernel
from svm_engine.kkt import Candidate, KKTReport, judge
from svm_engine.model import Model
from svm_engine.surfaces import FeatureSurface, KernelSurface, Surface


def propose(
    X: ArrayLike,
    y: ArrayLike,
    alpha: ArrayLike,
    b: float,
    kernel: Kernel | None = None,
    *,
    lam: float | None = None,
    C: float | None = None,
    w: ArrayLike | None = None,
    slack: ArrayLike | None = None,
    tolerance: float = 1e-6,
) -> Model:
    """The machine that `alpha` and `b` describe, optimal or not. Its `kkt` says which.

    `w` (linear kernel only) defaults to Σαyx, and `slack` to max(0, 1 − y·f).
    """
    points, labels = checked_data(X, y)
    n, kernel = len(labels), checked_kernel(kernel)
    cost, multipliers = checked_cost(lam, C, n), checked_vector(alpha, "alpha", n)
    offset = float(checked_vector(b, "b", 1)[0])
    if w is not None and not isinstance(kernel, Linear):
        raise InvalidInput("w was given with a kernel that is not linear.", "Leave w out.")
    beta, w_error, w_terms = multipliers * labels, 0.0, 0.0
    surface: Surface
    with np.errstate(all="ignore"):
        if kernel.has_features(points.shape[1]):
            features = kernel.features(points)
            summed = beta @ features
            weights = summed if w is None else checked_vector(w, "w", len(summed))
            surface = FeatureSurface(kernel, weights, np.zeros(len(weights)))
            values = features @ weights
            norms = float(weights @ weights), float(summed @ summed)
            w_error = float(np.linalg.norm(weights - summed))
            w_terms = float(np.abs(beta) @ np.linalg.norm(features, axis=1))
        else:
            surface = KernelSurface(kernel, beta[beta != 0], points[beta != 0])
            values = surface.at(points)
            norms = float(beta @ values), float(beta @ values)
        kernel.finite(np.append(values, norms))
    given_slack = None if slack is None else checked_vector(slack, "slack", n)
    margins = labels * (values - offset)
    candidate = Candidate(labels, multipliers, margins, cost, *norms, w_error, w_terms, given_slack)
    return Model(
        X=points,
        y=labels,
        kernel=kernel,
        C=cost,
        alpha=multipliers,
        b=offset,
        b_interval=(offset, offset),
        alpha_is_unique=True,
        is_local=not kernel.is_mercer(points.shape[1]),
        kkt=judge(candidate, tolerance),
        tolerance=tolerance,
        _surface=surface,
        _level=-offset,
    )


def check_kkt(
    X: ArrayLike,
    y: ArrayLike,
    alpha: ArrayLike,
    b: float,
    kernel: Kernel | None = None,
    **options: Any,
) -> KKTReport:
    """Which KKT conditions `alpha` and `b` meet. Takes the options of `propose`."""
    return propose(X, y, alpha, b, kernel, **options).kkt
