"""Simulated tests: the linear car against theory, and the full one against what must hold."""

import numpy as np
import pytest
from scipy import signal

from identify.errors import InputError
from identify.procedures.simulate.rear_steer import RearSteer, with_rear_steer
from identify.procedures.standard.handling.double_lane_change import CarOutline
from identify.procedures.standard.handling.double_lane_change import (
    DoubleLaneChangeSettings as LaneSettings,
)
from identify.procedures.standard.metrics import Facts
from tests import handling_cars as cars
from tests.handling_cars import UNDERSTEER, WHEELBASE, driven, track_of, yaw_response

SPEED = 100 / 3.6


@pytest.fixture(scope="module")
def linear():
    return track_of("linear")


@pytest.fixture(scope="module")
def full():
    return track_of("full")


def only(found, expected):
    return {key: found[key] for key in expected}


@pytest.mark.parametrize("turn", ["left", "right"])
def test_step_matches_theory(linear, turn):
    time = np.arange(0, 4, 0.001)
    response = signal.lsim(yaw_response(SPEED), np.minimum(time / 0.2, 1), time)[1]
    expected = {
        "yaw_rate_gain": SPEED / (WHEELBASE + UNDERSTEER * SPEED**2) / cars.RATIO,
        "response_time": time[np.argmax(response >= 0.9 * response[-1])] - 0.1,
        "peak_time": time[np.argmax(response)] - 0.1,
        "overshoot": response.max() / response[-1] - 1,
        "steady_ay": 4.0,
        "steady_sideslip": 4 * (cars.BEHIND / SPEED**2 - cars.REAR_COMPLIANCE),
    }
    found = driven(linear, "step_steer", turn=turn)[1]
    assert only(found, expected) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("test", ["sweep", "pulse_steer"])
def test_frequency_response_matches_theory(linear, test):
    hertz = np.arange(0.1, 6, 0.0005)
    response = signal.freqs(*yaw_response(SPEED), 2 * np.pi * hertz)[1]
    gain = np.abs(response)
    expected = {
        "yaw_rate_gain": gain[0],
        "resonance_frequency": hertz[np.argmax(gain)],
        "peak_gain": gain.max(),
        "bandwidth": hertz[np.argmax(gain < gain[0] / np.sqrt(2))],
        "phase_at_0_5_hz": np.interp(0.5, hertz, np.angle(response)),
        "phase_at_1_hz": np.interp(1, hertz, np.angle(response)),
    }
    assert only(driven(linear, test)[1], expected) == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("constant", ["radius", "steer", "speed"])
def test_circle_matches_theory(linear, constant):
    expected = {
        "understeer_gradient": UNDERSTEER,
        "front_cornering_compliance": cars.FRONT_COMPLIANCE,
        "rear_cornering_compliance": cars.REAR_COMPLIANCE,
    }
    if constant != "speed":
        expected["tangent_speed"] = np.sqrt(cars.BEHIND / cars.REAR_COMPLIANCE)
    found = driven(linear, "steady_circle", constant=constant)[1]
    assert only(found, expected) == pytest.approx(expected, rel=0.01)


def test_weave_matches_theory(linear):
    response = signal.freqs(*yaw_response(SPEED), [0.4 * np.pi])[1][0]
    log, found = driven(linear, "on_centre")
    assert found["yaw_rate_gain"] == pytest.approx(response.real, rel=0.01)
    assert found["yaw_rate_lag"] == pytest.approx(-np.angle(response) / (0.4 * np.pi), abs=1e-3)
    assert log["ay"].values[-1000:].max() == pytest.approx(0.2 * 9.80665, rel=1e-3)


def test_slalom_passes_each_cone_at_its_offset(linear):
    log, found = driven(linear, "slalom")
    beside = np.interp(30 * np.arange(10), log["x"].values, log["y"].values)
    assert beside == pytest.approx(1.3 * (-1) ** np.arange(10), rel=0.1)
    assert found["mean_peak_ay"] == pytest.approx(1.3 * (np.pi * 65 / 3.6 / 30) ** 2, rel=0.05)
    assert found["time_through"] == pytest.approx(270 / (65 / 3.6), rel=0.01)


@pytest.mark.parametrize("speed", [8, 30])
def test_the_zero_sideslip_law_leaves_none(linear, speed):
    steered = with_rear_steer(linear, RearSteer("zero_sideslip"))
    log, found = driven(steered, "step_steer", speed=speed, ay=2)
    front_steer = driven(linear, "step_steer", speed=speed, ay=2)[1]
    assert abs(found["steady_sideslip"]) < 0.01 * abs(front_steer["steady_sideslip"])
    assert np.sign(log["rear_wheel_angle"].values[-1]) == np.sign(speed - 20)


def test_a_rear_steer_table_takes_its_ratio_off_the_gain(linear):
    steered = with_rear_steer(linear, RearSteer("table", (0, 40), (0, 0.4)))
    gains = [driven(car, "step_steer", speed=25)[1]["yaw_rate_gain"] for car in (steered, linear)]
    assert gains[0] / gains[1] == pytest.approx(0.75, rel=1e-3)


@pytest.mark.parametrize(
    ("test", "lacking"),
    [("returnability", "torque"), ("steering_effort", "torque"), ("crosswind", "wind_speed")],
)
def test_a_test_that_the_model_cannot_drive_says_why(linear, test, lacking):
    with pytest.raises(InputError, match=f"{lacking}.*linear model.*model=full"):
        driven(linear, test)


@pytest.mark.parametrize("test", ["step_steer", "pulse_steer", "steady_circle", "slalom"])
def test_a_car_that_only_goes_straight_is_refused(test):
    car = track_of("straight_line")
    car.values.pop("steering_ratio", None)
    with pytest.raises(InputError, match="needs steering, which the straight_line model"):
        driven(car, test)


def test_a_level_beyond_the_grip_is_refused(full):
    with pytest.raises(InputError, match="does not hold 14 m/s²"):
        driven(full, "step_steer", ay=14)


def test_a_released_wheel_returns(full):
    log, found = driven(full, "returnability")
    wheel = log["steering_wheel_angle"].values
    assert abs(wheel[-1]) < 0.2 * wheel.max()
    assert np.abs(log["steering_torque"].values[-500:]).max() < 1e-6
    assert 0.1 < found["settling_time"] < 3


def test_parking_takes_more_effort_than_rolling(full):
    log, rolling = driven(full, "steering_effort")
    assert np.abs(log["yaw_rate"].values).max() == pytest.approx(10 / 3.6 / 6.5, rel=0.1)
    assert (
        driven(full, "steering_effort", course="parking")[1]["mean_torque"] > rolling["mean_torque"]
    )


def test_a_bus_gets_courses_of_its_own_size():
    bus = {"mass": 12e3, "wheelbase": 5.9, "cg_to_front_axle": 3.7}
    log, _ = driven(track_of("full", **bus), "steering_effort")
    assert np.abs(log["yaw_rate"].values).max() == pytest.approx(10 / 3.6 / (2.4 * 5.9), rel=0.1)
    assert CarOutline.of(LaneSettings(), Facts(wheelbase=5.9)) == pytest.approx(
        (2.55, 9.83), abs=0.01
    )


def test_a_fishhook_lifts_a_tall_cars_wheels(full):
    assert driven(full, "fishhook", multiple=2)[1]["wheel_lift"] == 0
    assert driven(track_of("full", cg_height=0.9), "fishhook")[1]["wheel_lift"] >= 2


def test_a_gentle_sine_with_dwell_dies_away_while_the_car_coasts(full):
    log, found = driven(full, "sine_with_dwell", multiple=1.5)
    assert abs(found["yaw_rate_ratio_early"]) < 0.05
    assert abs(log["drive_torque"].values[-1]) < 1e-6


def test_braking_in_a_turn_tightens_it(full):
    found = driven(full, "brake_in_turn")[1]
    assert found["deceleration"] == pytest.approx(4, rel=0.03)
    assert found["yaw_rate_deviation"] > 0


def test_a_crosswind_deviation_is_the_distance_blown_downwind(full):
    log, found = driven(full, "crosswind")
    assert found["path_deviation"] == pytest.approx(-np.interp(6, *log["y"]), rel=0.02)


def test_the_highest_clean_speed_is_the_last_before_a_cone_falls(full):
    course = {"course": "iso_3888_2", "turn": "right"}
    highest = driven(full, "double_lane_change", fastest="80 km/h", **course)[1][
        "highest_clean_speed"
    ]
    assert 50 < highest * 3.6 < 80
    assert driven(full, "double_lane_change", speed=highest + 3, **course)[1]["cones_hit"] > 0


@pytest.mark.parametrize("test", ["sine_with_dwell", "fishhook", "double_lane_change"])
def test_a_car_without_a_limit_of_grip_is_refused_a_test_of_the_limit(linear, test):
    with pytest.raises(InputError, match="no limit of grip"):
        driven(linear, test)


def test_it_may_drive_such_a_test_gently(linear):
    assert driven(linear, "sine_with_dwell", multiple=1)[1]["peak_yaw_rate"] > 0
