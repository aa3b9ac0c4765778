"""The boundary, the margins and the regions of a model, as polylines with NaN between pieces."""

from functools import cached_property, lru_cache

import numpy as np
from contourpy import contour_generator
from scipy.spatial import KDTree

from svm_app.scene.view import View
from svm_engine import Model, Multiplier
from svm_engine.arrays import Floats

NOTHING = np.empty((0, 2))
_LINES_ACROSS = 150
# Past this many, keep one for each half step: the rest are within two pixels of a line.
_MOST_ANCHORS = 150


def _grid_lines(low: float, high: float, step: float, anchors: Floats) -> Floats:
    """Even lines, shifted and added to so that they pass through the anchors."""
    even = np.linspace(low, high, max(2, round((high - low) / step) + 1))
    anchors = anchors[(anchors > low) & (anchors < high)]
    if len(anchors) > _MOST_ANCHORS:
        anchors = anchors[np.unique(np.round(2 * (anchors - low) / step), return_index=True)[1]]
    replaced = np.round((anchors - low) / (even[1] - even[0])).astype(np.intp)
    return np.union1d(
        np.delete(even, replaced[(replaced > 0) & (replaced < len(even) - 1)]), anchors
    )


class Contours:
    """The level sets of f within a window."""

    def __init__(self, model: Model, window: View) -> None:
        self.window = window
        # A margin that only touches ±1 at a support vector must still be found.
        self._margin = 1 - 2 * model.tolerance
        if model.w is not None or model.is_flat:
            xs, ys = np.array([window.left, window.right]), np.array([window.bottom, window.top])
        else:
            # With a node on each free support vector, the margin passes exactly through it.
            free = model.X[model.multipliers == Multiplier.FREE]
            anchors = np.vstack((free, model.X[model.support])) if len(model.support) < 30 else free
            step = (window.width + window.height) / (2 * _LINES_ACROSS)
            xs = _grid_lines(window.left, window.right, step, anchors[:, 0])
            ys = _grid_lines(window.bottom, window.top, step, anchors[:, 1])
        self._zero = model.tolerance if model.is_flat else 0.0
        self._generator = contour_generator(
            xs,
            ys,
            model.decision_grid(xs, ys),
            line_type="ChunkCombinedNan",
            fill_type="ChunkCombinedOffset",
        )

    def _line(self, level: float) -> Floats:
        points = self._generator.lines(level)[0][0]
        return NOTHING if points is None else np.asarray(points)

    def _between(self, low: float, high: float) -> Floats:
        points, offsets = (part[0] for part in self._generator.filled(low, high))
        if points is None:
            return NOTHING
        return np.insert(
            np.asarray(points), np.asarray(offsets)[1:-1].astype(np.intp), np.nan, axis=0
        )

    @cached_property
    def boundary(self) -> Floats:
        return self._line(0)

    @cached_property
    def margins(self) -> dict[int, Floats]:
        return {label: self._line(label * self._margin) for label in (1, -1)}

    @cached_property
    def regions(self) -> dict[int, Floats]:
        return {1: self._between(self._zero, np.inf), -1: self._between(-np.inf, -self._zero)}

    @cached_property
    def band(self) -> Floats:
        return self._between(-self._margin, self._margin)


contours_of = lru_cache(maxsize=64)(Contours)


def segments_of(line: Floats) -> Floats:
    """Shape (count, 2 ends, 2 coordinates)."""
    segments = np.stack((line[:-1], line[1:]), axis=1)
    return segments[~np.isnan(segments).any(axis=(1, 2))]


def nearest_on(segments: Floats, points: Floats) -> Floats:
    """The closest spot on the segments to each point."""
    _, near = KDTree(segments.mean(axis=1)).query(points, k=range(1, min(6, len(segments)) + 1))
    start, along = segments[near, 0], segments[near, 1] - segments[near, 0]
    offset = points[:, None] - start
    squared_length = np.maximum(np.square(along).sum(axis=2), 1e-300)
    share = np.clip((offset * along).sum(axis=2) / squared_length, 0, 1)[..., None]
    best = np.square(offset - share * along).sum(axis=2).argmin(axis=1)
    return (start + share * along)[np.arange(len(points)), best]
