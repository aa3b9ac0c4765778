"""Cross-validation over kernels and λ. A test fold never reaches training, scaling included."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from numbers import Number

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints
from svm_engine.errors import InvalidInput
from svm_engine.inputs import SEED, checked_data, checked_vector
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import checked_kernel
from svm_engine.model import Model
from svm_engine.parameters import Parameter
from svm_engine.scaling import Scaling
from svm_engine.sweeps import checked_lams, sweep

_FOLDS = Parameter("folds", "The number of folds.", (3, 10), least=2, whole=True)


def stratified_folds(y: ArrayLike, folds: int = 5, seed: int = 0) -> Ints:
    """Each point's fold, from 0. Every fold has its share of every class."""
    from sklearn.model_selection import StratifiedKFold  # a second to import, so not at launch

    labels, count = checked_vector(y, "y"), int(_FOLDS.checked("folds", folds))
    classes, sizes = np.unique(labels, return_counts=True)
    if (least := int(sizes.min(initial=len(labels)))) < count:
        name = f"Class {classes[sizes.argmin()]:+g}".replace("-", "−") if least else "y"
        raise InvalidInput(
            f"{name} has only {least} point{'s' * (least != 1)}, and each of the {count} folds "
            "needs one.",
            f"Add points of that class{f', or use at most {least} folds' * (least > 1)}.",
        )
    splitter = StratifiedKFold(count, shuffle=True, random_state=SEED.checked("seed", seed))
    fold = np.empty(len(labels), dtype=np.intp)
    for index, (_, rows) in enumerate(splitter.split(labels, labels)):
        fold[rows] = index
    return fold


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """`fold_errors[kernel, fold, λ]` is the share of that fold that was not given its class.

    It is NaN where `fit` refuses, and so is that cell of `errors`.
    """

    kernels: tuple[Kernel, ...]
    lams: Floats
    fold_errors: Floats

    @property
    def errors(self) -> Floats:
        """The mean over the folds: a row for each kernel and a column for each λ."""
        return self.fold_errors.mean(axis=1)

    @property
    def best(self) -> tuple[Kernel, float] | None:
        """The cell of least error. Among equals, the one with the best neighbours, which is the
        least likely to be luck, and then the one with the largest λ."""
        errors = np.nan_to_num(self.errors, nan=2)
        if errors.min() > 1:
            return None
        around = sliding_window_view(np.pad(errors, 1, "edge"), (3, 3)).mean(axis=(2, 3))
        keys = -np.broadcast_to(self.lams, errors.shape), around.round(12), errors.round(12)
        row, column = divmod(int(np.lexsort([key.ravel() for key in keys])[0]), len(self.lams))
        return self.kernels[row], float(self.lams[column])


def cross_validate(
    X: ArrayLike,
    y: ArrayLike,
    kernels: Kernel | Sequence[Kernel],
    lams: ArrayLike,
    *,
    folds: int | ArrayLike = 5,
    seed: int = 0,
    standardise: bool = False,
) -> CrossValidation:
    """`folds` is their number, or each point's fold. C = 1/(2nλ) uses the training part's n."""
    listed = kernels if isinstance(kernels, list | tuple) else [kernels]
    tried, penalties = tuple(map(checked_kernel, listed)), checked_lams(lams)
    if not tried:
        raise InvalidInput("kernels is empty.", "Pass at least one kernel.")
    points, labels = checked_data(X, y)
    fold = stratified_folds(labels, folds, seed) if isinstance(folds, Number) else folds
    errors = list(fold_errors(points, labels, tried, penalties, fold, standardise))
    return CrossValidation(tried, penalties, np.reshape(errors, (len(tried), -1, len(penalties))))


def fold_errors(
    X: Floats,
    y: Ints,
    kernels: Sequence[Kernel],
    lams: Floats,
    folds: ArrayLike,
    standardise: bool,
    seconds: float = 120,
) -> Iterator[float]:
    """The entries of `CrossValidation.fold_errors`, one fit at a time."""
    fold = checked_vector(folds, "folds", len(y))
    if any(np.ptp(fold[y == side]) == 0 for side in (1, -1)):
        raise InvalidInput(
            "One fold holds a whole class, which leaves nothing of it to train on.",
            "Spread each class over at least two folds.",
        )
    starts: dict[float, Model] = {}
    for kernel, each in product(kernels, np.unique(fold)):
        is_test = fold == each
        points = Scaling.of(X[~is_test])(X) if standardise else X
        training, start = (points[~is_test], y[~is_test]), starts.pop(each, None)
        for model in sweep(*training, kernel, lams=lams, start=start, seconds=seconds):
            if isinstance(model, Model):
                starts.setdefault(each, model)
                yield float(np.mean(model.predict(points[is_test]) != y[is_test]))
            else:
                yield np.nan
