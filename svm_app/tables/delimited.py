"""Text tables: comma, semicolon, tab, bar or whitespace between the cells."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from svm_app.tables.cells import is_number
from svm_app.tables.layout import LOOKED_AT, Row, holds_data, table_from, usual_width
from svm_app.tables.table import Table, check_size
from svm_engine import InvalidInput

# In order of preference: a comma can also be a decimal mark, and a space be part of a name.
_DELIMITERS = "\t;|, "
_PADDING = " \t\u00a0\u202f\u200b\ufeff"
_SINGLE_QUOTED = re.compile(r"(?m)(^|,)'[^'\n]*[^',\n]'(,|$)")
_RULE = re.compile(r"[-=:+| ]{3,}|```\w*")


def rows_of(text: str, delimiter: str, quote: str = '"', first_line: int = 1) -> Iterator[Row]:
    """The rows that are not empty or a ruled line."""
    lines: Iterator[str] = io.StringIO(text)
    if delimiter == " ":
        lines = (line.replace("\t", " ").replace("\u00a0", " ").strip() for line in lines)
    escape = "\\" if quote == "'" else None  # as Weka writes
    reader = csv.reader(
        lines, delimiter=delimiter, quotechar=quote, escapechar=escape, skipinitialspace=True
    )
    try:
        for count, record in enumerate(filter(None, reader), 1):
            check_size(count, len(record))
            cells = [cell.strip(_PADDING) for cell in record]
            if (joined := "".join(cells)) and not _RULE.fullmatch(joined):
                yield reader.line_num + first_line - 1, cells
    except csv.Error:
        raise InvalidInput(
            f"A cell near line {reader.line_num:,} never ends.",
            "Look for an unclosed quote above it.",
        ) from None


def _delimiter_of(text: str) -> str:
    """The first that gives most rows two numbers, or else the one that finds the most."""
    counts = {}
    for delimiter in _DELIMITERS:
        head = [cells for _, cells in islice(rows_of(text[:100_000], delimiter), LOOKED_AT)]
        if 2 * sum(map(holds_data, head)) > len(head):
            return delimiter
        split = [cells for cells in head if len(cells) > 1]
        counts[delimiter] = sum(1 + 4 * sum(map(is_number, cells)) for cells in split)
    return max(counts, key=counts.__getitem__)


def _with_names_joined(rows: list[Row]) -> list[Row]:
    """Between spaces, a last column such as `Iris setosa` falls apart. Put it together again."""
    head = [cells for _, cells in rows[:LOOKED_AT] if holds_data(cells)]
    ends = {max(at for at, cell in enumerate(cells) if is_number(cell)) + 1 for cells in head}
    if len(ends) != 1:
        return rows
    end, names = ends.pop(), [cells for _, cells in rows[:LOOKED_AT] if not holds_data(cells)]
    if any(len(cells) == usual_width(rows) > end + 1 for cells in names[-1:]):
        return rows  # the header gives each word a column
    return [
        (line, [*cells[:end], " ".join(map(str, cells[end:]))])
        if len(cells) > end + 1 and holds_data(cells)
        else (line, cells)
        for line, cells in rows
    ]


def _refuse_swallowed_rows(rows: list[Row], delimiter: str) -> None:
    for line, cells in rows:
        inner = "".join(map(str, cells)).removesuffix("\n").split("\n")[1:]
        if any(holds_data(text.split(delimiter)) and text.count(delimiter) > 1 for text in inner):
            raise InvalidInput(
                f"A quote on line {line - len(inner):,} swallows the rows below it.",
                "Close the quote, or remove it.",
            )


def _without_comments(text: str) -> str:
    """Those at the top only lose their sign, since numpy writes its header as one."""
    *lead, rest = re.split(r"(?m)^(?=[^#\n])", text, maxsplit=1)
    # Up to the last `# key: value`, they are about the file.
    top = re.sub(
        r"(?ms)\A.*^# [\w ]+: [^\n]*", lambda found: "\n" * found[0].count("\n"), "".join(lead)
    )
    return re.sub(r"(?m)^# +", "", top) + re.sub(r"(?m)^# .*|\Asep=.$", "", rest)


def read_delimited(text: str, has_header: bool | None) -> Table:
    text = _without_comments(text)
    delimiter = _delimiter_of(text)
    is_weka = '"' not in text and _SINGLE_QUOTED.search(text[:100_000])
    rows = list(rows_of(text, delimiter, "'" if is_weka else '"'))
    if delimiter == " ":
        rows = _with_names_joined(rows)
    elif '"' in text:
        _refuse_swallowed_rows(rows, delimiter)
    table = table_from(rows, delimiter != " ", has_header)
    return replace(table, decimal=None if delimiter == ";" else ".")
