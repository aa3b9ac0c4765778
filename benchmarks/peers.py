"""scikit-learn's counterpart of a model, and a fair stopwatch."""

import time
import warnings
from collections.abc import Callable, Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

from svm_engine import Gaussian, Hyperbolic, Kernel, Linear, Polynomial, Sigmoid
from svm_engine.arrays import Floats

# LIBSVM can take minutes on a cubic at C = 1,000. Stopping it early only flatters it.
_MOST_ITERATIONS = 1_000_000
warnings.filterwarnings("ignore", category=ConvergenceWarning)


def peer_of(kernel: Kernel, C: float) -> SVC:
    """With LIBSVM's own kernel where it has one, and otherwise ours as a callable."""
    settings: dict[str, object]
    match kernel:
        case Linear():
            settings = {"kernel": "linear"}
        case Polynomial(degree, scale, offset):
            settings = {"kernel": "poly", "degree": degree, "gamma": scale, "coef0": offset}
        case Gaussian(gamma):
            settings = {"kernel": "rbf", "gamma": gamma}
        case Hyperbolic(offset):
            settings = {"kernel": "sigmoid", "gamma": 1, "coef0": offset}
        case Sigmoid(scale, offset):
            settings = {"kernel": "sigmoid", "gamma": scale, "coef0": offset}
        case _:
            settings = {"kernel": kernel.checked_matrix}
    return SVC(C=C, max_iter=_MOST_ITERATIONS, **settings)


def interleaved(
    works: Sequence[Callable[[], object]], repeats: int, enough_ms: float = np.inf
) -> Floats:
    """The median milliseconds of each piece of work, run in turns until they have had enough."""
    laps: list[float] = []
    while len(laps) < repeats * len(works) and sum(laps) < enough_ms:
        for work in works:
            started = time.perf_counter()
            work()
            laps.append(1000 * (time.perf_counter() - started))
    return np.median(np.reshape(laps, (-1, len(works))), axis=0)
