"""Drag or type a line and its band, and see how it compares with the optimum."""

from dataclasses import replace

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import counted, shown
from svm_app.figures.overlays import with_flags, with_grips
from svm_app.figures.palette import THEMED
from svm_app.lessons.written import ROUNDING
from svm_app.scene.scene import Layer
from svm_app.ui.kkt.answer_form import AnswerForm
from svm_app.ui.study import Panel
from svm_app.ui.widgets import button, setting, table
from svm_engine import Model, Position, propose
from svm_engine.arrays import Floats

_TOLERANCE = 1e-6


def _text(spot: Floats) -> str:
    return " ".join(map(repr, spot.tolist()))


def _short(value: float) -> float:
    return float(f"{value:.4g}")


def drawn_line(showing: Showing, best: Model) -> tuple[Panel, Model, AnswerForm]:
    """One grip is on the line. The other is at the end of an arm that reaches the +1 margin."""
    fields, window = showing.desk.fields, showing.window
    form, sign = AnswerForm(fields, "line"), -1 if showing.scene.plus_b else 1
    middle, first_arm = np.array(window.centre), np.array([0, window.height / 7])
    on_line, tip, root = (
        showing.spot(form.field(name), default)
        for name, default in (("centre", middle), ("tip", first_arm), ("root", np.zeros(2)))
    )
    arm = tip - root
    if np.linalg.norm(arm * (window.aspect, 1)) < window.height / 1000:
        arm = first_arm / 100
    dragged_w = [_short(part) for part in arm / (arm @ arm)]
    dragged = {
        "w₁": dragged_w[0],
        "w₂": dragged_w[1],
        "b": sign * round(float(dragged_w @ on_line), 3) + 0.0,
    }
    *weights, b = (form.number(name, value) for name, value in dragged.items())
    w = np.array(weights)
    yours = propose(
        best.X, best.y, np.zeros(len(best.y)), sign * b, C=best.C, w=w, tolerance=_TOLERANCE
    )

    shown_now = replace(showing, outcome=yours)
    figure = shown_now.figure(without={Layer.VECTOR})
    if best.C is None and Layer.MARGINS not in showing.scene.hidden:
        figure = with_flags(figure, "failing", best.X[yours.positions >= Position.INSIDE], THEMED)
    grips = []
    if w @ w > 1e-200:
        anchor = on_line if window.depth_of(on_line) > 0 else middle
        foot = anchor - w * (w @ anchor - yours.b) / (w @ w)
        ends = np.array([foot, foot + w / (w @ w)])
        figure = with_grips(figure, ends, THEMED)
        foot_text, tip_text = map(_text, showing.scene.scaling.undone(ends))
        state = {"centre": foot_text, "root": foot_text, "tip": tip_text}
        carried = form.cleared() | {form.field(name): text for name, text in state.items()}
        grips = [
            {"at": end.tolist(), "field": form.field(name), "fields": carried}
            for name, end in (("tip", ends[1]), ("centre", ends[0]))
        ]
    content: list[Child] = [
        el(
            "p",
            f"Drag the two diamonds on the board, or type f(x) = w·x {'−' if sign > 0 else '+'} b.",
        ),
        el("div.answers", *(form.box(name, value) for name, value in dragged.items())),
    ]
    caption = "This is your own line."
    return (
        Panel(content, shown_now, figure, caption, grips, f"{w} {b}", title="A proposed line"),
        yours,
        form,
    )


def own_line(showing: Showing, best: Model) -> Panel:
    panel, yours, form = drawn_line(replace(showing, ghost=best, ghost_scaling=None), best)
    judgement = [
        form.complaint() or _verdict(yours, best),
        _comparison(yours, best),
        el("div.choices", button("Start again", data_desk=setting(form.cleared()))),
    ]
    caption = "This is your line and its band. The dotted line is the optimal boundary."
    return replace(panel, content=[*panel.content, *judgement], caption=caption)


def _verdict(yours: Model, best: Model) -> Node:
    short = int(np.count_nonzero(yours.positions >= Position.INSIDE))
    excess = yours.primal_objective / best.primal_objective - 1
    is_feasible = best.C is not None or not short
    is_nearly_feasible = is_feasible or yours.margins.min() >= 1 - ROUNDING
    if is_feasible and excess <= 10 * _TOLERANCE:
        text = "✓ Optimal: no line has a lower objective."
    elif is_nearly_feasible and abs(excess) <= ROUNDING:
        text = f"✓ Optimal to within {100 * ROUNDING:g}%."
    elif not is_feasible:
        text = f"Not feasible: y·f ≥ 1 fails at {counted(short, 'point')}."
    else:
        text = f"Feasible, but its objective is {shown(100 * excess, 3)}% above the optimum."
    return el("p.box.verdict", text, data_testid="verdict", role="status")


def _comparison(yours: Model, best: Model) -> Node:
    def column(model: Model) -> dict[str, str]:
        width = model.margin_width or np.inf
        entries = {
            "Margin width 2/‖w‖": shown(width) if width < np.inf else "∞",
            "Points short of the margin": str(np.count_nonzero(model.positions >= Position.INSIDE)),
            "Training errors": str(len(model.errors)),
        }
        if model.C is None:
            return entries | {"Objective ½‖w‖²": shown(model.primal_objective)}
        return entries | {
            "Total slack Σξ": shown(model.slack.sum()),
            "Objective ½‖w‖² + CΣξ": shown(model.primal_objective),
        }

    optimum = column(best)
    rows = [(name, mine, optimum[name]) for name, mine in column(yours).items()]
    return table(("", "yours", "optimum"), rows, data_testid="comparison")
