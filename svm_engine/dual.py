"""The one problem behind every mode, written in β = αy so that the classes need no branches:

    minimise ½ βᵀKβ − yᵀβ   subject to   Σβ = 0,   lower ≤ β ≤ upper

where β lies in [0, C] for y = +1 and in [−C, 0] for y = −1, and C = ∞ is the hard margin.
Points are sorted and copies merged (m copies share a bound of mC), so row order cannot matter.
"""

import copy
import time
from dataclasses import dataclass

import numpy as np

from svm_engine.arrays import EPSILON, Floats, Ints, Mask
from svm_engine.errors import TooMuchWork
from svm_engine.feature_gram import FeatureGram
from svm_engine.gram import Gram
from svm_engine.kernel_base import Kernel
from svm_engine.kernel_gram import KernelGram


def gram_of(kernel: Kernel, X: Floats) -> Gram:
    return FeatureGram(kernel, X) if kernel.has_features(X.shape[1]) else KernelGram(kernel, X)


def distinct_rows(X: Floats, y: Ints) -> tuple[Ints, Ints]:
    """One row for each distinct labelled point, in sorted order, and every row's place in it."""
    order = np.lexsort((y, *X.T[::-1]))
    columns = np.vstack((X.T, y)).take(order, axis=1)
    is_new = np.ones(len(y), dtype=bool)
    is_new[1:] = (columns[:, 1:] != columns[:, :-1]).any(axis=0)
    place = np.empty(len(y), dtype=np.intp)
    place[order] = np.cumsum(is_new) - 1
    return order[is_new], place


@dataclass
class Iterate:
    """A feasible β, with the Gram matrix's state for it."""

    beta: Floats
    state: Floats


class Dual:
    def __init__(self, X: Floats, y: Ints, kernel: Kernel, C: float | None, seconds: float) -> None:
        rows, self.place = distinct_rows(X, y)
        self.X, self.y = X[rows], y[rows]
        self.copies = np.bincount(self.place).astype(np.float64)
        self.gram: Gram = gram_of(kernel, self.X)
        self._seconds = seconds
        self._begin(C)

    def _begin(self, C: float | None) -> None:
        self.C = np.inf if C is None else C
        self.bound = self.C * self.copies
        self.lower = np.where(self.y > 0, 0.0, -self.bound)
        self.upper = np.where(self.y > 0, self.bound, 0.0)
        self._deadline = time.monotonic() + self._seconds

    def at_cost(self, C: float) -> "Dual":
        """The same points and Gram matrix at another C, with a fresh time budget."""
        other = copy.copy(self)
        other._begin(C)
        return other

    def among(self, kept: Mask) -> "Dual":
        """The problem of some of the points, on the same clock. It has no original rows."""
        other = copy.copy(self)
        for name in ("X", "y", "copies", "bound", "lower", "upper"):
            setattr(other, name, getattr(self, name)[kept])
        other.gram = gram_of(self.gram.kernel, other.X)
        other.gram.scale = self.gram.scale  # so that both have the same working cost
        return other

    def canonical(self) -> "Dual":
        """The same problem on the same clock, set up alike whichever class is called +1 and
        whatever sums the Gram matrix has kept."""
        table = np.column_stack((self.X, self.copies))
        sign = 1 if table[self.y > 0].tobytes() < table[self.y < 0].tobytes() else -1
        X, y = self.X[self.place], sign * self.y[self.place]
        other = Dual(X, y, self.gram.kernel, self.C, self._seconds)
        other._deadline = self._deadline
        return other

    @property
    def is_hard(self) -> bool:
        return np.inf == self.C

    def check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise TooMuchWork(
                f"The solve did not finish in {self._seconds:g} seconds.",
                "Use fewer points, a wider kernel or a larger λ.",
            )

    def iterate(self, beta: Floats) -> Iterate:
        return Iterate(beta, self.gram.state(beta))

    def is_free(self, beta: Floats) -> Mask:
        return (beta > self.lower) & (beta < self.upper)

    def pull(self, at: Iterate) -> Floats:
        """y − Kβ: the objective's downhill slope. At the optimum it is −b on the margin."""
        return self.y - self.gram.values(at.state)

    def tolerance(self, at: Iterate) -> float:
        """Differences in `pull` below this are rounding."""
        return 1e-14 + self.gram.noise(at.beta, at.state)

    def level_range(self, at: Iterate) -> tuple[float, float]:
        """The values of −b that the KKT conditions allow; empty (reversed) if β is not optimal."""
        pull, free = self.pull(at), self.is_free(at.beta)
        if free.any():
            level = float(pull[free].mean())
            return level, level
        return float(pull[at.beta < self.upper].max()), float(pull[at.beta > self.lower].min())

    def balanced(self, beta: Floats, reluctance: Floats) -> Floats:
        """Restore Σβ = 0, moving the free β first and then the least reluctant."""
        excess = beta.sum()
        if abs(excess) <= 2 * EPSILON * np.abs(beta).sum():
            return beta
        target = self.lower if excess > 0 else self.upper
        room = np.abs(target - beta)
        # Among the free, those far from both bounds give way first.
        depth = np.minimum(beta - self.lower, self.upper - beta)
        order = np.argsort(np.where(depth > 0, -depth, reluctance))
        available = np.minimum(room[order], abs(excess))
        taken = np.empty(len(beta))
        taken[order] = np.clip(abs(excess) - (np.cumsum(available) - available), 0, available)
        return np.where(taken >= room, target, beta - np.sign(excess) * taken)

    def beta(self, alpha: Floats) -> Floats:
        """The inverse of `alpha`."""
        shares = np.empty(len(self.y))
        shares[self.place] = alpha
        return self.y * shares * self.copies

    def alpha(self, beta: Floats) -> Floats:
        """The multiplier of every original row. Copies share equally."""
        size = np.abs(beta)
        shares = np.where(size >= self.bound, self.C, np.minimum(size / self.copies, self.C))
        return shares[self.place]
