"""Step, play and scrub through a solver's run."""

import math
from dataclasses import replace

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import counted, shown, subscript
from svm_app.figures.overlays import with_flags
from svm_app.figures.palette import THEMED
from svm_app.figures.solver_charts import (
    Progress,
    alpha_chart,
    dual_chart,
    objective_chart,
    pair_chart,
    primal_bound,
    progress_of,
    violation_chart,
)
from svm_app.scene.scene import Layer
from svm_app.ui.limits import over_the_limit
from svm_app.ui.study import Panel, once_solved
from svm_app.ui.widgets import chart, icon_button, setting, table
from svm_engine import Model, PrecisionLost, Run, SVMError, interior_point_run, propose, smo_run

_SOLVERS = {"interior": interior_point_run, "smo": smo_run}
_LONGEST_PLAY_SECONDS = 25


def _recording(solver: str, best: Model) -> tuple[Run, Progress]:
    run = _SOLVERS[solver](best.X, best.y, best.kernel, C=best.C)
    if len(run.steps) < 2:
        raise PrecisionLost(
            "This solver breaks down at once on numbers of this size.", "Try milder parameters."
        )
    return run, progress_of(run)


@once_solved
def interior_point_tab(showing: Showing, best: Model) -> Panel:
    return _replay("interior", showing, best)


@once_solved
def smo_tab(showing: Showing, best: Model) -> Panel:
    return _replay("smo", showing, best)


def _replay(solver: str, showing: Showing, best: Model) -> Panel:
    if limit := over_the_limit(showing, "a replay"):
        return Panel([limit], showing, showing.figure())
    recording = showing.bench.recorder.remembered(
        (solver, best), lambda _: _recording(solver, best)
    )
    if isinstance(recording, SVMError):
        return Panel([el("p.box", str(recording))], showing, showing.figure())
    run, progress = recording
    last = len(run.steps) - 1
    is_playing = bool(showing.desk.fields.get(f"{solver} playing"))
    at = showing.desk.number(f"{solver} step", 0, last)
    step = math.ceil(at)
    at = at if is_playing else step

    # In play, the picture glides along the straight line from one iterate to the next.
    before, after, share = run.steps[math.floor(at)], run.steps[step], at % 1
    alpha = before.alpha + share * (after.alpha - before.alpha)
    b = before.b + share * (after.b - before.b)
    iterate = propose(best.X, best.y, alpha, b, best.kernel, C=best.C)

    move = run.steps[max(1, step)].move
    pair = [] if move is None else [move.i, move.j]
    marked = pair if showing.selected is None else [*pair, showing.selected]
    charts = [
        chart("The multipliers", alpha_chart(alpha, best, marked, THEMED)),
        chart("Primal and dual", objective_chart(progress, at, best.dual_objective, THEMED)),
        chart("Worst KKT violation", violation_chart(progress, at, THEMED)),
    ]
    if move is not None:
        charts.append(chart("The chosen pair", pair_chart(run, max(1, step), alpha, THEMED)))
    if len(best.y) <= 3:
        charts.append(chart("The dual objective", dual_chart(run, best, alpha, THEMED)))
    story = _smo_story(run, step) if move else _interior_story(run, step)
    content: list[Child] = [
        _transport(solver, step, last, is_playing),
        el("div.box.story", el("p", story), el("p.note", _caveats(run, best)), data_testid="story"),
        _figures(run, step, best),
        el("div.charts", *charts),
    ]
    shown_now = replace(showing, outcome=iterate, ghost=best, ghost_scaling=None)
    figure = with_flags(
        shown_now.figure(without={Layer.VECTOR}, numbered=pair), "pair", best.X[pair], THEMED
    )
    caption = (
        f"The machine at step {step}. The dotted line is the optimal boundary, and the ticks over "
        "the α bars are the optimal α."
    )
    return Panel(
        content, shown_now, figure, caption, variant=str(at), title=f"The solver at step {step}"
    )


def _transport(solver: str, step: int, last: int, is_playing: bool) -> Node:
    position, flag = f"{solver} step", f"{solver} playing"

    def go(symbol: str, name: str, to: int) -> Node:
        change = setting({position: to, flag: ""})
        return icon_button(
            symbol, name, disabled=to == step or not 0 <= to <= last, data_desk=change
        )

    if is_playing:
        plan = {
            "field": position,
            "flag": flag,
            "to": last,
            "perSecond": max(1.2, last / _LONGEST_PLAY_SECONDS),
        }
        toggle = icon_button("pause", "Pause", data_desk=setting({flag: ""}), data_play=plan)
    else:
        toggle = icon_button(
            "play_arrow", "Play", data_desk=setting({position: step % last, flag: "yes"})
        )
    track = el(
        "input",
        type="range",
        min=0,
        max=last,
        value=step,
        aria_label="Step",
        data_field=position,
        data_desk=setting({flag: ""}),
    )
    return el(
        "div.row.transport",
        el(
            "div",
            go("first_page", "Rewind", 0),
            go("chevron_left", "Step back", step - 1),
            toggle,
            go("chevron_right", "Step forward", step + 1),
            go("last_page", "Go to the end", last),
        ),
        track,
        el("span.count", f"{step} of {last}", data_testid="step"),
    )


def _figures(run: Run, step: int, best: Model) -> Node:
    report = run.report(step)
    primal = primal_bound(report, run.C)
    row = [
        "not separating yet" if math.isnan(primal) else shown(primal, 6),
        shown(report.dual_objective, 6),
        shown(best.dual_objective, 6),
        shown(report.worst_residual, 2),
    ]
    name = "Primal, w rescaled to fit" if run.C is None else "Primal"
    return table((name, "Dual", "Optimum", "Worst violation"), [row], data_testid="progress")


def _interior_story(run: Run, step: int) -> str:
    if outside := len(run.outside_box(step)):
        box = "α ≥ 0" if run.C is None else "0 ≤ α ≤ C"
        return (
            f"Infeasible (✕): {box} fails at {counted(outside, 'point')}, so this dual value is "
            "no bound yet. cvxopt may start outside the box."
        )
    if step < len(run.steps) - 1:
        return (
            "Feasible. Each Newton step moves every α at once, from inside the box, and shrinks "
            "complementary slackness towards 0."
        )
    return (
        "cvxopt stops here, with each α near its bound but not on it. SVM Lab finishes the job "
        "with an exact solve on the active set."
    )


def _smo_story(run: Run, step: int) -> str:
    move = run.steps[max(1, step)].move
    assert move is not None
    pair = f"α{subscript(move.i + 1)} and α{subscript(move.j + 1)}"
    if step == 0:
        return (
            "SMO starts at α = 0, and moves two multipliers at a time to keep Σαy = 0. First: "
            f"{pair}."
        )
    ending = (
        "its top is outside the box, so the step is clipped"
        if move.is_clipped
        else "the step goes to its top"
    )
    if math.isinf(move.wanted):
        ending = "it has no top, so the step is clipped at the box"
    done = (
        " No pair breaks KKT any more." if step == len(run.steps) - 1 and not run.is_capped else ""
    )
    return f"{pair} broke KKT the most. Along their segment the dual is a parabola: {ending}.{done}"


def _caveats(run: Run, best: Model) -> str:
    notes = []
    if run.is_capped:
        notes.append(f"The run is capped at {len(run.steps) - 1} steps, short of the optimum.")
    if run.is_approximate:
        stand_in = (
            "the kernel's positive part" if best.is_local else "a low-rank stand-in for the kernel"
        )
        notes.append(f"cvxopt works on {stand_in} here, so it ends short of the optimum.")
    elif best.is_local:
        notes.append("The kernel is indefinite, so SMO may reach another KKT point.")
    elif not best.alpha_is_unique:
        notes.append("α is not unique here, so the run may end at another optimal α.")
    return " ".join(notes)
