"""The import dialog: a file or pasted text, its preview, and the choice of columns."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.charts import picture
from svm_app.figures.kernel_pictures import tile_points
from svm_app.figures.numbers import counted
from svm_app.figures.palette import THEMED
from svm_app.scene.bench import Upload
from svm_app.scene.deck import Deck, deck_file
from svm_app.scene.link import encode
from svm_app.scene.scene import MOST_POINTS, Scene, is_lopsided
from svm_app.scene.source import short
from svm_app.tables.built_in import BUILT_IN
from svm_app.tables.cells import UnclearDecimal
from svm_app.tables.choosing import Choice, choose
from svm_app.tables.layout import spelled
from svm_app.tables.points import Points, points_of
from svm_app.tables.reading import read_file
from svm_app.tables.table import Table
from svm_app.ui.widgets import (
    button,
    chart,
    checkbox,
    class_mark,
    dialog,
    icon,
    primary,
    setting,
    table,
)
from svm_engine import SVMError

_PREVIEWED_ROWS, _PREVIEWED_COLUMNS, _MOST_LISTED, _MOST_OFFERED = 4, 7, 500, 1000
_ROLES = {"x": "Across (x₁)", "y": "Up (x₂)", "label": "Class"}


def import_setting(upload: str = "") -> dict[str, Any]:
    return setting({"dialog": "import", "upload": upload, "upload fault": ""})


def built_in_buttons() -> list[Node]:
    return [button(each.title, data_desk=import_setting(name)) for name, each in BUILT_IN.items()]


@dataclass(frozen=True)
class _Form:
    """The dialog's fields. Their names hold the file's key, so each file starts afresh."""

    showing: Showing
    key: str

    def field(self, name: str) -> str:
        return f"import {self.key} {name}"

    def get(self, name: str) -> str | None:
        return self.showing.desk.fields.get(self.field(name))

    def flag(self, name: str) -> bool | None:
        return {"True": True, "False": False}.get(self.get(name) or "")

    def set(self, name: str, value: object) -> dict[str, Any]:
        return setting({self.field(name): value})

    def menu(self, title: str, name: str, options: dict[str, str], chosen: str) -> Node:
        entries = (el("option", short(text, 40), value=value) for value, text in options.items())
        menu = el("select", *entries, value=chosen, aria_label=title, data_field=self.field(name))
        return el("label", el("span.note", title), menu)


def _complaint(text: object) -> Node:
    return el("p.box.complaint", str(text), role="alert")


def _opening(text: str, scene: Scene, showing: Showing) -> Node:
    """Always as the user's own scene, which a lesson does not show."""
    edit = {"op": "open", "link": encode(scene), "place": ""}
    edit |= {"page": "playground"} if showing.place else {}
    return primary(text, data_edit=edit, data_desk=setting({"dialog": ""}))


def _deck_form(deck: Deck, showing: Showing) -> Node:
    edit = {"op": "deck", "change": "open", "text": deck_file(deck)}
    edit |= {} if showing.place else {"page": "lessons"}
    about = f"A deck of {counted(len(deck), 'slide')}."
    if showing.session.deck:
        about += " It replaces yours, which the deck's Undo brings back."
    going = setting({"dialog": ""}) | {"place": "deck.1"}
    return el("div.row", el("p", about), primary("Open this deck", data_edit=edit, data_desk=going))


def _preview(found: Table, choice: Choice) -> Node:
    others = [at for at in range(len(found.names)) if at not in choice]
    shown = [*choice, *others[: _PREVIEWED_COLUMNS - 3]]

    def cell(at: int, text: str) -> Node:
        return el("b" if at in choice else "span.note", short(text, 20))

    rows = (
        [cell(at, spelled(found.columns[at][row])) for at in shown]
        for row in range(min(_PREVIEWED_ROWS, len(found.lines)))
    )
    return el(
        "div.preview",
        table([cell(at, found.names[at]) for at in shown], rows, data_testid="preview"),
    )


def _left_out(points: Points) -> Node | None:
    if not points.skipped:
        return None
    lines = [el("div", f"Line {line}: {reason}") for line, reason in points.skipped[:_MOST_LISTED]]
    if len(points.skipped) > _MOST_LISTED:
        lines.append(el("div", "svm-lab fit --json lists the rest."))
    summary = el("summary", f"{counted(len(points.skipped), 'row')} left out")
    return el("details", summary, el("div.listing.note", *lines), data_testid="left out")


_points_of = lru_cache(maxsize=2)(points_of)


def _result(form: _Form, found: Table, choice: Choice, title: str) -> list[Child]:
    try:
        every = _points_of(
            found, choice, {"point": ".", "comma": ","}.get(form.get("decimal") or "")
        )
    except UnclearDecimal as unclear:
        marks = (
            button(f"Decimal {mark}", data_desk=form.set("decimal", mark))
            for mark in ("point", "comma")
        )
        return [_complaint(unclear), el("div.choices", *marks)]
    seed = int(form.showing.desk.number(form.field("seed"), 0, 1e9))
    points, standardise = every.sample(seed), form.flag("standardise")
    is_needed = is_lopsided(points.X)
    standardise = is_needed if standardise is None else standardise
    scene = points.into(form.showing.session.own.scene, title, found.credit, standardise)
    sizes = zip(points.labels, points.classes, np.bincount(points.which).tolist(), strict=True)
    classes = (
        el("span", class_mark(label), f" {short(name)} ", el("span.note", f"{size:,}"))
        for label, name, size in sizes
    )
    facts: list[Child] = [
        el("p.verdict", counted(len(every.which), "point"), data_testid="import count"),
        el("div.key", *classes),
        *(el("p.note", note) for note in points.notes),
        _left_out(points),
        checkbox("Standardise", standardise, data_desk=form.set("standardise", not standardise)),
        el("p.note", "One feature is far more spread out, and would drown the other.")
        if is_needed
        else None,
    ]
    action = f"Use these {len(points.which):,} points"
    if points is not every:
        action = f"Use a sample of {MOST_POINTS:,}"
        again = button(f"Seed {seed}: draw again", data_desk=form.set("seed", seed + 1))
        limit = (
            f"That is over the limit of {MOST_POINTS:,}. A stratified sample keeps each "
            "class's share."
        )
        facts[1:1] = [_complaint(limit), el("div.choices", again)]
    scatter = chart("The points", picture(tile_points(scene.table, THEMED), scene.model_view))
    footer = el(
        "div.row",
        el("span.note", found.credit or "Undo brings your present points back."),
        _opening(action, scene, form.showing),
    )
    return [el("div.pairs", el("div", scatter), el("div", *facts)), footer]


def _table_form(form: _Form, found: Table, title: str, suggested: Choice | None) -> list[Child]:
    options: list[Child] = [el("b", short(title, 50))]
    if len(found.sheets) > 1:
        options.append(
            form.menu("Sheet", "sheet", {name: name for name in found.sheets}, found.sheet or "")
        )
    if found.has_header is not None:
        switch = form.set("header", not found.has_header)
        options.append(checkbox("First row is names", found.has_header, data_desk=switch))
    content: list[Child] = [el("div.row", *options)]
    form = _Form(form.showing, f"{form.key} {found.sheet}")
    try:
        guess, last = suggested or choose(found), len(found.names) - 1
        choice = Choice(
            *(
                int(form.showing.desk.number(form.field(role), 0, last, at))
                for role, at in zip(_ROLES, guess, strict=True)
            )
        )
        columns = {
            str(at): found.names[at]
            for at in sorted({*range(min(last + 1, _MOST_OFFERED)), *choice})
        }
        menus = (
            form.menu(text, role, columns, str(at))
            for (role, text), at in zip(_ROLES.items(), choice, strict=True)
        )
        content += [_preview(found, choice), el("div.menus", *menus)]
        return content + _result(form, found, choice, title)
    except SVMError as refusal:
        return [*content, _complaint(refusal)]


def _upload_form(form: _Form, upload: Upload) -> list[Child]:
    sheet, has_header = form.get("sheet"), form.flag("header")

    def read(_: object) -> Table | Scene | Deck:
        return read_file(upload.content, sheet, has_header)

    found = form.showing.bench.reader.remembered((upload.key, sheet, has_header), read)
    if isinstance(found, SVMError):
        return [_complaint(found)]
    if isinstance(found, Table):
        return _table_form(form, found, upload.name or "Pasted data", None)
    if isinstance(found, tuple):
        return [_deck_form(found, form.showing)]
    about = el("p", f"A scene with {counted(len(found.points), 'point')}, and its model and view.")
    return [el("div.row", about, _opening("Open this scene", found, form.showing))]


def _content(showing: Showing) -> list[Child]:
    key, upload = showing.desk.fields.get("upload", ""), showing.bench.upload
    form = _Form(showing, key)
    if fault := showing.desk.fields.get("upload fault"):
        return [_complaint(fault[:300])]
    if key in BUILT_IN:
        title, loaded, choice = BUILT_IN[key]
        return _table_form(form, loaded(), title, choice)
    if upload is not None and upload.key == key:
        return _upload_form(form, upload)
    if key:
        return [
            el("p.box", "Reading…" if key == "sending" else "The file is gone. Choose it again.")
        ]
    formats = "CSV, TSV, a whitespace table, xlsx, LIBSVM, ARFF, KEEL, or a saved scene or deck."
    return [
        el(
            "p.note",
            f"{formats} Up to {MOST_POINTS:,} points and 20 MB. You can also drop a file on "
            "the page.",
        )
    ]


def import_dialog(showing: Showing) -> Node:
    picker = el(
        "label.picker",
        icon("upload_file"),
        "Choose a file",
        el("input", type="file", aria_label="Choose a file"),
    )
    paste = el(
        "textarea",
        rows=1,
        data_uploads="",
        placeholder="or paste a table here",
        aria_label="Paste a table",
        wrap="off",
        spellcheck=False,
    )
    sources = el(
        "div.row.choices.sources", picker, paste, el("span.note", "or try"), *built_in_buttons()
    )
    return dialog("Import data", sources, *_content(showing))
