"""A cut log as a Racelogic VBOX file."""

import math
import re
from pathlib import Path
from typing import NamedTuple

import numpy as np

from identify.campaign import units
from identify.campaign.conversion.cut import LogCut
from identify.campaign.conversion.spreadsheets import CHUNK_ROWS, bare_name, number_text, printable
from identify.campaign.readers.recording import Column

MICROSECONDS = 10**6
DAY = 86400 * MICROSECONDS
MIN_TIME_DIGITS = len("HHMMSS.ss")
_ANALOGUE_INPUT = re.compile(r"VB3i?_AD\d")


class FixedColumn(NamedTuple):
    """A column whose unit the format fixes."""

    title: str
    si: str
    """The SI unit of what it measures."""
    unit: str
    factor: float = 1.0
    """The factor from `unit` to the file's numbers."""


FIXED = {
    "lat": FixedColumn("latitude", "rad", "deg", 60),
    "long": FixedColumn("longitude", "rad", "deg", -60),
    "lng": FixedColumn("longitude", "rad", "deg", -60),
    "velocity": FixedColumn("velocity kmh", "m/s", "km/h"),
    "heading": FixedColumn("heading", "rad", "deg"),
    "height": FixedColumn("height", "m", "m"),
    "longacc": FixedColumn("Long accel g", "m/s^2", "g"),
    "latacc": FixedColumn("Lat accel g", "m/s^2", "g"),
    "vertacc": FixedColumn("Vert accel g", "m/s^2", "g"),
}
"""Positions are in minutes of arc, and west is positive."""
STANDARD_NAMES = {"latitude": "lat", "longitude": "long", "speed": "velocity"}
"""The columns in which VBOX software looks for these channels."""


class VboxColumn(NamedTuple):
    name: str
    title: str
    unit: str | None
    """The line under [channel units]. None where the format fixes the unit."""
    values: np.ndarray


def write_vbox(cut: LogCut, path: Path) -> list[str]:
    """Write a cut that has a clock, and return what had to be added or left out."""
    assert cut.time is not None
    timed, notes = np.isfinite(cut.time), list[str]()
    columns = [c._replace(values=c.values[timed]) for c in _columns(cut, notes)]
    sections = {
        "header": ["time", *(column.title for column in columns)],
        "channel units": [column.unit for column in columns if column.unit is not None],
        "column names": [" ".join(["time", *(column.name for column in columns)])],
    }
    blocks = ("\n".join([f"[{name}]", *lines, ""]) for name, lines in sections.items())
    head = "\n".join(["File created by vehid\n", *blocks, "[data]\n"])
    # VBOX software writes Windows-1252.
    is_western = head.encode("cp1252", errors="ignore").decode("cp1252") == head
    with path.open("w", encoding="cp1252" if is_western else "utf-8", newline="\r\n") as file:
        file.write(head)
        time = cut.time[timed]
        for first in range(0, len(time), CHUNK_ROWS):
            rows = slice(first, first + CHUNK_ROWS)
            cells = [map(_number, column.values[rows].tolist()) for column in columns]
            lines = zip(map(_packed_time, time[rows].tolist()), *cells, strict=True)
            file.writelines(f"{' '.join(line)}\n" for line in lines)
    return notes


def _columns(cut: LogCut, notes: list[str]) -> list[VboxColumn]:
    """The columns after the time, in the file's order."""
    _, *others = cut.cells
    notes += [f"Left out: '{column.name}' holds text." for column in others if column.is_text]
    cells = {column: cut.cells[column] for column in others if not column.is_text}
    heading = cut.channels.get("heading")
    if heading and heading.column in cells and heading.spec.scale > 0:
        cells[heading.column] = -cells[heading.column]
        notes.append(f"'{heading.column.name}' was made clockwise, as the format has it.")
    # A plain log's units are implied, and would not be in this format.
    known = {binding.column: binding.unit for binding in cut.channels.values()}
    columns = [_column(_name(c), known.get(c, c.unit), values) for c, values in cells.items()]
    for channel, name in STANDARD_NAMES.items():
        source = cut.channels.get(channel)
        is_there = any(column.name.casefold() == name for column in columns)
        if source and source.column in cells and not is_there:
            columns.append(_column(name, source.unit, cells[source.column]))
            notes.append(f"'{source.column.name}' was also saved as '{name}', for VBOX software.")
    # The list of units is that of the analogue inputs, followed by that of the last columns.
    return sorted(
        columns, key=lambda c: (c.unit is not None, not _ANALOGUE_INPUT.fullmatch(c.name))
    )


def _name(column: Column) -> str:
    """The name as one word, without its unit."""
    return re.sub(r"[^\w./#-]+", "_", bare_name(column)).lstrip("#") or "column"


def _column(name: str, unit: str | None, values: np.ndarray) -> VboxColumn:
    key = name.lstrip("_").casefold()
    fixed = FIXED.get(key)
    if fixed and unit and units.measures(unit, fixed.si):
        factor = units.convert(1.0, unit, fixed.si) / units.convert(1.0, fixed.unit, fixed.si)
        return VboxColumn(name, fixed.title, None, values * (factor * fixed.factor))
    if fixed or key == "time":
        name += "_"  # Under its own name it would be read in a unit that it does not have.
    return VboxColumn(name, name, printable(unit or "").strip("[] "), values)


def _number(value: float) -> str:
    return number_text(value) if math.isfinite(value) else "NaN"


def _packed_time(seconds: float) -> str:
    """The time of day as HHMMSS.ss, with more decimals where it needs them."""
    minutes, rest = divmod(round(seconds * MICROSECONDS) % DAY, 60 * MICROSECONDS)
    text = f"{minutes // 60:02}{minutes % 60:02}{rest / MICROSECONDS:09.6f}"
    return text.rstrip("0").ljust(MIN_TIME_DIGITS, "0")
