"""The nine kernels. r is the Euclidean distance ‖x − z‖."""

import math
from abc import abstractmethod
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations_with_replacement

import numpy as np
from scipy import special
from scipy.spatial.distance import cdist

from svm_engine.arrays import EPSILON, AnyFloats, Floats, Ints
from svm_engine.errors import InvalidInput
from svm_engine.grids import interpolated, row_by_row
from svm_engine.kernel_base import Kernel, parameter
from svm_engine.parameters import Parameter
from svm_engine.product_form import ProductForm

_MOST_FEATURES = 300
# In units of 1/√γ: the spacing of nodes, and how far they go past the points.
_BELL_STEP, _BELL_REACH = 0.255, 3.0

_GAMMA = Parameter(
    "γ", "How fast a point's influence fades with distance.", (0.01, 100), positive=True
)
_SIGMA = Parameter("σ", "Larger σ gives finer detail.", (0.1, 10), positive=True)
_SCALE = Parameter("s", "Multiplies the dot product.", (0.01, 10), positive=True)
_TANH_OFFSET = Parameter("c", "Shifts the argument of tanh.", (-10, 5))


def _degree(usual_most: int) -> Parameter:
    return Parameter("d", "The power.", (1, usual_most), least=1, most=50, whole=True)


def _fade(rate: float, distances: Floats, floor: float = -300) -> Floats:
    """exp(−rate·distances), in place. The floor avoids subnormal numbers, which are very slow."""
    distances *= -rate
    return np.exp(distances.clip(floor, 0, out=distances), out=distances)


def _bell(rate: float, a: AnyFloats, b: Floats, floor: float = -300) -> Floats:
    return _fade(rate, cdist(a[:, None], b[:, None], "sqeuclidean"), floor)


@dataclass(frozen=True)
class _Radial(Kernel):
    """A function of r that is 1 at r = 0."""

    def diagonal(self, X: Floats) -> Floats:
        return np.ones(len(X))

    def is_strict(self, n_features: int) -> bool:
        return self.is_mercer(n_features)


@dataclass(frozen=True)
class _Smooth(Kernel):
    """Bounded, infinitely smooth and costly, so worth interpolating on a grid."""

    def grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        tolerance = max(1e-10, 8 * EPSILON * float(np.abs(weights).sum()))
        return interpolated(partial(super().grid_sum, centres, weights), xs, ys, tolerance)


@dataclass(frozen=True)
class Linear(Kernel):
    """k(x, z) = x·z"""

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return A @ B.T

    def diagonal(self, X: Floats) -> Floats:
        return np.square(X).sum(axis=1)

    def has_features(self, n_features: int) -> bool:
        return True

    def features(self, X: Floats) -> Floats:
        return X

    def feature_grid(self, weights: Floats, centre: Floats, xs: Floats, ys: Floats) -> Floats:
        return np.add.outer((ys - centre[1]) * weights[1], (xs - centre[0]) * weights[0])


@lru_cache(maxsize=32)
def _monomials(n_variables: int, degree: int) -> tuple[Ints, Floats]:
    """The powers in each term of (t₀ + t₁ + …)^degree, and the term's coefficient."""
    terms = combinations_with_replacement(range(n_variables), degree)
    powers = np.array([np.bincount(term, minlength=n_variables) for term in terms])
    return powers, float(math.factorial(degree)) / special.factorial(powers).prod(axis=1)


@dataclass(frozen=True)
class Polynomial(Kernel):
    """k(x, z) = (scale x·z + offset)^degree"""

    degree: int = parameter(3, _degree(6))
    scale: float = parameter(1.0, _SCALE)
    offset: float = parameter(1.0, Parameter("c", "Weight of the lower powers.", (0, 5), least=0))

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return (self.scale * (A @ B.T) + self.offset) ** self.degree

    def diagonal(self, X: Floats) -> Floats:
        return (self.scale * np.square(X).sum(axis=1) + self.offset) ** self.degree

    def has_features(self, n_features: int) -> bool:
        return math.comb(n_features + self.degree, self.degree) <= _MOST_FEATURES

    def features(self, X: Floats) -> Floats:
        powers, coefficients = _monomials(X.shape[1] + 1, self.degree)
        columns = np.sqrt(coefficients * self.offset ** powers[:, 0])
        for column, column_powers in zip(X.T, powers.T[1:], strict=True):
            table = np.vander(math.sqrt(self.scale) * column, self.degree + 1, increasing=True)
            columns = columns * table[:, column_powers]
        return columns

    def feature_grid(self, weights: Floats, centre: Floats, xs: Floats, ys: Floats) -> Floats:
        (powers, _), size = _monomials(3, self.degree), self.degree + 1
        terms = np.zeros((size, size))
        terms[powers[:, 2], powers[:, 1]] = weights * self.features(np.ones((1, 2)))[0]
        terms[0, 0] -= weights @ centre
        across, up = (np.vander(axis, size, increasing=True) for axis in (xs, ys))
        return up @ terms @ across.T


@dataclass(frozen=True)
class Gaussian(_Radial):
    """k(x, z) = exp(−gamma r²)"""

    gamma: float = parameter(1.0, _GAMMA)

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return _fade(self.gamma, cdist(A, B, "sqeuclidean"))

    def product_form(self, X: Floats, most_width: int) -> ProductForm | None:
        """Along each axis, the kernel is the integral over t of a bell at x times a bell at z.
        The trapezoid rule gives that integral to rounding from a few dozen nodes."""
        if X.shape[1] != 2:
            return None
        axes = [math.sqrt(self.gamma) * (axis - (axis.min() + axis.max()) / 2) for axis in X.T]
        reaches = [(axis.max() + _BELL_REACH) / _BELL_STEP for axis in axes]
        if not 2 * max(reaches) <= most_width:
            return None
        nodes = (_BELL_STEP * np.arange(-int(reach), int(reach) + 1) for reach in reaches)
        # Four bells are multiplied, so these need a higher floor.
        across, up = (_bell(2, at, axis, -150).T for axis, at in zip(axes, nodes, strict=True))
        return ProductForm(across, up, 4 / math.pi * _BELL_STEP**2)

    def grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        across = _bell(self.gamma, centres[:, 0], xs)
        return (_bell(self.gamma, ys, centres[:, 1]) * weights) @ across


@dataclass(frozen=True)
class Laplace(_Radial):
    """k(x, z) = exp(−gamma r)"""

    gamma: float = parameter(1.0, _GAMMA)

    def matrix(self, A: Floats, B: Floats) -> Floats:
        return _fade(self.gamma, cdist(A, B))

    def is_rough(self) -> bool:
        return True

    def grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        return self._on_grid(centres, weights, xs, ys, np.float64)

    def rough_grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        return self._on_grid(centres, weights, xs, ys, np.float32)

    def _on_grid(
        self, centres: Floats, weights: Floats, xs: Floats, ys: Floats, precision: type[np.floating]
    ) -> Floats:
        def fade(squared: Floats) -> None:
            np.exp(np.negative(np.sqrt(squared, out=squared), out=squared), out=squared)

        # exp(−45) is nothing, and anything much smaller would be subnormal, and slow.
        across, up = (
            np.minimum(np.abs(self.gamma * np.subtract.outer(axis, centre)), 45) ** 2
            for axis, centre in zip((xs, ys), centres.T, strict=True)
        )
        return row_by_row(across, up, weights, fade, precision)


@dataclass(frozen=True)
class _Tanh(_Smooth):
    @property
    @abstractmethod
    def _line(self) -> tuple[float, float]:
        """The scale and the offset in tanh(scale x·z + offset)."""

    def matrix(self, A: Floats, B: Floats) -> Floats:
        scale, offset = self._line
        return np.tanh(scale * (A @ B.T) + offset)

    def diagonal(self, X: Floats) -> Floats:
        scale, offset = self._line
        return np.tanh(scale * np.square(X).sum(axis=1) + offset)

    def is_mercer(self, n_features: int) -> bool:
        return False

    def rough_grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        scale, offset = self._line
        across, up = scale * np.outer(xs, centres[:, 0]), scale * np.outer(ys, centres[:, 1])
        return row_by_row(across, up + offset, weights, lambda t: np.tanh(t, out=t), np.float32)


@dataclass(frozen=True)
class Hyperbolic(_Tanh):
    """k(x, z) = tanh(x·z + offset)"""

    offset: float = parameter(-3.0, _TANH_OFFSET)

    @property
    def _line(self) -> tuple[float, float]:
        return 1.0, self.offset


@dataclass(frozen=True)
class Sigmoid(_Tanh):
    """k(x, z) = tanh(scale x·z + offset)"""

    scale: float = parameter(0.25, _SCALE)
    offset: float = parameter(-2.0, _TANH_OFFSET)

    @property
    def _line(self) -> tuple[float, float]:
        return self.scale, self.offset


@dataclass(frozen=True)
class Bessel(_Radial, _Smooth):
    """k(x, z) = (Γ(ν+1) (2/t)^ν J_ν(t))^degree, with t = sigma r and ν = order"""

    sigma: float = parameter(2.0, _SIGMA)
    order: float = parameter(
        1.0, Parameter("ν", "Higher orders ripple less.", (0, 5), least=0, most=50)
    )
    degree: int = parameter(1, _degree(4))

    def matrix(self, A: Floats, B: Floats) -> Floats:
        t = self.sigma * cdist(A, B)
        # Orders 0 and 1 have routines that are ten times faster than the general one.
        if self.order == 0:
            wave = special.j0(t)
        elif self.order == 1:
            wave = np.divide(2 * special.j1(t), t, out=np.ones_like(t), where=t > 1e-9)
        else:
            wave = special.hyp0f1(self.order + 1, -np.square(t) / 4)
        return wave**self.degree

    def is_mercer(self, n_features: int) -> bool:
        return self.order >= n_features / 2 - 1


@dataclass(frozen=True)
class Anova(Kernel):
    """k(x, z) = (Σₖ exp(−sigma (xₖ − zₖ)²))^degree"""

    sigma: float = parameter(1.0, _SIGMA)
    degree: int = parameter(2, _degree(4))

    def matrix(self, A: Floats, B: Floats) -> Floats:
        total = np.zeros((len(A), len(B)))
        for a, b in zip(A.T, B.T, strict=True):
            total += _bell(self.sigma, a, b)
        return total**self.degree

    def diagonal(self, X: Floats) -> Floats:
        return np.full(len(X), float(X.shape[1])) ** self.degree

    def is_strict(self, n_features: int) -> bool:
        return self.degree >= n_features

    def grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        total = np.zeros((len(ys), len(xs)))
        for power in range(self.degree + 1):
            up = _bell(power * self.sigma, ys, centres[:, 1]) * weights
            across = _bell((self.degree - power) * self.sigma, centres[:, 0], xs)
            total += math.comb(self.degree, power) * (up @ across)
        return total


def _spline(x: Floats, z: Floats) -> Floats:
    product = x * z
    m = np.minimum(np.abs(x), np.abs(z)) * (product > 0)
    # Where m > 0, |x| + |z| = m + |xz|/m, which shortens the formula to this.
    return 1 + product + m * (product / 2 - m * m / 6)


@dataclass(frozen=True)
class Spline(Kernel):
    """k(x, z) = Πₖ [1 + xz + |xz| m − (|x| + |z|) m²/2 + m³/3] over the coordinates

    m = min(|x|, |z|) where xz > 0, else 0: the cubic spline kernel, mirrored about 0.
    """

    def matrix(self, A: Floats, B: Floats) -> Floats:
        product = np.ones((len(A), len(B)))
        for a, b in zip(A.T, B.T, strict=True):
            product *= _spline(a[:, None], b)
        return product

    def diagonal(self, X: Floats) -> Floats:
        return _spline(X, X).prod(axis=1)

    def is_strict(self, n_features: int) -> bool:
        return True

    def is_rough(self) -> bool:
        return True

    def grid_sum(self, centres: Floats, weights: Floats, xs: Floats, ys: Floats) -> Floats:
        return (_spline(ys[:, None], centres[:, 1]) * weights) @ _spline(centres[:, :1], xs)


KERNELS: dict[str, type[Kernel]] = {
    kind.__name__.lower(): kind
    for kind in (Linear, Polynomial, Gaussian, Laplace, Hyperbolic, Sigmoid, Bessel, Anova, Spline)
}


def checked_kernel(kernel: object) -> Kernel:
    if isinstance(kernel, Kernel | None):
        return kernel or Linear()
    raise InvalidInput(
        f"{kernel!r:.60} is not a kernel.", "Pass an instance, such as Gaussian(gamma=1.0)."
    )
