"""Load an awkward case, and slide between the optimal α where there are many."""

from dataclasses import replace
from functools import lru_cache

from svm_app.board.markup import Child, el
from svm_app.board.sheet import Showing
from svm_app.figures.kkt_charts import slackness_chart
from svm_app.figures.numbers import shown
from svm_app.figures.overlays import with_b_range
from svm_app.figures.palette import THEMED
from svm_app.scene.cases import CASES
from svm_app.scene.scene import Layer
from svm_app.ui.study import Panel
from svm_app.ui.widgets import button, chart
from svm_engine import Model, extreme_optima, propose

_MOST_LISTED = 8
_ends_of = lru_cache(maxsize=16)(extreme_optima)


def cases_tab(showing: Showing) -> Panel:
    loaded = next((case for case in CASES.values() if case.is_loaded(showing.scene)), None)
    buttons = (
        button(case.title, aria_pressed=case is loaded, data_edit={"op": "case", "name": name})
        for name, case in CASES.items()
    )
    invitation = "Each case replaces the points on the board. Undo brings yours back."
    content: list[Child] = [
        el("div.choices", *buttons),
        el("p.box", loaded.explanation if loaded else invitation, data_testid="case"),
    ]
    model = showing.outcome
    if not isinstance(model, Model):
        return Panel(content, showing, showing.figure())
    caption, share = None, showing.desk.number("mixture", 0, 1, default=0.5)
    if not model.alpha_is_unique and len(model.y) <= _MOST_LISTED:
        first, second = _ends_of(model)
        model = propose(
            model.X, model.y, first + share * (second - first), model.b, model.kernel, C=model.C
        )
        showing = replace(showing, outcome=model)
        track = el(
            "input",
            type="range",
            min=0,
            max=1,
            step=0.02,
            value=share,
            aria_label="Mixture",
            data_field="mixture",
        )
        verdict = (
            "every KKT condition holds" if model.kkt.holds else "rounding blurs the KKT conditions"
        )
        numbers = f"α = ({', '.join(shown(each) for each in model.alpha)})"
        content += [
            el("div.row.transport", el("span", "One optimum"), track, el("span", "Another")),
            el(
                "p.verdict",
                f"{numbers}: dual value {shown(model.dual_objective)}, and {verdict}.",
                data_testid="mixture",
            ),
        ]
        caption = "The rings change with α, but the boundary and its margins do not move."
    content.append(chart("α against y·f", slackness_chart(model, showing.selected, THEMED)))
    figure = with_b_range(showing.figure(without={Layer.VECTOR}), model, showing.window, THEMED)
    return Panel(content, showing, figure, caption, variant=str(share))
