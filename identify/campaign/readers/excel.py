"""Excel and OpenDocument workbooks."""

import datetime
from pathlib import Path
from typing import Any

from identify.campaign.readers.cells import is_ambiguous
from identify.campaign.readers.delimited import table_in
from identify.campaign.readers.extras import require
from identify.campaign.readers.layouts.detection import recording_of
from identify.campaign.readers.recording import Recording, fold
from identify.campaign.readers.table import Table, find_table
from identify.campaign.readers.text import TableFormat
from identify.errors import InputError, suggestion

FORMAT = "Excel"


class SeveralSheetsError(InputError):
    def __init__(self, path: Path, sheets: list[str]) -> None:
        super().__init__(
            f"{path}: the sheets {', '.join(sheets)} each hold a table. "
            f"Pick one in the run, as in 'sheet: {sheets[0]}'."
        )
        self.sheets = sheets


def open_excel(path: Path, sheet: str | None, stated: TableFormat) -> Recording:
    opened = require("python_calamine", path).CalamineWorkbook.from_filelike
    with path.open("rb") as file, opened(file) as book:
        names = [name for name in book.sheet_names if sheet is None or fold(name) == fold(sheet)]
        if not names:
            advice = suggestion(sheet or "", book.sheet_names)
            raise InputError(f"{path}: there is no sheet '{sheet}'. {advice}")
        tables, problems = {}, []
        for name in names:
            try:
                tables[name] = _table(path, book.get_sheet_by_name(name), stated)
            except InputError as problem:  # A sheet of notes or charts.
                problems.append(problem)
    if not tables:
        raise problems[0]
    if len(tables) > 1:
        raise SeveralSheetsError(path, list(tables))
    (table,) = tables.values()
    return recording_of(table, FORMAT)


def _table(path: Path, sheet: Any, stated: TableFormat) -> Table:
    content = sheet.to_python(skip_empty_area=False)
    if sheet.width == 1:  # Excel puts a CSV file in one column if it expects another separator.
        return table_in(path, lambda: (_text(row[-1]) for row in content), stated)
    return find_table(path, lambda: enumerate(([*map(_text, row)] for row in content), 1), stated)


def _text(cell: object) -> str:
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(cell.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:09.6f}"
    if type(cell) is datetime.date:  # Midnight exactly.
        return f"{cell} 00:00:00"
    if isinstance(cell, float) and is_ambiguous(str(cell)):
        return f"{cell}0"  # 1.2340 cannot be read as 1234.
    return str(int(cell) if isinstance(cell, bool) else cell)
