"""The regularisation path as charts against log₁₀ λ."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from svm_app.figures.charts import axis, chart_figure
from svm_app.figures.numbers import power_of_ten
from svm_app.figures.palette import CLASS_NAMES, Palette
from svm_app.figures.traces import Figure, Trace, area, label, line, markers, separate_segments
from svm_engine import Model, Multiplier, Path, convert_penalty
from svm_engine.arrays import Floats, Ints


class Change(NamedTuple):
    lam: float
    moves: tuple[tuple[int, Multiplier, Multiplier], ...]


@dataclass(frozen=True, eq=False)
class PathData:
    """What the charts need of a path, which is far smaller than its models."""

    span: tuple[float, float]
    lams: Floats
    alpha: Floats
    y: Ints
    widths: Floats
    support: Ints
    errors: Ints
    is_local: bool
    refused: int
    hard_lam: float | None = None
    changes: tuple[Change, ...] | None = None

    @classmethod
    def of(cls, path: Path, span: tuple[float, float]) -> "PathData":
        first = path.models[0]
        counts = path.support_counts, path.error_counts
        return cls(
            span,
            path.lams,
            path.alpha,
            first.y,
            path.margin_widths,
            *counts,
            first.is_local,
            len(path.refusals),
        )


def _log_axis(title: str, low: float, high: float, most_ticks: int) -> dict[str, Any]:
    first = math.floor(low + 1e-9)
    last = max(first + 1, math.ceil(high - 1e-9))
    powers = list(range(first, last + 1, math.ceil((last - first + 1) / most_ticks)))
    ticks = {
        "tickvals": powers,
        "ticktext": [power_of_ten(each) for each in powers],
        "tickangle": 0,
    }
    room = (last - first) / 40
    return axis(title, 0, 1, zeroline=False, **ticks) | {"range": [first - room, last + room]}


def _lines(x: Floats, columns: Floats) -> Floats:
    """Each column against x, as one line with gaps. Level stretches keep only their ends."""
    values = np.vstack((columns, np.full(columns.shape[1], np.nan))).T
    is_needed = np.ones(values.shape, dtype=bool)
    is_needed[:, 1:-1] = (values[:, 1:-1] != values[:, :-2]) | (values[:, 1:-1] != values[:, 2:])
    return np.column_stack(
        (np.broadcast_to(np.append(x, np.nan), values.shape)[is_needed], values[is_needed])
    )


def _steps(x: Floats, counts: Floats) -> Floats:
    """Each count holds until the next sample."""
    return np.column_stack((np.repeat(x, 2)[1:], np.repeat(counts, 2)[:-1]))


def path_charts(
    data: PathData, now: Model | None, selected: int | None, is_raw: bool, palette: Palette
) -> dict[str, Figure]:
    """The charts by name, with the α first. `now` is the model on the board."""
    x, n = np.log10(data.lams), len(data.y)
    left, right = np.log10(data.span)
    at = None if now is None or now.lam is None else math.log10(now.lam)

    def framed(
        traces: list[Trace], y: dict[str, Any], ticks: int, *notes: dict[str, Any]
    ) -> Figure:
        low, high = y["range"]
        if data.hard_lam is not None:
            edge = min(math.log10(data.hard_lam), right + 1)
            zone = np.array([[left - 1, low], [edge, low], [edge, high], [left - 1, high]])
            traces.insert(
                0, area("hard margin", zone[: 4 * (edge > left - 1)], palette.class3, 0.1)
            )
        if at is not None:
            traces.append(line("now", np.array([[at, low], [at, high]]), palette.alarm, 2))
        return chart_figure(
            traces, _log_axis("λ", left, right, ticks), y, notes, scrub={"op": "scrub"}
        )

    costs = np.array([convert_penalty(lam, n) for lam in data.lams])
    heights = data.alpha if is_raw else (data.alpha / costs[:, None]).round(9)
    y = axis("α" if is_raw else "α / C", 0, float(heights.max()) if is_raw else 1)
    y["range"][0] = -0.1 * y["range"][1]
    width, opacity = (2, 1.0) if n <= 12 else (1.2, 0.6) if n <= 100 else (0.7, 0.4)
    traces = [
        line(
            f"alpha {name}",
            _lines(x, heights[:, data.y == side]),
            palette.of(side),
            width * (2.2 if side < 0 and n <= 12 else 1),
            opacity=opacity,
        )
        for side, name in reversed(CLASS_NAMES.items())
    ]
    if selected is not None:
        traces.append(line("selected", np.column_stack((x, heights[:, selected])), palette.ink, 3))
    feet = np.array([(math.log10(each.lam), y["range"][0]) for each in data.changes or ()]).reshape(
        -1, 2
    )
    traces.append(
        line("changes", separate_segments(feet, feet * (1, 0.35)), palette.ink, 1.2, opacity=0.6)
    )
    notes = []
    if data.hard_lam is not None and math.log10(data.hard_lam) > left + 1:
        spot = np.array([left, 0.93 * y["range"][1]])
        notes.append(label("hard margin", spot, "hard margin", palette.class3, xanchor="left"))
    charts = {"Every α against λ": framed(traces, y, 7, *notes)}

    if (is_finite := np.isfinite(data.widths)).any():
        widths = np.where(is_finite, np.log10(data.widths), np.nan)
        y = _log_axis("margin width", widths[is_finite].min(), widths[is_finite].max(), 5)
        charts["Margin width against λ"] = framed(
            [line("width", np.column_stack((x, widths)), palette.ink, 2)], y, 4
        )

    support: Floats = np.column_stack((x, data.support * 1.0))
    if data.changes is not None:
        gains = [
            sum((old == 0) - (new == 0) for _, old, new in each.moves) for each in data.changes
        ]
        counts = np.cumsum([data.support[0], *gains, 0])
        support = _steps(np.r_[x[0], feet[:, 0], x[-1]], counts * 1.0)
    traces = [
        line("support", support, palette.ink, 2),
        markers("errors", np.column_stack((x, data.errors)), "circle", 4, fill=palette.class5),
    ]
    y = axis("SV (—), errors (•)", 0, n, **({"dtick": 1} if n <= 6 else {}))
    charts["Support vectors and errors against λ"] = framed(
        traces, y | {"range": [-0.05 * n, 1.05 * n]}, 4
    )
    return charts
