"""The time columns of a table, and the signals that belong to each.

Signals with different rates are often pasted side by side, each block with its own time column.
But a second time column may as well describe the same rows, as a lap time or a GPS time does.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np

from identify.campaign import units
from identify.campaign.readers.recording import Column, words_of
from identify.campaign.readers.table import Table

MIN_STAMPS = 3
MIN_RISING_SHARE = 0.9  # A clock rises in this fraction of its steps. A held time does not.
SAME_PACE = 1.05  # Clocks of the same rows advance alike, within this factor.
MAX_PACE = 500.0  # A clock that advances faster than another by more is in a smaller unit.
_TIME_WORDS = {"t", "time", "times", "tout", "timestamp", "timestamps", "zeit", "时间"}
_WHOLE_NAMES = re.compile(r"seconds|secs?|xvalue|datetime|zeitstempel|时间戳")
_OTHER_PACE = re.compile(r"wall|real|cpu|sys|sim|exec|game|platform|min(ute)?s?$")
"""A time of the same rows that has another pace: a simulator's wall time, or one in minutes."""
_TORQUE = re.compile(r"T[_ .][^\W\d_]")
"""The start of `T_drive` or `T_oil`. In a simulation these may rise as steadily as a clock."""


def is_time(column: Column) -> bool:
    """Whether the column's name, and its unit if it has one, say that it holds a time."""
    words = words_of(column.stem)
    is_named = bool(
        _TIME_WORDS & {*words[:1], *words[-1:]} or _WHOLE_NAMES.fullmatch("".join(words))
    )
    if not is_named or column.is_text:
        return False
    if column.unit and units.is_unit(column.unit):
        return units.measures(column.unit, "s")
    return not _TORQUE.match(column.stem)


def with_own_clocks(table: Table) -> tuple[Column, ...]:
    """The table's columns, each with its `clock` if the table has several."""
    stamps = {column: _stamps(table, column) for column in table.columns if is_time(column)}
    rising = [column for column, time in stamps.items() if _rises(time)]
    if len(rising) > 1:
        rising = [c for c in rising if not _counts_rows(table, c, stamps[c])]
    others = [c for c in rising[1:] if _is_separate(c, rising[0], stamps[c], stamps[rising[0]])]
    if not others:
        return table.columns
    # A third block may have the first one's rate again.
    clocks = [c for c in rising if c in others or _overlap(stamps[c], stamps[rising[0]])]
    owners = clock_of_each(table.columns, clocks)
    return tuple(column._replace(clock=owners.get(column.index)) for column in table.columns)


def clock_of_each(columns: Sequence[Column], clocks: Sequence[Column]) -> dict[int, int]:
    """The index of each column's clock, by the column's index. An unclear column is left out.

    A clock heads its block of columns, or ends it. Where the clocks stand together, a column
    belongs to the one that it shares a word with, as `imu_ay` does with `time_imu`.
    """
    places = sorted(clock.index for clock in clocks)
    are_apart = bool(np.all(np.diff(places) > 1))
    if are_apart and places[-1] < len(columns) - 1:
        return {c.index: places[max(bisect_right(places, c.index) - 1, 0)] for c in columns}
    if are_apart and places[0] > 0:
        return {c.index: places[bisect_left(places, c.index)] for c in columns}
    owners = {}
    for column in columns:
        own = set(words_of(column.stem)) - _TIME_WORDS
        named = [clock.index for clock in clocks if own & set(words_of(clock.stem))]
        if len(named) == 1:
            owners[column.index] = named[0]
    return owners | {place: place for place in places}


def _stamps(table: Table, column: Column) -> np.ndarray:
    """A time column's first values, in s if it states a unit, without the padding below them."""
    time = table.first_values(column)
    time = np.trim_zeros(time[np.isfinite(time)], "b")
    unit = column.unit if column.unit and units.measures(column.unit, "s") else "s"
    return np.asarray(units.convert(time, unit, "s"))


def _rises(time: np.ndarray) -> bool:
    return len(time) >= MIN_STAMPS and bool(np.mean(np.diff(time) > 0) >= MIN_RISING_SHARE)


def _counts_rows(table: Table, column: Column, stamps: np.ndarray) -> bool:
    """Whether it numbers the rows, as `time_step` does. A clock at 1 Hz ends before they do."""
    if column.unit or np.any(np.diff(stamps) != 1):
        return False
    return bool(np.all(np.diff(table.read([column])[0].values) == 1))


def _overlap(time: np.ndarray, other: np.ndarray) -> bool:
    return bool(time.min() < other.max() and other.min() < time.max())


def _is_separate(column: Column, first: Column, time: np.ndarray, first_time: np.ndarray) -> bool:
    """Whether a time column belongs to other samples than the table's first one does."""
    if not _overlap(time, first_time):
        return False
    if (words_of(column.stem), column.unit) == (words_of(first.stem), first.unit):
        return True
    steps = (np.diff(stamps) for stamps in (time, first_time))
    slow, fast = sorted(step[step > 0].mean() for step in steps)
    is_same_rows = any(_OTHER_PACE.search(c.stem.casefold()) for c in (column, first))
    return bool(SAME_PACE < fast / slow < MAX_PACE) and not is_same_rows
