import numpy as np
import pytest

from svm_engine import (
    KERNELS,
    Bessel,
    Gaussian,
    InvalidInput,
    NeedsBothClasses,
    Polynomial,
    PrecisionLost,
    TooMuchWork,
    fit,
    fitting,
)

X, Y = [[0, 0], [1, 1], [2, 0]], [1, -1, 1]

REFUSALS = [
    (lambda: fit([], []), NeedsBothClasses, "no points"),
    (lambda: fit(np.empty((0, 2)), []), NeedsBothClasses, "no points"),
    (lambda: fit(X, [1, 1, 1], C=1), NeedsBothClasses, "one class"),
    (lambda: fit([[0, 0], [1, np.nan]], [1, -1]), InvalidInput, "NaN in row 1"),
    (lambda: fit([[np.inf, 0], [1, 1]], [1, -1]), InvalidInput, "infinite value in row 0"),
    (lambda: fit([[0, 0], [1]], [1, -1]), InvalidInput, "not an array"),
    (lambda: fit([[1j], [1]], [1, -1]), InvalidInput, "complex"),
    (lambda: fit([0, 1], [1, -1]), InvalidInput, "a row for each point"),
    (lambda: fit(X, [1, -1]), InvalidInput, "3 numbers"),
    (lambda: fit(X, [0, 1, 1]), InvalidInput, "holds 0"),
    (lambda: fit(X, ["a", "b", "a"]), InvalidInput, "real numbers"),
    (lambda: fit(X, Y, lam=1, C=1), InvalidInput, "Both lam and C"),
    (lambda: fit(X, Y, lam=0), InvalidInput, "λ.*above 0"),
    (lambda: fit(X, Y, C=np.nan), InvalidInput, "C must be"),
    (lambda: fit(X, Y, C="1"), InvalidInput, "C must be"),
    (lambda: fit(X, Y, kernel="rbf"), InvalidInput, "not a kernel"),
    (lambda: fit(X, Y, start=3), InvalidInput, "not a model"),
    (lambda: fit(X, Y).decision_function([[1, 2, 3]]), InvalidInput, "3 features"),
    (lambda: fit([[0], [1]], [1, -1]).decision_grid([0], [0]), InvalidInput, "2 features"),
    (lambda: Gaussian(gamma=-1), InvalidInput, "gamma must be"),
    (lambda: Polynomial(degree=2.5), InvalidInput, "whole number"),
    (lambda: Bessel(order=-1), InvalidInput, "order must be"),
    (lambda: fit(np.array(X) * 1e200, Y, C=1), PrecisionLost, "overflows"),
    (lambda: fit(np.array(X) * 1e9, Y, Polynomial(degree=50), C=1), PrecisionLost, "overflows"),
    (lambda: fit(X, Y, C=1, seconds=1e-9), TooMuchWork, "did not finish"),
]


@pytest.mark.parametrize(("attempt", "kind", "cause"), REFUSALS)
def test_a_refusal_names_its_cause_and_a_remedy(attempt, kind, cause):
    with pytest.raises(kind, match=cause) as refusal:
        attempt()
    assert refusal.value.remedy in str(refusal.value)
    assert refusal.value.remedy.endswith(".")


@pytest.mark.parametrize("kind", KERNELS.values())
def test_every_parameter_rejects_nan(kind):
    for name in kind.parameters():
        with pytest.raises(InvalidInput, match=name):
            kind(**{name: np.nan})
    assert kind().name in KERNELS


@pytest.mark.parametrize("kernel", [None, Gaussian()])
def test_a_wrong_answer_from_the_solver_is_never_returned(monkeypatch, kernel):
    solve = fitting.solve

    def slightly_off(dual, start):
        solution = solve(dual, start)
        solution.at.beta *= 1.0001
        return solution

    monkeypatch.setattr(fitting, "solve", slightly_off)
    with pytest.raises(PrecisionLost, match="verify"):
        fit(X, Y, kernel)
