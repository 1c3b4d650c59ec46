import numpy as np
import pandas as pd
import pytest

from identify.campaign.ingest.cleaning import clean_signal
from identify.signals.log import Signal


def faults(run):
    return {(finding.channel, finding.fault) for finding in run.findings}


@pytest.mark.parametrize(
    "burst", [[5], [-3] * 5, [6, -2, 4], [8] * 5 + [0.9] * 2, [4] * 5 + [5] * 5, [0.3, 0.3]]
)
@pytest.mark.parametrize("at", [0, 395, 400, 405, 700])
def test_steering_spikes_go_and_the_step_stays(drive, burst, at):
    table = drive(steer=lambda time: np.clip(5 * (time - 4), 0, 0.8))
    true = table.steering_wheel_angle.to_numpy()
    values = true.copy()
    hit = np.arange(at, at + len(burst))
    values[hit] += burst
    got, _ = clean_signal("steering_wheel_angle", Signal(table.time.to_numpy(), values))
    np.testing.assert_array_equal(np.delete(got.values, hit), np.delete(true, hit))
    np.testing.assert_allclose(got.values[hit], true[hit], atol=0.15 if at == 395 else 0.05)


@pytest.mark.parametrize("noise", [0, 1])
@pytest.mark.parametrize("every", [1, 5, 10])
@pytest.mark.parametrize(
    "steer",
    [
        lambda time: 0.8 * (time > 3),
        lambda time: 0.8 * ((time > 3) & (time < 3.4)),
        lambda time: np.clip(8 * (time - 3), 0, 0.8) - np.clip(8 * (time - 9), 0, 0.8),
        lambda time: 1.5 * np.clip(1 - np.abs(time - 3) / 0.15, 0, 1),
        lambda time: 0.5 * np.sin(0.37 * np.pi * time**2),
    ],
    ids=["ideal step", "square pulse", "step and back", "sharp pulse", "sweep to 6 Hz"],
)
def test_real_manoeuvres_are_untouched(bench, drive, steer, every, noise):
    assert bench.run(drive(steer=steer, noise=noise)[::every]).findings == ()


def test_a_coarse_encoder_is_not_a_fault(bench, drive):
    table = drive(steer=lambda time: np.clip(time - 3, 0, 0.8), noise=0.3)
    counts = np.round(table.steering_wheel_angle / 0.0175) * 0.0175
    assert bench.run(table.assign(steering_wheel_angle=counts)).findings == ()


@pytest.mark.parametrize(
    ("channel", "rows", "value", "fault"),
    [
        ("ay", slice(500, 502), 30.0, "spikes"),
        ("speed", slice(500, 560), 0.0, "dropout"),
        ("yaw_rate", slice(500, 700), 327.67, "dropout"),
        ("yaw_rate", slice(500, 600), None, "frozen value"),
        ("steering_wheel_angle", slice(500, 600), None, "frozen value"),
        ("roll", slice(1400, 1599), None, "frozen value"),
        ("ay", slice(500, 600), np.nan, "missing values"),
    ],
)
def test_untrusted_samples_are_masked(bench, drive, channel, rows, value, fault):
    table = drive()
    table.loc[rows, channel] = table.loc[rows.start, channel] if value is None else value
    run = bench.run(table)
    assert faults(run) == {(channel, fault)}
    masked = np.flatnonzero(np.isnan(run.log[channel].values))
    np.testing.assert_array_equal(masked, table.loc[rows].index)


@pytest.mark.parametrize("noise", [0.1, 1])
@pytest.mark.parametrize(("channel", "limit"), [("ay", 2.0), ("yaw_rate", 0.1)])
def test_clipping_is_masked(bench, drive, channel, limit, noise):
    table = drive(noise=noise)
    run = bench.run(table.assign(**{channel: table[channel].clip(-limit, limit)}))
    assert faults(run) == {(channel, "clipping")}
    np.testing.assert_array_equal(np.isnan(run.log[channel].values), table[channel].abs() > limit)


@pytest.mark.parametrize(("value", "fault"), [(0.0, "dropout"), (None, "frozen value")])
def test_a_coarse_encoder_can_fail_too(bench, drive, value, fault):
    table = drive(steer=lambda time: 0.6 * np.sin(time / 2), noise=0.3)
    counts = np.round(table.steering_wheel_angle.to_numpy() / 0.005) * 0.005
    counts[100:180] = counts[100] if value is None else value
    run = bench.run(table.assign(steering_wheel_angle=counts))
    assert faults(run) == {("steering_wheel_angle", fault)}


def test_a_held_signal_loses_its_lag(bench, drive):
    table = drive()
    true = table.steering_wheel_angle.to_numpy()
    held = np.repeat(true[::10], 10)
    run = bench.run(table.assign(steering_wheel_angle=held))
    assert faults(run) == {("steering_wheel_angle", "held values")}
    assert np.std(run.log["steering_wheel_angle"].values - true) < 0.1 * np.std(held - true)


def test_a_gap_is_reported_and_masked(bench, drive):
    run = bench.run(drive().drop(index=range(500, 600)))
    assert [f.samples for f in run.findings if f.channel == "ay"] == [100]
    assert np.isnan(run.log["ay"].at(np.arange(5.1, 5.9, 0.01))).all()


@pytest.mark.parametrize("seed", range(3))
def test_a_held_out_run_lends_the_same_whatever_follows(bench, drive, seed):
    table = drive(steer=lambda time: 0.5 * np.sin(time))
    table.loc[97:99, "yaw_rate"] += 0.5
    before = bench.run(table, use="validation").log
    random = np.random.default_rng(seed)
    for name in ("yaw_rate", "ay", "roll", "sideslip"):
        later = table.loc[100:, name].to_numpy()
        scrambled = [random.permutation(later), random.normal(0, 50, len(later)), 0 * later + 0.6]
        table.loc[100:, name] = scrambled[seed]
    after = bench.run(table, use="validation").log
    for name in before:
        lent = slice(None if name in ("speed", "steering_wheel_angle") else 100)
        np.testing.assert_array_equal(after[name].values[lent], before[name].values[lent])


def test_quick_steering_in_a_slow_log_is_left_alone():
    time = np.arange(0, 12, 0.05)
    lapse = time - 3
    sine = 4.3 * np.sin(2 * np.pi * 0.7 * lapse) * (np.abs(0.7 * lapse - 0.5) < 0.5)
    released = np.where(lapse < 0, 1.0, np.exp(-lapse / 2) * np.cos(9 * lapse))
    for angle in (sine, released):
        signal, findings = clean_signal("steering_wheel_angle", Signal(time, angle))
        assert not findings
        np.testing.assert_array_equal(signal.values, angle)


def test_a_channel_can_be_kept_as_logged(bench, drive):
    table = drive()
    table.loc[500:502, ["ay", "yaw_rate"]] = 30.0
    run = bench.run(table.assign(roll=0.0), channels="{ay: {clean: false}, roll: {clean: false}}")
    assert faults(run) == {("yaw_rate", "spikes")}
    np.testing.assert_allclose(run.log["ay"].values, table.ay)


@pytest.mark.parametrize("decimals", [3, 6, 17])
def test_a_steady_state_without_noise_is_no_frozen_sensor(bench, drive, decimals):
    table = drive(speed=10, steer=lambda time: 0.8 * ((time > 2) & (time < 9)), noise=0)
    assert bench.run(table.round(decimals)).findings == ()


def test_a_sensor_can_freeze_or_clip_while_the_wheel_is_held(bench, drive):
    table = drive(steer=lambda time: np.clip(time - 2, 0, 0.5))
    table["steering_wheel_angle"] = np.clip(table.time - 2, 0, 0.5)
    table.loc[800:900, "yaw_rate"] = table.yaw_rate[800]
    run = bench.run(table.assign(ay=table.ay.clip(upper=2.5)))
    assert faults(run) == {("yaw_rate", "frozen value"), ("ay", "clipping")}


def stop_and_go(time):
    """Speed in m/s of a car that brakes to rest at 12 s, and drives off at 18 s."""
    before, after = np.clip(12 - time, 0, None), np.clip(time - 18, 0, None)
    return 20 * (np.tanh(before / 5) + np.tanh(after / 7))


@pytest.mark.parametrize("rate", [1, 5, 10])
@pytest.mark.parametrize(("jitter", "repeats"), [(0.3, 0), (0, 12), (0.2, 12)])
def test_a_held_speed_keeps_its_standstill(bench, rate, jitter, repeats):
    random, time = np.random.default_rng(rate), np.arange(3000) / 100
    fixes = np.append(0, np.arange(1, 30 * rate) + random.uniform(-jitter, jitter, 30 * rate - 1))
    held = stop_and_go(fixes[np.searchsorted(fixes / rate, time, "right") - 1] / rate).round(3)
    stamps, twice = time.copy(), random.choice(np.flatnonzero(np.diff(held)), repeats, False)
    stamps[twice + 1] = stamps[twice]
    run = bench.run(pd.DataFrame({"time": stamps, "speed": held}))
    assert faults(run) - {("time", "repeated timestamps")} == {("speed", "held values")}
    speed = run.log["speed"].at(time)
    assert np.all(speed[1350:1700] == 0)
    assert np.std(speed - stop_and_go(time)) < 0.5 * np.std(held - stop_and_go(time))


@pytest.mark.parametrize(("channel", "radius"), [("speed", 1), ("wheel_speed_fl", 0.3)])
def test_a_sensor_that_reads_zero_at_a_crawl_has_no_dropout(channel, radius):
    time = np.arange(15000) / 500
    speed = stop_and_go(time) + np.random.default_rng(0).normal(0, 0.002, len(time))
    logged = np.where(stop_and_go(time) < 0.8, 0, speed) / radius
    assert clean_signal(channel, Signal(time, logged))[1] == []


def test_a_speed_that_is_held_for_any_time_keeps_its_standstill_but_not_a_dropout():
    time = np.arange(3000) / 100
    fixes = np.cumsum(np.tile([0.1, 0.9, 0.2, 1.6, 0.5], 10)) - 0.1
    held = stop_and_go(fixes[np.searchsorted(fixes, time, "right") - 1])
    held[130:200] = 0
    masked = np.isnan(clean_signal("speed", Signal(time, held))[0].values)
    np.testing.assert_array_equal(np.flatnonzero(masked), np.arange(130, 200))
