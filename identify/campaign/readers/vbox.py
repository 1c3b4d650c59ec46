"""Racelogic VBOX `.vbo`: named sections, then rows of numbers separated by spaces."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path

from identify.campaign import units
from identify.campaign.readers import cells
from identify.campaign.readers.delimited import SPACES, STATE_ENCODING, lines_of, split
from identify.campaign.readers.recording import Column, Recording, Samples, name_columns, split_unit
from identify.campaign.readers.table import Row, Table
from identify.campaign.readers.text import encoding_of
from identify.errors import InputError

FORMAT = "VBOX"
HEADER_LINES = 5000
_SECTION = re.compile(r"\[([^\]]+)\]")
_ANALOGUE_INPUT = re.compile(r"VB3i?_AD\d")
_IMPLIED_UNITS = {
    "time": "s",
    "lat": "deg",
    "long": "deg",
    "lng": "deg",
    "heading": "deg",
    "height": "m",
    "longacc": "g",
    "latacc": "g",
    "vertacc": "g",
}
_SHORT_NAMES = {"satellites": "sats", "latitude": "lat", "longitude": "long"}
"""The column names of the header's titles."""
_MINUTES_TO_DEGREES = {"lat": 1 / 60, "long": -1 / 60, "lng": -1 / 60}
"""Factors to degrees. The file has minutes of arc, and counts west as positive."""


def open_vbox(path: Path, encoding: str | None) -> Recording:
    encoding = encoding or encoding_of(path, STATE_ENCODING)
    sections, first_line = _sections(path, encoding)
    header = list(filter(None, sections.get("header", [])))
    words = " ".join(sections.get("column names", [])).split()
    names = _names(words, header, max((len(row.split()) for row in sections["data"]), default=0))
    if not names:
        raise InputError(f"{path}: it has no [column names]. Export it again from VBOX software.")
    stated = _units(names, header, sections.get("channel units", []))

    def rows() -> Iterator[Row]:
        every = split(lines_of(path, encoding), SPACES, path)
        # A section such as [laptiming] may follow the data.
        return takewhile(lambda r: r[0] < first_line or "[" not in "".join(r[1][:1]), every)

    marks = ("," if any("," in line for line in sections["data"]) else ".",) * len(names)
    table = Table(path, rows, name_columns(names, stated), first_line, marks, keeps_blanks=False)

    def read(columns: Sequence[Column]) -> list[Samples]:
        return list(map(_decoded, columns, table.read(columns)))

    return Recording(path, FORMAT, table.columns, read)


def _sections(path: Path, encoding: str) -> tuple[dict[str, list[str]], int]:
    """Each section's lines (only the first five of the data), and the line where the data start."""
    sections: dict[str, list[str]] = {}
    current: list[str] = []
    lines = lines_of(path, encoding)
    for number, line in enumerate(islice(lines, HEADER_LINES), 1):
        title = _SECTION.fullmatch(line.strip())
        if not title or (current is sections.get("channel units") and units.is_unit(title[1])):
            current.append(line.strip())
        elif title[1].casefold() == "data":
            return sections | {"data": list(islice(filter(str.strip, lines), 5))}, number + 1
        else:
            current = sections.setdefault(title[1].casefold(), [])
    raise InputError(
        f"{path}: it has no [data] section, so it is truncated or not a VBOX file. Copy it again."
    )


def _names(words: list[str], header: list[str], width: int) -> list[str]:
    """The names of `width` columns, from the words of [column names] or else from [header].

    A name may hold spaces. The header has one line for each column, and so shows where.
    """
    if len(words) == width or len(header) != width:
        return words
    names, rest = list[str](), words
    for title in header:
        spare = len(rest) - (width - len(names))
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(rest, title.split(), strict=False))
        count = max(min(len(list(shared)), spare + 1), 1)
        names.append(" ".join(rest[:count]))
        rest = rest[count:]
    if rest or not all(names):
        return [_SHORT_NAMES.get(title.casefold(), title) for title in header]
    return names


def _units(names: list[str], header: list[str], listed: list[str]) -> list[str | None]:
    """Each column's unit.

    The receiver's own columns come first. Their units are implied or stand in the header.
    `listed` has the units of the analogue inputs, and then those of the last columns. A blank
    line in it is a column without a unit.
    """
    by_first_word = {title.split()[0]: title for title in reversed(header)}
    titles = header if len(header) == len(names) else [by_first_word.get(n, "") for n in names]
    own = [_own_unit(name, title) for name, title in zip(names, titles, strict=True)]
    analogue = [i for i, name in enumerate(names) if _ANALOGUE_INPUT.fullmatch(name)]
    for index, unit in zip(analogue, listed, strict=False):
        own[index] = unit or None
    listed = listed[len(analogue) :]
    remaining = next((i for i, unit in enumerate(reversed(own)) if unit), len(own))
    if listed and not listed[-1]:
        listed = listed[:-1]  # The blank line that closes every section.
    while len(listed) > remaining and not listed[-1]:
        listed = listed[:-1]
    listed = ([""] * len(names) + listed)[-len(names) :]
    return [a or b or split_unit(title)[1] for a, b, title in zip(own, listed, titles, strict=True)]


def _own_unit(name: str, title: str) -> str | None:
    words = title.split()
    if "velocity" in title.casefold() and len(words) > 1 and units.measures(words[-1], "m/s"):
        return words[-1]
    return _IMPLIED_UNITS.get(name.lstrip("_").casefold())


def _decoded(column: Column, samples: Samples) -> Samples:
    name = column.stem.lstrip("_").casefold()
    if name == "time":
        return samples._replace(values=cells.unpack_clock(samples.values))
    return samples._replace(values=samples.values * _MINUTES_TO_DEGREES.get(name, 1.0))
