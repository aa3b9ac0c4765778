"""Pick a data set by its thumbnail, or type the points into a table."""

from functools import lru_cache
from typing import Any

from svm_app.board.assets import asset_path
from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import exact, shown
from svm_app.scene.classes import next_label
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.scene import RECIPE, Recipe
from svm_app.ui.files.importing import built_in_buttons
from svm_app.ui.split_bar import standardise_switch
from svm_app.ui.widgets import (
    button,
    card,
    class_choice,
    icon,
    icon_button,
    number_box,
    paged,
    setting,
    slider,
    tab_bar,
)
from svm_engine import Model

_ROWS_A_PAGE = 8


def data_card(showing: Showing) -> Node:
    tab, tabs = tab_bar("Data view", showing.desk, "data", {"sets": "Sets", "table": "Table"})
    content = _table(showing) if tab == "table" else _sets(showing)
    return card("Data", *content, aside=tabs)


def _sets(showing: Showing) -> list[Node]:
    scene = showing.whole
    real = el(
        "div.row",
        el("div.choices", *built_in_buttons()),
        None if scene.source or scene.standardise else standardise_switch(scene),
    )
    if scene.source is None:
        gallery, *settings = _gallery(scene.recipe, showing.every_class)
        return [gallery, real, *settings]
    origin = el("p.note.origin", scene.source.credit or f"From {scene.source.title}")
    return [data_sets(None, showing.every_class), real, origin]


def data_sets(recipe: Recipe | None, is_multiclass: bool) -> Node:
    thumbnails = [
        button(
            el("img", src=f"{asset_path()}/{name}.svg", alt=""),
            data_set.title,
            title=data_set.about,
            aria_pressed=recipe is not None and name == recipe.name,
            data_edit={"op": "data", "name": name},
        )
        for name, data_set in DATA_SETS.items()
        if data_set.is_multiclass == is_multiclass
    ]
    return el("div.gallery", *thumbnails, role="group", aria_label="Data sets")


@lru_cache(maxsize=64)
def _gallery(recipe: Recipe, is_multiclass: bool) -> list[Node]:
    gallery = data_sets(recipe, is_multiclass)
    if DATA_SETS[recipe.name].fixed:
        return [
            gallery,
            el("p.note", f"Small enough to solve by hand. {DATA_SETS[recipe.name].about}"),
        ]
    return [
        gallery,
        *(slider("recipe", name, record, getattr(recipe, name)) for name, record in RECIPE.items()),
    ]


def _class_button(showing: Showing, label: int, /, **attributes: Any) -> Node:
    name = showing.name_of(label)
    return class_choice(label, name, is_named=len(name) <= 2, **attributes)


def _table(showing: Showing) -> list[Node]:
    n, desk = len(showing.scene.points), showing.desk
    rows, pager = paged(desk, "data page", list(range(n)), _ROWS_A_PAGE)
    alpha = "" if showing.every_class else "α"
    head = el("tr", *(el("th", name) for name in ("#", "x₁", "x₂", "y", alpha, "")))
    new_point = el(
        "form.new-point",
        number_box("New x₁", None, name="x", placeholder="x₁"),
        number_box("New x₂", None, name="y", placeholder="x₂"),
        _class_button(
            showing,
            showing.label,
            aria_label="Change the new point's class",
            data_desk={"label": next_label(showing.label, showing.scene.classes)},
        ),
        el("button", icon("add"), "Add", type="submit", aria_label="Add this point"),
        data_edit={"op": "add_typed"},
        data_desk=setting({"data page": n // _ROWS_A_PAGE}),
    )
    body = el("tbody", *(_row(showing, row) for row in rows))
    return [new_point, el("table.points", el("thead", head), body), pager]


def _row(showing: Showing, row: int) -> Node:
    x1, x2, label = showing.scene.points[row]
    boxes = [
        number_box(
            f"{name} of point {row + 1}",
            exact(value),
            title=exact(value),
            data_edit={"op": "retype", "index": row, "axis": axis},
        )
        for axis, (name, value) in enumerate((("x₁", x1), ("x₂", x2)))
    ]
    model = None if showing.every_class else showing.outcome
    cells: list[Child] = [
        button(str(row + 1), aria_label=f"Select point {row + 1}", data_desk={"selected": row}),
        *boxes,
        _class_button(
            showing,
            label,
            aria_label=f"Flip point {row + 1}",
            data_edit={"op": "flip", "index": row, "label": label},
        ),
        shown(model.alpha[row], 3) if isinstance(model, Model) else "",
        icon_button("close", f"Delete point {row + 1}", data_edit={"op": "remove", "index": row}),
    ]
    return el("tr", *(el("td", cell) for cell in cells), aria_selected=row == showing.desk.selected)
