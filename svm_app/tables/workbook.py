"""Excel workbooks."""

import io
import warnings
import zipfile
from dataclasses import replace
from typing import Any

from svm_app.tables.layout import LOOKED_AT, Row, holds_data, table_from
from svm_app.tables.table import MOST_BYTES, Cell, Table, check_size, too_large
from svm_engine import InvalidInput, SVMError


def _cell(value: object) -> Cell:
    if type(value) in (int, float):
        return float(value)  # type: ignore[arg-type]
    return "" if value is None else str(value).strip()


def _rows(sheet: Any) -> list[Row]:
    sheet.reset_dimensions()  # the size that a sheet claims is often wrong
    found: list[tuple[int, list[Cell]]] = []
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells = list(map(_cell, values))
        while cells and cells[-1] == "":
            cells.pop()
        found += [(line, cells)] if cells else []
        check_size(len(found), len(values))
    width = max((len(cells) for _, cells in found), default=0)
    check_size(len(found), width)
    return [(line, cells + [""] * (width - len(cells))) for line, cells in found]


def _read(content: bytes, wanted: str | None, has_header: bool | None) -> Table:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    if wanted is not None and wanted not in sheets:
        raise InvalidInput(f"There is no sheet “{wanted}”.", f"Choose one of: {', '.join(sheets)}.")
    visible = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
    for name in visible or sheets if wanted is None else [wanted]:
        rows = _rows(sheets[name])
        if sum(holds_data(cells) for _, cells in rows[:LOOKED_AT]) > 1:
            break
    table = table_from(rows, True, has_header) if rows else Table((), (), ())
    return replace(table, sheets=tuple(sheets), sheet=name)


def read_workbook(content: bytes, sheet: str | None, has_header: bool | None) -> Table:
    """The sheet of that name, or else the first visible one with numbers in it."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
                raise too_large(" once unpacked")
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            return _read(content, sheet, has_header)
    except SVMError:
        raise
    except Exception:  # a damaged workbook can fail in any of its zip, XML and value layers
        raise InvalidInput(
            "This is a damaged workbook, or some other kind of archive.",
            "Save the data again as xlsx or CSV.",
        ) from None
