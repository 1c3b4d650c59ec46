"""A cut log as CSV or as an Excel workbook: a row of names with their units, then the samples."""

import csv
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from identify.campaign.conversion.cut import LogCut
from identify.campaign.limits import MAX_WORKBOOK_BYTES
from identify.campaign.readers.extras import require
from identify.campaign.readers.recording import Column, split_unit
from identify.errors import InputError

CHUNK_ROWS = 2000
MAX_SHEET_ROWS, MAX_SHEET_COLUMNS = 2**20, 2**14
_FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-=+@])""")
"""Where a spreadsheet would start a formula. In many countries it splits a CSV line at `;`."""


def write_csv(cut: LogCut, path: Path) -> None:
    titles = [_without_formula(title_of(column)) for column in cut.cells]
    is_ascii = "".join(titles).isascii() and not any(column.is_text for column in cut.cells)
    # Without a byte-order mark, Excel would garble a unit such as °/s.
    with path.open("w", encoding="ascii" if is_ascii else "utf-8-sig", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(titles)
        writer.writerows(map(_csv_cell, row) for row in rows_of(cut))


def write_workbook(cut: LogCut, path: Path) -> None:
    if cut.rows >= MAX_SHEET_ROWS or len(cut.cells) > MAX_SHEET_COLUMNS:
        raise _too_large(cut)
    library = require("openpyxl", Path(path.name))
    book = library.Workbook(write_only=True)
    sheet = book.create_sheet("log")
    sheet.freeze_panes = "A2"

    def cell(value: float | str) -> Any:
        if not isinstance(value, str):
            return value if math.isfinite(value) else None
        text = library.cell.WriteOnlyCell(sheet, printable(value))
        text.data_type = "s"  # Otherwise text that starts with = is stored as a formula.
        return text

    sheet.append([cell(title_of(column)) for column in cut.cells])
    for row in rows_of(cut):
        sheet.append([cell(value) for value in row])
    book.save(path)
    if path.stat().st_size > MAX_WORKBOOK_BYTES:
        raise _too_large(cut)


def rows_of(cut: LogCut) -> Iterator[tuple[Any, ...]]:
    for first in range(0, cut.rows, CHUNK_ROWS):
        chunks = (values[first : first + CHUNK_ROWS].tolist() for values in cut.cells.values())
        yield from zip(*chunks, strict=True)


def title_of(column: Column) -> str:
    """The column's name, followed by its unit unless the name has that already."""
    if not column.unit or split_unit(column.name)[1] == column.unit:
        return printable(column.name)
    return printable(f"{bare_name(column)} [{column.unit.strip('[]')}]")


def bare_name(column: Column) -> str:
    """The name without its unit, and with its number if it is repeated."""
    repeat = re.search(r"#\d+$", column.name)
    return column.stem.removesuffix(repeat[0]) + repeat[0] if repeat else column.stem


def number_text(value: float) -> str:
    """The shortest text that reads back as the same number."""
    return repr(value).removesuffix(".0")


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _csv_cell(value: float | str) -> str:
    if isinstance(value, str):
        return _without_formula(printable(value))
    return number_text(value) if math.isfinite(value) else ""


def _without_formula(text: str) -> str:
    return text if text == "-" else _FORMULA.sub(r"\1'", text)


def _too_large(cut: LogCut) -> InputError:
    return InputError(
        f"{cut.rows} rows of {len(cut.cells)} columns are too many for a workbook. Give fewer "
        "columns=, a shorter window= or a lower rate=, or use format=csv."
    )
