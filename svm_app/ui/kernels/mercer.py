"""Mercer's condition on the scene's points."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from svm_app.board.markup import Child, el
from svm_app.board.sheet import Showing
from svm_app.figures.mercer_charts import eigenvalue_chart, gram_chart, with_witness
from svm_app.figures.numbers import counted, shown
from svm_app.figures.palette import THEMED
from svm_app.scene.problem import Problem
from svm_app.scene.scene import Layer
from svm_app.ui.study import Panel
from svm_app.ui.widgets import button, chart
from svm_engine import MercerReport, SVMError, check_mercer
from svm_engine.arrays import Ints, even_sample

_MOST_POINTS = 300


@lru_cache(maxsize=8)
def _checked(problem: Problem) -> tuple[Ints, MercerReport]:
    """The rows in the matrix, class +1 first, and the verdict on them."""
    order = np.argsort(-problem.table[:, 2], kind="stable")
    rows = order[even_sample(len(order), _MOST_POINTS)]
    return rows, check_mercer(problem.table[rows, :2], problem.kernel)


def _passing(problem: Problem) -> list[Child]:
    if problem.kernel.is_mercer(2):
        rest = "For this kernel a theorem, not this check, covers them all."
    else:
        rest = "This kernel does fail on other points: add a few more."
    return [
        el("p.verdict", "No eigenvalue is negative: the kernel passes on these points."),
        el("p", f"That is not a proof. Mercer's condition is about every set of points. {rest}"),
    ]


def _failing(report: MercerReport) -> list[Child]:
    least = shown(report.eigenvalues[-1])
    count = counted(int(np.sum(report.eigenvalues < -report.rounding)), "negative eigenvalue")
    dual = (
        "Here Σαy = 0 happens to hide that direction from the dual, but nothing guarantees it."
        if report.dual_is_concave
        else "The dual is not concave either, so a KKT point may be only a local optimum."
    )
    return [
        el("p.verdict.fails", f"Not a Mercer kernel: {count}, down to {least}."),
        el(
            "p",
            f"With the weights v ringed on the board, ‖Σ vᵢ φ(xᵢ)‖² would be vᵀKv = {least}. No "
            f"length squared is negative, so there is no φ, and no margin to measure. {dual}",
        ),
    ]


def mercer_tab(showing: Showing) -> Panel:
    problem = replace(showing.scene.problem, C=None)
    try:
        rows, report = _checked(problem)
    except SVMError as refusal:
        return Panel([el("p.box", str(refusal))], showing, showing.figure())
    table, n = problem.table[rows], len(problem.points)
    words = _passing(problem) if report.passes else _failing(report)
    if len(rows) < n:
        words.append(el("p.note", f"Checked on an even sample: {len(rows)} of the {n:,} points."))
    charts = [
        chart("The Gram matrix", gram_chart(report.gram, table[:, 2], rows, THEMED)),
        chart("Its eigenvalues", eigenvalue_chart(report, THEMED)),
    ]
    content: list[Child] = [el("div.charts", *charts), el("div.box", *words, data_testid="mercer")]
    if report.passes:
        if problem.kernel.is_mercer(2):
            failing = button("See tanh fail", data_edit={"op": "adopt", "kernel": "hyperbolic"})
            content.append(el("div.choices", failing))
        return Panel(content, showing, showing.figure())
    figure = showing.figure(without={Layer.SUPPORT, Layer.SLACK, Layer.VIOLATORS, Layer.GHOST})
    caption = (
        "The eigenvector v of the most negative eigenvalue. A ring's area is the size of a point's "
        "weight: green where it is positive, pink where it is negative."
    )
    figure = with_witness(figure, table[:, :2], report.witness, THEMED)
    return Panel(content, showing, figure, caption)
