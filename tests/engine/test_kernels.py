import math

import mpmath
import numpy as np
import pytest
from pytest import approx

from svm_engine import (
    KERNELS,
    Anova,
    Bessel,
    Gaussian,
    Hyperbolic,
    Laplace,
    Linear,
    Polynomial,
    Sigmoid,
    Spline,
    fit,
)


def bessel(sigma, order, degree):
    def formula(x, z):
        t = sigma * math.dist(x, z)
        wave = mpmath.gamma(order + 1) * (2 / t) ** order * mpmath.besselj(order, t) if t else 1
        return float(wave) ** degree

    return Bessel(sigma, order, degree), formula


def spline(x, z):
    m = np.where(x * z > 0, np.minimum(abs(x), abs(z)), 0)
    return np.prod(1 + x * z + abs(x * z) * m - (abs(x) + abs(z)) * m**2 / 2 + m**3 / 3)


FORMULAS = [
    (Linear(), lambda x, z: x @ z),
    (Polynomial(4, 0.5, 2), lambda x, z: (0.5 * x @ z + 2) ** 4),
    (Polynomial(2, 1, 0), lambda x, z: (x @ z) ** 2),
    (Gaussian(0.7), lambda x, z: math.exp(-0.7 * math.dist(x, z) ** 2)),
    (Laplace(0.7), lambda x, z: math.exp(-0.7 * math.dist(x, z))),
    (Hyperbolic(0.3), lambda x, z: math.tanh(x @ z + 0.3)),
    (Sigmoid(0.2, -1), lambda x, z: math.tanh(0.2 * x @ z - 1)),
    bessel(2, 0, 3),
    bessel(1.5, 1, 1),
    bessel(3, 2.5, 2),
    (Anova(0.5, 3), lambda x, z: np.exp(-0.5 * (x - z) ** 2).sum() ** 3),
    (Spline(), spline),
]


@pytest.mark.parametrize("n_features", [1, 2, 5])
@pytest.mark.parametrize(("kernel", "formula"), FORMULAS, ids=[str(k) for k, _ in FORMULAS])
def test_gram_matrix_follows_the_formula(kernel, formula, n_features):
    X = np.random.default_rng(0).normal(size=(7, n_features))
    expected = np.array([[formula(x, z) for z in X] for x in X])
    assert kernel(X, X[:4]) == approx(expected[:, :4], rel=1e-11, abs=1e-13)
    assert kernel.diagonal(X) == approx(expected.diagonal())
    if kernel.has_features(n_features):
        assert kernel.features(X) @ kernel.features(X).T == approx(expected)


def test_the_spline_keeps_its_linear_term():
    assert Spline()([[1]], [[2]])[0, 0] == approx(23 / 6)


@pytest.mark.parametrize("reach", [3, 40])
@pytest.mark.parametrize("kind", KERNELS.values())
def test_the_fast_grid_equals_the_plain_sum(kind, reach):
    X = np.random.default_rng(1).normal(size=(30, 2))
    y = np.where(X[:, 0] * X[:, 1] + X[:, 0] > 0, 1, -1)
    model = fit(X, y, kind(), C=3)
    xs, ys = np.linspace(-reach, reach, 150), np.linspace(-2, reach, 120)
    nodes = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
    expected = kind()(nodes, X) @ (model.alpha * y) - model.b
    np.testing.assert_allclose(model.decision_grid(xs, ys), expected.reshape(120, 150), 1e-8, 1e-7)
    rough = model.decision_grid(xs, ys, allowed_error=1e-4)
    np.testing.assert_allclose(rough, expected.reshape(120, 150), 1e-8, 1e-4)


def test_a_low_order_bessel_kernel_is_indefinite_in_many_dimensions():
    X = np.random.default_rng(2).normal(size=(60, 6))
    kernel = Bessel(sigma=1, order=0)
    assert np.linalg.eigvalsh(kernel(X, X))[0] < -0.1
    assert fit(X, np.sign(X[:, 0]), kernel, C=1).is_local


@pytest.mark.parametrize(("gamma", "shift"), [(1e-4, 0), (0.1, 0), (1, 1e6), (8, 0), (100, -40)])
def test_the_gaussians_product_form_is_as_good_as_the_sum(gamma, shift):
    rng = np.random.default_rng(0)
    X, weights = rng.uniform(-3, 3, (3000, 2)) + shift, rng.normal(size=1500)
    exact = Gaussian(gamma)(X, X[:1500]) @ weights
    error = Gaussian(gamma).product_form(X, 300).times(slice(1500), weights) - exact
    assert np.abs(error).max() < 1e-14 * np.linalg.norm(weights)
