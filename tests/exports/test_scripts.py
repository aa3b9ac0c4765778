from dataclasses import replace

import pytest
from pytest import approx

from svm_app.exports.scripts import caveat, cvxopt_script, sklearn_script, why_not_cvxopt
from svm_app.scene.cases import CASES
from svm_app.scene.machines import fit_machines
from svm_app.scene.outcomes import Solver
from svm_app.scene.scene import Mode, Recipe, Scene
from svm_engine import KERNELS, Hyperbolic, Sigmoid
from tests.tables.files import NASTY_CLASSES, NASTY_COLUMNS, imported, nasty_csv

MOONS = Scene(Recipe("moons", 41, 0.6).points(), Mode.KERNEL)
MERCER = [kind() for kind in KERNELS.values() if kind().is_mercer(2)]
both_scripts = pytest.mark.parametrize("write", [cvxopt_script, sklearn_script])


def run(script):
    names = {}
    exec(script, names)
    return names


def assert_reproduces(write, scene, accuracy=2e-3):
    model = Solver().solve(scene.problem)
    found = run(write(scene, model))
    assert found["f"](found["X"]) == approx(model.decision_function(model.X), abs=accuracy)
    assert found["b"] == approx(model.b, abs=accuracy)
    assert found["alpha"] == approx(model.alpha, abs=accuracy * model.alpha.max())
    return found


@both_scripts
@pytest.mark.parametrize("kernel", MERCER, ids=lambda kernel: kernel.name)
def test_a_script_reproduces_the_screen(write, kernel):
    assert_reproduces(
        write, replace(MOONS, kernel=kernel), 1e-5 if write is cvxopt_script else 2e-3
    )


@both_scripts
@pytest.mark.parametrize(
    "scene",
    [
        replace(MOONS, kernel_is_hard=True),
        Scene(Recipe("separable").points(), Mode.HARD),
        CASES["interval"].loaded_into(Scene()),
        Scene(Recipe("trio").points(), held="C", penalty=3, standardise=True),
    ],
    ids=["hard kernel", "hard", "interval", "standardised split"],
)
def test_hard_margins_intervals_and_scaling_carry_over(write, scene):
    assert_reproduces(write, scene)


@pytest.mark.parametrize("kernel", [Hyperbolic(), Sigmoid()], ids=str)
def test_for_tanh_the_app_says_what_each_solver_cannot_promise(kernel):
    model = Solver().solve(replace(MOONS, kernel=kernel).problem)
    assert "indefinite" in why_not_cvxopt(model)
    assert "another local solution" in caveat(model)
    # On two points the optimum is unique even so.
    pair = ((1.0, 2.0, 1), (-2.0, 0.5, -1))
    assert_reproduces(sklearn_script, replace(MOONS, points=pair, kernel=kernel))


@both_scripts
@pytest.mark.parametrize("rule", ["rest", "pairs"])
def test_a_multiclass_script_predicts_what_the_page_does(write, rule):
    scene = Scene(Recipe("eight", 61, 1).points(), Mode.KERNEL)
    model = fit_machines(scene, rule)
    scores = model.scores(model.X)
    assert run(write(scene, model))["scores"] == approx(scores, abs=1e-3)


@both_scripts
def test_names_stay_strings_and_b_is_printed_with_the_screens_sign(write, capsys):
    scene = replace(imported(nasty_csv()).into(Scene(), '"""', standardise=True), plus_b=True)
    found = assert_reproduces(write, scene)
    assert found["features"] == tuple(NASTY_COLUMNS[:2])
    assert sorted(found["class_names"].values()) == NASTY_CLASSES
    assert f"b = {-found['b']}\n" in capsys.readouterr().out
