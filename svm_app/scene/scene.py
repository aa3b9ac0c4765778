"""The Scene: everything that a link stores. It is frozen, and valid once constructed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from svm_app.scene.classes import LABELS, LETTERS, REST, Split, checked_label
from svm_app.scene.datasets import DATA_SETS, Point
from svm_app.scene.problem import UNSCALED, Problem, table_of
from svm_app.scene.source import Source
from svm_app.scene.units import Units, rescaled
from svm_app.scene.view import View, fitted
from svm_engine import (
    COST,
    KERNELS,
    LAMBDA,
    Gaussian,
    InvalidInput,
    Kernel,
    Linear,
    Parameter,
    Rule,
    Scaling,
    convert_penalty,
)
from svm_engine.arrays import Floats

MOST_POINTS = 10_000
COORDINATE = Parameter("x", "A coordinate.", (-3, 3), least=-1e15, most=1e15)
PENALTIES = {"lam": LAMBDA, "C": COST}
RECIPE = {
    "size": Parameter("Size", "Number of points.", (10, 500), 4, 2000, whole=True),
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
class Scene:
    """`penalty` is the value of whichever of λ and C is `held` as points come and go.

    `points` and `view` are in the data's own units. `table` and `model_view` are the same things
    as the machine sees them, which differs if the scene is to `standardise`.
    """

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
    rule: Rule = Rule.REST
    standardise: bool = False
    source: Source | None = None
    # Set on a scene that is part of another, whose scaling and units it shares.
    inherited: tuple[Scaling, Units] | None = None

    def __post_init__(self) -> None:
        self.view.check()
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
    def scaling(self) -> Scaling:
        if self.inherited:
            return self.inherited[0]
        return Scaling.of(table_of(self.points)[:, :2]) if self.standardise else UNSCALED

    @cached_property
    def table(self) -> Floats:
        return table_of(self.points, self.scaling)

    @cached_property
    def model_view(self) -> View:
        return self.view.scaled(self.scaling)

    @cached_property
    def units(self) -> Units:
        """Points placed by hand keep the usual units, unless they are far from the usual size."""
        if self.inherited:
            return self.inherited[1]
        units = Units.of(self.table[:, :2]) if self.points else Units()
        return units if self.source or not 1e-3 < units.spread < 20 else Units()

    def record(self, name: str) -> Parameter:
        """The bounds of "lam", of "C" or of a parameter of the kernel in use."""
        return self.units.record(self.kernel_in_use, name)

    def default_kernel(self, name: str) -> Kernel:
        return self.units.carried(KERNELS[name](), Units())

    def carried_from(self, old: "Scene") -> "Scene":
        """This scene with the settings of `old`, restated for its own units and kernel."""
        factors = (each.units.factor(each.kernel_in_use, self.held) for each in (old, self))
        kernel = self.units.carried(self.kernel, old.units)
        return replace(self, kernel=kernel, penalty=rescaled(self.penalty, *factors))

    def starting_over(self, points: tuple[Point, ...], view: View) -> "Scene":
        """Other points, with the same model."""
        plain = replace(self, chosen_split=None, standardise=False, source=None)
        return replace(plain, points=points, view=view).carried_from(self)

    def refitted(self) -> "Scene":
        """With all its points in view. Imported columns of very unlike sizes get unequal axes."""
        X, aspect = table_of(self.points)[:, :2], 1.0
        if self.standardise or (self.source and is_lopsided(X)):
            across, up = Scaling.of(X).spread
            aspect = up / across
        return replace(self, view=fitted(X, aspect))

    @cached_property
    def classes(self) -> tuple[int, ...]:
        """The labels in use."""
        used = {point[2] for point in self.points}
        return tuple(label for label in LABELS if label in used)

    def name_of(self, label: int) -> str:
        names = {REST: "the rest", **LETTERS, **dict(self.source.classes if self.source else ())}
        return names[label]

    def side_name(self, side: int) -> str:
        """One side of the split, with the class on it if that says more."""
        sign, names = "+1" if side > 0 else "−1", [self.name_of(each) for each in self.split]
        are_signs = [name.lstrip("+").replace("−", "-") for name in names] == ["1", "-1"]
        is_bare = are_signs or (self.is_plain and not self.source)
        return f"Class {sign}" if is_bare else f"{sign}: {names[side < 0]}"

    @property
    def axis_names(self) -> tuple[str, ...]:
        names = self.source.columns[:2] if self.source else ("x₁", "x₂")
        return tuple(
            f"column {name}" if name.isdecimal() and len(name) < 4 else name for name in names
        )

    @cached_property
    def split(self) -> Split:
        """The chosen split while a class of it exists; else the first class against all others."""
        if self.chosen_split and {*self.chosen_split} & {*self.classes}:
            return self.chosen_split
        return Split() if {*self.classes} <= {1, -1} else Split(self.classes[0], REST)

    @cached_property
    def is_plain(self) -> bool:
        """Are the labels already the two signs?"""
        return self.split == Split() and {*self.classes} <= {1, -1}

    @cached_property
    def split_rows(self) -> Sequence[int]:
        if self.is_plain or self.split.minus == REST:
            return range(len(self.points))
        return [row for row, point in enumerate(self.points) if point[2] in self.split]

    @property
    def two_class(self) -> "Scene":
        """The scene as one machine sees it: the `split_rows`, labelled ±1."""
        return self if self.is_plain else self._relabelled

    @cached_property
    def _relabelled(self) -> "Scene":
        sided = ((x1, x2, self.split.side(label)) for x1, x2, label in self.points)
        return replace(
            self,
            points=tuple(each for each in sided if each[2]),
            chosen_split=None,
            inherited=(self.scaling, self.units),
        )

    @property
    def kernel_in_use(self) -> Kernel:
        return self.kernel if self.mode == Mode.KERNEL else Linear()

    @cached_property
    def problem(self) -> Problem:
        seen = self.two_class
        C = None if self.is_hard else seen.penalty_as("C")
        return Problem(seen.points, self.kernel_in_use, C, self.scaling)


def is_lopsided(X: Floats) -> bool:
    """Is one feature so much more spread out that it would drown the other?"""
    least, most = sorted(X.std(axis=0)) if len(X) else (0, 0)
    return bool(0 < least < most / 5)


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
