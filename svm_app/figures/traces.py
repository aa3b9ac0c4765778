"""The few kinds of Plotly trace that figures are made of, and that the fast painter can paint."""

import html
from collections.abc import Iterable
from typing import Any

import numpy as np

from svm_app.figures.palette import AXIS_TEXT
from svm_engine.arrays import Floats

Trace = dict[str, Any]
Figure = dict[str, Any]


def figure_of(traces: Iterable[Trace], **layout: Any) -> Figure:
    """The traces that have points, in the look that all our figures share."""
    look = {
        "font": {"color": AXIS_TEXT, "size": 12, "family": "Source Sans, sans-serif"},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "showlegend": False,
    }
    return {"data": [trace for trace in traces if len(trace["x"])], "layout": look | layout}


def literal(text: str) -> str:
    """For text that Plotly itself sets, which would read tags as HTML and dollars as LaTeX."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%{", "%&#123;")


def _scatter(name: str, points: Floats, **style: Any) -> Trace:
    x, y = np.ascontiguousarray(points.T)
    return {"type": "scatter", "name": name, "x": x, "y": y, "hoverinfo": "skip", **style}


def line(
    name: str, points: Floats, colour: str, width: float, dash: str = "solid", opacity: float = 1
) -> Trace:
    stroke = {"color": colour, "width": width, "dash": dash}
    return _scatter(name, points, mode="lines", line=stroke, opacity=opacity)


def area(name: str, points: Floats, colour: str, opacity: float, hatching: str = "") -> Trace:
    """`hatching` is "/" or "x", in place of a flat fill."""
    pattern = {"fillpattern": {"shape": hatching, "fgcolor": colour}} if hatching else {}
    fill = {"fill": "toself", "fillcolor": colour, **pattern}
    return _scatter(name, points, mode="none", opacity=opacity, **fill)


def markers(
    name: str,
    points: Floats,
    symbol: str,
    size: float | Floats,
    *,
    fill: str = "rgba(0,0,0,0)",
    outline: str = "rgba(0,0,0,0)",
    width: float = 0,
    opacity: float = 1,
) -> Trace:
    marker = {
        "symbol": symbol,
        "size": size,
        "color": fill,
        "line": {"color": outline, "width": width},
    }
    return _scatter(name, points, mode="markers", marker=marker, opacity=opacity)


def label(name: str, spot: Floats, text: str, colour: str, **placement: Any) -> dict[str, Any]:
    """A layout annotation at a spot in the plane."""
    x, y = spot.tolist()
    font = {"color": colour, "size": 15}
    return {
        "name": name,
        "x": x,
        "y": y,
        "text": text,
        "font": font,
        "showarrow": False,
        **placement,
    }


def arrow(name: str, tail: Floats, head: Floats, colour: str, heads: str = "end") -> dict[str, Any]:
    ax, ay = tail.tolist()
    return label(name, head, "", colour) | {
        "showarrow": True,
        "ax": ax,
        "ay": ay,
        "axref": "x",
        "ayref": "y",
        "arrowcolor": colour,
        "arrowside": heads,
        "arrowhead": 2,
        "startarrowhead": 2,
        "arrowwidth": 1.8,
    }


def separate_segments(starts: Floats, ends: Floats) -> Floats:
    return np.stack((starts, ends, np.full_like(starts, np.nan)), axis=1).reshape(-1, 2)
