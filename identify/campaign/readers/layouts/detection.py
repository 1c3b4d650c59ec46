"""Turns a table into a recording, whichever layout it has."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from identify.campaign import units
from identify.campaign.readers import cells
from identify.campaign.readers.layouts.clocks import is_time, with_own_clocks
from identify.campaign.readers.layouts.long_table import LongTable, roles_in
from identify.campaign.readers.layouts.ros import with_ros_units
from identify.campaign.readers.recording import Column, Recording, Samples
from identify.campaign.readers.table import Table

_RATE = re.compile(
    r"\W*(?:sampl(?:e|ing)|log) ?(?:rate|frequency)[\s:=]*"
    r"(?:[(\[]hz[)\]][\s:=]*(\d+(?:[.,]\d+)?)|(\d+(?:[.,]\d+)?)\s*hz)\b",
    re.I,
)


def recording_of(table: Table, file_format: str) -> Recording:
    table = replace(table, columns=with_ros_units(table))
    if (roles := roles_in(table)) and (long := LongTable(table, roles)).has_several_signals:
        return long.recording(file_format)
    has_time = any(is_time(c) or units.measures(c.unit or "", "s") for c in table.columns)
    if has_time or not (rate := _stated_rate(table)):
        return Recording(table.path, file_format, with_own_clocks(table), table.read)

    def read(columns: Sequence[Column]) -> list[Samples]:
        return [s._replace(time=np.arange(len(s.values)) / rate) for s in table.read(columns)]

    return Recording(table.path, file_format, table.columns, read, is_timed=True, rate=rate)


def _stated_rate(table: Table) -> float | None:
    """The sample rate in Hz, if the title rows state exactly one, as MoTeC's and AiM's do."""
    matches = filter(None, (_RATE.match(" ".join(row)) for row in table.titles))
    written = {match[1] or match[2] for match in matches}
    if len(written) != 1:
        return None
    try:
        return cells.number(written.pop(), "".join(sorted(set("".join(table.marks)))))
    except cells.AmbiguousError:
        return None
