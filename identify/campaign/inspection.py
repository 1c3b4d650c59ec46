"""What a log or a campaign holds, as plain data for a page or a terminal."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from identify.campaign.channels import CHANNELS
from identify.campaign.checks.crosscheck import factors_of
from identify.campaign.checks.fault import Fault
from identify.campaign.checks.relations import gather_evidence
from identify.campaign.ingest.cleaning import cleaned
from identify.campaign.ingest.mapping import Binding
from identify.campaign.ingest.recognition import recognise
from identify.campaign.ingest.survey import connected, logged_faults, read_columns, trial_run
from identify.campaign.load import review_campaign
from identify.campaign.readers.formats import open_log
from identify.campaign.readers.recording import Column, Recording
from identify.campaign.run import Finding, Run
from identify.campaign.sources import locate
from identify.errors import InputError
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log, Signal, extreme_rows
from identify.signals.regression import Evidence

TRACE_POINTS = 2000
EARTH_RADIUS = 6.371e6
SPEED_EDGES = np.arange(0, 361, 10) / 3.6
AY_EDGES = np.arange(-20.5, 21)
_STEP = 0.05


@dataclass(frozen=True)
class InspectedSignal:
    """A campaign's channel in SI units, or a log's column in the file's own."""

    name: str
    column: str
    channel: str | None
    """For a log's column, the channel that it seems to be."""
    unit: str | None
    samples: int
    rate: float | None
    """In Hz; None without a clock, and then time is the sample's number."""
    duration: float | None
    minimum: float | None
    maximum: float | None
    logged: Signal
    """Thinned for plotting, extremes kept."""
    cleaned: Signal | None = None
    """The same after cleaning, if that changed it."""


@dataclass(frozen=True)
class Check:
    """A relation between channels that the run bears out strongly."""

    channel: str
    against: str
    gain: float
    """Over its usual value. All is with the mistakes in other channels undone."""
    correlation: float
    is_plausible: bool
    mistake: str | None = None
    """The one that this channel is blamed for. Without any, an odd gain may be the road's."""


@dataclass(frozen=True)
class Coverage:
    """Seconds spent in each cell of speed (rows, m/s) and lateral acceleration (columns, m/s²)."""

    speed_edges: np.ndarray
    ay_edges: np.ndarray
    seconds: np.ndarray


@dataclass(frozen=True)
class RunInspection:
    name: str
    use: str | None
    files: tuple[Path, ...]
    traces: tuple[InspectedSignal, ...]
    findings: tuple[Finding, ...] = ()
    checks: tuple[Check, ...] = ()
    path: np.ndarray | None = None
    """The driven path: rows of x and y in metres from its start."""
    coverage: Coverage | None = None


@dataclass(frozen=True)
class Inspection:
    name: str
    format: str
    runs: tuple[RunInspection, ...]
    objections: tuple[str, ...]
    """What would stop a fit."""


def inspect_campaign(path: str | Path) -> Inspection:
    review = review_campaign(path)
    runs = []
    for run, logged in zip(review.campaign.runs, review.logged, strict=True):
        traces = [
            _trace(
                name, b.column.name, name, CHANNELS[name].unit, logged.run.log[name], run.log[name]
            )
            for name, b in logged.bindings.items()
        ]
        files = tuple(source.path for source in run.sources)
        faults = [fault for fault in review.faults if run.name in fault.runs]
        runs.append(_inspected(run, run.use, files, traces, review.campaign.vehicle, faults))
    return Inspection(review.campaign.name, "campaign", tuple(runs), review.objections)


def inspect_log(path: str | Path, sheet: str | None = None, dbc: Sequence[Path] = ()) -> Inspection:
    """Every column as it is in the file, and the checks for those whose names say what they are."""
    recording = open_log(locate(str(path), Path()), sheet, dbc)
    guessed = recognise(recording)
    bindings = connected(recording, guessed)
    channels = {binding.column.index: name for name, binding in bindings.items()}
    traces = [
        _column_trace(column, channels.get(column.index), signal, is_timed)
        for column, signal, is_timed in read_columns(recording, bindings.get("time"))
    ]
    inspected = RunInspection(recording.path.stem, None, (recording.path,), tuple(traces))
    objections: tuple[str, ...] = ()
    try:
        run = _trial(recording, bindings)
    except InputError as error:
        run, objections = None, (str(error),)
    if run:
        faults = logged_faults(run, bindings)
        inspected = _inspected(run, None, inspected.files, traces, ParameterSet(), faults)
        objections = tuple(
            f"'{bindings[f.channel].column.name}', taken as {f.channel}: {f.cause}: {f.evidence}."
            for f in faults
        )
    samples = {trace.column: trace.samples for trace in traces}
    flat = tuple(
        Finding(name, "never changes", samples.get(binding.column.name, 0), "left out")
        for name, binding in guessed.items()
        if name not in bindings
    )
    inspected = replace(inspected, findings=(*inspected.findings, *flat))
    return Inspection(recording.path.name, recording.format, (inspected,), objections)


def _trial(recording: Recording, bindings: Mapping[str, Binding]) -> Run | None:
    known = {name: b for name, b in bindings.items() if b.unit}
    return (
        cleaned(trial_run(recording.path.stem, [(recording, known)]))
        if known.keys() - {"time"}
        else None
    )


def _inspected(
    run: Run,
    use: str | None,
    files: tuple[Path, ...],
    traces: list[InspectedSignal],
    car: ParameterSet,
    faults: Sequence[Fault],
) -> RunInspection:
    if not run.is_driving:
        return RunInspection(run.name, use, files, tuple(traces), run.findings)
    checks = tuple(_checks(run, car, faults))
    path, cover = driven_path(run.log), coverage(run.log)
    return RunInspection(run.name, use, files, tuple(traces), run.findings, checks, path, cover)


def _checks(run: Run, car: ParameterSet, faults: Sequence[Fault]) -> Iterator[Check]:
    """Each channel is judged with the others mended, so that a mistake shows on its own row."""
    mends, evidence = factors_of(faults), gather_evidence(run, car)
    causes = {n: " and ".join(f.cause for f in faults if f.channel == n) for n in mends}

    def gain(item: Evidence, channel: str) -> float:
        others = {name: factor for name, factor in mends.items() if name != channel}
        return item.gain(others) / item.allowed(others).typical

    for name in sorted(causes.keys() - {item.channel for item in evidence}):
        # The gyro and the speed are mostly what the others are held against.
        if item := next((item for item in evidence if name in item.powers), None):
            correlation = math.copysign(item.fit.correlation, ratio := 1 / gain(item, name))
            yield Check(name, item.channel, ratio, correlation, False, causes[name])
    for item in evidence:
        cause, ratio = causes.get(item.channel), gain(item, item.channel)
        correlation = math.copysign(item.fit.correlation, ratio * item.allowed(mends).typical)
        is_plausible = item.holds(mends) and not cause
        yield Check(item.channel, item.reference, ratio, correlation, is_plausible, cause)


def _column_trace(
    column: Column, channel: str | None, signal: Signal, is_timed: bool
) -> InspectedSignal:
    return _trace(column.name, column.name, channel, column.unit, signal, signal, is_timed)


def _trace(
    name: str,
    column: str,
    channel: str | None,
    unit: str | None,
    logged: Signal,
    clean: Signal,
    is_timed: bool = True,
) -> InspectedSignal:
    known = logged.values[np.isfinite(logged.values)]
    steps = np.diff(logged.time)
    steps = steps[steps > 0] if is_timed else steps[:0]
    is_changed = not np.array_equal(logged.values, clean.values, equal_nan=True)
    return InspectedSignal(
        name,
        column,
        channel,
        unit,
        len(logged.values),
        float(1 / np.median(steps)) if steps.size else None,
        float(steps.sum()) if steps.size else None,
        float(known.min()) if known.size else None,
        float(known.max()) if known.size else None,
        thinned(logged),
        thinned(clean) if is_changed else None,
    )


def thinned(signal: Signal, points: int = TRACE_POINTS) -> Signal:
    """About `points` samples: the lowest and highest of each block, so that a spike still shows."""
    size = -(-len(signal.time) // (points // 2))
    rows = extreme_rows(signal.values, size)
    return Signal(signal.time[rows], signal.values[rows])


def _resampled(log: Log, *names: str) -> list[np.ndarray]:
    first = log[names[0]].time
    time = np.arange(first[0], first[-1], _STEP)
    return [log[name].at(time) for name in names]


def driven_path(log: Log) -> np.ndarray | None:
    """From logged positions where there are any, else by integrating speed and yaw rate."""
    if {"latitude", "longitude"} <= log.keys():
        north, east = _resampled(log, "latitude", "longitude")
        path = EARTH_RADIUS * np.column_stack([east * np.cos(np.nanmedian(north)), north])
    elif {"x", "y"} <= log.keys():
        path = np.column_stack(_resampled(log, "x", "y"))
    elif {"speed", "yaw_rate"} <= log.keys():
        speed, yaw_rate = np.nan_to_num(_resampled(log, "speed", "yaw_rate"))
        track = np.cumsum(speed * np.exp(1j * np.cumsum(yaw_rate) * _STEP)) * _STEP
        path = np.column_stack([track.real, track.imag])
    else:
        return None
    path = path[~np.isnan(path).any(axis=1)]
    return (path - path[0])[:: -(-len(path) // TRACE_POINTS)] if len(path) else None


def coverage(log: Log) -> Coverage | None:
    lateral = next((name for name in ("ay", "yaw_rate") if name in log), None)
    if "speed" not in log or lateral is None:
        return None
    speed, ay = _resampled(log, "speed", lateral)
    ay = ay if lateral == "ay" else ay * speed
    counts, _, _ = np.histogram2d(np.abs(speed), ay, [SPEED_EDGES, AY_EDGES])
    return Coverage(SPEED_EDGES, AY_EDGES, counts * _STEP)
