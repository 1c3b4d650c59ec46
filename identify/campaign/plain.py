"""Plain logs: channel names as the header, SI units, ISO axes."""

import csv
from collections.abc import Collection, Mapping
from pathlib import Path

import numpy as np

from identify.campaign.channels import RIGS, setup_of
from identify.campaign.ingest.mapping import columns_by_channel
from identify.campaign.ingest.unused import refuse_misspelt, spare_columns
from identify.campaign.read_log import bind_columns, named_columns, read_channels
from identify.campaign.readers.formats import open_log
from identify.campaign.readers.recording import Column, Recording
from identify.campaign.sources import locate
from identify.errors import InputError
from identify.signals.log import Log

ROWS_AT_ONCE = 1000


def write_plain_log(log: Log, path: str | Path) -> None:
    """Write signals that share one clock. An untrusted sample is an empty cell."""
    time = next(iter(log.values())).time
    if not all(np.array_equal(signal.time, time) for signal in log.values()):
        raise ValueError("A plain log has one clock: resample the signals with Signal.at first.")
    write_columns({"time": time} | {name: signal.values for name, signal in log.items()}, path)


def write_columns(columns: Mapping[str, np.ndarray], path: str | Path, digits: int = 15) -> None:
    """Write a CSV file of numbers with this many significant digits. NaN is an empty cell."""
    row = ",".join([f"%.{digits}g"] * len(columns)) + "\n"
    table = np.column_stack(list(columns.values()))
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerow(columns)
        for first in range(0, len(table), ROWS_AT_ONCE):
            rows = table[first : first + ROWS_AT_ONCE]
            file.write((row * len(rows) % tuple(rows.ravel().tolist())).replace("nan", ""))


def read_plain_log(path: str | Path) -> Log:
    """Read the columns that bear a channel's name, as logged. Nothing is guessed or checked."""
    recording = open_log(locate(str(path), Path()))
    return _read(recording, named_columns(recording))


def read_table(path: str | Path, rig: str, wanted: Collection[str]) -> tuple[Log, list[str]]:
    """A rig's rows, and the names of the numeric columns that are not `wanted` channels."""
    recording = open_log(locate(str(path), Path()))
    columns = named_columns(recording) | columns_by_channel(recording, RIGS[rig])
    refuse_misspelt(recording, RIGS[rig], columns, "or else remove it")
    log = _read(recording, columns, rig)
    taken = [column for name, column in columns.items() if name in {*wanted, "time"}]
    return log, [column.name for column in spare_columns(recording, taken)]


def read_whole_table(path: str | Path, rig: str, wanted: Collection[str]) -> Log:
    """A rig's rows. A spare column is refused, since it could change what the others mean."""
    log, spare = read_table(path, rig, wanted)
    if spare:
        raise InputError(
            f"{path}: this table cannot use the column {', '.join(map(repr, spare[:10]))}. Rename "
            f"it after the channel that it holds ({', '.join(wanted)}), or else remove it."
        )
    return log


def _read(recording: Recording, columns: Mapping[str, Column], rig: str | None = None) -> Log:
    if not columns.keys() - {"time"} or not (rig or recording.is_timed or "time" in columns):
        raise InputError(
            f"{recording.path}: not a plain log; its columns are {recording.names()}. Name them "
            f"time, {', '.join(setup_of(rig).inputs[:3])} and so on, or map them in a campaign."
        )
    return Log(read_channels(recording, bind_columns(recording, columns), rig).signals)
