"""Break each condition in turn, and see just that one reported."""

import numpy as np
import pytest
from pytest import approx

from svm_engine import Gaussian, check_kkt, extreme_optima, fit, nearest_hull_points

# On a line: −1 at 0, +1 at 2, and a spare +1 at 5. The optimum is α = (½, ½, 0), w = 1, b = 1.
X, Y = [[0], [2], [5]], [-1, 1, 1]
SQUARE = [[0, 0], [0, 2], [2, 0], [2, 2]], [-1, -1, 1, 1]

# The condition, a candidate that breaks only it, the points at fault, and the residual.
BROKEN = [
    ("weights", (X, Y, [1, 1, 0], 1), {"w": [1]}, [], 1),
    ("balance", (X, Y, [0.75, 0.5, 0], 1), {}, [], 0.25),
    ("margin", ([[0], [2], [1.5]], Y, [0.5, 0.5, 0], 1), {}, [2], 0.5),
    ("slack_sign", (X, Y, [1, 1, 0], 1), {"C": 1, "slack": [0, -2, 0]}, [1], 2),
    ("alpha_sign", (*SQUARE, [0.75, -0.25, 0.75, -0.25], 1), {}, [1, 3], 0.25),
    ("mu_sign", (X, Y, [0.5, 0.5, 0], 1), {"C": 0.3}, [0, 1], 0.2),
    ("alpha_slackness", (X, Y, [1, 1, 0], 1), {}, [1], 2),
    ("mu_slackness", (X, Y, [0.25, 0.25, 0], 0.5), {"C": 1}, [0, 1], 0.375),
]


@pytest.mark.parametrize(
    ("name", "candidate", "options", "points", "residual"), BROKEN, ids=[b[0] for b in BROKEN]
)
def test_only_the_broken_condition_is_reported(name, candidate, options, points, residual):
    (failure,) = check_kkt(*candidate, **options).failures
    assert failure.name == name
    assert failure.points.tolist() == points
    assert failure.residual == approx(residual)


@pytest.mark.parametrize("alpha", [[0.5, 0, 0.5, 0], [0, 0.5, 0, 0.5], [0.1, 0.4, 0.1, 0.4]])
def test_any_optimum_is_accepted(alpha):
    report = check_kkt(*SQUARE, alpha, 1)
    assert report.holds
    assert report.gap == approx(0)


@pytest.mark.parametrize(("b", "holds"), [(-0.6, True), (1, True), (1.01, False)])
def test_any_b_in_its_interval_is_accepted(b, holds):
    assert check_kkt(X[:2], Y[:2], [0.1, 0.1], b, C=0.1).holds == holds


def test_a_fitted_kernel_model_passes():
    points = np.random.default_rng(0).normal(size=(40, 2))
    model = fit(points, np.sign(points.prod(axis=1)), Gaussian(), lam=0.01)
    report = check_kkt(points, model.y, model.alpha, model.b, Gaussian(), lam=0.01)
    assert report.holds
    assert report.primal_objective == approx(model.primal_objective)


def test_the_squares_extreme_optima_are_its_two_rows():
    ends = sorted(end.round(9).tolist() for end in extreme_optima(fit(*SQUARE)))
    assert ends == [[0, 0.5, 0, 0.5], [0.5, 0, 0.5, 0]]


def test_the_boundary_bisects_the_nearest_points_of_the_hulls():
    plus, minus = nearest_hull_points(fit([[0, -1], [0, 3], [2, 0]], [-1, -1, 1]))
    assert [*plus, *minus] == approx([2, 0, 0, 0])
