"""The four groups of conditions, and every point's part in them."""

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.kkt_charts import slackness_chart
from svm_app.figures.numbers import shown
from svm_app.figures.overlays import with_b_range
from svm_app.figures.palette import THEMED
from svm_app.figures.words import alpha_text, margin_text, point_place
from svm_app.ui.kkt.wording import formula_of, point_equations, reasoning, sentence_of
from svm_app.ui.study import Panel, once_solved
from svm_app.ui.typeset import maths
from svm_app.ui.widgets import button, chart, class_mark, paged, setting
from svm_engine import Group, Model

_ROWS_A_PAGE = 8
_STATES = ("zero", "free", "at C")


def _panel(showing: Showing, model: Model, *content: Child) -> Panel:
    picture = chart("α against y·f", slackness_chart(model, showing.selected, THEMED))
    figure = with_b_range(showing.figure(), model, showing.window, THEMED)
    return Panel([picture, _selected_point(showing, model), *content], showing, figure)


def _selected_point(showing: Showing, model: Model) -> Node:
    row = showing.selected
    if row is None:
        return el(
            "div.box.point",
            el(
                "p",
                "At the optimum, every point lies on the grey step: that is complementary "
                "slackness.",
            ),
            el(
                "p.note",
                "Drag a point on the board and watch it ride the step. Click one, there or here, "
                "to see its own conditions.",
            ),
        )
    return el(
        "div.box.point",
        el("p", class_mark(model.y[row]), el("b", f" Point {row + 1}. "), reasoning(model, row)),
        *(el("p", maths(equation)) for equation in point_equations(model, row)),
        data_testid="point",
    )


def _group(group: Group, model: Model) -> Node:
    members = [condition for condition in model.kkt.conditions if condition.group == group]
    residual = max(condition.residual for condition in members)
    mark = "✓" if all(condition.holds for condition in members) else "✗"
    return el(
        "div",
        el("h3", f"{mark} {group.capitalize()}"),
        el("p", maths(",   ".join(formula_of(each.name, model) for each in members))),
        el("p.note", sentence_of(group, model), el("b", f" Residual {shown(residual, 2)}")),
        data_group=group,
    )


@once_solved
def conditions_tab(showing: Showing, model: Model) -> Panel:
    return _panel(showing, model, el("div.pairs", *(_group(group, model) for group in Group)))


@once_solved
def points_tab(showing: Showing, model: Model) -> Panel:
    keys = {
        "#": np.arange(len(model.y)),
        "α": model.alpha,
        "μ": -model.alpha,
        "y·f": model.margins,
        "ξ": model.slack,
        "position": model.positions,
        "multiplier": model.multipliers,
    }
    desk = showing.desk
    column, sign = desk.choice("sort", keys), -1 if desk.fields.get("descending") else 1
    order = np.argsort(sign * keys[column], kind="stable").tolist()
    rows, pager = paged(desk, "points page", order, _ROWS_A_PAGE)

    def heading(name: str) -> Node:
        is_sorted = name == column
        change = {
            "sort": name,
            "descending": "yes" if is_sorted and sign > 0 else "",
            "points page": 0,
        }
        arrow = (" ↑" if sign > 0 else " ↓") if is_sorted else ""
        sorter = button(name + arrow, aria_label=f"Sort by {name}", data_desk=setting(change))
        return el(
            "th",
            sorter,
            aria_sort=("ascending" if sign > 0 else "descending") if is_sorted else None,
        )

    def line(row: int) -> Node:
        select = {"selected": row}
        cells: list[Child] = [
            button(
                class_mark(model.y[row]),
                str(row + 1),
                aria_label=f"Select point {row + 1}",
                data_desk=select,
            ),
            alpha_text(model, row),
            "–" if model.C is None else shown(model.C - model.alpha[row]),
            margin_text(model, row),
            shown(model.slack[row]),
            point_place(model, row),
            _STATES[model.multipliers[row]],
        ]
        return el(
            "tr",
            *(el("td", cell) for cell in cells),
            aria_selected=row == showing.selected,
            data_desk=select,
        )

    head, body = el("thead", el("tr", *map(heading, keys))), el("tbody", *map(line, rows))
    return _panel(showing, model, el("table.figures", head, body), pager)
