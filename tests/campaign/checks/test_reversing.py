"""Slow runs of synthetic vehicles: forwards, backwards, and with a flipped sensor."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.signal import lsim

VEHICLES = {"saloon": (1.2, 1.5, 0.006), "bus": (3.9, 2.1, 0.011), "kart": (0.6, 0.45, 0.005)}
"""The axles' distances from the centre of gravity, and the rear one's slip per acceleration."""
TIME = np.arange(0, 20, 0.02)


def stated(name, more=""):
    a, b, _ = VEHICLES[name]
    return f"vehicle: {{wheelbase: {a + b:.2f} m, cg_to_front_axle: {a} m, {more}}}"


def log(name, speed, rear_ratio=0.0, seed=0):
    """A linear single-track car. Its speed is logged without a sign."""
    a, b, compliance = VEHICLES[name]
    wheelbase = a + b
    # Each axle's force per its own mass, from lateral velocity, yaw rate and steering.
    front = np.array([-1, -a, speed]) / (abs(speed) * 1.3 * compliance)
    rear = np.array([-1, b, rear_ratio * speed]) / (abs(speed) * compliance)
    ay = (b * front + a * rear) / wheelbase
    rates = np.array([ay - [0, speed, 0], (front - rear) / wheelbase])
    outputs = np.vstack([np.eye(2, 3), ay])
    lapse = np.clip(TIME - 2, 0, None)
    steer = min(0.3, wheelbase * 2 / speed**2) * (np.sin(lapse) + 0.5 * np.sin(2.5 * lapse))
    system = rates[:, :2], rates[:, 2:], outputs[:, :2], outputs[:, 2:]
    vy, yaw_rate, ay = lsim(system, steer, TIME)[1].T
    clean = {"road_wheel_angle": steer, "yaw_rate": yaw_rate, "ay": ay, "sideslip": vy / speed}
    noise = np.random.default_rng(seed).normal(0, [1e-4, 1e-3, 0.04, 3e-4], (len(TIME), 4))
    return (pd.DataFrame(clean) + noise).assign(time=TIME, speed=abs(speed))


def runs(bench, *tables):
    bench.save(**{f"r{i}": table for i, table in enumerate(tables)})
    listed = (f"{{name: r{i}, file: r{i}.csv, use: calibration}}" for i in range(len(tables)))
    return f"runs: [{', '.join(listed)}]"


def flipped(table, channel):
    return table.assign(**{channel: -table[channel]})


def blamed(refusal):
    assert "of the run" not in refusal
    return re.findall(r": (\w+): its sign is flipped", refusal)


@pytest.mark.parametrize("channel", ["yaw_rate", "sideslip"])
@pytest.mark.parametrize("name", VEHICLES)
def test_a_flipped_sign_in_slow_runs_is_refused(bench, name, channel):
    tables = [log(name, speed) for speed in (2.5, 6)]
    assert not any(run.findings for run in bench.load(runs(bench, *tables), stated(name)).runs)
    text = runs(bench, *(flipped(table, channel) for table in tables))
    assert blamed(bench.refusal("load", text, stated(name))) == [channel]


def test_a_slow_bend_alone_shows_a_flipped_sideslip_or_a_misplaced_sensor(bench):
    text = runs(bench, flipped(log("saloon", 4), "sideslip"))
    refusal = bench.refusal("load", text, stated("saloon"))
    assert blamed(refusal) == ["sideslip"]
    assert "its position would look the same" in refusal
    assert bench.load(f"channels: {{sideslip: {{position: [-3, 0, 0]}}}}\n{text}", stated("saloon"))


def lines(refusal):
    return re.findall(r"^    (.*)", refusal, re.MULTILINE)


@pytest.mark.parametrize("name", VEHICLES)
def test_reversing_without_a_sign_stops_with_the_line_that_gives_it(bench, name):
    table = log(name, -2.5)
    (signed,) = bench.load(runs(bench, flipped(table, "speed")), stated(name)).runs
    text = runs(bench, table)
    (line,) = lines(bench.refusal("load", text, stated(name)))
    (mended,) = bench.load(f"channels: {{{line}}}\n{text}", stated(name)).runs
    assert not signed.findings
    np.testing.assert_array_equal(mended.log["speed"], signed.log["speed"])
    (kept,) = bench.load(f"channels: {{speed: {{check: false}}}}\n{text}", stated(name)).runs
    assert kept.log["speed"].values[0] == 2.5


def test_without_an_accelerometer_other_facts_settle_the_direction(bench):
    back, fast = (
        log("saloon", speed)[["time", "speed", "road_wheel_angle", "yaw_rate"]]
        for speed in (-4, 15)
    )
    car = stated("saloon")
    either = ["speed: {scale: -1}", "yaw_rate: {scale: -1}"]
    assert lines(bench.refusal("load", runs(bench, back), car)) == either
    for tables in ([back, fast], [back.assign(gear=-1)]):
        assert lines(bench.refusal("load", runs(bench, *tables), car)) == either[:1]
    both = runs(bench, back, flipped(fast, "yaw_rate"))
    assert blamed(bench.refusal("load", both, car)) == ["yaw_rate"]
    assert blamed(bench.refusal("run", back, "test: slalom")) == ["yaw_rate"]


def test_a_held_out_run_that_reverses_stops_too(bench):
    assert "seems to reverse" in bench.refusal("run", log("saloon", -4), use="validation")


def test_a_run_that_goes_both_ways_needs_a_signed_speed(bench):
    def with_a_stop(first, second):
        stop = first[:100].assign(speed=0.0)
        table = pd.concat([first, stop, second])
        return table.assign(time=0.02 * np.arange(len(table)))

    ahead, back = log("saloon", 4), log("saloon", -4, seed=1)
    channels = "{speed: {clean: false}}"
    assert bench.run(with_a_stop(ahead, log("saloon", 4, seed=1)), channels=channels).log
    assert bench.run(with_a_stop(ahead, flipped(back, "speed")), channels=channels).log
    refusal = bench.refusal("run", with_a_stop(ahead, back), channels=channels)
    assert "reverses from 22.0 s to 42.0 s" in refusal


@pytest.mark.parametrize("ratio", [-1, 0.3])
@pytest.mark.parametrize("name", ["saloon", "bus"])
def test_rear_steer_is_honest_even_if_the_campaign_omits_it(bench, name, ratio):
    text = runs(bench, *(log(name, speed, ratio) for speed in (3, 8, 20)))
    assert not any(run.findings for run in bench.load(text, stated(name)).runs)


def test_a_spin_is_no_flipped_sideslip(bench):
    """Yaw rate stays up as the speed falls, so the slide seems to grow with yaw rate over speed."""
    spin = np.clip((TIME - 3) / 12, 0, 1)
    speed, yaw_rate = 25 - 19 * spin, 0.5 * np.clip(TIME - 2, 0, 1)
    sideslip = (0.01 * speed - 12 / speed) * yaw_rate
    table = pd.DataFrame({"time": TIME, "speed": speed, "yaw_rate": yaw_rate, "sideslip": sideslip})
    assert bench.run(table).log


def test_a_karts_direct_steering_passes_once_its_ratio_is_stated(bench):
    table = log("kart", 12).rename(columns={"road_wheel_angle": "steering_wheel_angle"})
    text = runs(bench, table)
    assert "state steering_ratio under 'vehicle'" in bench.refusal("load", text, stated("kart"))
    assert bench.load(text, stated("kart", "steering_ratio: 1")).runs
