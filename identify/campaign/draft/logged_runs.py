"""Finds the runs in a set of logs: each one's files, its rows in them, and its clock."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.channels import STEERING
from identify.campaign.ingest import clock
from identify.campaign.ingest.mapping import Binding
from identify.campaign.ingest.recognition import rig_of
from identify.campaign.read_log import MappedFile, guess_channels
from identify.campaign.readers.excel import SeveralSheetsError
from identify.campaign.readers.formats import find_logs, open_log
from identify.campaign.readers.recording import Recording, fold
from identify.campaign.schema import NOT_A_FILE_NAME
from identify.campaign.sources import locate, log_name
from identify.errors import InputError

_RUN_COLUMN = re.compile(r"(run|test|trial)(id|no|nr|number)?(,run)?")
MAX_RUN_LABELS = 100  # A column with more distinct values does not number runs.
MIN_PART_ROWS, MIN_RESTART = 20, 1.0  # A new part is longer, and its time falls by more seconds.
MIN_OVERLAP = 0.8  # Files of one run share this fraction of the longer one's time.
_ESSENTIALS = (("speed",), STEERING, ("yaw_rate", "ay"))

# The sample rate of a log without a clock
USUAL_RATES = (10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000)  # Hz
RATE_TOLERANCE = 0.1  # Under half the step between two usual rates, as a fraction.
MIN_RATE_CORRELATION = 0.9  # Between ax and the change of speed.
RATE_SMOOTHING = 0.003  # The width of the smoothing, as a fraction of the log's length.


@dataclass(frozen=True)
class LoggedRun:
    """The part of one or more files that is one run."""

    name: str
    files: tuple[MappedFile, ...]
    """Each file, and what its column names alone suggest."""
    selection: dict[str, Any] = field(default_factory=dict)
    """Its `sheet`, `part`, `where` or `rate`."""
    asks_time_unit: bool = False
    """Whether the user must state the unit of its time. The bindings' is then only likely."""

    @property
    def rig(self) -> str | None:
        return rig_of(self.files[0][0])

    @property
    def folder(self) -> Path:
        return self.files[0][0].path.parent

    @property
    def named(self) -> set[str]:
        """The channels that some live column is named for."""
        return {name for _, bindings in self.files for name in bindings}

    @property
    def names_its_motion(self) -> bool:
        """Whether no column has to be found by its behaviour."""
        return {"speed", "yaw_rate", "ay"} <= self.named and bool(self.named & set(STEERING))

    @property
    def has_clock(self) -> bool:
        timed = (r.is_timed or "time" in bindings for r, bindings in self.files)
        return "rate" in self.selection or all(timed)


def find_runs(logs: Iterable[str | Path]) -> tuple[list[LoggedRun], list[str]]:
    """The runs in these files and folders, and the reason for each file that cannot be read."""
    found: list[LoggedRun] = []
    unreadable = []
    waiting: deque[tuple[Path, str | None]] = deque((p, None) for p in dict.fromkeys(_paths(logs)))
    while waiting:
        path, sheet = waiting.popleft()
        try:
            found += _runs_in(path, sheet)
        except SeveralSheetsError as several:
            waiting.extend((path, name) for name in several.sheets)
        except InputError as error:
            unreadable.append(str(error))
    runs = _combined(found)
    # A list of the day's tests has a column of speeds too.
    if any(run.has_clock for run in runs):
        lists = [run for run in runs if _is_no_log(run)]
        paths = dict.fromkeys(run.files[0][0].path for run in lists)
        unreadable += [f"{path}: it has no time, steering or response." for path in paths]
        runs = [run for run in runs if not _is_no_log(run)]
    return list(_named(runs)), unreadable


def _is_no_log(run: LoggedRun) -> bool:
    return not (run.has_clock or run.rig) and run.named == {"speed"}


def _paths(logs: Iterable[str | Path]) -> Iterator[Path]:
    for given in map(Path, logs):
        if given.is_dir():
            yield from find_logs(given.resolve())
        else:
            yield locate(str(given), Path()).resolve()


def _runs_in(path: Path, sheet: str | None) -> list[LoggedRun]:
    recording = open_log(path, sheet)
    bindings = guess_channels(recording)
    stem = f"{log_name(path)}_{sheet}" if sheet else log_name(path)
    shared: dict[str, Any] = {"sheet": sheet} if sheet else {}
    has_time = recording.is_timed or "time" in bindings
    if not (has_time or rig_of(recording)) and (rate := _sample_rate(recording, bindings)):
        shared["rate"] = rate
    return [
        LoggedRun(stem + suffix, ((recording, bindings),), shared | selection)
        for suffix, selection in _selections(recording, bindings.get("time"))
    ]


def _sample_rate(recording: Recording, bindings: dict[str, Binding]) -> int | None:
    """The usual rate in Hz at which `ax` is the rate of change of the speed, if there is one."""
    pair = [bindings[n] for n in ("speed", "ax") if n in bindings and bindings[n].unit]
    read = recording.read([binding.column for binding in pair]) if pair[1:] else []
    if not read or len(read[0].values) != len(read[1].values):
        return None
    table = np.array([b.to_si(samples.values) for b, samples in zip(pair, read, strict=True)])
    table = table[:, np.isfinite(table).all(axis=0)]
    if table.shape[1] * RATE_SMOOTHING < 1:
        return None
    speed, ax = gaussian_filter1d(table, RATE_SMOOTHING * table.shape[1], mode="nearest")
    change = np.gradient(speed)
    if not np.ptp(change) or abs(np.corrcoef(change, ax)[0, 1]) < MIN_RATE_CORRELATION:
        return None
    rate = ax.std() / change.std()
    return next((usual for usual in USUAL_RATES if abs(rate / usual - 1) < RATE_TOLERANCE), None)


def _selections(recording: Recording, timer: Binding | None) -> list[tuple[str, dict[str, Any]]]:
    column = next((c for c in recording.columns if _RUN_COLUMN.fullmatch(fold(c.stem))), None)
    if column:
        held = dict.fromkeys(recording.read([column])[0].values.tolist())
        labels = [v if column.is_text else f"{v:.15g}" for v in held if v == v and v != ""]
        if 1 < len(labels) <= MAX_RUN_LABELS:
            return [(f"_{label}", {"where": {column.name: label}}) for label in labels]
    parts = _count_parts(recording, timer)
    return [(f"_{n + 1}", {"part": n + 1}) for n in range(parts)] if parts > 1 else [("", {})]


def _stamps(recording: Recording, timer: Binding | None) -> np.ndarray:
    """The times in s of the file's rows. It is empty if they are not known."""
    if timer is None or not timer.unit:
        return np.empty(0)
    time = timer.to_si(recording.read([timer.column])[0].values)
    time = time[~np.isnan(time)]
    return time[clock.stray_rows(time)[0]]


def _count_parts(recording: Recording, timer: Binding | None) -> int:
    """The number of runs that follow each other in the file, each restarting its time."""
    if rig_of(recording):
        return 1
    time = _stamps(recording, timer)
    edges = clock.restarts(time)
    are_long = np.diff([0, *edges, len(time)]).min() > MIN_PART_ROWS
    return len(edges) + 1 if are_long and np.all(time[edges - 1] - time[edges] > MIN_RESTART) else 1


def _essentials(runs: Iterable[LoggedRun]) -> set[tuple[str, ...]]:
    """Which of speed, steering and response the runs hold."""
    names = {name for run in runs for name in run.named}
    return {group for group in _ESSENTIALS if names & set(group)}


def _combined(runs: list[LoggedRun]) -> list[LoggedRun]:
    """The runs, with incomplete files joined where they were recorded together."""
    partial = [
        run
        for run in runs
        if 0 < len(_essentials([run])) < len(_ESSENTIALS) and not (run.selection or run.rig)
    ]
    spans = {id(run): _span(run) for run in partial}
    groups: list[list[LoggedRun]] = []
    for run in partial:
        mates = (g for g in groups if _belongs(run, g, spans[id(run)], spans[id(g[0])]))
        if group := next(mates, None):
            group.append(run)
        else:
            groups.append([run])
    joined = [g for g in groups if all(_essentials(g) > _essentials([run]) for run in g)]
    whole = {id(group[0]): _joined(group) for group in joined}
    absorbed = {id(run) for group in joined for run in group[1:]}
    return [whole.get(id(run), run) for run in runs if id(run) not in absorbed]


def _span(run: LoggedRun) -> tuple[float, float] | None:
    """The start and end of a file whose clock is a date, so that other files share it."""
    ((recording, bindings),) = run.files
    time = _stamps(recording, bindings.get("time"))
    if recording.is_timed and bindings:
        own = recording.read([next(iter(bindings.values())).column])[0].time
        time = time if own is None else own[~np.isnan(own)]
    return (time[0], time[-1]) if time.size and time[0] > clock.UNIX_ORIGIN else None


def _belongs(
    run: LoggedRun,
    group: Sequence[LoggedRun],
    span: tuple[float, float] | None,
    group_span: tuple[float, float] | None,
) -> bool:
    """Whether the file was recorded with the group: by its dates, or else by its name."""
    if span and group_span:
        starts, ends = zip(span, group_span, strict=True)
        return min(ends) - max(starts) > MIN_OVERLAP * max(np.ptp(span), np.ptp(group_span))
    adds = not _essentials([run]) <= _essentials(group)
    return adds and run.folder == group[0].folder and _family(run.name) == _family(group[0].name)


def _family(name: str) -> str:
    """The name without its last word."""
    return re.sub(r"[-_ .][^-_ .]*$", "", name)


def _joined(group: Sequence[LoggedRun]) -> LoggedRun:
    families = {_family(run.name) for run in group}
    name = families.pop() if len(families) == 1 else "_".join(run.name for run in group)
    return LoggedRun(name, tuple(run.files[0] for run in group))


def _named(runs: list[LoggedRun]) -> Iterator[LoggedRun]:
    """The runs under different names. Those from different folders start with the folder's."""
    taken: set[str] = set()
    for run in runs:
        is_shared = any(other.name == run.name and other.folder != run.folder for other in runs)
        wanted = f"{run.folder.name}_{run.name}" if is_shared else run.name
        name = stem = NOT_A_FILE_NAME.sub("_", wanted[:60])
        while name.casefold() in taken:
            name = f"{stem}_{len(taken)}{name.removeprefix(stem)}"
        taken.add(name.casefold())
        yield replace(run, name=name)
