"""Small whole points whose widest band is known in advance, so its numbers are simple fractions.

Only `Random.random` is promised to be the same in every Python, and a printed sheet must go on
matching the app. So every draw is made from it.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from math import gcd
from random import Random
from typing import Any, TypeVar

from svm_app.lessons.authoring import scene_of
from svm_app.lessons.step import Step
from svm_app.scene.scene import Scene
from svm_app.scene.view import around
from svm_engine import Kernel

T = TypeVar("T")
Spot = tuple[int, int]
Labelled = tuple[int, int, int]

GRID = list(product(range(-6, 7), range(-6, 7)))
_GAPS = [(x, y) for x, y in GRID if x * x + y * y in (2, 4, 5, 8, 16)]


def pick(rng: Random, options: Sequence[T]) -> T:
    return options[int(rng.random() * len(options))]


def shuffled(rng: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: rng.random())


@dataclass(frozen=True)
class Band:
    """One margin passes through `foot`, of class `side`; the other through `foot + gap`."""

    foot: Spot
    gap: Spot
    side: int

    def point(self, across: int, along: int = 0) -> Labelled:
        """`across` counts gaps from the foot, and `along` whole steps along the margin."""
        (x, y), (dx, dy) = self.foot, self.gap
        steps = along * -dy // gcd(dx, dy), along * dx // gcd(dx, dy)
        label = -self.side if across > 0 else self.side
        return x + across * dx + steps[0], y + across * dy + steps[1], label

    def depth(self, spot: Spot) -> float:
        """0 on the foot's margin, and 1 on the other."""
        (x, y), (dx, dy) = self.foot, self.gap
        return ((spot[0] - x) * dx + (spot[1] - y) * dy) / (dx * dx + dy * dy)

    def bystanders(self, rng: Random, count: int, taken: Sequence[Labelled] = ()) -> list[Labelled]:
        """Points beyond the margins, on each side in turn."""
        near = [
            spot
            for spot in shuffled(rng, GRID)
            if max(abs(spot[0] - self.foot[0]), abs(spot[1] - self.foot[1])) <= 5
            and spot not in [each[:2] for each in taken]
        ]
        behind = ((*spot, self.side) for spot in near if -2.5 <= self.depth(spot) < 0)
        beyond = ((*spot, -self.side) for spot in near if 1 < self.depth(spot) <= 3.5)
        return [next(beyond if place % 2 else behind) for place in range(count)]


def band_with(rng: Random, *places: tuple[int, int]) -> tuple[Band, list[Labelled]]:
    """A band, and its points at these `places`, all of them on the grid."""
    while True:
        foot = pick(rng, range(-3, 4)), pick(rng, range(-3, 4))
        band = Band(foot, pick(rng, _GAPS), pick(rng, (1, -1)))
        points = [band.point(*place) for place in places]
        if all(point[:2] in GRID for point in points) and max(map(abs, band.point(1)[:2])) < 5:
            return band, points


PAIR = ((0, 0), (1, 0))
TRIPLES = [((0, 0), (1, left), (1, -right)) for left, right in ((1, 1), (1, 2), (2, 1), (1, 3))]
SQUARE = ((0, 0), (1, 0), (0, 1), (1, 1))


def held_by(rng: Random, places: Sequence[tuple[int, int]], size: int) -> list[Labelled]:
    """`size` points, of which those at `places` hold the band."""
    band, points = band_with(rng, *places)
    return shuffled(rng, points + band.bystanders(rng, size - len(points)))


def on_grid(
    points: Sequence[Labelled],
    *kernel: Kernel,
    C: float | None = None,
    including: Labelled | None = None,
) -> Callable[[], Scene]:
    """Seen closely enough for a grid line at every whole number, and no closer."""
    xs, ys, _ = zip(*points, including or points[0], strict=True)
    side = min(13, max(max(xs) - min(xs), max(ys) - min(ys), 5) + 2)
    view = around((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, side, side)
    return scene_of(points, *kernel, C=C, view=view, hide="ghost")


def posed(scene: Callable[[], Scene], **parts: Any) -> Step:
    """Its kind gives it a name and a title."""
    return Step(name="", title="", scene=scene, hides_solution=True, **parts)
