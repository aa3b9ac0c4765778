"""The Scene: everything that a link stores. It is frozen, and valid once constructed."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from svm_app.scene.classes import LABELS, LETTERS, REST, Split, checked_label
from svm_app.scene.datasets import DATA_SETS, Point
from svm_app.scene.view import View
from svm_engine import (
    COST,
    LAMBDA,
    Gaussian,
    InvalidInput,
    Kernel,
    Linear,
    Parameter,
    convert_penalty,
)
from svm_engine.arrays import Floats

MOST_POINTS = 2000
COORDINATE = Parameter("x", "A coordinate.", (-3, 3), least=-1e9, most=1e9)
PENALTIES = {"lam": LAMBDA, "C": COST}
RECIPE = {
    "size": Parameter("Size", "Number of points.", (10, 500), 4, MOST_POINTS, whole=True),
    "noise": Parameter("Noise", "How far the points scatter.", (0, 1), 0, 1),
    "seed": Parameter(
        "Seed", "One seed always gives the same points.", (0, 99), 0, 1e9, whole=True
    ),
}


class Mode(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    KERNEL = "kernel"


class Layer(StrEnum):
    REGIONS = "regions"
    BOUNDARY = "boundary"
    MARGINS = "margins"
    SUPPORT = "support"
    SLACK = "slack"
    VIOLATORS = "violators"
    VECTOR = "vector"
    GHOST = "ghost"


@dataclass(frozen=True)
class Recipe:
    """The data set that was picked last, and the settings to draw it with."""

    name: str = "overlapping"
    size: int = 60
    noise: float = 0.25
    seed: int = 1

    def __post_init__(self) -> None:
        if self.name not in DATA_SETS:
            raise InvalidInput("There is no such data set.", "Pick one of the thumbnails.")
        for name, record in RECIPE.items():
            object.__setattr__(self, name, record.checked(record.symbol, getattr(self, name)))

    def points(self) -> tuple[Point, ...]:
        return DATA_SETS[self.name].points(self.size, self.noise, self.seed)


@dataclass(frozen=True)
class Problem:
    """The part of a scene that decides the solution, and so the key for caching it."""

    points: tuple[Point, ...]
    kernel: Kernel
    C: float | None

    @cached_property
    def table(self) -> Floats:
        """Rows of x₁, x₂ and the label."""
        return np.array(self.points, dtype=np.float64).reshape(-1, 3)


@dataclass(frozen=True)
class Scene:
    """`penalty` is the value of whichever of λ and C is `held` as points come and go."""

    points: tuple[Point, ...] = ()
    mode: Mode = Mode.SOFT
    kernel: Kernel = field(default_factory=Gaussian)
    kernel_is_hard: bool = False
    held: str = "lam"
    penalty: float = 0.01
    view: View = field(default_factory=View)
    recipe: Recipe = field(default_factory=Recipe)
    hidden: frozenset[Layer] = frozenset()
    plus_b: bool = False
    snap: bool = False
    chosen_split: Split | None = None

    def __post_init__(self) -> None:
        if len(self.points) > MOST_POINTS:
            raise InvalidInput(
                f"The board holds at most {MOST_POINTS:,} points.", "Erase some to add more."
            )
        record = PENALTIES[self.held]
        if not 1e-100 <= record.checked(record.symbol, self.penalty) <= 1e100:
            raise InvalidInput(
                f"{record.symbol} = {self.penalty:g} is too extreme to compute with.",
                "Try a value between {:g} and {:g}.".format(*record.usual),
            )

    @property
    def is_hard(self) -> bool:
        return self.mode == Mode.HARD or (self.mode == Mode.KERNEL and self.kernel_is_hard)

    def converted(self, lam_or_C: float) -> float:
        return convert_penalty(lam_or_C, max(1, len(self.points)))

    def penalty_as(self, name: str) -> float:
        """The value of "lam" or of "C"."""
        return self.penalty if name == self.held else self.converted(self.penalty)

    @cached_property
    def table(self) -> Floats:
        """Rows of x₁, x₂ and the label."""
        return np.array(self.points, dtype=np.float64).reshape(-1, 3)

    @cached_property
    def classes(self) -> tuple[int, ...]:
        """The labels in use."""
        used = {point[2] for point in self.points}
        return tuple(label for label in LABELS if label in used)

    def name_of(self, label: int) -> str:
        return "the rest" if label == REST else LETTERS[label]

    @cached_property
    def split(self) -> Split:
        """The chosen split while its classes exist; else the first class against all others."""
        if self.chosen_split and {*self.chosen_split} <= {*self.classes, REST}:
            return self.chosen_split
        return Split() if {*self.classes} <= {1, -1} else Split(self.classes[0], REST)

    @property
    def is_plain(self) -> bool:
        """Are the labels already the two signs?"""
        return self.split == Split() and {*self.classes} <= {1, -1}

    @cached_property
    def split_rows(self) -> list[int]:
        return [row for row, point in enumerate(self.points) if self.split.side(point[2])]

    @property
    def two_class(self) -> "Scene":
        """The scene as one machine sees it: the `split_rows`, labelled ±1."""
        return self if self.is_plain else self._relabelled

    @cached_property
    def _relabelled(self) -> "Scene":
        sided = ((x1, x2, self.split.side(label)) for x1, x2, label in self.points)
        return replace(self, points=tuple(each for each in sided if each[2]), chosen_split=None)

    @property
    def kernel_in_use(self) -> Kernel:
        return self.kernel if self.mode == Mode.KERNEL else Linear()

    @cached_property
    def problem(self) -> Problem:
        seen = self.two_class
        C = None if self.is_hard else seen.penalty_as("C")
        return Problem(seen.points, self.kernel_in_use, C)


def checked_point(x: object, y: object, label: object) -> Point:
    return (
        COORDINATE.checked("x₁", x) + 0.0,
        COORDINATE.checked("x₂", y) + 0.0,
        checked_label(label),
    )


def opening_scene() -> Scene:
    """An example with every kind of point: outside, on the margin, inside and misclassified."""
    recipe = Recipe("overlapping", size=40, seed=31)
    return Scene(points=recipe.points(), recipe=recipe)
