import json

import numpy as np
import pytest

from identify.campaign.inspection import inspect_campaign, inspect_log
from identify.commands.main import main
from tests.logs import BagContent, write_erg


@pytest.mark.parametrize(
    ("file", "column", "unit", "samples", "rate"),
    [
        ("vbo-vbox3i-can/Example_File.VBO", "YawRate", "°/s", 1833, 100),
        ("vbo-vbox3i-can/Example_File.VBO", "VB3i_AD1", "volts", 1833, 100),
        ("vbo-vbox3i-can/Example_File.VBO", "BrakePress", "Bar", 1833, 100),
        ("carmaker-csv-steer-torque/Neutral_camber.CSV", "Car.ay", "m/s^2", 2850, 100),
        ("mat-v73/MyOutput.mat", "MyOutput.2", None, 53761, 1000),
        ("mdf4-canedge/00000001-63BEF5CD.MF4", "AngularRateZ", "deg/s", 1669, 10),
        ("mdf4-demo/ASAP2_Demo_V171.mf4", "ASAM.M.SCALAR.UBYTE.FORM_X_PLUS_4", "rpm", 1240, 100),
        ("tdms/raw1.tdms", "Layer Data.Second Chan", "Volts", 2000, 50000),
        ("tdms/big_endian.tdms", "Measured Data.Phase sweep", None, 3500, 1000),
    ],
)
def test_real_logs_open(shared_data, file, column, unit, samples, rate):
    inspection = inspect_log(shared_data / "log-formats" / file)
    trace = next(trace for trace in inspection.runs[0].traces if trace.name == column)
    assert (trace.unit, trace.samples, inspection.objections) == (unit, samples, ())
    assert trace.rate == pytest.approx(rate, rel=0.025)


def test_a_faulty_campaign_is_described_not_refused(bench, drive):
    table = drive(seconds=60)
    table.loc[3000, "steering_wheel_angle"] = 7
    bench.refusal("run", table.assign(ay=-table.ay))
    inspection = inspect_campaign(bench.path)
    (run,) = inspection.runs
    assert "ay: {scale: -1}" in inspection.objections[0]
    assert [check.channel for check in run.checks if not check.is_plausible] == ["ay"]
    steering = next(trace for trace in run.traces if trace.name == "steering_wheel_angle")
    assert len(steering.logged.time) <= 2000
    assert (steering.logged.values.max(), steering.cleaned.values.max() < 1) == (7, True)


def test_path_and_coverage_of_a_circle(bench, drive):
    table = drive(seconds=40, amplitude=0, speed=20.5)
    bench.save(a=table.assign(yaw_rate=table.yaw_rate + 0.2, ay=table.ay + 4))
    (run,) = inspect_log(bench.folder / "a.csv").runs
    np.testing.assert_allclose(np.hypot(*(run.path - [0, 102.5]).T), 102.5, rtol=0.02)
    row, column = np.argwhere(run.coverage.seconds)[0]
    assert run.coverage.seconds[row, column] == pytest.approx(40, abs=0.1)
    assert run.coverage.speed_edges[row] < 20.5 < run.coverage.speed_edges[row + 1]
    assert run.coverage.ay_edges[column] < 4 < run.coverage.ay_edges[column + 1]


def test_only_the_channels_at_fault_are_marked(bench, drive):
    table = drive()
    bench.save(a=table.assign(yaw_rate=-table.yaw_rate, roll=-table.roll, sideslip=0.0))
    inspection = inspect_log(bench.folder / "a.csv")
    (run,) = inspection.runs
    marks = {check.channel: check.mistake or check.is_plausible for check in run.checks}
    flipped = dict.fromkeys(("yaw_rate", "roll"), "its sign is flipped")
    assert marks == flipped | {"ay": True, "steering_wheel_angle": True}
    assert all((check.gain > 0) == check.is_plausible for check in run.checks)
    assert [(f.channel, f.fault) for f in run.findings] == [("sideslip", "never changes")]


def test_a_folder_gives_a_run_for_each_log_and_names_what_it_cannot_read(bench, drive, capsys):
    table = drive(seconds=30)
    bench.save(a=table, flipped=table.assign(ay=-table.ay))
    write_erg(bench.folder / "a.erg")
    BagContent().imu().save(bench.folder / "bag")
    (bench.folder / "empty.csv").touch()
    (bench.folder / "other.dxd").write_bytes(bytes(range(32)))
    assert main(["inspect", str(bench.folder), f"out={bench.folder}/seen"]) == 0
    seen = json.loads((bench.folder / "seen/summary.json").read_bytes())
    assert {name: run["format"] for name, run in seen["runs"].items()} == {
        "a.csv": "delimited text",
        "a.erg": "CarMaker ERG",
        "bag": "ROS 2 bag",
        "flipped": "delimited text",
    }
    assert any(objection.startswith("flipped: 'ay'") for objection in seen["objections"])
    page, printed = (bench.folder / "seen/report.html").read_text("utf-8"), capsys.readouterr().out
    for reason in ("empty.csv: the file is empty", "other.dxd: it is a Dewesoft file"):
        assert all(reason in text for text in (page, printed, " ".join(seen["left_out"])))
    assert inspect_log(bench.folder / "bag").format == "ROS 2 bag"


def test_an_empty_column_is_told_from_a_constant_one(bench, drive):
    bench.save(a=drive().assign(roll=np.nan, sideslip=0.0))
    (run,) = inspect_log(bench.folder / "a.csv").runs
    faults = {finding.channel: finding.fault for finding in run.findings}
    assert faults == {"roll": "the column is empty", "sideslip": "never changes"}
