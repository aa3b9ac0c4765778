"""The presenter view: one step or slide, large, revealed a phase at a time."""

from typing import Any

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.lessons.exercises import KINDS
from svm_app.lessons.places import STEPS, Place
from svm_app.ui.files.sharing import link_to, qr_code
from svm_app.ui.lessons.deck import slide_controls, slide_panel, slide_title
from svm_app.ui.lessons.guide import answer, neighbours, prediction
from svm_app.ui.lessons.working import Working, points_only
from svm_app.ui.study import Panel
from svm_app.ui.typeset import prose
from svm_app.ui.widgets import icon_button, setting

HIDDEN, SHOWN, ANSWERED = range(3)


def _codes(showing: Showing, place: Place) -> list[str]:
    if place.lesson:
        return list(STEPS)
    if place.variant:
        return [f"exercise.{kind}.{place.variant}" for kind in KINDS]
    return [f"deck.{at + 1}" for at in range(len(showing.session.deck))]


def _remote(
    showing: Showing, place: Place, phases: list[int], phase: int, solving: dict[str, Any]
) -> Node:
    codes, at = _codes(showing, place), phases.index(phase)
    before, after = neighbours(codes, place.code)
    back = {"phase": phases[at - 1]} if at else before and {"place": before, "phase": ANSWERED}
    onward = (
        {"phase": phases[at + 1]}
        if phase != phases[-1]
        else after and {"place": after, "phase": HIDDEN}
    )
    forward: dict[str, Any] = {"data_desk": onward}
    if onward == {"phase": ANSWERED} and solving:
        forward = solving | {"data_desk": solving["data_desk"] | onward}
    has_code = bool(showing.desk.fields.get("code"))
    leave = setting({"code": ""}) if has_code else {"phase": -1} | setting({"answer": ""})
    return el(
        "div.remote",
        icon_button(
            "chevron_left",
            "Back",
            "←",
            disabled=not back,
            data_desk=back,
            data_keys="ArrowLeft ArrowUp PageUp",
        ),
        el("span.note", f"{codes.index(place.code) + 1} / {len(codes)}"),
        icon_button(
            "chevron_right",
            "Forward",
            "→",
            disabled=not onward,
            data_keys="ArrowRight ArrowDown PageDown",
            **forward,
        ),
        icon_button(
            "qr_code_2",
            "QR code",
            "Q",
            data_opens="",
            data_desk=setting({"code": "" if has_code else "yes"}),
            data_keys="q",
        ),
        icon_button(
            "close",
            "Close",
            "Esc",
            data_desk=leave,
            data_fullscreen=None if has_code else False,
            data_keys="Escape",
        ),
    )


def _step(working: Working, phase: int) -> tuple[Panel, list[Child]]:
    step = working.step
    task = el("p", *prose(step.say(step.task)))
    if phase == HIDDEN:
        given = [working.given_points(), task] if step.hides_solution else []
        # The next picture would give this prediction away.
        asked = prediction(working, False) if step.is_veiled else None
        return points_only(working.showing), [*working.text(step.text), *given, asked]
    if phase == SHOWN:
        return working.panel, [prediction(working, False), task, *working.controls()]
    return working.panel, [prediction(working, True), answer(working)]


def presented(showing: Showing, place: Place) -> tuple[Panel, list[Child], list[Child], Node]:
    """The board, the words, what else goes beside the board, and the remote control."""
    phases, solving = [HIDDEN, SHOWN], {}
    if place.step:
        phases = [HIDDEN, ANSWERED] if place.step.hides_solution else [*phases, ANSWERED]
    phase = max(each for each in phases if each <= showing.desk.phase)
    if place.step:
        working, title = Working.on(place.step, showing), place.step.title
        panel, words = _step(working, phase)
        beside = working.beside if phase != HIDDEN else []
        solving = {} if working.is_done else working.solving()
    else:
        slide = showing.session.deck[place.slide or 0]
        title, words = slide_title(slide), [el("p.notes", slide.notes)]
        panel = points_only(showing) if phase == HIDDEN else slide_panel(showing, slide)
        words += [] if phase == HIDDEN else slide_controls(showing, slide)
        beside = panel.content
    remote = _remote(showing, place, phases, phase, solving)
    if showing.desk.fields.get("code"):
        remote.append(
            el(
                "div.scan",
                qr_code(link_to(showing)),
                el("b", "Scan to open this on your own device"),
            )
        )
    return panel, [el("div.body", el("h2", title), *words, data_key=place.code)], beside, remote
