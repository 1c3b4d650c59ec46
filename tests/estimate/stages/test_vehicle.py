"""The driving stage on synthetic runs with the faults that real ones have."""

from dataclasses import replace

import numpy as np
import pytest

from experiments.estimation.synthetic import DEG, clock, gentle_runs, inputs, limit_runs
from identify.campaign.run import CalibrationSet, Sensor
from identify.engine.select import select_engine
from identify.estimate.settings import Method, Weighting
from identify.estimate.stage import StageInput
from identify.estimate.stages.vehicle import fit_vehicle
from identify.model.catalogue import declarations
from identify.model.parameter_set import Estimate, ParameterSet
from identify.model.single_track import SingleTrackVehicle
from identify.signals.log import Log, Signal
from tests.cars import stated, values_of
from tests.fits import LINEAR, TRUE, fitted, logged

SINGLE_TRACK = SingleTrackVehicle()


def holds(estimate, truth):
    low, high = estimate.interval95
    return low <= truth <= high


def changed(run, channel, change):
    time, values = run.log[channel]
    return replace(run, log=Log({**run.log, channel: Signal(time, change(time, values))}))


def notes_of(runs):
    return fit_vehicle(
        StageInput(select_engine(), LINEAR, CalibrationSet(stated(), runs), Method())
    ).notes


def test_a_sensor_that_is_not_placed_is_found_and_a_stated_one_is_only_corrected():
    runs = logged(truth=TRUE | {"ay.position_x": 0.9, "sideslip.position_x": -2.2})
    found = fitted(runs, stated())[0].parameters
    assert found["ay.position_x"].value == pytest.approx(0.9, abs=0.1)
    assert found["sideslip.position_x"].value == pytest.approx(-2.2, abs=0.1)
    assert holds(found["yaw_inertia"], TRUE["yaw_inertia"])

    sensors = {"ay": Sensor((0.87, 0, 0)), "sideslip": Sensor((-2.2, 0, 0))}
    found = fitted([replace(run, sensors=sensors) for run in runs], stated())[0].parameters
    assert "ay.position_x" not in found
    assert holds(found["ay.position_error"], 0.03)


def test_a_sensor_that_is_late_by_most_of_a_steering_cycle_is_found():
    found = fitted(logged(truth=TRUE | {"ay.delay": 0.7}), stated())[0].parameters
    assert found["ay.delay"].value == pytest.approx(0.7, abs=0.02)
    assert holds(found["yaw_inertia"], TRUE["yaw_inertia"])


def test_an_atypical_car_is_reached_and_named():
    runs = logged(truth=TRUE | {"yaw_inertia": 900.0})
    result = fit_vehicle(
        StageInput(select_engine(), LINEAR, CalibrationSet(stated(), runs), Method())
    )
    assert holds(result.parameters["yaw_inertia"], 900.0)
    assert result.parameters["yaw_inertia"].value == pytest.approx(900.0, rel=0.1)
    assert "priors were widened: yaw_inertia" in result.notes[0]


def test_offsets_may_differ_from_day_to_day():
    drifts = (-0.1 * DEG, 0.0, 0.1 * DEG)
    white = {"yaw_rate": (0.1 * DEG, 0, 1), "ay": (0.05, 0, 1), "sideslip": (0.02 * DEG, 0, 1)}
    runs = [
        changed(run, "sideslip", lambda _, x, drift=drift: x + drift)
        for run, drift in zip(logged(noise=white), drifts, strict=True)
    ]
    stds = fitted(runs, stated())[2].figures["run_to_run_std"]
    assert stds["sideslip.offset"] == pytest.approx(0.1 * DEG, rel=0.3)
    assert stds["yaw_rate.offset"] < 0.02 * DEG
    one_day = fitted([replace(run, day="Monday") for run in runs], stated())[2].figures[
        "run_to_run_std"
    ]
    assert "sideslip.offset" not in one_day


def test_a_run_of_another_car_is_named_and_sound_runs_are_not():
    same = logged()
    other = logged(gentle_runs(TRUE), truth=TRUE | {"cornering_stiffness_front": 55e3})
    assert notes_of(same) == ()
    (note,) = notes_of((*same[:2], other[2]))
    assert note.startswith("The calibration run 'steps' contradicts sweep")


def test_a_channel_that_misleads_the_fit_is_left_out():
    """The gyro is loose in its mount: it reads a third of the yaw rate, and its own swaying."""
    loose = [
        changed(run, "yaw_rate", lambda t, x: 0.3 * x + 0.06 * np.sin(5 * t)) for run in logged()
    ]
    runs = [replace(r, log=Log({n: s for n, s in r.log.items() if n != "sideslip"})) for r in loose]
    car, _, result = fitted(runs, stated())
    misled, _, _ = fitted(runs, stated(), weighting=Weighting(drop_channel=False))
    assert result.figures["ignored"] == ("yaw_rate",)
    assert holds(car.parameters["yaw_inertia"], TRUE["yaw_inertia"])
    assert misled.parameters["yaw_inertia"].value > 1.15 * TRUE["yaw_inertia"]


def test_a_value_that_the_runs_push_against_its_limit_stays_off_it():
    truth = values_of(SINGLE_TRACK, roll_arm=0.0)
    car, _, _ = fitted(logged(truth=truth, vehicle=SINGLE_TRACK), stated(), SINGLE_TRACK)
    assert 0.005 < car.parameters["roll_arm"].value < 0.2


def test_what_is_not_fitted_widens_the_intervals():
    truth = values_of(SINGLE_TRACK)
    runs = logged(limit_runs(truth), truth=truth, vehicle=SINGLE_TRACK)
    guessed, known = (
        fitted(runs, given, SINGLE_TRACK)[0].parameters["curvature_front"]
        for given in (stated(), stated(shape_factor=1.3, drag_area=truth["drag_area"]))
    )
    assert guessed.value == pytest.approx(known.value)
    assert guessed.std > 1.1 * known.std


def test_a_measured_value_is_weighed_against_the_runs():
    slow = logged([inputs("slow", 20.0, 0.4 * np.sin(0.3 * clock(20)))])
    inertia = Estimate.measured(declarations()["yaw_inertia"], 2400.0, 50.0)
    known = stated().updated(ParameterSet({"yaw_inertia": inertia}))
    found = fitted(slow, known)[0].parameters["yaw_inertia"]
    assert found.interval95 == pytest.approx((2304, 2500), rel=0.005)
