"""Rival, unnamed and unitless columns, in synthetic logs of the textbook car."""

import numpy as np
import pandas as pd
import pytest

from identify.campaign.draft.campaign_file import draft_campaign
from identify.campaign.read_log import read_log

G, DEG = 9.80665, 180 / np.pi
NAMED = {
    "speed": ("Speed [km/h]", 3.6),
    "steering_wheel_angle": ("SWA [deg]", DEG),
    "yaw_rate": ("YawRate [deg/s]", DEG),
    "ay": ("LatAcc [g]", 1 / G),
}


def logged(table, extra=None, **changes):
    """The table under a logger's names. A change of None leaves a channel out."""
    columns = {"Time [s]": table.time} | (extra or {})
    for channel, change in (NAMED | changes).items():
        columns |= {change[0]: change[1] * table[channel]} if change else {}
    return pd.DataFrame(columns)


def noise(table, size, seed=9):
    return np.random.default_rng(seed).normal(0, size, len(table))


def assert_reads(run, table, channels=NAMED):
    for name in channels:
        time, values = run.log[name]
        np.testing.assert_allclose(values, np.interp(time, table.time, table[name]), atol=1e-6)


def entry(bench, channel):
    lines = draft_campaign([bench.folder], bench.folder).splitlines()
    return next((line for line in lines if line.startswith(f"  {channel}:")), None)


@pytest.mark.parametrize(
    ("channel", "rival", "make"),
    [
        ("yaw_rate", "yaw_rate [rad/s]", lambda t: t.yaw_rate + noise(t, 0.08)),
        ("yaw_rate", "yaw_rate [rad/s]", lambda t: t.yaw_rate.where(t.time < 6)),
        ("ay", "ay [m/s2]", lambda t: t.ay.clip(-0.8, 0.8)),
        ("steering_wheel_angle", "steering_wheel_angle [rad]", lambda t: 0 * t.time),
        ("steering_wheel_angle", "steering_wheel_angle [rad]", lambda t: t.time.round() / 30),
        ("speed", "speed [m/s]", lambda t: t.speed * (np.sin(t.time) < 0.7)),
    ],
    ids=["noisy", "cut short", "clipped", "unplugged", "unrelated", "dropouts"],
)
def test_a_likelier_name_loses_to_a_column_that_agrees(bench, filled, drive, channel, rival, make):
    table = drive()
    bench.save(a=logged(table, {rival: make(table)}))
    assert_reads(filled([bench.folder]).runs[0], table)
    assert "the other signals explain" in entry(bench, channel)


def test_a_computed_column_does_not_win_by_construction(bench, filled, drive):
    table = drive()
    table["ay"] += noise(table, 0.5)
    bench.save(a=logged(table, {"GPS LatAcc [g]": table.speed * table.yaw_rate / G}))
    assert_reads(filled([bench.folder]).runs[0], table, ["ay"])


@pytest.mark.parametrize(
    "changes",
    [
        {"yaw_rate": ("ch3 [deg/s]", -DEG)},
        {"yaw_rate": ("ch3", DEG)},
        {"yaw_rate": ("ch3 [rad/s]", 1), "ay": None},
        {"speed": ("ch1 [mph]", 1 / 0.44704)},
        {"steering_wheel_angle": ("ch2 [deg]", DEG)},
        {"steering_wheel_angle": ("ch2", DEG)},
        {name: (f"ch{i} [{c.split('[')[1]}", k) for i, (name, (c, k)) in enumerate(NAMED.items())},
    ],
    ids=lambda changes: "+".join(f"{name}={new and new[0]}" for name, new in changes.items()),
)
def test_an_unnamed_channel_is_found_among_others_that_follow_the_turn(
    bench, filled, drive, changes
):
    table = drive()
    decoys = {
        "ch7 [deg]": DEG * table.roll,
        "ch8 [deg]": DEG * table.sideslip,
        "ch9 [deg/s]": DEG * np.gradient(table.steering_wheel_angle, 0.01),
        "ch10": 1500 * table.ay,
        "ch11 [km/h]": 1 + noise(table, 0.1),
    }
    bench.save(a=logged(table, decoys, **changes))
    present = [name for name in NAMED if changes.get(name, True)]
    assert_reads(filled([bench.folder]).runs[0], table, present)
    assert "guess from its behaviour" in entry(bench, next(iter(changes)))


def test_a_speed_without_name_or_unit_needs_runs_at_two_speeds(bench, filled, drive):
    slow, fast = drive(1, speed=12), drive(2, speed=28)
    bench.save(a=logged(slow, speed=("ch1", 3.6)))
    assert "column: FILL_IN" in entry(bench, "speed")
    bench.save(b=logged(fast, speed=("ch1", 3.6)))
    assert_reads(filled([bench.folder]).runs[1], fast)


@pytest.mark.parametrize("missing", ["speed", "steering_wheel_angle", "yaw_rate"])
def test_a_channel_that_was_not_logged_is_not_invented(bench, drive, missing):
    table = drive()
    late = np.interp(table.time - 0.05, table.time, table.roll)
    decoys = {
        "ch7 [deg]": DEG * late,
        "ch8": DEG * table.sideslip,
        "RollRate [deg/s]": DEG * np.gradient(late, 0.01),
        "coolant": 72 + noise(table, 0.1),
    }
    bench.save(a=logged(table, decoys, **{missing: None}))
    assert "column: FILL_IN" in (entry(bench, missing) or "column: FILL_IN")
    assert entry(bench, "road_wheel_angle") is None


def test_a_sensor_on_its_side_is_read_by_its_behaviour(bench, filled, drive):
    table = drive()
    axes = {"GyroZ [deg/s]": noise(table, 0.2), "AccY [g]": noise(table, 0.01, 3)}
    bench.save(a=logged(table, axes, yaw_rate=("GyroY [deg/s]", DEG), ay=("AccX [g]", -1 / G)))
    (run,) = filled([bench.folder]).runs
    assert_reads(run, table)
    assert not run.log.keys() & {"ax", "pitch_rate"}


def test_only_a_draft_guesses_by_behaviour(bench, drive):
    bench.save(a=logged(drive(), yaw_rate=("ch3 [deg/s]", DEG)))
    assert "yaw_rate" not in read_log(bench.folder / "a.csv").log


@pytest.mark.parametrize(
    "changes",
    [
        {"speed": ("Speed", 3.6)},
        {"speed": ("Speed", 1 / 0.44704)},
        {"yaw_rate": ("YawRate", DEG), "ay": ("LatAcc", 1)},
        {"steering_wheel_angle": ("SWA", DEG), "roll": ("Roll", DEG)},
        {"steering_wheel_angle": ("SWA", -1), "sideslip": ("Beta", DEG)},
        {name: (column.split()[0], factor) for name, (column, factor) in NAMED.items()},
    ],
    ids=lambda changes: "+".join(f"{name}x{factor:.3g}" for name, (_, factor) in changes.items()),
)
def test_a_unit_follows_from_those_that_are_known(bench, filled, drive, changes):
    table = drive(speed=25)
    bench.save(a=logged(table, **changes))
    assert_reads(filled([bench.folder]).runs[0], table, NAMED | changes)
    assert "the unit is a guess" in entry(bench, next(iter(changes)))


def test_metres_are_not_told_from_feet_without_a_known_length(bench, drive):
    bench.save(a=logged(drive(), speed=("Speed", 1 / 0.3048), ay=("LatAcc", 1 / 0.3048)))
    assert all("unit: FILL_IN" in entry(bench, name) for name in ("speed", "ay"))


def test_a_bare_steering_angle_may_be_the_road_wheels(bench, filled, drive):
    table = drive().assign(road_wheel_angle=lambda t: t.steering_wheel_angle / 16)
    bench.save(a=logged(table, steering_wheel_angle=None, road_wheel_angle=("steer", 1)))
    assert_reads(filled([bench.folder]).runs[0], table, ["road_wheel_angle"])


def test_a_dead_steering_wheel_sensor_gives_way_to_the_road_wheels(bench, filled, drive):
    table = drive().assign(road_wheel_angle=lambda t: t.steering_wheel_angle / 16)
    dead = ("SWA [deg]", 0)
    bench.save(a=logged(table, steering_wheel_angle=dead, road_wheel_angle=("delta [rad]", 1)))
    assert_reads(filled([bench.folder]).runs[0], table, ["road_wheel_angle"])


def test_carsims_default_units_are_assumed(bench, filled, drive):
    table = drive()
    names = dict(zip(NAMED, ("Vx", "Steer_SW", "AVz", "Ay"), strict=True))
    bench.save(a=logged(table, **{name: (names[name], k) for name, (_, k) in NAMED.items()}))
    (run,) = filled([bench.folder]).runs
    assert_reads(run, table)
    assert run.sensor("ay").frame == "level"
    assert read_log(bench.folder / "a.csv", trust_names=True).without_unit.keys() >= {"speed"}


def test_longer_names_count_where_the_behaviour_agrees(bench, filled, drive):
    table = drive()
    extra = {
        "Kistler_slip_angle_corrected [deg]": DEG * table.sideslip,
        "Tyre slip angle 1 [deg]": DEG * table.sideslip,
        "Seat roll angle [deg]": noise(table, 1.0),
    }
    renamed = {
        "speed": ("Indicated Vehicle Speed [km/h]", 3.6),
        "ay": ("Indicated Lateral Acceleration", 1 / G),
    }
    bench.save(a=logged(table, extra, **renamed))
    (run,) = filled([bench.folder]).runs
    assert set(run.log) == {*NAMED, "sideslip"}
    assert_reads(run, table, run.log)
    assert "Kistler" in entry(bench, "sideslip")


def test_a_phone_that_lies_across_the_car_needs_no_gyro(bench, filled, drive):
    table = drive(seconds=30)
    table = table.assign(speed=20 + 2 * np.sin(table.time / 2), ax=np.cos(table.time / 2))
    axes = {"ay": ("Accel X [g]", 1 / G), "ax": ("Accel Y [g]", 1 / G)}
    bench.save(a=logged(table, yaw_rate=None, **axes))
    assert_reads(filled([bench.folder]).runs[0], table, axes)


@pytest.mark.parametrize("is_long", [False, True])
@pytest.mark.parametrize(("origin", "unit"), [(1.7e12, "ms"), (0.0, "FILL_IN")])
def test_a_time_in_milliseconds_is_sure_only_as_a_date(bench, filled, drive, is_long, origin, unit):
    table = drive()
    wide = logged(table, yaw_rate=("YawRate [deg/s]", -DEG)).drop(columns="Time [s]")
    wide.insert(0, "timestamp", (origin + 1000 * table.time).round())
    long = wide.melt("timestamp", var_name="signal").sort_values("timestamp", kind="stable")
    bench.save(a=long if is_long else wide)
    assert f"column: timestamp, unit: {unit}" in entry(bench, "time")
    assert "scale: -1" in entry(bench, "yaw_rate")
    if origin:
        assert_reads(filled([bench.folder]).runs[0], table)
    else:
        assert "ms would fit" in entry(bench, "time")


def test_an_impossible_size_proves_a_unit_for_its_own_run_only(bench, filled, drive):
    road, oval = drive(1), drive(2)
    swell = np.sin(road.time / 3) ** 2
    bench.save(
        road=logged(road, {"pitch [rad]": 1.5 * swell}),
        oval=logged(oval, {"pitch [rad]": 0.3 * swell}),
    )
    runs = {run.name: run for run in filled([bench.folder]).runs}
    assert np.nanmax(runs["road"].log["pitch"].values) == pytest.approx(1.5 / DEG, rel=1e-3)
    assert "pitch" not in runs["oval"].log
    assert "left out of oval" in bench.path.read_text("utf-8")
