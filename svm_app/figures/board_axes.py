"""The board's axes, which are in the data's own units whatever the machine sees."""

import math
from collections.abc import Iterable
from dataclasses import astuple
from typing import Any

from svm_app.figures.palette import AXIS_LINE, AXIS_TEXT, GRID_LINE
from svm_app.figures.traces import Figure, Trace, figure_of, literal
from svm_app.scene.problem import UNSCALED
from svm_app.scene.scene import Scene
from svm_app.scene.source import short

_LETTER_PIXELS, _LINE_PIXELS = 7, 22


def scale_note(scene: Scene) -> str:
    if not scene.model_view.is_equal:
        return "Unequal axes: angles and lengths are distorted"
    return "Standardised: the axes are equal in standard deviations" if scene.standardise else ""


def _axis(low: float, high: float, step: float) -> tuple[dict[str, Any], int]:
    """The axis, and the width of its tick labels in pixels."""
    longest = f"{-max(abs(low), abs(high)):,.{max(0, -math.floor(math.log10(step)))}f}"
    is_extreme = not 1e-7 < max(abs(low), abs(high)) < 1e9
    axis = {
        "range": [low, high],
        "tick0": 0,
        "dtick": step,
        "ticklabelposition": "inside",
        "ticklabelstandoff": 3,
        "tickfont": {"color": AXIS_TEXT},
        "gridcolor": GRID_LINE,
        "zerolinecolor": AXIS_LINE,
        "exponentformat": "power" if is_extreme else "none",
        "tickangle": 0,
    }
    return axis, _LETTER_PIXELS * (min(13, len(longest)) if is_extreme else len(longest))


def on_board(
    scene: Scene, size: tuple[int, int], traces: Iterable[Trace], notes: list[dict[str, Any]]
) -> Figure:
    """Traces as the machine sees them. `in_data_units` brings them onto the axes."""
    window, (x_step, y_step) = scene.view.filling(*size), scene.view.grid_steps
    x_axis, x_label = _axis(window.left, window.right, x_step)
    y_axis, y_label = _axis(window.bottom, window.top, y_step)
    x_axis["ticklabelstep"] = math.ceil((x_label + 8) / (x_step * size[0] / window.width))
    y_axis["ticklabelstep"] = math.ceil(_LINE_PIXELS / (y_step * size[1] / window.height))
    corner = {"xref": "paper", "yref": "paper", "showarrow": False, "font": {"size": 15}}
    across, up = (literal(short(name, size[0] // 18)) for name in scene.axis_names)
    titles = [
        {"text": across, "x": 1, "y": 0, "xshift": -6, "yshift": 20, **corner},
        {"text": up, "x": 0, "y": 1, "xshift": y_label + 14, "yshift": -4, **corner},
    ]
    if note := scale_note(scene):
        place = {"x": 1, "y": 1, "xshift": -4, "yshift": -4}
        text = note if size[0] > 640 else note.partition(":")[0]
        titles.append({"text": text, **place, **corner, "font": {"size": 12.5}})
    scaling = () if scene.scaling == UNSCALED else astuple(scene.scaling)
    return figure_of(
        traces,
        width=size[0],
        height=size[1],
        margin={"l": 0, "r": 0, "t": 0, "b": 0},
        xaxis=x_axis,
        yaxis=y_axis,
        annotations=titles + notes,
        meta={"aspect": window.aspect, "scaling": scaling, "tick width": y_label},
    )


def in_data_units(figure: Figure) -> Figure:
    layout = figure["layout"]
    if not layout["meta"]["scaling"]:
        return figure
    mean, spread = layout["meta"]["scaling"]
    axes = {"x": 0, "ax": 0, "y": 1, "ay": 1}

    def moved(mark: dict[str, Any]) -> dict[str, Any]:
        keys = () if mark.get("xref") == "paper" else axes.keys() & mark.keys()
        return mark | {key: mark[key] * spread[axes[key]] + mean[axes[key]] for key in keys}

    meta, notes = layout["meta"] | {"scaling": ()}, list(map(moved, layout["annotations"]))
    return {
        "data": list(map(moved, figure["data"])),
        "layout": layout | {"annotations": notes, "meta": meta},
    }
