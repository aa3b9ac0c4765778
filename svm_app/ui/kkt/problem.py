"""The primal, the Lagrangian and the dual, in symbols or with the scene's numbers."""

from collections.abc import Iterable

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import shown, signed
from svm_app.ui.kkt.wording import image_of
from svm_app.ui.study import Panel
from svm_app.ui.typeset import maths
from svm_app.ui.widgets import tab_bar, table
from svm_engine import Linear, Model

_MOST_POINTS = 4
Lines = list[tuple[str, str]]


def _sum(terms: Iterable[tuple[float, str]]) -> str:
    """3 a − b, from (3, "a") and (−1, "b"). Lines may break only between terms."""
    written = []
    for factor, symbol in terms:
        if factor:
            text = signed(factor)
            term = text[0] + " " + symbol if text[2:] == "1" else f"{text} {symbol}"
            written.append(term.replace(" ", "\u00a0"))
    total = " ".join(written).removeprefix("+\u00a0")
    return total.replace("−\u00a0", "−", 1) if total.startswith("−") else total or "0"


def _in_symbols(showing: Showing) -> dict[str, Lines]:
    problem, sign = showing.scene.problem, "+" if showing.scene.plus_b else "−"
    is_linear = isinstance(problem.kernel, Linear)
    margin = f"y_i (w·{image_of(is_linear)} {sign} b)"
    product = "x_i·x_j" if is_linear else "k(x_i, x_j)"
    if problem.C is None:
        primal = [("minimise", "½‖w‖^2"), ("with", f"{margin} ≥ 1")]
        lagrangian = f"½‖w‖^2 − Σ α_i [{margin} − 1]"
    else:
        primal = [("minimise", "½‖w‖^2 + C Σ ξ_i"), ("with", f"{margin} ≥ 1 − ξ_i,   ξ_i ≥ 0")]
        lagrangian = f"½‖w‖^2 + C Σ ξ_i − Σ α_i [{margin} − 1 + ξ_i] − Σ μ_i ξ_i"
    box = "α_i ≥ 0" if problem.C is None else "0 ≤ α_i ≤ C"
    dual = [
        ("maximise", f"Σ α_i − ½ ΣΣ α_i α_j y_i y_j {product}"),
        ("with", f"Σ α_i y_i = 0,   {box}"),
    ]
    return {"Primal": primal, "Lagrangian": [("L =", lagrangian)], "Dual": dual}


def _in_numbers(showing: Showing) -> dict[str, Lines]:
    problem, b_sign = showing.scene.problem, 1 if showing.scene.plus_b else -1
    X, y, C = problem.table[:, :2], problem.table[:, 2], problem.C
    names = range(1, len(y) + 1)
    if isinstance(problem.kernel, Linear):
        norm = "½(w_1^2 + w_2^2)"
        parts = [[(x[0], "w_1"), (x[1], "w_2")] for x in X]
    else:
        norm = "½‖w‖^2"
        parts = [[(1, f"w·φ({shown(x[0])}, {shown(x[1])})")] for x in X]
    margins = [
        _sum((label * factor, symbol) for factor, symbol in [*terms, (b_sign, "b")])
        for terms, label in zip(parts, y, strict=True)
    ]
    objective = norm if C is None else f"{norm} + {shown(C)} ({_sum((1, f'ξ_{i}') for i in names)})"
    primal, lagrangian = [("minimise", objective)], [("L =", objective)]
    for i, margin in zip(names, margins, strict=True):
        slack = "" if C is None else f" − ξ_{i},   ξ_{i} ≥ 0"
        primal.append(("with" if i == 1 else "", f"{margin} ≥ 1{slack}"))
        lagrangian.append(
            ("", f"− α_{i} ({margin} − 1" + (")" if C is None else f" + ξ_{i}) − μ_{i} ξ_{i}"))
        )
    Q = problem.kernel(X, X) * np.outer(y, y)
    quadratic = [
        (-Q[i, j] / 2, f"α_{i + 1}^2") if i == j else (-Q[i, j], f"α_{i + 1}α_{j + 1}")
        for i, j in zip(*np.triu_indices(len(y)), strict=True)
    ]
    box = "α_i ≥ 0" if C is None else f"0 ≤ α_i ≤ {shown(C)}"
    balance = _sum((label, f"α_{i}") for i, label in zip(names, y, strict=True))
    dual = [
        ("maximise", _sum([*((1, f"α_{i}") for i in names), *quadratic])),
        ("with", f"{balance} = 0,   {box}"),
    ]
    return {"Primal": primal, "Lagrangian": lagrangian, "Dual": dual}


def _values(model: Model) -> list[Child]:
    forms = [("½‖w‖^2" if model.C is None else "½‖w‖^2 + C Σ ξ_i", 1.0)]
    if model.lam is not None:
        forms.append(("(1/n) Σ ξ_i + λ‖w‖^2", 2 * model.lam))
    values = (model.primal_objective, model.dual_objective, model.kkt.gap)
    rows: list[list[Child]] = [
        [
            maths(form),
            *(
                shown(scale * value, digits)
                for value, digits in zip(values, (6, 6, 2), strict=True)
            ),
        ]
        for form, scale in forms
    ]
    if model.is_local:
        meaning = (
            "With an indefinite kernel, a zero gap marks a KKT point but does not prove it the "
            "best."
        )
    else:
        meaning = (
            "No feasible dual value exceeds a feasible primal one, so a gap of 0 (up to "
            "rounding) proves both optimal."
        )
    head = ("Objective", "primal", "dual", "gap")
    return [table(head, rows, data_testid="objectives"), el("p.note", meaning)]


def _block(name: str, lines: Lines) -> Node:
    cells = (cell for word, formula in lines for cell in (el("span.note", word), maths(formula)))
    return el("div.box.statement", el("h3", name), el("div.equations", *cells), data_testid=name)


def problem_tab(showing: Showing) -> Panel:
    content: list[Child]
    if 2 <= len(showing.scene.points) <= _MOST_POINTS:
        form, bar = tab_bar(
            "Form", showing.desk, "form", {"numbers": "These points", "symbols": "Symbols"}
        )
        content = [el("div.row", bar)]
    else:
        form = "symbols"
        content = [
            el("p.note", f"With 2 to {_MOST_POINTS} points, their numbers are filled in here.")
        ]
    blocks = _in_numbers(showing) if form == "numbers" else _in_symbols(showing)
    content += [_block(name, lines) for name, lines in blocks.items()]
    if isinstance(showing.outcome, Model):
        content += _values(showing.outcome)
    return Panel(content, showing, showing.figure())
