import json
from pathlib import Path

import pytest

from svm_app.scene.deck import MOST_SLIDES, VIEWS, Slide, deck_file, edit_deck, read_deck_file
from svm_app.scene.scene import Mode, Scene, opening_scene
from svm_app.tables.reading import read_file
from svm_app.ui.lessons import views
from svm_engine import InvalidInput
from tests.lessons.student import Student

FIXTURE = Path(__file__).with_name("deck_v1.json")
DECK = tuple(Slide(opening_scene(), title) for title in "abc")


def test_the_version_1_deck_opens_whole():
    first, second = read_file(FIXTURE.read_bytes())
    assert (first.title, first.notes, first.view) == (
        "Three points",
        "Who pushes?\nα₂ = 0",
        "forces",
    )
    assert first.scene.points == ((3, 3, 1), (4, 3, 1), (1, 1, -1))
    assert (first.scene.mode, second.scene) == (Mode.HARD, opening_scene())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_reopens_after_an_editor_has_saved_it(encoding):
    deck = (Slide(opening_scene(), '<b>"Größe"</b> $x$', "ξ\n=1+1", "loss"),)
    text = json.dumps(json.loads(deck_file(deck)), indent=4, sort_keys=True, ensure_ascii=False)
    assert read_file(text.replace("\n", "\r\n").encode(encoding)) == deck


@pytest.mark.parametrize(
    ("change", "index", "order"),
    [
        ("earlier", 1, "bac"),
        ("earlier", 0, "abc"),
        ("later", 1, "acb"),
        ("later", 2, "abc"),
        ("remove", 0, "bc"),
    ],
)
def test_slides_are_put_in_order(change, index, order):
    deck = edit_deck(DECK, {"change": change, "index": index}, Scene())
    assert "".join(slide.title for slide in deck) == order


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("]}\n", "", "damaged"),
        ('"version": 1', '"version": 2', "newer SVM Lab"),
        ('"title":"b"', '"title":7', "damaged"),
        ('"view":""', '"view":[]', "damaged"),
        ('"slides": [', '"slides": ' + "[" * 5000, "damaged"),
        ('"penalty":0.01', '"penalty":-1', "λ must be"),
        ('"notes":""', f'"notes":"{"x" * 2001}"', "notes 2,000"),
    ],
    ids=lambda text: text[:16],
)
def test_a_broken_deck_gets_a_message_and_changes_nothing(old, new, message):
    student = Student("deck.1")
    student.edit({"op": "deck", "change": "open", "text": deck_file(DECK)})
    saved = student.edit(
        {"op": "deck", "change": "open", "text": deck_file(DECK).replace(old, new)}
    )
    assert message in student.words
    assert read_deck_file(saved["deck"]) == DECK


def test_a_removed_slide_comes_back_with_undo():
    student = Student("deck.1")
    student.edit({"op": "deck", "change": "recall", "text": deck_file(DECK)})
    student.edit({"op": "deck", "change": "remove", "index": 1})
    for _ in range(2):
        assert read_deck_file(student.edit({"op": "deck", "change": "undo"})["deck"]) == DECK


def test_a_deck_has_a_limit():
    with pytest.raises(InvalidInput, match="at most 100 slides"):
        edit_deck((Slide(Scene()),) * MOST_SLIDES, {"change": "add"}, Scene())


def test_every_view_that_a_slide_can_name_exists():
    assert VIEWS.keys() <= views.VIEWS.keys()
