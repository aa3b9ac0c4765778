import random

import pytest

from svm_app.board.desk import Desk
from svm_app.board.request import Request, read_request
from svm_app.board.workspace import Workspace
from svm_app.lessons.exercises import KINDS
from svm_app.lessons.places import STEPS, locate
from svm_app.scene.link import PAGES, decode
from svm_app.scene.outcomes import Solver
from svm_app.scene.scene import Scene, opening_scene
from tests.board.walking import ADD, assert_sound, random_deck_edit, random_edit, random_fields
from tests.harness import page_named

playground = page_named("playground")


def test_a_repeated_edit_is_made_once_and_a_preview_keeps_nothing():
    workspace = Workspace({}, playground)
    request = Request(edits=((1, ADD), (2, ADD)), transient=ADD)
    assert len(workspace.frame(request)["points"]) == 43
    assert len(workspace.frame(Request())["points"]) == 40
    workspace.commit(Request(edits=((1, ADD),)))
    workspace.commit(request)
    assert len(decode(workspace.commit(request)["saved"]["link"]).points) == 42


def test_a_refused_edit_leaves_the_scene_and_lets_later_edits_through():
    workspace, bad = Workspace({}, playground), {"op": "penalty", "name": "C", "text": "much"}
    assert "“much” is not a number" in str(workspace.frame(Request(edits=((1, bad),)))["tree"])
    assert len(workspace.frame(Request(edits=((1, bad), (2, ADD))))["points"]) == 41


def test_a_fault_of_ours_keeps_the_points_on_screen(monkeypatch):
    monkeypatch.setattr(Solver, "solve", lambda *_: 1 / 0)
    frame = Workspace({}, playground).frame(Request())
    assert "Your points are safe" in str(frame["tree"])
    assert sum(len(trace["x"]) for trace in frame["figure"]["data"]) == 40


@pytest.mark.parametrize(
    "change",
    [
        {"edits": 3},
        {"edits": [[1]]},
        {"desk": {"width": 0}},
        {"desk": {"tool": []}},
        {"version": "x"},
    ],
)
def test_a_malformed_request_is_ignored(change):
    sound = {"version": 1, "edits": [], "transient": None, "desk": {}}
    assert read_request(sound) == Request(version=1)
    assert read_request(sound | change) is None


@pytest.mark.parametrize("seed", range(16))
def test_a_random_walk_across_the_pages_never_meets_a_fault_or_a_nan(seed):
    rng, workspace = random.Random(seed), Workspace({}, playground)
    pages = list(map(page_named, PAGES))
    scene = decode(workspace.commit(Request(edits=((1, ADD),)))["saved"]["link"])
    for number in range(2, 100):
        workspace.page = rng.choice(pages)
        desk = Desk(selected=rng.randrange(9), hovered=0, fields=random_fields(rng))
        request = Request(edits=((number, random_edit(rng, scene)),), desk=desk)
        scene = decode(workspace.commit(request)["saved"]["link"])
        assert_sound(workspace, request)


@pytest.mark.parametrize("seed", range(3))
def test_a_random_walk_through_the_lessons_never_meets_a_fault_or_a_nan(seed):
    rng, workspace, number = random.Random(seed), Workspace({}, page_named("lessons")), 0
    exercises = [f"exercise.{kind}.{seed + 1}" for kind in KINDS]
    for place in [*rng.sample(list(STEPS), 14), *exercises, *["deck.1", "deck.2"] * 5]:
        step = locate(place, (), Scene()).step
        for _ in range(5):
            edits = (random_edit(rng, opening_scene()) for _ in range(999))
            edit = next(each for each in edits if not step or each["op"] in step.allowed)
            edit = random_deck_edit(rng) if not step and rng.random() < 0.5 else edit
            fields = random_fields(rng) | {"checked": "yes", "answer": rng.choice(["", "yes"])}
            fields |= {
                f"box {each}": rng.choice(["0", "1", "-1/2", "1e29"])
                for each in (step.boxes if step else ())
            }
            fields |= {
                f"tick {each}": rng.choice(["", "yes"]) for each in (step.ticks if step else ())
            }
            scoped = {f"{place}/{name}": text for name, text in fields.items()}
            desk = Desk(
                selected=rng.randrange(4), place=place, phase=rng.randrange(-3, 3), fields=scoped
            )
            request = Request(edits=((number := number + 1, edit | {"place": place}),), desk=desk)
            assert workspace.commit(request)["saved"]["link"] is None
            assert_sound(workspace, request)
