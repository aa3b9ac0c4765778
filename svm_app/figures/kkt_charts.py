"""Pictures of the KKT conditions."""

from itertools import pairwise
from typing import Any

import numpy as np

from svm_app.figures.charts import axis, chart_figure, scene_points
from svm_app.figures.numbers import shown
from svm_app.figures.palette import CLASS_NAMES, Palette
from svm_app.figures.traces import Figure, area, arrow, label, line, separate_segments
from svm_engine import Model

_MOST_ARROWS = 60


def _margin_axis(model: Model, low: float, high: float) -> dict[str, Any]:
    """With room for a label to the right of 1, however far the points reach to the left."""
    low = min(model.margins.min(), low)
    return axis("y·f", low, max(model.margins.max(), high, 1 + 0.7 * (1 - low)))


def slackness_chart(model: Model, selected: int | None, palette: Palette) -> Figure:
    """α against y·f. KKT holds only if every point is on the step."""
    largest = float(model.alpha.max(initial=0))
    shows_C = model.C is not None and (4 * largest >= model.C or not largest)
    top = model.C if model.C and shows_C else 1.1 * largest or 1
    x = _margin_axis(model, -0.25, 2.25)
    y = axis("α", min(0, model.alpha.min()), 1.15 * max(top, largest))
    (left, right), ceiling = x["range"], y["range"][1]
    step = [[left, top], [1, top]] if shows_C else [[1, ceiling]]
    notes = [
        label(
            "outside",
            np.array([(1 + right) / 2, 0]),
            "α = 0: outside",
            palette.muted,
            yshift=20,
        )
    ]
    if shows_C:
        notes.append(
            label("at C", np.array([(left + 1) / 2, top]), "α = C", palette.muted, yshift=-20)
        )
    elif model.C:
        text = f"↑ up to C = {shown(model.C, 3)}"
        notes.append(
            label("at C", np.array([1, ceiling]), text, palette.muted, xshift=62, yshift=-10)
        )
    spots = np.column_stack((model.margins, model.alpha))
    curve = line(
        "step", np.array([*step, [1, 0], [right, 0]], dtype=float), palette.ink, 5, opacity=0.25
    )
    return chart_figure(
        [curve, *scene_points(spots, model.y, selected, palette)], x, y, notes, spots
    )


def loss_chart(model: Model, selected: int | None, palette: Palette) -> Figure:
    x = _margin_axis(model, -1, 2)
    left, right = x["range"]
    spots = np.column_stack((model.margins, np.maximum(0, 1 - model.margins)))

    def counting(name: str, edge: float, dash: str) -> dict[str, object]:
        return line(
            name, np.array([[left, 1], [edge, 1], [edge, 0], [right, 0]]), palette.muted, 2, dash
        )

    traces = [
        counting("errors", 0, "dash"),
        counting("violations", 1, "dot"),
        line("hinge", np.array([[left, 1 - left], [1, 0], [right, 0]]), palette.ink, 2.5),
        *scene_points(spots, model.y, selected, palette),
    ]
    notes = [
        label(
            "hinge",
            np.array([0.6 * left, 1 - 0.6 * left]),
            "hinge ξ",
            palette.ink,
            xshift=36,
            yshift=12,
        ),
        label("errors", np.array([0, 0.5]), "counts errors", palette.muted, xshift=-52),
        label("violations", np.array([1, 0.7]), "counts violations", palette.muted, xshift=64),
    ]
    return chart_figure(traces, x, axis("loss", 0, 1 - left), notes, spots)


def stacks_chart(model: Model, selected: int | None, palette: Palette) -> Figure:
    """Σαy = 0: each class's multipliers, piled up, reach the same height."""
    traces, notes = [], []
    spots = np.full((len(model.y), 2), np.nan)
    for place, side in enumerate(CLASS_NAMES):
        rows = model.support[model.y[model.support] == side]
        tops = np.cumsum(model.alpha[rows])
        spots[rows] = np.column_stack((np.full(len(rows), place), tops - model.alpha[rows] / 2))
        edges = np.array([-0.35, 0.35, 0.35, -0.35]) + place
        block = np.column_stack((edges, [0, 0, tops[-1], tops[-1]]))
        traces.append(area(f"stack {CLASS_NAMES[side]}", block, palette.of(side), 0.8))
        if selected in rows:
            low, high = spots[selected, 1] + model.alpha[selected] * np.array([-0.5, 0.5])
            traces.append(
                area("selected", np.column_stack((edges, [low, low, high, high])), palette.ink, 0.6)
            )
        if len(rows) <= _MOST_ARROWS:
            ends = [np.column_stack((np.full(len(rows), edge), tops)) for edge in edges[:2]]
            traces.append(
                line(f"joints {CLASS_NAMES[side]}", separate_segments(*ends), palette.paper, 1.5)
            )
        notes.append(
            label("total", np.array([place, tops[-1]]), shown(tops[-1]), palette.ink, yshift=12)
        )
    classes = axis(
        "class",
        -0.4,
        1.4,
        tickvals=[0, 1],
        ticktext=list(CLASS_NAMES.values()),
        showgrid=False,
        zeroline=False,
    )
    return chart_figure(
        traces, classes, axis("α, stacked", 0, 0.56 * model.alpha.sum()), notes, spots
    )


def weights_chart(model: Model, selected: int | None, palette: Palette) -> Figure:
    """w = Σαyx: the arrows αyx, laid head to tail, end at w."""
    rows = model.support[np.argsort(-model.y[model.support], kind="stable")]
    terms = (model.alpha * model.y)[rows, None] * model.X[rows]
    joints = np.vstack(([0, 0], np.cumsum(terms, axis=0)))
    turn = int(np.count_nonzero(model.y[rows] > 0))
    traces = [
        line("terms +1", joints[: turn + 1], palette.plus, 1.8),
        line("terms −1", joints[turn:], palette.minus, 1.8),
    ]
    notes = [
        arrow("term", tail, head, palette.of(model.y[row]))
        for row, (tail, head) in zip(rows, pairwise(joints), strict=True)
        if len(rows) <= _MOST_ARROWS
    ]
    spots = np.full((len(model.y), 2), np.nan)
    spots[rows] = joints[1:] - terms / 2
    if selected in rows:
        place = rows.tolist().index(selected)
        traces.append(line("selected", joints[place : place + 2], palette.ink, 9, opacity=0.3))
    notes += [
        arrow("w", joints[0], joints[-1], palette.ink),
        label("w label", joints[-1] / 2, "w", palette.ink, xshift=-9, yshift=11),
    ]
    x, y = (
        axis(name, part.min(), part.max())
        for name, part in zip(("w₁", "w₂"), joints.T, strict=True)
    )
    return chart_figure(traces, x, y, notes, spots, equal_axes=True)
