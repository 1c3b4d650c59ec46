"""Files as users stored them at format 1. They are never rewritten: the code must keep up."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from ruamel.yaml import YAML
from scipy.interpolate import CubicSpline

from identify.campaign.load import load_campaign
from identify.errors import InputError
from identify.storage.parameters.file import read_parameters
from identify.workflow.validation import validate
from tests.campaigns import settings_for
from tests.cars import clock, run_of, simulate

STORED = Path(__file__).with_name("format_1")


@pytest.mark.parametrize("model", ["linear", "single_track", "full"])
def test_a_parameter_file_opens_whole(model):
    written = YAML(typ="safe").load(STORED / f"{model}.yaml")
    stored = read_parameters(STORED / f"{model}.yaml")

    assert stored.car.vehicle.name == model
    assert stored.origin["mlflow_run_id"] == written["origin"]["mlflow_run_id"]
    assert stored.calibration_data.keys() == written["calibration_data"].keys()
    for name, entry in written["parameters"].items():
        estimate = stored.car.parameters[name]
        assert np.array_equal(estimate.value, entry["value"]), name
        assert (estimate.status, estimate.label) == (entry["status"], entry["source"]), name


@pytest.mark.parametrize("model", ["linear", "single_track"])
def test_the_stored_car_still_predicts_the_stored_campaign(model, store, tmp_path):
    campaign = load_campaign(STORED / "campaign.yaml")
    assert campaign.vehicle["steering_ratio"].bounds == (13, 20)
    outcome = validate(STORED / f"{model}.yaml", campaign, settings_for(store), tmp_path)
    assert min(score.accuracy for *_, score in outcome.assessment.held_out_scores()) > 0.97


@pytest.mark.parametrize("model", ["linear", "single_track", "full"])
@pytest.mark.parametrize("logs_ax", [False, True])
def test_the_stored_car_drives_as_it_did(model, logs_ax):
    """`drive.csv` holds a hard drive, and what each car made of it when the format was released."""
    drive = pd.read_csv(STORED / "drive.csv")
    car = read_parameters(STORED / f"{model}.yaml").car
    time, inputs = clock(20), ["speed", "steering_wheel_angle", *(["ax"] if logs_ax else [])]
    run = run_of(time, **{n: CubicSpline(drive["time"], drive[n])(time) for n in inputs})
    now = simulate(car.vehicle, car.parameters.values(), run)
    for channel in ("yaw_rate", "ay", "sideslip"):
        then = drive[f"{model}.{'ax' if logs_ax else 'no_ax'}.{channel}"].to_numpy()
        assert now[channel][::10] == pytest.approx(then, abs=0.01 * np.abs(then).max())


@pytest.mark.parametrize(
    ("name", "read"), [("campaign", load_campaign), ("linear", read_parameters)]
)
def test_a_newer_format_says_to_upgrade(name, read, tmp_path):
    text = (STORED / f"{name}.yaml").read_text(encoding="utf-8")
    (tmp_path / "newer.yaml").write_text(text.replace("format: 1", "format: 2"), encoding="utf-8")
    with pytest.raises(InputError, match=r"(?i)line \d+: .* 2\b.*upgrade"):
        read(tmp_path / "newer.yaml")
