"""The board as a figure that stands alone: with a title, named axes and a legend, on white."""

import textwrap
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import orjson

from svm_app.figures.board_axes import in_data_units, scale_note
from svm_app.figures.numbers import shown
from svm_app.figures.palette import CLASS_NAMES, LIGHT, THEMED
from svm_app.figures.traces import Figure, Trace, literal
from svm_app.figures.words import settings_of, title_of
from svm_app.scene.scene import Scene
from svm_app.scene.source import short
from svm_engine import Kernel, Linear

_MARGIN = {"l": 90, "r": 270, "t": 64, "b": 112}
# The traces that get a line in the legend, in its order.
_LEGEND = {
    "boundary": "Boundary",
    "margin +1": "Margin f = +1",
    "margin −1": "Margin f = −1",
    "free": "Free support vector",
    "at C": "Support vector at C",
    "class +1 inside": "Inside the band",
    "class −1 inside": "Inside the band",
    "misclassified": "Misclassified",
    "slack +1": "Slack ξ",
    "slack −1": "Slack ξ",
    "halo +1": "Slack, no margin near",
    "halo −1": "Slack, no margin near",
    "ghost": "Optimal boundary",
    "hull edge +1": "Convex hull",
    "common point": "In both hulls",
    "witnesses": "Proof points",
    "bystanders": "Set aside",
    "unclaimed": "Unclaimed",
    "contested": "Contested",
    "test +1": "Test point, +1",
    "test −1": "Test point, −1",
    "test errors": "Test error",
}


def model_title(kernel: Kernel, lam: float | None, C: float | None) -> str:
    name = "Linear SVM" if isinstance(kernel, Linear) else f"{title_of(kernel.name)} kernel"
    penalties = [f"{symbol} = {shown(value)}" for symbol, value in (("λ", lam), ("C", C)) if value]
    return ", ".join(filter(None, [name, settings_of(kernel), *(penalties or ["hard margin"])]))


def _class_entries(scene: Scene, every_class: bool) -> Iterator[tuple[tuple[str, ...], str]]:
    """The traces that can stand for each class, and its name."""
    for label in scene.classes if every_class else CLASS_NAMES:
        name = scene.name_of(label) if every_class else scene.side_name(label)
        sign = CLASS_NAMES.get(label)
        yield (f"class {sign}", f"class {label}", f"class {sign} inside"), short(name, 26)


def _legend(traces: list[Trace], scene: Scene, every_class: bool) -> list[Trace]:
    """Empty traces that look like the real ones."""
    by_name = {trace["name"]: trace for trace in reversed(traces)}
    marks: dict[str, list[str]] = {}
    for name, text in _LEGEND.items():
        marks.setdefault(text, []).append(name)
    entries = []
    for names, text in (
        *_class_entries(scene, every_class),
        *((tuple(each), text) for text, each in marks.items()),
    ):
        if like := next((by_name[name] for name in names if name in by_name), None):
            size = {"marker": like["marker"] | {"size": 12}} if "marker" in like else {}
            entries.append(
                like | size | {"name": literal(text), "x": [None], "y": [None], "showlegend": True}
            )
    return entries


def _in_light_colours(figure: Figure) -> Any:
    text = orjson.dumps(figure, option=orjson.OPT_SERIALIZE_NUMPY).decode()
    for name, colour in asdict(LIGHT).items():
        text = text.replace(f'"{getattr(THEMED, name)}"', f'"{colour}"')
    return orjson.loads(text)


def slide_figure(board: Figure, scene: Scene, title: str, every_class: bool = False) -> Figure:
    figure = _in_light_colours(in_data_units(board))
    layout, traces = figure["layout"], [each | {"showlegend": False} for each in figure["data"]]
    notes = [note for note in layout["annotations"] if note.get("xref") != "paper"]
    # The ticks' letters are a quarter larger here than on the board.
    margin = _MARGIN | {"l": max(_MARGIN["l"], 50 + round(1.25 * layout["meta"]["tick width"]))}
    width = layout["width"] + margin["l"] + margin["r"]
    remarks = filter(None, (scale_note(scene), scene.source.credit if scene.source else ""))
    footnote = "<br>".join(map(literal, textwrap.wrap(". ".join(remarks), int((width - 100) / 6))))
    corner = {"xref": "paper", "yref": "paper", "x": 0, "y": 0, "xanchor": "left", "yanchor": "top"}
    notes.append(
        {
            "text": footnote or " ",
            "showarrow": False,
            "align": "left",
            "yshift": -72,
            "font": {"size": 12, "color": LIGHT.muted},
            **corner,
        }
    )
    frame = {
        "ticklabelposition": "outside",
        "tickfont": {"color": LIGHT.ink},
        "showline": True,
        "mirror": True,
        "linecolor": LIGHT.muted,
    }
    axes = {
        key: layout[key] | frame | {"title": {"text": literal(short(name, 56)), "standoff": 10}}
        for key, name in zip(("xaxis", "yaxis"), scene.axis_names, strict=True)
    }
    look = {
        "width": width,
        "height": layout["height"] + _MARGIN["t"] + _MARGIN["b"],
        "margin": margin | {"autoexpand": False},
        "title": {"text": literal(title), "font": {"size": 20}, "x": 0, "xref": "paper"},
        "font": {"family": "Arial, Helvetica, sans-serif", "size": 15, "color": LIGHT.ink},
        "paper_bgcolor": LIGHT.paper,
        "plot_bgcolor": LIGHT.paper,
        "showlegend": True,
        "legend": {"x": 1.02, "y": 1, "itemclick": False, "itemdoubleclick": False},
        "annotations": notes,
    }
    return {"data": traces + _legend(traces, scene, every_class), "layout": layout | axes | look}
