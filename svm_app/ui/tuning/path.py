"""The regularisation path, which the board follows as it is scrubbed."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.numbers import counted, shown, subscript
from svm_app.figures.palette import THEMED
from svm_app.figures.path_charts import Change, PathData, path_charts
from svm_app.scene.bench import Steps
from svm_app.scene.outcomes import SECONDS
from svm_app.scene.problem import Problem
from svm_app.ui.study import Panel
from svm_app.ui.widgets import chart, icon_button, tab_bar, working
from svm_engine import (
    Model,
    Multiplier,
    Path,
    SVMError,
    convert_penalty,
    hard_margin_cost,
    state_changes,
    sweep,
)

# Past this many points the changes are too many to tell apart, and too slow to find.
_MOST_TRACED = 300
_MOST_CORNERS = 100
_SAMPLES = 50
_STATES = {Multiplier.ZERO: "0", Multiplier.FREE: "free", Multiplier.AT_C: "C"}


def path_steps(problem: Problem, span: tuple[float, float]) -> Steps[PathData]:
    X, y, kernel = problem.table[:, :2], problem.table[:, 2], problem.kernel
    lams, is_traced = np.geomspace(*span, _SAMPLES)[::-1], len(y) <= _MOST_TRACED
    weight, outcomes = 0.2 if is_traced else 0.9, []
    for outcome in sweep(X, y, kernel, lams=lams, seconds=SECONDS):
        outcomes.append(outcome)
        yield weight * len(outcomes) / len(lams), None
    path = Path.of(outcomes)
    data, last = PathData.of(path, span), path.models[-1]
    yield weight, data
    if not len(last.errors):
        with suppress(SVMError):
            if C := hard_margin_cost(X, y, kernel, seconds=1):
                data = replace(data, hard_lam=convert_penalty(C, len(y)))
    changes, corners = [], []
    for change in state_changes(path) if is_traced else ():
        changes.append(Change(change.lam, change.moves))
        corners += [change.model] if len(changes) <= _MOST_CORNERS else []
        yield weight + (1 - weight) * float((change.lam < lams).mean()), None
    if len(changes) <= _MOST_CORNERS:
        whole = PathData.of(Path.of([*outcomes, *corners]), span)
        data = replace(whole, hard_lam=data.hard_lam)
    yield 1, replace(data, changes=tuple(changes) if is_traced and not last.is_local else None)


def _story(change: Change, n: int) -> str:
    moves = [
        f"α{subscript(row + 1)} goes from {_STATES[old]} to {_STATES[new]}"
        for row, old, new in change.moves[:2]
    ]
    more = f" and {len(change.moves) - 2} more change" if len(change.moves) > 2 else ""
    place = f"λ = {shown(change.lam)} (C = {shown(convert_penalty(change.lam, n))})"
    return f"As λ falls through {place}: {', '.join(moves)}{more}."


def _stepper(data: PathData, lam: float) -> Node:
    """The last change that λ has fallen through, between buttons to its neighbours."""
    if data.changes is None:
        reason = (
            "These are local solutions, which can jump, so no changes of state are marked."
            if data.is_local
            else f"Changes of state are marked for up to {_MOST_TRACED} points."
        )
        return el("p.note", reason)
    passed = sum(change.lam > lam for change in data.changes)
    ends = [change.lam for change in data.changes]

    def step(symbol: str, name: str, to: int) -> Node:
        if not (ends and 0 <= to <= len(ends)):
            return icon_button(symbol, name, disabled=True)
        # Just past the change, but short of the next.
        near = ends[to - 1] / 1.001 if to else ends[0] * 1.001
        target = max(near, (ends[to - 1] * ends[to]) ** 0.5) if 0 < to < len(ends) else near
        return icon_button(symbol, name, data_edit={"op": "adopt", "lam": target})

    text = f"The ticks mark {counted(len(ends), 'change')} of state. Step through them."
    text = text if ends else "No multiplier changes its state on this path."
    story = _story(data.changes[passed - 1], data.alpha.shape[1]) if passed else text
    return el(
        "div.row.stepper",
        step("chevron_left", "Next change, at a smaller λ", passed + 1),
        el("span", story, data_testid="change"),
        step("chevron_right", "Previous change, at a larger λ", passed - 1),
    )


def _hard_note(data: PathData) -> Node | None:
    notes = []
    if data.hard_lam is not None:
        C = convert_penalty(data.hard_lam, data.alpha.shape[1])
        notes.append(
            f"From λ = {shown(data.hard_lam)} down (C ≥ {shown(C)}), "
            "the soft margin is the hard one."
        )
    if np.isinf(data.widths).all():
        notes.append("w = 0 at every λ, so there is no margin width to chart.")
    if data.refused:
        notes.append(f"Left out, with no verified solution: {counted(data.refused, 'value')} of λ.")
    return el("p.verdict", " ".join(notes), data_testid="hard from") if notes else None


def path_tab(showing: Showing) -> Panel:
    scene, problem = showing.scene, replace(showing.scene.problem, C=None)
    span = scene.record("lam").usual
    progress = showing.bench.work("path", (problem, span), lambda: path_steps(problem, span))
    units, bar = tab_bar("Units of α", showing.desk, "alpha units", {"share": "α / C", "raw": "α"})
    content: list[Child] = []
    if (data := progress.result) is not None:
        model = showing.outcome if isinstance(showing.outcome, Model) else None
        now = None if progress.is_stale or scene.is_hard else model
        selected = None if progress.is_stale else showing.selected
        first, *rest = path_charts(data, now, selected, units == "raw", THEMED).items()
        hint = el("span.note", "One line for each point. Drag across a chart to move λ.")
        content = [
            el("div.row", hint, bar),
            chart(*first),
            _stepper(data, 0 if scene.is_hard else scene.penalty_as("lam"))
            if progress.is_done
            else el("div.stepper"),
            el("div.charts", *(chart(*each) for each in rest)),
            _hard_note(data),
        ]
    return Panel([working(progress, "Following the path", *content)], showing, showing.figure())
