"""One file's part of a run: the chosen rows of the chosen columns, on the file's own clock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from identify.campaign.channels import RIGS
from identify.campaign.ingest import clock
from identify.campaign.ingest.mapping import Binding, time_columns
from identify.campaign.limits import MIN_SAMPLES
from identify.campaign.readers import cells
from identify.campaign.readers.recording import Column, Recording, Samples
from identify.campaign.run import Finding
from identify.campaign.schema import RunSpec
from identify.errors import InputError, suggestion
from identify.signals.log import Signal
from identify.words.phrase import phrase


@dataclass
class Extract:
    signals: dict[str, Signal] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @property
    def start(self) -> float:
        return min(float(signal.time[0]) for signal in self.signals.values())


def extract(recording: Recording, bindings: Sequence[Binding], run: RunSpec) -> Extract:
    timer = next((b for b in bindings if b.channel == "time"), None)
    measured = [b for b in bindings if b is not timer]
    selectors = {_selector(recording, name): value for name, value in run.where.items()}
    clocks = {b.channel: clock_column(recording, b.column, timer) for b in measured}
    wanted = [*(b.column for b in measured), *filter(None, clocks.values()), *selectors]
    wanted = list(dict.fromkeys(wanted))
    read = dict(zip(wanted, recording.read(wanted), strict=True))
    where = {column: (read[column], value) for column, value in selectors.items()}
    result = Extract()
    timings: dict[Column | None, tuple[np.ndarray, np.ndarray]] = {}
    for binding in measured:
        samples, column = read[binding.column], clocks[binding.channel]
        time = _time(recording.path, binding, samples, read[column] if column else None, timer, run)
        shares_clock = samples.time is None and column is not None and column in timings
        if not shares_clock:
            chosen = _chosen(recording.path, len(time), where)
            timings[column] = _rows(recording.path, samples, time, chosen, run, result.findings)
        rows, time = timings[column]
        values = binding.to_si(samples.values[rows], run.axes or "iso")
        signal = clock.merge_repeats(time, values)
        result.signals[binding.channel] = signal if run.test in RIGS else clock.own_rate(signal)
    return result


def _selector(recording: Recording, name: str) -> Column:
    column = recording.find(name)
    if column is None:
        names = (column.name for column in recording.columns)
        raise InputError(
            f"where: no column '{name}' in {recording.path}. {suggestion(name, names)}"
        )
    return column


def clock_column(recording: Recording, column: Column, timer: Binding | None) -> Column | None:
    """The mapped time column, unless the column's own struct or group has another."""
    group = column.name.rpartition(".")[0]
    is_timers_group = timer is not None and timer.column.name.rpartition(".")[0] == group
    if recording.has_groups and group and not is_timers_group:
        for sibling in time_columns(recording):
            if sibling.name.rpartition(".")[0] == group:
                return sibling
    return timer.column if timer else None


def _time(
    path: Path,
    binding: Binding,
    samples: Samples,
    stamps: Samples | None,
    timer: Binding | None,
    run: RunSpec,
) -> np.ndarray:
    is_stamped = stamps is not None and len(stamps.values) == len(samples.values)
    if samples.time is not None and not (is_stamped and timer):
        return samples.time
    if stamps is None or timer is None:
        if run.rate or run.test in RIGS:
            return np.arange(len(samples.values)) / (run.rate or 1.0)
        raise InputError(
            f"{path}: no time column is mapped. Under 'channels', add a line such as "
            "'time: {column: t, unit: s}'; for several files, list each one's: "
            "column: [t, time]. If there is none, give the run a 'rate: 100 Hz'."
        )
    if not is_stamped:
        raise InputError(
            f"{path}: '{binding.column.name}' has {len(samples.values)} samples and its time has "
            f"{len(stamps.values)}. Map a column that is on that clock."
        )
    return timer.to_si(stamps.values)


def _chosen(path: Path, count: int, where: Mapping[Column, tuple[Samples, str]]) -> np.ndarray:
    chosen = np.ones(count, dtype=bool)
    for column, (samples, wanted) in where.items():
        if len(samples.values) != count:
            raise InputError(f"{path}: where: '{column.name}' is not on the channels' clock.")
        if column.is_text:
            chosen &= np.strings.lower(samples.values) == wanted.lower()
        else:
            number = cells.number(wanted, ".") if cells.is_value(wanted) else np.nan
            chosen &= samples.values == number
        if not chosen.any():
            held = ", ".join(map(str, np.unique(samples.values)[:20]))
            raise InputError(f"{path}: no row has {column.name} = {wanted}. It holds: {held}.")
    return chosen


def _rows(
    path: Path,
    samples: Samples,
    time: np.ndarray,
    chosen: np.ndarray,
    run: RunSpec,
    findings: list[Finding],
) -> tuple[np.ndarray, np.ndarray]:
    """The rows that belong to the run, and their times."""
    untimed = chosen & np.isnan(time)
    if untimed.any() and run.test not in RIGS:
        fault = phrase("findings.rows_without_time")
        findings.append(Finding("time", fault, int(untimed.sum()), clock.DROPPED))
        chosen = chosen & ~untimed
    rows = np.flatnonzero(chosen)
    if run.part:
        rows = rows[clock.rows_of_part(time[rows], run.part, path)]
    if len(rows) < MIN_SAMPLES:
        raise InputError(f"{path}: a channel has fewer than two samples. Check the export.")
    if run.test in RIGS:
        return rows, clock.rig_clock(time[rows])
    kept, stray = clock.stray_rows(time[rows])
    rows = rows[kept]
    time = time[rows]
    lines = None if samples.lines is None else samples.lines[rows]
    clock.refuse_backwards(samples._replace(lines=lines), time, path)
    findings.extend(stray)
    if repeats := int(np.sum(np.diff(time) == 0)):
        if repeats == len(time) - 1:
            raise InputError(f"{path}: time never advances. Map the column that holds the time.")
        fault, action = phrase("findings.repeated_timestamps"), phrase("findings.averaged")
        findings.append(Finding("time", fault, repeats, action))
    return rows, time
