"""Reading logs that no campaign maps yet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from identify.campaign.channels import setup_of
from identify.campaign.checks.crosscheck import find_faults
from identify.campaign.checks.fault import Fault
from identify.campaign.ingest import clock
from identify.campaign.ingest.assembly import joined, windowed
from identify.campaign.ingest.clock_checks import refuse_impossible_clock
from identify.campaign.ingest.extraction import clock_column, extract
from identify.campaign.ingest.mapping import Binding
from identify.campaign.ingest.recognition import recognise, rig_of
from identify.campaign.readers.recording import Column, Recording
from identify.campaign.run import Run
from identify.campaign.schema import FileSpec, RunSpec
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log, Signal

BATCH_BYTES = 2**29
"""A large file is read a few columns at a time, about this much of it in each pass."""

Mapped = tuple[Recording, Mapping[str, Binding]]


def read_columns(
    recording: Recording, timer: Binding | None
) -> Iterator[tuple[Column, Signal, bool]]:
    """Each numeric column as logged, and whether its time is in seconds or counts samples."""
    columns = [column for column in recording.columns if not column.is_text]
    batch = max(1, len(columns) * BATCH_BYTES // recording.path.stat().st_size)
    for first in range(0, len(columns), batch):
        clocks = {c: clock_column(recording, c, timer) for c in columns[first : first + batch]}
        wanted = list(dict.fromkeys([*clocks, *filter(None, clocks.values())]))
        read = dict(zip(wanted, recording.read(wanted), strict=True))
        for column, stamps in clocks.items():
            values, time = read[column].values, read[column].time
            if timer and timer.unit and stamps and len(read[stamps].values) == len(values):
                time = timer.to_si(read[stamps].values)
            if time is None or np.isnan(time).all():
                yield column, Signal(np.arange(len(values), dtype=float), values), False
            elif len(values):
                yield column, Signal(clock.since(time, time[~np.isnan(time)][0]), values), True


def connected(recording: Recording, bindings: Mapping[str, Binding]) -> dict[str, Binding]:
    """`bindings`, with the next likely column for each sensor that was not plugged in, if there
    is one. Such a sensor is empty, or a response that is flat."""
    responses = setup_of(rig_of(recording)).outputs
    live: dict[str, Binding] = {}
    dead: set[Column] = set()
    while bindings:
        read = recording.read([binding.column for binding in bindings.values()])
        for (name, binding), samples in zip(bindings.items(), read, strict=True):
            if np.unique(samples.values[~np.isnan(samples.values)]).size > (name in responses):
                live[name] = binding
            else:
                dead.add(binding.column)
        wanting = bindings.keys() - live.keys()
        others = recognise(recording, dead).items() if wanting else ()
        bindings = {name: b for name, b in others if name in wanting and b.column not in dead}
    return live


def count_parts(recording: Recording, timer: Binding | None) -> int:
    """How many runs follow each other in the file, each starting its time afresh."""
    if timer is None or not timer.unit or rig_of(recording):
        return 1
    time = timer.to_si(recording.read([timer.column])[0].values)
    time = time[~np.isnan(time)]
    edges = clock.restarts(time[clock.stray_rows(time)[0]])
    is_restart = np.diff([0, *edges, len(time)]).min() > 20 and np.all(
        time[edges - 1] - time[edges] > 1
    )
    return len(edges) + 1 if is_restart else 1


def trial_run(name: str, files: Sequence[Mapped], **selection: object) -> Run:
    """The run that these guesses make. `selection` is a run's `part` or `where`."""
    spec = RunSpec.model_construct(
        name=name,
        file=tuple(FileSpec.model_construct(path=recording.path.name) for recording, _ in files),
        use="calibration",
        test=rig_of(files[0][0]),
    ).model_copy(update=selection)
    extracts = [extract(recording, list(bindings.values()), spec) for recording, bindings in files]
    signals = windowed(joined(extracts, spec), spec)
    if spec.test is None:
        refuse_impossible_clock(signals, files[0][0].path)
    run = Run(name, spec.use, Log(signals), test=spec.test)
    return replace(run, findings=tuple(dict.fromkeys(f for e in extracts for f in e.findings)))


def logged_faults(run: Run, bindings: Mapping[str, Binding]) -> list[Fault]:
    """The mistakes of sign and unit in a trial run. Its compass heading is right by its format."""
    unit = bindings["speed"].unit if "speed" in bindings else None
    return find_faults([run], ParameterSet(), ["heading"], unit or "m/s")
