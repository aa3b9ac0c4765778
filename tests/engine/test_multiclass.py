import pickle

import numpy as np
import pytest
from pytest import approx
from sklearn.datasets import make_blobs
from sklearn.multiclass import OneVsOneClassifier, OneVsRestClassifier
from sklearn.svm import SVC

from svm_engine import (
    Gaussian,
    InvalidInput,
    Linear,
    MachineRefused,
    NeedsBothClasses,
    NotSeparable,
    fit_multiclass,
)

IN_A_ROW = [[-2, 0], [0, 0], [2, 0]], ["left", "middle", "right"]


@pytest.mark.parametrize("count", [3, 5, 8])
@pytest.mark.parametrize(("kernel", "name"), [(Linear(), "linear"), (Gaussian(0.2), "rbf")])
@pytest.mark.parametrize(
    ("rule", "peer"), [("rest", OneVsRestClassifier), ("pairs", OneVsOneClassifier)]
)
def test_both_rules_agree_with_scikit_learn(rule, peer, kernel, name, count):
    ring = 7 * np.exp(2j * np.pi * np.arange(count) / count)
    X, y = make_blobs(120, centers=np.c_[ring.real, ring.imag], cluster_std=1.1, random_state=count)
    probes = np.random.default_rng(0).uniform(-10, 10, (500, 2))
    ours = fit_multiclass(X, y, kernel, rule=rule, C=2)
    theirs = peer(SVC(C=2, kernel=name, gamma=0.2, tol=1e-8)).fit(X, y)
    scores = theirs.decision_function(probes)
    assert ours.scores(probes) == approx(scores, abs=2e-3)
    is_clear = np.diff(np.sort(scores)[:, -2:])[:, 0] > 4e-3
    assert is_clear.mean() > 0.8
    assert (ours.predict(probes) == theirs.predict(probes))[is_clear].all()


def test_signs_alone_leave_the_middle_unclaimed_and_the_flanks_contested():
    angles = np.radians([90, 210, 330])
    X = np.column_stack((np.cos(angles), np.sin(angles)))
    model = fit_multiclass(X, [1, 2, 3])
    unclaimed, contested = model.undecided([[0, 0], [0, -3], [0, 1]])
    assert (unclaimed.tolist(), contested.tolist()) == ([True, False, False], [False, True, False])


def test_a_middle_class_defeats_a_hard_margin_against_the_rest_but_not_in_pairs():
    with pytest.raises(MachineRefused, match="Class middle against the rest") as caught:
        fit_multiclass(*IN_A_ROW)
    assert isinstance(pickle.loads(pickle.dumps(caught.value)).reason, NotSeparable)
    model = fit_multiclass(*IN_A_ROW, rule="pairs")
    assert model.predict([[-1.1, 5], [0.9, 5], [1.1, 5]]).tolist() == IN_A_ROW[1]


def test_hemmed_in_classes_give_up_and_their_tie_goes_to_the_earlier():
    model = fit_multiclass([[-9], [-8], [-7], [7], [8], [9]], list("aabcdd"), C=10)
    assert [each.model.is_flat for each in model.machines] == [False, True, True, False]
    assert model.predict([[-1], [1]]).tolist() == ["b", "b"]


def test_start_keeps_the_machines_that_an_edit_does_not_touch():
    X, y = IN_A_ROW
    first = fit_multiclass(X, y, rule="pairs")
    second = fit_multiclass([*X[:2], [3, 0]], y, rule="pairs", start=first)
    assert second.machines[0].model is first.machines[0].model
    assert second.machines[2].model.margin_width == approx(3)


@pytest.mark.parametrize("y", [[1, 2], [1, np.nan, 2], [1, None, "a"], [[1], [2], [3]]])
def test_bad_labels_are_refused(y):
    with pytest.raises(InvalidInput, match="labels"):
        fit_multiclass(IN_A_ROW[0], y)


def test_one_class_and_an_unknown_rule_are_refused():
    with pytest.raises(NeedsBothClasses):
        fit_multiclass(IN_A_ROW[0], [4, 4, 4])
    with pytest.raises(InvalidInput, match="not a rule"):
        fit_multiclass(*IN_A_ROW, rule="ovo")
