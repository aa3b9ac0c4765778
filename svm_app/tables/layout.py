"""Find the table among a file's rows: past any title, with or without a header."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from svm_app.scene.classes import LABELS
from svm_app.scene.source import tidy_name
from svm_app.tables.cells import is_missing, is_number
from svm_app.tables.table import Cell, Skipped, Table, check_size
from svm_engine import InvalidInput

# A line's number, and its cells.
Row = tuple[int, Sequence[Cell]]

LOOKED_AT = 200
# With fewer below it, a class may well have its only point in the first row.
_ENOUGH_ROWS = 12
LABEL_WORD = "class(es)?|labels?|target|species|category|group|outcome|diagnosis|variety|[ck]lasse"
WHAT_IS_NEEDED = "Give each point a row with two numbers and its class."
_UNIT = re.compile(r"[\[(<].*[\])>]|[µmck][mgsl]|[mgs%-]?|°c")


def spelled(cell: Cell) -> str:
    return cell if isinstance(cell, str) else f"{cell + 0.0:.15g}"


def holds_data(cells: Sequence[Cell]) -> bool:
    return sum(map(is_number, cells[:LOOKED_AT])) >= 2


def _filled(cells: Sequence[Cell]) -> int:
    return sum(cell != "" for cell in cells)


def usual_width(rows: list[Row]) -> int:
    head = [cells for _, cells in rows[:LOOKED_AT]]
    widths = Counter(map(len, list(filter(holds_data, head)) or head))
    return max(widths, key=lambda width: (widths[width], width))


def _only_looks_like_data(cells: Sequence[Cell], below: list[Row]) -> bool:
    """Columns named by years beside "class", or numbered 0, 1, 2 above fractions."""
    texts = [spelled(cell) for cell in cells if cell != ""]
    others = {spelled(cell) for _, row in below for cell in row} - {""}
    if any(re.fullmatch(LABEL_WORD, text.lower()) and text not in others for text in texts):
        return True
    is_numbered = len(texts) > 2 and texts == [str(place) for place in range(len(texts))]
    return is_numbered and not all(text.lstrip("-").isdecimal() for text in others)


def _first_data_row(head: list[Row], width: int) -> int:
    """The first that has few words in the columns that mostly hold numbers."""
    body = [cells for _, cells in head if len(cells) == width and holds_data(cells)][:40]
    numeric = [at for at in range(width) if 2 * sum(is_number(row[at]) for row in body) > len(body)]
    for index, (_, cells) in enumerate(head):
        found = [cells[at] for at in numeric if at < len(cells) and cells[at] != ""]
        words = sum(not (is_number(each) or is_missing(each)) for each in found)
        is_numeric = len(cells) >= width - 1 and found and 2 * words <= len(found)
        if is_numeric and not _only_looks_like_data(cells, head[index + 1 :]):
            return index
    return 1


def _classes_in(rows: list[Row], width: int) -> dict[int, set[Cell]]:
    """The values of each column that has only a few, and repeats them."""
    body = [cells for _, cells in rows if len(cells) == width and holds_data(cells)]
    columns = (
        {cell for cell in column if not is_missing(cell)} for column in zip(*body, strict=True)
    )
    most = min(len(LABELS), len(body) / 2)
    return {at: values for at, values in enumerate(columns) if len(values) <= most}


def _header_row(head: list[Row], start: int, width: int) -> int | None:
    """The fullest row above the data, or else a row of whole numbers that names no class."""
    used = max((_filled(cells[:width]) for _, cells in head[start:]), default=0)
    classes = _classes_in(head[start + 1 :], width) if width <= LOOKED_AT else {}
    full = [
        index
        for index, (_, cells) in enumerate(head[:start])
        if max(2, used / 2) <= _filled(cells)
        and width - 1 <= len(cells)
        and not _filled(cells[width + 3 :])
    ]

    def fitness(index: int) -> tuple[object, ...]:
        cells = head[index][1]
        has_class = len(cells) == width and any(cells[at] in classes[at] for at in classes)
        is_named = sum(not _UNIT.fullmatch(spelled(cell).lower()) for cell in cells) > 1
        over_row_names = cells[0] == "" or len(cells) == width - 1
        return not has_class, is_named, min(used, _filled(cells) + over_row_names), index

    if full:
        return max(full, key=fitness)
    first = head[start][1] if start < len(head) - _ENOUGH_ROWS else ()
    is_whole = all(spelled(cell).isdecimal() for cell in first if is_number(cell))
    names_no_class = len(first) == width and any(
        len(values) > 1
        and not (first[at] in values or is_number(first[at]) or is_missing(first[at]))
        for at, values in classes.items()
    )
    return start if is_whole and names_no_class else None


def distinct_names(names: Sequence[str]) -> tuple[str, ...]:
    """An empty name becomes the column's position, and a repeated one gains it."""
    tidy = [tidy_name(name[:190]) or str(place) for place, name in enumerate(names, 1)]
    counts = Counter(tidy)
    return tuple(
        name if counts[name] == 1 else f"{name} ({place})" for place, name in enumerate(tidy, 1)
    )


def columns_of(rows: list[Row], names: Sequence[str], is_padded: bool) -> Table:
    """`is_padded` says that a short row has lost its last cells, and not just any."""
    width, kept, broken = len(names), [], []
    check_size(len(rows), width)
    for line, cells in rows:
        if len(cells) == width:
            kept.append((line, cells))
        elif _filled(cells[width:]) or (len(cells) < width and not is_padded):
            broken.append(Skipped(line, f"its {len(cells)} cells do not fit the {width} columns"))
        else:
            kept.append((line, [*cells, *[""] * width][:width]))
    if not kept:
        raise InvalidInput("There are no rows of data.", WHAT_IS_NEEDED)
    lines, cell_rows = zip(*kept, strict=True)
    return Table(distinct_names(names), tuple(zip(*cell_rows, strict=True)), lines, broken)


def table_from(rows: list[Row], is_padded: bool, has_header: bool | None) -> Table:
    """`rows` holds no empty ones. `has_header` overrules the guess."""
    if not rows:
        raise InvalidInput("There is nothing in it.", WHAT_IS_NEEDED)
    head, width = rows[:LOOKED_AT], usual_width(rows)
    start = _first_data_row(head, width)
    header = _header_row(head, start, width)
    if has_header and header is None:
        header = min(start, len(head) - 1)
    if header is None or has_header is False:
        body, names = rows[start if header is None else header :], [""] * width
    else:
        body, names = rows[header + 1 :], [spelled(cell) for cell in head[header][1]]
    if len(names) == width - 1:
        ends_empty = all(cells[-1] == "" for _, cells in body[:LOOKED_AT])
        names.insert(len(names) * ends_empty, "")  # R leaves its row names without a heading
    elif len(names) > width and not is_padded:
        names = [""] * width  # names with spaces, which cannot be matched with their columns
    table = columns_of(body, names, is_padded)
    return replace(table, has_header=header is not None and has_header is not False)
