"""`fit`: check the input, solve the dual, and verify the answer before anyone sees it."""

import math

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints
from svm_engine.dual import Dual, Iterate
from svm_engine.errors import InvalidInput
from svm_engine.feature_gram import FeatureGram
from svm_engine.gram import WORST_TOLERANCE
from svm_engine.inputs import checked_cost, checked_data
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import checked_kernel
from svm_engine.kkt import Candidate, judge
from svm_engine.model import Model
from svm_engine.parameters import Parameter
from svm_engine.solving import Solution, solve, unverifiable
from svm_engine.warm_start import warm_guess

SECONDS = Parameter("seconds", "The time that a solve may take.", (1, 600), positive=True)


def fit(
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel | None = None,
    *,
    lam: float | None = None,
    C: float | None = None,
    start: Model | None = None,
    seconds: float = 120,
) -> Model:
    """Fit a support vector machine to the rows of `X` and their labels `y` (+1 or −1).

    Give `lam` or `C = 1/(2n·lam)` for a soft margin, and neither for a hard one. `kernel`
    defaults to `Linear()`. `start`, a model of a similar problem, makes the fit faster without
    changing its answer. Raises an `SVMError` when there is no verified answer within `seconds`.
    """
    points, labels = checked_data(X, y)
    cost = checked_cost(lam, C, len(labels))
    kernel = checked_kernel(kernel)
    if not isinstance(start, Model | None):
        raise InvalidInput("start is not a model.", "Pass the result of an earlier fit, or None.")
    with np.errstate(all="ignore"):
        dual = Dual(points, labels, kernel, cost, SECONDS.checked("seconds", seconds))
        guess = None if start is None else warm_guess(dual, start)
    return solved(points, labels, dual, guess)


def solved(X: Floats, y: Ints, dual: Dual, guess: Floats | None) -> Model:
    """The verified model of `dual`, which was built from `X` and `y`."""
    try:
        with np.errstate(all="ignore"):
            return _verified(X, y, None if dual.is_hard else dual.C, dual, solve(dual, guess))
    except np.linalg.LinAlgError:
        raise unverifiable() from None


def _verified(X: Floats, y: Ints, C: float | None, dual: Dual, solution: Solution) -> Model:
    gram, beta = dual.gram, solution.at.beta
    summed = gram.state(beta)
    at = Iterate(beta, solution.at.state if isinstance(gram, FeatureGram) else summed)
    tolerance = min(max(1e-9, 32 * dual.tolerance(at)), WORST_TOLERANCE)
    is_flat = _is_flat(dual, at)
    if is_flat:
        at.state = np.zeros(len(at.state))
    values = gram.values(at.state)
    low, high = dual.level_range(at)
    level = (low + high) / 2
    if high - low <= 8 * dual.tolerance(at):
        low = high = level

    w_error = w_terms = 0.0
    if isinstance(gram, FeatureGram):
        squared_norm = float(at.state @ at.state)
        w_error = float(np.linalg.norm(at.state - summed))
        w_terms = float(np.abs(beta) @ gram.lengths)
    else:
        squared_norm = float(beta @ (values - values.mean()))
    alpha, margins = dual.alpha(beta), (dual.y * (values + level))[dual.place]
    report = judge(
        Candidate(y, alpha, margins, C, squared_norm, squared_norm, w_error, w_terms), tolerance
    )
    gap_is_closed = abs(report.gap) <= 2 * tolerance * alpha.sum() < math.inf
    if not (report.holds and gap_is_closed):
        raise unverifiable()

    surface = gram.surface(beta * (not is_flat), at.state)
    return Model(
        X=X,
        y=y,
        kernel=gram.kernel,
        C=C,
        alpha=alpha,
        b=surface.shift - level,
        b_interval=(surface.shift - high, surface.shift - low),
        alpha_is_unique=solution.is_unique and not (dual.copies[dual.is_free(beta)] > 1).any(),
        is_local=solution.is_local,
        kkt=report,
        tolerance=tolerance,
        _surface=surface,
        _level=level,
    )


def _is_flat(dual: Dual, at: Iterate) -> bool:
    """Is what remains of w no more than the rounding of its terms?"""
    largest = np.abs(dual.gram.values(at.state)).max()
    return bool(largest <= min(1e-10 * np.abs(at.beta) @ dual.gram.reach, 4 * dual.tolerance(at)))
