"""What a campaign or a table states and nothing reads. It is named, or refused if it may matter."""

import difflib
import re
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from identify.campaign import units
from identify.campaign.channels import AXLE_RIGS, CHANNELS, RIGS, Setup, setup_of
from identify.campaign.ingest.mapping import Binding, columns_by_channel, time_columns
from identify.campaign.ingest.recognition import candidates
from identify.campaign.readers import excel
from identify.campaign.readers.recording import Column, Recording, fold
from identify.campaign.run import Finding, Run
from identify.campaign.schema import RunSpec
from identify.errors import InputError
from identify.model.sensors import ACCELEROMETERS, OFFSET_STD, PLACED

MAX_NAMED = 20
"""Of a file's spare columns."""
NEAR = 0.8
"""How alike a misspelt name is to the right one."""
_COUNTER = re.compile(r"(no|nr|n|#|row|index|idx|id|point|step|sample|column\d+|unnamed.*)\.?")


def spare_columns(recording: Recording, taken: Collection[Column]) -> list[Column]:
    """The columns of numbers besides `taken`, but for empty ones and a count of the rows."""
    used = {column.index for column in (*taken, *time_columns(recording))}
    others = [c for c in recording.columns if c.index not in used and not c.is_text]
    read = recording.read(others) if others else []
    return [
        column
        for column, (values, *_) in zip(others, read, strict=True)
        if not np.isnan(values).all()
        and not (_COUNTER.fullmatch(fold(column.name)) and np.all(np.diff(values) == 1))
    ]


def refuse_misspelt(
    recording: Recording, setup: Setup, taken: Mapping[str, Column | None], otherwise: str
) -> None:
    """A rig's lost input would silently become zero, and a lost output would go unfitted."""
    absent = [n for n in CHANNELS if n in setup and n not in taken and n != "time"]
    spellings = {fold(word): name for name in absent for word in (name, CHANNELS[name].label)}
    used = {column.index for column in taken.values() if column}
    for column in (c for c in recording.columns if c.index not in used and not c.is_text):
        stem, words = fold(column.stem), re.split(r"[\W_]+", column.stem.casefold())
        if stem in map(fold, CHANNELS):
            continue
        near = [spellings[s] for s in difflib.get_close_matches(stem, spellings, 1, NEAR)]
        near += [name for name in absent if name in words or column in candidates(recording, name)]
        if near:
            raise InputError(
                f"{recording.path}: the column '{column.name}' is no channel. Rename it "
                f"'{near[0]}' if that is what it holds, {otherwise}."
            )


def unmapped_columns(
    recording: Recording, bindings: Sequence[Binding], spec: RunSpec, others: Collection[str]
) -> Iterator[Finding]:
    """A run that maps its columns has chosen among them. One that goes by their names has not,
    and neither has a rig run that passes over an input. `others` come from its other files."""
    setup, bound = setup_of(spec.test), {b.channel: b.column for b in bindings}
    measured = [binding for binding in bindings if binding.channel != "time"]
    settled: dict[str, Column | None] = dict.fromkeys([*spec.channels, *others])
    chosen = [*bound.values(), *filter(None, map(recording.find, spec.where))]
    used = {column.index for column in (*chosen, *time_columns(recording))}
    spare = [c for c in recording.columns if c.index not in used and not c.is_text]
    spare = [column for column in spare if fold(column.stem) not in map(fold, settled)]
    by_label = columns_by_channel(recording, setup) if spec.test in RIGS and spare else {}
    if any(b.spec.column and by_label.get(b.channel) != b.column for b in measured):
        inputs = [by_label.get(name) for name in setup.inputs if name not in {*bound, *settled}]
        spare = [column for column in spare if column in inputs]
    elif spec.test in RIGS:
        remedy = "or map it under 'channels'; if not, give that channel as null"
        refuse_misspelt(recording, setup, settled | bound, remedy)
    for column in spare[:MAX_NAMED]:
        yield Finding(column.name, "no channel takes this column", 0, "not used")


def unused_keys(
    run: Run, spec: RunSpec, bindings: Sequence[Binding], recordings: Sequence[Recording]
) -> Iterator[Finding]:
    """The keys of a run and of its channels that mean nothing for it."""
    has_clock = any(b.channel == "time" for b in bindings) or all(r.is_timed for r in recordings)
    applies = {
        "axle": spec.test in AXLE_RIGS,
        "payloads": run.is_driving,
        "day": run.is_driving,
        "direction": run.is_straight,
        "rate": not has_clock or len(recordings) > 1,
        "sheet": any(r.format == excel.FORMAT for r in recordings),
        "dbc": any(recording.databases for recording in recordings),
    }
    stated = [(run.name, key) for key in applies if getattr(spec, key) and not applies[key]]
    stated += [(b.channel, key) for b in bindings for key in _idle_keys(b, run)]
    for owner, key in dict.fromkeys(stated):
        yield Finding(owner, f"'{key}' does not apply here", 0, "not used")


def _idle_keys(binding: Binding, run: Run) -> list[str]:
    name, spec = binding.channel, binding.spec
    is_free = (spec.offset or "").casefold() == "identify"
    if run.is_driving:
        has_offset = name in OFFSET_STD or not is_free
    else:
        has_offset = run.test != "tyre_rig" and not is_free
    applies = {
        "position": run.is_driving and name in PLACED,
        "frame": run.is_driving and name in ACCELEROMETERS,
        "radius": name.startswith("wheel_speed") and units.measures(binding.unit, "m/s"),
        "offset": has_offset and name != "time",
        "delay": run.is_driving and name != "time",
    }
    is_stated = {key: getattr(spec, key) not in (None, "body") for key in applies}
    return [key for key in applies if is_stated[key] and not applies[key]]
