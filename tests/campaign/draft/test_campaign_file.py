import numpy as np
import pandas as pd
import pytest

from identify.campaign.draft.campaign_file import compose_draft, draft_campaign
from identify.campaign.load import load_campaign
from identify.errors import InputError
from tests.logs import EPOCH, TIME, YAW_RATE, BagContent


def test_a_folder_of_vbox_files_needs_only_the_vehicle(filled, shared_data):
    folder = shared_data / "multibody-sedan-vbox"
    drafted = {run.name: run for run in filled([folder]).runs}
    for run in load_campaign(folder / "campaign.yaml").runs:
        for name, signal in run.log.items():
            got = drafted[run.name].log[name]
            np.testing.assert_allclose(got.values, signal.at(got.time), atol=1e-9)
    held_out = {name for name, run in drafted.items() if run.use == "validation"}
    assert held_out == {"slalom_65", "lane_change_70", "pulse_50"}


def test_an_unfilled_draft_says_what_it_needs(bench, drive):
    bench.save(a=drive().rename(columns={"speed": "vx"})[["time", "vx"]])
    bench.path.write_text(draft_campaign([bench.folder], bench.folder), encoding="utf-8")
    with pytest.raises(InputError, match=r"vehicle\.mass, vehicle\.wheelbase, speed\.unit"):
        load_campaign(bench.path)


def test_chinese_names_a_wrong_unit_and_a_long_lead_in(bench, filled, drive):
    table = drive(seconds=50, steer=lambda t: 0.5 * np.sin(2 * (t - 30)) * (t > 30) * (t < 39.4))
    foreign = {
        "时间(s)": table.time,
        "车速(km/h)": 3.6 * table.speed,
        "方向盘转角(°)": np.degrees(table.steering_wheel_angle),
        "横摆角速度(rad/s)": np.degrees(table.yaw_rate),
        "侧向加速度(g)": -table.ay / 9.80665,
        "侧倾角(°)": np.nan,
    }
    pd.DataFrame(foreign).to_csv(bench.folder / "蛇行 #1.csv", index=False, encoding="gb18030")
    (run,) = filled([bench.folder]).runs
    start, end = run.log["ay"].time[[0, -1]]
    assert 24 <= start <= 28
    assert 42 <= end <= 45
    for name in ("yaw_rate", "ay"):
        np.testing.assert_allclose(
            run.log[name].values, table[name][table.time.between(start, end)]
        )


def test_parts_pairs_copies_and_strangers(bench, filled, drive):
    first = drive(1)
    inputs = ["time", "steering_wheel_angle"]
    bench.save(laps=pd.concat([drive(2), drive(3)]), one_inputs=first[inputs], zcopy=first)
    bench.save(one_response=first.drop(columns=inputs[1]))
    (bench.folder / "notes.txt").write_text("Dry track.\n")
    assert [run.name for run in filled([bench.folder]).runs] == ["laps_1", "laps_2", "one"]
    remarks = [line for line in bench.path.read_text("utf-8").splitlines() if "Left out" in line]
    assert "notes.txt" in remarks[0]
    assert "zcopy: it repeats samples of one" in remarks[1]


def test_sheets_and_a_run_column(bench, filled, drive):
    tagged = pd.concat([drive(n, seconds=4).assign(Run=f"r{n}") for n in (1, 2)])
    units = {"speed": "speed [m/s]", "steering_wheel_angle": "SWA [rad]", "ay": "ay [m/s2]"}
    with pd.ExcelWriter(bench.folder / "day.xlsx") as book:
        tagged[["time", "Run", *units]].rename(columns=units).to_excel(book, sheet_name="dry")
        pd.DataFrame({"tyre": [1, 2], "bar": [2.3, 2.4]}).to_excel(book, sheet_name="setup")
    assert [run.name for run in filled([bench.folder]).runs] == ["day_dry_r1", "day_dry_r2"]


def test_a_lone_long_run_is_split_in_time(bench, filled, drive):
    bench.save(a=drive(seconds=90))
    assert [run.use for run in filled([bench.folder]).runs] == ["calibration", "validation"]


@pytest.mark.parametrize("name", ["007", "null", "a, b # c", "it's [1]", "no\xa0break"])
def test_a_files_name_stays_text(bench, filled, drive, name):
    bench.save(**{name: drive(seconds=4)})
    (bench.folder / "broken\N{LINE SEPARATOR}runs.csv").write_text("Dry track.\n")
    assert [run.name for run in filled([bench.folder]).runs] == [name]


def test_a_compliance_test_is_no_tyre_rig(bench, filled):
    force = np.linspace(-3000, 3000, 21)
    bench.save(a=pd.DataFrame({"travel": 0.0, "fy": force, "fz": 4e3, "toe": 1e-6 * force}))
    assert [run.test for run in filled([bench.folder]).runs] == ["kc_rig"]


def test_what_is_not_mapped_is_listed(bench, drive):
    table = drive().rename(columns={"roll": "Roll", "sideslip": "beta [rad]"})
    units = {"speed": "m/s", "steering_wheel_angle": "rad", "yaw_rate": "rad/s", "ay": "m/s2"}
    table = table.rename(columns={name: f"{name} [{unit}]" for name, unit in units.items()})
    bank = 0.1 * np.sin(5 * table.time)
    bench.save(a=table.assign(Roll=bank, Pitch=bank, **{"oil\nruns: x": 90.0, "vy(m/s)": bank}))
    draft = compose_draft([bench.folder], bench.folder)
    assert draft.unmapped == (
        "Roll (as roll, it does not follow the turns)",
        "Pitch (it may be pitch, but has no unit)",
        "oil runs: x",
        "vy(m/s)",
    )
    assert "# Not mapped: Roll (as roll" in draft.text


def test_runs_that_test_nothing_are_not_held_out(bench, filled, drive):
    parked = drive(5, amplitude=0).assign(speed=0.0)
    bench.save(a=drive(1), b=drive(2, amplitude=0.4), straight=drive(4, amplitude=0), z=parked)
    uses = {run.name: run.use for run in filled([bench.folder]).runs}
    assert uses == {"a": "calibration", "b": "validation", "straight": "calibration"}
    assert "Left out: z: the car stands still." in bench.path.read_text("utf-8")


def test_topics_that_were_recorded_together_are_one_run(bench, filled, drive):
    table = drive()
    topics = {
        "imu": {"yaw_rate": "angular_velocity.z", "ay": "linear_acceleration.y"},
        "odom": {"speed": "twist.twist.linear.x"},
        "steering": {"steering_wheel_angle": "steering_wheel_angle"},
    }
    for delay, (topic, fields) in enumerate(topics.items()):
        stamps = {"time [ns]": 1.7e18 + 1e9 * table.time + 2e6 * delay}
        columns = {f"field.{field}": table[name] for name, field in fields.items()}
        bench.save(**{topic: pd.DataFrame(stamps | columns)})
    (run,) = filled([bench.folder]).runs
    for name in ("speed", "steering_wheel_angle", "yaw_rate", "ay"):
        np.testing.assert_allclose(run.log[name].values, table[name], atol=1e-9)


def test_a_sample_rate_is_asked_for_unless_ax_shows_it(bench, drive):
    table = drive(seconds=30)
    speed, ax = 20 + 4 * np.sin(table.time / 2), 2 * np.cos(table.time / 2)
    columns = {"vx [m/s]": speed, "SWA [rad]": table.steering_wheel_angle, "ay [m/s2]": table.ay}
    bench.save(a=pd.DataFrame(columns))
    assert "rate: FILL_IN" in draft_campaign([bench.folder], bench.folder)
    bench.save(a=pd.DataFrame(columns | {"ax [m/s2]": ax}))
    assert "rate: 100 Hz" in draft_campaign([bench.folder], bench.folder)


def test_a_tyre_rigs_slip_ratio_refers_to_the_effective_radius(bench):
    sweep = np.linspace(-12, 12, 50)
    columns = {"SA [deg]": sweep, "FY [N]": -100 * sweep, "FZ [N]": -900 + sweep}
    bench.save(a=pd.DataFrame(columns | {"SR": -0.03 + sweep / 1e4, "SL": 0.0}))
    assert "slip_ratio: {column: SL}" in draft_campaign([bench.folder], bench.folder)


def test_each_run_may_have_a_folder_of_its_own(bench, filled, drive):
    inputs = ["time", "steering_wheel_angle"]
    for seed, name in enumerate(("dry", "wet"), 1):
        (bench.folder / name).mkdir()
        table = drive(seed)
        table[inputs].to_csv(bench.folder / name / "log_can.csv", index=False)
        table.drop(columns=inputs[1]).to_csv(bench.folder / name / "log_imu.csv", index=False)
    runs = filled([bench.folder]).runs
    assert {run.name: {source.path.parent.name for source in run.sources} for run in runs} == {
        "dry_log": {"dry"},
        "wet_log": {"wet"},
    }


def test_a_list_of_tests_and_a_foreign_file_are_named_and_left_out(bench, drive):
    bench.save(a=drive(), plan=pd.DataFrame({"run": [1, 2, 3], "speed": [80, 100, 120]}))
    (bench.folder / "b.dxd").write_bytes(bytes(64))
    draft = compose_draft([bench.folder], bench.folder)
    assert draft.text.count("FILL_IN") == 3  # The heading, the mass and the wheelbase.
    assert "b.dxd: it is a Dewesoft file" in draft.left_out[0]
    assert "plan.csv: it has no time" in draft.left_out[1]


def test_a_bag_keeps_its_whole_name_and_joins_a_table_of_the_same_date(bench):
    BagContent().imu().save(bench.folder / "run_10.15.00")
    assert "name: run_10.15.00," in draft_campaign([bench.folder], bench.folder).replace('"', "")
    columns = {"time [s]": EPOCH + TIME, "speed [m/s]": 20.0, "swa [rad]": 2 * YAW_RATE}
    bench.save(can=pd.DataFrame(columns))
    assert "the files share a clock" in draft_campaign([bench.folder], bench.folder)
