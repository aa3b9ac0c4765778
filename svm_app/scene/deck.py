"""A deck: a lecturer's own scenes, in order, with notes. docs/links.md has its file's format."""

import re
from dataclasses import dataclass, replace

import orjson

from svm_app.scene.editors import Edit
from svm_app.scene.record import FAULTS, VERSION, damaged, from_the_future, record_of, scene_from
from svm_app.scene.scene import Scene
from svm_app.scene.source import tidy_name
from svm_engine import InvalidInput

FORMAT = "SVM Lab deck"
MOST_SLIDES, MOST_BYTES, LONGEST_TITLE, LONGEST_NOTES = 100, 1_000_000, 80, 2000
# What can stand beside a slide's board.
VIEWS = {
    "": "The readouts",
    "slackness": "α against y·f",
    "forces": "Forces",
    "loss": "Hinge loss",
    "problem": "Primal and dual",
    "lifts": "Lift",
    "gallery": "Nine kernels",
    "mercer": "Mercer's condition",
    "test": "Test points",
    "map": "Cross-validation",
    "rules": "Every class",
    "signs": "Every class, by signs",
}


@dataclass(frozen=True)
class Slide:
    scene: Scene
    title: str = ""
    notes: str = ""
    view: str = ""

    def __post_init__(self) -> None:
        if not (isinstance(self.title, str) and isinstance(self.notes, str) and self.view in VIEWS):
            raise ValueError("not a slide")
        if len(self.title) > LONGEST_TITLE or len(self.notes) > LONGEST_NOTES:
            raise InvalidInput(
                f"A title holds {LONGEST_TITLE} characters, and notes {LONGEST_NOTES:,}.",
                "Shorten the text.",
            )
        object.__setattr__(self, "title", tidy_name(self.title))


Deck = tuple[Slide, ...]


def deck_file(deck: Deck) -> str:
    """One line for each slide."""
    slides = (
        {
            "title": each.title,
            "notes": each.notes,
            "view": each.view,
            "scene": record_of(each.scene),
        }
        for each in deck
    )
    lines = ",\n".join(orjson.dumps(each).decode() for each in slides)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "slides": [\n{lines}\n]}}\n'


def _too_large() -> InvalidInput:
    return InvalidInput(
        f"A deck holds at most {MOST_SLIDES} slides and {MOST_BYTES / 1e6:g} MB.",
        "Split it into two decks, or use scenes with fewer points.",
    )


def _checked(deck: Deck) -> Deck:
    if len(deck) > MOST_SLIDES or len(deck_file(deck).encode()) > MOST_BYTES:
        raise _too_large()
    return deck


def is_deck_file(text: str) -> bool:
    return re.search(rf'"format"\s*:\s*"{FORMAT}"', text) is not None


def read_deck_file(text: str) -> Deck:
    if len(text) > 8 * MOST_BYTES:  # an editor may have indented it
        raise _too_large()
    try:
        record = orjson.loads(text)
        version, slides = record["version"], record["slides"]
        if record["format"] != FORMAT or type(version) is not int or version < 1:
            raise ValueError
        if version <= VERSION:
            if not isinstance(slides, list):
                raise ValueError
            deck = tuple(
                Slide(scene_from(each["scene"]), each["title"], each["notes"], each["view"])
                for each in slides[: MOST_SLIDES + 1]
            )
    except FAULTS as error:
        raise damaged("deck file", error, "Save it again, or ask for a new copy.") from None
    if version > VERSION:
        raise from_the_future("deck file", version)
    return _checked(deck)


def _changed(deck: Deck, edit: Edit, scene: Scene) -> Deck:
    change = edit["change"]
    if change in ("open", "recall"):
        return read_deck_file(edit["text"])
    if change == "add":
        return _checked((*deck, Slide(scene, view=edit.get("view", ""))))
    at = range(len(deck)).index(edit["index"])
    before, slide, after = deck[:at], deck[at], deck[at + 1 :]
    match change:
        case "remove":
            return (*before, *after)
        case "earlier":
            return (*before[:-1], slide, *before[-1:], *after)
        case "later":
            return (*before, *after[:1], slide, *after[1:])
        case "title" | "notes" | "view":
            return _checked((*before, replace(slide, **{change: edit["text"]}), *after))
        case "scene":
            return _checked((*before, replace(slide, scene=scene), *after))
    raise ValueError(change)


def edit_deck(deck: Deck, edit: Edit, scene: Scene) -> Deck:
    """`scene` is the one on the board. Raises `InvalidInput` for an edit that cannot be made."""
    try:
        return _changed(deck, edit, scene)
    except InvalidInput:
        raise
    except FAULTS:
        raise InvalidInput("That edit was not understood.", "Reload the page and retry.") from None
