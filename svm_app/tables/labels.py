"""Which class each spelling in the label column stands for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from svm_app.scene.classes import LABELS
from svm_app.scene.source import short, tidy_name
from svm_app.tables.cells import is_missing, numbers_in
from svm_app.tables.layout import spelled
from svm_app.tables.table import Cell
from svm_engine import InvalidInput

Key = str | float
# More whole numbers than this are a measurement, and not classes.
_MOST_CODES = 30


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def class_keys(cells: Sequence[Cell], name: str, mark: str | None) -> dict[Cell, Key | None]:
    """1, 1.0 and +1 are one class, and so are Yes and yes. A missing label has no key."""
    spellings = list(set(cells))
    numbers = numbers_in(spellings, name, mark or ".").tolist()

    def key(cell: Cell, number: float) -> Key | None:
        text = tidy_name(spelled(cell))
        if np.isfinite(number) and re.fullmatch(r"[-+−–]?[\d.,]+(e[-+]?\d+)?", text.lower()):
            return number + 0.0
        if not text or (is_missing(cell) and not (text == "-" and "+" in spellings)):
            return None
        return text

    exact = {cell: key(cell, number) for cell, number in zip(spellings, numbers, strict=True)}
    folded = {
        cell: _folded(each) if isinstance(each, str) and len(each) > 1 else each
        for cell, each in exact.items()
    }
    # Where nothing but case tells the labels apart, as in AA, Aa and aa, it must be meant.
    return folded if len({*folded.values()} - {None}) > 1 else exact


def merge_notes(key_of: dict[Cell, Key | None], kept: set[Key]) -> tuple[str, ...]:
    spellings: defaultdict[Key | None, set[str]] = defaultdict(set)
    for cell, key in key_of.items():
        if key in kept:
            spellings[key].add(short(tidy_name(spelled(cell))))
    groups = sorted(sorted(each)[:4] for each in spellings.values() if len(each) > 1)
    return tuple(f"“{'” and “'.join(each)}” count as one class." for each in groups)


def too_many_classes(name: str, keys: set[Key]) -> InvalidInput:
    numbers = [key for key in keys if isinstance(key, float)]
    are_codes = len(keys) <= _MOST_CODES and all(each.is_integer() for each in numbers)
    if len(numbers) == len(keys) and not are_codes:
        cause = (
            f"The label “{name}” is continuous: it has {len(keys):,} different numbers, not "
            "classes."
        )
    else:
        cause = f"The label “{name}” has {len(keys):,} different values."
    return InvalidInput(cause, f"Choose a column with 2 to {len(LABELS)} classes as the label.")
