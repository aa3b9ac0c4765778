"""A support vector machine: f(x) = Σ αᵢ yᵢ k(xᵢ, x) − b."""

import math
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from svm_engine.arrays import EPSILON, Floats, Ints
from svm_engine.errors import InvalidInput
from svm_engine.inputs import checked_points, checked_vector
from svm_engine.kernel_base import Kernel
from svm_engine.kernels import Linear
from svm_engine.kkt import KKTReport
from svm_engine.parameters import convert_penalty
from svm_engine.summaries import summary_of
from svm_engine.surfaces import FeatureSurface, Surface


class Position(IntEnum):
    """Where a point lies, by its y·f."""

    OUTSIDE = 0
    ON_MARGIN = 1
    INSIDE = 2
    MISCLASSIFIED = 3


class Multiplier(IntEnum):
    """Where a point's α lies in its box."""

    ZERO = 0
    FREE = 1
    AT_C = 2


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """What `fit` returns, verified; or what `propose` returns, with `kkt` as its verdict.

    Its arrays are read-only and follow the order of the rows given.
    """

    X: Floats
    y: Ints
    kernel: Kernel
    C: float | None
    alpha: Floats
    b: float
    b_interval: tuple[float, float]
    alpha_is_unique: bool
    is_local: bool
    kkt: KKTReport
    tolerance: float
    _surface: Surface
    _level: float

    def __post_init__(self) -> None:
        for array in (self.X, self.y, self.alpha, self.margins, self.slack, self._surface.weights):
            array.flags.writeable = False

    def __repr__(self) -> str:
        return summary_of(self)

    @property
    def lam(self) -> float | None:
        return None if self.C is None else convert_penalty(self.C, len(self.y))

    @property
    def support(self) -> Ints:
        return np.flatnonzero(self.alpha)

    @property
    def w(self) -> Floats | None:
        """The weight vector of a linear model; None for the other kernels."""
        return self._surface.weights if isinstance(self.kernel, Linear) else None

    @property
    def feature_weights(self) -> Floats | None:
        """w in the coordinates of `kernel.features`, for the kernels that have them."""
        return self._surface.weights if isinstance(self._surface, FeatureSurface) else None

    @property
    def is_flat(self) -> bool:
        """Is w = 0, so that f is the same everywhere?"""
        return not self._surface.weights.any()

    @property
    def margin_width(self) -> float | None:
        """2/‖w‖ in feature space: infinite if w = 0, and None if there is no feature space."""
        if self.is_local:
            return None
        squared = self.kkt.w_norm_squared
        return 2 / math.sqrt(squared) if squared > 0 else math.inf

    @property
    def primal_objective(self) -> float:
        """½‖w‖² + C Σξ"""
        return self.kkt.primal_objective

    @property
    def dual_objective(self) -> float:
        """Σα − ½‖w‖²"""
        return self.kkt.dual_objective

    @property
    def margins(self) -> Floats:
        """y·f(x) of every training point."""
        return self.kkt.margins

    @property
    def slack(self) -> Floats:
        return self.kkt.slack

    @cached_property
    def boundary_tolerance(self) -> float:
        """How close to 0 an f must be to count as on the boundary. A tiny f still has a sign."""
        return max(8 * EPSILON, self.tolerance * min(1.0, float(np.abs(self.margins).max())))

    @cached_property
    def positions(self) -> Ints:
        """Each point's `Position`."""
        edges = (1 + self.tolerance, 1 - self.tolerance, -self.boundary_tolerance)
        return np.sum([self.margins < edge for edge in edges], axis=0)

    @cached_property
    def multipliers(self) -> Ints:
        """Each point's `Multiplier` state."""
        return (self.alpha > 0).astype(np.intp) + (self.alpha >= (self.C or math.inf))

    @property
    def errors(self) -> Ints:
        """The points that f does not give their own class: misclassified, or on the boundary."""
        return np.flatnonzero(self.margins <= self.boundary_tolerance)

    @property
    def training_error(self) -> float:
        return len(self.errors) / len(self.y)

    def is_of(self, X: Floats, y: Ints) -> bool:
        """Was it trained on just these points, in this order?"""
        return np.array_equal(self.X, X) and np.array_equal(self.y, y)

    def decision_function(self, points: ArrayLike) -> Floats:
        """f at each row of `points`."""
        checked = checked_points(points, "points", self.X.shape[1])
        with np.errstate(all="ignore"):
            return self.kernel.finite(self._surface.at(checked) + self._level)

    def shares(self, points: ArrayLike) -> Floats:
        """αᵢ yᵢ k(xᵢ, x), with a row for each point and a column for each support vector.

        A row's sum, less b, is f.
        """
        checked, support = checked_points(points, "points", self.X.shape[1]), self.support
        return self.kernel(checked, self.X[support]) * (self.alpha * self.y)[support]

    def decision_grid(self, xs: ArrayLike, ys: ArrayLike, *, allowed_error: float = 0) -> Floats:
        """f on a grid of the plane, with shape (len(ys), len(xs)).

        A picture can allow an error in f, which makes the Laplace and tanh kernels faster.
        """
        if self.X.shape[1] != 2:
            raise InvalidInput(
                f"A grid needs 2 features, but this model has {self.X.shape[1]}.",
                "Use decision_function instead.",
            )
        across, up = checked_vector(xs, "xs"), checked_vector(ys, "ys")
        with np.errstate(all="ignore"):
            return self.kernel.finite(
                self._surface.on_grid(across, up, allowed_error) + self._level
            )

    def predict(self, points: ArrayLike) -> Ints:
        """The sign of f: +1, −1, or 0 on the boundary itself."""
        return self.sign_of(self.decision_function(points))

    def sign_of(self, f: Floats) -> Ints:
        return np.where(np.abs(f) <= self.boundary_tolerance, 0, np.sign(f)).astype(np.intp)
