"""Assembles a run from its files: on one clock, and cut to its window."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from typing import Literal

import numpy as np

from identify.campaign import units
from identify.campaign.channels import CHANNELS, RIGS
from identify.campaign.document import Document, error_context
from identify.campaign.ingest import clock
from identify.campaign.ingest.clock_checks import refuse_long_span, refuse_wrong_time_unit
from identify.campaign.ingest.extraction import Extract, extract
from identify.campaign.ingest.mapping import Binding, bind_run
from identify.campaign.ingest.unused import unmapped_columns, unused_keys
from identify.campaign.limits import MAX_PAYLOADS, MIN_SAMPLES
from identify.campaign.readers.formats import open_log
from identify.campaign.readers.recording import Recording
from identify.campaign.run import Run, Sensor, SourceFile
from identify.campaign.schema import CampaignSpec, PayloadSpec, RunSpec
from identify.campaign.sources import locate, source_of
from identify.errors import InputError
from identify.signals.log import Log, Signal


@dataclass(frozen=True)
class MappedRun:
    """A run as logged, and the mapping that made it."""

    run: Run
    bindings: Mapping[str, Binding]


def assemble_run(campaign: CampaignSpec, index: int, document: Document) -> MappedRun:
    spec = campaign.runs[index]
    recordings, sources = _opened(spec, index, document)
    bound = bind_run(campaign, index, recordings, document)
    bindings = {b.channel: b for of_file in bound for b in of_file if b.channel != "time"}
    sensors = {name: _sensor(binding, document) for name, binding in bindings.items()}
    extracts = [extract(r, of_file, spec) for r, of_file in zip(recordings, bound, strict=True)]
    with document.error_context("runs", index, "file"):
        signals = joined(extracts, spec)
        _check_clock(refuse_wrong_time_unit, signals, spec)
    with document.error_context("runs", index, "window"):
        signals = windowed(signals, spec)
    with document.error_context("runs", index, "file"):
        _check_clock(refuse_long_span, signals, spec)
    direction = {"site.direction": float(spec.direction)} if spec.direction else {}
    origins = {
        binding.channel: _origin(source, binding, spec)
        for source, of_file in zip(sources, bound, strict=False)
        for binding in of_file
        if binding.channel != "time"
    }
    run = Run(
        spec.name,
        spec.use,
        Log(signals),
        sensors,
        spec.test,
        spec.axle,
        conditions=_payloads(spec.payloads) | direction,
        sources=sources,
        findings=tuple(dict.fromkeys(finding for part in extracts for finding in part.findings)),
        origins=origins,
        rating=spec.rating,
        remark=spec.remark,
        day=spec.day,
    )
    unused = list(unused_keys(run, spec, [b for of_file in bound for b in of_file], recordings))
    for recording, of_file in zip(recordings, bound, strict=True):
        with document.error_context("runs", index, "file"):
            unused += unmapped_columns(recording, of_file, spec, bindings)
    return MappedRun(replace(run, findings=(*run.findings, *unused)), bindings)


def _opened(
    spec: RunSpec, index: int, document: Document
) -> tuple[list[Recording], tuple[SourceFile, ...]]:
    """The run's logs, and their sources in the same order, followed by any DBC files."""
    if (frame := document.frames.get(spec.file[0].path)) is not None:
        # Only a caller who has a DataFrame has paid for importing pandas.
        from identify.campaign.readers.frame import frame_digest, open_frame

        name = Path(spec.file[0].path)
        return [open_frame(frame, name)], (SourceFile(name, frame_digest(frame)),)
    with document.error_context("runs", index, "file"):
        paths = [locate(file.path, document.path.parent) for file in spec.file]
    with document.error_context("runs", index, "dbc"):
        databases = [locate(name, document.path.parent) for name in spec.dbc]
    recordings = [open_log(path, spec.sheet, databases, spec) for path in paths]
    decoders = dict.fromkeys(path for recording in recordings for path in recording.databases)
    return recordings, tuple(map(source_of, (*paths, *decoders)))


def _check_clock(
    check: Callable[[Mapping[str, Signal]], None], signals: Mapping[str, Signal], spec: RunSpec
) -> None:
    """Check a vehicle run's clock. A rig's rows are taken in order, whatever their time."""
    if spec.test not in RIGS:
        with error_context(", ".join(file.path for file in spec.file)):
            check(signals)


def _sensor(binding: Binding, document: Document) -> Sensor:
    spec = binding.spec
    offset: float | Literal["identify"] | None = None
    if spec.offset is not None:
        with document.error_context(*binding.place, "offset"):
            is_free = spec.offset.casefold() == "identify"
            unit = CHANNELS[binding.channel].unit
            offset = "identify" if is_free else units.quantity(spec.offset, unit)
    return Sensor(spec.position, spec.frame, offset, spec.delay)


def _origin(source: SourceFile, binding: Binding, spec: RunSpec) -> str:
    rows = (spec.sheet, spec.part, sorted(spec.where.items()))
    place = repr((source.sha256, rows, binding.column.index))
    return hashlib.sha256(place.encode()).hexdigest()[:16]


def _payloads(payloads: Sequence[PayloadSpec]) -> dict[str, object]:
    if not payloads:
        return {}
    table = np.zeros((MAX_PAYLOADS, 7))
    table[: len(payloads)] = [(p.mass, *p.position, *p.inertia) for p in payloads]
    return {
        "payload_mass": table[:, 0],
        "payload_position": table[:, 1:4],
        "payload_inertia": table[:, 4:],
    }


def joined(extracts: Sequence[Extract], spec: RunSpec) -> dict[str, Signal]:
    """Every channel, timed from the first sample of the files that share a clock."""
    files = list(zip(extracts, spec.file, strict=True))
    origin = min((part.start for part, file in files if file.start is None), default=0.0)
    pieces: dict[str, list[Signal]] = {}
    for part, file in files:
        zero = origin if file.start is None else part.start - file.start
        clocks = {id(s.time): s.time for s in part.signals.values()}
        clocks = {key: clock.since(time, zero) for key, time in clocks.items()}
        for name, signal in part.signals.items():
            pieces.setdefault(name, []).append(Signal(clocks[id(signal.time)], signal.values))
    signals = {name: _chained(name, parts, spec) for name, parts in pieces.items()}
    late = max(signals, key=lambda name: signals[name].time[0])
    early = min(signals, key=lambda name: signals[name].time[-1])
    if signals[late].time[0] >= signals[early].time[-1]:
        remedy = "If they are in the same rows, map only one time column."
        if len(files) > 1:
            remedy = (
                "Say when a file's first sample falls in the run: "
                f"{{path: {spec.file[-1].path}, start: 0 s}}."
            )
        raise InputError(
            f"{early} ends at {signals[early].time[-1]:g} s, before {late} begins at "
            f"{signals[late].time[0]:g} s, so they do not share a clock. {remedy}"
        )
    return signals


def _chained(name: str, parts: list[Signal], spec: RunSpec) -> Signal:
    """One channel, joined from files that follow each other in time."""
    if len(parts) == 1:
        return parts[0]
    values = np.concatenate([part.values for part in parts])
    if spec.test in RIGS:
        return Signal(clock.rig_clock(np.concatenate([part.time for part in parts])), values)
    parts = sorted(parts, key=lambda part: part.time[0])
    if any(first.time[-1] >= second.time[0] for first, second in pairwise(parts)):
        raise InputError(
            f"several files hold {name} for the same time. Add 'file: {spec.file[0].path}' to "
            "that channel, or list the files as separate runs."
        )
    return Signal(*map(np.concatenate, zip(*parts, strict=True)))


def windowed(signals: dict[str, Signal], spec: RunSpec) -> dict[str, Signal]:
    last = max(signal.time[-1] for signal in signals.values())
    start, end = spec.window or (-np.inf, np.inf)
    # The end is left out so that windows may touch, except where nothing can follow.
    edges = [start, end if end < last else np.inf]
    cut = {}
    for name, (time, values) in signals.items():
        rows = slice(*np.searchsorted(time, edges))
        if rows.stop - rows.start < MIN_SAMPLES:
            raise InputError(
                f"[{start:g} s, {end:g} s] is empty: {name} of the run '{spec.name}' lasts from "
                f"{time[0]:g} s to {time[-1]:g} s. A window counts from the file's first sample."
            )
        if np.isnan(values[rows]).all():
            raise InputError(
                f"{name} of the run '{spec.name}' has no value in it. Map another column, or "
                f"leave it out with 'channels: {{{name}: null}}' in the run."
            )
        cut[name] = Signal(time[rows], values[rows])
    return cut
