import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from identify.campaign.checks.crosscheck import factors_of, find_faults
from identify.campaign.load import load_campaign
from identify.signals.log import Log

DEGREES, G = 180 / np.pi, 9.80665
PLANTED = [
    *[(name, -1) for name in ("speed", "steering_wheel_angle", "yaw_rate", "ay", "roll")],
    *[(name, DEGREES) for name in ("steering_wheel_angle", "yaw_rate", "roll", "sideslip")],
    *[(name, 1 / DEGREES) for name in ("steering_wheel_angle", "yaw_rate", "roll")],
    *[("speed", 3.6), ("speed", 1 / 3.6), ("ay", G), ("ay", 1 / G)],
    *[("steering_wheel_angle", 1 / 16), ("yaw_rate", -DEGREES)],
]


@pytest.mark.parametrize(("channel", "factor"), PLANTED)
def test_the_line_in_the_refusal_mends_the_fault(bench, drive, channel, factor):
    table = drive(speed=25)
    refusal = bench.refusal("run", table.assign(**{channel: table[channel] * factor}))
    assert re.findall(r"yaml, line \d+: (\w+): ", refusal) == [channel]
    log = bench.run(channels=f"{{{refusal.splitlines()[1]}}}").log
    mended = log[channel].values if channel in log else 16 * log["road_wheel_angle"].values
    np.testing.assert_allclose(mended, table[channel], rtol=1e-5)


def planted(run, channel, factor):
    signal = run.log[channel]
    return replace(
        run, log=Log({**run.log, channel: signal._replace(values=signal.values * factor)})
    )


@pytest.mark.parametrize("name", ["genesis", "ferrari-250lm", "multibody-sedan"])
def test_faults_planted_in_public_data(shared_data, name):
    campaign = load_campaign(shared_data / name / "campaign.yaml")
    steering = [("road_wheel_angle", factor) for factor in (-1, 15, DEGREES)]
    for channel, factor in [*PLANTED, *steering, ("sideslip", -1), ("ax", -1), ("ax", 1 / G)]:
        ratio = campaign.vehicle.values().get("steering_ratio", 16)
        factor = 1 / ratio if factor == 1 / 16 else factor
        if channel in campaign.runs[0].log:
            runs = [planted(run, channel, factor) for run in campaign.runs[:4]]
            found = factors_of(find_faults(runs, campaign.vehicle))
            assert found == {channel: pytest.approx(1 / factor)}, (channel, factor)


def test_a_fault_in_one_file_names_that_run(bench, drive):
    second = drive(2)
    bench.save(a=drive(1), b=second.assign(ay=-second.ay))
    text = (
        "runs: [{name: a, file: a.csv, use: calibration}, {name: b, file: b.csv, use: validation}]"
    )
    assert "of the run 'b', write\n    ay: {scale: -1}" in bench.refusal("load", text)


def test_an_undecidable_sign_names_both_suspects_and_can_be_overruled(bench, drive):
    table = drive()[["time", "speed", "steering_wheel_angle", "yaw_rate"]]
    refusal = bench.refusal("run", table.assign(yaw_rate=-table.yaw_rate))
    assert "A mistake in steering_wheel_angle would look the same" in refusal
    assert "yaw_rate" in bench.run(channels="{yaw_rate: {check: false}}").log


def oval(time):
    turns = np.clip(3 * np.sin(2 * np.pi * time / 30), 0, 1)
    return 0.4 * turns + 0.04 * np.sin(2.5 * time)


@pytest.mark.parametrize("without", [[], ["roll"], ["ay"]])
@pytest.mark.parametrize("carried", [0.1, 0.3, 0.72, 0.9, 1.0, 1.1, 2.0])
def test_a_banked_oval_is_honest(bench, drive, carried, without):
    """The bank carries this share of the turn, so ay can be a tenth of v·r, or its negative."""
    table = drive(steer=oval, seconds=60)
    turn = (table.speed * table.yaw_rate).rolling(250, center=True, min_periods=1).mean()
    table = table.assign(ay=table.ay - carried * turn, roll=table.roll - carried * turn / G)
    assert bench.run(table.drop(columns=without)).log


@pytest.mark.parametrize("with_sideslip", [True, False])
def test_a_drift_on_opposite_lock_is_honest(bench, drive, with_sideslip):
    table = drive(speed=12, seconds=40, steer=np.zeros_like)
    slide = np.clip(table.time - 5.5, 0, 1) * np.clip(35 - table.time, 0, 1)
    turn = np.clip(table.time - 5, 0, 1) * np.clip(35 - table.time, 0, 1)
    table["yaw_rate"] += 0.5 * turn
    table["sideslip"] -= 0.45 * slide
    table["steering_wheel_angle"] += 2 * turn - 5 * slide
    table["ay"] += 6 * turn
    table["roll"] += 0.05 * turn
    assert bench.run(table if with_sideslip else table.drop(columns="sideslip")).log


@pytest.mark.parametrize("seed", range(5))
def test_a_nearly_straight_run_on_a_crowned_road_is_honest(bench, drive, seed):
    table = drive(seed, amplitude=0.01, seconds=40)
    crown = 0.04 * np.sin(table.time / 3 + seed)
    table["steering_wheel_angle"] += crown
    assert bench.run(table.assign(ay=table.ay + G * crown, roll=table.roll + crown)).log


@pytest.mark.parametrize("frequency", [0.5, 0.8, 1.2, 2, 3])
def test_a_quick_sine_with_late_sensors_is_honest(bench, drive, frequency):
    table = drive(speed=40, steer=lambda time: 0.4 * np.sin(2 * np.pi * frequency * time))
    late = {name: table[name].shift(10) for name in ("yaw_rate", "ay", "roll")}
    assert bench.run(table.assign(**late)).log


@pytest.mark.parametrize(
    ("channel", "factor"),
    [("fy", -1), ("slip_angle", -1), ("fz", -1), ("mz", -1), ("fx", -1), ("slip_angle", DEGREES)],
)
def test_tyre_faults(bench, channel, factor):
    slip = np.linspace(-0.2, 0.2, 200)
    grip = np.tanh(15 * slip)
    trail = 0.04 * (1.1 * np.exp(-((slip / 0.08) ** 2)) - 0.1)
    cornering = pd.DataFrame({"slip_angle": slip, "fy": -4000 * grip, "mz": 4000 * grip * trail})
    braking = pd.DataFrame({"slip_ratio": slip, "fx": 4000 * grip, "mz": 80 * grip})
    table = pd.concat([cornering, braking]).fillna(0).assign(fz=4000)
    keys = "test: tyre_rig, axes: iso"
    assert bench.run(table, keys).log
    refusal = bench.refusal("run", table.assign(**{channel: table[channel] * factor}), keys)
    assert re.findall(r"yaml, line \d+: (\w+): ", refusal) == [channel]


@pytest.mark.parametrize("name", ["campaign", "drivebrake"])
def test_a_flipped_aligning_moment_on_a_real_rig(shared_data, name):
    campaign = load_campaign(shared_data / "tyre-rig" / f"{name}.yaml")
    run = planted(campaign.runs[0], "mz", -1)
    assert factors_of(find_faults([run], campaign.vehicle)) == {"mz": -1}


@pytest.mark.parametrize(
    ("header", "held", "size"),
    [("km/h", "mph", 0.44704), ("m/s", "mph", 0.44704), ("mph", "km/h", 1 / 3.6)],
)
def test_a_speed_in_another_unit_is_told_that_unit(bench, drive, header, held, size):
    table = drive(speed=25, steer=lambda time: 0.5 * np.sin(time / 2))
    logged = table.assign(speed=table.speed / size).rename(columns={"speed": f"speed [{header}]"})
    line = bench.refusal("run", logged).splitlines()[1]
    assert line.strip() == f"speed: {{unit: {held}}}"
    np.testing.assert_allclose(bench.run(channels=f"{{{line}}}").log["speed"].values, table.speed)


RUN = "runs: [{name: a, file: a.csv, use: calibration}]"


@pytest.mark.parametrize("mass", ["mass: 1500 kg,", ""])
def test_a_wheelbase_in_feet_is_blamed_on_the_wheelbase(bench, drive, mass):
    bench.save(a=drive(speed=10, amplitude=2))
    refusal = bench.refusal("load", RUN, f"vehicle: {{{mass} wheelbase: 8.86, steering_ratio: 16}}")
    assert re.findall(r"yaml, line \d+: (\w+): ", refusal) == ["wheelbase"]
    assert "wheelbase: 8.86 ft" in refusal


@pytest.mark.parametrize("without", [[], ["yaw_rate"], ["ay"]])
def test_a_wrong_steering_ratio_is_blamed_on_no_channel(bench, drive, without):
    bench.save(a=drive(amplitude=1.0).drop(columns=without))
    car = "vehicle: {{mass: 200 kg, wheelbase: 1.55 m, {}}}"
    refusal = bench.refusal("load", RUN, car.format("steering_ratio: 5"))
    assert re.findall(r"yaml, line \d+: (\w+): ", refusal) == ["steering_ratio"]
    assert bench.load(RUN, car.format(refusal.splitlines()[1])).runs


def test_a_car_that_yaws_far_more_than_its_path_curves_has_no_wrong_unit(bench, drive):
    """Ten times this ay would be 5 g."""
    table = drive(amplitude=1.0)[["time", "speed", "yaw_rate", "ay"]]
    assert bench.run(table.assign(yaw_rate=8 * table.yaw_rate)).log


@pytest.mark.parametrize(
    ("channel", "size", "unit"),
    [
        ("pitch", 2, "deg"),
        ("pitch_rate", 20, "deg/s"),
        ("throttle", 60, '"%"'),
        ("grade", 3, "deg"),
    ],
)
def test_a_value_that_no_car_reaches_names_its_unit(bench, drive, channel, size, unit):
    table = drive(seconds=6)
    table[channel] = size * np.sin(table.time) ** 2
    assert f"{channel}: {{unit: {unit}}}" in bench.refusal("run", table)
    assert channel in bench.run(channels=f"{{{channel}: {{unit: {unit}}}}}").log


@pytest.mark.parametrize("level", [0.55, np.pi, 2 * np.pi])
def test_a_steep_bank_or_an_inverted_sensor_is_possible(bench, drive, level):
    table = drive(seconds=6)
    assert bench.run(table.assign(roll=table.roll + level)).log["roll"].is_usable


def test_a_run_whose_size_does_not_show_the_unit_is_named(bench, drive):
    a, b = drive(1, seconds=6), drive(2, seconds=6)
    swell = np.sin(a.time) ** 2
    bench.save(a=a.assign(pitch=2 * swell), b=b.assign(pitch=0.3 * swell))
    runs = ", ".join(f"{{name: {n}, file: {n}.csv, use: calibration}}" for n in "ab")
    assert "does not show the unit in 'b'" in bench.refusal("load", f"runs: [{runs}]")
