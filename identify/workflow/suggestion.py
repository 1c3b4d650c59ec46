"""Suggests the next test for a calibrated car and its campaign."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from identify.assess.identifiability.envelope import envelope_of
from identify.campaign.load import as_campaign
from identify.campaign.plain import write_plain_log
from identify.campaign.run import CalibrationSet, Campaign
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.design.candidates import SHAPES, CandidateManoeuvre
from identify.estimate.design.next_test import Advice, advise
from identify.estimate.settings import Method, Weighting
from identify.locations import dated_folder
from identify.model.parameter_set import ParameterSet, Source
from identify.procedures.simulate.runs import usable_runs
from identify.report.pages.advice import inputs_file, write_advice
from identify.report.settings import ReportSettings
from identify.signals.log import Log
from identify.storage.parameters.file import StoredCar
from identify.storage.parameters.location import load_car, local_files
from identify.storage.results.folder import files_of, result_folder
from identify.tracking.settings import TrackingSettings
from identify.workflow.settings import EngineName

DRIVEN = ("speed", "steering_wheel_angle", "road_wheel_angle")


@dataclass(frozen=True)
class SuggestSettings:
    engine: EngineName = "auto"
    weighting: Weighting = field(default_factory=Weighting)
    """The weighting that the next fit will use."""
    tracking: TrackingSettings = field(default_factory=TrackingSettings)
    report: ReportSettings = field(default_factory=ReportSettings)


def suggest(
    params: Path | str,
    campaign: Campaign | Path | str,
    settings: SuggestSettings | None = None,
    out: Path | None = None,
) -> Advice:
    """Ranks tests by what each would add to the campaign's calibration runs. Nothing is fitted.

    Writes a report, a summary, and each manoeuvre's speed and steering as a plain log.
    """
    settings, out = settings or SuggestSettings(), Path(out or dated_folder())
    stored = load_car(params, settings.tracking)
    campaign = as_campaign(campaign)
    runs, _ = usable_runs(stored.car, campaign.calibration_set().runs)
    driven = tuple(run for run in runs if run.is_steered)
    if not driven:
        raise InputError(
            f"{campaign.path}: suggest learns the sensors and their errors from driving. "
            "Give at least one driving run 'use: calibration'."
        )
    calibration = CalibrationSet(_before_driving(stored), driven)
    _, top_speed = envelope_of(run.log for run in driven).get("speed", (0.0, 0.0))
    # The new files' names end in speeds that are not known yet, so match any earlier ones.
    found = (path for shape in SHAPES for path in out.glob(f"inputs/{shape.name}_[0-9]*.csv"))
    coming = [path.relative_to(out).as_posix() for path in found]
    inputs = (*files_of(campaign), *local_files(params))
    with result_folder(out, "suggest", coming, inputs) as folder:
        method = Method(weighting=settings.weighting)
        advice = advise(select_engine(settings.engine), stored.car, calibration, method, top_speed)
        for test in (suggestion.test for suggestion in advice.suggestions):
            if isinstance(test, CandidateManoeuvre):
                path, log = folder / inputs_file(test), test.run.log
                path.parent.mkdir(exist_ok=True)
                write_plain_log(Log({name: log[name] for name in DRIVEN if name in log}), path)
        write_advice(advice, campaign, stored.car, folder, settings.report.language)
    return advice


def _before_driving(stored: StoredCar) -> ParameterSet:
    """The fitted values, with the standard deviations that they had before the driving runs."""
    parameters, fitted = stored.car.parameters, stored.statistics.fitted
    estimates = dict(parameters.estimates)
    for name in parameters.free():
        known = parameters[name]
        if name in fitted:
            # A stated value with a std is free, even if the model would not free it.
            estimates[name] = replace(known, std=fitted[name].prior_std, source=Source.STATED)
        elif known.source is Source.VEHICLE:
            estimates[name] = replace(known, std=known.prior_std)
    return ParameterSet(estimates)
