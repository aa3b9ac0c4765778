"""Seeded random problems, checked without the engine's own verification."""

import itertools

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import linprog
from sklearn.datasets import make_moons
from sklearn.svm import SVC

from svm_app.scene.datasets import DATA_SETS
from svm_engine import (
    KERNELS,
    LAMBDA,
    Gaussian,
    Hyperbolic,
    Laplace,
    Linear,
    NotSeparable,
    Polynomial,
    Sigmoid,
    fit,
)
from svm_engine.dual import Dual
from svm_engine.sweeps import sweep
from svm_engine.warm_start import warm_guess

MERCER = [kind for kind in KERNELS.values() if kind().is_mercer(2)]


def random_problem(seed, n_features=2):
    """Even seeds give whole numbers: duplicates, ties and collinear points."""
    rng = np.random.default_rng(seed)
    shape = (rng.choice([3, 6, 15, 60]), n_features)
    X = rng.normal(size=shape).round(2) if seed % 2 else rng.integers(-2, 3, shape).astype(float)
    y = np.where(X[:, 0] + rng.choice([0, 1, 5]) * rng.normal(size=len(X)) > 0, 1, -1)
    y[:2] = 1, -1
    return X, y, float(rng.choice([0.01, 0.25, 1, 100]))


def assert_kkt(model, X, y):
    alpha, C = model.alpha, model.C or np.inf
    margins = y * (model.kernel(X, X) @ (alpha * y) - model.b)
    assert 0 <= alpha.min() <= alpha.max() <= C
    assert abs(alpha @ y) <= 1e-9 * alpha.sum()
    assert (margins[alpha < C] >= 1 - 1e-6).all()
    assert (margins[alpha > 0] <= 1 + 1e-6).all()
    assert model.margins == approx(margins, abs=1e-6)


@pytest.mark.parametrize("kind", KERNELS.values())
def test_every_model_meets_kkt_whatever_the_order_classes_or_start(kind):
    for seed in range(30):
        X, y, C = random_problem(seed, n_features=[2, 2, 1, 2, 4][seed % 5])
        model = fit(X, y, kind(), C=C)
        assert_kkt(model, X, y)
        order = np.random.default_rng(seed).permutation(len(y))
        assert fit(X[order], y[order], kind(), C=C).alpha.tolist() == model.alpha[order].tolist()
        earlier = fit(np.vstack((X[0] + 0.5, X[1:])), y, kind(), C=1.5 * C)
        for other in (fit(X, y, kind(), C=C, start=earlier), fit(X, -y, kind(), C=C)):
            assert other.alpha == approx(model.alpha, abs=1e-6 * C)
            assert other.margins == approx(model.margins, abs=1e-6)


@pytest.mark.parametrize("n", [80, 700])
@pytest.mark.parametrize("kind", MERCER)
def test_agrees_with_libsvm(kind, n):
    X, labels = make_moons(n, noise=0.3, random_state=n)
    y, kernel = 2 * labels - 1, kind()
    oracle = SVC(kernel="precomputed", C=2, tol=1e-7).fit(kernel(X, X), y)
    model = fit(X, y, kernel, C=2)
    assert_kkt(model, X, y)
    assert model.decision_function(X) == approx(oracle.decision_function(kernel(X, X)), abs=5e-3)


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(3, 0.02, 1)])
def test_more_features_than_points(kernel):
    X = np.random.default_rng(0).normal(size=(25, 400))
    y = np.array([1, -1] * 12 + [1])
    assert_kkt(fit(X, y, kernel), X, y)


def test_separability_agrees_with_a_linear_programme():
    verdicts = set()
    for seed in range(150):
        X, y, _ = random_problem(seed)
        rows = -y[:, None] * np.column_stack((X, np.ones(len(y))))
        separable = linprog(np.zeros(3), rows, -np.ones(len(y)), bounds=(None, None)).success
        verdicts.add(separable)
        if separable:
            assert_kkt(fit(X, y), X, y)
            continue
        with pytest.raises(NotSeparable) as refusal:
            fit(X, y)
        proof = refusal.value.proof
        for label in (1, -1):
            weights = proof.weights[y == label]
            assert weights.min() >= 0
            assert weights.sum() == approx(1)
            assert weights @ X[y == label] == approx(proof.point, abs=1e-9)
    assert verdicts == {True, False}


def test_alpha_has_least_norm_and_says_whether_it_is_unique():
    verdicts = set()
    for seed in range(0, 200, 2):
        X, y, C = random_problem(seed)
        model = fit(X, y, C=C)
        share = model.alpha / C
        same_f = (np.column_stack((X, np.ones(len(y)))) * y[:, None]).T
        on_margin = abs(model.margins - 1) < 1e-9
        bounds = np.where(on_margin[:, None], [0, 1], share[:, None])
        probe = np.random.default_rng(seed).normal(size=len(y))
        least, low, high = (
            linprog(cost, A_eq=same_f, b_eq=same_f @ share, bounds=bounds).fun
            for cost in (share, probe, -probe)
        )
        assert least == approx(share @ share, abs=1e-7)
        assert model.alpha_is_unique == (abs(low + high) < 1e-7)
        verdicts.add(model.alpha_is_unique)
    assert verdicts == {True, False}


@pytest.mark.parametrize("kind", KERNELS.values())
def test_both_ends_of_every_slider_give_a_model(kind):
    records = kind.parameters()
    for ends in itertools.product(*(record.usual for record in records.values())):
        for name, lam in itertools.product(("separable", "imbalanced", "spirals"), LAMBDA.usual):
            table = np.array(DATA_SETS[name].points(100, 0.25, 1))
            kernel = kind(**dict(zip(records, ends, strict=True)))
            model = fit(table[:, :2], table[:, 2], kernel, lam=lam)
            assert model.primal_objective == approx(model.dual_objective, rel=1e-4)


@pytest.mark.parametrize("kernel", [Hyperbolic(-10), Sigmoid(0.01, 5)])
def test_a_saturated_tanh_on_many_points_is_solved(kernel):
    table = np.array(DATA_SETS["imbalanced"].points(1000, 0.25, 1))
    assert_kkt(fit(table[:, :2], table[:, 2], kernel, lam=0.01), table[:, :2], table[:, 2])


@pytest.mark.parametrize("seed", [1, 4, 5, 6])
@pytest.mark.parametrize("decimals", [0, 9])
def test_which_local_optimum_is_found_depends_on_the_points_alone(seed, decimals):
    table, kernel = np.array(DATA_SETS["separable"].points(300, 0.25, seed)), Sigmoid(10, 3)
    X, y = table[:, :2].round(decimals), table[:, 2]
    model, moved = fit(X, y, kernel, lam=1e-5), X.copy()
    moved[model.support[0]] += 0.3
    for other in (
        fit(X, y, kernel, lam=1e-5, start=fit(moved, y, kernel, lam=1e-5)),
        fit(X, -y, kernel, lam=1e-5),
        [*sweep(X, y, kernel, lams=[1e-3, 1e-4, 1e-5])][-1],
    ):
        assert other.alpha == approx(model.alpha, abs=1e-9)


def slider_value(rng, record):
    """Either end, or anywhere between."""
    (low, high), share = record.usual, rng.choice([0, 1, rng.random()])
    value = low * (high / low) ** share if record.positive else low + share * (high - low)
    return round(value) if record.whole else value


@pytest.mark.parametrize("seed", range(90))
def test_built_in_data_within_the_sliders_has_one_answer(seed):
    """The sizes take every route: the whole matrix, a thin factor, and screening."""
    rng, kind = np.random.default_rng(seed), list(KERNELS.values())[seed % 9]
    kernel = kind(**{name: slider_value(rng, each) for name, each in kind.parameters().items()})
    names = [name for name, each in DATA_SETS.items() if not (each.fixed or each.is_multiclass)]
    n = rng.choice([10, 210, 300, 2500 if kernel.has_features(2) else 500])
    table = np.array(DATA_SETS[rng.choice(names)].points(n, rng.choice([0, 0.25, 1]), seed))
    X, y, lam = table[:, :2].round(rng.choice([0, 3, 3])), table[:, 2], slider_value(rng, LAMBDA)
    model, order = fit(X, y, kernel, lam=lam), rng.permutation(n)
    assert model.primal_objective == approx(model.dual_objective, rel=1e-4)
    assert fit(X[order], y[order], kernel, lam=lam).alpha.tolist() == model.alpha[order].tolist()
    earlier = fit(np.vstack((X[0] + 0.5, X[1:])), y, kernel, lam=1.3 * lam)
    for other in (fit(X, y, kernel, lam=lam, start=earlier), fit(X, -y, kernel, lam=lam)):
        assert other.margins == approx(model.margins, rel=1e-5, abs=1e-5)


@pytest.mark.parametrize("kernel", [Gaussian(1), Gaussian(30), Laplace(), Polynomial()])
def test_many_overlapping_points_at_a_large_C_meet_kkt(kernel):
    table = np.array(
        DATA_SETS["overlapping"].points(2200 if kernel.has_features(2) else 1200, 0.5, 1)
    )
    assert_kkt(fit(table[:, :2], table[:, 2], kernel, C=300), table[:, :2], table[:, 2])


@pytest.mark.parametrize("kernel", [Linear(), Polynomial(), Gaussian(), Laplace()])
@pytest.mark.parametrize("C", [1e-60, 1e-4, 30])
@pytest.mark.parametrize("stretch", [1, 1e3])
def test_screening_copes_with_a_tiny_C_and_a_far_outlier(kernel, C, stretch):
    table = np.array(DATA_SETS["imbalanced"].points(700, 0.5, 2))
    X, y = table[:, :2], table[:, 2]
    X[0] *= stretch ** (1 / getattr(kernel, "degree", 1))
    model = fit(X, y, kernel, C=C)
    assert model.dual_objective == approx(model.primal_objective, rel=1e-6, abs=0)
    assert model.alpha @ y == approx(0, abs=1e-9 * C)


@pytest.mark.parametrize("kernel", [Linear(), Gaussian()])
def test_a_screen_that_is_wrong_about_everything_changes_no_answer(kernel, monkeypatch):
    table = np.array(DATA_SETS["moons"].points(800, 0.5, 3))
    X, y = table[:, :2], table[:, 2]
    right = fit(X, y, kernel, C=1)

    def deluded(dual):
        return np.zeros(len(dual.y)), np.random.default_rng(0).random(len(dual.y))

    monkeypatch.setattr("svm_engine.cold_start.screened", deluded)
    assert fit(X, y, kernel, C=1).alpha == approx(right.alpha, abs=1e-7)


@pytest.mark.parametrize("kernel", [Gaussian(), Laplace()])
@pytest.mark.parametrize("change", ["nudge", "leap", "remove", "add a twin", "remove a twin"])
def test_a_warm_start_knows_its_f_without_summing_afresh(kernel, change):
    table = np.array(DATA_SETS["overlapping"].points(400, 0.5, 4))
    row = np.argmax(fit(table[:, :2], table[:, 2], kernel, C=1).alpha)
    twinned, moved = np.vstack((table, table[row])), table.copy()
    moved[row, 0] += 0.01 if change == "nudge" else 1
    before, after = {
        "remove": (table, np.delete(table, row, axis=0)),
        "add a twin": (table, twinned),
        "remove a twin": (twinned, table),
    }.get(change, (table, moved))
    dual = Dual(after[:, :2], after[:, 2].astype(int), kernel, 1.1, seconds=10)
    beta = warm_guess(dual, fit(before[:, :2], before[:, 2], kernel, C=1))
    assert dual.gram.anchor[0].any()
    assert np.ptp(dual.gram.estimate(beta) - kernel(dual.X, dual.X) @ beta) < 1e-10
