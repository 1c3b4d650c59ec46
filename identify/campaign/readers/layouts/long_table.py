"""A table with one row for each sample of each signal, as CAN decoders and OBD apps write it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from identify.campaign import units
from identify.campaign.readers import cells
from identify.campaign.readers.layouts.clocks import is_time
from identify.campaign.readers.recording import Column, Recording, Samples, fold, name_columns
from identify.campaign.readers.table import Table
from identify.errors import InputError

MAX_SIGNALS = 20_000
MIN_INTERLEAVED = 0.25  # The fraction of rows that name another sensor than the row before.
_VALUE = re.compile(
    r"(signal|phys|physical|decoded|scaled)?(value|val|wert)|reading|messwert|数?值"
)
_NAME = re.compile(
    r"(signal|channel|param(eter)?|variable|field|pid|tag|key|kanal)(name)?|信号名?称?"
)
_SENSOR = re.compile(r"sensor(name|type)?|topic")
_UNIT = re.compile(r"units?|einheit|单位")
_SOURCE = re.compile(r"ecu|node|bus|device|source|(message|msg|frame)(name|id)?|canid")


class Roles(NamedTuple):
    """What the columns of a long table hold."""

    time: Column
    name: Column
    values: tuple[Column, ...]
    """One column, or several for a sensor's axes."""
    unit: Column | None
    sources: tuple[Column, ...]
    """Columns such as the ECU, which tell apart signals that have the same name."""


class SignalKey(NamedTuple):
    name: str
    source: str
    unit: str


def roles_in(table: Table) -> Roles | None:
    """The roles of the table's columns, or None if it has one column for each signal."""

    def named(pattern: re.Pattern[str]) -> list[Column]:
        return [column for column in table.columns if pattern.fullmatch(fold(column.stem))]

    time, unit = next(filter(is_time, table.columns), None), next(iter(named(_UNIT)), None)
    values, sources = named(_VALUE)[:1], named(_SOURCE)
    texts = [c for c in table.columns if c.is_text and c not in (unit, *values)]
    if not values and (pair := _pair_with_one_prefix(table)):
        names, values = [pair[0]], [pair[1]]
    elif values:
        before = [c for c in reversed(texts) if c.index < values[0].index and c not in sources]
        # A wide table may have a column of states before one that is called `value`.
        others = [c for c in table.columns if not (c.is_text or is_time(c) or c in sources)]
        before = [c for c in before if len(others) <= 1 or _is_interleaved(table, c)]
        names = [c for c in (*named(_NAME), *named(_SENSOR), *before) if c in texts]
    else:
        names = [c for c in named(_SENSOR) if c in texts and _is_interleaved(table, c)]
        values = [c for c in table.columns if not (c.is_text or is_time(c) or c in sources)]
    if not (time and names and values):
        return None
    sources += [c for c in named(_SENSOR) if c != names[0]]
    return Roles(time, names[0], tuple(values), unit, tuple(sources))


def _pair_with_one_prefix(table: Table) -> tuple[Column, Column] | None:
    """Columns such as `telemetry_name` and `telemetry_value`, if the name changes by the row."""
    by_name = {fold(column.stem): column for column in table.columns}
    for name, column in by_name.items():
        value = by_name.get(name.removesuffix("name") + "value")
        if name.endswith("name") and value and column.is_text and _is_interleaved(table, column):
            return column, value
    return None


def _is_interleaved(table: Table, column: Column) -> bool:
    changes = sum(a != b for a, b in pairwise(table.first_cells(column)))
    return changes > MIN_INTERLEAVED * len(table.head)


class LongTable:
    """The signals of a long table, and the rows that each is on."""

    def __init__(self, table: Table, roles: Roles) -> None:
        self._table, self._roles = table, roles
        self._keys: dict[SignalKey, int] = {}
        self._numeric: set[tuple[int, Column]] = set()
        self._codes = np.fromiter(self._signal_of_each_row(), np.int32)
        # A column for each signal and value column, and then the table's other columns.
        self._origins: list[tuple[int | None, Column]] = [
            (code, column._replace(is_text=(code, column) not in self._numeric))
            for key, code in self._keys.items()
            for column in roles.values
            if key.name
        ]
        taken = (roles.time, roles.name, roles.unit, *roles.values, *roles.sources)
        self._origins += [(None, column) for column in table.columns if column not in taken]

    @property
    def has_several_signals(self) -> bool:
        return len(self._keys) > 1

    def recording(self, file_format: str) -> Recording:
        columns = tuple(self._columns())
        stamps = self._roles.time._replace(index=len(columns))
        return Recording(self._table.path, file_format, columns, self._read, True, stamps=stamps)

    def _signal_of_each_row(self) -> Iterator[int]:
        roles, last_units = self._roles, dict[tuple[str, str], str]()
        spellings: dict[str, str] = {}
        for _, row in self._table.data_rows():
            name = row[roles.name.index].strip()
            sender = ".".join(row[column.index].strip() for column in roles.sources)
            source = spellings.setdefault(sender.casefold(), sender)
            unit = row[roles.unit.index].strip() if roles.unit else ""
            unit = last_units[name, source] = unit or last_units.get((name, source), "")
            code = self._keys.setdefault(SignalKey(name, source, unit), len(self._keys))
            if code >= MAX_SIGNALS:
                raise InputError(
                    f"{self._table.path}: '{roles.name.name}' names over {MAX_SIGNALS} signals. "
                    "Export fewer, or export one column for each signal."
                )
            for column in roles.values:
                if (code, column) not in self._numeric and cells.is_value(row[column.index]):
                    self._numeric.add((code, column))
            yield code

    def _columns(self) -> tuple[Column, ...]:
        keys = list(self._keys)
        senders = Counter(name for name, _ in {(key.name, key.source) for key in keys})
        names, stated = [], []
        for code, column in self._origins:
            key = SignalKey("", "", "") if code is None else keys[code]
            source = key.source if senders[key.name] > 1 else ""
            member = column.name if code is None or len(self._roles.values) > 1 else ""
            names.append(".".join(filter(None, (source, key.name, member))))
            stated.append(key.unit or column.unit)
        texts = (i for i, (_, column) in enumerate(self._origins) if column.is_text)
        return name_columns(names, stated, texts)

    def _read(self, columns: Sequence[Column]) -> list[Samples]:
        """Signals that share a column of the table are read in one pass."""
        origins = [self._origins[column.index] for column in columns]
        found = {}
        for source in dict.fromkeys(column for _, column in origins):
            codes = [code for code, column in origins if column == source]
            rows = np.isin(self._codes, [c for c in codes if c is not None]) | (None in codes)
            stamps, (values, _, lines) = self._table.read([self._roles.time, source], rows)
            time = stamps.values * seconds_per_count(self._roles.time)
            time[np.isinf(time)] = np.nan
            assert lines is not None
            for code in codes:
                own = slice(None) if code is None else self._codes[rows] == code
                found[code, source] = Samples(values[own], time[own], lines[own])
        return [found[origin] for origin in origins]


def seconds_per_count(time: Column) -> float:
    """The size of a time column's unit, in s. A column that states none counts seconds."""
    is_stated = time.unit and units.measures(time.unit, "s")
    return float(units.convert(1.0, time.unit or "s", "s")) if is_stated else 1.0
