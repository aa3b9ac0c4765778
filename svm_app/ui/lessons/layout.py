"""The lessons page: a guide, the board, and for some steps a picture beside it."""

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Sheet, Showing
from svm_app.lessons.places import FIRST, Place
from svm_app.ui.lessons.deck import deck_guide, slide_panel
from svm_app.ui.lessons.dialogs import glossary_dialog, homework_dialog
from svm_app.ui.lessons.guide import exercise_guide, first_exercise, lesson_guide
from svm_app.ui.lessons.presenter import HIDDEN, presented
from svm_app.ui.lessons.working import Working
from svm_app.ui.stage import stage
from svm_app.ui.study import Panel
from svm_app.ui.widgets import button, segmented, setting


def _section_of(code: str) -> str:
    return {"exercise": "Exercises", "deck": "Deck"}.get(code.partition(".")[0], "Lessons")


def _header(showing: Showing, place: Place, can_present: bool) -> Node:
    """A section reopens where it was left."""
    fields, here = showing.desk.fields, _section_of(place.code)
    homes = {"Lessons": FIRST, "Exercises": first_exercise(), "Deck": "deck.1"}
    left = sorted(
        (int(text), name.removesuffix("/left"))
        for name, text in fields.items()
        if name.endswith("/left") and text.isdecimal() and len(text) < 9
    )
    homes |= {_section_of(code): code for _, code in left} | {here: place.code}
    leaving = setting({"left": left[-1][0] + 1 if left else 1})
    tabs = (
        button(name, aria_pressed=name == here, data_desk={"place": code} | leaving)
        for name, code in homes.items()
    )
    return el(
        "div.row.choices.sections",
        segmented("Section", *tabs),
        button("Glossary", data_desk=setting({"dialog": "glossary"})),
        button(
            "Present",
            disabled=not can_present,
            data_desk={"phase": HIDDEN} if can_present else None,
            data_fullscreen=can_present,
        ),
    )


def _studied(showing: Showing, place: Place) -> tuple[Panel, list[Child], list[Child]]:
    if place.step is None:
        slide = None if place.slide is None else showing.session.deck[place.slide]
        panel = slide_panel(showing, slide)
        return panel, deck_guide(showing, place.slide), panel.content
    working = Working.on(place.step, showing)
    if place.lesson:
        return working.panel, lesson_guide(working, place, place.lesson), working.beside
    return working.panel, exercise_guide(working, place, place.variant or 1), working.beside


def lessons_layout(showing: Showing) -> Sheet:
    place = showing.place
    assert place is not None
    can_present = place.step is not None or place.slide is not None
    is_presenting = can_present and showing.desk.phase >= HIDDEN
    if is_presenting:
        panel, words, beside, remote = presented(showing, place)
        guide = [*words, remote]
    else:
        panel, words, beside = _studied(showing, place)
        guide = [_header(showing, place, can_present), *words]
    wanted = showing.desk.fields.get("dialog")
    tree = el(
        f"div.page.lessons{'.three' * bool(beside)}{'.presenting' * is_presenting}",
        el("section.card.guide", *guide, aria_label="Guide"),
        stage(panel.showing, panel.caption),
        el("section.card.panel", *beside, aria_label="Beside the board", data_key=place.code)
        if beside
        else None,
        glossary_dialog()
        if wanted == "glossary"
        else homework_dialog(showing)
        if wanted == "homework"
        else None,
    )
    variant = f"{place.code} {panel.variant}"
    return Sheet(tree, panel.figure, panel.grips, variant, panel.showing.every_class, panel.title)
