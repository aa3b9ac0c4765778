"""The part of a scene that decides the solution, and so the key for caching it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from svm_app.scene.datasets import Point
from svm_engine import Kernel, Scaling
from svm_engine.arrays import Floats

UNSCALED = Scaling((0.0, 0.0), (1.0, 1.0))


def table_of(points: tuple[Point, ...], scaling: Scaling = UNSCALED) -> Floats:
    """Rows of x₁, x₂ and the label."""
    table = np.array(points, dtype=np.float64).reshape(-1, 3)
    table[:, :2] = scaling(table[:, :2])
    return table


@dataclass(frozen=True)
class Problem:
    points: tuple[Point, ...]
    kernel: Kernel
    C: float | None
    scaling: Scaling = UNSCALED

    @cached_property
    def table(self) -> Floats:
        """The points as the machine sees them."""
        return table_of(self.points, self.scaling)
