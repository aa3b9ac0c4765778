"""The board: one scene and its outcome as a Plotly figure."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.spatial import ConvexHull, QhullError

from svm_app.figures.board_axes import on_board
from svm_app.figures.contours import contours_of
from svm_app.figures.linear_marks import linear_marks
from svm_app.figures.palette import CLASS_NAMES, SYMBOLS, Palette
from svm_app.figures.polylines import NOTHING
from svm_app.figures.slack import has_slack_marks, slack_ends
from svm_app.figures.traces import (
    Figure,
    Trace,
    area,
    label,
    line,
    markers,
    separate_segments,
)
from svm_app.scene.outcomes import Outcome
from svm_app.scene.scene import Layer, Scene
from svm_app.scene.view import View
from svm_engine import Linear, Model, Multiplier, NotSeparable, Position, Scaling
from svm_engine.arrays import Floats, Ints


def board_figure(
    scene: Scene,
    outcome: Outcome,
    ghost: Outcome | None,
    size: tuple[int, int],
    palette: Palette,
    ghost_scaling: Scaling | None = None,
) -> Figure:
    window = scene.model_view.filling(*size)
    X, y = scene.problem.table[:, :2], scene.problem.table[:, 2]
    dot = dot_size(size, len(y))
    positions = np.zeros(len(y))
    traces: list[Trace] = []
    notes = stack_counts(X, palette)
    if isinstance(outcome, Model):
        before = _ghost_line(ghost, scene, size, ghost_scaling or scene.scaling)
        layers = solution_layers(outcome, before, window, dot, palette)
        traces += [trace for layer, trace in layers if layer not in scene.hidden]
        if Layer.VIOLATORS not in scene.hidden and not is_crowded(len(y)):
            positions = outcome.positions.astype(np.float64)
        has_arrows = window.is_equal and Layer.VECTOR not in scene.hidden
        if outcome.w is not None and not outcome.is_flat and has_arrows:
            boundary = contours_of(outcome, window).boundary
            notes += linear_marks(outcome.w, boundary, X, window, window.width / size[0], palette)
    elif isinstance(outcome, NotSeparable):
        if isinstance(scene.problem.kernel, Linear):
            traces += hulls(X, y, palette)
        traces += _proof(X, outcome, dot, palette)
    traces += _points(X, y, positions, dot, palette)
    if is_crowded(len(y)):
        traces.sort(key=lambda trace: trace["mode"] == "lines" or trace["name"] == "free")
    return on_board(scene, size, traces, notes)


def is_crowded(count: int) -> bool:
    """Would a mark round every violator hide the points' colours, and the points the lines?"""
    return count > 2000


def dot_size(size: tuple[int, int], count: int) -> float:
    return float(
        np.clip(
            (size[0] * size[1] / max(1, count)) ** 0.5 / 5, 3 if is_crowded(count) else 5, 12
        ).round()
    )


def _ghost_line(
    ghost: Outcome | None, scene: Scene, size: tuple[int, int], scaling: Scaling
) -> Floats:
    if not isinstance(ghost, Model) or Layer.GHOST in scene.hidden:
        return NOTHING
    boundary = contours_of(ghost, scene.view.scaled(scaling).filling(*size)).boundary
    return scene.scaling(scaling.undone(boundary))


def solution_layers(
    model: Model, ghost: Floats, window: View, dot: float, palette: Palette
) -> Iterator[tuple[Layer, Trace]]:
    contours = contours_of(model, window)
    for side, name in CLASS_NAMES.items():
        yield Layer.REGIONS, area(f"region {name}", contours.regions[side], palette.of(side), 0.13)
    yield Layer.MARGINS, area("band", contours.band, palette.paper, 0.55)
    yield Layer.GHOST, line("ghost", ghost, palette.muted, 2, "dot", 0.6)
    for side, name in CLASS_NAMES.items():
        colour = palette.of(side)
        yield Layer.MARGINS, line(f"margin {name}", contours.margins[side], colour, 1.8, "dash")
        if not has_slack_marks(model):
            continue
        violators, labels, tips = slack_ends(model, window)
        starts, ends = violators[labels == side], tips[labels == side]
        reaches = ~np.isnan(ends[:, 0])
        segments = separate_segments(starts[reaches], ends[reaches])
        yield Layer.SLACK, line(f"slack {name}", segments, colour, dot / 7, opacity=0.8)
        halos = markers(
            f"halo {name}", starts[~reaches], "circle", 3.3 * dot, fill=colour, opacity=0.2
        )
        yield Layer.SLACK, halos
    yield Layer.BOUNDARY, line("boundary", contours.boundary, palette.ink, 2.6)

    # The area that a ring adds to the smallest ring is proportional to α.
    shares = np.maximum(model.alpha, 0) / (np.abs(model.alpha).max() or 1)
    sizes = (dot * np.sqrt(1.55**2 + (2.6**2 - 1.55**2) * shares)).round(1)
    capped, free = (model.multipliers == state for state in (Multiplier.AT_C, Multiplier.FREE))
    discs = markers(
        "at C", model.X[capped], "circle", sizes[capped], fill=palette.ink, opacity=0.16
    )
    rings = markers(
        "free", model.X[free], "circle", sizes[free], outline=palette.ink, width=max(1.1, dot / 6)
    )
    if not is_crowded(len(model.y)):
        yield Layer.SUPPORT, discs
    yield Layer.SUPPORT, rings


def _points(
    X: Floats, y: Floats, positions: Floats, dot: float, palette: Palette
) -> Iterator[Trace]:
    for side, name in reversed(CLASS_NAMES.items()):  # circles on top, so a tie shows both
        colour, symbol = palette.of(side), SYMBOLS[side]
        size = dot if symbol == "circle" else 0.9 * dot
        hollow = (y == side) & (positions == Position.INSIDE)
        solid = (y == side) & ~hollow
        yield markers(
            f"class {name}",
            X[solid],
            symbol,
            size,
            fill=colour,
            outline=palette.paper,
            width=int(dot > 5),
        )
        yield markers(
            f"class {name} inside",
            X[hollow],
            symbol,
            size - 2,
            fill=palette.paper,
            outline=colour,
            width=dot / 5.5,
        )
    yield from crosses(X[positions == Position.MISCLASSIFIED], dot, palette)


def class_points(
    X: Floats,
    y: Floats | Ints,
    dot: float,
    palette: Palette,
    opacity: float = 1,
    name: str = "class",
) -> Iterator[Trace]:
    """Points of any of the classes, each in its shape and colour."""
    for each, symbol in reversed(SYMBOLS.items()):
        yield markers(
            f"{name} {each}",
            X[y == each],
            symbol,
            dot if symbol == "circle" else 0.9 * dot,
            fill=palette.of(each),
            outline=palette.paper,
            width=1 if dot > 6 else 0,
            opacity=opacity,
        )


def crosses(wrong: Floats, dot: float, palette: Palette) -> Iterator[Trace]:
    yield markers("cross rim", wrong, "x-thin", 1.05 * dot, outline=palette.paper, width=dot / 4)
    yield markers("misclassified", wrong, "x-thin", 1.05 * dot, outline=palette.ink, width=dot / 7)


def stack_counts(X: Floats, palette: Palette) -> list[dict[str, Any]]:
    """Points at one spot look like a single point, so say how many there are."""
    if len(X) > 300:
        return []
    spots, counts = np.unique(X[:, 0] + 1j * X[:, 1], return_counts=True)
    stacks = [(spot, count) for spot, count in zip(spots, counts, strict=True) if count > 1]
    if len(stacks) > 60:
        return []
    return [
        label("stack", np.array([at.real, at.imag]), f"×{count}", palette.ink, xshift=22, yshift=13)
        for at, count in stacks
    ]


def hulls(X: Floats, y: Floats, palette: Palette) -> Iterator[Trace]:
    for side, name in CLASS_NAMES.items():
        corners = np.unique(X[y == side], axis=0)
        try:
            corners = corners[ConvexHull(corners - corners[0]).vertices]
        except QhullError:
            corners = corners[[0, -1]]  # the points are in a line, and sorted along it
        outline = np.vstack((corners, corners[:1]))
        yield area(f"hull {name}", outline, palette.of(side), 0.16)
        yield line(f"hull edge {name}", outline, palette.of(side), 1.8)


def _proof(X: Floats, refusal: NotSeparable, dot: float, palette: Palette) -> Iterator[Trace]:
    witnesses, common = X[refusal.proof.weights > 0], refusal.proof.point
    yield markers("witnesses", witnesses, "diamond", 2.2 * dot, outline=palette.ink, width=1.4)
    if common is not None:
        spokes = separate_segments(witnesses, np.broadcast_to(common, witnesses.shape))
        yield line("spokes", spokes, palette.ink, 1.4, "dot")
        yield markers("common point", common[None], "diamond", 11, fill=palette.ink)
