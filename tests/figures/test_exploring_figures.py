import numpy as np
import plotly.graph_objects as go
import pytest
from pytest import approx
from scipy.ndimage import maximum_filter, minimum_filter

from svm_app.figures.camera import Angles
from svm_app.figures.class_regions import class_regions, sign_regions
from svm_app.figures.multiclass import signs_board
from svm_app.figures.palette import LIGHT
from svm_app.figures.polylines import segments_of
from svm_app.figures.spaces import lift_figure, surface_figure
from svm_app.scene.problem import Problem
from svm_app.scene.scene import Recipe, Scene
from svm_app.scene.view import View
from svm_engine import Bowl, Gaussian, Linear, fit, fit_multiclass

SIDE = np.linspace(-3.3, 3.3, 61) + 1e-4
PROBES = np.dstack(np.meshgrid(SIDE, SIDE)).reshape(-1, 2)


def encloses(outline):
    """By the even-odd rule, as the painter fills it."""
    (x0, y0), (x1, y1) = segments_of(outline).transpose(1, 2, 0)
    x, y = PROBES.T[..., None]
    with np.errstate(all="ignore"):
        crossings = ((y0 > y) != (y1 > y)) & (x < x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    return crossings.sum(axis=1) % 2 == 1


def assert_draws(outline, truth):
    grid = truth.reshape(len(SIDE), -1)
    on_an_edge = (maximum_filter(grid, 3) != minimum_filter(grid, 3)).ravel()
    wrong = encloses(outline) != truth
    assert not (wrong & ~on_an_edge).any()
    assert wrong.mean() < 0.002


@pytest.mark.parametrize("rule", ["rest", "pairs"])
@pytest.mark.parametrize("kernel", [Linear(), Gaussian()], ids=str)
@pytest.mark.parametrize("name", ["trio", "target", "eight"])
def test_the_drawn_regions_are_what_the_rule_predicts(name, kernel, rule):
    table = Scene(Recipe(name, 64, 0.7).points()).table
    model = fit_multiclass(table[:, :2], table[:, 2], kernel, rule=rule, lam=0.01)
    for label, outline in zip(model.classes, class_regions(model, View())[0], strict=True):
        assert_draws(outline, model.predict(PROBES) == label)
    undecided = model.undecided(PROBES)
    for outline, truth in zip(sign_regions(model, View())[1:], undecided, strict=True):
        assert_draws(outline, truth)


def drawn(figure, name):
    return np.vstack(
        [np.c_[each["x"], each["y"]] for each in figure["data"] if each["name"] == name]
    )


CIRCLES = Problem(Recipe("circles", 30).points(), Bowl(), None)
X, Y = CIRCLES.table[:, :2], CIRCLES.table[:, 2]


def test_seen_from_above_before_the_lift_the_points_are_the_plane_itself():
    figure = lift_figure(CIRCLES, None, View(), (), 0, (0, 1), Angles(0, 90), LIGHT)
    spots = figure["layout"]["meta"]["rows"]
    assert (spots - spots[0]) == approx((X - X[0]) * np.ptp(spots[:, 0]) / np.ptp(X[:, 0]))


def test_lifted_the_planes_are_drawn_between_the_classes_from_back_to_front():
    model = fit(X, Y, Bowl())
    for tilt, first, last in ((40, "class 1", "class -1"), (-40, "class -1", "class 1")):
        figure = lift_figure(CIRCLES, model, View(), (), 1, (0, 1), Angles(30, tilt), LIGHT)
        names = [each["name"] for each in figure["data"]]
        behind, ahead = names[: names.index("plane 0")], names[names.index("plane 0") :]
        assert (first in behind, last in behind, first in ahead, last in ahead) == (1, 0, 0, 1)


def test_seen_from_the_side_support_vectors_stand_on_the_surfaces_margin_levels():
    model = fit(X, Y, Gaussian(0.5))
    figure, is_cut = surface_figure(model, View(), None, Angles(0, 0), LIGHT)
    heights = figure["layout"]["meta"]["rows"][:, 1]
    assert heights == approx(model.decision_function(X) * drawn(figure, "level +1")[0, 1])
    assert not is_cut


def test_the_new_kinds_of_mark_are_valid_plotly():
    scene = Scene(Recipe("eight").points())
    model = fit_multiclass(scene.table[:, :2], [each % 8 for each in range(60)], Gaussian(), C=1)
    assert len(go.Figure(signs_board(scene, model, (600, 500), LIGHT)).data) > 16
