from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from sklearn.preprocessing import StandardScaler

from svm_app.board.request import Request
from svm_app.board.workspace import Workspace
from svm_app.scene.edits import apply_edit
from svm_app.scene.link import decode, encode
from svm_app.scene.outcomes import Solver
from svm_app.scene.scene import Recipe, Scene
from svm_app.scene.scene_file import read_scene_file, scene_file
from svm_app.scene.trials import held_out_trial
from svm_app.tables.reading import read_file
from svm_engine import InvalidInput
from tests.harness import page_named
from tests.tables.files import imported, nasty_csv

NAMED = replace(
    imported(nasty_csv()).into(Scene(), "pets.csv", "A credit", standardise=True), snap=True
)


def moons(scale, shift=0, **options):
    rows = (
        f"{x1 * scale[0] + shift!r},{x2 * scale[1]!r},{y}\n"
        for x1, x2, y in Recipe("moons").points()
    )
    return imported("".join(rows)).into(Scene(), "moons", **options)


@pytest.mark.parametrize("size", [1e-6, 1, 300, 1e9])
@pytest.mark.parametrize(
    ("kernel", "most"),
    [
        ("linear", 0.2),
        ("polynomial", 0.1),
        ("gaussian", 0.05),
        ("laplace", 0.05),
        ("bessel", 0.05),
        ("anova", 0.05),
    ],
)
def test_the_first_picture_is_sensible_at_any_scale(kernel, most, size):
    scene = apply_edit(moons((size, size)), {"op": "adopt", "kernel": kernel})
    assert Solver().solve(scene.problem).training_error <= most
    for name in ("lam", *scene.kernel.parameters()):
        low, high = scene.record(name).usual
        assert low <= getattr(scene.kernel, name, scene.penalty) <= high


def test_a_built_in_set_brings_the_usual_units_back():
    scene = apply_edit(moons((300, 300)), {"op": "data", "name": "xor"})
    assert (scene.kernel, scene.source, scene.view.aspect) == (Scene().kernel, None, 1)
    assert 0.005 < scene.penalty < 0.02


def test_grams_against_years_get_unequal_axes_which_the_board_says():
    scene = moons((5, 900), shift=2000)
    assert scene.view.aspect > 50
    layout = Workspace({"scene": encode(scene)}, page_named("playground")).frame(Request())[
        "figure"
    ]["layout"]
    assert any("Unequal axes" in note["text"] for note in layout["annotations"])
    assert moons((300, 300)).view.aspect == 1


def test_standardised_the_fit_is_on_z_scores_and_the_picture_in_the_datas_units():
    scene = moons((5, 900), shift=2000, standardise=True)
    raw, model = np.array(scene.points)[:, :2], Solver().solve(scene.problem)
    assert approx(StandardScaler().fit_transform(raw)) == model.X
    figure = Workspace({"scene": encode(scene)}, page_named("playground")).frame(Request())[
        "figure"
    ]
    drawn = {each["name"]: np.c_[each["x"], each["y"]] for each in figure["data"]}
    assert drawn["free"] == approx(raw[model.multipliers == 1])
    assert model.decision_function(scene.scaling(drawn["margin +1"])) == approx(1, abs=1e-6)


def test_held_out_points_have_no_say_in_the_scaling():
    trial = held_out_trial(moons((5, 900), standardise=True), 0)
    assert trial.training.problem.table[:, :2].mean(axis=0) == approx(0, abs=1e-12)
    assert trial.training.problem.table[:, :2].std(axis=0) == approx(1)


def test_a_click_is_rounded_to_a_pixel_of_each_axis():
    edit = {"op": "add", "to": [2001.23456, 1234.5678], "pixel": 0.05, "label": 1}
    assert apply_edit(moons((5, 900), shift=2000), edit).points[-1] == (2001.23, 1235, 1)


def test_a_scene_file_and_a_link_restore_names_and_numbers_exactly():
    scene = replace(NAMED, points=(*NAMED.points, (1 / 3, 1e-300, 3)))
    assert read_file(scene_file(scene).encode("utf-16")) == scene == decode(encode(scene))


def test_a_saved_version_1_file_and_link_open_whole():
    folder = Path(__file__).parent
    from_file = read_scene_file((folder / "scene_v1.json").read_text("utf-8"))
    assert from_file == decode((folder / "link_v1_named.txt").read_text().strip())
    assert (from_file.points, from_file.source) == (NAMED.points, NAMED.source)
    assert (from_file.standardise, from_file.snap, from_file.penalty) == (True, True, 0.01)
    assert from_file.view.aspect == approx(693, abs=1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "newer"),
        ('"x2": [', '"x2": [1,', "damaged"),
        ("pets.csv", "a\\nb", "damaged"),
        ("\n}", "", "damaged"),
    ],
)
def test_a_bad_scene_file_is_named(old, new, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_scene_file(scene_file(NAMED).replace(old, new))
