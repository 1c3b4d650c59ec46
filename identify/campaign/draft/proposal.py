"""Proposes runs for a set of logs: their files, channels, signs, windows and uses."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from identify.campaign.channels import CHANNELS, STEERING
from identify.campaign.checks.fault import Fault
from identify.campaign.draft.manoeuvres import FREE, FoundManoeuvre, find_manoeuvre, held_out
from identify.campaign.holdout import altered_copies, hashed, seen_in_calibration
from identify.campaign.ingest import clock
from identify.campaign.ingest.clock_checks import TimeUnitError
from identify.campaign.ingest.mapping import Binding
from identify.campaign.ingest.recognition import rig_of
from identify.campaign.read_log import MappedFile, guess_channels, mapping_faults, trial_run
from identify.campaign.readers.excel import SeveralSheetsError
from identify.campaign.readers.formats import SUFFIXES, logs_in, open_log
from identify.campaign.readers.recording import Recording, fold
from identify.campaign.run import Run
from identify.campaign.schema import NOT_A_FILE_NAME
from identify.campaign.sources import locate
from identify.errors import InputError
from identify.signals.log import Log

_RUN_COLUMN = re.compile(r"(run|test|trial)(id|no|nr|number)?")
MAX_RUN_LABELS = 100  # A column with more distinct values does not number runs.
MIN_PART_ROWS, MIN_RESTART = 20, 1.0  # A new part is longer, and its time falls by more seconds.
MIN_SPLIT_SECONDS = 60.0  # A single run that is longer is split in time...
CALIBRATED_SHARE = 2 / 3  # ...and this fraction of it calibrates.


@dataclass(frozen=True)
class ProposedRun:
    name: str
    files: tuple[MappedFile, ...]
    selection: dict[str, Any] = field(default_factory=dict)
    """Its `sheet`, `part` or `where`."""
    trial: Run | None = None
    """The run as these guesses read it, with SI where the file gives no unit."""
    manoeuvre: FoundManoeuvre | None = None
    use: str = "calibration"

    @property
    def bindings(self) -> dict[str, Binding]:
        merged = {n: b for _, bindings in reversed(self.files) for n, b in bindings.items()}
        if "time" in merged:
            clocks = (b["time"].column.name for _, b in self.files if "time" in b)
            spec = merged["time"].spec.model_copy(update={"column": tuple(dict.fromkeys(clocks))})
            merged["time"] = replace(merged["time"], spec=spec)
        return merged

    @property
    def test(self) -> str | None:
        return rig_of(self.files[0][0])


@dataclass
class Proposal:
    runs: list[ProposedRun] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """The reason for each file that is in no run."""


def propose(logs: Iterable[str | Path]) -> Proposal:
    proposal = Proposal()
    found: list[ProposedRun] = []
    waiting: deque[tuple[Path, str | None]] = deque((p, None) for p in dict.fromkeys(_paths(logs)))
    while waiting:
        path, sheet = waiting.popleft()
        try:
            found += _runs_in(path, sheet)
        except SeveralSheetsError as several:
            waiting.extend((path, name) for name in several.sheets)
        except InputError as error:
            proposal.left_out.append(str(error))
    for run in _named(_paired(found)):
        try:
            _admit(_with_trial(run), proposal)
        except InputError as error:
            proposal.left_out.append(f"{run.name}: {error}")
    if not proposal.runs:
        raise InputError("\n".join(["None of the logs can be used.", *proposal.left_out[:10]]))
    proposal.faults = _faults(proposal.runs)
    for test in dict.fromkeys(run.test for run in proposal.runs):
        others = [run for run in proposal.runs if run.test != test]
        proposal.runs = others + _split([run for run in proposal.runs if run.test == test])
    return proposal


def _paths(logs: Iterable[str | Path]) -> Iterator[Path]:
    for given in map(Path, logs):
        if not given.is_dir():
            yield locate(str(given), Path()).resolve()
        elif inside := logs_in(given.resolve()):
            yield from inside
        else:
            raise InputError(f"{given}: it holds no log. Logs end in {', '.join(SUFFIXES)}.")


def _runs_in(path: Path, sheet: str | None) -> list[ProposedRun]:
    recording = open_log(path, sheet)
    bindings = guess_channels(recording)
    if not bindings.keys() - {"time"}:
        raise InputError(f"{path}: no column name says what it holds ({recording.names()}).")
    stem, on_sheet = (f"{path.stem}_{sheet}", {"sheet": sheet}) if sheet else (path.stem, {})
    return [
        ProposedRun(stem + suffix, ((recording, bindings),), on_sheet | selection)
        for suffix, selection in _selections(recording, bindings.get("time"))
    ]


def _selections(recording: Recording, timer: Binding | None) -> list[tuple[str, dict[str, Any]]]:
    column = next((c for c in recording.columns if _RUN_COLUMN.fullmatch(fold(c.stem))), None)
    if column:
        held = dict.fromkeys(recording.read([column])[0].values.tolist())
        labels = [v if column.is_text else f"{v:.15g}" for v in held if v == v and v != ""]
        if 1 < len(labels) <= MAX_RUN_LABELS:
            return [(f"_{label}", {"where": {column.name: label}}) for label in labels]
    parts = _count_parts(recording, timer)
    return [(f"_{n + 1}", {"part": n + 1}) for n in range(parts)] if parts > 1 else [("", {})]


def _count_parts(recording: Recording, timer: Binding | None) -> int:
    """The number of runs that follow each other in the file, each restarting its time."""
    if timer is None or not timer.unit or rig_of(recording):
        return 1
    time = timer.to_si(recording.read([timer.column])[0].values)
    time = time[~np.isnan(time)]
    edges = clock.restarts(time[clock.stray_rows(time)[0]])
    are_long = np.diff([0, *edges, len(time)]).min() > MIN_PART_ROWS
    return len(edges) + 1 if are_long and np.all(time[edges - 1] - time[edges] > MIN_RESTART) else 1


def _paired(runs: list[ProposedRun]) -> list[ProposedRun]:
    """Pair each file that has only the steering with a like-named one that has the response."""

    def holds(run: ProposedRun) -> tuple[bool, bool]:
        names = run.bindings.keys()
        return bool(names & STEERING), bool(names & {"yaw_rate", "ay"})

    def stem(run: ProposedRun) -> str:
        return re.sub(r"[-_ .][^-_ .]*$", "", run.name)

    paired = list(runs)
    for inputs in (run for run in runs if holds(run) == (True, False) and not run.selection):
        partners = [r for r in runs if holds(r) == (False, True) and stem(r) == stem(inputs)]
        if len(partners) == 1 and not partners[0].selection and partners[0] in paired:
            ((recording, bindings),) = inputs.files
            own = {
                n: b for n, b in bindings.items() if n == "time" or n not in partners[0].bindings
            }
            both = ProposedRun(stem(inputs), ((recording, own), *partners[0].files))
            paired = [both if run is inputs else run for run in paired if run is not partners[0]]
    return paired


def _named(runs: list[ProposedRun]) -> Iterator[ProposedRun]:
    taken: set[str] = set()
    for run in runs:
        name = stem = NOT_A_FILE_NAME.sub("_", run.name[:60])
        while name.casefold() in taken:
            name = f"{stem}_{len(taken)}{name.removeprefix(stem)}"
        taken.add(name.casefold())
        yield replace(run, name=name)


def _with_trial(run: ProposedRun) -> ProposedRun:
    if not all(r.is_timed or "time" in bindings or run.test for r, bindings in run.files):
        return run
    files = [
        (recording, {n: replace(b, unit=b.unit or CHANNELS[n].unit) for n, b in bindings.items()})
        for recording, bindings in run.files
    ]
    try:
        trial = trial_run(run.name, files, **run.selection)
    except TimeUnitError:
        return replace(run, files=tuple(map(_without_time_unit, run.files)))
    return replace(run, trial=trial, manoeuvre=find_manoeuvre(trial.log))


def _without_time_unit(file: MappedFile) -> MappedFile:
    """The file with its time's unit unknown, so that the draft asks for it."""
    recording, bindings = file
    return recording, {n: replace(b, unit="") if n == "time" else b for n, b in bindings.items()}


def _admit(run: ProposedRun, proposal: Proposal) -> None:
    earlier = [other.trial for other in proposal.runs if other.trial]
    tried = [run.trial] if run.trial else []
    if seen := seen_in_calibration(tried, hashed(earlier)) or altered_copies(tried, earlier):
        raise InputError(f"it repeats samples of {seen[run.name]}.")
    proposal.runs.append(run)


def _faults(runs: list[ProposedRun]) -> list[Fault]:
    """The wrong signs and units. Logs with the same columns share a logger, and are pooled."""
    groups: dict[object, tuple[list[Run], dict[str, Binding]]] = {}
    for run in runs:
        if run.trial and not run.test:
            columns = frozenset((name, b.column.name) for name, b in run.bindings.items())
            known = {n: signal for n, signal in run.trial.log.items() if run.bindings[n].unit}
            key = columns, run.bindings["speed"].unit if "speed" in known else "m/s"
            groups.setdefault(key, ([], run.bindings))[0].append(replace(run.trial, log=Log(known)))
    return [fault for group in groups.values() for fault in mapping_faults(*group)]


def _split(runs: list[ProposedRun]) -> list[ProposedRun]:
    if len(runs) == 1 and (lone := runs[0].manoeuvre) and np.ptp(lone.span) > MIN_SPLIT_SECONDS:
        start, end = np.floor(lone.span[0]), np.ceil(lone.span[1])
        cut = round(start + CALIBRATED_SHARE * (end - start))
        early, late = lone._replace(window=(start, cut)), lone._replace(window=(cut + 1, end))
        return [
            replace(runs[0], name=f"{runs[0].name}_early", manoeuvre=early),
            replace(runs[0], name=f"{runs[0].name}_late", manoeuvre=late, use="validation"),
        ]
    unknown = FoundManoeuvre(FREE, None, (0.0, 0.0), 0.0)
    names = held_out({run.name: run.manoeuvre or unknown for run in runs})
    return [replace(run, use="validation") if run.name in names else run for run in runs]
