"""Three-dimensional pictures: a lift, a projection, and the graph of f."""

from collections.abc import Iterator

import numpy as np

from svm_app.figures.board import class_points
from svm_app.figures.camera import Angles, Box, Camera
from svm_app.figures.contours import LevelSets, contours_of
from svm_app.figures.palette import CLASS_NAMES, Palette
from svm_app.figures.traces import Figure, Trace, area, label, line, markers
from svm_app.scene.problem import Problem
from svm_app.scene.view import View
from svm_engine import Model, Projection
from svm_engine.arrays import Floats, Ints

MOST_HEIGHT = 6
_FLAT_NAMES = ("x₁", "x₂")
_WIRES = 25


def _gapped(curves: Floats) -> Floats:
    """Curves of equal length as one line, with NaN between them."""
    gaps = np.full((len(curves), 1, curves.shape[2]), np.nan)
    return np.concatenate((curves, gaps), axis=1).reshape(-1, curves.shape[2])


def _on_floor(spots: Floats) -> Floats:
    return np.column_stack((spots, np.full(len(spots), -1.0)))


def _dots(
    spots: Floats, y: Floats | Ints, support: Floats, count: int, palette: Palette
) -> Iterator[Trace]:
    size = 9 if count <= 100 else 5
    yield markers(
        "support",
        spots[support > 0],
        "circle",
        1.7 * size,
        outline=palette.ink,
        width=0.9,
        opacity=0.7,
    )
    yield from class_points(spots, y, size, palette)


def _among_planes(
    camera: Camera, cube: Floats, model: Model, normal: Floats, offset: float, palette: Palette
) -> Iterator[Trace]:
    """The points and the planes f = normal·p + offset = −1, 0, 1, from the back to the front."""
    facing = 1 if normal @ camera.towards >= 0 else -1
    # A point on a margin goes in front of it.
    layers = np.digitize(facing * (cube @ normal + offset) + 1e-4, (-1, 0, 1))
    for layer, level in enumerate((-facing, 0, facing, None)):
        rows = layers == layer
        yield from _dots(camera(cube[rows]), model.y[rows], model.alpha[rows], len(cube), palette)
        if level is not None:
            outline = camera.slice(normal, level - offset)
            colour, name = (
                (palette.of(level), CLASS_NAMES[level]) if level else (palette.muted, "0")
            )
            yield area(f"plane {name}", outline, colour, 0.07 if level else 0.3)
            yield line(f"plane edge {name}", outline, colour, 1.3, "dash" if level else "solid")


def _names_at(height: float, names: tuple[str, ...]) -> tuple[str, ...]:
    return names if height == 1 else _FLAT_NAMES if height == 0 else ()


def _ring(spots: Floats, row: int | None, palette: Palette) -> Trace:
    chosen = spots[[] if row is None else [row]]
    return markers("selected", chosen, "circle", 22, outline=palette.alarm, width=2)


def lift_figure(
    problem: Problem,
    model: Model | None,
    window: View,
    names: tuple[str, ...],
    height: float,
    pair: tuple[int, ...],
    angles: Angles,
    palette: Palette,
) -> Figure:
    """The points, and a disc of the plane round them, `height` of the way to their images."""
    X, y, lift, camera = problem.table[:, :2], problem.table[:, 2], problem.kernel, Camera(angles)
    centre, units = Box(X).centre, np.array([1, window.aspect])
    radius = 1.04 * float(np.linalg.norm((X - centre) / units, axis=1).max()) or 1.0
    disc = np.outer(np.linspace(0, radius, 25), np.exp(2j * np.pi * np.linspace(0, 1, 65)))
    mesh = np.stack((disc.real, disc.imag), axis=2) * units + centre
    wires = np.vstack((_gapped(mesh[4::4]), _gapped(mesh[:, :-1:4].swapaxes(0, 1))))
    flat, box = Box(wires), Box(lift.features(wires))

    def placed(spots: Floats) -> Floats:
        return (1 - height) * _on_floor(flat(spots)) + height * box(lift.features(spots))

    cube = placed(X)
    traces = [line("sheet", camera(placed(wires)), palette.muted, 0.8, opacity=0.45)]
    weights = None if model is None or model.is_flat else model.feature_weights
    if model is not None and weights is not None:
        curve = contours_of(model, window).boundary.copy()
        curve[~(np.linalg.norm((curve - centre) / units, axis=1) <= radius)] = np.nan
        traces.append(line("boundary", camera(placed(curve)), palette.ink, 2.2))
    if model is not None and weights is not None and height == 1:
        offset = float(weights @ box.centre) - model.b
        traces += _among_planes(camera, cube, model, weights * box.half, offset, palette)
    else:
        traces += _dots(camera(cube), y, 0 * y if model is None else model.alpha, len(y), palette)
    spots = camera(cube)
    notes = [
        label("pair", spots[row], name, palette.alarm, xshift=-17, yshift=15)
        for row, name in dict(zip(pair[::-1], "zx", strict=False)).items()
    ]
    traces += [_ring(spots, row, palette) for row in pair]
    return camera.figure(traces, _names_at(height, names), palette, notes, spots)


def projection_figure(
    model: Model,
    found: Projection,
    height: float,
    selected: int | None,
    angles: Angles,
    palette: Palette,
) -> Figure:
    camera, half_width = Camera(angles), (model.margin_width or np.inf) / 2
    has_planes = bool(np.isfinite(half_width))
    # Margins far beyond every point would squash the points flat.
    reach = min(half_width, 1.5 * np.abs(found.points[:, 2]).max())
    margins = np.outer((-1.1, 1.1), (0, 0, reach))
    box = Box(np.vstack((found.points, margins)))
    cube = (1 - height) * _on_floor(Box(model.X)(model.X)) + height * box(found.points)
    if height == 1 and has_planes:
        normal, offset = box.half * (0, 0, 1 / half_width), box.centre[2] / half_width
        traces = list(_among_planes(camera, cube, model, normal, offset, palette))
    else:
        traces = list(_dots(camera(cube), model.y, model.alpha, len(cube), palette))
    names = _names_at(height, ("component 1", "component 2", "along w"))
    spots = camera(cube)
    return camera.figure([*traces, _ring(spots, selected, palette)], names, palette, [], spots)


def _within(wires: Floats, low: float, high: float) -> Floats:
    """The parts of a line of (x, y, f) that have low ≤ f ≤ high, cut exactly at those heights."""
    start, end = wires[:-1], wires[1:]
    rise = end[:, 2] - start[:, 2]
    with np.errstate(all="ignore"):
        cuts = np.sort([(edge - start[:, 2]) / (rise + 1e-300) for edge in (low, high)], axis=0)
    enter, leave = np.clip(cuts, 0, 1)[..., None]
    is_kept = (enter < leave)[:, 0]
    pieces = np.stack(
        (start + enter * (end - start), start + leave * (end - start), np.nan * start), axis=1
    )
    # A piece that runs on into the next needs neither its end nor a gap.
    runs_on = np.append((leave[:-1, 0] == 1) & is_kept[1:] & (enter[1:, 0] == 0), False)
    return pieces[np.column_stack((is_kept, is_kept & ~runs_on, is_kept & ~runs_on))]


def surface_figure(
    model: Model, view: View, selected: int | None, angles: Angles, palette: Palette
) -> tuple[Figure, bool]:
    """The graph of f over the view, and whether it had to be cut off."""
    camera, count = Camera(angles), 4 * _WIRES - 3
    xs, ys = np.linspace(view.left, view.right, count), np.linspace(view.bottom, view.top, count)
    values, f = model.decision_grid(xs, ys, allowed_error=1e-3), model.margins * model.y
    largest = max(float(np.abs(values).max()), float(np.abs(f).max()))
    top = min(MOST_HEIGHT, max(1.3, 1.001 * largest))
    box = Box(np.array([[view.left, view.bottom, -top], [view.right, view.top, top]]))
    mesh = np.dstack((*np.meshgrid(xs, ys), values))
    wires = _gapped(np.concatenate((mesh[::4], mesh[:, ::4].swapaxes(0, 1))))
    sets, traces, notes = LevelSets(xs, ys, values), [], []
    for side in (-1, 1):
        part = camera(box(_within(wires, *sorted((0, side * top)))))
        traces.append(
            line(f"surface {CLASS_NAMES[side]}", part, palette.of(side), 0.8, opacity=0.5)
        )
    for level in (-1, 0, 1):
        colour, name = (palette.of(level), CLASS_NAMES[level]) if level else (palette.ink, "0")
        outline = camera.slice(np.array([0, 0, top]), level)
        curve = sets.line(level * (1 - 2 * model.tolerance))
        raised = camera(box(np.column_stack((curve, np.full(len(curve), level)))))
        traces += [
            area(f"level {name}", outline, colour, 0.035),
            line(f"level edge {name}", outline, colour, 1, opacity=0.5),
            line(
                f"slice {name}", raised, colour, 2 if level else 2.6, "dash" if level else "solid"
            ),
        ]
        corner = outline[outline[:, 0].argmax()]
        notes.append(label("level", corner, name, colour, xshift=6, xanchor="left"))
    cube = box(np.column_stack((model.X, f)))
    spots = np.where(np.abs(cube).max(axis=1, keepdims=True) <= 1, camera(cube), np.nan)
    traces += [
        *class_points(spots, model.y, 8 if len(f) <= 100 else 4, palette),
        _ring(spots, selected, palette),
    ]
    return camera.figure(
        traces, (*_FLAT_NAMES, "f(x)"), palette, notes, spots
    ), largest > MOST_HEIGHT
