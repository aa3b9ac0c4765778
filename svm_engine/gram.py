"""The Gram matrix K, as the solvers need it, without ever forming all of it.

Both forms carry a `state` that is linear in β and yields Kβ. With explicit features the state
is w. Updating w directly, rather than summing huge multipliers that cancel, keeps margins exact
at any C. Otherwise the state is Kβ itself.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from scipy.linalg import blas

from svm_engine.arrays import EPSILON, Floats, Ints
from svm_engine.kernel_base import Kernel
from svm_engine.surfaces import Surface

ALL = slice(None)
# No model is returned whose margins y·f are less certain than this.
WORST_TOLERANCE = 1e-5


@dataclass(frozen=True)
class Step:
    """Move the free β along `direction`, and the state along `change`, by at most `length`."""

    direction: Floats
    change: Floats
    length: float


class Gram(ABC):
    def __init__(self, kernel: Kernel, X: Floats, diagonal: Floats) -> None:
        self.kernel, self.X = kernel, X
        self.diagonal = kernel.finite(diagonal)
        self.lengths = (
            np.sqrt(np.abs(diagonal)) if kernel.is_mercer(X.shape[1]) else np.ones(len(X))
        )
        self.scale = float(self.lengths.max()) ** 2 or 1.0
        # The most by which one unit of a point's β can move f at any point.
        self.reach = self.lengths * self.scale**0.5

    def rounding(self, beta: Floats) -> float:
        """The likely rounding error in Kβ."""
        return 8 * EPSILON * float(blas.dnrm2(beta * self.reach))

    @abstractmethod
    def noise(self, beta: Floats, state: Floats) -> float:
        """The likely rounding error in `values(state)`."""

    def is_hopeless(self, beta: Floats, state: Floats) -> bool:
        """Has β grown so large that no solution near it could be verified?"""
        return self.noise(beta, state) > 10 * WORST_TOLERANCE

    @abstractmethod
    def state(self, beta: Floats) -> Floats: ...

    def estimate(self, beta: Floats) -> Floats:
        """`state`, perhaps with more rounding, and sooner."""
        return self.state(beta)

    @abstractmethod
    def values(self, state: Floats, points: Ints | slice = ALL) -> Floats:
        """Kβ at `points`, up to a constant that b absorbs."""

    @abstractmethod
    def step(self, free: Ints, pull: Floats, tolerance: float) -> Step:
        """The best move of the free β, keeping their sum, against the centred residual `pull`."""

    @abstractmethod
    def factor(self, error: float, most_rank: int) -> tuple[Floats, Floats]:
        """A thin L and a vector d with K ≈ LLᵀ + diag(d), and d ≈ `error` if the rank allows."""

    @abstractmethod
    def span(self, points: Ints) -> Floats:
        """An orthonormal basis of the centred changes to β[points] that would alter f."""

    @abstractmethod
    def surface(self, beta: Floats, state: Floats) -> Surface: ...
