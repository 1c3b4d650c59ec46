import csv

import numpy as np
import openpyxl
import pandas as pd
import pytest

from identify.campaign.conversion import cut
from identify.campaign.conversion.spreadsheets import bare_name
from identify.campaign.read_log import read_log
from identify.campaign.readers.formats import open_log
from identify.commands.main import main
from identify.errors import InputError
from identify.workflow.conversion import FORMATS, convert
from tests.logs import EPOCH, TIME, YAW_RATE, BagContent, column_of, write_erg

TABLE = pd.DataFrame(
    {
        "Time [ms]": 5000 + 1000 * TIME,
        "Speed [mph]": 40 + TIME / 3,
        "Yaw Rate [°/s]": np.where((TIME > 1) & (TIME < 1.05), np.nan, YAW_RATE),
        "LatAcc [m/s²]": 1.234 + YAW_RATE,
        "Gear": np.floor(TIME),
    }
)


@pytest.fixture
def table(tmp_path):
    TABLE.to_csv(tmp_path / "run.csv", index=False)
    return tmp_path / "run.csv"


@pytest.mark.parametrize("kind", FORMATS)
def test_a_window_reads_back_the_same(table, tmp_path, kind):
    saved = convert(table, kind, tmp_path / "out", window=("500 ms", 2))
    before, after = read_log(table).log, read_log(saved.path).log
    assert (saved.rows, after.keys()) == (150, before.keys())
    for name, (time, values) in before.items():
        np.testing.assert_allclose(after[name], [time[50:200], values[50:200]], rtol=1e-14)


@pytest.mark.parametrize("kind", FORMATS)
def test_every_column_of_a_real_vbox_file_reads_back_the_same(shared_data, tmp_path, kind):
    source = shared_data / "log-formats/vbo-vbox3i-can/Example_File.VBO"
    before, after = open_log(source), open_log(convert(source, kind, tmp_path, window=(0, 2)).path)
    by_name = {bare_name(column): column for column in after.columns}
    columns = [by_name.pop(bare_name(column)) for column in before.columns]
    assert by_name == {}
    pairs = zip(before.read(before.columns), after.read(columns), strict=True)
    for old, new, (expected, found) in zip(before.columns, columns, pairs, strict=True):
        assert new.unit in (old.unit, {"G": "g"}.get(old.unit, "")), old
        np.testing.assert_allclose(
            found.values, expected.values[:200], rtol=1e-14, err_msg=old.name
        )


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_columns_of_several_clocks_keep_every_sample(tmp_path, kind):
    bag = BagContent().imu().speed(EPOCH + 0.005 + TIME[::10]).save(tmp_path / "2026.01")
    saved = convert(bag, kind, tmp_path / "out", columns=["/imu.angular*", "data"])
    assert (saved.path.name, saved.rows) == (f"2026.01.{kind}", 330)
    time = column_of(saved.path, "time")[2]
    for name in ("/imu.angular_velocity.z", "/speed.data"):
        (unit, _, values), expected = column_of(saved.path, name), column_of(bag, name)
        known = ~np.isnan(values)
        assert unit == expected[0]
        np.testing.assert_allclose([time[known], values[known]], expected[1:], rtol=1e-15)


def test_a_vbox_file_has_one_clock_and_says_so(tmp_path):
    bag = BagContent().imu().speed().save(tmp_path / "a")
    saved = convert(bag, "vbo", tmp_path / "out", columns=["angular_velocity.z", "/speed.data"])
    assert "resampled to the times of '/imu.angular_velocity.z'" in saved.notes[0]
    np.testing.assert_allclose(column_of(saved.path, "time")[2], EPOCH % 86400 + TIME)
    np.testing.assert_array_equal(column_of(saved.path, "/imu.angular_velocity.z")[2], YAW_RATE)


def test_a_rate_averages_quantities_and_holds_a_gear(table, tmp_path):
    saved = pd.read_csv(convert(table, out=tmp_path / "out", rate="10 Hz").path)
    np.testing.assert_allclose(saved["time [s]"], 5 + TIME[::10])
    np.testing.assert_allclose(saved["Speed [mph]"], 40 + TIME[::10] / 3)
    assert saved["Gear"].tolist() == np.repeat([0, 1, 2], 10).tolist()


def test_a_plain_log_keeps_its_units_and_axes_as_a_vbox_file(tmp_path):
    plain = {"time": TIME, "speed": 20 + TIME, "yaw_rate": YAW_RATE, "heading": TIME / 2}
    pd.DataFrame(plain).to_csv(tmp_path / "a.csv", index=False)
    saved = convert(tmp_path / "a.csv", "vbo", tmp_path).path
    log = read_log(saved).log
    for name in ("speed", "yaw_rate"):
        np.testing.assert_allclose(log[name], [TIME, plain[name]], atol=1e-12)
    np.testing.assert_allclose(column_of(saved, "heading")[2], -np.degrees(TIME / 2))
    assert column_of(saved, "velocity")[0] == "kmh"


def test_a_clock_is_saved_once(tmp_path):
    saved = pd.read_csv(convert(write_erg(tmp_path / "a.erg"), out=tmp_path / "out").path)
    assert list(saved) == ["time [s]", "Car.YawRate [rad/s]", "DM.GearNo"]


def test_text_never_becomes_a_formula(tmp_path):
    texts = ["=1+1", "+A1", "-A1", "@SUM(A1)", "dry;=A1", 'dry;"=A1']
    source = pd.DataFrame({"time": TIME[:6], "=A1": -TIME[1:7], "note": texts})
    source.to_parquet(tmp_path / "a.parquet")
    path = convert(tmp_path / "a.parquet", "csv", tmp_path).path
    for separator in ",;":
        rows = csv.reader(path.read_text("utf-8-sig").splitlines(), delimiter=separator)
        cells = [cell.lstrip('"') for row in rows for cell in row]
        assert [c for c in cells if c.startswith(tuple("=+-@")) and not c.startswith("-0.")] == []
    sheet = openpyxl.load_workbook(convert(tmp_path / "a.parquet", "xlsx", tmp_path).path).active
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}
    assert [cell.value for cell in sheet["C"]] == ["note", *texts]


def test_only_its_own_unchanged_file_is_replaced(table, tmp_path):
    original = table.read_bytes()
    with pytest.raises(InputError, match="give another out="):
        convert(table, "csv", tmp_path)
    out = tmp_path / "out"
    other = convert(table, "vbo", out).path
    saved = convert(table, "csv", out).path
    assert convert(table, "csv", out, window=(0, 1)).rows == len(pd.read_csv(saved)) == 100
    with pytest.raises(InputError, match="is an input of this command"):
        convert(saved, "csv", out)
    saved.write_text("mine")
    with pytest.raises(InputError, match="was changed"):
        convert(table, "csv", out)
    assert (table.read_bytes(), saved.read_text(), other.exists()) == (original, "mine", True)


def test_the_size_of_the_table_is_limited(table, tmp_path):
    with pytest.raises(InputError, match=f"over the limit of {cut.MAX_CELLS} cells"):
        convert(table, out=tmp_path / "out", rate="1e9 Hz")


def test_the_command_takes_names_as_they_are(table, tmp_path):
    columns = "columns=[Yaw Rate [°/s], speed]"
    assert main(["convert", str(table), "window=[1 s, 2s]", columns, f"out={tmp_path}/o"]) == 0
    saved = pd.read_csv(tmp_path / "o/run.csv")
    assert (list(saved), len(saved)) == (["Time [ms]", "Yaw Rate [°/s]", "Speed [mph]"], 100)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("format=xls", "Did you mean 'xlsx'"),
        ("window=[5,9]", "lasts 2.99 s"),
        ("window=[2,1]", "the earlier first"),
        ("window=2s", "a start and an end"),
        ("window=[1m,2m]", "wrong dimension"),
        ("columns=Gaer", "Did you mean 'Gear'"),
        ("columns=Time", "only the time"),
        ("rate=0", "more than 0"),
        ("dbc=gone.dbc", "gone.dbc does not exist"),
        ("other.csv", "Name one log"),
    ],
)
def test_a_bad_option_gets_exit_2_and_writes_nothing(table, tmp_path, capsys, option, message):
    assert main(["convert", str(table), option, f"out={tmp_path}/o"]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "o").exists()


def test_blocks_with_their_own_clocks_are_cut_each_on_its_own(tmp_path):
    blocks = {"Time_imu": TIME, "YawRate [rad/s]": YAW_RATE, "Time_can": TIME[::2]}
    blocks["Speed [m/s]"] = 20 + TIME[::2]
    table = pd.DataFrame({name: pd.Series(values) for name, values in blocks.items()})
    table.to_csv(tmp_path / "a.csv", index=False)
    log = read_log(convert(tmp_path / "a.csv", "csv", tmp_path / "out", window=(1, 2)).path).log
    np.testing.assert_allclose(log["yaw_rate"], [TIME[100:200], YAW_RATE[100:200]])
    np.testing.assert_allclose(log["speed"], [TIME[100:200:2], 20 + TIME[100:200:2]])


def test_a_time_without_a_unit_is_not_saved_as_seconds(tmp_path):
    rows = "".join(f"{10 * i},{'ab'[i % 2]},{i}\n" for i in range(40))
    (tmp_path / "a.csv").write_text(f"timestamp,signal,value\n{rows}", encoding="utf-8")
    saved = convert(tmp_path / "a.csv", "csv", tmp_path / "out", window=(0, 200))
    assert saved.path.read_text("utf-8").startswith("time,a,b\n")
    assert saved.notes == ("'timestamp' states no unit, and was taken as seconds.",)
