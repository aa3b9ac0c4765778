"""Small pictures of a fit, and the shape of a kernel around one point."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from svm_app.figures.board import class_points, dot_size
from svm_app.figures.charts import picture
from svm_app.figures.contours import LevelSets, even_grid, traced
from svm_app.figures.numbers import shown
from svm_app.figures.palette import CLASS_NAMES, Palette
from svm_app.figures.traces import Figure, Trace, area, label, line, markers
from svm_app.scene.outcomes import Outcome
from svm_app.scene.problem import Problem
from svm_app.scene.scene import Scene
from svm_app.scene.view import View
from svm_engine import Kernel, Model, SVMError
from svm_engine.arrays import Floats, even_sample

# A small picture only has room for this many points.
_MOST_DOTS = 300
_SHADES = np.array([0.05, 0.2, 0.4, 0.6, 0.8])


def tile_window(view: View) -> View:
    """All that a small picture of `view` may show, whatever its shape."""
    return view.filling(2, 1).union(view.filling(1, 1.15))


def tile_points(table: Floats, palette: Palette, opacity: float = 1) -> Iterator[Trace]:
    rows = table[even_sample(len(table), _MOST_DOTS)]
    return class_points(rows[:, :2], rows[:, 2], 5 if len(table) <= 100 else 3, palette, opacity)


def tile_fit(model: Model, view: View, palette: Palette) -> Iterator[Trace]:
    try:
        contours = traced(model, tile_window(view), pixels=200)
    except SVMError:  # f overflows this far from the points
        return
    for side, name in CLASS_NAMES.items():
        yield area(f"region {name}", contours.regions[side], palette.of(side), 0.16)
        yield line(f"margin {name}", contours.margins[side], palette.of(side), 0.8, opacity=0.7)
    yield line("boundary", contours.boundary, palette.ink, 1.6)
    if len(model.y) <= 100:
        rings = model.X[model.support]
        yield markers("support", rings, "circle", 9, outline=palette.ink, width=0.7, opacity=0.55)


def fit_picture(problem: Problem, outcome: Outcome, view: View, palette: Palette) -> Figure:
    fit = tile_fit(outcome, view, palette) if isinstance(outcome, Model) else ()
    return picture([*fit, *tile_points(problem.table, palette)], view)


def _shape(kernel: Kernel, spot: Floats, xs: Floats, ys: Floats) -> Floats:
    """k(x, spot) on a grid."""
    with np.errstate(all="ignore"):
        return kernel.finite(kernel.rough_grid_sum(spot[None], np.ones(1), xs, ys))


def _shading(sets: LevelSets, levels: Floats, palette: Palette) -> Iterator[Trace]:
    for level in levels:
        yield area("alike", sets.between(level, np.inf), palette.class3, 0.15)
        yield area("unlike", sets.between(-np.inf, -level), palette.alarm, 0.15)


def shape_picture(
    kernel: Kernel, spot: tuple[float, float], view: View, palette: Palette
) -> tuple[Figure, tuple[float, float]]:
    """The picture, and the least and the most that the kernel takes in the view."""
    window, centre = tile_window(view), np.array(spot)
    xs, ys = even_grid(window, through=centre, lines=50)
    values = _shape(kernel, centre, xs, ys)
    shading = _shading(LevelSets(xs, ys, values, 200), np.abs(values).max() * _SHADES, palette)
    probe = markers("probe", centre[None], "diamond", 5, fill=palette.ink)
    seen = values[view.depth_of(np.dstack(np.meshgrid(xs, ys))) >= 0]
    return picture([*shading, probe], view), (seen.min(), seen.max())


def shape_traces(
    scene: Scene, spot: Floats, size: tuple[int, int], palette: Palette
) -> tuple[list[Trace], list[dict[str, Any]]]:
    """The chosen kernel's shape at the board's size, with its level lines numbered."""
    window = scene.model_view.filling(*size)
    xs, ys = even_grid(window, through=spot)
    values = _shape(scene.kernel_in_use, spot, xs, ys)
    sets = LevelSets(xs, ys, values)
    levels = np.array([float(f"{each:.2g}") for each in np.abs(values).max() * _SHADES])
    traces, notes, taken = list(_shading(sets, levels, palette)), [], spot[None]
    for level in (*levels, *-levels):
        curve = sets.line(level)
        traces.append(line("level", curve, palette.muted, 1, opacity=0.6))
        drawn, edge = window.as_drawn(curve), (window.width * window.aspect / window.height, 1)
        is_inner = np.minimum(drawn, edge - drawn).min(axis=1) > 1 / 14
        inner = curve[is_inner]
        room = np.linalg.norm(drawn[is_inner, None] - window.as_drawn(taken), axis=2).min(axis=1)
        if len(inner) and room.max() > 1 / 24:
            taken = np.vstack((taken, inner[room.argmax()]))
            notes.append(label("level", taken[-1], shown(level), palette.ink))
    dot = dot_size(size, len(scene.points))
    return [*traces, *class_points(scene.table[:, :2], scene.table[:, 2], dot, palette)], notes
