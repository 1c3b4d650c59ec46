"""Reads logs that no campaign maps, by the names and units of their columns."""

from pathlib import Path
from typing import NamedTuple

from identify.campaign.ingest.clock_checks import refuse_impossible_clock
from identify.campaign.ingest.extraction import extract
from identify.campaign.ingest.mapping import bind, plain_channels
from identify.campaign.ingest.recognition import recognise
from identify.campaign.readers.formats import SUFFIXES, open_log
from identify.campaign.run import Finding, SourceFile
from identify.campaign.schema import ChannelSpec, RunSpec
from identify.campaign.sources import locate, source_of
from identify.errors import InputError
from identify.signals.log import Log

MAX_REPEATS = 100


class LooseLog(NamedTuple):
    log: Log
    """On the file's own clock."""
    source: SourceFile
    findings: tuple[Finding, ...]
    left_out: tuple[str, ...]
    """Columns that seem to be channels but state no unit, which is never guessed."""


def read_logs(path: Path) -> list[LooseLog]:
    """One file, or every log in a folder."""
    if not path.is_dir():
        return [read_log(path)]
    named = (file for file in sorted(path.iterdir()) if file.suffix.casefold() in SUFFIXES)
    # Excel and macOS leave files of their own beside the real ones.
    files = [file for file in named if file.is_file() and not file.name.startswith(("~$", "."))]
    if not 0 < len(files) <= MAX_REPEATS:
        raise InputError(
            f"{path}: a folder must hold from 1 to {MAX_REPEATS} repeats of one test, and this "
            f"has {len(files)}. Logs end in {', '.join(SUFFIXES)}."
        )
    return [read_log(file) for file in files]


def read_log(path: Path) -> LooseLog:
    recording = open_log(locate(str(path), Path()))
    bindings = recognise(recording)
    try:
        for name in plain_channels(recording):
            if (column := recording.find(name)) and (name == "time" or not column.is_text):
                bindings[name] = bind(name, column, ChannelSpec(), recording)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    known = {name: binding for name, binding in bindings.items() if binding.unit}
    if not known.keys() - {"time"} or not (recording.is_timed or "time" in known):
        columns = ", ".join(column.name for column in recording.columns[:12])
        raise InputError(
            f"{path}: time and a signal are needed, each with its unit; the columns are {columns}. "
            "Name them like 'time [s]' and 'yaw_rate [deg/s]'."
        )
    spec = RunSpec.model_construct(name="log", file=(), use="validation", test=None)
    read = extract(recording, list(known.values()), spec)
    refuse_impossible_clock(read.signals, path)
    left_out = tuple(b.column.name for name, b in bindings.items() if name not in known)
    return LooseLog(Log(read.signals), source_of(recording.path), tuple(read.findings), left_out)
