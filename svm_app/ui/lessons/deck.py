"""The deck: its slides in order, and the one that is being edited."""

from typing import Any

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import counted
from svm_app.lessons.facts import Facts
from svm_app.scene.deck import LONGEST_NOTES, LONGEST_TITLE, VIEWS, Slide, deck_file
from svm_app.scene.link import encode
from svm_app.ui.files.importing import import_setting
from svm_app.ui.lessons import views
from svm_app.ui.lessons.readouts import readouts
from svm_app.ui.model_card import model_bar
from svm_app.ui.study import Panel, numbered
from svm_app.ui.widgets import button, download, icon, icon_button, primary, setting


def _change(name: str, **details: Any) -> dict[str, Any]:
    return {"op": "deck", "change": name, **details}


def slide_title(slide: Slide) -> str:
    return slide.title or counted(len(slide.scene.points), "point")


def slide_panel(showing: Showing, slide: Slide | None) -> Panel:
    return views.VIEWS[slide.view if slide else ""](numbered(showing))


def slide_controls(showing: Showing, slide: Slide) -> list[Child]:
    now = Facts(showing.whole, solvers=showing.bench.solvers.__getitem__)
    figures = None if slide.view else readouts(("width", "support", "errors"), now)
    return [model_bar(showing.scene, with_parameters=True), figures]


def _listed(showing: Showing, chosen: int) -> Node:
    deck = showing.session.deck

    def row(at: int, slide: Slide) -> Node:
        def action(symbol: str, name: str, change: str, to: int) -> Node:
            going = {"place": f"deck.{to + 1}"}
            is_off = change != "remove" and not 0 <= to < len(deck)
            return icon_button(
                symbol,
                name,
                disabled=is_off,
                data_edit=None if is_off else _change(change, index=at),
                data_desk=going,
            )

        name = el("span", f"{at + 1}. {slide_title(slide)}")
        actions = (
            action("arrow_upward", "Move earlier", "earlier", at - 1),
            action("arrow_downward", "Move later", "later", at + 1),
            action("delete", "Remove this slide", "remove", at),
        )
        pick = button(name, aria_pressed=at == chosen, data_desk={"place": f"deck.{at + 1}"})
        return el("li", pick, *(actions if at == chosen else ()))

    return el("ol.slides", *(row(*each) for each in enumerate(deck)), aria_label="Slides")


def _editor(showing: Showing, at: int) -> list[Child]:
    slide = showing.session.deck[at]

    def entry(tag: str, name: str, part: str, *options: Node, **more: Any) -> Node:
        edit = _change(part, index=at)
        return el(
            tag, *options, value=getattr(slide, part), aria_label=name, data_edit=edit, **more
        )

    options = (el("option", title, value=name) for name, title in VIEWS.items())
    changed = (
        el(
            "div.row.choices",
            el("span.note", "You have changed the board."),
            button("Keep in the slide", data_edit=_change("scene", index=at)),
            button("Revert", data_edit={"op": "open", "link": encode(slide.scene)}),
        )
        if showing.whole != slide.scene
        else None
    )
    return [
        el(
            "div.part",
            entry(
                "input.number.title",
                "Title",
                "title",
                type="text",
                placeholder="Title",
                maxlength=LONGEST_TITLE,
            ),
            entry(
                "textarea",
                "Notes",
                "notes",
                rows=3,
                placeholder="Notes, shown beside the board",
                maxlength=LONGEST_NOTES,
            ),
            el(
                "label.row",
                el("span.note", "Beside the board"),
                entry("select", "Beside the board", "view", *options),
            ),
            data_key=str(at),
        ),
        *slide_controls(showing, slide),
        changed,
    ]


def deck_guide(showing: Showing, at: int | None) -> list[Child]:
    deck, last = showing.session.deck, {"place": f"deck.{len(showing.session.deck) + 1}"}
    if at is None:
        body: list[Child] = [
            el("h2", "Your own deck"),
            el("p", "Collect scenes with notes, put them in order, and present them."),
            el(
                "p",
                "Build a scene on any page, then choose Share › Add as a slide. The board here "
                "shows a copy of your playground scene.",
            ),
            el("div.choices", primary(icon("add"), "Add this scene", data_edit=_change("add"))),
        ]
    else:
        own = _change("add", place="", shown_at=f"deck.{at + 1}")
        adding = el(
            "div.choices",
            button(
                icon("add"),
                "This board",
                aria_label="Add this board as a slide",
                data_edit=_change("add", view=deck[at].view),
                data_desk=last,
            ),
            button(
                icon("add"),
                "My playground scene",
                aria_label="Add my playground scene as a slide",
                data_edit=own,
                data_desk=last,
            ),
        )
        body = [_listed(showing, at), adding, *_editor(showing, at)]
    is_saving = showing.desk.fields.get("save") == "deck"
    files = el(
        "div.choices.onward",
        button(
            icon("download"),
            "Save deck",
            disabled=not deck,
            data_desk=setting({"save": "deck"}) if deck else None,
        ),
        button(icon("folder_open"), "Open deck", data_desk=import_setting()),
        button(
            icon("undo"),
            "Undo",
            aria_label="Undo the deck's last change",
            disabled=not showing.session.old_decks,
            data_edit=_change("undo"),
        ),
        download("svm_deck.json", {"text": deck_file(deck)}) if is_saving else None,
    )
    return [el("div.body", *body, data_key="deck"), files]
