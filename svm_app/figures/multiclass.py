"""Pictures of a multi-class model: its regions, one machine, and what signs leave open."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from svm_app.figures.board import (
    class_points,
    crosses,
    dot_size,
    solution_layers,
    stack_counts,
)
from svm_app.figures.board_axes import on_board
from svm_app.figures.charts import picture
from svm_app.figures.class_regions import class_regions, sign_regions
from svm_app.figures.contours import boundary_of
from svm_app.figures.kernel_pictures import tile_fit, tile_points
from svm_app.figures.palette import Palette
from svm_app.figures.polylines import NOTHING
from svm_app.figures.remembering import remembering
from svm_app.figures.traces import Figure, Trace, area, line
from svm_app.scene.classes import LABELS, REST, Split
from svm_app.scene.scene import Layer, Scene
from svm_app.scene.view import View
from svm_engine import Model, MulticlassModel, Position, Rule
from svm_engine.arrays import Floats

Size = tuple[int, int]


def _filled(model: MulticlassModel, outlines: list[Floats], palette: Palette) -> Iterator[Trace]:
    for place, outline in zip(model.classes, outlines, strict=True):
        yield area(f"region {LABELS[place]}", outline, palette.of(LABELS[place]), 0.15)


def _regions(
    model: MulticlassModel | None, window: View, width: float, palette: Palette
) -> Iterator[Trace]:
    if model is not None:
        outlines, borders = class_regions(model, window)
        yield from _filled(model, outlines, palette)
        yield line("boundary", borders, palette.ink, width)


def _with_points(
    scene: Scene, size: Size, under: list[Trace], wrong: Floats, palette: Palette
) -> Figure:
    X, dot = scene.table[:, :2], dot_size(size, len(scene.points))
    traces = [
        *under,
        *class_points(X, scene.table[:, 2], dot, palette),
        *crosses(wrong, dot, palette),
    ]
    return on_board(scene, size, traces, stack_counts(X, palette))


def regions_board(
    scene: Scene, model: MulticlassModel | None, size: Size, palette: Palette
) -> Figure:
    wrong = scene.table[[] if model is None else model.errors, :2]
    under = list(_regions(model, scene.model_view.filling(*size), 2.2, palette))
    return _with_points(scene, size, under, wrong, palette)


def regions_picture(scene: Scene, model: MulticlassModel | None, palette: Palette) -> Figure:
    regions = _regions(
        model, scene.model_view.filling(2, 1).union(scene.model_view.filling(1, 1.7)), 1.4, palette
    )
    return picture([*regions, *tile_points(scene.table, palette)], scene.model_view)


def signs_board(scene: Scene, model: MulticlassModel, size: Size, palette: Palette) -> Figure:
    window = scene.model_view.filling(*size)
    claimed, unclaimed, contested = sign_regions(model, window)
    under = [
        *_filled(model, claimed, palette),
        area("unclaimed", unclaimed, palette.muted, 0.55, hatching="/"),
        area("contested", contested, palette.alarm, 0.55, hatching="x"),
    ]
    for machine in model.machines:
        owner = LABELS[model.classes[machine.plus]]
        boundary = boundary_of(machine.model, window)
        if model.rule == Rule.REST:
            under.append(line("boundary", boundary, palette.of(owner), 2))
        else:
            under.append(line("boundary", boundary, palette.ink, 1, opacity=0.5))
    return _with_points(scene, size, under, np.empty((0, 2)), palette)


def _sided(palette: Palette, split: Split) -> Palette:
    """The palette in which +1 and −1 have the colours of this machine's classes."""
    minus = palette.muted if split.minus == REST else palette.of(split.minus)
    return replace(palette, plus=palette.of(split.plus), minus=minus)


def _parts(scene: Scene, split: Split) -> tuple[Floats, Floats]:
    """The rows that take part, and the others."""
    takes_part = np.isin(scene.table[:, 2], scene.classes if split.minus == REST else split)
    return scene.table[takes_part], scene.table[~takes_part]


def machine_board(scene: Scene, model: Model, split: Split, size: Size, palette: Palette) -> Figure:
    dot, (inside, aside) = dot_size(size, len(scene.points)), _parts(scene, split)
    layers = solution_layers(
        model, NOTHING, scene.model_view.filling(*size), dot, _sided(palette, split)
    )
    traces = [
        *(trace for layer, trace in layers if layer not in {*scene.hidden, Layer.SLACK}),
        *class_points(aside[:, :2], aside[:, 2], 0.8 * dot, palette, 0.25, "bystanders"),
        *class_points(inside[:, :2], inside[:, 2], dot, palette),
        *crosses(model.X[model.positions == Position.MISCLASSIFIED], dot, palette),
    ]
    return on_board(scene, size, traces, stack_counts(scene.table[:, :2], palette))


@remembering(32)
def _tile_fit(model: Model, view: View, palette: Palette) -> list[Trace]:
    return list(tile_fit(model, view, palette))


def machine_picture(scene: Scene, model: Model, split: Split, palette: Palette) -> Figure:
    fit = _tile_fit(model, scene.model_view, _sided(palette, split))
    return picture([*fit, *tile_points(_parts(scene, split)[0], palette)], scene.model_view)
