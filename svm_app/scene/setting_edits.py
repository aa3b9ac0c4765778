"""Edits of everything but single points: the data set, the model and the view."""

from dataclasses import replace
from typing import Any

from svm_app.scene.cases import CASES
from svm_app.scene.classes import checked_split
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.editors import Edit, editor, seen
from svm_app.scene.entry import slider_value, typed_number
from svm_app.scene.link import decode
from svm_app.scene.scene import PENALTIES, RECIPE, Layer, Mode, Recipe, Scene
from svm_app.scene.view import View, fitted
from svm_engine import InvalidInput, Parameter, Rule


def _entered(edit: Edit, record: Parameter) -> float:
    if "position" in edit:
        return record.checked(record.symbol, slider_value(record, float(edit["position"])))
    return record.checked(record.symbol, typed_number(edit["text"], record.symbol))


def _drawn_from(scene: Scene, recipe: Recipe) -> Scene:
    points = recipe.points()
    view = fitted(points) if DATA_SETS[recipe.name].fixed else View().union(fitted(points))
    return replace(scene.starting_over(points, view), recipe=recipe)


@editor
def _data(scene: Scene, edit: Edit) -> Scene:
    return _drawn_from(scene, replace(scene.recipe, name=edit["name"]))


@editor
def _recipe(scene: Scene, edit: Edit) -> Scene:
    change: dict[str, Any] = {edit["name"]: _entered(edit, RECIPE[edit["name"]])}
    return _drawn_from(scene, replace(scene.recipe, **change))


@editor
def _case(scene: Scene, edit: Edit) -> Scene:
    return CASES[edit["name"]].loaded_into(scene)


@editor
def _mode(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, mode=Mode(edit["name"])).carried_from(scene)


@editor
def _soften(scene: Scene, edit: Edit) -> Scene:
    if scene.mode == Mode.KERNEL:
        return replace(scene, kernel_is_hard=False)
    return replace(scene, mode=Mode.SOFT)


@editor
def _kernel(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, kernel=scene.default_kernel(edit["text"])).carried_from(scene)


@editor
def _parameter(scene: Scene, edit: Edit) -> Scene:
    value = _entered(edit, scene.units.record(scene.kernel, edit["name"]))
    return replace(scene, kernel=replace(scene.kernel, **{edit["name"]: value}))


def _with_penalty(scene: Scene, edit: Edit, name: str, value: float) -> Scene:
    value = PENALTIES[name].checked(PENALTIES[name].symbol, value)
    return replace(
        scene, penalty=value if name == scene.held else seen(scene, edit).converted(value)
    )


@editor
def _penalty(scene: Scene, edit: Edit) -> Scene:
    return _with_penalty(scene, edit, edit["name"], _entered(edit, scene.record(edit["name"])))


@editor
def _hold(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, held=edit["name"], penalty=seen(scene, edit).penalty_as(edit["name"]))


@editor
def _adopt(scene: Scene, edit: Edit) -> Scene:
    """Take over a kernel, with any `parameters`, and a soft margin at `lam`; either or both."""
    if "kernel" in edit:
        name = edit["kernel"]
        kernel = scene.kernel if name == scene.kernel.name else scene.default_kernel(name)
        kernel = replace(kernel, **edit.get("parameters", {}))
        scene = replace(
            scene, mode=Mode.KERNEL, kernel=kernel, kernel_is_hard=scene.is_hard
        ).carried_from(scene)
    if "lam" in edit:
        scene = _with_penalty(_soften(scene, edit), edit, "lam", edit["lam"])
    return scene


@editor
def _scrub(scene: Scene, edit: Edit) -> Scene:
    """λ from a spot on a chart whose first axis is log₁₀ λ."""
    low, high = scene.record("lam").usual
    return _adopt(scene, {"lam": min(high, max(low, float(f"{10.0 ** edit['spot'][0]:.3g}")))})


@editor
def _split(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, chosen_split=checked_split(*map(int, edit["text"].split())))


@editor
def _rule(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, rule=Rule(edit["name"]))


@editor
def _toggle(scene: Scene, edit: Edit) -> Scene:
    name = {each: each for each in ("kernel_is_hard", "snap")}[edit["name"]]
    change: dict[str, Any] = {name: not getattr(scene, name)}
    return replace(scene, **change)


@editor
def _standardise(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, standardise=not scene.standardise).carried_from(scene).refitted()


@editor
def _sign(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, plus_b=edit["name"] == "plus")


@editor
def _layer(scene: Scene, edit: Edit) -> Scene:
    return replace(scene, hidden=scene.hidden ^ {Layer(edit["name"])})


@editor
def _view(scene: Scene, edit: Edit) -> Scene:
    left, right, bottom, top = map(float, edit["box"])
    return replace(scene, view=View(left, right, bottom, top, scene.view.aspect))


@editor
def _zoom(scene: Scene, edit: Edit) -> Scene:
    view, factor = scene.view, edit["factor"]
    return replace(scene, view=view.resized(view.width / factor, view.height / factor))


@editor
def _fit(scene: Scene, edit: Edit) -> Scene:
    return scene.refitted()


@editor
def _open(scene: Scene, edit: Edit) -> Scene:
    if edit["link"] is None:
        raise InvalidInput(
            "This address stands for a scene that is too large for a link, and that another "
            "browser tab holds.",
            "In that tab, save the scene file from Share. Then import it here.",
        )
    return decode(edit["link"])


@editor
def _dismiss(scene: Scene, edit: Edit) -> Scene:
    return scene
