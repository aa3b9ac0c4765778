from itertools import pairwise

import numpy as np
import pytest
from cvxopt import matrix, solvers
from pytest import approx

from svm_app.scene.scene import Recipe
from svm_engine import (
    KERNELS,
    Gaussian,
    Laplace,
    Linear,
    Sigmoid,
    check_kkt,
    fit,
    interior_point_run,
    smo_run,
)


def data(name, size=30):
    table = np.array(Recipe(name, size=size).points())
    return table[:, :2], table[:, 2]


@pytest.mark.parametrize("C", [2.0, None])
@pytest.mark.parametrize("kernel", [Linear(), Gaussian()], ids=str)
def test_the_iterates_are_those_of_the_textbook_cvxopt_call(kernel, C):
    X, y = data("separable")
    X = X + 1
    n = len(y)
    G, h = (
        (-np.eye(n), np.zeros(n))
        if C is None
        else (np.vstack((-np.eye(n), np.eye(n))), np.repeat([0, C], n))
    )
    problem = [
        matrix(part) for part in (kernel(X, X) * np.outer(y, y), -np.ones(n), G, h, y[None], 0.0)
    ]
    run = interior_point_run(X, y, kernel, C=C)
    for count in (1, 2, 4):
        dense = solvers.qp(*problem, options={"maxiters": count, "show_progress": False})
        assert run.steps[count].alpha == approx(np.ravel(dense["x"]), abs=1e-6)
        assert run.steps[count].b == approx(-dense["y"][0], abs=1e-6)
        broken = np.flatnonzero(G @ np.ravel(dense["x"]) > h) % n
        assert run.outside_box(count).tolist() == sorted(broken)
    assert len(run.outside_box(-1)) == 0
    assert run.report(-1).dual_objective == approx(fit(X, y, kernel, C=C).dual_objective, rel=1e-6)
    assert not run.is_approximate


def test_a_stand_in_for_the_kernel_is_owned_up_to():
    assert interior_point_run(*data("moons", 400), Laplace(), C=1).is_approximate
    assert interior_point_run(*data("moons"), Sigmoid(), C=1).is_approximate


@pytest.mark.parametrize(("name", "C"), [("moons", 1.0), ("separable", None)])
@pytest.mark.parametrize("kind", [kind for kind in KERNELS.values() if kind().is_mercer(2)])
def test_smo_run_to_the_end_agrees_with_fit(kind, name, C):
    X, y = data(name)
    run, model = (
        smo_run(X, y, kind(), C=C, tolerance=1e-9, most_steps=10**5),
        fit(X, y, kind(), C=C),
    )
    assert not run.is_capped
    assert run.steps[-1].alpha == approx(model.alpha, abs=1e-5)
    assert run.steps[-1].b == approx(model.b, abs=1e-5)


def test_smo_climbs_by_feasible_pairs_to_a_kkt_point_even_for_tanh():
    X, y = data("overlapping")
    run = smo_run(X, y, Sigmoid(), C=1, tolerance=1e-9, most_steps=10**4)
    for index, (before, after) in enumerate(pairwise(run.steps)):
        assert set(np.flatnonzero(after.alpha != before.alpha)) <= {after.move.i, after.move.j}
        assert len(run.outside_box(index)) == 0
        assert run.report(index + 1).dual_objective >= run.report(index).dual_objective - 1e-12
    assert check_kkt(X, y, run.steps[-1].alpha, run.steps[-1].b, Sigmoid(), C=1).holds


def test_a_clipped_step_by_hand():
    _, step = smo_run([[0], [2]], [-1, 1], C=0.1).steps
    assert (step.move.least, step.move.most, step.move.wanted) == (0, 0.1, 0.5)
    assert step.move.is_clipped
    assert step.alpha.tolist() == [0.1, 0.1]


def test_a_long_run_is_capped():
    run = smo_run(*data("overlapping"), C=1e4, most_steps=25)
    assert run.is_capped
    assert len(run.steps) == 26
