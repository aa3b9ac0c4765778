"""The board with its toolbar above and its explanation below."""

from typing import Any

from svm_app.board.desk import TOOLS
from svm_app.board.markup import Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import exact
from svm_app.figures.words import point_numbers, point_standing, remarks, summary
from svm_app.scene.classes import LABELS
from svm_app.scene.edits import Edit
from svm_app.scene.source import short
from svm_app.ui.limits import sample_offer
from svm_app.ui.split_bar import split_bar
from svm_app.ui.widgets import button, class_choice, class_mark, icon, icon_button, segmented
from svm_engine import Model, NeedsBothClasses, TooMuchWork

_TOOLS = {
    "add": (
        "add_circle",
        "Click to add a {} point (Shift-click: the other class).",
    ),
    "spray": ("grain", "Drag across the board to spray {} points."),
    "flip": ("swap_horiz", "Click a point to flip its class."),
    "erase": ("ink_eraser", "Click a point to delete it."),
}
_MULTICLASS_HINTS = {
    "add": "Click to add a point of class {}.",
    "spray": "Drag across the board to spray points of class {}.",
    "flip": "Click a point to put it in class {}.",
}
_DRAG = "Drag a point to move it."
_KEYS = (
    "Arrows move · Enter adds · N and P select a point · F flips · Delete removes · "
    "Esc lets go · 1, 2… pick a class"
)


def stage(showing: Showing, caption: str | None = None) -> Node:
    """`caption` replaces the summary, where the board shows something else than the optimum."""
    board = el(
        "div.board",
        data_testid="board",
        data_painted="",
        tabindex=0,
        role="application",
        aria_label=f"Board. {_KEYS}",
    )
    plot = el("div.plot", board, _tooltip(showing), _notice(showing))
    above = _toolbar(showing), split_bar(showing), _prompt(showing)
    return el(
        f"div.stage{'.many' * showing.every_class}", *above, plot, _explanation(showing, caption)
    )


def _class_buttons(showing: Showing) -> list[Node]:
    """The two sides, or the classes in use and one more."""
    offered, tool = list(LABELS[:2]), showing.desk.tool
    keeps_tool = tool == "spray" or (tool == "flip" and showing.every_class)
    if showing.every_class:
        used = {*offered, *showing.scene.classes}
        spare = [each for each in LABELS if each not in used][:1]
        offered = [each for each in LABELS if each in {*used, *spare, showing.label}]
    names = {each: showing.name_of(each) for each in offered}
    return [
        class_choice(
            each,
            name,
            is_named=len("".join(names.values())) <= 5,
            aria_pressed=showing.label == each,
            data_desk={"label": each, "tool": tool if keeps_tool else "add"},
        )
        for each, name in names.items()
    ]


def _toolbar(showing: Showing) -> Node:
    history, scene = showing.history, showing.scene
    tools = [
        button(
            icon(symbol),
            el("span.wide", tool.title()),
            aria_label=tool.title(),
            aria_pressed=showing.tool == tool,
            data_desk={"tool": tool},
        )
        for tool, (symbol, _) in _TOOLS.items()
        if showing.allows(TOOLS[tool])
    ]

    def action(symbol: str, name: str, keys: str, edit: Edit, **state: Any) -> Node | None:
        is_allowed = showing.allows(edit["op"])
        return icon_button(symbol, name, keys, data_edit=edit, **state) if is_allowed else None

    return el(
        "div.toolbar",
        segmented("Class to add", *_class_buttons(showing)) if showing.allows("add") else None,
        segmented("Tool", *tools) if len(tools) > 1 else None,
        el(
            "div.group",
            action(
                "grid_4x4",
                "Snap to grid",
                "",
                {"op": "toggle", "name": "snap"},
                aria_pressed=scene.snap,
            ),
            action("zoom_out", "Zoom out", "−", {"op": "zoom", "factor": 0.8}),
            action("zoom_in", "Zoom in", "+", {"op": "zoom", "factor": 1.25}),
            action("fit_screen", "Fit to data", "0", {"op": "fit"}),
        ),
        el(
            "div.group",
            action("undo", "Undo", "Ctrl+Z", {"op": "undo"}, disabled=not history.past),
            action("redo", "Redo", "Ctrl+Y", {"op": "redo"}, disabled=not history.future),
            action("delete", "Clear", "", {"op": "clear"}, disabled=not scene.points),
        ),
    )


def _description(showing: Showing, row: int) -> tuple[str, str, str]:
    """A point's name, its standing and its numbers."""
    x1, x2, _ = showing.scene.points[row]
    name = f"#{row + 1} ({exact(x1)}, {exact(x2)})".replace("-", "−")
    if showing.describe is not None:
        return name, *showing.describe(row)
    if not isinstance(showing.outcome, Model):
        return name, "", ""
    return (
        name,
        point_standing(showing.outcome, row),
        ",  ".join(point_numbers(showing.outcome, row)),
    )


def _hint(showing: Showing) -> str:
    tool, name = showing.tool, short(showing.name_of(showing.label))
    if not showing.allows(TOOLS[tool]):
        return _DRAG if showing.allows("move") else "The points are fixed in this step."
    hints = _MULTICLASS_HINTS if showing.every_class else {}
    hint = hints.get(tool, _TOOLS[tool][1]).format(name)
    return f"{hint} {_DRAG}" if tool == "add" and showing.allows("move") else hint


def _prompt(showing: Showing) -> Node:
    """What to do next, or the selected point with what can be done to it."""
    desk, points = showing.desk, showing.scene.points
    if showing.selected is None:
        return el("div.prompt", el("span.hint", _hint(showing)), el("span.keys", _KEYS))
    name, standing, numbers = _description(showing, desk.selected)
    which = {"index": desk.selected, "at": points[desk.selected][:2]}
    actions = {"flip": "Change class" if showing.every_class else "Flip class", "remove": "Delete"}
    return el(
        "div.prompt.selection",
        el(
            "span",
            class_mark(points[desk.selected][2]),
            f" {name}  {numbers}",
            title=standing,
            aria_live="polite",
        ),
        *(
            button(text, data_edit={"op": op, **which})
            for op, text in actions.items()
            if showing.allows(op)
        ),
        data_testid="selection",
    )


def _tooltip(showing: Showing) -> Node:
    row, points = showing.desk.hovered, showing.scene.points
    if not 0 <= row < len(points):
        return el("div.tooltip", hidden="")
    name, standing, numbers = _description(showing, row)
    x, y, label = points[row]
    window = showing.scene.view.filling(*showing.size)
    across, down = 100 * (x - window.left) / window.width, 100 * (window.top - y) / window.height
    lift = "22px" if down < 25 else "calc(-100% - 22px)"
    return el(
        "div.tooltip",
        el("b", class_mark(label), f" {name}"),
        el("span", numbers),
        el("span.note", standing),
        role="tooltip",
        style=f"left:{across:.2f}%;top:{down:.2f}%;translate:{-across:.0f}% {lift}",
    )


def _notice(showing: Showing) -> Node | None:
    if showing.notice is None:
        return None
    dismiss = icon_button("close", "Dismiss", data_edit={"op": "dismiss"})
    return el("div.notice", el("span", showing.notice), dismiss, role="alert")


def _explanation(showing: Showing, caption: str | None) -> Node:
    outcome, scene = showing.outcome, showing.scene
    if caption is not None:
        return el("div.explanation", el("p", caption), data_testid="explanation")
    if isinstance(outcome, Model):
        # A lesson leaves out the fine points that it has not come to.
        is_plain = (
            showing.place and showing.place.lesson and not (outcome.is_local or outcome.is_flat)
        )
        notes = "" if is_plain else " ".join(remarks(outcome, scene.plus_b))
        text = el("p", summary(outcome), el("span.note", notes) if notes else None)
        return el("div.explanation", text, data_testid="explanation")
    text = el("p", outcome.cause, el("span.note", outcome.remedy))
    if isinstance(outcome, NeedsBothClasses):
        return el("div.explanation", text, data_testid="explanation")
    offer = None
    if isinstance(outcome, TooMuchWork) and (sample := sample_offer(showing)):
        offer = sample
    elif scene.is_hard and showing.allows("soften"):
        offer = button("Use a soft margin", data_edit={"op": "soften"})
    elif scene.source and not scene.standardise and showing.allows("standardise"):
        offer = button("Standardise", data_edit={"op": "standardise"})
    return el("div.explanation.refusal", text, offer, data_testid="explanation", role="status")
