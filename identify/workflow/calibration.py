"""The main job: from a campaign to a calibrated car, its held-out score and its report."""

from dataclasses import replace
from pathlib import Path

from identify.assess.identifiability.support import Support
from identify.assess.trust import assess_trust
from identify.assess.verification.checks import verified_divisor
from identify.campaign.load import load_campaign
from identify.campaign.run import Campaign
from identify.campaign.vehicle import SOURCE as STATED
from identify.engine.select import select_engine
from identify.engine.stepper import Engine
from identify.estimate.driving.problem import STAGE as DRIVING
from identify.estimate.least_squares import Progress, silent
from identify.estimate.stage import StageRecord
from identify.locations import dated_folder
from identify.model.car import Car
from identify.model.common.time_step import DIVISOR
from identify.model.parameter_set import Estimate, ParameterSet
from identify.report.outcome import Outcome
from identify.storage.parameters.file import StoredCar, of_instruments, write_parameters
from identify.storage.parameters.location import load_car, local_files
from identify.storage.results.folder import PARAMETERS, files_of, result_folder
from identify.storage.results.part_files import part_files, write_parts
from identify.storage.results.publish import publish, record_inputs, run_files
from identify.tracking.scorings import count_scoring
from identify.tracking.store import Store
from identify.workflow.common.continuation import continued, evidence_of
from identify.workflow.common.judgement import judge, load_baseline
from identify.workflow.mlflow_model import log_model
from identify.workflow.pipeline import Pipeline
from identify.workflow.plan import FitPlan
from identify.workflow.selection import score_left_out, select, simpler_if_better
from identify.workflow.settings import FitSettings
from identify.workflow.unused import unused_settings, unused_statements


def calibrate(
    campaign: Campaign | Path | str,
    settings: FitSettings | None = None,
    out: Path | None = None,
    progress: Progress = silent,
) -> Outcome:
    """Fit a campaign's calibration runs, score all its runs, and write the result to `out`.

    Raises InputError for bad input. `out` gains no file unless the whole job succeeds.
    """
    settings, out = settings or FitSettings(), Path(out or dated_folder())
    if not isinstance(campaign, Campaign):
        campaign = load_campaign(campaign)
    earlier = load_car(settings.params, settings.tracking) if settings.params else None
    if earlier:
        campaign, settings = continued(campaign, settings, earlier)
    plan, baseline = FitPlan.of(campaign, settings), load_baseline(settings)
    engine, store = select_engine(settings.engine), Store(settings.tracking)
    store.study_storage(settings.optimizer.storage)
    model = "ladder" if settings.model.name == "ladder" else plan.stated.vehicle.name
    coming = (PARAMETERS, *run_files(plan.runs), *part_files(plan.runs))
    inputs = (*files_of(campaign), *local_files(settings.baseline), *local_files(settings.params))
    with (
        result_folder(out, "fit", coming, inputs) as folder,
        store.run(campaign.name, f"{campaign.name}: {model}", {"vehid.job": "fit"}) as recorder,
    ):
        record_inputs(recorder, campaign, settings)
        pipeline = Pipeline(engine, settings, store, recorder, campaign.name, progress)
        plan, selection = select(pipeline, plan)
        plan, stages, ladder = simpler_if_better(pipeline, plan, pipeline.run(plan))
        selection = ladder if ladder and ladder.chosen else selection
        car, support = _calibrated(plan.stated, stages), Support.of(stages, plan.calibration.runs)
        car = _with_verified_step(engine, car, plan)
        support = support.after(earlier.support) if earlier else support
        scorings = count_scoring(store, recorder, plan.runs, recorder.run_id)
        outcome = Outcome(
            campaign,
            car,
            judge(engine, car, plan.runs, settings, baseline),
            stages,
            _notes(plan, stages),
            engine.name,
            recorder.run_id,
            out,
            assess_trust(engine, car, support, plan.runs, scorings),
            selection or score_left_out(pipeline, plan, car) or ladder,
        )
        marks, evidence = evidence_of(plan, stages, earlier)
        stored = StoredCar(car, _origin(outcome) | evidence, marks, support)
        write_parameters(stored, folder / PARAMETERS)
        write_parts(outcome, folder)
        publish(outcome, folder, recorder, settings.report)
        log_model(recorder, folder / PARAMETERS, outcome.assessment.verdict)
    return outcome


def _calibrated(stated: Car, stages: tuple[StageRecord, ...]) -> Car:
    known = stated.parameters
    for stage in stages:
        known = known.updated(stage.result.parameters.without_priors())
    own = ParameterSet.declared(stated.vehicle.parameters(), known)
    return Car(stated.vehicle, own.updated(known.only(n for n in known if n in of_instruments())))


def _with_verified_step(engine: Engine, car: Car, plan: FitPlan) -> Car:
    """Short enough for the inputs of every run, unless the campaign states its own."""
    if DIVISOR.name not in car.parameters or car.parameters[DIVISOR.name].source == STATED:
        return car
    divisor = verified_divisor(engine, car, plan.runs, plan.settings.thresholds)
    if divisor == car.parameters[DIVISOR.name].value:
        return car
    shorter = ParameterSet({DIVISOR.name: Estimate(DIVISOR, divisor, DRIVING)})
    return replace(car, parameters=car.parameters.updated(shorter))


def _notes(plan: FitPlan, stages: tuple[StageRecord, ...]) -> tuple[str, ...]:
    """What the terminal and the top of the report say. The driving fit's notes are all warnings."""
    return (
        *plan.notes,
        *unused_statements(plan.campaign, plan.stated.vehicle, plan.calibration.runs),
        *unused_settings(plan.settings, stages),
        *(note for stage in stages if stage.name == DRIVING for note in stage.result.notes),
    )


def _origin(outcome: Outcome) -> dict[str, object]:
    return {
        "campaign": outcome.campaign.name,
        "synthetic": outcome.campaign.synthetic,
        "mlflow_run_id": outcome.mlflow_run_id,
        "held_out_verdict": outcome.assessment.verdict,
    }
