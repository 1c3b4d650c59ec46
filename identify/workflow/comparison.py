"""Judges any simulator's output against a measurement."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from identify.assess import external
from identify.assess.diagnosis.residuals import read_symptoms
from identify.assess.external import Position, Preparation
from identify.assess.repeatability import scatter_round, shifted
from identify.assess.result import Assessment
from identify.assess.scoring.pairing import is_constant
from identify.assess.scoring.run import RunAssessment, Scoring
from identify.assess.scoring.score import Score, Thresholds
from identify.campaign.channels import VEHICLE
from identify.campaign.ingest.cleaning import cleaned
from identify.campaign.ingest.recognition import recognise
from identify.campaign.readers.formats import open_log
from identify.campaign.run import Run
from identify.errors import InputError, suggestion
from identify.locations import dated_folder
from identify.procedures.simulate.prediction import Prediction
from identify.procedures.standard.catalogue import standard_test
from identify.procedures.standard.metrics import Facts
from identify.report.figure import save_picture
from identify.report.pages.comparison import Comparison, summarise_comparison, write_comparison_page
from identify.report.run_plots import run_figure
from identify.report.settings import ReportSettings
from identify.report.summary import write_json
from identify.signals.log import Log, Signal
from identify.storage.results.folder import SUMMARY, result_folder
from identify.workflow.loose_logs import LooseLog, read_logs

NAME = "comparison"
PATH_CHANNELS = ("x", "y", "heading", "latitude", "longitude")
"""They add up every earlier error and have no natural zero, so an accuracy says nothing of them."""
RESPONSES = tuple(name for name in VEHICLE.outputs if name not in PATH_CHANNELS)
OSCILLATING = ("sweep", "slalom", "on_centre")
DRIFT = 0.05
SHARED_BY_REPEATS = 0.75
"""Of a usual repeat's length. Repeats that begin at different moments share less than all."""
SHORTEST_OVERLAP = 1.0
FINEST_INTERVAL = 0.001
MAX_SAMPLES = 1_000_000


@dataclass(frozen=True)
class Positions:
    """Of the sensors from the centre of gravity, where the simulation is taken to be read."""

    ay: Position = (0.0, 0.0, 0.0)
    vy: Position = (0.0, 0.0, 0.0)
    sideslip: Position = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class CompareSettings:
    test: str | None = None
    test_settings: object = None
    """The test's own dataclass, or a mapping of what differs from its defaults."""
    facts: Facts = field(default_factory=Facts)
    """Of the car, for the metrics that need them."""
    align: bool = False
    """Shift the simulation in time until it matches: for clocks that were not synchronised."""
    flip: tuple[str, ...] = ()
    """Channels that the measurement holds with the opposite sign to the simulation."""
    position: Positions = field(default_factory=Positions)
    thresholds: Thresholds = field(default_factory=Thresholds)
    report: ReportSettings = field(default_factory=ReportSettings)


def compare(
    measured: Path | str,
    simulated: Path | str,
    settings: CompareSettings | None = None,
    out: Path | None = None,
) -> Comparison:
    """Each side is a log, or a folder of repeats whose mean is judged."""
    settings, out = settings or CompareSettings(), Path(out or dated_folder())
    if settings.test:
        standard_test(settings.test)
    on_road, in_model = read_logs(Path(measured)), read_logs(Path(simulated))
    runs = [
        cleaned(Run(NAME, "validation", _flipped(read, settings.flip), findings=read.findings))
        for read in on_road
    ]
    left_out = tuple(dict.fromkeys(c for read in (*on_road, *in_model) for c in read.left_out))
    try:
        assessed, preparation = _judged(runs, [read.log for read in in_model], settings)
    except InputError as error:
        unread = f" These columns state no unit: {', '.join(left_out)}." * bool(left_out)
        raise InputError(f"{measured} against {simulated}: {error}{unread}") from error
    assessed = _with_unread(assessed, on_road, in_model)
    missed = {c: s for c, s in assessed.judged_on("accuracy").items() if s.verdict != "pass"}
    assessment = Assessment(
        (assessed,),
        settings.thresholds,
        {(NAME, channel): read_symptoms(channel, score) for channel, score in missed.items()},
    )
    sources = (tuple(read.source for read in side) for side in (on_road, in_model))
    comparison = Comparison(assessment, next(sources), next(sources), preparation, left_out, out)
    inputs = [read.source.path for read in (*on_road, *in_model)]
    with result_folder(out, "compare", inputs=inputs) as folder:
        (folder / "plots").mkdir()
        save_picture(run_figure(assessed), folder / "plots" / f"{NAME}.png")
        write_comparison_page(comparison, folder / "report.html", settings.report.language)
        write_json(summarise_comparison(comparison), folder / SUMMARY)
    return comparison


def _flipped(read: LooseLog, names: Sequence[str]) -> Log:
    for name in set(names) - read.log.keys():
        raise InputError(f"flip: {read.source.path} has no '{name}'. {suggestion(name, read.log)}")
    return Log({n: Signal(s.time, -s.values) if n in names else s for n, s in read.log.items()})


def _judged(
    runs: Sequence[Run], simulations: Sequence[Log], settings: CompareSettings
) -> tuple[RunAssessment, Preparation]:
    judged = _shared_responses([run.log for run in runs], simulations)
    placed = [external.at_sensors(log, vars(settings.position)) for log in simulations]
    on_road, in_model, preparation = _prepared([run.log for run in runs], placed, settings.align)
    measured, simulated = external.mean_of(on_road), external.mean_of(in_model)
    time = _clock(measured, simulated, judged)
    log = Log.from_columns(time, {name: signal.at(time) for name, signal in simulated.items()})
    # An empty cell in the simulation is an error of it. Only the time beyond its ends is not.
    prediction = Prediction(log, judged, np.ones(len(time), bool))
    findings = tuple(dict.fromkeys(finding for run in runs for finding in run.findings))
    run = replace(runs[0], log=measured, test=settings.test, findings=findings)
    drift = DRIFT if settings.test in OSCILLATING else None
    unzeroed = [name for name in judged if name not in preparation.offsets]
    offsets = external.implied_offsets(measured, unzeroed)
    scoring = Scoring(
        settings.thresholds,
        settings.facts,
        lead_in=0.0,
        cutoff=None,
        drift=drift,
        test_settings=settings.test_settings,
        values={f"{name}.offset": offset for name, offset in offsets.items()},
    )
    assessed = scoring.assess(run, prediction, on_road)
    scores = {
        c: replace(
            s, repeats=s.repeats or scatter_round(Signal(time, measured[c].at(time)), in_model, c)
        )
        for c, s in assessed.scores.items()
    }
    for channel, found in scores.items():
        if found.judged_on and (fault := _fault_of_repeats(on_road, measured, channel)):
            scores[channel] = found.not_judged(fault)
    return replace(assessed, scores=scores), preparation


def _fault_of_repeats(repeats: Sequence[Log], mean: Log, channel: str) -> str | None:
    """A mean would hide one repeat that is dead, and is cut to the shortest."""
    constant = [is_constant(log[channel].values) for log in repeats]
    if any(constant) and not all(constant):
        return "the reading never changes in one of the repeats"
    usual = np.median([np.ptp(log[channel].time) for log in repeats])
    if np.ptp(mean[channel].time) < SHARED_BY_REPEATS * usual:
        return "one of the repeats covers only part of the others"
    return None


def _with_unread(assessed: RunAssessment, *sides: Sequence[LooseLog]) -> RunAssessment:
    """A response that both sides have, but not in a form that could be scored, is not judged."""
    bare = [{name for read in side for name in _without_unit(read)} for side in sides]
    held = [{name for read in side for name in read.log} for side in sides]
    in_both = (bare[0] | held[0]) & (bare[1] | held[1])
    unread = {
        name: Score.unjudged(
            "its column states no unit"
            if name in bare[0] | bare[1]
            else "one of the repeats lacks it"
        )
        for name in RESPONSES
        if name in in_both and not all(name in read.log for side in sides for read in side)
    }
    unscored = {name: why for name, why in assessed.unscored.items() if name not in unread}
    return replace(assessed, scores={**assessed.scores, **unread}, unscored=unscored)


def _without_unit(read: LooseLog) -> list[str]:
    if not read.left_out:
        return []
    bindings = recognise(open_log(read.source.path))
    return [name for name, binding in bindings.items() if binding.column.name in read.left_out]


def _shared_responses(measured: Sequence[Log], simulated: Sequence[Log]) -> tuple[str, ...]:
    shared = tuple(
        name for name in RESPONSES if all(name in log for log in (*measured, *simulated))
    )
    if not shared:
        raise InputError(
            f"they share no response to compare. One has {', '.join(measured[0])}; the other "
            f"{', '.join(simulated[0])}. Name the columns like 'yaw_rate [deg/s]' in both."
        )
    return shared


def _prepared(
    measured: Sequence[Log], simulated: Sequence[Log], align: bool
) -> tuple[list[Log], list[Log], Preparation]:
    """Every log on the first measurement's clock, and without its offsets."""
    measured, simulated = external.on_first_clock(measured), external.on_first_clock(simulated)
    first = simulated[0], measured[0]
    shift = external.matched_offset(*first) if align else external.assumed_offset(*first)
    of_measured = [external.lead_in_offsets(simulated[0], log)[1] for log in measured]
    of_simulated = [external.lead_in_offsets(log, measured[0])[0] for log in simulated]
    measured = list(map(external.without, measured, of_measured))
    simulated = [shifted(log, -shift) for log in map(external.without, simulated, of_simulated)]
    aligned_by = external.witness(*first) if align else None
    mismatch = external.input_mismatch(simulated[0], measured[0])
    return measured, simulated, Preparation(shift, aligned_by, of_measured[0], mismatch)


def _clock(measured: Log, simulated: Log, judged: Sequence[str]) -> np.ndarray:
    """As fine as the coarser log, over the time that both cover."""
    sides = [[log[name] for name in judged] for log in (measured, simulated)]
    begin = max(min(s.time[0] for s in sides[0]), *(s.time[0] for s in sides[1]))
    end = min(max(s.time[-1] for s in sides[0]), *(s.time[-1] for s in sides[1]))
    if end - begin < SHORTEST_OVERLAP:
        raise InputError(
            f"they overlap for {max(end - begin, 0):.3g} s, and {SHORTEST_OVERLAP:g} s is the "
            "least. Check the unit of their time."
        )
    coarser = max(min(signal.interval for signal in side) for side in sides)
    interval = max(coarser, FINEST_INTERVAL, (end - begin) / MAX_SAMPLES)
    return np.asarray(begin + interval * np.arange(int((end - begin) / interval + 1e-6) + 1))
