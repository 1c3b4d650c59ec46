"""Straight-line calibration. The demo's tests hold its road load, delay and energy."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from identify.campaign.load import load_campaign
from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.plan import FitPlan
from identify.estimate.settings import Method, OptimizerSettings
from identify.estimate.stage import StageInput
from identify.estimate.stages.longitudinal.stage import fit_longitudinal
from identify.workflow.calibration import calibrate
from identify.workflow.settings import FitSettings
from tests.campaigns import settings_for
from tests.cars import clock, run_of, simulate, stated
from tests.powertrains import car_of, values_for

REAL = """\
vehicle: {{mass: 2074.4 kg, wheelbase: 2.827 m, cg_to_front_axle: 1.331 m}}
channels:
  time: {{column: car_time, unit: s}}
  speed: {{column: Velocity_X, unit: m/s}}
  ax: {{column: Acceleration_X, unit: m/s^2}}
  drive_torque: {{column: Engine_torque, unit: N m}}
  brake_torque: {{column: Break_Torque, unit: N m}}
runs:
  - {{name: lane_change, file: '{folder}/DBLane_response.csv', use: calibration}}
  - {{name: full_stop, file: '{folder}/Braking_response.csv', use: validation}}
"""


def measured(car, truth, time, noise, start=0.0, test=None, **commands):
    blank = replace(run_of(time, speed=start, **commands), test=test)
    read, rng = simulate(car, values_for(car, truth), blank), np.random.default_rng(0)
    logged = {
        name: read[name] + size * rng.standard_normal(len(time)) for name, size in noise.items()
    }
    return replace(run_of(time, **commands, **logged), test=test)


def fitted(car, runs, trials=60):
    method = Method(OptimizerSettings(trials=trials))
    return fit_longitudinal(
        StageInput(select_engine("auto"), car, CalibrationSet(stated(), runs), method)
    )


def test_a_real_cars_speed_is_predicted_from_its_logged_torques(shared_data, store, tmp_path):
    path = tmp_path / "campaign.yaml"
    path.write_text(REAL.format(folder=(shared_data / "bmw-m8").as_posix()), encoding="utf-8")
    outcome = calibrate(path, settings_for(store, "auto"), tmp_path / "out")
    scores = {channel: score for _, channel, score in outcome.assessment.held_out_scores()}
    assert outcome.car.vehicle.name == "straight_line"
    assert scores["speed"].accuracy > 0.9


def test_a_held_out_run_lends_no_more_than_its_first_second():
    car, time = car_of("logged"), clock(8)
    run = run_of(time, use="validation", speed=10 + time, drive_torque=400.0)
    other = run_of(
        time, use="validation", speed=10 + time * np.where(time < 1, 1, 3), drive_torque=400.0
    )
    first, second = (simulate(car, values_for(car), r)["speed"] for r in (run, other))
    np.testing.assert_array_equal(first, second)
    assert first[0] == pytest.approx(10, abs=0.01)


def test_opposite_coast_downs_tell_road_load_from_grade_and_wind():
    car, truth = car_of("logged"), {"aero.drag": 0.27, "tyre_front.scale_rolling_resistance": 1.4}
    runs = []
    for way in (1.0, -1.0):
        site = {"site.grade": 0.006, "site.wind": 3.0, "site.direction": way}
        run = measured(car, truth | site, clock(80), {"speed": 0.02}, 33.0, "coast_down")
        runs.append(replace(run, conditions={"site.direction": way}))
    result, speeds = fitted(car, tuple(runs)), np.array([15.0, 30.0])
    true = np.polyval(car.road_load(values_for(car, truth))[::-1], speeds)
    found = np.polyval(list(result.figures["road_load"].values())[::-1], speeds)
    np.testing.assert_allclose(found, true, rtol=0.01)
    assert result.parameters["site.wind"].value == pytest.approx(3.0, abs=0.2)


def test_wheel_speeds_show_the_brake_balance():
    car, time = car_of("logged"), clock(12)
    pressure = np.interp(time, [1, 2, 3, 4, 5, 6, 7], [0, 30e5, 30e5, 0, 0, 50e5, 0])
    noise = {"speed": 0.01, "wheel_speed_fl": 0.03, "wheel_speed_rl": 0.03}
    truth = {"brake_share_front": 0.66, "brakes.gain": 6.5e-4, "tyre_rear.unloaded_radius": 0.31}
    found = fitted(car, (measured(car, truth, time, noise, 35.0, brake_pressure=pressure),))
    assert found.parameters["brakes.gain"].value == pytest.approx(6.5e-4, rel=0.04)
    assert found.parameters["brake_share_front"].value == pytest.approx(0.66, abs=0.03)


def test_shift_points_are_found_by_search():
    car, time = car_of("combustion_front"), clock(24)
    truth = {"gearbox.upshift_light": 270.0, "gearbox.upshift_full": 560.0, "engine.torque": 210.0}
    throttle = np.interp(time, [0, 1, 12, 13], [0, 0.3, 0.3, 0.9])
    run = measured(car, truth, time, {"speed": 0.02, "engine_speed": 1.0}, throttle=throttle)
    result = fitted(car, (run,))
    assert result.driving.search.costs
    for name, value in truth.items():
        assert result.parameters[name].value == pytest.approx(value, rel=0.05)


def written(tmp_path, vehicle="", run="", **columns):
    time = clock(5)
    pd.DataFrame({"time": time, "speed": 20 - time / 4} | columns).to_csv(
        tmp_path / "a.csv", index=False
    )
    text = f"vehicle: {{mass: 1500, wheelbase: 2.7{vehicle}}}\n"
    text += f"runs: [{{name: a, file: a.csv, use: calibration{run}}}]"
    (tmp_path / "campaign.yaml").write_text(text, encoding="utf-8")
    return load_campaign(tmp_path / "campaign.yaml")


def test_a_pedal_without_a_powertrain_is_refused(tmp_path):
    with pytest.raises(InputError, match="'throttle' drives the car, and no powertrain"):
        FitPlan.of(written(tmp_path, throttle=0.1), FitSettings())


def test_a_campaign_chooses_parts_a_direction_and_counts_from_zero(tmp_path):
    parts = ", powertrain: Electric_Rear, motors_front: 2, by_wire: {delay: 350 ms}"
    campaign = written(tmp_path, parts, ", direction: -1", throttle=0.1, energy=5e6 + clock(5))
    car, (run,) = FitPlan.of(campaign, FitSettings()).stated, campaign.runs
    assert car.vehicle.powertrain.motors == {"front": 2, "rear": 1}
    assert car.parameters["by_wire.delay"].value == pytest.approx(0.35)
    assert run.conditions == {"site.direction": -1.0}
    assert run.log["energy"].values[[0, -1]] == pytest.approx([0, 5])
