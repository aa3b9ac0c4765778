"""The part of the plane that is on show."""

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from svm_engine import InvalidInput, Scaling
from svm_engine.arrays import Floats


@dataclass(frozen=True)
class View:
    """A box that must be visible. A board of another shape shows more around it.

    `aspect` is how many units of x₂ are drawn as long as one unit of x₁.
    """

    left: float = -3.4
    right: float = 3.4
    bottom: float = -3.4
    top: float = 3.4
    aspect: float = 1.0

    def check(self) -> None:
        for low, high in ((self.left, self.right), (self.bottom, self.top)):
            farthest = max(abs(low), abs(high))
            if not (high - low >= max(1e-15, 1e-10 * farthest) and farthest <= 1e17):
                raise InvalidInput(
                    "The board cannot zoom any further.", "Use Fit to see the points."
                )
        if not 1e-32 <= self.aspect <= 1e32:
            raise InvalidInput("The two axes' scales are too far apart.", "Rescale one column.")

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    @property
    def is_equal(self) -> bool:
        """Do right angles look right?"""
        return 0.95 < self.aspect < 1.05

    @property
    def grid_steps(self) -> tuple[float, float]:
        """The spacing of the grid lines along each axis, which is also what points snap to."""
        least = min(self.width, self.height / self.aspect) / 13
        return _round_step(least), _round_step(least * self.aspect)

    def depth_of(self, points: Floats) -> Floats:
        """Each point's distance in from the nearest edge; negative outside."""
        low, high = (self.left, self.bottom), (self.right, self.top)
        return np.minimum(points - low, high - points).min(axis=-1)

    def as_drawn(self, points: Floats) -> Floats:
        """Points in units of the box's height on screen, from its lower left corner."""
        return (points - (self.left, self.bottom)) * (self.aspect, 1) / self.height

    def union(self, other: "View") -> "View":
        return View(
            min(self.left, other.left),
            max(self.right, other.right),
            min(self.bottom, other.bottom),
            max(self.top, other.top),
            self.aspect,
        )

    def resized(self, width: float, height: float) -> "View":
        return replace(around(*self.centre, width, height), aspect=self.aspect)

    def filling(self, width: float, height: float) -> "View":
        """What a board of this size shows."""
        pixel = max(self.width / width, self.height / self.aspect / height)
        return self.resized(pixel * width, pixel * height * self.aspect)

    def scaled(self, scaling: Scaling) -> "View":
        """The same picture, in the coordinates that `scaling` leads to."""
        (left, bottom), (right, top) = scaling(
            [[self.left, self.bottom], [self.right, self.top]]
        ).tolist()
        return View(left, right, bottom, top, self.aspect * scaling.spread[0] / scaling.spread[1])


def _round_step(least: float) -> float:
    power = math.floor(math.log10(least))
    steps = (float(f"{digit}e{power}") for digit in (1, 2, 5, 10, 20))
    return next(step for step in steps if step >= least)


def around(x: float, y: float, width: float, height: float) -> View:
    return View(x - width / 2, x + width / 2, y - height / 2, y + height / 2)


def fitted(points: ArrayLike, aspect: float = 1.0) -> View:
    """All the points, with room around them; more of it when they are few."""
    rows = np.asarray(points, dtype=np.float64)
    if not len(rows):
        return View()
    units = np.array([1, aspect])
    low, high = rows[:, :2].min(axis=0), rows[:, :2].max(axis=0)
    room = ((high - low) / units).max() * (0.14 if len(rows) > 8 else 1) or 4
    room = max(room, (np.maximum(1e-14, 1e-9 * np.maximum(-low, high)) / units).max())
    box = around(*((low + high) / 2).tolist(), *(high - low + room * units).tolist())
    return replace(box, aspect=aspect)
