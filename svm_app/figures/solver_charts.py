"""Pictures of a solver's run."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from contourpy import contour_generator

from svm_app.figures.charts import axis, chart_figure
from svm_app.figures.numbers import shown, subscript
from svm_app.figures.palette import CLASS_NAMES, Palette
from svm_app.figures.traces import Figure, Trace, area, label, line, markers, separate_segments
from svm_engine import KKTReport, Model, Run
from svm_engine.arrays import Floats, Mask

_MOST_SAMPLES = 24
_SMALLEST_RESIDUAL = 1e-12


def primal_bound(report: KKTReport, C: float | None) -> float:
    """The primal value. A hard margin's w is first rescaled to be feasible; NaN if none can be."""
    if C is not None:
        return report.primal_objective
    least = float(report.margins.min())
    return report.primal_objective / least**2 if least > 1e-9 else np.nan


@dataclass(frozen=True, eq=False)
class Progress:
    """A run's figures at each step, or at an even sample of the steps of a long one."""

    steps: Floats
    primal: Floats
    dual: Floats
    worst: Floats
    is_infeasible: Mask


def progress_of(run: Run) -> Progress:
    steps = np.unique(np.linspace(0, len(run.steps) - 1, _MOST_SAMPLES).round()).astype(int)
    reports = [run.report(step) for step in steps]
    return Progress(
        steps * 1.0,
        np.array([primal_bound(report, run.C) for report in reports]),
        np.array([report.dual_objective for report in reports]),
        np.log10([max(report.worst_residual, _SMALLEST_RESIDUAL) for report in reports]),
        np.array([len(run.outside_box(step)) > 0 for step in steps]),
    )


def _step_axis(progress: Progress) -> dict[str, Any]:
    return axis("step", 0, progress.steps[-1], **({"dtick": 1} if progress.steps[-1] < 6 else {}))


def _cursor(at: float, y: dict[str, Any], palette: Palette) -> Trace:
    return line("now", np.column_stack(([at, at], y["range"])), palette.ink, 1.2, opacity=0.5)


def _crosses(name: str, spots: Floats, palette: Palette) -> Trace:
    return markers(name, spots, "x-thin", 8, outline=palette.alarm, width=2)


def alpha_chart(alpha: Floats, model: Model, marked: list[int], palette: Palette) -> Figure:
    """A bar for each α, with a tick at its optimal value."""
    n, top = len(alpha), float(model.alpha.max())
    spots = np.column_stack((np.arange(1.0, n + 1), alpha))
    corners = np.array([-0.4, 0.4, 0.4, -0.4, np.nan])
    bars = np.stack((spots[:, :1] + corners, np.outer(alpha, [0, 0, 1, 1, np.nan])), axis=-1)
    traces = [
        area(
            f"α {name}",
            bars[(model.y == side) & (alpha != 0)].reshape(-1, 2),
            palette.of(side),
            0.9,
        )
        for side, name in CLASS_NAMES.items()
    ]
    goals = np.column_stack((spots[:, 0], model.alpha))[model.support]
    half = np.array([0.4, 0])
    traces.append(line("optimum", separate_segments(goals - half, goals + half), palette.ink, 1.6))
    traces.append(markers("marked", spots[marked], "diamond", 9, outline=palette.alarm, width=2))
    x = axis(
        "point", 0.6, n + 0.4, showgrid=False, zeroline=False, **({"dtick": 1} if n < 9 else {})
    )
    y = axis("α", min(0, alpha.min()), max(1.15 * top, alpha.max()))
    notes = []
    if model.C is not None and y["range"][1] >= model.C:
        traces.append(
            line("C", np.column_stack((x["range"], [model.C] * 2)), palette.muted, 1.2, "dash")
        )
        notes.append(
            label("C", np.array([x["range"][0], model.C]), "C", palette.muted, xshift=7, yshift=9)
        )
    return chart_figure(traces, x, y, notes, spots)


def objective_chart(progress: Progress, at: float, optimum: float, palette: Palette) -> Figure:
    """Early values can be huge, so the axis stays near the optimum and lets them run off it."""
    y = axis("objective", min(0, 2.5 * optimum), max(0, 2.5 * optimum))
    low, high = y["range"]
    primal, dual = (
        np.column_stack((progress.steps, part)) for part in (progress.primal, progress.dual)
    )
    flagged = np.clip(dual[progress.is_infeasible], (0, low), (np.inf, high))
    far = (-np.inf, 100 * low - 99 * high), (np.inf, 100 * high - 99 * low)
    traces = [
        line("primal", np.clip(primal, *far), palette.muted, 2.2, "dash"),
        line("dual", np.clip(dual, *far), palette.ink, 2.2),
        _crosses("infeasible", flagged, palette),
        _cursor(at, y, palette),
    ]
    end = np.array([progress.steps[-1], optimum])
    notes = [
        label("primal", end, "primal", palette.muted, xshift=-20, yshift=16),
        label("dual", end, "dual", palette.ink, xshift=-14, yshift=-16),
    ]
    return chart_figure(traces, _step_axis(progress), y, notes)


def violation_chart(progress: Progress, at: float, palette: Palette) -> Figure:
    low, high = int(np.floor(progress.worst.min())), int(np.ceil(progress.worst.max()))
    powers = list(range(high, low - 1, -max(1, (high - low + 3) // 4)))
    ticks = [shown(10.0**power, 1).removeprefix("1×") for power in powers]
    y = axis("KKT violation", low, high, tickvals=powers, ticktext=ticks, zeroline=False)
    curve = np.column_stack((progress.steps, progress.worst))
    traces = [
        line("worst", curve, palette.ink, 2),
        _crosses("infeasible", curve[progress.is_infeasible], palette),
        _cursor(at, y, palette),
    ]
    return chart_figure(traces, _step_axis(progress), y)


def pair_chart(run: Run, step: int, alpha: Floats, palette: Palette) -> Figure:
    """The box of the two multipliers that SMO moves in `step`, and their segment within it."""
    move = run.steps[step].move
    assert move is not None
    pair = [move.i, move.j]
    start, heading = run.steps[step - 1].alpha[pair], run.y[pair] * [1, -1]
    taken = min(move.wanted, move.most)
    side = 1.4 * max(start.max(), (start + taken * heading).max())
    side = run.C if run.C is not None and 6 * side >= run.C else side
    wall = min(run.C or np.inf, 9 * side)

    def at(*lengths: float) -> Floats:
        return start + np.outer(np.clip(lengths, -9 * side, 9 * side), heading)

    top = np.clip(at(move.wanted)[0], -2 * side, 3 * side)
    x, y = (
        axis(f"α{subscript(row + 1)}", min(-0.2 * side, end), max(1.2 * side, end))
        for row, end in zip(pair, top, strict=True)
    )
    traces = [
        area("box", np.array([[0, 0], [wall, 0], [wall, wall], [0, wall]]), palette.muted, 0.13),
        line("segment", at(move.least, move.most), palette.plus, 3),
        markers("before", at(0), "circle", 9, fill=palette.paper, outline=palette.ink, width=1.6),
    ]
    if move.is_clipped:
        traces.append(line("clipped", at(move.most, move.wanted), palette.alarm, 2, "dot"))
        traces.append(_crosses("wanted", at(move.wanted), palette))
    traces.append(markers("now", alpha[None, pair], "circle", 10, fill=palette.ink))
    return chart_figure(traces, x, y, equal_axes=True)


def dual_chart(run: Run, model: Model, alpha: Floats, palette: Palette) -> Figure:
    """The dual objective over its feasible set, for two or three points.

    Σαy = 0 makes the lone class's α the sum of the others, which leaves one or two axes.
    """
    axes = np.flatnonzero(model.y == (np.sign(model.y.sum()) or 1))
    spread = np.eye(len(model.y))[axes]
    spread[:, model.y != model.y[axes[0]]] = 1
    Q = model.kernel(model.X, model.X) * np.outer(model.y, model.y)
    path = np.array([step.alpha[axes] for step in run.steps])
    reach = max(2.2 * model.alpha.max(), min(path.max(), 6 * model.alpha.max()))
    edge = min(model.C or np.inf, 2.6 * reach)

    def dual(free: Floats) -> Floats:
        full = free @ spread
        return full.sum(axis=-1) - ((full @ Q) * full).sum(axis=-1) / 2

    def placed(free: Floats) -> Floats:
        return free if len(axes) == 2 else np.column_stack((free, dual(free)))

    names = [f"α{subscript(row + 1)}" for row in axes.tolist()]
    if len(axes) == 1:
        whole, feasible = (
            placed(np.linspace(0, end, 120)[:, None]) for end in (reach, min(edge, reach))
        )
        traces = [
            line("dual", whole, palette.muted, 1.3, "dot"),
            line("feasible", feasible, palette.plus, 3),
        ]
        x, y = axis("α₁ = α₂", 0, reach), axis("dual objective", 0, 1.2 * whole[:, 1].max())
    else:
        ticks = np.linspace(-0.3 * reach, 1.6 * reach, 90)
        heights = contour_generator(
            ticks,
            ticks,
            dual(np.stack(np.meshgrid(ticks, ticks), axis=-1)),
            line_type="ChunkCombinedNan",
        )
        # Where C stops the climb, the dual goes on rising outside the feasible set.
        shares = np.append(1 - np.array([0.1, 0.3, 0.55, 0.8, 1.1, 1.5, 2, 2.6]) ** 2, [1.25, 1.5])
        levels = model.dual_objective * shares
        rings = (heights.lines(level)[0][0] for level in levels)
        traces = [area("feasible", np.array([[0, 0], [edge, 0], [0, edge]]), palette.plus, 0.16)]
        traces += [
            line("level", np.asarray(ring), palette.muted, 1, opacity=0.7)
            for ring in rings
            if ring is not None
        ]
        x, y = (axis(name, max(min(0, path.min()), -0.2 * reach), reach) for name in names)
    traces += [
        line("path", placed(path), palette.ink, 1.5),
        markers("iterates", placed(path), "circle", 5, fill=palette.ink),
        markers(
            "top", placed(model.alpha[None, axes]), "diamond", 13, outline=palette.ink, width=1.5
        ),
        markers("now", placed(alpha[None, axes]), "circle", 10, fill=palette.alarm),
    ]
    return chart_figure(traces, x, y)
