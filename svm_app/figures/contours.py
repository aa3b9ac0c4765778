"""The boundary, the margins and the regions of a model, as polylines with NaN between pieces."""

from functools import cached_property

import numpy as np
from contourpy import contour_generator
from scipy.spatial import KDTree

from svm_app.figures.remembering import remembering
from svm_app.scene.view import View
from svm_engine import Model, Position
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


def _sampled(model: Model, window: View) -> tuple[Floats, Floats, Floats]:
    """f on a grid with a node on each margin point, so that the drawn margin passes through it."""
    if model.w is not None or model.is_flat:
        xs, ys = np.array([window.left, window.right]), np.array([window.bottom, window.top])
        return xs, ys, model.decision_grid(xs, ys)
    few = len(model.support) < 30
    rows = model.support if few else np.flatnonzero(model.positions == Position.ON_MARGIN)
    anchors, f = model.X[rows], model.margins * model.y
    xs, ys = even_grid(window, anchors)
    values = model.decision_grid(xs, ys, allowed_error=1e-4 * min(1, np.ptp(f)))
    on_node = np.isin(anchors[:, 0], xs) & np.isin(anchors[:, 1], ys)
    across, up = anchors[on_node].T
    values[np.searchsorted(ys, up), np.searchsorted(xs, across)] = f[rows[on_node]]
    return xs, ys, values


def _simplified(line: Floats, tolerance: Floats) -> Floats:
    """Drop vertices that are all but in line with their neighbours, which costs less to paint."""
    spots = (line / tolerance) @ np.array([1, 1j])
    for _ in range(3):
        before, middle, after = spots[:-2:2], spots[1:-1:2], spots[2::2]
        chord = after - before
        turned = (middle - before) * chord.conj()
        length = np.abs(chord)
        is_between = (turned.real >= 0) & (turned.real <= length**2)
        kept = np.ones(len(spots), dtype=bool)
        kept[1:-1:2] = ~(is_between & (np.abs(turned.imag) < length))
        spots, line = spots[kept], line[kept]
    return line


def even_grid(
    window: View, through: Floats = NOTHING, lines: int = _LINES_ACROSS
) -> tuple[Floats, Floats]:
    """About `lines` each way, with a node on each of the points that it goes `through`."""
    step, anchors = (
        (window.width + window.height / window.aspect) / (2 * lines),
        through.reshape(-1, 2),
    )
    return (
        _grid_lines(window.left, window.right, step, anchors[:, 0]),
        _grid_lines(window.bottom, window.top, step * window.aspect, anchors[:, 1]),
    )


class LevelSets:
    """Lines and areas of any function that is sampled on a grid."""

    def __init__(self, xs: Floats, ys: Floats, values: Floats, pixels: int = 600) -> None:
        """`pixels` is about how high the picture will be."""
        self._tolerance = np.array([np.ptp(xs) / 2, np.ptp(ys)]) / pixels / 10
        self._generator = contour_generator(
            xs, ys, values, line_type="ChunkCombinedNan", fill_type="ChunkCombinedOffset"
        )

    def line(self, level: float) -> Floats:
        points = self._generator.lines(level)[0][0]
        return NOTHING if points is None else _simplified(np.asarray(points), self._tolerance)

    def between(self, low: float, high: float) -> Floats:
        points, offsets = (part[0] for part in self._generator.filled(low, high))
        if points is None:
            return NOTHING
        gaps = np.asarray(offsets)[1:-1].astype(np.intp)
        return _simplified(np.insert(np.asarray(points), gaps, np.nan, axis=0), self._tolerance)


class Contours(LevelSets):
    """The level sets of f within a window."""

    def __init__(self, model: Model, window: View, pixels: int = 600) -> None:
        super().__init__(*_sampled(model, window), pixels)
        # A margin that only touches ±1 at a support vector must still be found.
        self._margin = 1 - 2 * model.tolerance
        self._zero = model.boundary_tolerance if model.is_flat else 0.0

    @cached_property
    def boundary(self) -> Floats:
        return self.line(0)

    @cached_property
    def margins(self) -> dict[int, Floats]:
        return {label: self.line(label * self._margin) for label in (1, -1)}

    @cached_property
    def regions(self) -> dict[int, Floats]:
        return {1: self.between(self._zero, np.inf), -1: self.between(-np.inf, -self._zero)}

    @cached_property
    def band(self) -> Floats:
        return self.between(-self._margin, self._margin)


contours_of = remembering(64)(Contours)


@remembering(512)
def boundary_of(model: Model, window: View) -> Floats:
    """Kept for longer than the rest, as it will be the ghost of a whole class's next edits."""
    return contours_of(model, window).boundary


def segments_of(line: Floats) -> Floats:
    """Shape (count, 2 ends, 2 coordinates)."""
    segments = np.stack((line[:-1], line[1:]), axis=1)
    return segments[~np.isnan(segments).any(axis=(1, 2))]


def nearest_on(segments: Floats, points: Floats) -> Floats:
    """The closest spot on the segments to each point."""
    tree = KDTree(segments.mean(axis=1), balanced_tree=False)
    _, near = tree.query(points, k=range(1, min(24, len(segments)) + 1))
    start, along = segments[near, 0], segments[near, 1] - segments[near, 0]
    offset = points[:, None] - start
    squared_length = np.maximum(np.square(along).sum(axis=2), 1e-300)
    share = np.clip((offset * along).sum(axis=2) / squared_length, 0, 1)[..., None]
    best = np.square(offset - share * along).sum(axis=2).argmin(axis=1)
    return (start + share * along)[np.arange(len(points)), best]
