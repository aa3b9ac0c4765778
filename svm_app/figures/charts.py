"""The frame that every small chart shares."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from svm_app.figures.palette import AXIS_LINE, CLASS_NAMES, GRID_LINE, SYMBOLS, Palette
from svm_app.figures.traces import Figure, Trace, figure_of, markers
from svm_app.scene.view import View
from svm_engine.arrays import Floats, Ints


def axis(title: str, low: float, high: float, **more: Any) -> dict[str, Any]:
    """An axis that covers low to high. Its ends are round, so that it keeps still in a drag."""
    span = high - low or abs(high) or 1
    step = 2.0 ** math.ceil(math.log2(span / 8))
    low, high = math.floor(low / step) * step, max(math.ceil(high / step) * step, low + step)
    return {
        "title": {"text": title, "standoff": 4, "font": {"size": 14}},
        "range": [low - step / 3, high + step / 3],
        "gridcolor": GRID_LINE,
        "zerolinecolor": AXIS_LINE,
        "exponentformat": "power",
        **more,
    }


def chart_figure(
    traces: Iterable[Trace],
    x: dict[str, Any],
    y: dict[str, Any],
    notes: Iterable[dict[str, Any]] = (),
    rows: Floats | None = None,
    equal_axes: bool = False,
    **gestures: Any,
) -> Figure:
    """`rows` is where each of the scene's points is, so that a click can select it.

    A drag sends the edit in `scrub`, with its spot, or turns a 3D view on from `angles`.
    """
    spots = np.empty(0) if rows is None else np.ascontiguousarray(rows)
    return figure_of(
        traces,
        margin={"l": 54, "r": 8, "t": 6, "b": 38},
        xaxis=x,
        yaxis=y,
        annotations=[note | {"font": note["font"] | {"size": 13.5}} for note in notes],
        meta={"rows": spots, "equal": equal_axes, **gestures},
    )


def picture(
    traces: Iterable[Trace],
    box: View,
    notes: Iterable[dict[str, Any]] = (),
    equal_axes: bool = True,
    **more: Any,
) -> Figure:
    """A chart without axes, which shows at least `box`."""
    x, y = (
        {"range": ends, "visible": False} for ends in ([box.left, box.right], [box.bottom, box.top])
    )
    figure = chart_figure(traces, x, y, notes, equal_axes=equal_axes, **more)
    figure["layout"]["meta"]["aspect"] = box.aspect
    figure["layout"]["margin"] = dict.fromkeys("lrtb", 0)
    return figure


def scene_points(spots: Floats, y: Ints, selected: int | None, palette: Palette) -> Iterator[Trace]:
    """The scene's points at new places, in their classes' shapes and colours."""
    size = 10 if len(y) <= 200 else 5
    for side in (-1, 1):  # circles on top of squares, so that a tie shows both
        name = f"class {CLASS_NAMES[side]}"
        yield markers(
            name, spots[y == side], SYMBOLS[side], size - (side > 0), fill=palette.of(side)
        )
    if selected is not None:
        yield markers("selected", spots[[selected]], "circle", 22, outline=palette.ink, width=2)
