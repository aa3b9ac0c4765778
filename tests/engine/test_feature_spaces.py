import numpy as np
import pytest
from pytest import approx
from scipy.spatial.distance import pdist
from sklearn.datasets import make_circles
from sklearn.decomposition import KernelPCA

from svm_engine import (
    KERNELS,
    LIFTS,
    Bowl,
    Cone,
    Gaussian,
    Hyperbolic,
    IndefiniteKernel,
    InvalidInput,
    Linear,
    Polynomial,
    check_mercer,
    fit,
    kernel_pca,
    project,
)

X, inner = make_circles(40, noise=0.1, factor=0.4, random_state=1)
X, y = 2.5 * X, 2 * inner - 1


@pytest.mark.parametrize("kernel", [*LIFTS.values(), Linear(), Polynomial(4, 0.5, 2)], ids=str)
def test_each_feature_map_reproduces_its_kernel(kernel):
    assert kernel.features(X) @ kernel.features(X).T == approx(kernel(X, X))


def test_the_cone_is_the_plain_quadratic_kernel():
    assert Cone().features([[1, 2]])[0] == approx([1, 2 * 2**0.5, 4])
    assert Cone()(X, X) == approx(Polynomial(2, 1, 0)(X, X))
    with pytest.raises(InvalidInput, match="plane"):
        fit([[1], [2]], [1, -1], Cone())


@pytest.mark.parametrize("lift", LIFTS.values(), ids=str)
def test_a_lifted_machine_is_the_linear_one_in_three_dimensions(lift):
    lifted, plane = fit(X, y, lift, C=3), fit(lift.features(X), y, C=3)
    assert (*lifted.feature_weights, lifted.b) == approx((*plane.w, plane.b), abs=1e-8)


def test_kernel_pca_agrees_with_scikit_learn():
    theirs = KernelPCA(3, kernel="rbf", gamma=0.3).fit_transform(X)
    assert np.abs(kernel_pca(X, Gaussian(0.3))) == approx(np.abs(theirs), abs=1e-8)


def test_projecting_three_dimensions_loses_nothing():
    found = project(fit(X, y, Bowl()))
    assert found.kept == approx(1)
    assert pdist(found.points) == approx(pdist(Bowl().features(X)))


@pytest.mark.parametrize("copies", [1, 10])
def test_a_projection_keeps_the_margin_and_stretches_no_distance(copies):
    points = np.tile(X, (copies, 1)) + np.random.default_rng(0).normal(0, 0.05, (40 * copies, 2))
    model = fit(points, np.tile(y, copies), Gaussian(0.5))
    found = project(model)
    assert np.abs(found.points[model.support, 2]) == approx(model.margin_width / 2)
    true = np.sqrt(2 - 2 * np.exp(-0.5 * pdist(points) ** 2))
    assert (pdist(found.points) <= true + 1e-7).all()
    assert 0.2 < found.kept < 0.9


@pytest.mark.parametrize("name", KERNELS)
def test_only_the_tanh_kernels_fail_mercer(name):
    kernel = KERNELS[name]()
    report, model = check_mercer(X, kernel), fit(X, y, kernel, C=1)
    assert report.passes == (name not in ("hyperbolic", "sigmoid")) == (not model.is_local)
    assert report.witness @ report.gram @ report.witness == approx(report.eigenvalues[-1], abs=1e-9)
    assert model.shares(X).sum(axis=1) - model.b == approx(model.decision_function(X), abs=1e-7)


def test_a_negative_eigenvalue_need_not_bend_the_dual():
    report = check_mercer([[1, 0], [-1, 0]], Hyperbolic(-3))
    same, opposite = np.tanh(-2), np.tanh(-4)
    assert report.eigenvalues == approx([same - opposite, same + opposite])
    assert (report.passes, report.dual_is_concave) == (False, True)
    with pytest.raises(IndefiniteKernel):
        project(fit(X, y, Hyperbolic(), C=1))
