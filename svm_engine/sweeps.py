"""The same points and kernel at many values of λ."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints
from svm_engine.continuation import Continuation
from svm_engine.dual import Dual
from svm_engine.errors import InvalidInput, SVMError
from svm_engine.fitting import SECONDS, solved
from svm_engine.inputs import checked_data, checked_vector
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import checked_kernel
from svm_engine.model import Model
from svm_engine.parameters import COST, LAMBDA, convert_penalty

PATH_LAMS = np.geomspace(*LAMBDA.usual, 50)[::-1]
# Multipliers guessed in one batch. More would only delay the first of its models.
_BATCH = 12_000


def checked_lams(lams: ArrayLike) -> Floats:
    values = checked_vector(lams, "lams")
    if not len(values):
        raise InvalidInput("lams is empty.", "Pass at least one value of λ.")
    return np.array([LAMBDA.checked("Every λ", each) for each in values.tolist()])


def sweep(
    X: ArrayLike,
    y: ArrayLike,
    kernel: Kernel | None = None,
    *,
    lams: ArrayLike = PATH_LAMS,
    start: Model | None = None,
    seconds: float = 120,
) -> Iterator[Model | SVMError]:
    """What `fit` would return, or raise, at each λ in turn. It is fastest with λ falling.

    `start`, a soft-margin model of the same points, saves the first cold solve.
    """
    points, labels = checked_data(X, y)
    costs = [
        COST.checked("C = 1/(2nλ)", convert_penalty(lam, len(labels)))
        for lam in checked_lams(lams).tolist()
    ]
    with np.errstate(all="ignore"):
        dual = Dual(
            points, labels, checked_kernel(kernel), costs[0], SECONDS.checked("seconds", seconds)
        )
    is_of_use = isinstance(start, Model) and start.C is not None and start.is_of(points, labels)
    return _outcomes(points, labels, dual, costs, start if is_of_use else None)


def _outcomes(
    X: Floats, y: Ints, dual: Dual, costs: list[float], latest: Model | None
) -> Iterator[Model | SVMError]:
    continuation: Continuation | None = None
    guesses: list[Floats] = []
    for index, C in enumerate(costs):
        try:
            if not guesses and latest is not None and dual.gram.kernel.is_mercer(X.shape[1]):
                batch = [dual.at_cost(each) for each in costs[index:][: 4 + _BATCH // len(y)]]
                known = dual.at_cost(latest.C or C)
                with np.errstate(all="ignore"):
                    continuation = continuation or Continuation(dual, max(costs))
                    guesses = continuation.guesses(known, known.beta(latest.alpha), batch)
            latest = solved(X, y, dual.at_cost(C), guesses.pop(0) if guesses else None)
        except SVMError as refusal:
            yield refusal.detached()
        else:
            yield latest
