"""Small controls. Each is drawn from the scene and holds no value of its own."""

from collections.abc import Iterable, Mapping
from typing import Any

from svm_app.board.desk import Desk
from svm_app.board.markup import Child, Node, el
from svm_app.figures.palette import SYMBOLS
from svm_app.figures.traces import Figure
from svm_app.scene.bench import Progress
from svm_app.scene.entry import slider_position, slider_range
from svm_engine import Parameter


def icon(name: str) -> Node:
    """A symbol from the icon font that Streamlit ships."""
    return el("span.icon", name, aria_hidden=True, translate="no")


def class_mark(label: int) -> Node:
    return el(f"span.mark.{SYMBOLS[label]}", aria_hidden=True)


def class_choice(label: int, name: str, is_named: bool = True, **attributes: Any) -> Node:
    naming: dict[str, Any] = {"aria_label": f"Class {name}", "title": f"Class {name}"}
    return button(class_mark(label), name if is_named else None, **naming | attributes)


def button(*content: Child, disabled: bool = False, **attributes: Any) -> Node:
    # aria-disabled, unlike disabled, keeps the keyboard focus and a click that outruns the frame.
    return el("button", *content, type="button", aria_disabled=disabled or None, **attributes)


def primary(*content: Child, **attributes: Any) -> Node:
    """The one button that a view leads to."""
    return el("button.primary", *content, **{"type": "button"} | attributes)


def download(name: str, file: Mapping[str, object]) -> Node:
    """Saved by the browser if the field "save" is set, which it then clears."""
    return [*el("div", data_painted="file", hidden=""), {**file, "name": name}]


def icon_button(symbol: str, name: str, keys: str = "", **attributes: Any) -> Node:
    title = f"{name} ({keys})" if keys else name
    return button(icon(symbol), aria_label=name, title=title, **attributes)


def checkbox(name: str, is_on: bool, **attributes: Any) -> Node:
    mark = icon("check_box" if is_on else "check_box_outline_blank")
    return button(mark, name, role="checkbox", aria_checked=is_on, **attributes)


def dialog(title: str, *content: Child) -> Node:
    """Shown while the field "dialog" is set."""
    close = icon_button("close", "Close", data_desk=setting({"dialog": ""}))
    return el(
        "dialog", el("div.row", el("h2", title), close), *content, aria_label=title, data_key=title
    )


def segmented(name: str, *buttons: Node) -> Node:
    return el("div.segmented", *buttons, role="group", aria_label=name)


def choices(name: str, op: str, options: dict[str, str], chosen: str) -> Node:
    return segmented(
        name,
        *(
            button(text, aria_pressed=key == chosen, data_edit={"op": op, "name": key})
            for key, text in options.items()
        ),
    )


def number_box(name: str, value: str | None, /, **attributes: Any) -> Node:
    return el(
        "input.number",
        type="text",
        value=value,
        aria_label=name,
        autocomplete="off",
        spellcheck=False,
        **attributes,
    )


def slider(op: str, name: str, record: Parameter, value: float) -> Node:
    """Re-solves while it moves; the box beside it takes any valid value."""
    low, high, step = slider_range(record)
    edit = {"op": op, "name": name}
    text = str(value) if record.whole else f"{value:.4g}"
    track = el(
        "input",
        type="range",
        min=low,
        max=high,
        step=step,
        value=slider_position(record, value),
        aria_label=f"{record.symbol} slider",
        aria_valuetext=text,
        data_edit=edit,
    )
    box = number_box(record.symbol, text, data_edit=edit)
    return el(
        "div.slider", el("span", record.symbol), track, box, title=record.meaning, data_key=name
    )


def card(name: str, *content: Child, aside: Child = None) -> Node:
    header = el("header", el("h2", name), aside)
    return el(f"section.card.{name.lower()}", header, *content, aria_label=name)


def chart(name: str, figure: Figure) -> Node:
    gesture = "".join(
        f".{each}" for each in ("scrub", "angles") if each in figure["layout"]["meta"]
    )
    frame = el(
        f"div.chart{gesture}", data_painted="chart", data_key=name, role="img", aria_label=name
    )
    return [*frame, figure]


def field_slider(
    name: str, field: str, span: tuple[float, float], value: float, **more: Any
) -> Node:
    """A slider for something that only this browser holds."""
    low, high = span
    track = el(
        "input",
        type="range",
        min=low,
        max=high,
        step=(high - low) / 100,
        value=value,
        aria_label=name,
        data_field=field,
        **more,
    )
    return el("label.dial", el("span.note", name), track)


def working(progress: Progress[Any], name: str, *content: Child) -> Node:
    """A long job's bar over its result, which is dimmed while it is an earlier job's."""
    if progress.refusal is not None:
        cause, remedy = progress.refusal.cause, progress.refusal.remedy
        return el("p.box", f"{cause} {remedy}", role="status")
    bar = el(
        "div.progress",
        el("span", f"{name}… {progress.share:.0%}"),
        el("progress", value=progress.share, aria_label=name),
        data_working="",
    )
    result = el("div.result", *content, aria_busy=progress.is_stale or None)
    return el("div.job", result, None if progress.is_done else bar, data_key=name)


def setting(fields: Mapping[str, object]) -> dict[str, Any]:
    """A `data_desk` that sets these fields, and leaves the others."""
    return {"fields": {name: str(value) for name, value in fields.items()}}


def tab_bar(name: str, desk: Desk, field: str, titles: Mapping[str, str]) -> tuple[str, Node]:
    """The chosen tab, and the bar to choose it with."""
    chosen = desk.choice(field, titles)
    tabs = (
        button(title, aria_pressed=tab == chosen, data_desk=setting({field: tab}))
        for tab, title in titles.items()
    )
    return chosen, segmented(name, *tabs)


def paged(desk: Desk, field: str, rows: list[int], size: int) -> tuple[list[int], Node]:
    """One page of rows, and the pager. Selecting another point turns to its page."""
    last = max(0, len(rows) - 1) // size
    page = int(desk.number(field, 0, last))
    if desk.selected in rows and desk.fields.get(f"{field} for") != str(desk.selected):
        page = rows.index(desk.selected) // size
    shown = rows[page * size : (page + 1) * size]

    def turn(symbol: str, name: str, to: int) -> Node:
        change = setting({field: to, f"{field} for": desk.selected})
        return icon_button(symbol, name, disabled=not 0 <= to <= last, data_desk=change)

    extent = f"{page * size + 1}–{page * size + len(shown)} of {len(rows)}"
    return shown, el(
        "div.row.pager",
        turn("chevron_left", "Previous rows", page - 1),
        el("span.note", extent if rows else "No points yet"),
        turn("chevron_right", "Next rows", page + 1),
    )


def table(head: Iterable[Child], rows: Iterable[Iterable[Child]], **attributes: Any) -> Node:
    body = (el("tr", *(el("td", cell) for cell in row)) for row in rows)
    heading = el("tr", *(el("th", cell) for cell in head))
    return el("table.figures", el("thead", heading), el("tbody", *body), **attributes)
