"""The two 3D views: the points lifted into a feature space, and the surface f(x)."""

from dataclasses import replace

import numpy as np

from svm_app.board.desk import Desk
from svm_app.board.markup import Child, Node, el
from svm_app.board.sheet import Showing
from svm_app.figures.camera import Angles, Camera
from svm_app.figures.numbers import percent, shown
from svm_app.figures.overlays import with_flags
from svm_app.figures.palette import THEMED
from svm_app.figures.spaces import (
    MOST_HEIGHT,
    lift_figure,
    projection_figure,
    surface_figure,
)
from svm_app.ui.kernels.probe import spelled
from svm_app.ui.model_card import penalty_bar
from svm_app.ui.study import Panel, once_solved
from svm_app.ui.typeset import maths
from svm_app.ui.widgets import button, chart, field_slider, icon, setting, tab_bar
from svm_engine import LIFTS, IndefiniteKernel, Model, project
from svm_engine.arrays import Floats

_FIRST_TILT = 18
_SPACES = {"bowl": "Bowl", "cone": "Cone", "saddle": "Saddle", "pca": "Your kernel (projection)"}
# Each lift's three coordinates, and its kernel.
_MAPS = {
    "bowl": (("x₁", "x₂", "x₁² + x₂²"), "x·z + ‖x‖²‖z‖²"),
    "cone": (("x₁²", "√2 x₁x₂", "x₂²"), "(x·z)²"),
    "saddle": (("x₁", "x₂", "x₁x₂"), "x·z + x₁x₂z₁z₂"),
}


def _angles(desk: Desk, first_turn: float = 30) -> Angles:
    turn = (desk.number("turn", -1e6, 1e6, first_turn) + 180) % 360 - 180
    return Angles(turn, desk.number("tilt", -90, 90, _FIRST_TILT))


def _side_on(model: Model | None) -> float:
    """A turn from which the plane is seen nearly edge-on, so that the classes show apart."""
    if model is None or model.feature_weights is None or model.is_flat:
        return 30
    normal = model.feature_weights * np.ptp(model.kernel.features(model.X), axis=0)
    facing = {
        turn: abs(Camera(Angles(turn, _FIRST_TILT)).towards @ normal) / np.linalg.norm(normal)
        for turn in (30, 10, 60, 80, -30, -60, 120, 150)
    }
    return next(
        (turn for turn in facing if facing[turn] < 0.45), min(facing, key=facing.__getitem__)
    )


def _dials(angles: Angles, *before: Child) -> Node:
    turn = field_slider("Turn", "turn", (-180, 180), angles.turn)
    return el("div.row.dials", *before, turn, field_slider("Tilt", "tilt", (-90, 90), angles.tilt))


def _lifter(desk: Desk, height: float) -> list[Child]:
    plan = {"field": "height", "flag": "lifting", "to": 1, "perSecond": 0.45}
    play = button(
        icon("play_arrow"),
        "Lift",
        aria_label="Lift from the flat plane",
        data_desk=setting({"height": 0, "lifting": "yes"}),
        data_play=plan if desk.fields.get("lifting") else None,
    )
    stop = setting({"lifting": ""})
    return [play, field_slider("Height", "height", (0, 1), height, data_desk=stop)]


def _pair(showing: Showing) -> tuple[int, int]:
    """The selected point, and the one that was put by."""
    last = len(showing.scene.points) - 1
    return showing.selected or 0, int(showing.desk.number("partner", 0, last, last))


def _trick(name: str, X: Floats, pair: tuple[int, int]) -> Node:
    lift, (x, z) = LIFTS[name], X[list(pair)]
    lifted = lift.features(X[list(pair)])
    dust = 1e-12 * float(np.abs(lifted[0] * lifted[1]).max())
    lines = [
        f"x = {spelled(x)}",
        f"φ(x) = {spelled(lifted[0])}",
        f"z = {spelled(z)}",
        f"φ(z) = {spelled(lifted[1])}",
        f"φ(x)·φ(z) = {shown(lifted[0] @ lifted[1], 6, dust)}",
        f"k(x, z) = {_MAPS[name][1]} = {shown(lift([x], [z])[0, 0], 6, dust)}",
    ]
    swap = button("Swap x and z", data_desk={"selected": pair[1]} | setting({"partner": pair[0]}))
    hint = el("span.note", "The kernel gives the same number unlifted. Click a point to make it x.")
    return el(
        "div.box",
        el("div.equations", *(el("span", maths(each)) for each in lines), data_testid="trick"),
        el("div.row.choices", hint, swap),
    )


def lift_tab(showing: Showing, shows_trick: bool = True) -> Panel:
    name, bar = tab_bar("Feature space", showing.desk, "space", _SPACES)
    panel = _projection(showing) if name == "pca" else _lift(showing, name, shows_trick)
    return replace(panel, content=[el("div.row.spaces", bar), *panel.content])


def _lift(showing: Showing, name: str, shows_trick: bool) -> Panel:
    scene, desk, (axes, _) = showing.scene, showing.desk, _MAPS[name]
    problem = replace(scene.problem, kernel=LIFTS[name])
    outcome = showing.bench.solvers["lift"].solve(problem)
    lifted = replace(showing, outcome=outcome, ghost=None)
    if not scene.points:
        return Panel([el("p.box", "Add points to lift.")], lifted, lifted.figure())
    model = outcome if isinstance(outcome, Model) else None
    pair = _pair(showing) if shows_trick else ()
    height, angles = desk.number("height", 0, 1, 1), _angles(desk, _side_on(model))
    picture = lift_figure(problem, model, showing.window, axes, height, pair, angles, THEMED)
    content: list[Child] = [
        el("p.formula", maths(f"φ(x) = ({', '.join(axes)})")),
        chart("The lifted points", picture),
        _dials(angles, *_lifter(desk, height)),
        _trick(name, problem.table[:, :2], pair) if pair else None,
    ]
    caption = None
    if model is not None and not model.is_flat:
        caption = (
            f"This machine uses the {name}'s kernel. Lifted, its boundary "
            "is a flat plane; the curve here is where that plane cuts the lifted sheet."
        )
    figure = lifted.figure(named=dict(zip(pair[::-1], "zx", strict=False)))
    figure = with_flags(figure, "pair", problem.table[list(pair), :2], THEMED)
    return Panel(
        content,
        lifted,
        figure,
        caption,
        variant=name,
        controls=penalty_bar(scene),
        title=f"k(x, z) = {_MAPS[name][1]}",
    )


@once_solved
def _projection(showing: Showing, model: Model) -> Panel:
    try:
        found = project(model)
    except IndefiniteKernel as refusal:
        return Panel([el("p.box", str(refusal))], showing, showing.figure())
    height, angles = showing.desk.number("height", 0, 1, 1), _angles(showing.desk)
    picture = projection_figure(model, found, height, showing.selected, angles, THEMED)
    loss = "Other distances are shortened." if found.kept < 1 - 1e-9 else "Here, nothing is lost."
    axes = (
        "With w = 0 there is no plane, so only two kernel principal components are drawn."
        if model.is_flat
        else "The floor is up to two kernel principal components. Up is along w, so each point's "
        "height above the plane is true."
    )
    words = el(
        "p.box.caveat",
        el("b", "A projection of the feature space, not the space itself. "),
        f"It holds {percent(found.kept)} of the points' variance. {axes} {loss}",
    )
    dials = _dials(angles, *_lifter(showing.desk, height))
    return Panel([chart("Kernel PCA projection", picture), dials, words], showing, showing.figure())


@once_solved
def surface_tab(showing: Showing, model: Model) -> Panel:
    angles = _angles(showing.desk)
    picture, is_cut = surface_figure(
        model, showing.scene.model_view, showing.selected, angles, THEMED
    )
    words = el(
        "p.box",
        el("b", "The graph of f over the plane. "),
        "It is not the feature space: its height is the machine's output, and it changes with "
        "every fit. Slicing it at f = −1, 0 and +1 gives the margins and the boundary.",
        f" It is cut off at ±{MOST_HEIGHT}, with any points beyond." if is_cut else None,
    )
    return Panel(
        [chart("The surface f", picture), _dials(angles), words], showing, showing.figure()
    )
