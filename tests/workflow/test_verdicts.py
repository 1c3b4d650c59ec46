"""What the commands say, write and return when the held-out data cannot bear a pass."""

import json

import numpy as np
import pandas as pd
import pytest

from identify.campaign.run import Sensor
from identify.commands.main import main
from identify.engine.select import select_engine
from identify.model.car import Car
from identify.model.parameter import GRAVITY
from identify.model.parameter_set import ParameterSet
from identify.model.single_track import SingleTrackVehicle
from identify.workflow.calibration import calibrate
from identify.workflow.common.judgement import judge
from identify.workflow.settings import Settings
from tests.campaigns import CAMPAIGN, settings_for, write_campaign
from tests.cars import clock, run_of, simulate, stated

RESPONSES = ["yaw_rate", "ay", "sideslip"]
PAYLOAD = ", payloads: [{mass: 200 kg, position: [0 m, 0 m, 0 m]}]"


@pytest.fixture(scope="module")
def fitted(tmp_path_factory, store):
    folder = tmp_path_factory.mktemp("verdicts")
    return calibrate(write_campaign(folder), settings_for(store), folder / "fit")


def campaign_with(folder, spoil, more=""):
    """A second held-out run, beside the one that passes."""
    run = f"  - {{name: second, file: second.csv, use: validation{more}}}\n"
    path = write_campaign(folder, CAMPAIGN + run)
    log = pd.read_csv(folder / "held_out.csv")
    log[RESPONSES] *= 1.01
    spoil(log).to_csv(folder / "second.csv", index=False)
    return path


def ends_early(log):
    log.loc[log.time > 4, RESPONSES] = np.nan
    return log


@pytest.mark.parametrize(
    ("command", "spoil", "more", "reason"),
    [
        ("validate", lambda log: log.assign(yaw_rate=0.0, sideslip=0.0), "", "never changes"),
        ("validate", lambda log: (0 * log).assign(time=log.time, speed=20), "", "never changes"),
        ("validate", ends_early, "", "of the run can be scored"),
        ("validate", lambda log: log[log.time < 2.2], "", "s can be scored"),
        ("validate", lambda log: log.drop(columns=RESPONSES), "", "no response"),
        ("validate", lambda log: log, PAYLOAD, "has no rig parts or payloads"),
        ("fit", lambda log: log, PAYLOAD, "has no rig parts or payloads"),
    ],
    ids=["dead sensors", "dead run", "ends early", "short", "no response", "laden", "laden in fit"],
)
def test_a_run_that_is_not_judged_closes_the_gate_and_is_named_everywhere(
    fitted, store, tmp_path, capsys, command, spoil, more, reason
):
    out, campaign = tmp_path / "out", campaign_with(tmp_path, spoil, more)
    car = f"params={fitted.folder}" if command == "validate" else "model=linear"
    options = [f"campaign={campaign}", f"out={out}", f"tracking.uri={store}", "gate=true"]
    assert main([command, car, *options]) == 3
    summary = json.loads((out / "summary.json").read_text(encoding="utf-8"))
    assert summary["verdict"] == "not validated"
    assert {entry["run"] for entry in summary["not_judged"]} == {"second"}
    assert reason in summary["not_judged"][0]["reason"]
    assert reason in capsys.readouterr().out
    assert reason in (out / "report.html").read_text(encoding="utf-8")
    assert "judged" in summary["permitted_use"]
    assert summary["runs"]["held_out"]["channels"]["ay"]["accuracy_limit"] > 0.98


def test_the_level_of_a_run_is_that_of_the_centre_of_gravity_without_gravity():
    vehicle, time = SingleTrackVehicle(), clock(8)
    car = Car(vehicle, ParameterSet.declared(vehicle.parameters(), stated(roll_gradient=0.015)))
    inputs = {"speed": 12.0, "steering_wheel_angle": 1.5 * np.sin(4 * time) * np.sin(time / 3)}
    ahead = {"ay": Sensor(position=(1.0, 0, 0), offset=0.3)}
    true, read = (
        simulate(vehicle, car.parameters.values(), run_of(time, sensors, **inputs))["ay"]
        for sensors in ({"ay": Sensor(frame="level")}, ahead)
    )
    run = run_of(time, ahead, use="validation", ay=read, **inputs)
    found = judge(select_engine(), car, [run], Settings())
    assert np.abs(read).max() > np.abs(true).max() + 0.05 * GRAVITY
    assert found.runs[0].peak_ay == pytest.approx(np.abs(true).max(), rel=0.02)
