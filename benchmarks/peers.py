"""scikit-learn's counterpart of a model, and a fair stopwatch."""

import time
from collections.abc import Callable, Sequence

import numpy as np
from sklearn.svm import SVC

from svm_engine import Gaussian, Hyperbolic, Kernel, Linear, Polynomial, Sigmoid
from svm_engine.arrays import Floats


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
    return SVC(C=C, **settings)


def interleaved(works: Sequence[Callable[[], object]], repeats: int) -> Floats:
    """The median milliseconds of each piece of work, run in turns."""
    laps = []
    for work in [*works] * repeats:
        started = time.perf_counter()
        work()
        laps.append(1000 * (time.perf_counter() - started))
    return np.median(np.reshape(laps, (repeats, -1)), axis=0)
