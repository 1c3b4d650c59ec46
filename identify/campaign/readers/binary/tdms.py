"""National Instruments TDMS. A channel is the column `group.channel`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from identify.campaign import units
from identify.campaign.readers.extras import require
from identify.campaign.readers.partial import PartialRecording
from identify.campaign.readers.recording import (
    Column,
    Recording,
    Samples,
    as_floats,
    name_columns,
    split_unit,
)
from identify.errors import InputError

_COUNTS = ("sample", "samples", "index", "points")
"""Units of a waveform's x axis that only count its samples."""


def open_tdms(path: Path) -> Recording:
    opened = require("nptdms", path).TdmsFile.open
    with opened(path) as file:
        if file.file_status.incomplete_final_segment:
            raise InputError(
                f"{path}: the file is truncated; its last segment is incomplete. "
                "Copy it again, or defragment it in LabVIEW."
            )
        listed = [
            channel
            for group in file.groups()
            for channel in group.channels()
            if len(channel) and channel.dtype.kind in "biufM"
        ]
    # A waveform over distance or frequency is of use only beside a channel of time.
    clocks = {(c.group_name, len(c)) for c in listed if units.measures(_unit(c) or "", "s")}
    channels, left_out = [], {}
    for channel in listed:
        axis = _x_unit(channel)
        if not axis or units.measures(axis, "s") or (channel.group_name, len(channel)) in clocks:
            channels.append(channel)
        else:
            reason = f"is sampled over '{axis}', and has no time. Export it over time."
            left_out[channel.name] = reason

    def read(columns: Sequence[Column]) -> list[Samples]:
        wanted = (channels[column.index] for column in columns)
        with opened(path) as file:
            return [_samples(file[channel.group_name][channel.name]) for channel in wanted]

    columns = name_columns((f"{c.group_name}.{c.name}" for c in channels), map(_unit, channels))
    is_timed = any(map(_is_timed, channels))
    return PartialRecording(
        path, "TDMS", columns, read, is_timed=is_timed, has_groups=True, left_out=left_out
    )


def _unit(channel: Any) -> str | None:
    return "s" if channel.dtype.kind == "M" else channel.properties.get("unit_string")


def _x_unit(channel: Any) -> str | None:
    """The unit of a waveform's x axis, which is s unless stated. None for a plain list."""
    stated = str(channel.properties.get("wf_xunit_string", "")).strip()
    if "wf_increment" not in channel.properties or stated.casefold() in _COUNTS:
        return None
    if stated.casefold() in (*units.NO_UNIT, "time"):
        return "s"
    return stated if units.is_unit(stated) else split_unit(stated)[1] or stated


def _is_timed(channel: Any) -> bool:
    return units.measures(_x_unit(channel) or "", "s")


def _samples(channel: Any) -> Samples:
    values, waveform = as_floats(channel[:]), channel.properties
    if not _is_timed(channel):
        return Samples(values)
    axis = waveform.get("wf_start_offset", 0.0) + waveform["wf_increment"] * np.arange(len(values))
    time = units.convert(axis, _x_unit(channel) or "s", "s")
    if "wf_start_time" in waveform:
        time += as_floats(np.array([waveform["wf_start_time"]]))[0]
    return Samples(values, time)
