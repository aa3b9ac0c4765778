"""The built-in data sets. The generated ones fill about the square from −3 to 3."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from svm_app.scene.classes import LABELS
from svm_engine.arrays import Floats, Ints

Point = tuple[float, float, int]
Shape = Callable[[int, float, np.random.Generator], tuple[Floats, Ints]]


def _alternating(n: int) -> Ints:
    return np.where(np.arange(n) % 2 == 0, 1, -1)


def _tilted(across: Floats, along: Floats) -> Floats:
    return np.column_stack((across, along)) @ np.array([[0.8, 0.6], [-0.6, 0.8]])


def _separable(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    y = _alternating(n)
    # Noise narrows the empty band but never closes it.
    depth = 1 - 0.9 * noise + rng.beta(1.6, 3, n) * (2 + noise)
    return _tilted(y * depth, rng.uniform(-2, 2, n)), y


def _outlier(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    X, y = _separable(n, noise, rng)
    X[0] = _tilted(np.array([-0.75 * (1 - 0.9 * noise)]), np.array([0.6]))
    return X, y


def _overlapping(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    y = _alternating(n)
    return _tilted(0.9 * y + rng.normal(0, 0.55 + noise, n), rng.normal(0, 1.1, n)), y


def _imbalanced(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    y = np.where(np.arange(n) % 10 == 0, 1, -1)
    spread = np.where(y > 0, 0.3, 0.7)[:, None] + 0.8 * noise
    return np.where(y[:, None] > 0, [1.6, 1.2], [-0.6, -0.4]) + spread * rng.normal(size=(n, 2)), y


def _xor(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    corners = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])[np.arange(n) % 4]
    return 1.5 * corners + rng.normal(0, 0.25 + noise, (n, 2)), _alternating(n)


def _circles(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    from sklearn.datasets import make_circles  # a second to import, so not at launch

    X, inner = make_circles(n, noise=0.35 * noise, factor=0.4, random_state=rng.integers(2**31))
    return 2.5 * X, 2 * inner - 1


def _moons(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    from sklearn.datasets import make_moons

    X, lower = make_moons(n, noise=0.45 * noise, random_state=rng.integers(2**31))
    return 2 * (X - [0.5, 0.25]), 1 - 2 * lower


def _spirals(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    y = _alternating(n)
    reach = np.sqrt(np.linspace(0.02, 1, n))
    angle = 2.5 * np.pi * reach
    arm = 3 * reach[:, None] * np.column_stack((np.cos(angle), np.sin(angle)))
    return y[:, None] * arm + rng.normal(0, 0.4 * noise, (n, 2)), y


def _clouds(*centres: complex, spread: complex) -> Shape:
    def shape(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
        which = np.arange(n) % len(centres)
        middles = np.array([(centre.real, centre.imag) for centre in centres])[which]
        scatter = rng.normal(size=(n, 2)) * (spread.real, spread.imag) * (0.5 + 2 * noise)
        return middles + scatter, np.array(LABELS)[which]

    return shape


def _ring(count: int, radius: float, spread: float) -> Shape:
    turns = np.exp(2j * np.pi * np.arange(count) / count)
    return _clouds(*(1j * radius * turns), spread=spread * (1 + 1j))


def _target(n: int, noise: float, rng: np.random.Generator) -> tuple[Floats, Ints]:
    which, angle = np.arange(n) % 3, rng.uniform(0, 2 * np.pi, n)
    radius = 0.45 + 1.2 * which + rng.normal(0, 0.05 + 0.4 * noise, n)
    return (radius * [np.cos(angle), np.sin(angle)]).T, np.array(LABELS)[which]


@dataclass(frozen=True)
class DataSet:
    """Either drawn at random from `shape`, or the `fixed` points."""

    title: str
    about: str
    shape: Shape | None = None
    fixed: tuple[Point, ...] = ()
    is_multiclass: bool = False

    def points(self, size: int, noise: float, seed: int) -> tuple[Point, ...]:
        if self.shape is None:
            return self.fixed
        X, y = self.shape(size, noise, np.random.default_rng(seed))
        return tuple(zip(*(X.round(2) + 0.0).T.tolist(), y.tolist(), strict=True))


def _by_hand(title: str, about: str, *points: Point) -> DataSet:
    return DataSet(title, about, fixed=tuple((float(a), float(b), y) for a, b, y in points))


DATA_SETS = {
    "separable": DataSet("Separable", "Two groups with an empty band between.", _separable),
    "outlier": DataSet("Outlier", "One stray point squeezes the hard margin.", _outlier),
    "overlapping": DataSet("Overlap", "Two clouds that mix, so slack is needed.", _overlapping),
    "imbalanced": DataSet("Imbalance", "One point in ten is class +1.", _imbalanced),
    "xor": DataSet("XOR", "Opposite corners share a class.", _xor),
    "circles": DataSet("Circles", "One class surrounds the other.", _circles),
    "moons": DataSet("Moons", "Two interlocking arcs.", _moons),
    "spirals": DataSet("Spirals", "Two arms wound round each other.", _spirals),
    "pair": _by_hand("Two", "The boundary bisects them.", (2, 2, 1), (0, 0, -1)),
    "triple": _by_hand("Three", "One of them has α = 0.", (3, 3, 1), (4, 3, 1), (1, 1, -1)),
    "square": _by_hand(
        "Square", "Many α give the same line.", (2, 0, 1), (2, 2, 1), (0, 0, -1), (0, 2, -1)
    ),
    "xor4": _by_hand(
        "XOR 4",
        "No line works, but (x·z + 1)² does.",
        (1, 1, 1),
        (-1, -1, 1),
        (1, -1, -1),
        (-1, 1, -1),
    ),
    **{
        name: DataSet(title, about, shape, is_multiclass=True)
        for name, title, about, shape in (
            ("trio", "Trio", "Three classes round a triangle.", _ring(3, 1.8, 0.55)),
            (
                "row",
                "In a row",
                "No line parts the middle class from the rest.",
                _clouds(-2.1, 0, 2.1, spread=0.33 + 1j),
            ),
            ("target", "Target", "Three rings, one inside another.", _target),
            ("eight", "Eight", "Eight classes: 8 machines, or 28.", _ring(8, 2.4, 0.3)),
        )
    },
}
