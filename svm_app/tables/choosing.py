"""Which columns are the two features, and which is the label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from svm_app.scene.classes import LABELS
from svm_app.scene.source import short
from svm_app.tables.cells import is_missing, is_number
from svm_app.tables.layout import LABEL_WORD, WHAT_IS_NEEDED, spelled
from svm_app.tables.table import Cell, Table
from svm_engine import InvalidInput
from svm_engine.arrays import even_sample

_SAMPLED = 300
_INDEX_NAME = re.compile(r"(.*[ _.])?(id|idx|index|no\.?|nr\.?|number|row|rownames|#)|unnamed: 0")
_LABEL_NAME = re.compile(rf"(?<![a-z])({LABEL_WORD})(?![a-z])")


class Choice(NamedTuple):
    x: int
    y: int
    label: int


@dataclass(frozen=True)
class _Profile:
    is_numeric: bool
    values: int
    is_index: bool


def sample_of(cells: Sequence[Cell]) -> list[Cell]:
    return [cells[row] for row in even_sample(len(cells), _SAMPLED).tolist()]


def _counts_rows(cells: Sequence[Cell]) -> bool:
    """Whole numbers that rise, nearly always by one."""
    texts = [spelled(cell) for cell in cells[:_SAMPLED] if not is_missing(cell)]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 10]
    steps = [after - before for before, after in pairwise(numbers)]
    is_rising = len(numbers) >= max(2, 0.9 * len(texts)) and min(steps) > 0
    return is_rising and 2 * steps.count(1) > len(steps) and not 1800 < numbers[0] < 2100


def _has_row_names(table: Table, first: Sequence[Cell]) -> bool:
    """R and pandas leave them without a heading, and they stay out of order after a shuffle."""
    is_unnamed = bool(table.has_header) and table.names[0] == "1" and table.names[1:2] != ("2",)
    are_distinct = len(set(first)) > len(first) / 2
    return is_unnamed and are_distinct and all(spelled(cell).isdecimal() for cell in first)


def _is_our_export(table: Table) -> bool:
    has_results = table.names[-1] == "multiplier" or table.names[4:5] == ("predicted",)
    return table.names[0] == "point" and len(table.names) > 5 and has_results


@lru_cache(maxsize=4)
def _profiles(table: Table) -> list[_Profile]:
    profiles = []
    for at, (name, cells) in enumerate(zip(table.names, table.columns, strict=True)):
        values = [cell for cell in sample_of(cells) if not is_missing(cell)]
        probed = values[:: 1 + len(values) // 60]
        is_numeric = 2 * sum(map(is_number, probed)) > len(probed)
        is_index = bool(_INDEX_NAME.fullmatch(name.lower())) or _counts_rows(cells)
        is_index |= at == 0 and _has_row_names(table, values)
        profiles.append(_Profile(is_numeric, len(set(values)), is_index))
    return profiles


def column_called(table: Table, text: str) -> int:
    """By its name, or else by its position from 1."""
    folded = [name.casefold() for name in table.names]
    if text in table.names:
        return table.names.index(text)
    if text.isdecimal() and len(text) < 9 and 1 <= int(text) <= len(folded):
        return int(text) - 1
    if folded.count(text.strip().casefold()) == 1:
        return folded.index(text.strip().casefold())
    listed = ", ".join(map(short, table.names[:20])) + ", …" * (len(folded) > 20)
    raise InvalidInput(
        f"There is no column “{short(text)}”.", f"Give a position from 1, or one of: {listed}."
    )


def choose(
    table: Table, x: int | None = None, y: int | None = None, label: int | None = None
) -> Choice:
    """Guess whichever of the three is not given."""
    profiles = _profiles(table)
    filled = [at for at, each in enumerate(profiles) if each.values]
    if len(filled) < 3:
        raise InvalidInput(
            f"Three columns with values are needed, and it has {len(filled)}.", WHAT_IS_NEEDED
        )

    if _is_our_export(table):
        filled, label = [1, 2, 3], 3 if label is None and 3 not in (x, y) else label

    def as_label(at: int) -> tuple[object, ...]:
        each, name = profiles[at], table.names[at].lower()
        is_possible = each.values > 1 and not each.is_index
        return (
            at == table.label,
            bool(_LABEL_NAME.search(name)) and not each.is_index,
            is_possible and each.values <= len(LABELS) + 2,
            is_possible and not each.is_numeric,
            at == filled[-1],
            at == filled[0],
            -each.values,
        )

    def as_feature(at: int) -> tuple[object, ...]:
        each = profiles[at]
        is_rich = each.values > min(len(LABELS), len(table.lines) / 20)
        return not each.is_numeric, each.is_index, each.values < 2, not is_rich

    if label is None:
        label = max((at for at in filled if at not in (x, y)), key=as_label)
    spare = [at for at in filled if at not in (x, y, label)]
    features = sorted(sorted(spare, key=as_feature)[: (x, y).count(None)])
    across = features.pop(0) if x is None else x
    return Choice(across, features.pop(0) if y is None else y, label)
