"""The eight classes, and the split that turns them into the two sides of one machine."""

from collections.abc import Collection
from typing import NamedTuple

from svm_engine import InvalidInput

# The first two are the signs themselves, so a two-class scene needs no translating.
LABELS = (1, -1, 3, 4, 5, 6, 7, 8)
LETTERS = dict(zip(LABELS, "ABCDEFGH", strict=True))
REST = 0


def checked_label(label: object) -> int:
    if label not in LABELS:
        raise InvalidInput("There is no such class.", "Choose one from the toolbar.")
    return LABELS[LABELS.index(label)]


def next_label(label: int, among: Collection[int]) -> int:
    """The class after `label`, going round those in use; a new one if there is no other."""
    place = LABELS.index(label)
    others = (*LABELS[place + 1 :], *LABELS[:place])
    return next((each for each in others if each in among), -1 if label == 1 else 1)


class Split(NamedTuple):
    """Class `plus` is +1. Class `minus` is −1, or every other class is, if it is `REST`."""

    plus: int = 1
    minus: int = -1

    def side(self, label: int) -> int:
        """0 for a class that takes no part."""
        return 1 if label == self.plus else -1 if self.minus in (label, REST) else 0

    def label(self, side: int, among: Collection[int]) -> int:
        """The class of a point that is put on this side."""
        return self.plus if side > 0 else self.minus or next_label(self.plus, among)


def checked_split(plus: object, minus: object) -> Split:
    split = Split(checked_label(plus), REST if minus == REST else checked_label(minus))
    if split.plus == split.minus:
        raise InvalidInput("A class cannot be set against itself.", "Choose two different ones.")
    return split
