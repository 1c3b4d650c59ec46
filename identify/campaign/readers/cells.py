"""One cell of a table: a number in either decimal convention, a clock time, a blank or text."""

import math
import re
import unicodedata
from collections.abc import Iterable
from itertools import islice

import numpy as np

DAY = 86400.0
MIDNIGHT_DROP = 0.9 * DAY
"""A time of day that falls by more than this many seconds has passed midnight."""
MAX_MARKED_CELLS = 100
"""The number of cells from which a column's decimal marks are detected."""
_MISSING = re.compile(
    r"|-+|\?|[-+]?(nan(\(\w+\))?|inf|infinity|1[.,]#\w+)|n/?a|null|none|#[\w/]+[!?]?", re.I
)
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eEdD][-+]?\d+)?(?<!,)", re.ASCII)
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}([.,' \u2019])\d{3}(\1\d{3})*([.,]\d+)?", re.ASCII)
_AMBIGUOUS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_SHEET_NEGATIVE = re.compile(r"\(([\d.,]+)\)|([\d.,]+)-")
_CLOCK = re.compile(
    r"(?:[^:]{6,30}?[T _])?([上下]午)? ?(?:(\d{1,3}):)?(\d{1,2}):(\d\d(?:[.,]\d+|:\d{3})?)"
    r"\s*([AP]M)?\s*(?:Z|UTC|[-+]\d\d:?\d\d)?",
    re.I | re.ASCII,
)


class AmbiguousError(ValueError):
    """A number such as 1,234, whose mark may be a decimal or a thousands separator."""


def _normalised(cell: str) -> str:
    # Excel writes '1.5 or ="1.5" for a number that is stored as text.
    cell = unicodedata.normalize("NFKC", cell).strip().lstrip("'=").strip('"').replace("−", "-")
    negative = _SHEET_NEGATIVE.fullmatch(cell)
    return f"-{negative[1] or negative[2]}" if negative else cell


def is_missing(cell: str) -> bool:
    return bool(_MISSING.fullmatch(cell.strip()))


def is_clock(cell: str) -> bool:
    return bool(_CLOCK.fullmatch(cell.strip()))


def is_value(cell: str) -> bool:
    cell = _normalised(cell)
    return bool(_NUMBER.fullmatch(cell) or _GROUPED.fullmatch(cell)) or is_clock(cell)


def is_ambiguous(cell: str) -> bool:
    return bool(_AMBIGUOUS.fullmatch(cell))


def decimal_marks(cells: Iterable[str]) -> str:
    """The decimal marks in the cells that are not ambiguous: none, one or both."""
    marks_found = (
        marks[-1]
        for cell in map(_normalised, cells)
        if (marks := [c for c in cell if c in ".,"]) and marks.count(marks[-1]) == 1
        if is_value(cell) and not (is_ambiguous(cell) or is_clock(cell))
    )
    return "".join(sorted(set(islice(marks_found, MAX_MARKED_CELLS))))


def number(cell: str, marks: str = "") -> float:
    """The cell's value: seconds for a clock time, NaN for a blank. Raises ValueError for text.

    `marks` are the decimal marks of its column, which decide what 1,234 means.
    """
    cell = _normalised(cell)
    if is_missing(cell):
        return math.nan
    if clock := _CLOCK.fullmatch(cell):
        hours, half = int(clock[2] or 0), clock[1] or clock[5]
        if half:
            hours = hours % 12 + (12 if half.upper() in ("PM", "下午") else 0)
        return 3600 * hours + 60 * int(clock[3]) + float(re.sub("[,:]", ".", clock[4]))
    if is_ambiguous(cell):
        if len(marks) > 1 or (not marks and "," in cell):
            raise AmbiguousError(cell)
        cell = cell if cell[-4] == (marks or ".") else cell[:-4] + cell[-3:]
    elif (grouped := _GROUPED.fullmatch(cell)) and not _NUMBER.fullmatch(cell):
        cell = cell.replace(grouped[1], "")
    if not _NUMBER.fullmatch(cell):
        raise ValueError(cell)
    return float(cell.replace(",", ".").lower().replace("d", "e"))


def numbers(cells: list[str], marks: str) -> np.ndarray:
    """The `number` of many cells. NumPy parses them at once if they are all ordinary."""
    joined = "\n".join(cells)
    if "_" not in joined and not ("," in marks and "." in joined) and len(marks) <= 1:
        plain = joined.replace(",", ".").split("\n") if marks == "," else cells
        try:
            return np.array(plain, dtype=float).reshape(len(cells))
        except ValueError:
            pass
    return np.array([number(cell, marks) for cell in cells])


def past_midnight(seconds: np.ndarray) -> np.ndarray:
    """Times of day in s, unwrapped so that they keep rising past midnight."""
    known = np.flatnonzero(np.isfinite(seconds))
    seconds = seconds.copy()
    seconds[known[1:]] += DAY * np.cumsum(np.diff(seconds[known]) < -MIDNIGHT_DROP)
    return seconds


def unpack_clock(packed: np.ndarray) -> np.ndarray:
    """Times written as HHMMSS.ss, in seconds."""
    minutes, seconds = np.divmod(packed, 100)
    return past_midnight(3600 * (minutes // 100) + 60 * (minutes % 100) + seconds)
