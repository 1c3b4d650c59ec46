"""Scores a stored car on a campaign. Nothing is fitted."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from identify.assess.trust import assess_trust
from identify.campaign.holdout import seen_in_calibration
from identify.campaign.load import load_campaign
from identify.campaign.run import Campaign, Run
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.locations import dated_folder
from identify.procedures.simulate.runs import usable_runs
from identify.report.outcome import Outcome
from identify.storage.parameters.file import StoredCar
from identify.storage.parameters.location import load_car, local_files
from identify.storage.results.folder import files_of, result_folder
from identify.storage.results.publish import publish, record_inputs, run_files
from identify.tracking.scorings import count_scoring
from identify.tracking.store import Store
from identify.workflow.common.judgement import judge, load_baseline
from identify.workflow.settings import Settings


def validate(
    params: Path | str,
    campaign: Campaign | Path | str,
    settings: Settings | None = None,
    out: Path | None = None,
) -> Outcome:
    """`params` is a parameters.yaml or `runs:/RUN_ID`. Its sensor offsets and delays apply too."""
    settings, out = settings or Settings(), Path(out or dated_folder())
    stored = load_car(params, settings.tracking)
    if not isinstance(campaign, Campaign):
        campaign = load_campaign(campaign)
    car = stored.car
    runs, notes = usable_runs(car, campaign.runs)
    _refuse_calibration_data(campaign, runs, stored)
    notes += _differences(campaign, stored)
    baseline = load_baseline(settings)
    engine, store = select_engine(settings.engine), Store(settings.tracking)
    title = f"{campaign.name}: validation of {car.vehicle.name}"
    inputs = (*files_of(campaign), *local_files(params), *local_files(settings.baseline))
    with (
        result_folder(out, "validate", run_files(runs), inputs) as folder,
        store.run(campaign.name, title, {"vehid.job": "validate"}) as recorder,
    ):
        record_inputs(recorder, campaign, settings, params=str(params))
        credibility = judge(engine, car, runs, settings, baseline)
        calibration = str(stored.origin.get("mlflow_run_id") or recorder.run_id)
        scorings = count_scoring(store, recorder, runs, calibration)
        trust = assess_trust(engine, car, stored.support, runs, scorings)
        outcome = Outcome(
            campaign, car, credibility, (), notes, engine.name, recorder.run_id, out, trust
        )
        publish(outcome, folder, recorder, settings.report)
    return outcome


def _refuse_calibration_data(campaign: Campaign, runs: Sequence[Run], stored: StoredCar) -> None:
    held_out = [run for run in runs if run.use == "validation"]
    for name, other in seen_in_calibration(held_out, stored.calibration_data).items():
        raise InputError(
            f"{campaign.path}: the validation run '{name}' shares samples with '{other}', on "
            "which these parameters were calibrated. Give it 'use: calibration', or remove it."
        )


def _differences(campaign: Campaign, stored: StoredCar) -> tuple[str, ...]:
    stated, used = campaign.vehicle, stored.car.parameters
    differing = [
        name
        for name in stated
        if name in used
        and not stated[name].is_free
        and not np.allclose(stated[name].value, used[name].value, rtol=1e-6, atol=0)
    ]
    note = (
        f"The campaign states other values for {', '.join(differing)}; the stored ones were used."
    )
    return (note,) if differing else ()
