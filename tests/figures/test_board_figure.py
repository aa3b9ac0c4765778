"""The picture must agree with the model."""

from dataclasses import replace

import numpy as np
import plotly.graph_objects as go
import pytest
from pytest import approx

from svm_app.figures.board import board_figure
from svm_app.figures.numbers import shown, shown_beside
from svm_app.figures.palette import LIGHT
from svm_app.figures.polylines import nearest_on, segments_of
from svm_app.figures.words import remarks, summary
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.outcomes import Solver
from svm_app.scene.scene import Layer, Mode, Recipe, Scene, opening_scene
from svm_app.scene.view import View
from svm_engine import KERNELS, Gaussian, Multiplier, fit

SIZE = (700, 500)
PIXEL = View().height / 500


def drawn(scene):
    outcome = Solver().solve(scene.problem)
    figure = board_figure(scene, outcome, None, SIZE, LIGHT)
    go.Figure(figure)
    traces = {t["name"]: np.column_stack((t["x"], t["y"])) for t in figure["data"]}
    return outcome, traces, figure


def solid(points):
    return points[~np.isnan(points[:, 0])]


@pytest.mark.parametrize("name", ["moons", "overlapping"])
@pytest.mark.parametrize("kind", KERNELS.values())
def test_curves_lie_on_their_levels_and_slack_ends_on_the_margin(kind, name):
    scene = Scene(points=Recipe(name).points(), mode=Mode.KERNEL, kernel=kind())
    model, traces, _ = drawn(scene)

    def assert_within_a_pixel_of(level, points):
        around = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]] * np.array(PIXEL)
        f = np.array([model.decision_function(points + step) for step in around]) - level
        assert np.mean((f.min(axis=0) <= 1e-3) & (f.max(axis=0) >= -1e-3)) > 0.99

    assert_within_a_pixel_of(0, solid(traces["boundary"]))
    for label, sign in ((1, "+1"), (-1, "−1")):
        margin = traces[f"margin {sign}"]
        assert_within_a_pixel_of(label, solid(margin))
        free = model.X[(model.multipliers == Multiplier.FREE) & (model.y == label)]
        free = free[View().depth_of(free) > 0]
        assert np.abs(nearest_on(segments_of(margin), free) - free).max(initial=0) < PIXEL
        violators = model.X[(model.slack > 0) & (model.y == label)]
        if len(violators):
            segments = segments_of(traces[f"slack {sign}"])
            assert segments[:, 0].tolist() == violators.tolist()
            assert model.decision_function(segments[:, 1]) == approx(label, abs=0.03)


def test_zooming_in_does_not_move_the_slack():
    scene = Scene(points=Recipe("overlapping").points(), mode=Mode.KERNEL)
    whole, close = (drawn(replace(scene, view=v))[1] for v in (View(), View(-0.3, 0.3, -0.3, 0.3)))
    lengths = [
        np.linalg.norm(np.diff(segments_of(t["slack +1"]), axis=1), axis=2) for t in (whole, close)
    ]
    assert lengths[0] == approx(lengths[1], abs=PIXEL)


def test_ring_area_grows_in_step_with_alpha():
    model, _, figure = drawn(opening_scene())
    rings = next(trace for trace in figure["data"] if trace["name"] == "free")
    alpha = model.alpha[model.multipliers == Multiplier.FREE]
    assert np.corrcoef(alpha, rings["marker"]["size"] ** 2)[0, 1] > 0.9999


def test_the_arrows_are_w_and_the_width():
    model, _, figure = drawn(opening_scene())
    notes = {note.get("name"): note for note in figure["layout"]["annotations"]}
    w, width = (
        [[notes[n]["ax"], notes[n]["ay"]], [notes[n]["x"], notes[n]["y"]]] for n in ("w", "width")
    )
    assert np.diff(w, axis=0)[0] == approx(model.w)
    assert model.decision_function(width) == approx([-1, 1])


@pytest.mark.parametrize("degrees", range(0, 360, 25))
def test_on_a_phone_the_arrows_labels_are_in_sight_and_on_one_side_of_the_boundary(degrees):
    x, y = np.cos(np.radians(degrees)) / 5, np.sin(np.radians(degrees)) / 5
    scene = Scene(points=((x, y, 1), (-x, -y, -1)), mode=Mode.HARD)
    model = Solver().solve(scene.problem)
    layout = board_figure(scene, model, None, (360, 360), LIGHT)["layout"]
    window = scene.view.filling(360, 360)
    labels = [note for note in layout["annotations"] if note.get("name", "").endswith("label")]
    assert len(labels) == 2
    for note in labels:
        reach = 3.5 * len(note["text"]) * window.width / 360
        ends = np.array([[note["x"] - reach, note["y"]], [note["x"] + reach, note["y"]]])
        assert window.depth_of(ends).min() > 0
        assert np.prod(model.decision_function(ends)) > 0


def test_a_violator_with_no_margin_to_reach_gets_a_halo():
    scene = Scene(points=Recipe("moons").points(), mode=Mode.KERNEL, kernel=Gaussian(), penalty=10)
    _, traces, _ = drawn(scene)
    assert len(traces["halo +1"]) == 30
    assert "slack +1" not in traces


@pytest.mark.parametrize("name", ["xor4", "overlapping"])
def test_an_impossible_hard_margin_shows_the_hulls(name):
    _, traces, _ = drawn(Scene(points=Recipe(name).points(), mode=Mode.HARD))
    assert {"hull +1", "hull −1", "common point"} <= traces.keys()
    assert "boundary" not in traces


def test_w_zero_draws_no_boundary_and_claims_no_region():
    model, traces, _ = drawn(Scene(points=DATA_SETS["xor4"].fixed))
    assert not {"boundary", "region +1", "region −1"} & traces.keys()
    assert "w = 0" in summary(model)


def test_with_every_layer_off_only_the_points_remain():
    _, traces, _ = drawn(replace(opening_scene(), hidden=frozenset(Layer)))
    assert {name: len(points) for name, points in traces.items()} == {
        "class +1": 20,
        "class −1": 20,
    }


def test_the_interval_for_b_follows_the_sign_convention():
    model = fit([[0, 0], [2, 0]], [-1, 1], C=0.1)
    assert "from −0.6 to 1" in remarks(model, plus_b=False)[0]
    assert "from −1 to 0.6" in remarks(model, plus_b=True)[0]


def test_numbers_are_short_but_never_misleading():
    assert [shown(v) for v in (-0.25, 12345.6, 1.5e-7, -2e9, -0.0)] == [
        "−0.25",
        "12346",
        "1.5×10⁻⁷",
        "−2×10⁹",
        "0",
    ]
    assert shown_beside(0.999996, 1, 1e-9) == "0.999996"
    assert shown_beside(1 + 1e-12, 1, 1e-9) == "1"


def test_a_narrow_interval_for_b_has_two_different_ends():
    model = fit([[0, 0], [2, 0]], [-1, 1], C=0.499999)
    assert "from 0.999996 to 1" in remarks(model, plus_b=False)[0]
