import pytest

from svm_app.scene.outcomes import Solver
from svm_app.scene.scene import Mode, Recipe, Scene
from svm_app.scene.trials import fresh_trial, held_out_trial
from svm_app.ui.tuning.testing import diagnosis
from svm_engine import Gaussian, evaluate


@pytest.mark.parametrize(
    ("recipe", "gamma", "lam", "trial", "words"),
    [
        (Recipe("imbalanced"), 0.01, 10, fresh_trial, "same answer"),
        (Recipe("moons", 40, seed=2), 0.01, 10, held_out_trial, "Poor even on its own"),
        (Recipe("overlapping", 40, seed=31), 0.01, 10, fresh_trial, "does not show overfitting"),
        (Recipe("moons", 40), 50, 1e-5, fresh_trial, "sign of overfitting"),
        (Recipe("moons", 100), 1, 0.001, fresh_trial, "about as well"),
    ],
)
def test_the_diagnosis_says_only_what_the_numbers_show(recipe, gamma, lam, trial, words):
    tried = trial(
        Scene(recipe.points(), Mode.KERNEL, Gaussian(gamma), penalty=lam, recipe=recipe), 0
    )
    model = Solver().solve(tried.training.problem)
    assert words in diagnosis(model, evaluate(model, tried.test[:, :2], tried.test[:, 2]))
