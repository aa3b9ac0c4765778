"""A file's content as columns of cells, before anything is made of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from svm_engine import InvalidInput

# Text as it was written, or a number where the format has real ones.
Cell = str | float

MOST_BYTES = 20 * 2**20
MOST_CELLS, MOST_ROWS, MOST_COLUMNS = 12_000_000, 500_000, 60_000


class Skipped(NamedTuple):
    line: int
    reason: str


@dataclass(frozen=True, eq=False)
class Table:
    """`lines` is where each row is in the file, and `broken` the rows that fit no columns.

    `decimal` is the mark that the format implies, if any. `label` is a column that it calls so.
    """

    names: tuple[str, ...]
    columns: tuple[Sequence[Cell], ...]
    lines: Sequence[int]
    broken: Sequence[Skipped] = ()
    decimal: str | None = None
    label: int | None = None
    has_header: bool | None = None
    sheets: tuple[str, ...] = ()
    sheet: str | None = None
    credit: str = ""


def too_large(when: str = "") -> InvalidInput:
    return InvalidInput(
        f"The file is over 20 MB{when}.", "Save only the three columns that you need, as CSV."
    )


def check_size(rows: int, columns: int) -> None:
    if rows > MOST_ROWS:
        raise InvalidInput(f"The table has over {MOST_ROWS:,} rows.", "Save a sample of them.")
    if columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        raise InvalidInput(
            f"The table has over {MOST_COLUMNS:,} columns or {MOST_CELLS:,} cells.",
            "Keep only the two features and the label.",
        )
