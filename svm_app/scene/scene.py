"""The Scene: everything that a link stores. It is frozen, and valid once constructed."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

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
    def problem(self) -> Problem:
        kernel = self.kernel if self.mode == Mode.KERNEL else Linear()
        return Problem(self.points, kernel, None if self.is_hard else self.penalty_as("C"))


def checked_point(x: object, y: object, label: object) -> Point:
    if label not in (1, -1):
        raise InvalidInput("A point's class must be +1 or −1.", "Choose one of the two.")
    return (
        COORDINATE.checked("x₁", x) + 0.0,
        COORDINATE.checked("x₂", y) + 0.0,
        1 if label == 1 else -1,
    )


def opening_scene() -> Scene:
    """An example with every kind of point: outside, on the margin, inside and misclassified."""
    recipe = Recipe("overlapping", size=40, seed=31)
    return Scene(points=recipe.points(), recipe=recipe)
