"""Scenes that are too large for some work."""

import gc
import weakref
from collections import Counter

import pytest

from svm_app.board.desk import Desk
from svm_app.board.previews import packed
from svm_app.board.request import Request
from svm_app.board.workspace import Workspace
from svm_app.figures.contours import contours_of
from svm_app.scene.datasets import DATA_SETS
from svm_app.scene.link import encode
from svm_app.scene.scene import Mode, Scene
from svm_app.scene.view import View
from svm_engine import Gaussian, fit
from tests.harness import page_named

MANY = DATA_SETS["imbalanced"].points(3000, 0.5, 1)
OFFER, SAMPLE = "Keep a sample of 2,000", (1, {"op": "sample"})


def words_of(frame):
    return packed(frame["tree"]).decode()


@pytest.mark.parametrize(
    ("page", "fields"), [("solver", {}), ("tuning", {"Tuning tab": "Cross-validation"})]
)
def test_work_with_a_limit_states_it_and_offers_a_sample(page, fields):
    workspace = Workspace({"scene": encode(Scene(MANY, Mode.KERNEL))}, page_named(page))
    desk = Desk(fields=fields)
    before = words_of(workspace.frame(Request(desk=desk)))
    assert "up to 2,000 points, and there are 3,000" in before
    assert OFFER in before

    after = workspace.frame(Request(edits=(SAMPLE,), desk=desk))
    assert OFFER not in words_of(after)
    assert set(after["points"]) <= set(MANY)
    assert Counter(point[2] for point in after["points"]) == {1: 200, -1: 1800}
    assert (
        workspace.frame(Request(edits=(SAMPLE, (2, {"op": "undo"})), desk=desk))["points"] == MANY
    )


@pytest.mark.parametrize("page", ["playground", "multiclass"])
def test_a_solve_past_its_memory_budget_says_so_and_offers_a_sample(page):
    scene = Scene(MANY, Mode.KERNEL, Gaussian(1e7), penalty=1e-7)
    words = words_of(Workspace({"scene": encode(scene)}, page_named(page)).frame(Request()))
    assert "more than 2,500 points on the margin" in words
    assert OFFER in words


def test_a_picture_is_remembered_but_does_not_keep_its_model_alive():
    model = fit([[0, 0], [1, 1]], [1, -1])
    assert contours_of(model, View()) is contours_of(model, View())
    watch = weakref.ref(model)
    del model
    gc.collect()
    assert watch() is None
