import numpy as np
import pytest
from pytest import approx

from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.edits import apply_edit
from svm_app.scene.entry import slider_position, slider_range, slider_value, typed_number
from svm_app.scene.history import History
from svm_app.scene.scene import MOST_POINTS, Layer, Scene, opening_scene
from svm_engine import COST, KERNELS, LAMBDA, InvalidInput, Position, fit

THREE = Scene(points=((3.0, 3.0, 1), (4.0, 3.0, 1), (1.0, 1.0, -1)))
ADD = {"op": "add", "to": [0.6789, -0.0012], "pixel": 0.013, "label": -1}


def test_a_click_is_rounded_to_a_pixel_or_to_the_grid():
    assert str(apply_edit(Scene(), ADD).points) == "((0.68, 0.0, -1),)"
    assert apply_edit(Scene(snap=True), ADD).points == ((1, 0, -1),)


def test_typed_coordinates_are_never_rounded_and_come_into_view():
    scene = apply_edit(Scene(snap=True), {"op": "add_typed", "x": "1/3", "y": "50", "label": 1})
    assert scene.points == ((1 / 3, 50, 1),)
    assert scene.view.bottom < 50 < scene.view.top


def test_a_repeated_erase_does_not_take_the_next_point():
    erase = {"op": "remove", "index": 0, "at": [3, 3]}
    once = apply_edit(THREE, erase)
    assert apply_edit(once, erase).points == THREE.points[1:]
    assert apply_edit(once, {"op": "flip", "index": 2, "at": [1, 1]}).points[-1] == (1, 1, 1)


def test_a_longer_spray_keeps_the_points_so_far():
    spray = {"op": "spray", "pixel": 0.01, "label": 1}
    short, long = (apply_edit(THREE, spray | {"spots": [[0, 0]] * n}).points for n in (4, 9))
    assert long[:7] == short
    assert len(long) == 12


@pytest.mark.parametrize(("held", "lam", "C"), [("lam", 0.01, 12.5), ("C", 0.0075, 50 / 3)])
def test_only_the_held_penalty_survives_a_new_point(held, lam, C):
    scene = apply_edit(apply_edit(THREE, {"op": "hold", "name": held}), ADD)
    assert [scene.penalty_as("lam"), scene.problem.C] == approx([lam, C])


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.25", 0.25),
        (" 0,25 ", 0.25),
        ("1/4", 0.25),
        ("−2.5E-1", -0.25),
        ("0,125", 0.125),
        (".5", 0.5),
    ],
)
def test_numbers_as_people_type_them(text, value):
    assert typed_number(text, "λ") == value


@pytest.mark.parametrize(
    "text", ["", "abc", "nan", "inf", "1e999", "1/0", "1,000", "0", "-1", "1e-200"]
)
def test_a_bad_penalty_is_refused(text):
    with pytest.raises(InvalidInput, match=r"λ|could mean"):
        apply_edit(THREE, {"op": "penalty", "name": "lam", "text": text})


@pytest.mark.parametrize(
    "edit",
    [
        {},
        {"op": "nope"},
        {"op": "add"},
        ADD | {"pixel": 0},
        ADD | {"label": 9},
        {"op": "view", "box": [0] * 4},
    ],
)
def test_a_malformed_edit_is_refused(edit):
    with pytest.raises(InvalidInput):
        apply_edit(THREE, edit)


def test_a_full_board_says_so():
    with pytest.raises(InvalidInput, match="at most 10,000"):
        apply_edit(Scene(points=((0.0, 0.0, 1),) * MOST_POINTS), ADD)


def test_sliders_span_the_usual_range_and_stay_where_they_are_put():
    for record in [LAMBDA, COST, *(r for k in KERNELS.values() for r in k.parameters().values())]:
        low, high, step = slider_range(record)
        assert (slider_value(record, low), slider_value(record, high)) == record.usual
        for position in np.arange(low, high, step):
            assert slider_position(record, slider_value(record, position)) == approx(position)


def test_undo_skips_changes_of_view_and_keeps_the_layers():
    history = History(THREE).after(ADD)
    history = history.after({"op": "zoom", "factor": 2}).after({"op": "layer", "name": "slack"})
    assert history.ghost == THREE.problem
    undone = history.after({"op": "undo"})
    assert undone.scene.points == THREE.points
    assert undone.scene.view == history.scene.view
    assert undone.scene.hidden == {Layer.SLACK}
    assert undone.after({"op": "undo"}) == undone
    assert undone.after({"op": "redo"}).scene == history.scene
    assert undone.after({"op": "clear"}).future == ()


def test_the_opening_example_has_every_kind_of_point():
    problem = opening_scene().problem
    model = fit(problem.table[:, :2], problem.table[:, 2], C=problem.C)
    assert set(model.positions) == set(Position)


@pytest.mark.parametrize("name", DATA_SETS)
def test_data_sets_repeat_and_have_both_classes(name):
    for size in (4, 61):
        points = DATA_SETS[name].points(size, 1, 5)
        assert points == DATA_SETS[name].points(size, 1, 5)
        assert len(points) == (len(DATA_SETS[name].fixed) or size)
        others = {3, 4, 5, 6, 7, 8} if DATA_SETS[name].is_multiclass else set()
        assert {label for *_, label in points} - others == {1, -1}


@pytest.mark.parametrize("name", ["separable", "outlier"])
def test_separable_sets_stay_separable_at_full_noise(name):
    for seed in range(10):
        table = np.array(DATA_SETS[name].points(300, 1, seed))
        assert fit(table[:, :2], table[:, 2]).training_error == 0


@pytest.mark.parametrize(
    "kernel", [kind() for name, kind in KERNELS.items() if name != "linear"], ids=str
)
def test_default_kernels_learn_the_easy_sets(kernel):
    for name in ("separable", "outlier", "imbalanced", "xor"):
        table = np.array(DATA_SETS[name].points(100, 0.25, 2))
        assert fit(table[:, :2], table[:, 2], kernel, lam=Scene().penalty).training_error < 0.1


def test_undoing_a_data_set_brings_back_the_view_that_showed_the_old_points():
    undone = History(THREE).after({"op": "data", "name": "pair"}).after({"op": "undo"})
    assert undone.scene == THREE


def test_a_nudge_leaves_the_other_coordinate_alone():
    nudge = {"op": "nudge", "index": 0, "by": [0.1, 0], "pixel": 0.01}
    assert apply_edit(Scene(points=((3.0, 1 / 3, 1),)), nudge).points == ((3.1, 1 / 3, 1),)
