"""The boundary, the margins and the regions of a model, as polylines with NaN between pieces."""

from dataclasses import dataclass

import numpy as np
from contourpy import contour_generator

from svm_app.figures.polylines import NOTHING, simplified
from svm_app.figures.remembering import remembering
from svm_app.scene.view import View
from svm_engine import Model, Position
from svm_engine.arrays import Floats

LINES_ACROSS = 150
# Past this many, keep one for each half step: the rest are within two pixels of a line.
_MOST_ANCHORS = 150


def _grid_lines(low: float, high: float, step: float, anchors: Floats) -> Floats:
    """Even lines, shifted and added to so that they pass through the anchors."""
    count = max(1, round((high - low) / step))
    lines = low + (high - low) / count * np.arange(count + 1)
    lines[-1] = high
    anchors = anchors[(anchors > low) & (anchors < high)]
    if len(anchors) > _MOST_ANCHORS:
        anchors = anchors[np.unique(np.round(2 * (anchors - low) / step), return_index=True)[1]]
    lines[((anchors - low) * (count / (high - low))).round().astype(np.intp)] = anchors
    return np.unique(np.concatenate((lines, anchors, (low, high))))


def _sampled(model: Model, window: View, lines: int) -> tuple[Floats, Floats, Floats]:
    """f on a grid with a node on each margin point, so that the drawn margin passes through it."""
    if model.w is not None or model.is_flat:
        xs, ys = np.array([window.left, window.right]), np.array([window.bottom, window.top])
        return xs, ys, model.decision_grid(xs, ys)
    few = len(model.support) < 30
    rows = model.support if few else np.flatnonzero(model.positions == Position.ON_MARGIN)
    anchors, f = model.X[rows], model.margins * model.y
    xs, ys = even_grid(window, anchors, lines)
    values = model.decision_grid(xs, ys, allowed_error=1e-4 * min(1, np.ptp(f)))
    across, up = xs[:-1].searchsorted(anchors[:, 0]), ys[:-1].searchsorted(anchors[:, 1])
    on_node = (xs[across] == anchors[:, 0]) & (ys[up] == anchors[:, 1])
    values[up[on_node], across[on_node]] = f[rows[on_node]]
    return xs, ys, values


def even_grid(
    window: View, through: Floats = NOTHING, lines: int = LINES_ACROSS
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
        self.tolerance = np.array([(xs[-1] - xs[0]) / 2, ys[-1] - ys[0]]) / (10 * pixels)
        self._generator = contour_generator(
            xs, ys, values, line_type="ChunkCombinedNan", fill_type="ChunkCombinedOffset"
        )

    def line(self, level: float) -> Floats:
        return simplified([self.full_line(level)], self.tolerance)[0]

    def between(self, low: float, high: float) -> Floats:
        return simplified([self.full_outline(low, high)], self.tolerance)[0]

    def full_line(self, level: float) -> Floats:
        points = self._generator.lines(level)[0][0]
        return NOTHING if points is None else np.asarray(points)

    def full_outline(self, low: float, high: float) -> Floats:
        points, offsets = (part[0] for part in self._generator.filled(low, high))
        if points is None:
            return NOTHING
        gaps = np.asarray(offsets)[1:-1].astype(np.intp)
        return np.insert(points, gaps, np.nan, axis=0) if len(gaps) else np.asarray(points)


def level_sets_of(
    model: Model, window: View, pixels: int = 600, lines: int = LINES_ACROSS
) -> LevelSets:
    return LevelSets(*_sampled(model, window, lines), pixels)


def margin_level(model: Model) -> float:
    """Just below 1, so that a margin which only touches it at a support vector is found."""
    return 1 - 2 * model.tolerance


@dataclass(frozen=True, eq=False)
class Contours:
    """What is drawn of f within a window. `margins` and `regions` go by the class."""

    boundary: Floats
    margins: dict[int, Floats]
    regions: dict[int, Floats]
    band: Floats


def traced(model: Model, window: View, pixels: int = 600) -> Contours:
    sets, one = level_sets_of(model, window, pixels), margin_level(model)
    zero = model.boundary_tolerance if model.is_flat else 0.0
    lines = [sets.full_line(level) for level in (0, one, -one)]
    areas = [sets.full_outline(*span) for span in ((zero, np.inf), (-np.inf, -zero), (-one, one))]
    boundary, upper, lower, plus, minus, band = simplified(lines + areas, sets.tolerance)
    return Contours(boundary, {1: upper, -1: lower}, {1: plus, -1: minus}, band)


# Enough for a whole class, whose boundaries will be the ghosts of their next edits.
contours_of = remembering(256)(traced)


@remembering(64)
def boundary_of(model: Model, window: View) -> Floats:
    """Sooner than `contours_of`, for a model of which nothing else is drawn."""
    return level_sets_of(model, window).line(0)
