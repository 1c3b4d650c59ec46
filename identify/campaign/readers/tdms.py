"""National Instruments TDMS. A channel is the column `group.channel`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from identify.campaign.readers.extras import require
from identify.campaign.readers.recording import Column, Recording, Samples, as_floats, name_columns
from identify.errors import InputError


def open_tdms(path: Path) -> Recording:
    opened = require("nptdms", path).TdmsFile.open
    with opened(path) as file:
        if file.file_status.incomplete_final_segment:
            raise InputError(
                f"{path}: the file is truncated; its last segment is incomplete. "
                "Copy it again, or defragment it in LabVIEW."
            )
        channels = [
            channel
            for group in file.groups()
            for channel in group.channels()
            if len(channel) and channel.dtype.kind in "biufM"
        ]

    def read(columns: Sequence[Column]) -> list[Samples]:
        wanted = (channels[column.index] for column in columns)
        with opened(path) as file:
            return [_samples(file[channel.group_name][channel.name]) for channel in wanted]

    columns = name_columns(
        (f"{channel.group_name}.{channel.name}" for channel in channels),
        ("s" if c.dtype.kind == "M" else c.properties.get("unit_string") for c in channels),
    )
    is_timed = any("wf_increment" in channel.properties for channel in channels)
    return Recording(path, "TDMS", columns, read, is_timed, has_groups=True)


def _samples(channel: Any) -> Samples:
    values, waveform = as_floats(channel[:]), channel.properties
    if "wf_increment" not in waveform:
        return Samples(values)
    start = waveform.get("wf_start_offset", 0.0)
    if "wf_start_time" in waveform:
        start += as_floats(np.array([waveform["wf_start_time"]]))[0]
    return Samples(values, start + waveform["wf_increment"] * np.arange(len(values)))
