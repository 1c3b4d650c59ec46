"""Finds the names, the units and the data in the rows of a text file or a sheet."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import compress, dropwhile, islice
from pathlib import Path

import numpy as np

from identify.campaign import units
from identify.campaign.limits import MAX_SAMPLES
from identify.campaign.readers import cells
from identify.campaign.readers.recording import Column, Samples, name_columns
from identify.campaign.readers.text import TableFormat
from identify.errors import InputError

Row = tuple[int, list[str]]
"""A line number and that line's cells."""

HEAD_ROWS = 400  # The data must begin within this many rows.
HEADER_ROWS = 5  # Names and units are looked for this far above the data.
CHUNK_ROWS = 20_000
MIN_UNIT_SHARE = 0.5  # At least this fraction of the cells in a row of units are units.
MAX_UNIT_SHARE = 0.6  # Less than this fraction of the cells in a row of names read as units.
MIN_COMMON_UNITS = 2  # So many common units make a row of units, whatever its other cells are.
_COMMENT_MARK = re.compile(r"^(?:#+|%+(?=.)|//+)\s*")
_ROW_LABEL = re.compile(r"(?:#+|%+|//)\s*(?:names?|units?)?:?", re.I)
_SUMMARY = re.compile(r"(min|max)(imum)?|mean|average|avg|median|sum|total|st(d|d?ev)|rms", re.I)


@dataclass(frozen=True)
class Table:
    path: Path
    rows: Callable[[], Iterator[Row]]
    columns: tuple[Column, ...]
    first_line: int
    marks: tuple[str, ...]
    """The decimal marks of each column."""
    clocks: frozenset[int] = frozenset()
    """The columns that hold a time of day."""
    keeps_blanks: bool = True
    """False where spaces separate the cells, so that an empty cell leaves no trace."""
    titles: Sequence[list[str]] = ()
    """The rows above the names."""
    head: Sequence[list[str]] = ()
    """The first rows of data, from which the layout is detected."""

    def first_cells(self, column: Column) -> list[str]:
        return [row[column.index] if column.index < len(row) else "" for row in self.head]

    def first_values(self, column: Column) -> np.ndarray:
        """The column's numbers in the first rows, with NaN for any other cell."""
        values = np.full(len(self.head), np.nan)
        for i, cell in enumerate(self.first_cells(column)):
            with suppress(ValueError):
                values[i] = cells.number(cell, self.marks[column.index])
        return values

    def read(self, columns: Sequence[Column], chosen: np.ndarray | None = None) -> list[Samples]:
        """Read the columns in chunks of rows, so that only they take memory.

        `chosen` is a mask of the rows of data to read. The default is all.
        """
        indices = [column.index for column in columns]
        rows = self.data_rows() if chosen is None else compress(self.data_rows(), chosen)
        picked = ((line, [row[i] for i in indices]) for line, row in rows)
        lines: list[np.ndarray] = []
        pieces: list[list[np.ndarray]] = [[] for _ in columns]
        while chunk := list(islice(picked, CHUNK_ROWS)):
            lines.append(np.array([line for line, _ in chunk], dtype=np.int32))
            for i, column in enumerate(columns):
                pieces[i].append(self._parse([row[i] for _, row in chunk], lines[-1], column))
            if len(lines) * CHUNK_ROWS > MAX_SAMPLES:
                raise InputError(f"{self.path}: over the limit of {MAX_SAMPLES} rows. Split it.")
        if not lines:
            raise InputError(f"{self.path}: there are no rows of data. Export the log again.")
        line_numbers = np.concatenate(lines)
        joined = (np.concatenate(pieces.pop(0)) for _ in columns)
        return [
            Samples(cells.past_midnight(values) if i in self.clocks else values, None, line_numbers)
            for i, values in zip(indices, joined, strict=True)
        ]

    def data_rows(self) -> Iterator[Row]:
        """The rows of data, each with a cell for every column."""
        width = len(self.columns)
        short: Row | None = None
        ragged = False
        for line, row in self.rows():
            if line < self.first_line or not _holds_data(row):
                continue
            ragged |= short is not None
            if ragged and not self.keeps_blanks and short:
                raise self._wrong_width(*short)
            short = (line, row) if len(row) < width else None
            if len(row) > width and "".join(row[width:]).strip():
                raise self._wrong_width(line, row)
            yield line, row + [""] * (width - len(row)) if short else row
        if short and not ragged:
            raise InputError(
                f"{self.path}, line {short[0]}: the file is truncated; its last row has "
                f"{len(short[1])} of {width} cells. Copy the file again, or delete that line."
            )

    def _wrong_width(self, line: int, row: list[str]) -> InputError:
        return InputError(
            f"{self.path}, line {line}: {len(row)} cells under {len(self.columns)} column names. "
            "Correct or delete that line, or give the run its 'separator' and 'header_row'. If "
            "commas both separate cells and mark decimals, export the log with semicolons."
        )

    def _parse(self, texts: list[str], lines: np.ndarray, column: Column) -> np.ndarray:
        if column.is_text:
            return np.array([text.strip() for text in texts])
        marks = self.marks[column.index]
        try:
            return cells.numbers(texts, marks)
        except ValueError:
            if not any(map(cells.is_value, (*self.first_cells(column), *texts))):
                return np.full(len(texts), np.nan)  # Remarks in a column that began empty.
            for line, text in zip(lines, texts, strict=True):
                try:
                    cells.number(text, marks)
                except ValueError as error:
                    raise self._unreadable(line, text, column, error) from None
            raise

    def _unreadable(self, line: int, text: str, column: Column, error: ValueError) -> InputError:
        cause = "is not a number. Correct the cell or leave it empty."
        if isinstance(error, cells.AmbiguousError):
            cause = (
                "has a mark that could stand before decimals or thousands. Give the run "
                "'decimal: comma' or 'decimal: point', or export it with no thousands separator."
            )
        return InputError(
            f"{self.path}, line {line}: '{text.strip()[:40]}' in column '{column.name}' {cause}"
        )


def _decimal_marks(rows: Sequence[list[str]], width: int, stated: str | None) -> tuple[str, ...]:
    """Each column's decimal marks: those that its cells prove, else the stated one, else the
    other columns'. Tables are pasted together, so their columns may differ."""
    own = [cells.decimal_marks(row[i] for row in rows if i < len(row)) for i in range(width)]
    return tuple(marks or stated or "".join(sorted(set("".join(own)))) for marks in own)


def _is_text(cell: str) -> bool:
    return not (cells.is_value(cell) or cells.is_missing(cell))


def _holds_data(row: list[str]) -> bool:
    """False for an empty row, a remark, a summary or a repeated header."""
    if row and row[0].replace(".", "", 1).isdigit():
        return True
    first = row[0].strip() if row else ""
    is_remark = first.startswith(("#", "%", "//")) and _is_text(first)
    return not (is_remark or _is_summary(row)) and any(map(cells.is_value, row))


def _is_summary(row: list[str]) -> bool:
    return bool(row and _SUMMARY.fullmatch(row[0].strip(" .:"))) and any(map(cells.is_value, row))


def _width(row: list[str]) -> int:
    """The row's length without its trailing empty cells."""
    return next((i + 1 for i in reversed(range(len(row))) if row[i].strip()), 0)


def find_table(
    path: Path, rows: Callable[[], Iterator[Row]], stated: TableFormat, keeps_blanks: bool = True
) -> Table:
    header_row = stated.header_row or 0
    # The row just above the names is kept, since it may hold the units.
    wanted = dropwhile(lambda row: row[0] < header_row - 1, rows())
    head = list(islice((r for r in wanted if _width(r[1]) and not _is_summary(r[1])), HEAD_ROWS))
    titles = sum(line < header_row for line, _ in head)
    start, text_columns = _find_data(
        path, [row for _, row in head], titles + 1 if header_row else 0
    )
    data = [row for _, row in head[start:] if _holds_data(row)]
    width, max_width = Counter(map(_width, data)).most_common(1)[0][0], max(map(len, data))
    top = 0 if header_row else max(0, start - HEADER_ROWS)
    above = [_uncommented(row, max(map(_width, data)), max_width) for _, row in head[top:start]]
    header = titles if header_row else _find_names(above, width, max_width)
    if header is None or not _spans(above[header], width):
        raise InputError(
            f"{path}, line {header_row or head[start][0]}: found no names for the {width} columns. "
            "Add a header that names each, or give the run the right 'header_row' and 'separator'."
        )
    names = above[header][: _width(above[header])]
    listed, header_end = _find_units(above, header, width)
    # A row of data with a bad cell must be refused, and not skipped as part of the header.
    start = next((i for i in range(top + header_end, start) if _is_damaged_data(head[i][1])), start)
    marks = _decimal_marks(data, len(names), stated.decimal)
    clocks = {i for row in data[:20] for i, cell in enumerate(row) if cells.is_clock(cell)}
    text_columns |= {i for i in range(len(names)) if _holds_only_text(data, i)}
    clocks -= text_columns
    column_units = ["s" if i in clocks else listed.get(i) for i in range(len(names))]
    columns = name_columns(names, column_units, text_columns)
    title_rows = [row for _, row in head[: top + header]]
    first_line = head[start][0]
    return Table(
        path, rows, columns, first_line, marks, frozenset(clocks), keeps_blanks, title_rows, data
    )


def _holds_only_text(rows: Sequence[list[str]], index: int) -> bool:
    """Whether a column has text and no number. A column of remarks is empty in most rows."""
    found = [row[index] for row in rows if index < len(row)]
    return not any(map(cells.is_value, found)) and any(map(_is_text, found))


def _find_data(path: Path, head: list[list[str]], skipped: int) -> tuple[int, set[int]]:
    """The index of the first row of data after `skipped` rows, and the columns that hold text."""
    candidates = [row for row in head if _holds_data(row)]
    sample = candidates[len(candidates) // 2 :][-30:]
    texts = Counter(i for row in sample for i, cell in enumerate(row) if _is_text(cell))
    text_columns = {i for i, count in texts.items() if count > len(sample) / 2}

    def is_data(row: list[str]) -> bool:
        numeric = [cell for i, cell in enumerate(row) if i not in text_columns]
        surplus = sum(map(cells.is_value, numeric)) - sum(map(_is_text, numeric))
        # A row of a long table may hold only its time and a state such as "On".
        is_stamped = bool(text_columns) and cells.is_value(row[0])
        return _holds_data(row) and surplus >= (0 if is_stamped else 1)

    width = Counter(map(_width, sample)).most_common(1)[0][0] if sample else 0
    for start, first in enumerate(head[skipped:], skipped):
        # A title block may hold rows of numbers too, but the names come after those.
        ahead = head[start + 1 : start + HEADER_ROWS]
        is_labelled = _is_text(first[0]) and 0 not in text_columns
        if is_labelled or not is_data(first):
            continue
        if all(is_data(row) or _width(row) < width for row in ahead):
            return start + (start > 1 and _is_column_numbering(head[start])), text_columns
    raise InputError(
        f"{path}: found no table of numbers in {HEAD_ROWS} rows. If it is empty or truncated, "
        "export it again. If not, give the run its 'header_row', 'separator' or 'encoding'."
    )


def _is_column_numbering(row: list[str]) -> bool:
    """AiM writes 1, 2, 3 under the units."""
    numbers = [cell.strip("() ") for cell in row if cell.strip()]
    return len(numbers) > 1 and numbers == [str(n + 1) for n in range(len(numbers))]


def _is_damaged_data(row: list[str]) -> bool:
    return _holds_data(row) and not _is_column_numbering(row)


def _uncommented(row: list[str], filled: int, max_width: int) -> list[str]:
    """A header row without its comment mark, which may have a cell that the data do not have.

    The rows of data have up to `max_width` cells, of which the first `filled` are in use.
    """
    first = row[0].strip()
    is_longer = len(row) == max_width + 1 and (len(first) > 1 or _width(row) > filled)
    if is_longer and _ROW_LABEL.fullmatch(first):
        return row[1:]
    return [_COMMENT_MARK.sub("", first).strip('"'), *row[1:]]


def _unit_share(row: list[str]) -> float:
    filled = [cell for cell in row if cell.strip()]
    return sum(map(units.is_unit, filled[:40])) / max(len(filled[:40]), 1)


def _states_units(row: list[str]) -> bool:
    return _unit_share(row) >= MIN_UNIT_SHARE and any(_is_text(c) and units.is_unit(c) for c in row)


def _has_common_units(row: list[str]) -> bool:
    """Whether it holds several different common units. Names such as t and N are too short."""
    common = {cell.strip() for cell in set(row) if units.is_common(cell)}
    return len(common) >= MIN_COMMON_UNITS and any(len(unit) > 1 for unit in common)


def _spans(row: list[str], width: int) -> bool:
    """Whether the row reaches the last column and fills at least half of its cells."""
    return _width(row) >= width and sum(bool(cell.strip()) for cell in row) >= width / 2


def _find_names(above: list[list[str]], width: int, max_width: int) -> int | None:
    """The index of the row that best names every column, among the rows above the data."""

    def score(index: int) -> tuple[bool, bool, int, int]:
        row = above[index]
        distinct = len({cell.strip() for cell in row if _is_text(cell)})
        is_letters = all(len(cell) == 1 and not units.is_common(cell) for cell in row)
        is_units = _unit_share(row) >= MAX_UNIT_SHARE or (
            index > wide[0] and _has_common_units(row)
        )
        is_names = is_letters or not is_units
        return _width(row) <= max_width, is_names, min(distinct, width), index

    wide = [i for i, row in enumerate(above) if _spans(row, width)]
    if len(wide) <= 1:
        return wide[0] if wide else None
    best = max(wide, key=score)
    if score(best)[1]:
        return best
    # Short names such as t, V and P read as units too. Names usually come before units.
    return min(i for i in wide if score(i)[0] == score(best)[0])


def _find_units(above: list[list[str]], header: int, width: int) -> tuple[dict[int, str], int]:
    """Units by column, from a row below the names or just above them, and where the header ends."""
    below = [
        i
        for i in range(header + 1, len(above))
        if _states_units(above[i]) or _has_common_units(above[i])
    ]
    last = max(below, key=lambda i: _unit_share(above[i]), default=header)
    before = above[header - 1] if header else []
    is_above = _spans(before, width) and _states_units(before)
    row = above[last] if below else before if is_above else []
    return dict(enumerate(cell.strip().strip("[]") for cell in row)), last + 1
