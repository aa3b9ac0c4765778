"""The part of the plane that is on show."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from svm_app.scene.datasets import Point
from svm_engine import InvalidInput
from svm_engine.arrays import Floats


@dataclass(frozen=True)
class View:
    """A box that must be visible. A board of another shape shows more around it."""

    left: float = -3.4
    right: float = 3.4
    bottom: float = -3.4
    top: float = 3.4

    def __post_init__(self) -> None:
        farthest = max(abs(self.left), abs(self.right), abs(self.bottom), abs(self.top))
        narrowest = max(1e-7, 1e-10 * farthest)
        if not (self.width >= narrowest and self.height >= narrowest and farthest <= 1e11):
            raise InvalidInput("The board cannot zoom any further.", "Use Fit to see the points.")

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
    def grid_step(self) -> float:
        """The spacing of the grid lines, which is also what points snap to."""
        least = min(self.width, self.height) / 13
        power = math.floor(math.log10(least))
        steps = (float(f"{digit}e{power}") for digit in (1, 2, 5, 10))
        return next(step for step in steps if step >= least)

    def depth_of(self, points: Floats) -> Floats:
        """Each point's distance in from the nearest edge; negative outside."""
        low, high = (self.left, self.bottom), (self.right, self.top)
        return np.minimum(points - low, high - points).min(axis=-1)

    def union(self, other: "View") -> "View":
        return View(
            min(self.left, other.left),
            max(self.right, other.right),
            min(self.bottom, other.bottom),
            max(self.top, other.top),
        )

    def filling(self, width: float, height: float) -> "View":
        """What a board of this size shows with equal axes."""
        pixel = max(self.width / width, self.height / height)
        return around(*self.centre, pixel * width, pixel * height)


def around(x: float, y: float, width: float, height: float) -> View:
    return View(x - width / 2, x + width / 2, y - height / 2, y + height / 2)


def fitted(points: Sequence[Point]) -> View:
    """All the points, with room around them; more of it when they are few."""
    if not points:
        return View()
    xs, ys, _ = zip(*points, strict=True)
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    room = max(width, height) * (0.14 if len(points) > 8 else 1) or 4
    room = max(room, 1e-6, 1e-9 * max(map(abs, xs + ys)))
    return around(min(xs) + width / 2, min(ys) + height / 2, width + room, height + room)
