"""Reads columns whose channel and unit are not known yet, on one slow clock."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.ndimage import median_filter

from identify.campaign.draft.logged_runs import LoggedRun
from identify.campaign.ingest.clock_checks import refuse_impossible_clock
from identify.campaign.ingest.extraction import extract
from identify.campaign.ingest.mapping import Binding
from identify.campaign.readers.recording import Column, Recording, Samples
from identify.campaign.schema import ChannelSpec, RunSpec
from identify.errors import InputError
from identify.signals.log import Signal
from identify.signals.regression import STEP

SPIKE_WINDOW = 21  # Samples in the running median. A burst of ten does not move it.
BETWEEN_RUNS = round(4 / STEP)  # Empty samples, so that no smoothing reaches the next run.
_AS_LOGGED = "gear"  # A channel without a unit or a sign, which leaves the values unchanged.

Traces = Mapping[str, np.ndarray]
"""Samples at intervals of STEP, by channel. NaN marks a sample that is missing."""


class ColumnKey(NamedTuple):
    """A column of a run, by which it is also found in other runs from the same logger."""

    file: int
    name: str


def read_traces(run: LoggedRun, keys: Collection[ColumnKey]) -> dict[ColumnKey, np.ndarray]:
    """The columns in their own units and without spikes. One that is empty is left out."""
    signals: dict[ColumnKey, Signal] = {}
    for index, (recording, bindings) in enumerate(run.files):
        columns = [c for c in recording.columns if ColumnKey(index, c.name) in keys]
        read = _signals(recording, columns, bindings.get("time"), run) if columns else {}
        signals |= {ColumnKey(index, column.name): signal for column, signal in read.items()}
    if not signals:
        return {}
    # A sparse column may begin late, and one on another clock anywhere.
    fullest = max(signals.values(), key=lambda signal: len(signal.time))
    refuse_impossible_clock({"speed": fullest}, run.files[0][0].path)
    time = np.arange(fullest.time[0], fullest.time[-1], STEP)
    return {key: _without_spikes(signal).at(time) for key, signal in signals.items()}


def _signals(
    recording: Recording, columns: Sequence[Column], timer: Binding | None, run: LoggedRun
) -> dict[Column, Signal]:
    cache = dict(zip(columns, recording.read(columns), strict=True))

    def read(wanted: Sequence[Column]) -> list[Samples]:
        if new := [column for column in wanted if column not in cache]:
            cache.update(zip(new, recording.read(new), strict=True))
        return [cache[column] for column in wanted]

    cached = replace(recording, read=read)
    spec = RunSpec.model_construct(name=run.name, file=(), use="calibration")
    spec = spec.model_copy(update=run.selection)
    signals, errors = {}, []
    for column in columns:
        bindings = [Binding(_AS_LOGGED, column, "1", ChannelSpec()), *filter(None, [timer])]
        try:
            signals[column] = extract(cached, bindings, spec).signals[_AS_LOGGED]
        except InputError as error:  # A MATLAB file has variables of many lengths.
            errors.append(error)
    if not signals:
        raise errors[0]
    return {column: signal for column, signal in signals.items() if signal.is_usable}


def _without_spikes(signal: Signal) -> Signal:
    """The signal without samples that stray from its running median by more than its range."""
    values = signal.bridged()
    median = median_filter(values, SPIKE_WINDOW, mode="mirror")
    is_spike = (np.abs(values - median) > np.ptp(median)) & (np.ptp(median) > 0)
    return Signal(signal.time, np.where(is_spike, median, signal.values))


def pooled(runs: Sequence[Mapping[ColumnKey, np.ndarray]]) -> dict[ColumnKey, np.ndarray]:
    """Each column's traces from several runs, end to end with a gap between them."""
    lengths = [len(next(iter(run.values()), ())) + BETWEEN_RUNS for run in runs]
    starts = np.cumsum([0, *lengths])
    joined: dict[ColumnKey, np.ndarray] = {}
    for run, start in zip(runs, starts, strict=False):
        for key, values in run.items():
            whole = joined.setdefault(key, np.full(starts[-1], np.nan))
            whole[start : start + len(values)] = values
    return joined


def varies(trace: np.ndarray) -> bool:
    known = trace[np.isfinite(trace)]
    return bool(known.size) and not np.allclose(known, known[0], rtol=1e-12, atol=0)
