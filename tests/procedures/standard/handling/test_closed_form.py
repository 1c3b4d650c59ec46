from dataclasses import replace

import numpy as np
import pytest

from identify.procedures.standard.catalogue import TESTS, measure, settings_of
from identify.procedures.standard.handling.double_lane_change import (
    CarOutline,
    DoubleLaneChangeSettings,
    lanes_of,
)
from identify.procedures.standard.metrics import Facts
from identify.signals.frequency_response import frequency_response
from identify.signals.log import Log
from tests.closed_form import CASES, CONDITIONS, FACTS, STEERING


@pytest.mark.parametrize("condition", CONDITIONS)
@pytest.mark.parametrize("name", CASES)
def test_metrics_match_their_closed_form(name, condition):
    case = CASES[name]
    test, log = TESTS[case.test].only(case.expected), case.log(**CONDITIONS[condition])
    misses = case.misses(test.measure(log, FACTS, settings_of(case.test)).values)
    assert {key: miss for key, miss in misses.items() if miss > 1} == {}


def test_a_missing_channel_costs_only_its_own_metrics():
    log = CASES["ellipses"].log()
    metrics = measure("on_centre", Log({n: s for n, s in log.items() if n != "steering_torque"}))
    assert metrics.values["yaw_rate_lag"] == pytest.approx(0.1, abs=1e-3)
    assert metrics.values["friction_torque"] is None
    assert "steering_torque" in metrics.reasons["friction_torque"]


@pytest.mark.parametrize(("lost_from", "is_read"), [(0.5, True), (2.3, False), (6.0, True)])
def test_a_gap_costs_a_step_its_metrics_only_where_it_hides_the_response(lost_from, is_read):
    case = CASES["step"]
    log = case.log(noise=0.01)
    time, yaw_rate = log["yaw_rate"]
    yaw_rate[(time > lost_from) & (time < lost_from + 0.5)] = np.nan
    found = measure("step_steer", log)
    if is_read:
        assert found.values["overshoot"] == pytest.approx(case.expected["overshoot"], abs=0.01)
    else:
        assert "yaw_rate is missing for 0." in found.reasons["overshoot"]
    assert found.values["steady_ay"] == pytest.approx(4, rel=0.01)


def test_a_wheel_that_swings_further_than_it_was_held_is_released_at_the_same_time():
    case = CASES["release"]
    swing = -0.9 * np.sin(np.pi * np.clip((case.time - 5) / 0.5, 0, 1))
    wild = replace(case, columns=case.columns | {STEERING: case.columns[STEERING] + swing})
    assert max(case.misses(measure("returnability", wild.log()).values).values()) < 1


def test_only_a_circle_of_one_radius_can_do_without_the_wheelbase():
    facts = Facts(steering_ratio=16.0)
    one_radius = measure("steady_circle", CASES["circle"].log(), facts)
    assert one_radius.values["understeer_gradient"] == pytest.approx(0.003, rel=0.01)
    one_speed = measure("steady_circle", CASES["circle at one speed"].log(), facts)
    assert "wheelbase" in one_speed.reasons["understeer_gradient"]


def test_an_error_in_the_yaw_rate_s_offset_is_not_taken_for_a_changing_radius():
    case = CASES["circle"]
    test, settings = TESTS[case.test].only(["understeer_gradient"]), settings_of(case.test)
    logs = (case.log(**CONDITIONS["50 Hz, noise, offset, right"], seed=seed) for seed in range(30))
    found = [test.measure(log, FACTS, settings).values["understeer_gradient"] for log in logs]
    assert found == pytest.approx([0.003] * 30, rel=0.03)


def test_one_steady_turn_gives_no_gradient():
    time = np.arange(0, 10, 0.01)
    turn = {"speed": 20.0, "yaw_rate": 0.15, STEERING: 16 * (2.7 * 0.15 / 20 + 0.003 * 3)}
    log = Log.from_columns(time, {name: np.full_like(time, x) for name, x in turn.items()})
    found = measure("steady_circle", log, FACTS)
    assert "only one steady turn, at 3 m/s²" in found.reasons["understeer_gradient"]
    assert found.values["highest_ay"] == pytest.approx(3)


def _poor_logs():
    random = np.random.default_rng(0)
    names = (STEERING, "steering_torque", "speed", "yaw_rate", "ay", "ax", "sideslip", "x", "y")
    time = np.arange(0, 6, 0.02)
    shapes = (0 * time, 1 + 0 * time, time, np.nan * time, 1.0 * (time > 5.9))
    yield from (Log.from_columns(time, dict.fromkeys(names, shape)) for shape in shapes)
    for count in (2, 25, len(time)):
        yield Log.from_columns(time[:count], {name: random.normal(size=count) for name in names})
    yield Log({})
    for case in ("step", "slalom"):
        yield CASES[case].log(rate=20)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "name", sorted({case.test for case in CASES.values()} | {"double_lane_change", "custom"})
)
def test_a_log_of_something_else_gives_a_value_or_a_reason_for_each_metric(name):
    for log in _poor_logs():
        metrics = measure(name, log, FACTS)
        assert {key for key, value in metrics.values.items() if value is None} == set(
            metrics.reasons
        )
        assert all(metrics.reasons.values())


@pytest.mark.parametrize(("aside", "hit"), [(0.0, 0), (0.35, 5), (-0.6, 5)])
@pytest.mark.parametrize("side", [1, -1])
def test_a_line_off_the_middle_of_the_second_lane_hits_one_of_its_rows(aside, hit, side):
    lanes, time = lanes_of(DoubleLaneChangeSettings(), CarOutline(1.8, 4.5)), np.arange(0, 9, 0.01)
    # That lane is 1.2 widths and 0.25 m wide, which leaves 0.305 m to either side.
    middles = np.repeat([(lane.left + lane.right) / 2 for lane in lanes], 2)
    middles[2:4] += aside
    ends = [end for lane in lanes for end in (lane.begin - 3, lane.end + 3)]
    x = 20 * time - 30
    columns = {"x": x, "y": side * np.interp(x, ends, middles), "speed": 20 + 0 * time}
    values = measure("double_lane_change", Log.from_columns(time, columns)).values
    assert values["cones_hit"] == hit
    assert values["highest_clean_speed"] == (None if hit else pytest.approx(20))


def test_the_windowed_response_finds_a_gain_and_a_delay_and_knows_noise():
    log = CASES["delayed sweep"].log(noise=0.01)
    found = frequency_response(log[STEERING].values, log["yaw_rate"].values, 0.01)
    trusted = found.trusted()
    assert trusted.sum() > 50
    assert found.gain[trusted & (found.frequency < 3)] == pytest.approx(0.25, rel=0.03)
    delay = -found.phase / (2 * np.pi * found.frequency)
    assert delay[trusted & (found.frequency > 0.2) & (found.frequency < 5)] == pytest.approx(
        0.08, abs=0.01
    )
    noise = np.random.default_rng(0).normal(size=len(log[STEERING].values))
    assert np.median(frequency_response(log[STEERING].values, noise, 0.01).coherence) < 0.4
