"""Every gesture and control is a pure edit, Scene → Scene, described by a small JSON object."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from svm_app.scene.cases import CASES
from svm_app.scene.datasets import DATA_SETS, Point
from svm_app.scene.entry import slider_value, typed_number
from svm_app.scene.link import decode
from svm_app.scene.scene import (
    MOST_POINTS,
    PENALTIES,
    RECIPE,
    Layer,
    Mode,
    Recipe,
    Scene,
    checked_point,
)
from svm_app.scene.view import View, around, fitted
from svm_engine import KERNELS, InvalidInput, Parameter, SVMError

Edit = Mapping[str, Any]
Editor = Callable[[Scene, Edit], Scene]

_SPRAY_PIXELS = 16
_EDITORS: dict[str, Editor] = {}


def apply_edit(scene: Scene, edit: Edit) -> Scene:
    """Raises `InvalidInput` for an edit that cannot be made."""
    try:
        return _EDITORS[edit["op"]](scene, edit)
    except SVMError:
        raise
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError):
        raise InvalidInput("That edit was not understood.", "Reload the page and retry.") from None


def _editor(function: Editor) -> Editor:
    _EDITORS[function.__name__.lstrip("_")] = function
    return function


def _placed(scene: Scene, spot: Any, pixel: float, label: object) -> Point:
    """Round a spot on the board to the grid, or else to within a pixel."""
    step = scene.view.grid_step if scene.snap else 10.0 ** math.floor(math.log10(pixel))
    digits = -math.floor(math.log10(step))
    x, y = (round(round(value / step) * step, digits) for value in spot)
    return checked_point(x, y, label)


def _changed(scene: Scene, edit: Edit, change: Callable[[Point], list[Point]]) -> Scene:
    """Replace the point in row `index`. With `at`, replace the point that the user saw there,
    even if edits that were not yet drawn have shifted the rows."""
    index, seen = edit["index"], edit.get("at")
    rows = [
        row
        for row, point in enumerate(scene.points)
        if (row == index if seen is None else list(point[:2]) == seen)
    ]
    if not rows:
        return scene
    row = min(rows, key=lambda row: abs(row - index))
    points = scene.points
    return replace(scene, points=(*points[:row], *change(points[row]), *points[row + 1 :]))


def _showing(scene: Scene, point: Point) -> Scene:
    """Refit the view if a typed point would be out of sight."""
    view = scene.view
    in_sight = view.left <= point[0] <= view.right and view.bottom <= point[1] <= view.top
    return scene if in_sight else replace(scene, view=fitted(scene.points))


def _entered(edit: Edit, record: Parameter) -> float:
    if "position" in edit:
        return record.checked(record.symbol, slider_value(record, float(edit["position"])))
    return record.checked(record.symbol, typed_number(edit["text"], record.symbol))


@_editor
def _add(scene: Scene, edit: Edit) -> Scene:
    point = _placed(scene, edit["to"], edit["pixel"], edit["label"])
    return replace(scene, points=(*scene.points, point))


@_editor
def _add_typed(scene: Scene, edit: Edit) -> Scene:
    x, y = typed_number(edit["x"], "x₁"), typed_number(edit["y"], "x₂")
    point = checked_point(x, y, edit["label"])
    return _showing(replace(scene, points=(*scene.points, point)), point)


@_editor
def _spray(scene: Scene, edit: Edit) -> Scene:
    """One point near each spot of the stroke. Seeded, so a longer stroke only adds points."""
    spots = np.array(edit["spots"][: max(1, MOST_POINTS - len(scene.points))], dtype=np.float64)
    scatter = np.random.default_rng(len(scene.points)).normal(size=spots.shape)
    spots += scatter * _SPRAY_PIXELS * edit["pixel"]
    points = [_placed(scene, spot, edit["pixel"], edit["label"]) for spot in spots.tolist()]
    return replace(scene, points=(*scene.points, *dict.fromkeys(points)))


@_editor
def _move(scene: Scene, edit: Edit) -> Scene:
    return _changed(scene, edit, lambda old: [_placed(scene, edit["to"], edit["pixel"], old[2])])


@_editor
def _retype(scene: Scene, edit: Edit) -> Scene:
    axis = edit["axis"]
    value = typed_number(edit["text"], ("x₁", "x₂")[axis])
    x1, x2, label = scene.points[edit["index"]]
    point = checked_point(x1, value, label) if axis else checked_point(value, x2, label)
    return _showing(_changed(scene, edit, lambda old: [point]), point)


@_editor
def _nudge(scene: Scene, edit: Edit) -> Scene:
    right, up = edit["by"]

    def nudged(old: Point) -> list[Point]:
        x1, x2, label = _placed(scene, (old[0] + right, old[1] + up), edit["pixel"], old[2])
        return [(x1 if right else old[0], x2 if up else old[1], label)]

    return _changed(scene, edit, nudged)


@_editor
def _flip(scene: Scene, edit: Edit) -> Scene:
    return _changed(scene, edit, lambda old: [(old[0], old[1], -old[2])])


@_editor
def _remove(scene: Scene, edit: Edit) -> Scene:
    return _changed(scene, edit, lambda old: [])


@_editor
def _clear(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, points=())


def _drawn_from(scene: Scene, recipe: Recipe) -> Scene:
    points = recipe.points()
    view = fitted(points) if DATA_SETS[recipe.name].fixed else View().union(fitted(points))
    return replace(scene, points=points, recipe=recipe, view=view)


@_editor
def _data(scene: Scene, edit: Edit) -> Scene:
    return _drawn_from(scene, replace(scene.recipe, name=edit["name"]))


@_editor
def _recipe(scene: Scene, edit: Edit) -> Scene:
    change: dict[str, Any] = {edit["name"]: _entered(edit, RECIPE[edit["name"]])}
    return _drawn_from(scene, replace(scene.recipe, **change))


@_editor
def _case(scene: Scene, edit: Edit) -> Scene:
    return CASES[edit["name"]].loaded_into(scene)


@_editor
def _mode(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, mode=Mode(edit["name"]))


@_editor
def _soften(scene: Scene, edit: Edit) -> Scene:
    if scene.mode == Mode.KERNEL:
        return replace(scene, kernel_is_hard=False)
    return replace(scene, mode=Mode.SOFT)


@_editor
def _kernel(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, kernel=KERNELS[edit["text"]]())


@_editor
def _parameter(scene: Scene, edit: Edit) -> Scene:
    value = _entered(edit, scene.kernel.parameters()[edit["name"]])
    return replace(scene, kernel=replace(scene.kernel, **{edit["name"]: value}))


@_editor
def _penalty(scene: Scene, edit: Edit) -> Scene:
    value = _entered(edit, PENALTIES[edit["name"]])
    return replace(scene, penalty=value if edit["name"] == scene.held else scene.converted(value))


@_editor
def _hold(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, held=edit["name"], penalty=scene.penalty_as(edit["name"]))


@_editor
def _toggle(scene: Scene, edit: Edit) -> Scene:
    name = {each: each for each in ("kernel_is_hard", "snap")}[edit["name"]]
    change: dict[str, Any] = {name: not getattr(scene, name)}
    return replace(scene, **change)


@_editor
def _sign(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, plus_b=edit["name"] == "plus")


@_editor
def _layer(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, hidden=scene.hidden ^ {Layer(edit["name"])})


@_editor
def _view(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, view=View(*map(float, edit["box"])))


@_editor
def _zoom(scene: Scene, edit: Edit) -> Scene:
    view, factor = scene.view, edit["factor"]
    return replace(scene, view=around(*view.centre, view.width / factor, view.height / factor))


@_editor
def _fit(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, view=fitted(scene.points))


@_editor
def _open(scene: Scene, edit: Edit) -> Scene:
    return decode(edit["link"])


@_editor
def _dismiss(scene: Scene, edit: Edit) -> Scene:
    return scene
