"""The Gram matrix as a picture, its eigenvalues, and the eigenvector that breaks it."""

import base64
import io

import numpy as np
from PIL import Image, ImageColor

from svm_app.figures.charts import axis, chart_figure, picture
from svm_app.figures.numbers import shown
from svm_app.figures.overlays import overlaid
from svm_app.figures.palette import CLASS_NAMES, LIGHT, Palette
from svm_app.figures.traces import Figure, label, line, markers, separate_segments
from svm_app.scene.view import View
from svm_engine import MercerReport
from svm_engine.arrays import Floats, Ints

_MOST_WRITTEN = 6


def _shaded(gram: Floats) -> str:
    """A PNG address. Size is shown by opacity, so that one picture suits both themes."""
    positive, negative = (ImageColor.getrgb(each) for each in (LIGHT.class3, LIGHT.alarm))
    opacity = 190 * np.abs(gram) / (np.abs(gram).max() or 1)
    pixels = np.dstack((np.where(gram[..., None] < 0, negative, positive), opacity))
    file = io.BytesIO()
    Image.fromarray(pixels.astype(np.uint8)).save(file, "PNG", compress_level=1)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def gram_chart(gram: Floats, y: Floats, rows: Ints, palette: Palette) -> Figure:
    """The matrix fills the unit square, with class +1 first. `rows` are its points' numbers."""
    n, cut, dust = len(y), float(np.mean(y > 0)), 1e-12 * np.abs(gram).max()
    edges = np.array([0, cut, 1])
    starts, ends = np.c_[edges, np.zeros(3)], np.c_[edges, np.ones(3)]
    frame = separate_segments(*(np.vstack((each, 1 - each[:, ::-1])) for each in (starts, ends)))
    extent = f"K: {shown(gram.min(), 3, dust)} to {shown(gram.max(), 3, dust)}"
    notes = [
        label("range", np.array([0.5, 0]), extent, palette.muted, yshift=-13),
        label("key", np.array([0.48, 0]), "positive", palette.class3, yshift=-30, xanchor="right"),
        label("key", np.array([0.52, 0]), "negative", palette.alarm, yshift=-30, xanchor="left"),
    ]
    middles = (np.arange(n) + 0.5) / n
    if n <= _MOST_WRITTEN:
        headings = [
            (at, f"#{row + 1}", side) for at, row, side in zip(middles, rows, y, strict=True)
        ]
        notes += [
            label(
                "entry",
                np.array([middles[j], 1 - middles[i]]),
                shown(value, 3 if n < 6 else 2, 5e-4),
                palette.ink,
            )
            for (i, j), value in np.ndenumerate(gram)
        ]
    else:
        headings = [
            (middles[y == side].mean(), name, side)
            for side, name in CLASS_NAMES.items()
            if side in y
        ]
    for at, name, side in headings:
        notes.append(label("heading", np.array([at, 1]), name, palette.of(int(side)), yshift=11))
        notes.append(
            label("heading", np.array([0, 1 - at]), name, palette.of(int(side)), xshift=-13)
        )
    figure = picture(
        [line("blocks", frame, palette.muted, 1)], View(-0.11, 1.01, -0.17, 1.09), notes
    )
    place = {"xref": "x", "yref": "y", "x": 0, "y": 1, "sizex": 1, "sizey": 1, "sizing": "stretch"}
    figure["layout"]["images"] = [{"name": "gram", "source": _shaded(gram), **place}]
    return figure


def eigenvalue_chart(report: MercerReport, palette: Palette) -> Figure:
    values = report.eigenvalues
    tips: Floats = np.column_stack((np.arange(1.0, len(values) + 1), values))
    is_negative = values < -report.rounding
    traces = []
    for name, rows, colour in (
        ("eigenvalues", ~is_negative, palette.class3),
        ("negative eigenvalues", is_negative, palette.alarm),
    ):
        stems = separate_segments(tips[rows] * (1, 0), tips[rows])
        traces.append(line(f"{name} stems", stems, colour, 2))
        traces.append(
            markers(name, tips[rows], "circle", 7 if len(values) <= 60 else 4, fill=colour)
        )
    ticks = {"dtick": 1} if len(values) <= 8 else {}
    x = axis("largest to least", 0.5, len(values), **ticks)
    return chart_figure(traces, x, axis("eigenvalue", min(0, values[-1]), max(0, values[0])))


def with_witness(figure: Figure, X: Floats, weights: Floats, palette: Palette) -> Figure:
    weights = weights * np.sign(weights[np.abs(weights).argmax()])
    sizes = (42 * np.sqrt(np.abs(weights) / np.abs(weights).max())).round(1)
    rings = (
        markers(name, X[rows], "circle", sizes[rows], outline=colour, width=2)
        for name, rows, colour in (
            ("witness +", weights > 0, palette.class3),
            ("witness −", weights < 0, palette.alarm),
        )
    )
    return overlaid(figure, rings)
