import numpy as np
import pandas as pd
import pytest

from identify.campaign.draft.campaign_file import draft_campaign

TRAVEL = np.linspace(-40, 40, 9)
BOUNCE = pd.DataFrame({"travel [mm]": TRAVEL, "toe [deg]": -0.005 * TRAVEL, "rack [mm]": 3.0})


def unused(run):
    return [(f.channel, f.fault) for f in run.findings if f.action == "not used"]


@pytest.mark.parametrize(
    ("keys", "channels", "owner", "key"),
    [
        ("axle: front", "{}", "a", "axle"),
        ("direction: 1", "{}", "a", "direction"),
        ("rate: 50 Hz", "{}", "a", "rate"),
        ("sheet: two", "{}", "a", "sheet"),
        ("", "{speed: {position: [1, 0, 0]}}", "speed", "position"),
        ("", "{roll: {frame: level}}", "roll", "frame"),
        ("", "{speed: {radius: 0.3 m}}", "speed", "radius"),
        ("", "{time: {offset: 2 s}}", "time", "offset"),
    ],
)
def test_a_key_that_does_nothing_is_named(bench, drive, keys, channels, owner, key):
    run = bench.run(drive(seconds=3), keys, channels)
    assert unused(run) == [(owner, f"'{key}' does not apply here")]


def test_keys_that_act_are_not_named(bench, drive):
    ay = "{ay: {position: [1, 0, 0], frame: level, offset: identify, delay: 20 ms}}"
    assert not unused(bench.run(drive(seconds=3).drop(columns="time"), "rate: 100 Hz, day: 1", ay))


def test_a_column_that_no_channel_takes_is_named_unless_the_run_maps_its_own(bench, drive):
    table = drive(seconds=3).rename(columns={"roll": "body roll"})
    assert [name for name, _ in unused(bench.run(table))] == ["body roll"]
    assert not unused(bench.run(channels="{time: {unit: s}, ay: {column: ay, unit: m/s^2}}"))


def test_a_rig_run_takes_a_channel_by_its_label(bench):
    labels = {"travel [mm]": "Wheel travel [mm]", "toe [deg]": "toe angle [deg]"}
    run = bench.run(
        BOUNCE.rename(columns=labels | {"rack [mm]": "rack travel [mm]"}), "test: kc_rig"
    )
    assert (set(run.log), run.findings) == ({"travel", "toe", "rack"}, ())
    np.testing.assert_allclose(run.log["travel"].values, TRAVEL / 1e3)


def test_a_rig_run_does_not_lose_an_input_silently(bench):
    table = BOUNCE.rename(columns={"rack [mm]": "rack position [mm]"})
    assert "Rename it 'rack'" in bench.refusal("run", table, "test: kc_rig")
    assert "rack" not in bench.run(keys="test: kc_rig, channels: {rack: null}").log
    mapped = "{travel: 'travel [mm]', toe: 'Spur [deg]'}"
    run = bench.run(BOUNCE.rename(columns={"toe [deg]": "Spur [deg]"}), "test: kc_rig", mapped)
    assert [name for name, _ in unused(run)] == ["rack [mm]"]


def test_a_rear_axles_run_is_not_taken_for_the_front(bench):
    bench.save(kc_rear=BOUNCE)
    assert "Add 'axle: rear'" in bench.refusal("run", None, "test: kc_rig", file="kc_rear.csv")
    assert bench.run(None, "test: kc_rig, axle: rear", file="kc_rear.csv").axle == "rear"
    assert "axle: rear" in draft_campaign([bench.folder / "kc_rear.csv"], bench.folder)
