"""The column that guides a student through a step or an exercise."""

from svm_app.board.markup import Child, Node, el
from svm_app.lessons.course import LESSONS
from svm_app.lessons.exercises import KINDS, VARIANT
from svm_app.lessons.places import STEPS, Place
from svm_app.lessons.step import Lesson
from svm_app.ui.lessons.working import Working
from svm_app.ui.typeset import prose
from svm_app.ui.widgets import button, icon, number_box, primary, setting


def prediction(working: Working, is_settled: bool) -> Node | None:
    step, guess = working.step, working.field("guess")
    if step.predict is None:
        return None

    def option(text: str) -> Node:
        is_right = is_settled and text == step.right_prediction
        mark = "✓ " if is_right else "✗ " if is_settled and text == guess else ""
        choose = None if is_settled else setting({"guess": text})
        return button(
            mark + text, aria_pressed=text == guess, data_right=is_right or None, data_desk=choose
        )

    return el(
        "div.part",
        el("p", el("b.lead", "Predict "), *prose(step.say(step.predict.text))),
        el(
            "div.choices.options",
            *map(option, step.predict.options),
            role="group",
            aria_label="Your prediction",
        ),
    )


def task(working: Working) -> Node:
    lead = el("b.lead", "Try ") if working.step.predict else None
    words = el("p", lead, *prose(working.step.say(working.step.task)))
    return el("div.part", words, *working.controls(), working.verdict())


def _revealed(tag: str, name: str, lines: list[Child]) -> Node:
    """The key makes it a new element, which the browser scrolls into view."""
    return el(tag, *lines, data_testid=name, data_key=name, data_revealed="")


def answer(working: Working) -> Node:
    return _revealed("div.box.answer", "answer", working.text(working.step.answer))


def _help(working: Working) -> list[Child]:
    def switch(text: str, field: str) -> Node:
        is_on = bool(working.field(field))
        change = {"hint": "", "answer": "", field: "" if is_on else "yes"}
        is_next = field == "answer" and working.is_unexplained
        return (primary if is_next else button)(text, aria_pressed=is_on, data_desk=setting(change))

    is_asked = bool(working.field("answer"))
    shows = button("Show me", **working.solving()) if is_asked and not working.is_done else None
    hint = _revealed("div.box", "hint", working.text(working.step.hint))
    asking = "Explain" if working.is_done else "Answer"
    return [
        el(
            "div.choices",
            switch("Hint", "hint"),
            switch(asking, "answer"),
            shows,
            working.restart(),
        ),
        answer(working) if is_asked else hint if working.field("hint") else None,
    ]


def _leaving(working: Working, to: str) -> dict[str, object]:
    return {"place": to} | setting({"done": "yes"} if working.is_done else {})


def _footer(
    working: Working, before: str | None, after: str | None, middle: Node, forward: str
) -> Node:
    back = button(
        icon("chevron_left"),
        "Back",
        disabled=not before,
        data_desk=before and _leaving(working, before),
    )
    onward = (primary if working.is_done and not working.is_unexplained else button)(
        forward, icon("chevron_right"), data_desk=after and _leaving(working, after)
    )
    return el("div.row.onward", back, middle, onward)


def _menu(name: str, options: dict[str, str], chosen: str) -> Node:
    entries = (el("option", title, value=code) for code, title in options.items())
    return el("select", *entries, value=chosen, aria_label=name, data_place="")


def neighbours(codes: list[str], code: str) -> tuple[str | None, str | None]:
    padded, at = [None, *codes, None], codes.index(code)
    return padded[at], padded[at + 2]


def _codes(lesson: Lesson) -> list[str]:
    return [f"{lesson.name}.{step.name}" for step in lesson.steps]


def lesson_guide(working: Working, place: Place, lesson: Lesson) -> list[Child]:
    step, fields = working.step, working.showing.desk.fields
    titles = {_codes(each)[0]: f"{number}. {each.title}" for number, each in enumerate(LESSONS, 1)}
    dots = (
        button(
            "✓" if fields.get(f"{code}/done") else str(number),
            title=each.title,
            aria_label=f"Step {number}: {each.title}",
            aria_pressed=each is step,
            data_desk=_leaving(working, code),
        )
        for number, (code, each) in enumerate(zip(_codes(lesson), lesson.steps, strict=True), 1)
    )
    before, after = neighbours(list(STEPS), place.code)
    forward = (
        "Exercises" if after is None else "Next lesson" if step is lesson.steps[-1] else "Next"
    )
    body = [
        el("h2", step.title),
        *working.text(step.text),
        prediction(working, working.is_revealed),
        task(working),
        *_help(working),
    ]
    return [
        _menu("Lesson", titles, _codes(lesson)[0]),
        el("div.body", *body, data_key=place.code),
        _footer(working, before, after or first_exercise(), el("div.segmented", *dots), forward),
    ]


def first_exercise() -> str:
    return f"exercise.{next(iter(KINDS))}.1"


def exercise_guide(working: Working, place: Place, variant: int) -> list[Child]:
    step, prefix = working.step, f"exercise.{working.step.name}."
    titles = {
        f"exercise.{name}.{variant}": f"{number}. {kind.title}"
        for number, (name, kind) in enumerate(KINDS.items(), 1)
    }
    box = number_box("Variant", str(variant), data_place=prefix, inputmode="numeric")
    before, after = neighbours(list(titles), place.code)
    anew = f"exercise.{next(iter(KINDS))}.{variant % int(VARIANT.most) + 1}"
    body = [*working.text(step.text), working.given_points(), task(working), *_help(working)]
    sheets = button(icon("print"), "Homework sheets", data_desk=setting({"dialog": "homework"}))
    return [
        el(
            "div.row.picking",
            _menu("Exercise", titles, place.code),
            el("label", "Variant", box, title=VARIANT.meaning),
        ),
        el("div.body", *body, data_key=place.code),
        _footer(working, before, after or anew, sheets, "Next" if after else "New variant"),
    ]
