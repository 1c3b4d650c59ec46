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
from identify.campaign.readers.recording import Recording
from identify.campaign.readers.table import HEAD_ROWS, Row, Table, find_table
from identify.campaign.readers.text import encoding_of
from identify.errors import InputError

SPACES = " "
SEPARATORS = ("\t", ";", "|", ",", "\N{FULLWIDTH COMMA}", SPACES)
ALIKE_ROWS = 60
_LAST_DIGITS = re.compile(r'[.,](\d+(?:[eE][-+]?\d*)?"?)$')
_SPACED_NAME = re.compile(r'"([^"]*)"|([^\s\[(]\S*(?: [\[(][^\])]*[\])])?|\[[^\]]*\]|\S+)')


def open_delimited(path: Path) -> Recording:
    table = table_in(path, partial(lines_of, path, encoding_of(path)))
    return Recording(path, "delimited text", table.columns, table.read)


def table_in(path: Path, lines: Callable[[], Iterable[str]]) -> Table:
    head = list(islice(filter(str.strip, lines()), HEAD_ROWS))
    separator = max(SEPARATORS, key=partial(_merit, head[len(head) // 2 :][-20:]))
    return find_table(path, lambda: split(lines(), separator, path), separator != SPACES)


def lines_of(path: Path, encoding: str) -> Iterator[str]:
    recent: deque[str] = deque(maxlen=ALIKE_ROWS + 1)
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
                    "or not text. Copy or export it again."
                )
            yield line.rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
            recent.append(line)
    if len(recent) > ALIKE_ROWS and _stops_short(list(recent)):
        raise InputError(
            f"{path}, line {number}: the file is truncated in the middle of that line. "
            "Copy the file again, or delete the line."
        )


def _stops_short(lines: list[str]) -> bool:
    """Whether the last line is unended, and its last number lacks digits that all others have."""
    *others, last = (_LAST_DIGITS.search(line.rstrip()[-40:]) for line in lines)
    if lines[-1].endswith("\n") or not all(others) or not re.search(r"\d", lines[-1]):
        return False
    endings = {match[1] for match in others if match}
    lengths = set(map(len, endings))
    return len(endings) > 1 and len(lengths) == 1 and len(last[1] if last else "") < min(lengths)


def _merit(lines: list[str], separator: str) -> float:
    """How well `separator` cuts these lines into values."""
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
    if separator == SPACES:
        yield from enumerate(map(_split_at_spaces, lines), 1)
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            yield reader.line_num, row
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
