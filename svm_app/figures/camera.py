"""A box of three dimensions, seen from any side without perspective."""

from itertools import combinations, product
from typing import Any, NamedTuple

import numpy as np

from svm_app.figures.charts import picture
from svm_app.figures.palette import Palette
from svm_app.figures.traces import Figure, Trace, label, line, separate_segments
from svm_app.scene.view import View
from svm_engine.arrays import Floats

_HALF_SIDES = np.array([1, 1, 0.85])
_CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
_EDGES = np.array([pair for pair in combinations(_CORNERS, 2) if np.sum(pair[0] != pair[1]) == 1])


class Angles(NamedTuple):
    """In degrees: about the vertical axis, and up from the horizon."""

    turn: float
    tilt: float


class Box:
    """Maps the smallest box round some points onto the cube from −1 to 1, axis by axis."""

    def __init__(self, points: Floats) -> None:
        low, high = np.nanmin(points, axis=0), np.nanmax(points, axis=0)
        self.centre, half = (low + high) / 2, (high - low) / 2
        self.half = np.where(half > 1e-12 * np.abs(self.centre), half, half.max() or 1)

    def __call__(self, points: Floats) -> Floats:
        return (points - self.centre) / self.half


class Camera:
    """Looks at the cube."""

    def __init__(self, angles: Angles) -> None:
        self.angles = angles
        turn, tilt = np.radians(angles)
        right = np.array([np.cos(turn), np.sin(turn), 0])
        away = np.array([-np.sin(turn), np.cos(turn), 0])
        up = np.sin(tilt) * away + [0, 0, np.cos(tilt)]
        self._screen = np.column_stack((right, up)) * _HALF_SIDES[:, None]
        self.towards = np.cross(right, up) / _HALF_SIDES

    def __call__(self, points: Floats) -> Floats:
        return points @ self._screen

    def slice(self, normal: Floats, level: float) -> Floats:
        """The outline of the plane normal·p = level within the cube."""
        first, second = (_EDGES @ normal - level).T
        cut = (first * second <= 0) & (first != second)
        share = (first[cut] / (first[cut] - second[cut]))[:, None]
        spots = self(_EDGES[cut, 0] * (1 - share) + _EDGES[cut, 1] * share)
        if not len(spots):
            return spots
        order = np.argsort(np.arctan2(*(spots - spots.mean(axis=0)).T))
        return spots[np.append(order, order[0])]

    def figure(
        self,
        traces: list[Trace],
        names: tuple[str, ...],
        palette: Palette,
        notes: list[dict[str, Any]],
        rows: Floats,
    ) -> Figure:
        """`traces` inside the cube's frame, with its three axes named."""
        middles = _EDGES.mean(axis=1)
        flat = self(middles)
        for axis, name in enumerate(names):
            along = np.flatnonzero(middles[:, axis] == 0)
            # The lowest edge for an axis of the floor, and the leftmost for the upright one.
            spot = flat[along[flat[along, int(axis < 2)].argmin()]]
            place = {"yshift": -16} if axis < 2 else {"xshift": -6, "xanchor": "right"}
            notes = [*notes, label("axis", spot, name, palette.muted, **place)]
        edges = separate_segments(self(_EDGES[:, 0]), self(_EDGES[:, 1]))
        frame = line("frame", edges, palette.muted, 1, opacity=0.3)
        # The room that the cube needs at this tilt, whatever the turn, so that turning keeps still.
        tilt = abs(np.radians(self.angles.tilt))
        reach = float(2**0.5 * np.sin(tilt) + _HALF_SIDES[2] * np.cos(tilt))
        box = View(-2.05, 1.75, -reach - 0.16, reach + 0.03)
        return picture([frame, *traces], box, notes, rows=rows, angles=self.angles._asdict())
