"""Where each violator's slack segment ends: on its own margin, as near as drawn."""

import numpy as np

from svm_app.figures.contours import (
    LINES_ACROSS,
    LevelSets,
    contours_of,
    level_sets_of,
    margin_level,
)
from svm_app.figures.polylines import nearest_on, segments_of
from svm_app.figures.remembering import remembering
from svm_app.scene.view import View
from svm_engine import Model, Position, Scaling
from svm_engine.arrays import Floats, Mask

# More marks than this would only be a blot.
_MOST_MARKS = 400


def has_slack_marks(model: Model) -> bool:
    return bool(np.count_nonzero(model.slack) <= _MOST_MARKS)


@remembering(64)
def slack_ends(model: Model, window: View) -> tuple[Floats, Floats, Floats]:
    """The violators, their labels and their segments' ends; NaN where no margin is near."""
    violates = model.slack > 0
    points, labels = model.X[violates], model.y[violates].astype(np.float64)
    ends, unit = np.full_like(points, np.nan), np.array([1, window.aspect])
    if model.is_flat or not len(points):
        return points, labels, ends
    if model.w is not None:
        heading = model.w * unit**2
        strides = labels * model.slack[violates] / (model.w @ heading)
        return points, labels, points + np.outer(strides, heading)

    lengths = np.full(len(points), np.inf)

    def shorten(label: float, segments: Floats, among: Mask | bool = True) -> None:
        rows = np.flatnonzero((labels == label) & among)
        if len(rows) and len(segments):
            spots = nearest_on(segments / unit, points[rows] / unit)
            distances = np.hypot(*(spots - points[rows] / unit).T)
            is_nearer = distances < lengths[rows]
            rows = rows[is_nearer]
            ends[rows], lengths[rows] = spots[is_nearer] * unit, distances[is_nearer]

    for label, margin in contours_of(model, window).margins.items():
        # A point on the margin counts, even where the margin is a lone peak between grid lines.
        peaks = model.X[(model.y == label) & (model.positions == Position.ON_MARGIN)]
        shorten(label, np.concatenate((segments_of(margin), peaks[:, None].repeat(2, axis=1))))
    to_edge = window.scaled(Scaling((0, 0), (1, window.aspect))).depth_of(points / unit)
    if (unsure := lengths > to_edge).any():
        # A closer part of the curve may be out of sight.
        around = _surroundings(model, window, points[unsure], lengths[unsure])
        for label in set(labels[unsure].tolist()):
            beyond = segments_of(around.full_line(label * margin_level(model)))
            shorten(label, beyond[window.depth_of(beyond.sum(axis=1) / 2) < 0], unsure)
    return points, labels, ends


def _surroundings(model: Model, window: View, points: Floats, reaches: Floats) -> LevelSets:
    """As far as the points reach, within a square of twice the data's size."""
    unit = np.array([1, window.aspect])
    low, high = model.X.min(axis=0), model.X.max(axis=0)
    side = max(2 * ((high - low) / unit).max(), min(window.width, window.height / window.aspect))
    radii = np.outer(reaches + side / LINES_ACROSS, unit)
    left, bottom = np.maximum((points - radii).min(axis=0), (low + high - side * unit) / 2)
    right, top = np.minimum((points + radii).max(axis=0), (low + high + side * unit) / 2)
    share = (right - left + (top - bottom) / window.aspect) / (2 * side)
    box = View(left, right, bottom, top, window.aspect)
    return level_sets_of(model, box, lines=round(LINES_ACROSS * share) + 1)
