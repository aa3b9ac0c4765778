"""Marks that the teaching pages add to the board."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from svm_app.figures.board import hulls
from svm_app.figures.contours import level_sets_of
from svm_app.figures.palette import CLASS_NAMES, SYMBOLS, Palette
from svm_app.figures.traces import (
    Figure,
    Trace,
    arrow,
    figure_of,
    label,
    line,
    markers,
    separate_segments,
)
from svm_app.scene.problem import table_of
from svm_app.scene.scene import Scene
from svm_app.scene.view import View
from svm_engine import Model, Scaling, nearest_hull_points
from svm_engine.arrays import Floats

_MOST_ARROWS = 80
_ENOUGH_ROOM = 26
_CORNERS = np.array([[-21, 17], [21, -17], [-21, -17], [21, 17]])


def overlaid(
    figure: Figure, traces: Iterable[Trace] = (), notes: Iterable[dict[str, Any]] = ()
) -> Figure:
    layout = figure["layout"]
    annotations = [*layout["annotations"], *notes]
    return figure_of([*figure["data"], *traces], **layout | {"annotations": annotations})


def with_bystanders(figure: Figure, scene: Scene, scaling: Scaling, palette: Palette) -> Figure:
    """Faint marks for the classes that take no part in the split."""
    if scene.is_plain:
        return figure
    rows = np.delete(table_of(scene.points, scaling), scene.split_rows, axis=0)
    faint = (
        markers(
            "bystanders", rows[rows[:, 2] == each, :2], symbol, 8, fill=palette.muted, opacity=0.3
        )
        for each, symbol in SYMBOLS.items()
    )
    return overlaid(figure, faint)


def with_forces(figure: Figure, model: Model, window: View, palette: Palette) -> Figure:
    """Each support vector pushes across the band, with an arrow as long as its α."""
    X, y, alpha = (part[model.support] for part in (model.X, model.y, model.alpha))
    nudges = np.eye(2) * min(window.width, window.height) * 1e-4
    uphill = np.column_stack(
        [model.decision_function(X + d) - model.decision_function(X - d) for d in nudges]
    )
    steepness = np.linalg.norm(uphill * (window.aspect, 1), axis=1)
    length = 0.13 * window.height * alpha / alpha.max()
    heads = X - uphill * (y * length / np.where(steepness > 0, steepness, np.inf))[:, None]
    traces = [
        line(
            f"force {name}", separate_segments(X[y == side], heads[y == side]), palette.of(side), 3
        )
        for side, name in CLASS_NAMES.items()
    ]
    notes = [
        arrow("force", tail, head, palette.of(side)) | {"arrowwidth": 3}
        for tail, head, side in zip(X, heads, y, strict=True)
        if len(y) <= _MOST_ARROWS and (tail != head).any()
    ]
    if model.w is not None and model.C is None:
        nearest = np.array(nearest_hull_points(model))
        traces += hulls(model.X, model.y.astype(np.float64), palette)
        traces.append(line("bridge", nearest, palette.ink, 2, "dot"))
        traces.append(markers("nearest", nearest, "diamond", 8, fill=palette.ink))
    return overlaid(figure, traces, notes)


def with_b_range(figure: Figure, model: Model, window: View, palette: Palette) -> Figure:
    """Where b is an interval, the boundaries from one end of it to the other."""
    low, high = model.b_interval
    if low == high or model.is_flat:
        return figure
    contours, gap = level_sets_of(model, window), np.full((1, 2), np.nan)
    lines = [part for b in np.linspace(low, high, 9) for part in (contours.line(b - model.b), gap)]
    return overlaid(figure, [line("b range", np.vstack(lines), palette.muted, 1.3, opacity=0.7)])


def with_flags(figure: Figure, name: str, spots: Floats, palette: Palette) -> Figure:
    """Draw attention to a few points."""
    return overlaid(figure, [markers(name, spots, "diamond", 27, outline=palette.alarm, width=2.2)])


def with_grips(figure: Figure, grips: Floats, palette: Palette) -> Figure:
    knobs = markers(
        "grips", grips, "diamond", 14, fill=palette.alarm, outline=palette.paper, width=1
    )
    return overlaid(figure, [line("grip arm", grips, palette.alarm, 2.5), knobs])


def with_names(
    figure: Figure, spots: Floats, window: View, names: Mapping[int, str], palette: Palette
) -> Figure:
    """Each name goes in the corner of its point that is clear of other names, or else is left out.
    It keeps away from other points if it can."""
    notes, taken = [], np.empty((0, 2))
    pixels = window.as_drawn(spots) * figure["layout"]["height"] if names else spots
    for row, name in names.items():
        choices = pixels[row] + _CORNERS
        is_clear = (
            (np.abs(choices[:, None] - taken) > (10 * len(name) + 6, 15)).any(axis=2).all(axis=1)
        )
        if is_clear.any():
            room = np.minimum(cdist(choices, pixels).min(axis=1), _ENOUGH_ROOM)
            best = np.where(is_clear, room, -1).argmax()
            right, up = _CORNERS[best].tolist()
            taken = np.vstack((taken, choices[best]))
            notes.append(label("number", spots[row], name, palette.ink, xshift=right, yshift=up))
    return overlaid(figure, notes=notes)
