import datetime
import sys

import asammdf
import nptdms
import numpy as np
import pandas as pd
import pytest
import scipy.io
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from identify.campaign.read_log import guess_channels
from identify.campaign.readers import formats
from identify.campaign.readers.formats import open_log
from identify.errors import InputError

TIME = np.arange(3000) / 100
AY = np.sin(TIME)
TABLE = pd.DataFrame({"Time [s]": TIME, "LatAcc [g]": AY})


def mdf(version):
    def write(path):
        with asammdf.MDF(version=version) as file:
            file.append([asammdf.Signal(AY, TIME, name="LatAcc", unit="g")])
            file.save(path).rename(path)

    return write


def tdms(path):
    waveform = {"wf_increment": 0.01, "unit_string": "g"}
    with nptdms.TdmsWriter(path) as file:
        file.write_segment([nptdms.ChannelObject("IMU", "LatAcc", AY, waveform)])


def matlab(path):
    scipy.io.savemat(path, {"Time": TIME, "LatAcc": AY})


WRITERS = {
    "a.mf4": mdf("4.10"),
    "a.dat": mdf("3.30"),
    "a.tdms": tdms,
    "a.mat": matlab,
    "a.xlsx": lambda path: TABLE.to_excel(path, index=False, startrow=2, startcol=1),
    "a.parquet": TABLE.to_parquet,
}


@pytest.mark.parametrize("file", WRITERS)
def test_each_format_loads_and_says_when_it_is_truncated(bench, file):
    path = bench.folder / file
    WRITERS[file](path)
    ay = "{column: LatAcc, unit: g}" if file == "a.mat" else "LatAcc"
    channels = f"{{time: {{column: Time, unit: s}}, ay: {ay}}}"
    np.testing.assert_allclose(
        bench.run(file=file, channels=channels).log["ay"], [TIME, AY * 9.80665]
    )
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    assert "truncated" in bench.refusal("run", file=file, channels=channels)


def test_mdf_invalidation_bits_mask_samples(tmp_path):
    with asammdf.MDF() as file:
        file.append([asammdf.Signal(AY, TIME, name="ay", invalidation_bits=TIME > 20)])
        file.save(tmp_path / "a.mf4")
    recording = open_log(tmp_path / "a.mf4")
    np.testing.assert_array_equal(np.isnan(recording.read(recording.columns)[0].values), TIME > 20)


def test_raw_can_asks_for_its_database(tmp_path, shared_data):
    folder = shared_data / "log-formats/mdf4-canedge"
    (tmp_path / "a.mf4").write_bytes((folder / "00000001-63BEF5CD.MF4").read_bytes())
    with pytest.raises(InputError, match="dbc: FILE"):
        open_log(tmp_path / "a.mf4")
    assert open_log(tmp_path / "a.mf4", dbc=[folder / "gnss.dbc"]).find("Speed").unit == "m/s"


def test_sheets_and_dates(bench):
    start = datetime.datetime(2024, 2, 1, 23, 59, 59)
    dated = pd.DataFrame({"time": start + pd.to_timedelta(TIME[:200], "s"), "ay": AY[:200]})
    with pd.ExcelWriter(bench.folder / "a.xlsx") as book:
        pd.DataFrame({"Notes": ["dry"]}).to_excel(book, sheet_name="Notes", index=False)
        TABLE[:9].to_excel(book, sheet_name="One", index=False)
        dated.to_excel(book, sheet_name="Two", index=False)
    dated.to_parquet(bench.folder / "a.parquet")
    assert "One, Two each hold a table" in bench.refusal("run", file="a.xlsx")
    for run in (bench.run(file="a.xlsx", keys="sheet: two"), bench.run(file="a.parquet")):
        np.testing.assert_allclose(run.log["ay"], [TIME[:200], AY[:200]], atol=1e-6)


def test_a_missing_library_names_the_extra(tmp_path, monkeypatch):
    tdms(tmp_path / "a.tdms")
    monkeypatch.setitem(sys.modules, "nptdms", None)
    with pytest.raises(InputError, match="extra 'logs'"):
        open_log(tmp_path / "a.tdms")


def test_an_oversize_file_is_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(formats, "MAX_LOG_BYTES", 100)
    (tmp_path / "a.csv").write_bytes(bytes(101))
    with pytest.raises(InputError, match="over the limit"):
        open_log(tmp_path / "a.csv")


def vbox(path, rows, listed="°/s\n\nrad/s\n"):
    names = "time lat long velocity YawRate Flag YawRate"
    header = names.replace(" ", "\n").replace("velocity", "velocity knots")
    text = f"[header]\n{header}\n\n[channel units]\n{listed}\n[column names]\n{names}\n\n[data]\n"
    path.write_text(text + "".join(f"{row} \n" for row in rows), encoding="latin-1", newline="\r\n")
    return open_log(path)


@pytest.mark.parametrize("listed", ["°/s\n\nrad/s\n", "°/s\n\nrad/s", "°/s\n\nrad/s\n\n"])
def test_vbox_units_and_position(tmp_path, listed):
    recording = vbox(tmp_path / "a.vbo", ["120000.00 +3090.0 +0120.0 10 1 0 2"], listed)
    assert [c.unit for c in recording.columns] == ["s", "deg", "deg", "knots", "°/s", None, "rad/s"]
    assert [s.values[0] for s in recording.read(recording.columns[:3])] == [43200, 51.5, -2]


def test_a_truncated_vbox_file_says_so(tmp_path):
    recording = vbox(tmp_path / "a.vbo", ["120000.00 1 1 10 1 0 2", "120000.01 1 1"])
    with pytest.raises(InputError, match="truncated"):
        recording.read(recording.columns)


@settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.integers(0, 86399), st.lists(st.integers(1, 400_000), min_size=1, max_size=12))
def test_vbox_time_crosses_minutes_and_midnight(tmp_path, start, steps):
    seconds = start + np.cumsum(steps) / 100
    moments = (datetime.datetime(2024, 1, 1) + datetime.timedelta(seconds=s) for s in seconds)
    recording = vbox(tmp_path / "a.vbo", [f"{m:%H%M%S.%f} 1 1 1 1 1 1" for m in moments])
    time = recording.read(recording.columns[:1])[0].values
    np.testing.assert_allclose(time - time[0], seconds - seconds[0], atol=1e-6)


def test_a_workbook_keeps_numbers_apart_from_text_with_decimal_commas(tmp_path):
    table = pd.DataFrame({"t": [1.125, 1.375], "v": ["0,125", "2,125"]})
    table.to_excel(tmp_path / "a.xlsx", index=False)
    recording = open_log(tmp_path / "a.xlsx")
    values = [samples.values for samples in recording.read(recording.columns)]
    np.testing.assert_array_equal(values, [[1.125, 1.375], [0.125, 2.125]])


def whole_lines(path):
    pd.Series(TABLE[:50].to_csv(index=False).splitlines()).to_excel(path, index=False, header=False)


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (whole_lines, "b.xlsx"),
        (lambda path: TABLE[:50].to_excel(path, index=False), "b.csv"),
        (lambda path: TABLE[:50].to_csv(path, index=False, sep="\t"), "b.xls"),
    ],
)
def test_a_table_under_another_name_or_in_one_column(tmp_path, write, name):
    write(tmp_path / "a.xlsx")
    recording = open_log((tmp_path / "a.xlsx").rename(tmp_path / name))
    np.testing.assert_allclose(recording.read([recording.find("LatAcc")])[0].values, AY[:50])


PHONE_APP = """[header]
time
longitude
lat accel g
latacc-calc g

[column names]
time lng latacc latacc-calc

[data]
120000.00 -0600.0 +0.0 +0.25
120000.10 -0600.6 +0.0 +0.50

[laptiming]
Start +1.0 +2.0 +3.0 +4.0 Finish
"""


@pytest.mark.parametrize("name", ["a.vbo", "a.vbo.txt"])
def test_a_vbox_file_as_phone_apps_write_it(tmp_path, name):
    (tmp_path / name).write_text(PHONE_APP)
    recording = open_log(tmp_path / name)
    found = guess_channels(recording)
    longitude, ay = recording.read([found["longitude"].column, found["ay"].column])
    np.testing.assert_allclose(longitude.values, [10, 10.01])
    np.testing.assert_allclose(found["ay"].to_si(ay.values), [9.80665 / 4, 9.80665 / 2])
