"""Mercer's condition on given points: the Gram matrix may have no negative eigenvalue."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import EPSILON, Floats
from svm_engine.errors import InvalidInput
from svm_engine.inputs import checked_points
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import checked_kernel
from svm_engine.newton import centred


@dataclass(frozen=True, eq=False)
class MercerReport:
    """`eigenvalues` fall from the largest. Those within `rounding` of 0 have no known sign."""

    gram: Floats
    eigenvalues: Floats
    rounding: float

    @property
    def passes(self) -> bool:
        """True proves nothing about other points; False rules out any feature map."""
        return bool(self.eigenvalues[-1] >= -self.rounding)

    @cached_property
    def witness(self) -> Floats:
        """The unit vector v with the least vᵀKv, which would be ‖Σ vᵢ φ(xᵢ)‖²."""
        return np.linalg.eigh(self.gram)[1][:, 0]

    @cached_property
    def dual_is_concave(self) -> bool:
        """Σαy = 0 can hide a negative eigenvalue from the dual."""
        return self.passes or bool(
            np.linalg.eigvalsh(centred(self.gram.copy()))[0] >= -self.rounding
        )


def check_mercer(X: ArrayLike, kernel: Kernel | None = None) -> MercerReport:
    points = checked_points(X, "X")
    if not len(points):
        raise InvalidInput("There are no points.", "Add at least one.")
    gram = checked_kernel(kernel)(points, points)
    eigenvalues = np.linalg.eigvalsh(gram)[::-1].astype(np.float64)
    return MercerReport(gram, eigenvalues, 8 * EPSILON * len(gram) * np.abs(eigenvalues).max())
