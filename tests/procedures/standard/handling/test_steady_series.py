"""Steady-state tests as they are driven, against the synthetic car of `experiments/`."""

from dataclasses import replace

import numpy as np
import pytest

from experiments.steady_state import CARS, LEVELS, WAYS, Session
from identify.procedures.standard.catalogue import TESTS, measure, settings_of
from identify.procedures.standard.metrics import Facts
from identify.signals.joining import joined
from identify.signals.log import Log

SALOON = CARS["saloon"]
GRADIENTS = [key for key in SALOON.truth if key != "tangent_speed"]


def measured(logs, facts=SALOON.facts, **settings):
    return measure("steady_circle", joined(logs), facts, settings)


@pytest.mark.parametrize("way", WAYS)
def test_gradients_are_within_3_percent_with_noise_offsets_and_a_sloping_pad(way):
    conditions, drive = WAYS[way]
    for seed, car in enumerate(CARS.values()):
        session = Session(car, seed, **conditions)
        found = measured(drive(session), car.facts)
        keys = [key for key in GRADIENTS if key.split("_")[0] not in session.without]
        expected = {key: car.truth[key] for key in keys}
        assert {key: found.values[key] for key in keys} == pytest.approx(expected, rel=0.03)
        (slope,) = (note.fields["slope"] for note in found.notes if "slopes" in note)
        assert slope == pytest.approx(100 * session.slope, rel=0.25)


@pytest.mark.parametrize("lead_in", [3.0, 0.0])
def test_the_tangent_speed_is_found_between_two_runs_despite_the_sensor_s_offset(lead_in):
    session = Session(SALOON, lead_in=lead_in)
    session.offsets["sideslip"] = 0.01
    found = measured(session.circle(50, 0.6))
    assert found.values["tangent_speed"] == pytest.approx(SALOON.truth["tangent_speed"], rel=0.03)


def test_the_intervals_hold_the_truth_and_are_not_far_too_wide():
    test, scores = TESTS["steady_circle"].only(GRADIENTS), []
    for seed in range(30):
        car = list(CARS.values())[seed % len(CARS)]
        logs = Session(car, seed, lead_in=3.0 * (seed % 2)).circle(20, 0.5, LEVELS)
        found = test.measure(joined(logs), car.facts, settings_of(test.name))
        for key, (low, high) in found.intervals.items():
            scores.append(abs(found.values[key] - car.truth[key]) / ((high - low) / 2))
    assert len(scores) == 30 * len(GRADIENTS)
    assert np.mean(np.less(scores, 1)) > 0.9
    # An exact interval would give 0.34 with many levels, and 0.24 with five.
    assert np.median(scores) > 0.1


def test_a_level_pad_is_not_found_to_slope():
    found = measured(Session(SALOON, slope=0).circle(30, 0.6))
    assert not any("slopes" in note for note in found.notes)
    assert found.values["neutral_steer_ay"] is None


def test_a_driver_s_corrections_neither_tilt_the_line_nor_pass_for_a_slope():
    for seed in range(3):
        found = measured(Session(SALOON, seed, slope=0, corrections=3.0).circle(40, 0.7))
        expected = {key: SALOON.truth[key] for key in GRADIENTS}
        assert {key: found.values[key] for key in GRADIENTS} == pytest.approx(expected, rel=0.05)
        assert not any("slopes" in note for note in found.notes)


def test_runs_of_a_second_are_not_found_to_slope():
    logs = []
    for log in Session(SALOON, slope=0, lead_in=0).circle(100, 0.1, np.linspace(0.5, 6.5, 17)):
        second = {name: own.values[200:251] for name, own in log.items()}
        logs.append(Log.from_columns(log["speed"].time[200:251], second))
    found = measured(logs)
    assert found.values["roll_gradient"] == pytest.approx(SALOON.truth["roll_gradient"], rel=0.03)
    assert not any("slopes" in note for note in found.notes)


def test_the_roll_interval_of_a_fast_ramp_allows_for_a_slope_that_it_cannot_see():
    found = [measured(Session(SALOON, seed).ramp(jerk=0.6)) for seed in range(20)]
    low, high = np.transpose(
        [m.intervals["roll_gradient"] for m in found if "roll_gradient" in m.intervals]
    )
    truth = SALOON.truth["roll_gradient"]
    assert np.sum((low < truth) & (truth < high)) >= 17
    assert np.mean((low + high) / 2) == pytest.approx(truth, rel=0.1)


def test_turns_beyond_the_linear_range_give_the_roll_gradient_alone():
    found = measured(Session(SALOON).circle(30, 1, [2.0, 4.5, 5.5, 6.5]))
    assert found.values["roll_gradient"] == pytest.approx(SALOON.truth["roll_gradient"], rel=0.03)
    assert "test.linear_to widens" in found.reasons["understeer_gradient"]


def test_the_lag_of_a_fast_ramp_leaves_the_gradients():
    found = measured(Session(SALOON, slope=0, noise=0).ramp(speed=30, jerk=1.0))
    expected = {key: SALOON.truth[key] for key in GRADIENTS}
    assert {key: found.values[key] for key in GRADIENTS} == pytest.approx(expected, rel=0.02)


def test_two_radii_do_not_turn_a_wrong_steering_ratio_into_understeer():
    session = Session(SALOON, slope=0, noise=0)
    logs = session.circle(25, 0.3, (2.0, 3.0, 3.9)) + session.circle(70, 0.2, (0.8, 1.5, 2.3))
    found = measured(logs, replace(SALOON.facts, steering_ratio=1.05 * SALOON.ratio))
    expected = SALOON.truth["understeer_gradient"] / 1.05
    assert found.values["understeer_gradient"] == pytest.approx(expected, rel=0.01)


def test_an_accelerometer_alone_gets_an_interval_that_allows_for_its_gravity():
    found = measured(Session(SALOON, without=("yaw_rate", "roll")).circle(30))
    low, high = found.intervals["understeer_gradient"]
    assert found.values["understeer_gradient"] < 0.96 * SALOON.truth["understeer_gradient"]
    assert low < SALOON.truth["understeer_gradient"] < high


def test_a_run_that_lacks_a_channel_costs_only_its_own_points():
    first, *others = Session(SALOON, slope=0).circle(50, 0.4)
    found = measured(
        [Log({n: s for n, s in first.items() if n not in ("roll", "sideslip")}), *others]
    )
    assert {key: found.values[key] for key in SALOON.truth} == pytest.approx(SALOON.truth, rel=0.03)


def test_held_turns_give_the_neutral_steer_point():
    time, logs = np.arange(0, 8, 0.02), []
    for ay in np.arange(1.0, 8.0):
        speed, understeer = np.sqrt(50 * ay), 0.01 * (ay - ay**2 / (2 * 4.4))
        turn = {"speed": speed, "yaw_rate": speed / 50, "road_wheel_angle": 2.7 / 50 + understeer}
        logs.append(Log.from_columns(time, {n: np.full_like(time, x) for n, x in turn.items()}))
    found = measured(logs, Facts(wheelbase=2.7))
    assert found.values["neutral_steer_ay"] == pytest.approx(4.4, rel=0.01)


@pytest.mark.parametrize(
    ("drive", "key", "reason"),
    [
        (lambda s: s.circle(30, 1, [2.0]), "understeer_gradient", "only one steady turn, at 2 "),
        (lambda s: s.circle(30, 1, [2.0, 2.3, 2.7]), "roll_gradient", "a gradient needs 1"),
        (lambda s: s.circle(30, 1, [5.0, 6.5]), "understeer_gradient", "no steady turn below 4"),
        (lambda s: s.circle(30, 0.5, LEVELS), "tangent_speed", "does not change sign"),
        (lambda s: s.circle(30, 0.5, LEVELS) + s.ramp(jerk=0.2), "sideslip_gradient", "neither"),
    ],
)
def test_what_the_runs_cannot_support_is_null_with_the_reason(drive, key, reason):
    found = measured(drive(Session(SALOON)))
    assert found.values[key] is None
    assert key not in found.intervals
    assert reason in found.reasons[key]


@pytest.mark.parametrize("hertz", [0.2, 0.5, 2.5])
def test_a_weave_is_no_steady_turn(hertz):
    time = np.arange(0, 20, 0.02)
    steer = SALOON.steer(20.0, 3.0) * np.sin(2 * np.pi * hertz * time)
    found = measured([Session(SALOON).drive(20 + 0 * time, steer)])
    assert set(found.values.values()) == {None}
