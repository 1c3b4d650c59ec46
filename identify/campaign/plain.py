"""Plain logs: channel names as the header, SI units, ISO axes."""

from collections.abc import Collection
from pathlib import Path

import numpy as np
import pandas as pd

from identify.campaign.channels import CHANNELS, RIGS, setup_of
from identify.campaign.ingest.extraction import extract
from identify.campaign.ingest.mapping import bind, columns_by_channel, plain_channels
from identify.campaign.ingest.unused import refuse_misspelt, spare_columns
from identify.campaign.readers.formats import open_log
from identify.campaign.readers.recording import Column, Recording
from identify.campaign.schema import ChannelSpec, RunSpec
from identify.campaign.sources import locate
from identify.errors import InputError
from identify.signals.log import Log


def write_plain_log(log: Log, path: str | Path) -> None:
    """Write signals that share one clock. An untrusted sample is an empty cell."""
    time = next(iter(log.values())).time
    if not all(np.array_equal(signal.time, time) for signal in log.values()):
        raise ValueError("A plain log has one clock: resample the signals with Signal.at first.")
    table = pd.DataFrame({"time": time} | {name: signal.values for name, signal in log.items()})
    table.to_csv(path, index=False, float_format="%.15g", lineterminator="\n")


def read_plain_log(path: str | Path, test: str | None = None) -> Log:
    """Read the columns that bear a channel's name, on the file's own clock and as logged.

    If `test` names a rig, time may be absent or restart.
    """
    return _read(open_log(locate(str(path), Path())), test, path)[0]


def read_table(path: str | Path, rig: str, wanted: Collection[str]) -> tuple[Log, list[str]]:
    """A rig's rows, and the columns of numbers that are none of the `wanted` channels."""
    recording = open_log(locate(str(path), Path()))
    log, columns = _read(recording, rig, path)
    taken = [column for name, column in columns.items() if name in {*wanted, "time"}]
    return log, [column.name for column in spare_columns(recording, taken)]


def read_whole_table(path: str | Path, rig: str, wanted: Collection[str]) -> Log:
    """As `read_table`, where a column that is left over could change what the others mean."""
    log, spare = read_table(path, rig, wanted)
    if spare:
        raise InputError(
            f"{path}: this table cannot use the column {', '.join(map(repr, spare[:10]))}. Rename "
            f"it after the channel that it holds ({', '.join(wanted)}), or else remove it."
        )
    return log


def _read(
    recording: Recording, test: str | None, path: str | Path
) -> tuple[Log, dict[str, Column]]:
    columns = {n: column for n in plain_channels(recording) if (column := recording.find(n))}
    if test and test in RIGS:
        columns |= columns_by_channel(recording, RIGS[test])
        refuse_misspelt(recording, RIGS[test], columns, "or else remove it")
    if not columns.keys() - {"time"} or (
        test is None and "time" not in columns and not recording.is_timed
    ):
        found = ", ".join(column.name for column in recording.columns[:12])
        names = [n for n in CHANNELS if n in setup_of(test)][1:4]
        raise InputError(
            f"{path}: not a plain log; its columns are {found}. Name them time, "
            f"{', '.join(names)} and so on, or map them in a campaign file."
        )
    try:
        bindings = [bind(n, c, ChannelSpec(), recording) for n, c in columns.items()]
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    run = RunSpec.model_construct(name="log", file=(), use="validation", test=test)
    return Log(extract(recording, bindings, run).signals), columns
