"""All that one user has made: their own scene, their work in lessons, and their deck.

An edit names the place on the lessons page that it was made at. Each place has a history of its
own, so nothing done there can reach the user's own scene.
"""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from svm_app.lessons.places import Place, locate
from svm_app.scene.deck import Deck, deck_file, edit_deck
from svm_app.scene.edits import Edit
from svm_app.scene.history import History
from svm_app.scene.link import KEPT, LONGEST_LINK, encode
from svm_engine import InvalidInput, SVMError

_MOST_PLACES, _MOST_OLD_DECKS = 60, 20


def _is_of_the_deck(edit: Edit) -> bool:
    return edit.get("op") == "deck"


@dataclass(frozen=True)
class Session:
    """`notice` is why the last edit was refused, with the code of the place that it was made at."""

    own: History
    is_linked: bool = False
    work: Mapping[Hashable, History] = field(default_factory=dict)
    deck: Deck = ()
    old_decks: tuple[Deck, ...] = ()
    notice: tuple[str, str] | None = None
    acknowledged: int = 0

    def place(self, code: str) -> Place:
        return locate(code, self.deck, self.own.scene)

    def place_of(self, edit: Edit) -> Place | None:
        return self.place(str(edit["place"])) if edit.get("place") else None

    def history_at(self, place: Place | None) -> History:
        return self.own if place is None else self.work.get(place.key) or History(place.start)

    def notice_at(self, place: Place | None) -> str | None:
        if self.notice and self.notice[0] == (place.code if place else ""):
            return self.notice[1]
        return place.complaint if place else None

    def after(self, edit: Edit) -> "Session":
        place = self.place_of(edit)
        try:
            if _is_of_the_deck(edit):
                return self._with_deck_edited(edit, place)
            if place is None:
                return replace(self, own=self.own.after(edit), is_linked=True, notice=None)
            return self._with_work_edited(edit, place)
        except SVMError as refusal:
            shown_at = edit.get("shown_at") or (place.code if place else "")
            return replace(self, notice=(shown_at, str(refusal)))

    def after_all(self, edits: Iterable[tuple[int, Edit]]) -> "Session":
        session = self
        for number, edit in edits:
            if number > session.acknowledged:
                session = replace(session.after(edit), acknowledged=number)
        return session

    def _with_work_edited(self, edit: Edit, place: Place) -> "Session":
        step = place.step
        if step and str(edit.get("op")) not in step.allowed:
            can_move = "move" in step.allowed
            raise InvalidInput(
                "In this step, you can only drag the points."
                if can_move and "add" not in step.allowed
                else "That is switched off in this step.",
                "The playground allows everything.",
            )
        history = self.history_at(place).after(edit)
        if step and not step.could_lead_to(history.scene):
            raise InvalidInput(
                "That work does not belong to this step.", "Start from here instead."
            )
        others = [each for each in self.work.items() if each[0] != place.key]
        work = dict([*others[-_MOST_PLACES:], (place.key, history)])
        return replace(self, work=work, notice=None)

    def _with_deck_edited(self, edit: Edit, place: Place | None) -> "Session":
        if edit.get("change") == "undo":
            *older, deck = self.old_decks or (self.deck,)
            return replace(self, deck=deck, old_decks=tuple(older), notice=None)
        deck = edit_deck(self.deck, edit, self.history_at(place).scene)
        if edit["change"] == "recall":  # from the browser's storage, and not the user's doing
            return replace(self, deck=deck)
        old_decks = (*self.old_decks, self.deck)[-_MOST_OLD_DECKS:]
        return replace(self, deck=deck, old_decks=old_decks, notice=None)

    def saved(self, edits: Iterable[tuple[int, Edit]]) -> dict[str, Any]:
        """What the browser keeps against a reload or a restart, now that `edits` are made.

        An untouched example needs no link.
        """
        link = encode(self.own.scene) if self.is_linked else None
        made = [edit for _, edit in edits]
        places = (self.place_of(edit) for edit in made if not _is_of_the_deck(edit))
        changes_deck = any(
            _is_of_the_deck(each) and each.get("change") != "recall" for each in made
        )
        return {
            "through": self.acknowledged,
            "link": link,
            "address": link if len(link or "") <= LONGEST_LINK else KEPT,
            "work": {each.code: encode(self.history_at(each).scene) for each in places if each},
            "deck": deck_file(self.deck) if changes_deck else None,
        }
