import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from identify.campaign.load import load_campaign
from identify.errors import InputError
from identify.tracking.store import Store
from identify.workflow.calibration import calibrate
from identify.workflow.validation import validate
from tests.campaigns import CAMPAIGN, NOISE, TRUTH, settings_for, write_campaign


@pytest.fixture(scope="module")
def settings(store):
    return settings_for(store, reuse=False)


@pytest.fixture(scope="module")
def fitted(tmp_path_factory, settings):
    folder = tmp_path_factory.mktemp("fitted")
    return calibrate(write_campaign(folder), settings, folder / "out")


def summary_of(outcome):
    return json.loads((outcome.folder / "summary.json").read_text(encoding="utf-8"))


def test_the_fit_finds_the_car_and_its_sensors(fitted):
    found = summary_of(fitted)["parameters"]
    for name, true in (TRUTH | {"yaw_rate.delay": 0.015, "ay.offset": -0.1}).items():
        low, high = found[name]["interval95"]
        assert low < true < high, name
    for name, true in TRUTH.items():
        assert found[name]["value"] == pytest.approx(true, rel=0.02)
        assert found[name]["status"] == "identified"
    assert (found["mass"]["status"], found["mass"]["unit"]) == ("fixed", "kg")


def test_the_stated_accuracy_is_that_of_the_written_prediction(fitted):
    predicted = pd.read_csv(fitted.folder / "predictions" / "held_out.csv")
    measured = pd.read_csv(fitted.campaign.path.parent / "held_out.csv")
    assert predicted["time"].to_numpy() == pytest.approx(measured["time"].to_numpy())
    error = (predicted - measured)["yaw_rate"].rolling(9, center=True).mean()[100:].dropna()
    accuracy = 1 - np.sqrt((error**2).mean() / (measured["yaw_rate"][100:] ** 2).mean())

    stated = summary_of(fitted)["runs"]["held_out"]["channels"]["yaw_rate"]
    assert stated["accuracy"] == pytest.approx(accuracy, abs=0.002)
    assert stated["verdict"] == "pass"


def test_validation_outputs_shape_neither_parameters_nor_prediction(fitted, settings, tmp_path):
    campaign = write_campaign(tmp_path)
    log, rng = pd.read_csv(tmp_path / "held_out.csv"), np.random.default_rng(1)
    for channel in ("yaw_rate", "ay", "sideslip"):
        log.loc[100:, channel] = rng.permutation(log.loc[100:, channel])
    log.to_csv(tmp_path / "held_out.csv", index=False)

    scrambled = calibrate(campaign, settings, tmp_path / "out")

    assert scrambled.car.parameters.values() == fitted.car.parameters.values()
    before, after = (
        pd.read_csv(o.folder / "predictions/held_out.csv") for o in (fitted, scrambled)
    )
    assert after.to_numpy() == pytest.approx(before.to_numpy(), abs=1e-12)
    assert scrambled.assessment.verdict == "not validated"


def test_without_a_validation_run_the_result_says_so(settings, tmp_path):
    campaign = write_campaign(tmp_path, CAMPAIGN.replace("validation", "calibration"))
    outcome = calibrate(campaign, settings, tmp_path / "out")
    assert summary_of(outcome)["verdict"] == "not validated"
    assert "not validated" in (outcome.folder / "report.html").read_text(encoding="utf-8").lower()


def test_mlflow_holds_the_whole_calibration(fitted, settings):
    client = Store(settings.tracking).client
    run = client.get_run(summary_of(fitted)["mlflow_run_id"])

    assert run.info.status == "FINISHED"
    assert (run.data.params["seed"], run.data.params["model.name"]) == ("0", "linear")
    assert run.data.tags["vehid.code_digest"]
    uses = {data.dataset.name: data.tags[0].value for data in run.inputs.dataset_inputs}
    assert uses == {"chirp": "calibration", "weave": "calibration", "held_out": "validation"}
    assert run.data.metrics["validation/held_out/ay/accuracy"] > 0.95
    assert run.data.metrics["parameters/yaw_inertia"] == fitted.car.parameters["yaw_inertia"].value
    assert len(client.get_metric_history(run.info.run_id, "cost")) > 3
    files = {artifact.path for artifact in client.list_artifacts(run.info.run_id)}
    assert {"parameters.yaml", "predictions", "plots", "report.html", "summary.json"} <= files


def test_a_stage_is_reused_until_its_inputs_change(fitted, settings, tmp_path):
    reusing = replace(settings, reuse=True)
    again = calibrate(fitted.campaign, reusing, tmp_path / "again")
    assert again.stages[0].reused_from
    assert again.car.parameters == fitted.car.parameters

    campaign = write_campaign(
        tmp_path, CAMPAIGN.replace("weave.csv,", "weave.csv, window: [0, 9],")
    )
    assert not calibrate(campaign, reusing, tmp_path / "changed").stages[0].reused_from


@pytest.mark.parametrize(
    ("error", "status"), [(RuntimeError, "FAILED"), (KeyboardInterrupt, "KILLED")]
)
def test_a_broken_off_fit_is_recorded_and_leaves_no_result(
    fitted, settings, tmp_path, error, status
):
    def break_off(step, cost):
        raise error

    with pytest.raises(error):
        calibrate(replace(fitted.campaign, name=status), settings, tmp_path / "out", break_off)

    assert not (tmp_path / "out").exists()
    client = Store(settings.tracking).client
    runs = client.search_runs([client.get_experiment_by_name(status).experiment_id])
    assert {run.info.status for run in runs} == {status}


def test_a_campaign_without_mass_is_refused_before_any_work(settings, tmp_path):
    campaign = write_campaign(tmp_path, CAMPAIGN.replace("mass: 1500 kg, ", ""))
    with pytest.raises(InputError, match=r"campaign.yaml: vehicle: 'mass' is missing"):
        calibrate(campaign, settings, tmp_path / "out")


@pytest.mark.parametrize("stored", ["{folder}/parameters.yaml", "runs:/{run}"])
def test_stored_parameters_score_as_they_did_when_fitted(fitted, settings, tmp_path, stored):
    params = stored.format(folder=fitted.folder, run=fitted.mlflow_run_id)
    outcome = validate(params, fitted.campaign.path, settings, tmp_path)
    assert outcome.assessment.held_out_scores() == fitted.assessment.held_out_scores()


def test_calibration_data_cannot_validate_stored_parameters(fitted, settings, tmp_path):
    only_chirp = CAMPAIGN.split("  - ")[0] + "  - {name: again, file: chirp.csv, use: validation}"
    campaign = load_campaign(write_campaign(tmp_path, only_chirp))
    with pytest.raises(InputError, match="shares samples with 'chirp'"):
        validate(fitted.folder, campaign, settings, tmp_path / "out")


@pytest.mark.parametrize(("pull", "verdict"), [(0.0, "not validated"), (0.05, "fail")])
def test_a_straight_run_proves_nothing_unless_the_car_pulls(
    fitted, settings, tmp_path, pull, verdict
):
    campaign = write_campaign(tmp_path)
    log, rng = pd.read_csv(tmp_path / "held_out.csv"), np.random.default_rng(2)
    for channel, noise in (NOISE | {"steering_wheel_angle": 1e-4}).items():
        log[channel] = noise * rng.standard_normal(len(log))
    log["yaw_rate"] += pull * np.sin(log["time"])
    log.to_csv(tmp_path / "held_out.csv", index=False)
    assert (
        validate(fitted.folder, campaign, settings, tmp_path / "out").assessment.verdict == verdict
    )
