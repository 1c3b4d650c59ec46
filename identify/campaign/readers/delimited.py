"""Delimited text, as loggers, simulators and spreadsheets export it."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from identify.campaign.limits import MAX_LINE_CHARACTERS
from identify.campaign.readers import cells
from identify.campaign.readers.layouts.detection import recording_of
from identify.campaign.readers.recording import Recording
from identify.campaign.readers.table import HEAD_ROWS, Row, Table, find_table
from identify.campaign.readers.text import TableFormat, encoding_of
from identify.errors import InputError

FORMAT = "delimited text"
SPACES = " "
STATE_ENCODING = "give the run its 'encoding'"
DETECTED_SEPARATORS = ("\t", ";", "|", ",", "\N{FULLWIDTH COMMA}", SPACES)
REFERENCE_LINES = 60
"""The last line is compared with this many before it, to see whether it is truncated."""
_LAST_DIGITS = re.compile(r'[.,](\d+(?:[eE][-+]?\d*)?"?)$')
_MARK_BEFORE_QUOTE = re.compile(r'^ *([#%]+|//) *"')
_SPACED_NAME = re.compile(r'"([^"]*)"|([^\s\[(]\S*(?: [\[(][^\])]*[\])])?|\[[^\]]*\]|\S+)')


def open_delimited(path: Path, stated: TableFormat) -> Recording:
    encoding = stated.encoding or encoding_of(path, STATE_ENCODING)
    return recording_of(table_in(path, partial(lines_of, path, encoding), stated), FORMAT)


def table_in(path: Path, lines: Callable[[], Iterable[str]], stated: TableFormat) -> Table:
    head = list(islice(filter(str.strip, islice(lines(), stated.header_row, None)), HEAD_ROWS))
    score = partial(_separator_score, head[len(head) // 2 :][-20:])
    separator = stated.separator or max(DETECTED_SEPARATORS, key=score)
    return find_table(path, lambda: split(lines(), separator, path), stated, separator != SPACES)


def lines_of(path: Path, encoding: str) -> Iterator[str]:
    recent: deque[str] = deque(maxlen=REFERENCE_LINES + 1)
    with path.open(encoding=encoding, errors="replace") as file:
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARACTERS), ""), 1):
            if len(line) == MAX_LINE_CHARACTERS:
                raise InputError(
                    f"{path}, line {number}: over the limit of {MAX_LINE_CHARACTERS} characters. "
                    "A log has one sample on each line."
                )
            if "\0" in line:
                raise InputError(
                    f"{path}, line {number}: holds zero bytes, so the file is truncated, damaged "
                    f"or not text. Copy or export it again, or {STATE_ENCODING}."
                )
            yield line.rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
            recent.append(line)
    if len(recent) > REFERENCE_LINES and _is_truncated(list(recent)):
        raise InputError(
            f"{path}, line {number}: the file is truncated in the middle of that line. "
            "Copy the file again, or delete the line."
        )


def _is_truncated(lines: list[str]) -> bool:
    """Whether the last line has no line end, and fewer decimals than all the others."""
    *others, last = (_LAST_DIGITS.search(line.rstrip()[-40:]) for line in lines)
    if lines[-1].endswith("\n") or not all(others) or not re.search(r"\d", lines[-1]):
        return False
    endings = {match[1] for match in others if match}
    lengths = set(map(len, endings))
    return len(endings) > 1 and len(lengths) == 1 and len(last[1] if last else "") < min(lengths)


def _separator_score(lines: list[str], separator: str) -> float:
    """How well `separator` splits these lines into numbers."""
    try:
        rows = [row for _, row in split(lines, separator, Path()) if len(row) > 1]
    except InputError:
        return 0.0
    if separator == SPACES and any(re.search("[;|]", line) for line in lines):
        return 0.0
    if separator == SPACES and all("\t" in line and "  " not in line for line in lines):
        return 0.0
    found = [cell for row in rows for cell in row if not cells.is_missing(cell)]
    return sum(1.0 if cells.is_value(cell) else -0.1 for cell in found) * (
        sum(map(cells.is_value, found)) / max(len(found), 1)
    )


def split(lines: Iterable[str], separator: str, path: Path) -> Iterator[Row]:
    # A quote counts only at the start of a cell, so a comment mark before it is moved inside.
    lines = (_MARK_BEFORE_QUOTE.sub(r'"\1', line) if '"' in line else line for line in lines)
    if separator == SPACES:
        yield from enumerate(map(_split_at_spaces, lines), 1)
        return
    parse = partial(csv.reader, delimiter=separator, skipinitialspace=True)
    reader = parse(lines)
    try:
        for row in reader:
            # A spreadsheet that took a whole line as one cell saves it in quotes.
            is_whole_line = len(row) == 1 and row[0].count(separator) > 1
            yield reader.line_num, next(parse(row)) if is_whole_line else row
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: {error}. Look for an unclosed quote above this line."
        ) from error


def _split_at_spaces(line: str) -> list[str]:
    if not any(mark in line for mark in '"[(#%'):
        return line.split()
    line = re.sub(r"^\s*([#%])\s+", r"\1", line)
    if line.lstrip("#% \t").startswith(("[", "(")):
        return line.split()
    return [quoted or bare for quoted, bare in _SPACED_NAME.findall(line)]
