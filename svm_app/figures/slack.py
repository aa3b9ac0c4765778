"""Where each violator's slack segment ends: on its own margin, as near as drawn."""

from dataclasses import replace

import numpy as np

from svm_app.figures.contours import contours_of, nearest_on, segments_of
from svm_app.scene.view import View, around
from svm_engine import Model, Position, Scaling
from svm_engine.arrays import Floats

# More marks than this would only be a blot.
_MOST_MARKS = 400


def has_slack_marks(model: Model) -> bool:
    return bool(np.count_nonzero(model.slack) <= _MOST_MARKS)


def slack_ends(model: Model, window: View, label: int) -> tuple[Floats, Floats]:
    """The violators of one class and their segments' ends; NaN where the margin is nowhere near."""
    violates = (model.y == label) & (model.slack > 0)
    points = model.X[violates]
    ends = np.full_like(points, np.nan)
    if model.is_flat or not len(points):
        return points, ends
    unit = np.array([1, window.aspect])
    if model.w is not None:
        heading = model.w * unit**2
        return points, points + np.outer(label * model.slack[violates], heading) / (
            model.w @ heading
        )

    # A point on the margin counts, even where the margin is a lone peak between grid lines.
    peaks = model.X[(model.y == label) & (model.positions == Position.ON_MARGIN)]
    curve = segments_of(contours_of(model, window).margins[label])
    segments = np.concatenate((curve, np.stack((peaks, peaks), axis=1)))
    if len(segments):
        ends = nearest_on(segments / unit, points / unit) * unit
    to_edge = window.scaled(Scaling((0, 0), tuple(unit))).depth_of(points / unit)
    if not (np.linalg.norm((ends - points) / unit, axis=1) <= to_edge).all():
        # A closer part of the curve may be out of sight.
        low, high = model.X.min(axis=0), model.X.max(axis=0)
        side = max(
            2 * float(((high - low) / unit).max()),
            min(window.width, window.height / window.aspect),
        )
        x, y = ((low + high) / 2).tolist()
        surroundings = replace(around(x, y, side, side * window.aspect), aspect=window.aspect)
        beyond = segments_of(contours_of(model, surroundings).margins[label])
        beyond = beyond[window.depth_of(beyond.mean(axis=1)) < 0]
        if len(beyond):
            ends = nearest_on(np.concatenate((segments, beyond)) / unit, points / unit) * unit
    return points, ends
