"""Two ways to read a solution: the dual as forces, and the primal as a loss."""

import numpy as np

from svm_app.board.markup import Child, el
from svm_app.board.sheet import Showing
from svm_app.figures.kkt_charts import loss_chart, stacks_chart, weights_chart
from svm_app.figures.numbers import shown
from svm_app.figures.overlays import with_forces
from svm_app.figures.palette import THEMED
from svm_app.scene.scene import Layer
from svm_app.ui.kkt.wording import formula_of
from svm_app.ui.study import Panel, once_solved
from svm_app.ui.typeset import maths
from svm_app.ui.widgets import chart, table
from svm_engine import Model


@once_solved
def forces_tab(showing: Showing, model: Model) -> Panel:
    charts = [chart("The two stacks of α", stacks_chart(model, showing.selected, THEMED))]
    if model.w is None:
        building = (
            "The same sum builds w, but in the kernel's feature space, which cannot be drawn here."
        )
    else:
        building = "Lay the arrows αyx head to tail, and they end at w."
        charts.append(chart("w as a sum of arrows", weights_chart(model, showing.selected, THEMED)))
    balance = "The band stays put, so the two classes' forces stack equally high."
    words = [
        el("div.box", el("p", maths(formula_of(name, model))), el("p", sentence))
        for name, sentence in (("balance", balance), ("weights", building))
    ]
    caption = "Each support vector pushes on the band with a force α, the length of its arrow."
    if model.is_flat:
        caption = "With w = 0 there is no band to push on, but the multipliers still balance."
    elif model.w is not None and model.C is None:
        caption += " The boundary bisects the dotted bridge between the hulls' nearest points."
    figure = showing.figure(without={Layer.VECTOR, Layer.SLACK})
    figure = with_forces(figure, model, showing.window, THEMED)
    return Panel([el("div.pairs", *words), el("div.charts", *charts)], showing, figure, caption)


@once_solved
def loss_tab(showing: Showing, model: Model) -> Panel:
    totals = [shown(model.slack.sum()), str(np.count_nonzero(model.slack)), str(len(model.errors))]
    lesson = (
        "We would like to count the points that fall short, but a count jumps, so it gives a "
        "solver "
        "no slope to follow. The hinge ξ = max(0, 1 − y·f) stands in for it: it is convex, it is "
        "zero exactly where there is no violation, and its total is never below the number of "
        "errors."
    )
    if model.C is None:
        lesson = "A hard margin allows no loss, so every point is on the flat part. " + lesson
    content: list[Child] = [
        chart("The hinge loss", loss_chart(model, showing.selected, THEMED)),
        table(
            ("Total hinge loss Σξ", "Violations (y·f < 1)", "Errors (y·f ≤ 0)"),
            [totals],
            data_testid="losses",
        ),
        el("p.box", lesson),
    ]
    return Panel(content, showing, showing.figure())
