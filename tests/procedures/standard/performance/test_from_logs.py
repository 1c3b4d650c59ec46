"""Metrics of closed-form logs with a sensor's noise."""

import numpy as np
import pytest

from identify.procedures.standard.catalogue import measure
from identify.procedures.standard.metrics import Facts
from identify.signals.joining import joined, separated
from identify.signals.log import Log
from tests.cars import clock


def logged(time, speed, **others):
    noise = np.random.default_rng(0).normal(0, 0.02, len(time))
    return Log.from_columns(time, {"speed": speed + noise, **others})


@pytest.mark.parametrize("pedal", [True, False])
def test_a_stop_from_a_little_over_the_speed_is_scaled_to_it(pedal):
    time, first = clock(8), 102 / 3.6
    others = {"brake_pedal": 0.8 * (time > 2)} if pedal else {}
    found = measure("braking", logged(time, np.clip(first - 9 * (time - 2), 0, first), **others))
    assert found.values["stopping_distance"] == pytest.approx((100 / 3.6) ** 2 / 18, rel=0.005)
    assert found.values["mean_deceleration"] == pytest.approx(9, rel=0.005)


def test_turning_away_after_a_stop_on_split_friction_does_not_count():
    time = clock(20)
    speed = np.interp(time, [2, 6, 9, 12], [14, 0, 0, 5])
    swerve = 0.05 * np.sin(np.pi * np.clip((time - 2) / 2, 0, 1))
    yaw_rate, pedal = swerve + 0.4 * (time > 12), 1.0 * ((time > 2) & (time < 8))
    found = measure("split_mu", logged(time, speed, yaw_rate=yaw_rate, brake_pedal=pedal)).values
    heading = np.cumsum(swerve) / 100
    assert found["heading_deviation"] == pytest.approx(0.2 / np.pi, rel=0.01)
    assert found["drift"] == pytest.approx((speed * np.sin(heading))[:600].sum() / 100, rel=0.01)
    assert found["peak_yaw_rate"] == pytest.approx(0.05, rel=0.01)


def test_times_of_a_steady_acceleration():
    time = clock(25)
    found = measure("acceleration", logged(time, 2.5 * np.maximum(time - 3, 0))).values
    assert found["standing_time"] == pytest.approx(100 / 9, abs=0.02)
    assert found["overtaking_time"] == pytest.approx(40 / 9, abs=0.03)
    assert found["distance_time"] == pytest.approx(np.sqrt(800 / 2.5), abs=0.02)


def coast(constant, quadratic):
    """The solution of dv/dt = -(constant + quadratic v²), from 36 to 5 m/s."""
    time, scale = clock(600)[::10], np.sqrt(constant / quadratic)
    angle = np.arctan(36 / scale) - np.sqrt(constant * quadratic) * time
    moving = angle > np.arctan(5 / scale)
    return logged(time[moving], scale * np.tan(angle[moving]))


def test_an_unlogged_grade_cancels_between_the_two_directions():
    there, back = (coast((150 + way * 60) / 1550, 0.4 / 1550) for way in (1, -1))
    facts = Facts(mass=1500, rotating_mass=50)
    both = measure("coast_down", joined([there, back]), facts).values
    assert [both["road_load_a"], both["road_load_c"]] == pytest.approx([150, 0.4], rel=0.01)
    assert measure("coast_down", there, facts).values["road_load_a"] == pytest.approx(210, rel=0.01)


def test_road_load_asks_for_the_mass():
    assert "mass=" in measure("coast_down", coast(0.1, 3e-4)).reasons["road_load_a"]


def test_a_climb_on_momentum_does_not_count():
    time = clock(30)
    grade = np.where(time < 15, 0.2, 0.4)
    speed = np.clip(4 - 0.5 * (time - 15), 0, 4)
    found = measure("gradeability", logged(time, speed, grade=grade)).values
    assert found["gradeability"] == pytest.approx(np.tan(0.2), rel=0.01)


def test_consumption_counts_only_the_steady_stretch():
    time = clock(200)
    speed = np.minimum(time, 25)
    fuel = np.cumsum(np.where(time < 25, 5e-3, 1e-3)) / 100
    found = measure("constant_speed", logged(time, speed, fuel=fuel)).values
    assert found["fuel_consumption"] == pytest.approx(1e-3 / 25 / 745, rel=0.005)


def test_joined_runs_come_apart_with_their_own_channels():
    time = clock(3)
    first, second = separated(joined([logged(time, time), logged(time, -time, ax=time)]))
    assert (list(first), list(second)) == (["speed"], ["speed", "ax"])
    assert np.array_equal(second["ax"].values, time)


@pytest.mark.parametrize(
    "test",
    [
        "drive_step",
        "drive_sine",
        "acceleration",
        "top_speed",
        "gradeability",
        "coast_down",
        "braking",
        "split_mu",
        "fade",
        "constant_speed",
        "drive_cycle",
        "ride",
    ],
)
@pytest.mark.parametrize("shape", ["still", "steady", "noise", "falling"])
def test_a_log_of_something_else_raises_nothing(test, shape):
    time = clock(6)
    values = {
        "still": 0 * time,
        "steady": 5 + 0 * time,
        "noise": np.random.default_rng(1).normal(size=len(time)),
        "falling": 6 - time,
    }[shape]
    names = [
        "speed",
        "ax",
        "ax_request",
        "az",
        "pitch_rate",
        "grade",
        "yaw_rate",
        "brake_pressure",
        "energy",
    ]
    found = measure(test, Log.from_columns(time, dict.fromkeys(names, values)), Facts(mass=1500))
    assert {key for key, value in found.values.items() if value is None} == set(found.reasons)
