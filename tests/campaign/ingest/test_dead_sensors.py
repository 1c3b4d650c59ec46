import numpy as np
import pandas as pd
import pytest

RESPONSES = ["yaw_rate", "ay", "roll", "sideslip"]


def dead(run):
    return {finding.channel for finding in run.findings if finding.fault == "dead sensor"}


def step(time):
    return np.clip(time - 2, 0, 0.35)


@pytest.mark.parametrize("use", ["calibration", "validation"])
@pytest.mark.parametrize("value", [0.0, 0.0215])
@pytest.mark.parametrize("channels", [["yaw_rate"], ["roll"], ["sideslip"], RESPONSES])
def test_a_response_of_one_value_is_blanked_and_kept(bench, drive, channels, value, use):
    run = bench.run(drive(steer=step).assign(**dict.fromkeys(channels, value)), use=use)
    assert dead(run) == set(channels)
    assert [name for name in RESPONSES if not run.log[name].is_usable] == channels


def test_a_gyro_that_reads_zero_on_a_circle_is_dead(bench, drive):
    assert dead(bench.run(drive(steer=step)[600:].assign(yaw_rate=0.0))) == {"yaw_rate"}


@pytest.mark.parametrize("steer", [None, lambda time: 0.4 * np.sin(0.3 * np.pi * time**2)])
def test_a_smooth_sensor_that_sticks_for_good_is_blanked_from_there(bench, drive, steer):
    table = drive(noise=0, steer=steer)
    table.loc[700:, "roll"] = table.roll[700]
    masked = np.isnan(bench.run(table).log["roll"].values)
    np.testing.assert_array_equal(masked, table.index >= 700)


@pytest.mark.parametrize("since", [0, 1500])
@pytest.mark.parametrize(("channel", "noise"), [("yaw_rate", 1e-3), ("ay", 0.04), ("roll", 3e-4)])
def test_an_unplugged_input_that_reads_noise_is_dead(bench, drive, channel, noise, since):
    table = drive(seconds=30)
    table.loc[since:, channel] = np.random.default_rng(5).normal(noise, noise, 3000 - since)
    masked = np.isnan(bench.run(table).log[channel].values)
    assert masked[since:].all()
    assert not masked[: max(since - 100, 0)].any()


def test_a_signal_that_is_rightly_still_is_not_dead(bench, drive):
    counts = {"yaw_rate": 0.002, "ay": 0.1, "roll": 0.009, "sideslip": 0.002}
    ramp = drive(steer=lambda time: 0.2 * time, seconds=30)
    limit = {name: ramp[name] - ramp[name].rolling(51, center=True).mean() for name in RESPONSES}
    tables = [
        drive(amplitude=0, noise=0),
        drive(amplitude=0).assign(roll=0.0, sideslip=0.0),
        drive(steer=step, noise=0)[600:].round(6),
        *(
            table.assign(**{n: (table[n] / c).round() * c for n, c in counts.items()})
            for table in (drive(amplitude=0.05), drive(amplitude=0.3), drive(steer=step))
        ),
        # At the limit the wheel turns on, and the car does not.
        ramp.assign(
            **{n: ramp[n].where(ramp.time < 7, ramp[n][700] + limit[n]) for n in RESPONSES}
        ),
    ]
    assert [dead(bench.run(table)) for table in tables] == [set()] * len(tables)


def test_a_dead_accelerometer_in_a_stop(bench):
    time = np.arange(0, 10, 0.02)
    speed = np.clip(30 - 5 * np.clip(time - 2, 0, None), 0, None)
    table = pd.DataFrame({"time": time, "speed": speed, "ax": 0.1, "wheel_speed_fl": 0.0})
    assert dead(bench.run(table)) == {"ax", "wheel_speed_fl"}
    locked = np.where(time < 3, speed / 0.3, 0.0)
    assert not dead(bench.run(table.assign(ax=np.gradient(speed, time), wheel_speed_fl=locked)))


def test_a_dead_load_cell_on_a_rig(bench):
    slip = np.linspace(-0.2, 0.2, 200)
    table = pd.DataFrame({"slip_angle": slip, "fz": 4e3, "fy": -4e3 * np.tanh(15 * slip)})
    assert dead(bench.run(table.assign(mz=0.0, fx=0.0), "test: tyre_rig, axes: iso")) == {"mz"}


@pytest.mark.parametrize("channel", ["steering_wheel_angle", "speed"])
def test_a_dead_input_is_refused(bench, drive, channel):
    refusal = bench.refusal("run", drive().assign(**{channel: 0.0}))
    assert f"{channel}: its sensor is dead" in refusal
    assert bench.run(channels=f"{{{channel}: {{check: false}}}}").log
