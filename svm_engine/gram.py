"""The Gram matrix K, as the solvers need it, without ever forming all of it.

Both forms carry a `state` that is linear in β and yields Kβ. With explicit features the state
is w. Updating w directly, rather than summing huge multipliers that cancel, keeps margins exact
at any C. Otherwise the state is Kβ itself.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.linalg import blas

from svm_engine.arrays import EPSILON, Floats, Ints, even_sample
from svm_engine.errors import TooMuchWork
from svm_engine.factoring import inverse_of, pivoted_factor
from svm_engine.kernel_base import Kernel
from svm_engine.surfaces import FeatureSurface, KernelSurface, Surface

ALL = slice(None)
# No model is returned whose margins y·f are less certain than this.
WORST_TOLERANCE = 1e-5
MOST_FREE_POINTS = 2500
_CACHED_VALUES = 2**22
LANDMARKS = 256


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


class FeatureGram(Gram):
    """K = ΦΦᵀ. Centring Φ changes only b, since Σβ = 0."""

    def __init__(self, kernel: Kernel, X: Floats) -> None:
        features = kernel.finite(kernel.features(X))
        self.centre = features.mean(axis=0)
        self.features = features - self.centre
        # The inputs' own rounding grows with their distance from the origin.
        self.magnitudes = np.abs(features).max(axis=0)
        super().__init__(kernel, X, np.square(self.features).sum(axis=1))

    def noise(self, beta: Floats, state: Floats) -> float:
        evaluation = 4 * EPSILON * float(self.magnitudes @ np.abs(state))
        return evaluation + min(self.rounding(beta), 1e-9)

    def state(self, beta: Floats) -> Floats:
        return beta @ self.features

    def values(self, state: Floats, points: Ints | slice = ALL) -> Floats:
        return self.features[points] @ state

    def _decompose(self, points: Ints) -> tuple[Floats, Floats, Floats]:
        rows = self.features[points]
        U, singular, Vt = np.linalg.svd(rows - rows.sum(axis=0) / len(rows), full_matrices=False)
        blur = np.abs(Vt) @ self.magnitudes * len(rows) ** 0.5 + singular[0]
        kept = singular > 8 * EPSILON * blur
        kept[len(rows) - 1 :] = False
        return U[:, kept], singular[kept], Vt[kept]

    def step(self, free: Ints, pull: Floats, tolerance: float) -> Step:
        U, singular, Vt = self._decompose(free)
        reachable = pull @ U
        rest = pull - U @ reachable
        if len(singular) < len(free) - 1 and np.abs(rest).max() > tolerance / 2:
            # No w fits all the free points: β can move, leaving w alone, until one meets a bound.
            rest -= U @ (rest @ U)
            if np.abs(rest - rest.mean()).max() > 64 * EPSILON * np.abs(pull).max():
                return Step(rest - rest.mean(), np.zeros(len(self.centre)), np.inf)
        direction = U @ (reachable / singular**2)
        return Step(direction - direction.mean(), (reachable / singular) @ Vt, 1.0)

    def factor(self, error: float, most_rank: int) -> tuple[Floats, Floats]:
        n, n_features = self.features.shape
        thin = self.features if n_features <= n else np.linalg.qr(self.features.T).R.T
        return thin, np.zeros(n)

    def span(self, points: Ints) -> Floats:
        return self._decompose(points)[0]

    def surface(self, beta: Floats, state: Floats) -> Surface:
        return FeatureSurface(self.kernel, state, self.centre)


class KernelGram(Gram):
    """K through the kernel function, a row at a time, with a bounded cache of rows."""

    def __init__(self, kernel: Kernel, X: Floats) -> None:
        super().__init__(kernel, X, kernel.diagonal(X))
        n = len(X)
        self._rows = np.empty((min(n, _CACHED_VALUES // n), n))
        self._slot = np.full(n, -1)
        self._used = 0
        self._last = np.zeros(n), np.zeros(n)

    @cached_property
    def _whole(self) -> Floats | None:
        """All of K, where it is small enough that keeping track of rows would cost more."""
        is_small = len(self.X) <= LANDMARKS
        return self.kernel.checked_matrix(self.X, self.X) if is_small else None

    def _cached(self, points: Ints) -> bool:
        """Bring these rows into the cache, if they fit. A full cache starts again."""
        if len(points) > len(self._rows):
            return False
        missing = points[self._slot[points] < 0]
        if self._used + len(missing) > len(self._rows):
            self._slot[:], self._used, missing = -1, 0, points
        end = self._used + len(missing)
        if len(missing):
            self._rows[self._used : end] = self.kernel.checked_matrix(self.X[missing], self.X)
            self._slot[missing] = np.arange(self._used, end)
            self._used = end
        return True

    def times(self, points: Ints, weights: Floats) -> Floats:
        """K[:, points] @ weights"""
        if self._whole is not None:
            return weights @ self._whole[points]
        if not self._cached(points):
            return self.kernel.finite(self.kernel.weighted_sum(self.X[points], weights, self.X))
        if 3 * len(points) < self._used:
            return weights @ self._rows[self._slot[points]]
        spread = np.zeros(self._used)
        spread[self._slot[points]] = weights
        return spread @ self._rows[: self._used]

    def block(self, points: Ints) -> Floats:
        """A copy of K[points, points]."""
        if len(points) > MOST_FREE_POINTS:
            raise TooMuchWork(
                f"This kernel puts more than {MOST_FREE_POINTS:,} points on the margin.",
                "Use a wider kernel, or a sample of the points.",
            )
        if self._whole is None and self._cached(points):
            return self._rows[self._slot[points, None], points]
        return self.entries(points, points)

    def noise(self, beta: Floats, state: Floats) -> float:
        # The estimate is cautious, so try for a verifiable answer even when it says no.
        return min(self.rounding(beta), WORST_TOLERANCE / 16)

    def is_hopeless(self, beta: Floats, state: Floats) -> bool:
        return self.rounding(beta) > 10 * WORST_TOLERANCE

    def state(self, beta: Floats) -> Floats:
        if self._whole is not None:
            return self._whole @ beta
        # The last check of a solve and its verification ask for the same sum.
        if not np.array_equal(beta, self._last[0]):
            support = np.flatnonzero(beta)
            quick = self.kernel.shortcut_sum(self.X[support], beta[support], self.X)
            self._last = beta.copy(), self.times(support, beta[support]) if quick is None else quick
        return self._last[1].copy()

    def values(self, state: Floats, points: Ints | slice = ALL) -> Floats:
        return state[points]

    def step(self, free: Ints, pull: Floats, tolerance: float) -> Step:
        direction, length = newton_direction(self.block(free), pull)
        return Step(direction, self.times(free, direction), length)

    @cached_property
    def landmarks(self) -> Floats:
        """An even sample of the (sorted) points, which stands in for all in a rough factor."""
        return self.X[even_sample(len(self.X), LANDMARKS)]

    @cached_property
    def sample(self) -> Floats:
        """The landmarks' Gram matrix."""
        if self._whole is not None:
            return self._whole
        return self.kernel.checked_matrix(self.landmarks, self.landmarks)

    def entries(self, rows: Ints, columns: Ints | slice) -> Floats:
        """K[rows, columns], without filling the cache."""
        if self._whole is not None:
            return self._whole[rows][:, columns]
        return self.kernel.checked_matrix(self.X[rows], self.X[columns])

    def factor(self, error: float, most_rank: int) -> tuple[Floats, Floats]:
        return pivoted_factor(
            self.entries, self.diagonal, max(error, 1e-12 * self.scale), most_rank
        )

    def span(self, points: Ints) -> Floats:
        eigenvalues, vectors = np.linalg.eigh(centred(self.block(points)))
        return vectors[:, eigenvalues > 4 * EPSILON * len(points) * self.scale]

    def surface(self, beta: Floats, state: Floats) -> Surface:
        support = np.flatnonzero(beta)
        return KernelSurface(self.kernel, beta[support], self.X[support])


def centred(block: Floats) -> Floats:
    """In place."""
    means = block.sum(axis=0) / len(block)
    block -= means
    block -= (means - means.sum() / len(block))[:, None]
    return block


def newton_direction(block: Floats, pull: Floats) -> tuple[Floats, float]:
    """Minimise ½dᵀ·block·d − pull·d with Σd = 0, overwriting `block`.

    The length is infinite if there is no minimum.
    """
    size = len(pull)
    largest = float(np.abs(block.diagonal()).max()) or 1.0
    # A ridge at the level of rounding turns a singular direction into a long step to a bound.
    ridge = 4 * EPSILON * largest * size
    hessian, length = centred(block), 1.0
    hessian += largest / size
    try:
        direction = inverse_of(hessian, ridge)(pull)
    except np.linalg.LinAlgError:
        eigenvalues, vectors = np.linalg.eigh(hessian)
        eigenvalues += ridge
        if eigenvalues[0] < -100 * ridge:
            direction, length = vectors[:, 0] * np.copysign(1, vectors[:, 0] @ pull), np.inf
        else:
            direction = vectors @ (pull @ vectors / np.maximum(np.abs(eigenvalues), ridge))
    return direction - direction.sum() / size, length


def gram_of(kernel: Kernel, X: Floats) -> Gram:
    return FeatureGram(kernel, X) if kernel.has_features(X.shape[1]) else KernelGram(kernel, X)
