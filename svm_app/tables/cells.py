"""What a cell means: a number in either decimal style, a missing value, or text."""

import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from statistics import median

import numpy as np

from svm_app.tables.table import Cell
from svm_engine import InvalidInput
from svm_engine.arrays import Floats

_MISSING = {"", "na", "n/a", "n.a.", "nan", "#n/a", "<na>", "null", "?", "-", "–", "—", ".", "\\n"}
_CURRENCY = re.compile(r"^([-+]?)[$€£¥₹] ?| ?[$€£¥₹]$")
# By decimal mark. Thousands may be parted by the other mark, a space or an apostrophe.
_NUMBER = {
    mark: re.compile(
        rf"[-+]?(?:(?:[1-9]\d{{0,2}}(?:([{other} '’])\d{{2,3}})*[{other} '’]\d{{3}}|\d+)"
        rf"(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}
_POWER_OF_TEN = re.compile(r"(?:(.+?) ?[×x·*] ?)?10([⁺⁻]?[⁰¹²³⁴-⁹]+)")
_TO_PLAIN = {mark: str.maketrans(mark, ".", f"{other} '’") for mark, other in (".,", ",.")}


class UnclearDecimal(InvalidInput):
    """A number that reads differently with a decimal point and with a decimal comma."""


def is_missing(cell: Cell) -> bool:
    return cell.lower() in _MISSING if isinstance(cell, str) else math.isnan(cell)


def _plain(text: str) -> str:
    """With ordinary digits and signs. A raised digit is a power of ten, or makes it no number."""
    if text.isascii():
        return text
    if power := _POWER_OF_TEN.fullmatch(text):
        text = f"{power[1] or '1'}e{unicodedata.normalize('NFKC', power[2])}"
    if any(unicodedata.category(letter) == "No" for letter in text):
        return ""
    return unicodedata.normalize("NFKC", text).replace("−", "-").replace("–", "-")


def readings(cell: Cell) -> tuple[float, float]:
    """Its value with a decimal point and with a decimal comma; NaN where it has none."""
    if not isinstance(cell, str):
        return cell, cell
    text, factor = _plain(cell[:100]), 1
    if text.startswith("(") and text.endswith(")"):  # as accountants write a negative number
        text, factor = text[1:-1], -1
    elif text.endswith("-"):
        text, factor = text[:-1], -1
    if text.endswith("%"):
        text, factor = text[:-1].rstrip(), 100 * factor
    text = _CURRENCY.sub(r"\1", text.removeprefix("'"))
    point, comma = (
        float(text.translate(_TO_PLAIN[mark])) / factor if pattern.fullmatch(text) else math.nan
        for mark, pattern in _NUMBER.items()
    )
    return point, comma


def is_number(cell: Cell) -> bool:
    return not all(map(math.isnan, readings(cell)))


def mark_shown_by(cells: Iterable[Cell]) -> set[str]:
    """The decimal marks that some cell can only be read with."""
    pairs = map(readings, set(cells))
    return {"," if math.isnan(a) else "." for a, b in pairs if math.isnan(a) != math.isnan(b)}


def seems_grouped(cells: Iterable[Cell]) -> bool:
    """Is it like 597, 852, 1.137: hundreds, beside numbers that would be tiny as decimals?"""
    pairs = [pair for pair in map(readings, cells) if not math.isnan(pair[0])]
    plain = [abs(point) for point, comma in pairs if point == comma]
    dotted = [abs(point) for point, comma in pairs if abs(point) < abs(comma)]
    return bool(plain and dotted) and 100 <= max(plain) < 1000 and max(dotted) < median(plain)


def numbers_in(cells: Sequence[Cell], name: str, usual_mark: str | None) -> Floats:
    """NaN where there is none. `usual_mark` settles what the column itself leaves open."""
    if usual_mark == ".":
        with suppress(ValueError):
            if not any(isinstance(cell, str) and "_" in cell for cell in cells):
                return np.array(cells, dtype=np.float64)
    known = {cell: readings(cell) for cell in set(cells)}
    point, comma = np.array([known[cell] for cell in cells], dtype=np.float64).reshape(-1, 2).T
    shown = {
        mark
        for mark, this, other in ((".", point, comma), (",", comma, point))
        if (np.isnan(other) & ~np.isnan(this)).any()
    }
    mark = shown.pop() if len(shown) == 1 else usual_mark
    unclear = np.flatnonzero((point < comma) | (point > comma))
    if mark is None and len(unclear):
        row = unclear[0]
        raise UnclearDecimal(
            f"In column “{name}”, “{cells[row]}” could be {point[row]:.12g} or {comma[row]:.12g}.",
            "Say whether the decimal mark is a point or a comma.",
        )
    first, second = (comma, point) if mark == "," else (point, comma)
    return np.where(np.isnan(first), second, first)
