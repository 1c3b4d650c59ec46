import re
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import scipy.io

from identify.campaign.load import load_campaign


@pytest.mark.parametrize(
    ("keys", "channels", "message"),
    [
        ("", "{time: time, ay: LatAcc}", "no column 'LatAcc'"),
        ("", "{ay: {unit: gees}}", "'gees' is unknown"),
        ("", "{ay: {unit: deg}}", "wrong dimension"),
        ("window: [20 s, 30 s]", "{}", "is empty"),
        ("window: [2 s, 1 s]", "{}", "is empty"),
        ("", "{time: {unit: day}}", "over the limit"),
        ("part: 2", "{}", "1 part"),
        ("where: {lap: 1}", "{}", "no column 'lap'"),
    ],
)
def test_bad_mapping(bench, drive, keys, channels, message):
    assert message in bench.refusal("run", drive(seconds=2), keys, channels)


def test_a_unit_is_never_guessed(bench, drive):
    table = drive(seconds=1).rename(columns={"speed": "V"})
    assert "no unit for 'V'" in bench.refusal("run", table, channels="{time: {unit: s}, speed: V}")


def test_time_running_backwards_names_the_line(bench, drive):
    table = drive(seconds=2)
    table.loc[50, "time"] = 0.2
    assert "a.csv, line 52: time runs backwards" in bench.refusal("run", table)


def test_a_window_counts_from_the_first_sample(bench, drive):
    table = drive(seconds=3)
    ay = bench.run(table.assign(time=table.time + 1.6e9), "window: [1 s, 2 s]").log["ay"]
    np.testing.assert_array_equal(ay.time, table.time[100:200])
    np.testing.assert_allclose(ay.values, table.ay[100:200])


@pytest.mark.parametrize(
    ("axes", "negated"),
    [("sae", ["steering_wheel_angle", "yaw_rate", "ay", "sideslip"]), ("adams", ["ay", "roll"])],
)
def test_axes(bench, drive, axes, negated):
    table = drive()
    run = bench.run(table.assign(**{name: -table[name] for name in negated}), f"axes: {axes}")
    for name, signal in run.log.items():
        np.testing.assert_allclose(signal.values, table[name])


def test_a_wheel_speed_in_road_units_needs_its_radius(bench, drive):
    table = drive(seconds=1).assign(wheel_speed_fl=72.0)
    assert "radius" in bench.refusal("run", table, channels="{wheel_speed_fl: {unit: km/h}}")
    run = bench.run(channels="{wheel_speed_fl: {unit: km/h, radius: 0.25 m}}")
    np.testing.assert_allclose(run.log["wheel_speed_fl"].values, 80)


@pytest.mark.parametrize("time", [{}, {"time": [5, 5.1, 5.1, 0, np.nan, 0.2]}])
def test_a_rig_keeps_every_row_in_order(bench, time):
    force = [3, 900, np.nan, 1, 5, 4]
    table = pd.DataFrame(time | {"velocity": np.arange(6), "force": force})
    signal = bench.run(table, "test: damper_rig, axle: rear").log["force"]
    np.testing.assert_array_equal(signal.values, force)
    assert np.all(np.diff(signal.time) > 0)


def test_a_rig_run_beside_vehicle_runs_ignores_their_mapping(bench, drive):
    bench.save(a=drive(seconds=1).rename(columns={"time": "t", "speed": "v"}))
    bench.save(b=pd.DataFrame({"velocity": [0, 1, 2], "force": [0, 5, 7]}))
    campaign = bench.load("""
channels: {time: {column: t, unit: s}, speed: {column: v, unit: m/s}}
runs:
- {name: a, file: a.csv, use: calibration}
- {name: b, file: b.csv, use: calibration, test: damper_rig}""")
    assert [list(run.log) for run in campaign.runs] == [["speed"], ["velocity", "force"]]


@pytest.mark.parametrize("speed", ["speed", "{column: speed, unit: m/s}", "{delay: 0}"])
@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ("test: tyre_rig, axes: iso", ["speed", "slip_angle", "fz", "fy"]),
        ("test: steering_rig", ["speed", "steering_wheel_angle", "rack_force", "rack"]),
    ],
)
def test_a_plain_rig_file_needs_no_mapping_beside_a_vehicles(bench, drive, speed, keys, names):
    table = pd.DataFrame(np.array([[10, 0.01, 4000, -500], [10, 0.02, 4100, -900]]), columns=names)
    bench.save(a=drive(seconds=1), b=table)
    steering = "{column: steering_wheel_angle, unit: rad}"
    rig = bench.load(f"""
channels: {{time: {{unit: s}}, speed: {speed}, steering_wheel_angle: {steering}}}
runs:
- {{name: a, file: a.csv, use: calibration}}
- {{name: b, file: b.csv, use: calibration, {keys}}}""").runs[1]
    assert {name: list(signal.values) for name, signal in rig.log.items()} == table.to_dict("list")


def test_a_shared_mapping_of_a_rigs_own_channels_still_chooses_its_columns(bench):
    bench.save(a=pd.DataFrame({"slip_angle": [0, 0.01], "fz": 4e3, "fy": [0, -500], "mz": [0, 9]}))
    bench.save(b=pd.DataFrame({"travel": [0, 0.01], "fz": [4e3, 4.3e3], "toe": [0, 0.001]}))
    tyre, kc = bench.load("""
channels: {slip_angle: slip_angle, fz: fz, fy: fy}
runs:
- {name: a, file: a.csv, use: calibration, test: tyre_rig, axes: iso}
- {name: b, file: b.csv, use: calibration, test: kc_rig}""").runs
    assert (set(tyre.log), set(kc.log)) == ({"slip_angle", "fz", "fy"}, {"travel", "fz", "toe"})


@pytest.mark.parametrize("keys", ["part: 2", "where: {Run: 8}", "where: {kind: Right}"])
def test_several_runs_in_one_file(bench, drive, keys):
    first, second = drive(1, seconds=2), drive(2, seconds=3)
    table = pd.concat([first.assign(run=7, kind="left"), second.assign(run=8, kind="right")])
    assert "'part: 1'" in bench.refusal("run", table)
    np.testing.assert_allclose(bench.run(table, keys).log["ay"], [second.time, second.ay])


def test_two_files_keep_their_own_clocks(bench, drive):
    table = drive(seconds=4)
    inputs = table[["time", "steering_wheel_angle"]]
    response = table[["time", "ay"]][50::4]
    bench.save(a=inputs, b=response.assign(time=response.time + 1000))
    assert "start: 0 s" in bench.refusal("run", file="[a.csv, b.csv]")
    run = bench.run(file="[a.csv, {path: b.csv, start: 0.5 s}]")
    np.testing.assert_allclose(run.log["ay"], [response.time, response.ay])
    np.testing.assert_allclose(run.log["steering_wheel_angle"].time, table.time)


def test_files_that_follow_each_other_are_chained(bench, drive):
    table = drive(seconds=4)
    bench.save(a=table[:150], b=table[150:], c=table[100:])
    np.testing.assert_allclose(bench.run(file="[b.csv, a.csv]").log["ay"], [table.time, table.ay])
    assert "for the same time" in bench.refusal("run", file="[a.csv, c.csv]")


def test_a_slow_channel_in_a_fast_table_keeps_its_rate(bench, drive):
    table = drive(seconds=3)
    run = bench.run(table.assign(speed=table.speed[::10]))
    assert (run.log["speed"].interval, run.findings) == (pytest.approx(0.1), ())


def test_a_log_without_time_takes_a_rate(bench, drive):
    table = drive(seconds=1).drop(columns="time")
    assert "rate: 100 Hz" in bench.refusal("run", table)
    assert bench.run(table, "rate: 50 Hz").log["ay"].time[-1] == 1.98


def test_each_struct_has_its_own_clock(bench):
    imu = {"t": np.arange(100) / 100, "ay": {"data": np.ones(100), "unit": "g"}}
    can = {"t": np.arange(20) / 20, "v": np.full(20, 36.0)}
    scipy.io.savemat(bench.folder / "a.mat", {"log": {"imu": imu, "can": can}})
    channels = "{time: {column: imu.t, unit: s}, ay: ay.data, speed: {column: v, unit: kph}}"
    log = bench.run(file="a.mat", channels=channels).log
    np.testing.assert_allclose(log["speed"], [can["t"], np.full(20, 10)])
    np.testing.assert_allclose(log["ay"], [imu["t"], np.full(100, 9.80665)])


@pytest.mark.parametrize(
    "name", ["genesis/campaign", "ferrari-250lm/campaign", "tyre-rig/drivebrake"]
)
def test_real_campaigns_raise_no_alarm_and_lose_almost_nothing(shared_data, name):
    for run in load_campaign(shared_data / f"{name}.yaml").runs:
        assert sum(finding.samples for finding in run.findings) < 10


def test_real_tyre_rows_come_in_iso_axes(shared_data):
    log = load_campaign(shared_data / "tyre-rig/campaign.yaml").runs[1].log
    rows = pd.read_csv(shared_data / "tyre-rig/cornering_validation.csv")
    np.testing.assert_allclose(log["slip_angle"].values, -np.radians(rows.SA))
    np.testing.assert_allclose(log["inclination"].values, np.radians(rows.IA))
    for name, sign in {"fx": 1, "fy": -1, "fz": -1, "mx": 1, "mz": -1}.items():
        np.testing.assert_allclose(log[name].values, sign * rows[name.upper()])


def test_faulty_vbox_files_clean_up_to_their_originals(shared_data):
    clean = load_campaign(shared_data / "multibody-sedan/campaign.yaml")
    faulty = load_campaign(shared_data / "multibody-sedan-vbox/campaign.yaml")
    for original, run in zip(clean.runs, faulty.runs, strict=True):
        assert original.findings == ()
        assert [finding.fault for finding in run.findings] == ["stray last row", "spikes"]
        for name, signal in original.log.items():
            np.testing.assert_allclose(
                run.log[name], signal, atol=0.02 if "steer" in name else 2e-4
            )


def test_a_real_lane_change_loads_from_its_two_files(bench, shared_data):
    folder = (shared_data / "bmw-m8").as_posix()
    text = f"""
channels:
  time: {{column: [time, car_time], unit: s}}
  steering_wheel_angle: {{column: steering, unit: rad}}
  speed: {{column: Velocity_X, unit: m/s}}
  yaw_rate: {{column: Yaw_Velocity, unit: rad/s}}
  ax: {{column: Acceleration_X, unit: m/s^2}}
  ay: {{column: Acceleration_Y, unit: m/s^2}}
  roll: {{column: Roll, unit: rad}}
runs:
- name: lane_change
  file: ["{folder}/DBLane_inputs.csv", "{folder}/DBLane_response.csv"]
  use: calibration
"""
    vehicle = "vehicle: {wheelbase: 2.827 m, steering_ratio: {bounds: [0.5, 20]}}"
    log = bench.load(text, vehicle).runs[0].log
    assert log["steering_wheel_angle"].interval == pytest.approx(0.001, rel=0.01)
    assert log["yaw_rate"].interval == pytest.approx(0.01, rel=0.01)
    assert all(np.all(np.diff(signal.time) > 0) for signal in log.values())


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("轿车", "gbk"), ("蛇行试验", "gbk"), ("Größe", "cp1252"), ("轿车", "utf-16")],
)
def test_a_campaign_with_one_word_in_a_local_encoding_keeps_it(tmp_path, name, encoding):
    stored = Path(__file__).parents[1] / "stored" / "format_1"
    path = shutil.copytree(stored, tmp_path / "copy") / "campaign.yaml"
    text = re.sub(r"(?m)^name: .*", f"name: {name}", path.read_text("utf-8"))
    path.write_text(text, encoding)
    assert load_campaign(path).name == name
