from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from svm_app.scene.scene import Recipe
from svm_engine import (
    KERNELS,
    Gaussian,
    InvalidInput,
    Linear,
    Multiplier,
    Polynomial,
    PrecisionLost,
    fit,
    hard_margin_cost,
    regularisation_path,
    state_changes,
    sweep,
)

THREE = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def drawn(name, size, seed=0):
    table = np.array(Recipe(name, size, 0.5, seed).points())
    return table[:, :2], table[:, 2]


@pytest.mark.parametrize("name", KERNELS)
@pytest.mark.parametrize(("data", "size"), [("moons", 61), ("imbalanced", 300)])
def test_the_path_equals_independent_fits(name, data, size):
    X, y = drawn(data, size)
    path = regularisation_path(X, y, KERNELS[name](), lams=np.geomspace(1e-4, 10, 7))
    assert path.lams == approx(np.geomspace(10, 1e-4, 7))
    for model in path.models:
        alone = fit(X, y, model.kernel, C=model.C)
        assert model.margins == approx(alone.margins, abs=1e-6)
        assert model.alpha == approx(alone.alpha, abs=1e-5 * alone.alpha.max())


def test_three_points_become_a_hard_margin_at_a_quarter():
    assert hard_margin_cost(*THREE) == approx(1 / 4)
    (change,) = state_changes(regularisation_path(*THREE))
    assert (change.C, change.lam) == approx((1 / 4, 2 / 3))
    assert change.moves == tuple((row, Multiplier.AT_C, Multiplier.FREE) for row in (0, 2))


def test_the_hard_margin_starts_where_any_optimum_fits_under_c():
    X, y = [[0, 0], [0, 1], [0, 3], [2, 0.6], [2, 0.7], [2, 0.9]], [-1, -1, -1, 1, 1, 1]
    hard, C = fit(X, y), hard_margin_cost(X, y)
    assert hard.alpha.max() > 1.01 * C
    assert fit(X, y, C=C * 1.0001).w == approx(hard.w)
    assert fit(X, y, C=C * 0.999).slack.any()


def test_overlapping_classes_have_no_hard_margin():
    assert hard_margin_cost(*drawn("xor", 20)) is None


def whole_numbers(seed):
    rng = np.random.default_rng(seed)
    return rng.integers(-2, 3, (14, 2)), np.r_[1, -1, rng.choice([1, -1], 12)]


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(2), Gaussian(0.5)], ids=str)
@pytest.mark.parametrize("data", [drawn("overlapping", 24), *map(whole_numbers, range(4))])
def test_the_changes_account_for_the_state_at_every_c(kernel, data):
    path = regularisation_path(*data, kernel, lams=[3, 0.1, 1e-3])
    states, changes = path.models[0].multipliers.copy(), list(state_changes(path))
    edges = [path.costs[0], *(change.C for change in changes), path.costs[-1]]
    for (low, high), change in zip(pairwise(edges), [*changes, None], strict=True):
        for C in (low * 1.0001, high / 1.0001) if high > 1.001 * low else ():
            assert fit(*data, kernel, C=C).multipliers.tolist() == states.tolist()
        for row, before, after in change.moves if change else ():
            assert states[row] == before
            states[row] = after
    assert states.tolist() == path.models[-1].multipliers.tolist()


def test_a_refused_value_does_not_end_the_sweep():
    X, y = drawn("overlapping", 40)
    first, refused, last = sweep(X, y, Gaussian(1e-5), lams=[1, 1e-18, 0.1])
    assert isinstance(refused, PrecisionLost)
    assert (first.lam, last.lam) == approx((1, 0.1))


@pytest.mark.parametrize("lams", [[], [0], [1, np.nan], [[1]]])
def test_bad_values_of_lambda_are_named(lams):
    with pytest.raises(InvalidInput, match=r"lams|λ"):
        regularisation_path(*THREE, lams=lams)
