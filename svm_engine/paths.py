"""The regularisation path: how the solution moves with λ, and where it stops moving."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import Floats, Ints
from svm_engine.errors import NotSeparable, SVMError
from svm_engine.fitting import fit
from svm_engine.geometry import least_cap
from svm_engine.kernel_base import Kernel
from svm_engine.model import Model
from svm_engine.sweeps import PATH_LAMS, checked_lams, sweep


@dataclass(frozen=True, eq=False)
class Path:
    """Verified models, from the largest λ to the smallest, and the refusal of any λ left out."""

    models: tuple[Model, ...]
    refusals: tuple[SVMError, ...] = ()

    @classmethod
    def of(cls, outcomes: Iterable[Model | SVMError]) -> "Path":
        """Raises the first refusal if there is nothing else."""
        every = list(outcomes)
        models = [each for each in every if isinstance(each, Model)]
        refusals = tuple(each for each in every if isinstance(each, SVMError))
        if not models:
            raise refusals[0]
        return cls(tuple(sorted(models, key=lambda model: model.C or np.inf)), refusals)

    @property
    def lams(self) -> Floats:
        return np.array([model.lam for model in self.models])

    @property
    def costs(self) -> Floats:
        return np.array([model.C for model in self.models])

    @property
    def alpha(self) -> Floats:
        """A row for each λ and a column for each point."""
        return np.array([model.alpha for model in self.models])

    @property
    def margin_widths(self) -> Floats:
        """NaN where the kernel has no feature space."""
        return np.array([model.margin_width for model in self.models], dtype=np.float64)

    @property
    def support_counts(self) -> Ints:
        return np.count_nonzero(self.alpha, axis=1)

    @property
    def error_counts(self) -> Ints:
        return np.array([len(model.errors) for model in self.models])


def regularisation_path(
    X: ArrayLike, y: ArrayLike, kernel: Kernel | None = None, *, lams: ArrayLike = PATH_LAMS
) -> Path:
    """The models that `fit` gives at each of `lams`, found several times faster."""
    return Path.of(sweep(X, y, kernel, lams=np.sort(checked_lams(lams))[::-1]))


def hard_margin_cost(
    X: ArrayLike, y: ArrayLike, kernel: Kernel | None = None, *, seconds: float = 120
) -> float | None:
    """The least C from which the soft margin is the hard one; None if there is no hard margin."""
    try:
        return least_cap(fit(X, y, kernel, seconds=seconds))
    except NotSeparable:
        return None
