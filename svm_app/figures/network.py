"""The machine drawn as a network, with the values that one probe point sends through it."""

from typing import Any

import numpy as np

from svm_app.figures.charts import picture
from svm_app.figures.numbers import shown
from svm_app.figures.palette import SYMBOLS, Palette
from svm_app.figures.traces import Figure, Trace, area, label, line, markers
from svm_app.scene.view import View
from svm_engine import Model
from svm_engine.arrays import Floats, Ints

# Where the columns stand, across a picture 100 wide.
_INPUT, _NODE, _LIKENESS, _WEIGHT, _BAR, _SHARE, _JOIN, _OUTPUT = 6, 18, 41, 56, 65, 87, 88, 96.5
_LONGEST_BAR = 7


def network_figure(
    model: Model, probe: Floats, nodes: Ints, selected: int | None, constant: str, palette: Palette
) -> Figure:
    """`nodes` are the places in `model.support` to draw. The others are summed in one row."""
    support, shares = model.support, model.shares([probe])[0]
    likeness, weights = model.kernel([probe], model.X[support])[0], (model.alpha * model.y)[support]
    hidden = len(support) - len(nodes)
    amounts = [*shares[nodes], *([np.delete(shares, nodes).sum()] if hidden else []), -model.b]
    count, largest = len(amounts), max(map(abs, amounts)) or 1
    heights = (count - 1) / 2 - np.arange(count)
    inputs, output = np.array([[_INPUT, 1.0], [_INPUT, -1.0]]), np.array([_OUTPUT, 0.0])
    traces: list[Trace] = []
    notes: list[dict[str, Any]] = []

    def write(x: float, y: float, text: str, colour: str = palette.ink, **place: Any) -> None:
        notes.append(label("text", np.array([x, y]), text, colour, **{"xanchor": "right"} | place))

    for place, (height, amount) in enumerate(zip(heights, amounts, strict=True)):
        colour, reach = palette.of(1 if amount > 0 else -1), _BAR + _LONGEST_BAR * amount / largest
        corners = np.array([[_BAR, reach, reach, _BAR], height + np.array([1, 1, -1, -1]) * 0.27]).T
        traces.append(area("share", corners, colour, 0.75))
        edge = np.array([[_JOIN, height], output])
        traces.append(
            line("output edge", edge, colour, 0.6 + 4 * abs(amount) / largest, opacity=0.6)
        )
        write(_SHARE, height, shown(amount, 3, model.boundary_tolerance * (place >= len(nodes))))
        if place == count - 1:
            write(_WEIGHT, height, f"the constant {constant}", palette.muted)
            continue
        node = np.array([_NODE, height])
        traces.append(
            line(
                "input edges",
                np.array([inputs[0], node, inputs[1]]),
                palette.muted,
                0.9,
                opacity=0.6,
            )
        )
        if place == len(nodes):
            write(_NODE + 1, height, f"{hidden:,} more nodes", palette.muted, xanchor="left")
            continue
        at, side = nodes[place], int(model.y[support[nodes[place]]])
        ink = palette.alarm if support[at] == selected else palette.ink
        traces.append(markers("node", node[None], SYMBOLS[side], 13, fill=palette.of(side)))
        write(_NODE, height, f"#{support[at] + 1}", ink, xanchor="left", xshift=11)
        write(_LIKENESS, height, shown(likeness[at], 3), ink)
        write(_WEIGHT, height, shown(weights[at], 3), ink)

    ends = np.vstack((inputs, output))
    traces.append(
        line(
            "zero",
            np.array([[_BAR, heights[0] + 0.4], [_BAR, heights[-1] - 0.4]]),
            palette.muted,
            0.8,
        )
    )
    traces.append(
        markers("ends", ends, "circle", 32, fill=palette.paper, outline=palette.ink, width=1.5)
    )
    for (x, y), name in zip(ends, ("x₁", "x₂", "f"), strict=True):
        write(x, y, name, xanchor="center")
    for (x, y), value in zip(inputs, probe, strict=True):
        write(x, y, shown(value, 3), xanchor="center", xshift=-6, yshift=27 * y)
    top = max(heights[0], 1.2) + 0.9
    for x, name in (
        (_NODE + 4, "node"),
        (_LIKENESS, "k(xᵢ, x)"),
        (_WEIGHT, "× αy"),
        (_SHARE, "= share of f"),
    ):
        write(x, top, name, palette.muted)
    rows = np.full((len(model.y), 2), np.nan)
    rows[support[nodes]] = np.column_stack((np.full(len(nodes), _NODE), heights[: len(nodes)]))
    return picture(traces, View(0, 100, -top + 0.2, top + 0.5), notes, equal_axes=False, rows=rows)
