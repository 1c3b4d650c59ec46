import json

import numpy as np
import pytest

from identify.campaign.load import load_campaign
from identify.campaign.plain import write_plain_log
from identify.errors import InputError
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.parameter_set import ParameterSet
from identify.storage.parameters.file import StoredCar, read_parameters, write_parameters
from identify.workflow import simulation
from tests.cars import clock, run_of, simulate, values_of

TABLE = {"rear_steer.speeds": np.array([0.0, 40.0]), "rear_steer.ratios": np.array([0.0, 0.4])}
TIME = clock(4)
TURN = {"speed": 25.0, "steering_wheel_angle": 0.2 * np.minimum(TIME, 1)}


@pytest.mark.parametrize("model", ["linear", "single_track", "full"])
def test_the_table_steers_as_a_logged_angle_does_and_gives_way_to_one(model):
    vehicle = build_vehicle(model, {})
    values = values_of(vehicle, **TABLE)
    rear = 0.25 * TURN["steering_wheel_angle"] / 16
    tabled, logged, straight = (
        simulate(vehicle, values, run_of(TIME, **TURN, **more))["yaw_rate"]
        for more in ({}, {"rear_wheel_angle": rear}, {"rear_wheel_angle": 0.0})
    )
    assert tabled == pytest.approx(logged, abs=1e-4)
    assert tabled[-1] / straight[-1] == pytest.approx(0.75, abs=0.02)


def campaign_with(folder, table):
    write_plain_log(run_of(TIME, **TURN).log, folder / "turn.csv")
    (folder / "campaign.yaml").write_text(
        f"vehicle: {{mass: 1500 kg, wheelbase: 2.7 m, rear_steer: {table}}}\n"
        "runs: [{name: turn, file: turn.csv, use: calibration}]"
    )
    return load_campaign(folder / "campaign.yaml")


def test_a_campaign_s_table_is_stored_driven_and_compared_with_front_steer(tmp_path):
    stated = campaign_with(tmp_path, "{speeds: [0 km/h, 144 km/h], ratios: [0, 40 %]}").vehicle
    vehicle, path = build_vehicle("linear", {}), tmp_path / "parameters.yaml"
    car = Car(vehicle, ParameterSet.declared(vehicle.parameters(), stated))
    write_parameters(StoredCar(car), path)
    simulation.simulate(path, "step_steer", {"speed": 25}, tmp_path / "out")
    summary = json.loads((tmp_path / "out" / "summary.json").read_text(encoding="utf-8"))
    gains = [own["metrics"]["yaw_rate_gain"] for own in (summary, summary["front_steer"])]
    assert gains[0] / gains[1] == pytest.approx(0.75, rel=1e-3)
    assert summary["rear_steer"]["ratios"] == pytest.approx([0, 0.4])


@pytest.mark.parametrize("table", ["{ratios: [0, 0.2]}", "{speeds: [20, 10], ratios: [0, 0.2]}"])
def test_a_table_that_does_not_pair_up_is_refused(tmp_path, table):
    with pytest.raises(InputError, match=r"line 1.*one for each"):
        campaign_with(tmp_path, table)
    (tmp_path / "car.yaml").write_text(
        "format: 1\nmodel: linear\nparameters: {mass: 1500, wheelbase: 2.7, "
        "rear_steer.ratios: [0, 0.2]}"
    )
    with pytest.raises(InputError, match=r"line 3.*one for each"):
        read_parameters(tmp_path / "car.yaml")
