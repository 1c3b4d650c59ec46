"""Long tables, sparse tables, tables with several clocks, and timestamps that a file implies."""

import numpy as np
import pandas as pd
import pytest

from identify.campaign.load import load_campaign
from identify.campaign.read_log import read_log
from identify.campaign.readers.formats import open_log

FAST, SLOW = np.arange(200) / 50, np.arange(40) / 10
MAPPED = "speed: {column: v, unit: m/s}, steering_wheel_angle: {column: swa, unit: rad}"


def opened(tmp_path, text, name="a.csv"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    recording = open_log(tmp_path / name)
    numeric = [column for column in recording.columns if not column.is_text]
    return dict(zip(((c.name, c.unit) for c in numeric), recording.read(numeric), strict=True))


def rows(template, count=30):
    return "".join(template.format(t=i / 10, i=i) for i in range(count))


@pytest.mark.parametrize(
    ("header", "template", "columns"),
    [
        (
            '"SECONDS";"PID";"VALUE";"UNITS";',
            '"{t}";"Vehicle speed";"{i}";"km/h";\n"{t}";"Engine RPM";"800";"rpm";\n',
            [("Vehicle speed", "km/h"), ("Engine RPM", "rpm")],
        ),
        (
            "Timestamp,Message,Signal,Physical value,Unit",
            "{t},ABS,v,{i},km/h\n{t},ECM,v,7,km/h\n{t},TCU,gear,D,\n",
            [("ABS.v", "km/h"), ("ECM.v", "km/h")],
        ),
        ("name,time,value", "v [m/s],{t},{i}\nr,{t},0\n", [("v [m/s]", "m/s"), ("r", None)]),
        (
            "time,sensor,x,y",
            "{t},acc,{i},1\n{t},gyro,2,3\n",
            [("acc.x", None), ("acc.y", None), ("gyro.x", None), ("gyro.y", None)],
        ),
    ],
    ids=["OBD app", "a name from two senders, and a state", "no units", "axes of sensors"],
)
def test_a_long_table_has_a_column_for_each_signal(tmp_path, header, template, columns):
    found = opened(tmp_path, f"{header}\n{rows(template)}")
    assert list(found) == columns
    np.testing.assert_allclose(found[columns[0]][:2], [np.arange(30), np.arange(30) / 10])


def test_a_long_table_takes_a_time_unit_and_a_row_filter(bench):
    lines = (
        f"{20 * i},{run},{name},{run + i / 100}\n"
        for run in (1, 2)
        for i in range(60)
        for name in ("v", "swa")
    )
    (bench.folder / "a.csv").write_text("time,run,signal,value\n" + "".join(lines))
    run = bench.run(None, "where: {run: 2}", f"{{time: {{unit: ms}}, {MAPPED}}}")
    np.testing.assert_allclose(run.log["speed"], [FAST[:60], 2 + np.arange(60) / 100])


def test_a_long_table_can_be_timed_by_its_second_time_column(bench):
    lines = (f"{i},{i / 50},{name},{i}\n" for i in range(60) for name in ("v", "az"))
    (bench.folder / "a.csv").write_text("time,sent,signal,value\n" + "".join(lines))
    run = bench.run(channels="{time: {column: sent, unit: s}, az: {unit: m/s^2}}")
    np.testing.assert_allclose(run.log["az"], [FAST[:60], np.arange(60)])


def side_by_side(bench, header, order=(0, 1, 2, 3), slow=SLOW):
    blocks = [pd.Series(x) for x in (FAST, 20 + FAST, slow, SLOW / 10)]
    table = pd.concat([blocks[i] for i in order], axis=1)
    table.to_csv(bench.folder / "a.csv", index=False, header=header.split(","))


@pytest.mark.parametrize(
    ("header", "order", "time"),
    [
        ("Time,v,Time,swa", (0, 1, 2, 3), "Time"),
        ("t,v,t.1,swa", (0, 1, 2, 3), "t"),
        ("Time_imu,v,Time_can,swa", (0, 1, 2, 3), "Time_can"),
        ("v,imuTime,swa,canTime", (1, 0, 3, 2), "imuTime"),
        ("v_time,swa_time,v,swa", (0, 2, 1, 3), "v_time"),
        ("a,v,b,swa", (0, 1, 2, 3), "[a, b]"),
    ],
)
def test_each_block_is_on_its_own_clock(bench, header, order, time):
    side_by_side(bench, header, order)
    run = bench.run(channels=f"{{time: {{column: {time}, unit: s}}, {MAPPED}}}")
    np.testing.assert_allclose(run.log["speed"], [FAST, 20 + FAST])
    np.testing.assert_allclose(run.log["steering_wheel_angle"], [SLOW, SLOW / 10])
    assert len(run.findings) == (0 if "[" in time else 1)


def test_clocks_in_different_units_need_no_campaign(bench):
    header = "Time_imu [s],speed [m/s],Time_can [ms],steering_wheel_angle [rad]"
    side_by_side(bench, header, slow=1000 * SLOW)
    log = read_log(bench.folder / "a.csv").log
    np.testing.assert_allclose(log["steering_wheel_angle"].time, SLOW)


def test_a_column_whose_clock_is_unclear_needs_it_stated(bench):
    side_by_side(bench, "t1,t2,v,swa", (0, 2, 1, 3))
    time = "time: {column: [t1, t2], unit: s}"
    assert "'clock: t1'" in bench.refusal("run", channels=f"{{{time}, {MAPPED}}}")
    stated = MAPPED.replace("m/s", "m/s, clock: t1").replace("rad", "rad, clock: t2")
    run = bench.run(channels=f"{{{time}, {stated}}}")
    np.testing.assert_allclose(run.log["steering_wheel_angle"].time, SLOW)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("gps_time", FAST + 0.3),
        ("gps_time", np.floor(FAST)),
        ("lap_time", FAST % 1.5),
        ("time_stamp", 1000 * FAST),
        ("wall_time", 0.4 * FAST),
    ],
)
def test_another_time_of_the_same_rows_is_no_clock(bench, name, values):
    table = pd.DataFrame({"time": FAST, "v": 20 + FAST, name: values, "swa": FAST / 10})
    run = bench.run(table, channels=f"{{time: {{unit: s}}, {MAPPED}}}")
    np.testing.assert_allclose(run.log["steering_wheel_angle"].time, FAST)


@pytest.mark.parametrize("every", [1, 3, 50])
@pytest.mark.parametrize("in_order", [True, False])
def test_a_sparse_table_has_no_missing_values(bench, drive, every, in_order):
    table = drive(seconds=6)
    slow = table[["time", "speed"]][::every].assign(time=table.time + 0.004)
    merged = pd.concat([table[["time", "ay"]], slow])
    run = bench.run(merged.sort_values("time") if in_order else merged)
    assert run.findings == ()
    np.testing.assert_allclose(run.log["ay"], [table.time, table.ay])


@pytest.mark.parametrize(("rate", "decimals"), [(60, 3), (128, 3), (30, 2), (250, 2), (10, 0)])
def test_rounded_timestamps_give_the_true_rate(bench, rate, decimals):
    time = np.delete(np.arange(20 * rate), range(100, 100 + 10 * (decimals == 3))) / rate
    run = bench.run(pd.DataFrame({"time": time.round(decimals), "az": np.sin(time)}))
    np.testing.assert_allclose(run.log["az"], [time, np.sin(time)], atol=1e-8)
    assert run.findings[0].action == f"spaced evenly at {rate} Hz"


def test_a_clock_that_jitters_is_kept(bench):
    time = np.cumsum(np.random.default_rng(0).integers(9, 12, 500)) / 1000
    run = bench.run(pd.DataFrame({"time": time, "az": np.sin(time)}))
    np.testing.assert_allclose(run.log["az"].time, time - time[0])


@pytest.mark.parametrize("title", ['"Sample Rate","20.000","Hz"', "# Sampling frequency [Hz]: 20"])
def test_a_rate_in_the_title_stands_in_for_a_time_column(bench, title):
    (bench.folder / "a.csv").write_text(f"{title}\n\nspeed,az,gear\n" + rows("20,{t},1\n"))
    assert bench.run().log["az"].interval == pytest.approx(0.05)
    run = bench.run(None, "rate: 10 Hz")
    assert (run.log["az"].interval, run.findings) == (pytest.approx(0.1), ())


@pytest.mark.parametrize(
    ("head", "columns"),
    [
        ('#"t","v"\n#"s","m/s"', [("t", "s"), ("v", "m/s")]),
        ('% "t, s","v, m/s"', [("t, s", "s"), ("v, m/s", "m/s")]),
        ("#,t,v\n#,s,m/s", [("t", "s"), ("v", "m/s")]),
        ('"# ""t""",v', [("t", None), ("v", None)]),
        ("#,v", [("column 1", None), ("v", None)]),
        ("/can/v,t_us", [("/can/v", None), ("t_us", "us")]),
        ("%time,field.twist.linear.x", [("time", None), ("field.twist.linear.x", "m/s")]),
    ],
)
def test_names_after_a_comment_mark(tmp_path, head, columns):
    assert list(opened(tmp_path, f"{head}\n" + rows("{t},{i}\n"))) == columns


def test_a_row_of_units_may_be_mostly_unknown_ones(tmp_path):
    text = "t,v,a,b,c\ns,km/h,bool,enum,flags\n" + rows("{t},{i},1,1,1\n")
    assert list(opened(tmp_path, text))[:2] == [("t", "s"), ("v", "km/h")]


@pytest.mark.parametrize("line", [3, 450])
def test_a_column_of_rare_remarks_does_not_stop_the_others(tmp_path, line):
    lines = rows("{t},{i},\n", 500).splitlines()
    lines[line] += "cone hit"
    assert len(opened(tmp_path, "\n".join(["t,v,event", *lines, ""]))["v", None].values) == 500


@pytest.mark.parametrize(
    ("extra", "names"),
    [
        ("", "time lat velocity Steer angle"),
        ("", "time lat velocity"),
        ("", ""),
        ("unlogged\n", "time lat velocity Steer_angle"),
    ],
)
def test_a_vbox_header_completes_the_column_names(tmp_path, extra, names):
    text = f"[header]\ntime\nlatitude\nvelocity kmh\nSteer angle\n{extra}\n[channel units]\n[deg]\n"
    text += f"\n[column names]\n{names}\n[data]\n120000.00 3000 36 5\n120000.10 3000 36 6\n"
    found = opened(tmp_path, text, "a.vbo")
    assert [unit for _, unit in found] == ["s", "deg", "kmh", "[deg]"]
    assert [samples.values[0] for samples in found.values()] == [43200, 50, 36, 5]


@pytest.mark.parametrize(
    ("name", "pace"), [("T_drive", 20), ("time_min", 1 / 60), ("time_step", 50)]
)
def test_a_torque_ramp_minutes_or_row_numbers_are_no_second_clock(bench, name, pace):
    table = pd.DataFrame({"t": FAST, "v": 20.0, name: (pace * FAST).round(9), "swa": FAST / 10})
    run = bench.run(table, channels=f"{{time: {{column: t, unit: s}}, {MAPPED}}}")
    np.testing.assert_allclose(run.log["steering_wheel_angle"].time, FAST)


def test_a_block_at_one_hertz_is_a_second_clock(bench):
    slow = {"time_gps": pd.Series(np.arange(4.0)), "v": pd.Series(20 + np.arange(4.0))}
    table = pd.DataFrame({"t": pd.Series(FAST), "swa": pd.Series(FAST / 10)} | slow)
    run = bench.run(table, channels=f"{{time: {{column: t, unit: s}}, {MAPPED}}}")
    np.testing.assert_allclose(run.log["speed"].time, np.arange(4))


def test_a_state_beside_a_column_called_value_makes_no_long_table(tmp_path):
    text = "t,v,state,value\n" + rows("{t},20,on,{i}\n") + "3.0,20,off,30\n"
    assert [name for name, _ in opened(tmp_path, text)] == ["t", "v", "value"]


def test_a_long_tables_name_and_value_may_share_a_prefix(tmp_path):
    lines = rows("1,speed,{i},{t}\n1,gear,3,{t}\n")
    found = opened(tmp_path, f"lap,telemetry_name,telemetry_value,timestamp\n{lines}")
    np.testing.assert_allclose(found["speed", None][:2], [np.arange(30), np.arange(30) / 10])


def test_lines_that_a_spreadsheet_took_as_one_cell(tmp_path):
    found = opened(tmp_path, "t,frame,v\n" + rows('"{t},""imu, front"",{i}"\n'))
    np.testing.assert_array_equal(found["v", None].values, np.arange(30))


def test_a_time_under_an_unusual_name_is_known_by_its_unit(tmp_path):
    header = "delay (ms),Since start of day (seconds),Speed (km/h)\n"
    (tmp_path / "a.csv").write_text(header + rows("5,{t},{i}\n"), encoding="utf-8")
    np.testing.assert_allclose(read_log(tmp_path / "a.csv").log["speed"].time, np.arange(30) / 10)


@pytest.mark.parametrize(
    "others",
    [{"gps_time [s]": np.floor(FAST)}, {"Lap Time [s]": FAST % 2}],
    ids=["held", "lap"],
)
def test_the_time_that_advances_in_every_row_is_guessed(bench, others):
    bench.save(a=pd.DataFrame(others | {"ins_time": FAST, "Speed [m/s]": 20 + FAST}))
    np.testing.assert_allclose(read_log(bench.folder / "a.csv").log["speed"], [FAST, 20 + FAST])


def test_a_listed_time_from_another_origin_describes_the_same_rows(tmp_path):
    time = np.arange(0, 5, 0.02)
    columns = {"t": time, "v": 20 + time, "car_time": 1.7e9 + time, "swa": 0.1 * np.sin(time)}
    pd.DataFrame(columns).to_csv(tmp_path / "a.csv", index=False)
    (tmp_path / "campaign.yaml").write_text(
        "vehicle: {mass: 1500 kg, wheelbase: 2.7 m}\n"
        "channels:\n"
        "  time: {column: [t, car_time], unit: s}\n"
        "  speed: {column: v, unit: m/s}\n"
        "  steering_wheel_angle: {column: swa, unit: rad}\n"
        "runs: [{name: a, file: a.csv, use: calibration}]\n"
    )
    (run,) = load_campaign(tmp_path / "campaign.yaml").runs
    np.testing.assert_allclose(run.log["steering_wheel_angle"], [time, columns["swa"]], atol=1e-9)
