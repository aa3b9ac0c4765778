"""Try your own answer: a line, or multipliers that the KKT checker then judges."""

from dataclasses import replace

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.kkt_charts import slackness_chart
from svm_app.figures.numbers import shown, subscript
from svm_app.figures.overlays import with_flags
from svm_app.figures.palette import THEMED
from svm_app.lessons.written import ROUNDING
from svm_app.scene.scene import Layer
from svm_app.ui.kkt.answer_form import AnswerForm
from svm_app.ui.kkt.own_line import own_line
from svm_app.ui.kkt.wording import formula_of
from svm_app.ui.study import Panel, once_solved
from svm_app.ui.typeset import maths
from svm_app.ui.widgets import button, chart, paged, setting, tab_bar
from svm_engine import Condition, Model, propose

_BOXES_A_PAGE = 9
_MOST_NAMED = 4


@once_solved
def answer_tab(showing: Showing, best: Model) -> Panel:
    if best.w is None:
        return own_multipliers(showing, best)
    kinds = {"multipliers": "Multipliers α and b", "line": "A line, w and b"}
    kind, bar = tab_bar("Kind of answer", showing.desk, "answer", kinds)
    panel = (own_line if kind == "line" else own_multipliers)(showing, best)
    return replace(panel, content=[el("div.row", bar), *panel.content])


def _shortcuts(form: AnswerForm, names: list[str], best: Model, sign: int) -> Node:
    optimum = {form.field(names[row]): f"{best.alpha[row]:.12g}" for row in best.support}
    optimum[form.field("b")] = f"{sign * round(best.b, 12) + 0.0:.12g}"
    return el(
        "div.choices",
        button("Start from the optimum", data_desk=setting(form.cleared() | optimum)),
        button("Clear all", data_desk=setting(form.cleared())),
    )


def own_multipliers(showing: Showing, best: Model, reveals: bool = True) -> Panel:
    """Unless it `reveals`, nothing gives the optimum away."""
    form, sign = AnswerForm(showing.desk.fields, "dual"), -1 if showing.scene.plus_b else 1
    names = [f"α{subscript(row + 1)}" for row in range(len(best.y))]
    alpha, b = np.array([form.number(name) for name in names]), sign * form.number("b")
    yours = propose(best.X, best.y, alpha, b, best.kernel, C=best.C)
    is_rounded = False
    if not yours.kkt.holds:
        lenient = propose(best.X, best.y, alpha, b, best.kernel, C=best.C, tolerance=ROUNDING)
        yours, is_rounded = (lenient, True) if lenient.kkt.holds else (yours, False)

    rows, pager = paged(showing.desk, "answer page", list(range(len(names))), _BOXES_A_PAGE)
    content: list[Child] = [
        el("div.answers", *(form.box(names[row]) for row in rows), form.box("b")),
        el(
            "div.row",
            _shortcuts(form, names, best, sign) if reveals else None,
            pager if len(names) > _BOXES_A_PAGE else el("span.note", "Fractions such as 1/4 work."),
        ),
        form.complaint() or _verdict(yours, best, is_rounded),
        chart("α against y·f", slackness_chart(yours, showing.selected, THEMED)),
    ]
    failing = np.unique([row for condition in yours.kkt.failures for row in condition.points])
    shown_now = replace(showing, outcome=yours, ghost=best if reveals else None, ghost_scaling=None)
    figure = shown_now.figure(without={Layer.VECTOR}, numbered=rows)
    if alpha.any():
        figure = with_flags(figure, "failing", best.X[failing.astype(np.intp)], THEMED)
    dotted = ", with the optimal boundary dotted" * reveals
    caption = (
        f"This is the machine that your α and b describe{dotted}. Diamonds mark where a condition "
        "fails."
    )
    return Panel(
        content,
        shown_now,
        figure,
        caption,
        variant=f"{hash(alpha.tobytes())} {b}",
        title="A proposed answer",
    )


def _verdict(yours: Model, best: Model, is_rounded: bool) -> Node:
    if yours.kkt.holds:
        closeness = f" to within {ROUNDING:g}" if is_rounded else ""
        what = "a KKT point" if best.is_local else "an optimum"
        lines = [el("p.verdict", f"✓ Every KKT condition holds{closeness}: this is {what}.")]
    else:
        lines = [_failure(condition, yours) for condition in yours.kkt.failures]
    return el("div.box", *lines, data_testid="verdict", role="status")


def _failure(condition: Condition, yours: Model) -> Node:
    worst = condition.points[np.argsort(-condition.misses[condition.points], kind="stable")]
    places = [
        f"point {row + 1} by {shown(condition.misses[row], 3)}" for row in worst[:_MOST_NAMED]
    ]
    if len(worst) > _MOST_NAMED:
        places.append(f"and {len(worst) - _MOST_NAMED} more")
    where = f"at {', '.join(places)}" if places else f"by {shown(condition.residual, 3)}"
    name = el("b.fails", f"✗ {condition.group.capitalize()}: ")
    return el("p", name, maths(formula_of(condition.name, yours)), f" fails {where}.")
