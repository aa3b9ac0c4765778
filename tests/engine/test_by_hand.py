"""Problems small enough to check with a pencil."""

import math
import pickle

import numpy as np
import pytest
from pytest import approx

from svm_engine import (
    KERNELS,
    Anova,
    Gaussian,
    IndefiniteKernel,
    Multiplier,
    NotSeparable,
    Polynomial,
    Position,
    PrecisionLost,
    Sigmoid,
    fit,
)

THREE = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
XOR = [[1, 1], [-1, -1], [1, -1], [-1, 1]], [1, 1, -1, -1]


def test_three_points():
    model = fit(*THREE)
    assert model.alpha == approx([0.25, 0, 0.25])
    assert model.support.tolist() == [0, 2]
    assert model.w == approx([0.5, 0.5])
    assert [model.b, *model.b_interval] == approx([2, 2, 2])
    assert model.margin_width == approx(2 * math.sqrt(2))
    assert [model.primal_objective, model.dual_objective] == approx([0.25, 0.25])
    assert model.margins == approx([1, 1.5, 1])
    assert model.predict([[9, 9], [0, 0], [2, 2]]).tolist() == [1, -1, 0]
    assert model.alpha_is_unique
    assert not model.is_local


def test_lambda_is_one_over_two_n_c():
    model = fit(*THREE, lam=2)
    assert approx(1 / 12) == model.C
    assert model.lam == approx(2)
    assert model.alpha.tolist() == [model.C, 0, model.C]


def test_no_free_support_vector_leaves_b_an_interval():
    model = fit([[0, 0], [2, 0]], [-1, 1], C=0.1)
    assert model.w == approx([0.2, 0])
    assert model.b_interval == approx((-0.6, 1))
    assert model.b == approx(0.2)
    assert model.slack == approx([0.8, 0.8])
    assert model.multipliers.tolist() == [Multiplier.AT_C] * 2


def test_the_square_gets_the_alpha_of_least_norm():
    model = fit([[0, 0], [0, 2], [2, 0], [2, 2]], [-1, -1, 1, 1])
    assert model.alpha == approx([0.25] * 4)
    assert not model.alpha_is_unique


def test_a_margin_point_can_have_no_weight():
    model = fit([[0, 0], [2, 0], [2, 1]], [-1, 1, 1])
    assert model.alpha[2] == 0
    assert model.positions[2] == Position.ON_MARGIN
    assert model.alpha_is_unique


def test_copies_share_equally():
    model = fit([[0, 0], [2, 0], [2, 0]], [-1, 1, 1])
    assert model.alpha == approx([0.5, 0.25, 0.25])
    assert not model.alpha_is_unique


def test_copies_at_their_bound_are_exactly_at_c():
    model = fit([[0, 0]] * 3 + [[1, 0]] * 3, [-1] * 3 + [1] * 3, C=0.1)
    assert model.alpha.tolist() == [0.1] * 6


def test_linear_xor_has_w_zero_and_classifies_nothing():
    model = fit(*XOR, C=1)
    assert model.is_flat
    assert model.w.tolist() == [0, 0]
    assert model.margin_width == math.inf
    assert model.b_interval == approx((-1, 1))
    assert model.training_error == 1


def test_a_quadratic_kernel_solves_xor():
    model = fit(*XOR, kernel=Polynomial(degree=2, scale=1, offset=1))
    assert model.alpha == approx([1 / 8] * 4)
    assert model.decision_function([[2, 3]]) == approx([6])
    assert model.w is None


def test_linear_xor_is_refused_with_the_point_in_both_hulls():
    with pytest.raises(NotSeparable) as refusal:
        fit(*XOR)
    proof = pickle.loads(pickle.dumps(refusal.value)).proof
    assert proof.weights == approx([0.5] * 4)
    assert proof.point == approx([0, 0])


def test_an_additive_kernel_cannot_separate_xor():
    with pytest.raises(NotSeparable) as refusal:
        fit(*XOR, kernel=Anova(degree=1))
    assert refusal.value.proof.weights == approx([0.5] * 4)


@pytest.mark.parametrize("kind", KERNELS.values())
def test_one_spot_with_both_labels_defeats_every_kernel(kind):
    with pytest.raises(NotSeparable, match=r"\(1, 2\) carries both labels"):
        fit([[1, 2], [0, 0], [1, 2]], [1, 1, -1], kernel=kind())


@pytest.mark.parametrize("gap", [1e-3, 1e-7])
def test_a_hair_decides_separability(gap):
    y = [-1, -1, -1, 1, 1]
    assert fit([[-1, 0], [1, 0], [0, -1], [0.3, gap], [0, 1]], y).margin_width == approx(gap)
    with pytest.raises(NotSeparable):
        fit([[-1, 0], [1, 0], [0, -1], [0.3, -gap], [0, 1]], y)


def test_a_margin_too_thin_to_compute_is_not_called_impossible():
    with pytest.raises(PrecisionLost, match="too thin"):
        fit(np.arange(20.0)[:, None], [1, -1] * 10, kernel=Gaussian(gamma=1e-3))


@pytest.mark.parametrize(("scale", "shift"), [(1e-5, 0), (1e5, 0), (1, 1e7)])
def test_units_do_not_matter(scale, shift):
    model = fit(np.array(THREE[0]) * scale + shift, THREE[1])
    assert model.alpha * scale**2 == approx([0.25, 0, 0.25])
    assert model.decision_function([[4 * scale + shift] * 2]) == approx([2])


def test_tanh_is_local_and_has_no_hard_margin():
    model = fit(*XOR, kernel=Sigmoid(), C=1)
    assert model.is_local
    assert model.margin_width is None
    with pytest.raises(IndefiniteKernel, match="negative eigenvalue"):
        fit(*XOR, kernel=Sigmoid())


def test_a_model_is_its_own_copy_of_the_data():
    X = np.array(THREE[0], dtype=float)
    model = fit(X, THREE[1])
    X[:] = 0
    assert model.X.tolist() == THREE[0]
    with pytest.raises(ValueError, match="read-only"):
        model.alpha[0] = 1


def test_a_tiny_f_still_has_a_sign():
    model = fit([[1e-6, 1e-6], [-1e-6, -1e-6]], [1, -1], lam=0.01)
    assert model.training_error == 0
    assert model.predict(model.X).tolist() == [1, -1]


def test_far_from_the_origin_w_is_still_exact_to_rounding():
    model = fit([[1e6, 1e6], [1e6 + 1, 1e6 + 2]], [1, -1])
    assert model.w == approx([-0.4, -0.8], abs=1e-15)
