"""The Gram matrix of a kernel that is known only by its values."""

from functools import cached_property

import numpy as np

from svm_engine.arrays import EPSILON, Floats, Ints, even_sample
from svm_engine.errors import TooMuchWork
from svm_engine.factoring import pivoted_factor
from svm_engine.gram import ALL, WORST_TOLERANCE, Gram, Step
from svm_engine.kernel_base import Kernel
from svm_engine.newton import centred, newton_direction
from svm_engine.product_form import ProductForm, worthwhile_width
from svm_engine.surfaces import KernelSurface, Surface

MOST_FREE_POINTS = 2500
LANDMARKS = 256
_CACHED_VALUES = 2**22


class KernelGram(Gram):
    """K through the kernel function, a row at a time, with a bounded cache of rows."""

    def __init__(self, kernel: Kernel, X: Floats) -> None:
        super().__init__(kernel, X, kernel.diagonal(X))
        n = len(X)
        self._rows = np.empty((min(n, _CACHED_VALUES // n), n))
        self._slot = np.full(n, -1)
        self._used = 0
        self._form: ProductForm | None = None
        self._last = np.zeros(n), np.zeros(n)
        # Some β and roughly its state, from which those of similar β are cheap to estimate.
        self.anchor = self._last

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
            self.kernel.checked_matrix(self.X[missing], self.X, out=self._rows[self._used : end])
            self._slot[missing] = np.arange(self._used, end)
            self._used = end
        return True

    def times(self, points: Ints, weights: Floats) -> Floats:
        """K[:, points] @ weights"""
        if self._whole is not None:
            return weights @ self._whole[points]
        if not self._cached(points):
            return self._summed(points, weights)
        if 3 * len(points) < self._used:
            return weights @ self._rows[self._slot[points]]
        spread = np.zeros(self._used)
        spread[self._slot[points]] = weights
        return spread @ self._rows[: self._used]

    def _summed(self, points: Ints, weights: Floats) -> Floats:
        """`times`, using the rows that are in the cache and adding none."""
        slots = self._slot[points]
        is_missing = slots < 0
        total = self.kernel.weighted_sum(self.X[points[is_missing]], weights[is_missing], self.X)
        return self.kernel.finite(total + weights[~is_missing] @ self._rows[slots[~is_missing]])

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
            if self._form is None and (width := worthwhile_width(len(support), len(beta))):
                self._form = self.kernel.product_form(self.X, width)
            if self._form is None and self.anchor is not self._last:
                # After a warm start this is the only whole sum, so its rows are not worth keeping.
                total = self._summed(support, beta[support])
            else:
                total = (self._form or self).times(support, beta[support])
            self._last = beta.copy(), total
            self.anchor = self._last
        return self._last[1].copy()

    def estimate(self, beta: Floats) -> Floats:
        change = beta - self.anchor[0]
        changed = np.flatnonzero(change)
        if 2 * len(changed) >= np.count_nonzero(beta):
            return self.state(beta)
        return self.anchor[1] + (self._form or self).times(changed, change[changed])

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
