"""The glossary, and homework sheets for a whole class."""

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.exports.homework import Variant, as_html, as_latex
from svm_app.figures.numbers import counted
from svm_app.lessons.exercises import KINDS, VARIANT, exercise
from svm_app.lessons.glossary import GLOSSARY
from svm_app.scene.bench import Steps
from svm_app.scene.entry import typed_number
from svm_app.ui.widgets import (
    button,
    checkbox,
    dialog,
    download,
    icon,
    number_box,
    setting,
    working,
)
from svm_engine import InvalidInput, Parameter

_COUNT = Parameter("Number of variants", "One for each student.", (1, 100), 1, 300, whole=True)
_FORMATS = {"html": ("HTML", as_html), "tex": ("LaTeX", as_latex)}


def glossary_dialog() -> Node:
    def section(title: str, entries: dict[str, str]) -> list[Node]:
        rows = (each for name, text in entries.items() for each in (el("dt", name), el("dd", text)))
        return [el("h3", title), el("dl.glossary", *rows)]

    return dialog("Glossary", *(node for each in GLOSSARY.items() for node in section(*each)))


def homework_steps(kinds: tuple[str, ...], numbers: range) -> Steps[list[Variant]]:
    variants = []
    for number in numbers:
        variants.append(Variant(number, [exercise(kind, number) for kind in kinds]))
        yield len(variants) / len(numbers), variants if number == numbers[-1] else None


def _offers(variants: list[Variant], wanted: str) -> list[Child]:
    offers: list[Child] = []
    for what in ("Sheet", "Key"):
        buttons = []
        for suffix, (title, write) in _FORMATS.items():
            name = f"svm_{what.lower()}.{suffix}"
            saving = setting({"save": name})
            buttons.append(
                button(icon("download"), title, aria_label=f"{what} as {title}", data_desk=saving)
            )
            if name == wanted:
                buttons.append(download(name, {"text": write(variants, what == "Key")}))
        offers.append(el("div.offer", el("b", what), el("div.choices", *buttons)))
    return offers


def homework_dialog(showing: Showing) -> Node:
    fields = {"count": "30", "first": "1", **showing.desk.fields}
    kinds = tuple(kind for kind in KINDS if not fields.get(f"without {kind}"))
    records = {"count": _COUNT, "first": VARIANT}
    boxes = (
        el("label", title, number_box(title, fields[name], data_field=name, inputmode="numeric"))
        for name, title in (("count", _COUNT.symbol), ("first", "First variant"))
    )
    ticks = (
        checkbox(
            kind.title,
            name in kinds,
            data_desk=setting({f"without {name}": "yes" * (name in kinds)}),
        )
        for name, kind in KINDS.items()
    )
    try:
        count, first = (
            int(each.checked(each.symbol, typed_number(fields[name], each.symbol.lower())))
            for name, each in records.items()
        )
        numbers = range(first, int(VARIANT.checked("The last variant", first + count - 1)) + 1)
        if not kinds:
            raise InvalidInput("No kind of exercise is ticked.", "Tick at least one.")
        progress = showing.bench.work(
            "homework", (kinds, numbers), lambda: homework_steps(kinds, numbers)
        )
        ready = progress.result if progress.is_done else None
        summary = el(
            "p", f"{counted(count, 'variant')}, each with {counted(len(kinds), 'exercise')}."
        )
        offers = [summary, *_offers(ready, fields.get("save", ""))] if ready else []
        result = working(progress, "Solving the exercises", *offers)
    except InvalidInput as fault:
        result = el("p.box.complaint", str(fault), role="alert")
    note = (
        "Give each student a variant's number. The same number opens the same exercises here, with "
        "checking and answers: so this is practice, not a secure exam."
    )
    return dialog(
        "Homework sheets",
        el("p", note),
        el("div.kinds", *ticks),
        el("div.row.picking", *boxes),
        el("div.sheets", result),
    )
