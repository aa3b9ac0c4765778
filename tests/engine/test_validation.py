import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import make_moons
from sklearn.metrics import confusion_matrix, roc_auc_score, roc_curve
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from svm_engine import (
    Gaussian,
    InvalidInput,
    Linear,
    cross_validate,
    evaluate,
    fit,
    held_out,
    stratified_folds,
)

X, labels = make_moons((60, 40), noise=0.3, random_state=3)
X, y = X * [1, 4], 2 * labels - 1


@pytest.mark.parametrize("standardise", [False, True])
def test_the_scores_agree_with_scikit_learn_on_the_same_folds(standardise):
    gammas, lams = [0.1, 1, 10], [0.03, 3e-3, 1e-4]
    kernels = [Gaussian(gamma) for gamma in gammas]
    ours = cross_validate(X, y, kernels, lams, seed=7, standardise=standardise)
    folds = StratifiedKFold(5, shuffle=True, random_state=7)
    for row, gamma in enumerate(gammas):
        for column, lam in enumerate(lams):
            steps = [StandardScaler()] * standardise + [
                SVC(C=1 / (160 * lam), gamma=gamma, tol=1e-9)
            ]
            accuracy = cross_val_score(make_pipeline(*steps), X, y, cv=folds)
            assert ours.fold_errors[row, :, column] == approx(1 - accuracy)
    kernel, lam = ours.best
    assert ours.errors[kernels.index(kernel), lams.index(lam)] == approx(ours.errors.min())


def test_a_wild_test_point_does_not_reach_the_scaling():
    folds = stratified_folds(y)
    wild = X.copy()
    wild[np.flatnonzero(folds == 0)[0]] = [1e6, 0]
    calm, upset = (
        cross_validate(points, y, Gaussian(), [1e-3], folds=folds, standardise=True).fold_errors
        for points in (X, wild)
    )
    assert abs(upset[0, 0, 0] - calm[0, 0, 0]) <= 1 / 20 + 1e-12


def test_a_class_too_small_for_the_folds_is_named():
    with pytest.raises(InvalidInput, match=r"Class −1 has only 3 points.*at most 3 folds"):
        cross_validate(X[:13], [1] * 10 + [-1] * 3, Linear(), [1])
    with pytest.raises(InvalidInput, match="whole class"):
        cross_validate(X, y, Linear(), [1], folds=y)


def test_held_out_takes_a_third_of_each_class_and_keeps_still_as_points_come():
    is_test = held_out(y, seed=2)
    assert (is_test[y < 0].sum(), is_test[y > 0].sum()) == (20, 13)
    assert (held_out(np.append(y, -1), seed=2)[:-1] == is_test).all()
    assert (held_out(y, seed=3) != is_test).any()


def test_confusion_and_roc_agree_with_scikit_learn():
    model, points = fit(X[:50], y[:50], C=1), X[50:].round()
    found, f = evaluate(model, points, y[50:]), model.decision_function(points)
    assert (found.confusion[:, :2] == confusion_matrix(y[50:], np.sign(f), labels=[1, -1])).all()
    assert approx(np.array(roc_curve(y[50:], f, drop_intermediate=False)[:2])) == found.roc.T
    assert found.auc == approx(roc_auc_score(y[50:], f))


def test_a_test_point_on_the_boundary_is_an_error_of_its_own_kind():
    found = evaluate(fit([[0], [2]], [-1, 1]), [[1], [3], [3]], [1, 1, -1])
    assert found.confusion.tolist() == [[1, 0, 1], [1, 0, 0]]
    assert found.error == approx(2 / 3)
