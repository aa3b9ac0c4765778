import pytest

from svm_app.scene.classes import REST, Split
from svm_app.scene.edits import apply_edit
from svm_app.scene.history import History
from svm_app.scene.link import decode, encode
from svm_app.scene.scene import Scene
from svm_engine import InvalidInput

MANY = Scene(points=((0.0, 0.0, 1), (1.0, 0.0, -1), (2.0, 0.0, 3), (3.0, 0.0, 4), (4.0, 0.0, 3)))
PAIR = apply_edit(MANY, {"op": "split", "text": "4 3"})
ADD = {"op": "add", "to": [9, 9], "pixel": 0.01}


def labels(scene):
    return [point[2] for point in scene.points]


def test_by_default_the_first_class_meets_all_the_others():
    assert MANY.split == Split(1, REST)
    assert labels(MANY.two_class) == [1, -1, -1, -1, -1]


def test_a_pair_sets_the_others_aside_and_keeps_them():
    assert PAIR.problem.points == ((2.0, 0.0, -1), (3.0, 0.0, 1), (4.0, 0.0, -1))
    assert pytest.approx(1 / (2 * 3 * 0.01)) == PAIR.problem.C
    assert decode(encode(PAIR)) == PAIR
    assert PAIR.points == MANY.points


@pytest.mark.parametrize(
    ("edit", "after"),
    [
        ({"op": "remove", "index": 0}, [1, -1, 4, 3]),
        ({"op": "flip", "index": 2}, [1, -1, 3, 4, 4]),
        ({"op": "retype", "index": 1, "axis": 1, "text": "2"}, [1, -1, 3, 4, 3]),
        (ADD | {"label": 1}, [1, -1, 3, 4, 3, 4]),
        (ADD | {"label": 1, "other": True}, [1, -1, 3, 4, 3, 3]),
        (ADD | {"label": 8, "every_class": True}, [1, -1, 3, 4, 3, 8]),
        ({"op": "remove", "index": 0, "every_class": True}, [-1, 3, 4, 3]),
        ({"op": "flip", "index": 0, "label": 4, "every_class": True}, [4, -1, 3, 4, 3]),
        ({"op": "flip", "index": 3, "label": 4, "every_class": True}, [1, -1, 3, 1, 3]),
    ],
)
def test_rows_and_labels_mean_what_the_page_shows(edit, after):
    assert labels(apply_edit(PAIR, edit)) == after


def test_a_typed_c_is_the_c_of_the_machine_on_show():
    assert (
        pytest.approx(7) == apply_edit(PAIR, {"op": "penalty", "name": "C", "text": "7"}).problem.C
    )


def test_a_split_outlasts_one_of_its_classes_but_not_both():
    history = History(PAIR).after({"op": "remove", "index": 1})
    assert history.scene.split == Split(4, 3)
    for _ in range(2):
        history = history.after({"op": "remove", "index": 0})
    assert (history.scene.split, labels(history.scene)) == (Split(), [1, -1])


@pytest.mark.parametrize("text", ["3 3", "2 1", "0 1", "1", "x y"])
def test_a_senseless_split_is_refused(text):
    with pytest.raises(InvalidInput):
        apply_edit(MANY, {"op": "split", "text": text})
