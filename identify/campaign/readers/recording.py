"""What every reader returns: a file's columns, and a way to read only those that are wanted."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from identify.campaign import units
from identify.errors import InputError

_UNIT_IN_BRACKETS = re.compile(r"(.+?)[\s_]*(?:\[([^\[\]]*)\]|\{([^{}]*)\})")
_UNIT_IF_KNOWN = re.compile(
    r'(.+?)[\s/]*(?:\((.*)\)|,\s*([^,]+)|\s/\s(.+)|\sin\s(.+)|\|"([^"]*)"\|.*)'
)
_UNIT_IN_LAST_BRACKETS = re.compile(r"(.+?)\s*\(([^()]+)\)")
_SOURCE_AFTER_UNIT = re.compile(r"(.+?)\s*(\([^()]+\))( \*\w+)")
"""Lap timers write `Speed (km/h) *OBD`."""
_MARKS = "#%/"
"""Signs before a name that may be a comment mark, which the first column's name loses."""
_CLOCK_FORMAT = re.compile(r"\s*[(\[]h+:m+:s+[.,]?[fs0]*[)\]]$", re.I)


class Column(NamedTuple):
    index: int  # type: ignore[assignment]
    name: str
    """The name, made unique in its file: a repeated one ends in #1, #2 and so on."""
    stem: str
    """The name without its unit."""
    unit: str | None
    is_text: bool = False
    clock: int | None = None
    """The index of its time column, in a table that has several. A time column has its own."""


class Samples(NamedTuple):
    values: np.ndarray
    time: np.ndarray | None = None
    """Timestamps in s, where the format gives each column its own."""
    lines: np.ndarray | None = None
    """The line or row of the file that each sample is on."""


@dataclass(frozen=True)
class Recording:
    path: Path
    format: str
    columns: tuple[Column, ...]
    read: Callable[[Sequence[Column]], list[Samples]]
    is_timed: bool = False
    """Whether its columns have their own timestamps."""
    has_groups: bool = False
    """Whether its names are `group.member`. Each group may have its own time column."""
    databases: tuple[Path, ...] = ()
    """The DBC files that decode it."""
    stamps: Column | None = None
    """The column that a long table's timestamps come from. It is not among `columns`."""
    rate: float | None = None
    """The sample rate in Hz that its timestamps come from, in a table without a time column."""

    def names(self, most: int = 12) -> str:
        """The first column names, as a list for a message."""
        return ", ".join(column.name for column in self.columns[:most])

    def find(self, wanted: str) -> Column | None:
        """The column that `wanted` names, whatever its letter case and wherever its unit is."""
        stem, unit = split_unit(wanted)
        tests: tuple[Callable[[Column], bool], ...] = (
            lambda c: c.name == wanted,
            lambda c: c.stem == wanted,
            lambda c: fold(c.name) == fold(wanted),
            lambda c: fold(c.stem) == fold(stem) and fold(c.unit or "") == fold(unit or ""),
            lambda c: fold(c.stem) == fold(stem),
            lambda c: fold(c.stem).lstrip(_MARKS) == fold(stem).lstrip(_MARKS) != "",
            lambda c: self.has_groups and fold(c.stem).endswith(f".{fold(stem)}"),
        )
        for test in tests:
            found = [column for column in self.columns if test(column)]
            if len(found) > 1 and any(column.clock != column.index for column in found):
                names = " or ".join(f"'{column.name}'" for column in found[:5])
                raise InputError(f"{self.path} has several columns '{wanted}'. Write {names}.")
            if found:
                return found[0]._replace(unit=found[0].unit or unit)
        return None


def as_floats(values: np.ndarray) -> np.ndarray:
    """The values as floats, with dates and durations in seconds."""
    if values.dtype.kind == "M":
        values = values - np.datetime64(0, "s")
    return values / np.timedelta64(1, "s") if values.dtype.kind == "m" else values.astype(float)


def fold(name: str) -> str:
    """A name without its letter case, spaces and underscores, for comparison."""
    return re.sub(r"[\s_]+", "", unicodedata.normalize("NFKC", name)).casefold()


def words_of(name: str) -> list[str]:
    """The words of a name such as Time_imu, gpsTime or time.1, without its numbers."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", name)
    return re.findall(r"[^\W\d_]+", spaced.casefold())


def split_unit(name: str) -> tuple[str, str | None]:
    """The stem and the unit of "Speed [km/h]", "v(m/s)", "SPEED, kph", "speed_kph" or "t/s"."""
    text = unicodedata.normalize("NFKC", name.replace("º", "°")).strip()[:200]
    text = _CLOCK_FORMAT.sub("", " ".join(text.split()).replace("【", "[").replace("】", "]"))
    if tagged := _SOURCE_AFTER_UNIT.fullmatch(text):
        text = tagged.expand(r"\1\3 \2")
    for pattern in (_UNIT_IN_BRACKETS, _UNIT_IF_KNOWN, _UNIT_IN_LAST_BRACKETS):
        if match := pattern.fullmatch(text):
            unit = match[match.lastindex or 0].strip()
            is_index = unit.isdigit() and unit != "1"
            if not is_index and (pattern is _UNIT_IN_BRACKETS or units.is_unit(unit)):
                return match[1], unit or None
    for gap in re.finditer(r"(?<=[^\W_])[ _/]", text):
        # Without brackets only common units count, since pint reads fz_fl as femtolitres.
        if units.is_common(unit := text[gap.end() :].replace("_", "/")):
            return text[: gap.start()], unit
    return text, None


def _unit(stated: str, in_name: str | None) -> str | None:
    stated = stated.strip()
    return (in_name or stated or None) if stated.casefold() in units.NO_UNIT else stated


def name_columns(
    names: Iterable[str], stated_units: Iterable[str | None], text: Iterable[int] = ()
) -> tuple[Column, ...]:
    """Columns from a file's names, and from the units that it states apart from them."""
    names = [name.strip() or f"column {i + 1}" for i, name in enumerate(names)]
    totals, seen, text = Counter(names), Counter[str](), set(text)
    columns = []
    for index, (name, stated) in enumerate(zip(names, stated_units, strict=True)):
        seen[name] += 1
        stem, unit = split_unit(name)
        unique = f"{name}#{seen[name]}" if totals[name] > 1 else name
        columns.append(Column(index, unique, stem, _unit(stated or "", unit), index in text))
    return tuple(columns)
