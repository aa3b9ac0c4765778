"""Edits of the points. A two-class page numbers and labels them as its split does."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from svm_app.scene.classes import checked_label, next_label
from svm_app.scene.datasets import Point
from svm_app.scene.editors import Edit, editor, seen
from svm_app.scene.entry import rounded_to, typed_number
from svm_app.scene.sampling import SAMPLE_SIZE, stratified_rows
from svm_app.scene.scene import MOST_POINTS, Scene, checked_point
from svm_app.scene.view import View

_SPRAY_PIXELS = 16


def _label(scene: Scene, edit: Edit) -> int:
    """The class in hand or, with `other`, the one beside it."""
    label, other = checked_label(edit["label"]), edit.get("other")
    if edit.get("every_class"):
        return next_label(label, scene.classes) if other else label
    return scene.split.label(-label if other else label, scene.classes)


def _placed(scene: Scene, spot: Any, pixel: float, label: object) -> Point:
    """Round a spot on the board to the grid, or else to within a pixel."""
    pixels = (10.0 ** math.floor(math.log10(each)) for each in (pixel, pixel * scene.view.aspect))
    steps = scene.view.grid_steps if scene.snap else pixels
    x, y = (
        rounded_to(round(value / step) * step, step)
        for value, step in zip(spot, steps, strict=True)
    )
    return checked_point(x, y, label)


def _changed(scene: Scene, edit: Edit, change: Callable[[Point], list[Point]]) -> Scene:
    """Replace the point in row `index`. With `at`, replace the point that the user saw there,
    even if edits that were not yet drawn have shifted the rows."""
    index, spot = edit["index"], edit.get("at")
    shown = range(len(scene.points)) if edit.get("every_class") else scene.split_rows
    places = [
        place
        for place, row in enumerate(shown)
        if (place == index if spot is None else list(scene.points[row][:2]) == spot)
    ]
    if not places:
        return scene
    row = shown[min(places, key=lambda place: abs(place - index))]
    points = scene.points
    return replace(scene, points=(*points[:row], *change(points[row]), *points[row + 1 :]))


def _showing(scene: Scene, point: Point) -> Scene:
    """Refit the view if a typed point would be out of sight."""
    view = scene.view
    in_sight = view.left <= point[0] <= view.right and view.bottom <= point[1] <= view.top
    return scene if in_sight else scene.refitted()


@editor
def _add(scene: Scene, edit: Edit) -> Scene:
    point = _placed(scene, edit["to"], edit["pixel"], _label(scene, edit))
    return replace(scene, points=(*scene.points, point))


@editor
def _add_typed(scene: Scene, edit: Edit) -> Scene:
    x, y = typed_number(edit["x"], "x₁"), typed_number(edit["y"], "x₂")
    point = checked_point(x, y, _label(scene, edit))
    return _showing(replace(scene, points=(*scene.points, point)), point)


@editor
def _spray(scene: Scene, edit: Edit) -> Scene:
    """One point near each spot of the stroke. Seeded, so a longer stroke only adds points."""
    spots = np.array(edit["spots"][: max(1, MOST_POINTS - len(scene.points))], dtype=np.float64)
    scatter = np.random.default_rng(len(scene.points)).normal(size=spots.shape)
    spots += scatter * _SPRAY_PIXELS * edit["pixel"] * (1, scene.view.aspect)
    label = _label(scene, edit)
    points = [_placed(scene, spot, edit["pixel"], label) for spot in spots.tolist()]
    return replace(scene, points=(*scene.points, *dict.fromkeys(points)))


@editor
def _move(scene: Scene, edit: Edit) -> Scene:
    return _changed(scene, edit, lambda old: [_placed(scene, edit["to"], edit["pixel"], old[2])])


@editor
def _retype(scene: Scene, edit: Edit) -> Scene:
    axis = edit["axis"]
    value = typed_number(edit["text"], ("x₁", "x₂")[axis])
    x1, x2, label = seen(scene, edit).points[edit["index"]]
    point = checked_point(x1, value, label) if axis else checked_point(value, x2, label)
    return _showing(_changed(scene, edit, lambda old: [(point[0], point[1], old[2])]), point)


@editor
def _nudge(scene: Scene, edit: Edit) -> Scene:
    right, up = edit["by"]

    def nudged(old: Point) -> list[Point]:
        x1, x2, label = _placed(scene, (old[0] + right, old[1] + up), edit["pixel"], old[2])
        return [(x1 if right else old[0], x2 if up else old[1], label)]

    return _changed(scene, edit, nudged)


@editor
def _flip(scene: Scene, edit: Edit) -> Scene:
    """To the other side or, among every class, to the one in hand, or else to the next."""

    def flipped(label: int) -> int:
        if not edit.get("every_class"):
            return scene.split.label(-scene.split.side(label), scene.classes)
        wanted = _label(scene, edit)
        return next_label(label, scene.classes) if wanted == label else wanted

    return _changed(scene, edit, lambda old: [(old[0], old[1], flipped(old[2]))])


@editor
def _remove(scene: Scene, edit: Edit) -> Scene:
    return _changed(scene, edit, lambda old: [])


@editor
def _sample(scene: Scene, edit: Edit) -> Scene:
    rows = stratified_rows(np.array([point[2] for point in scene.points]), SAMPLE_SIZE, seed=0)
    return replace(scene, points=tuple(scene.points[row] for row in rows.tolist()))


@editor
def _clear(scene: Scene, edit: Edit) -> Scene:
    return scene.starting_over((), View() if scene.source or scene.standardise else scene.view)
