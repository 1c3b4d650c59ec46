"""Which time column each channel is on, and its timestamps in seconds."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from identify.campaign import units
from identify.campaign.channels import RIGS
from identify.campaign.ingest.mapping import Binding, time_columns
from identify.campaign.readers.layouts.clocks import clock_of_each
from identify.campaign.readers.layouts.long_table import seconds_per_count
from identify.campaign.readers.recording import Column, Recording, Samples
from identify.campaign.run import Finding
from identify.campaign.schema import RunSpec
from identify.errors import InputError, suggestion
from identify.words.phrase import phrase


def clock_column(recording: Recording, column: Column, timer: Binding | None) -> Column | None:
    """The mapped time column, unless the column's own struct, group or block has another."""
    if timer and timer.column == recording.stamps:
        return None
    group = column.name.rpartition(".")[0]
    is_timers_group = timer is not None and timer.column.name.rpartition(".")[0] == group
    if recording.has_groups and group and not is_timers_group:
        for sibling in time_columns(recording):
            if sibling.name.rpartition(".")[0] == group:
                return sibling
    if timer is None:
        return None
    own = column.clock if timer.column.clock == timer.column.index else None
    if own is None and len(listed := _listed_clocks(recording, timer)) > 1:
        own = clock_of_each(recording.columns, listed).get(column.index)
    return timer.column if own in (None, timer.column.index) else recording.columns[own]


def channel_clock(recording: Recording, binding: Binding, timer: Binding | None) -> Column | None:
    """The time column that the channel's `clock` names, or else its `clock_column`."""
    if binding.spec.clock:
        if not (stated := recording.find(binding.spec.clock)):
            advice = suggestion(binding.spec.clock, (c.name for c in recording.columns))
            raise InputError(
                f"clock: no column '{binding.spec.clock}' in {recording.path}. {advice}"
            )
        return stated
    listed = _listed_clocks(recording, timer) if timer else []
    separate = [column.name for column in listed if column.clock == column.index]
    if len(separate) > 1 and binding.column.clock is None:
        raise InputError(
            f"{recording.path}: '{binding.column.name}' could be on the clock "
            f"{' or '.join(map(repr, separate))}. Add that to the channel {binding.channel}, as in "
            f"'clock: {separate[0]}'."
        )
    return clock_column(recording, binding.column, timer)


def overlapping_clock(
    binding: Binding, clock: Column | None, read: Mapping[Column, Samples], timer: Binding
) -> Column | None:
    """The channel's clock, or the mapped time if that clock was only listed and never overlaps it.

    Two such columns time the same rows from different origins, as a Unix time and a run's own do.
    """
    if clock in (None, timer.column) or binding.spec.clock or binding.column.clock is not None:
        return clock
    own, mapped = (in_seconds(read[c].values, c, timer) for c in (clock, timer.column) if c)
    is_apart = np.nanmin(own) > np.nanmax(mapped) or np.nanmax(own) < np.nanmin(mapped)
    return timer.column if is_apart else clock


def _listed_clocks(recording: Recording, timer: Binding) -> list[Column]:
    """The file's columns among those that the campaign lists for the time."""
    if len(timer.spec.column) <= 1:
        return [timer.column]
    found = filter(None, map(recording.find, timer.spec.column))
    return list({column.index: column for column in found}.values())


def clock_findings(
    recording: Recording, clocks: Mapping[Binding, Column | None], timer: Binding | None
) -> Iterator[Finding]:
    """A finding for each channel whose clock, among a table's several, nobody has stated."""
    if timer is None or timer.column.clock != timer.column.index:
        return
    stated = {column.index for column in _listed_clocks(recording, timer)}
    for binding, column in clocks.items():
        is_assumed = column and (column.index not in stated or binding.column.clock is None)
        if column and is_assumed and not binding.spec.clock:
            action = phrase("logs.timed_by", column=column.name)
            yield Finding(binding.channel, phrase("logs.several_clocks"), 0, action)


def in_seconds(stamps: np.ndarray, column: Column, timer: Binding) -> np.ndarray:
    """A time column's values in s. It has the mapped time's unit unless it states another."""
    if column.unit and column.unit != timer.column.unit and units.measures(column.unit, "s"):
        timer = replace(timer, unit=column.unit)
    return timer.to_si(stamps)


def time_of(
    recording: Recording,
    binding: Binding,
    clock: Column | None,
    read: Mapping[Column, Samples],
    timer: Binding | None,
    run: RunSpec,
) -> np.ndarray:
    """The time in s of each of the channel's samples. `read` holds its column and its `clock`."""
    values, own, lines = read[binding.column]
    if clock and timer and len(read[clock].values) == len(values):
        return in_seconds(read[clock].values, clock, timer)
    stamped = read[clock].lines if clock else None
    if clock and timer and lines is not None and stamped is not None:
        # In a long table, a signal has only some of the time column's rows.
        time = in_seconds(read[clock].values, clock, timer)
        return np.asarray(np.interp(lines, stamped, time, left=np.nan, right=np.nan))
    if own is not None and recording.stamps and timer:
        return timer.to_si(own / seconds_per_count(recording.stamps))
    if own is not None and not (recording.rate and run.rate):
        return own
    if clock and timer:
        raise InputError(
            f"{recording.path}: '{binding.column.name}' has {len(values)} samples and its time has "
            f"{len(read[clock].values)}. Map a column that is on that clock."
        )
    if run.rate or run.test in RIGS:
        return np.arange(len(values)) / (run.rate or 1.0)
    raise InputError(
        f"{recording.path}: no time column is mapped. Under 'channels', add a line such as "
        "'time: {column: t, unit: s}'; for several files, list each one's: "
        "column: [t, time]. If there is none, give the run a 'rate: 100 Hz'."
    )
