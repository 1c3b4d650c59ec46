import gzip
import struct
import sys

import asammdf
import cmerg
import h5py
import nptdms
import numpy as np
import pytest
import scipy.io
from asammdf.blocks import v2_v3_blocks

from identify.campaign.readers.formats import open_log
from identify.errors import InputError
from tests.logs import TIME, YAW_RATE, column_of, cut_short, write_aim, write_erg, write_motec

NAN = np.nan
COUNTS = np.round(100 * YAW_RATE).astype("<i2")


def one_motec_channel(path):
    return write_motec(
        path, [(b"YawRate", b"Yaw", b"deg/s", 7, YAW_RATE.astype("<f4"), 100, 0, 1, 1, 0)]
    )


@pytest.mark.parametrize(
    ("name", "write", "column", "factor"),
    [
        ("a.erg", write_erg, "Car.YawRate", 1),
        ("a.ld", one_motec_channel, "YawRate", np.pi / 180),
        ("a.xrk", write_aim, "YawRate", np.pi / 180),
        ("a.xrz", write_aim, "YawRate", np.pi / 180),
    ],
)
def test_each_format_is_a_run_and_says_when_it_is_truncated(bench, name, write, column, factor):
    path, channels = write(bench.folder / name), f"{{yaw_rate: {column}}}"
    log = bench.run(file=name, channels=channels).log
    np.testing.assert_allclose(log["yaw_rate"], [TIME, YAW_RATE * factor], atol=1e-7)
    cut_short(path)
    assert "truncated" in bench.refusal("run", file=name, channels=channels)


@pytest.mark.parametrize("order", "<>")
def test_erg_reads_as_cmerg_reads_its_little_endian_twin(tmp_path, order):
    path, twin = write_erg(tmp_path / "a.erg", order), cmerg.ERG(write_erg(tmp_path / "b.erg"))
    names = [column.name for column in open_log(path).columns]
    assert names == ["Time", "Car.YawRate", "DM.GearNo"]
    for name in names:
        expected = twin.signals[name]
        unit, _, values = column_of(path, name)
        assert (unit or "", values.tolist()) == (expected.unit, expected.data.tolist())


def test_erg_is_scaled_and_needs_its_own_info_file(tmp_path):
    scale = "Quantity.DM.GearNo.Factor = 2\nQuantity.DM.GearNo.Offset = -1\n"
    path, info = write_erg(tmp_path / "a.erg", extra=scale), tmp_path / "a.erg.info"
    assert set(column_of(path, "DM.GearNo")[2]) == {5}
    info.write_text(info.read_text().partition("File.At.3")[0])
    with pytest.raises(InputError, match="from another run"):
        open_log(path)
    info.unlink()
    with pytest.raises(InputError, match=r"a\.erg\.info, which names its columns, is not beside"):
        open_log(path)


def test_motec_scales_rates_and_units(tmp_path):
    channels = [
        (b"Engine RPM", b"Engine ", b"rpm", 3, np.array([0, 1141], "<i2"), 10, 0, 6, 10, -1),
        (b"Air Temp", b"C", b"", 5, np.array([-50, 50], "<i4"), 2, 20, 2, 1, 1),
        (b"G Force", b"G", b"", 3, COUNTS, 20, 0, 1, 1, 2),
        (b"Damper", b"", b"", 99, COUNTS, 20, 0, 1, 1, 0),
    ]
    path = write_motec(tmp_path / "a.ld", channels)
    np.testing.assert_equal(column_of(path, "Engine RPM"), ("rpm", [0, 0.1], [0, 6846]))
    np.testing.assert_equal(column_of(path, "Air Temp"), ("degC", [0, 0.5], [10, 30]))
    assert column_of(path, "G Force")[0] is None
    with pytest.raises(InputError, match="'Damper' is stored in an unknown way"):
        column_of(path, "Damper")


def test_a_motec_list_that_loops_is_refused(tmp_path):
    content = bytearray(one_motec_channel(tmp_path / "a.ld").read_bytes())
    struct.pack_into("<I", content, 0x104, 0x100)
    (tmp_path / "a.ld").write_bytes(content)
    with pytest.raises(InputError, match="is a loop"):
        open_log(tmp_path / "a.ld")


def test_a_missing_library_names_the_extra(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "libxrk", None)
    with pytest.raises(InputError, match="extra 'logs'"):
        open_log(write_aim(tmp_path / "a.xrk"))


def write_mdf(path, *groups, version="4.10", flags=0):
    with asammdf.MDF(version=version) as file:
        for signals in groups:
            file.append(signals)
        if flags:
            file.groups[0].channels[1].flags |= flags
        file.save(path).rename(path)
    return path


HALF = {"a": 0.5, "b": -10.0}
SNA = {"val_0": 65535, "text_0": b"signal not available"}
GEARS = {
    "val_0": 0,
    "text_0": b"N",
    "val_1": 20,
    "text_1": b"Error",
    "val_2": 255,
    "text_2": b"SNA",
}


@pytest.mark.parametrize(
    ("version", "unit", "conversion", "raw", "expected"),
    [
        ("4.10", "Nm", SNA, [0, 20, 65535], [0, 20, NAN]),
        ("3.30", "Nm", SNA, [0, 20, 65535], [0, 20, NAN]),
        ("4.10", "Nm", SNA | {"default_addr": HALF}, [0, 20, 65535], [-10, 0, NAN]),
        ("4.10", "Nm", SNA | {"default_addr": HALF}, [65535] * 3, [NAN] * 3),
        ("4.10", "", {"val_0": 65535, "text_0": b"?"}, [0, 20, 65535], [0, 20, NAN]),
        (
            "4.10",
            "Nm",
            {"val_0": 20, "text_0": b"off", "default_addr": HALF},
            [0, 20, 22],
            [-10, 0, 1],
        ),
        (
            "4.10",
            "Nm",
            {"lower_0": 0, "upper_0": 99, "text_0": HALF},
            [0, 99, 100],
            [-10, 39.5, NAN],
        ),
        (
            "4.10",
            "Nm",
            {"lower_0": 65000, "upper_0": 65535, "text_0": b"reserved"},
            [0, 1, 65001],
            [0, 1, NAN],
        ),
        ("4.10", "", GEARS, [0, 20, 255], [0, 20, NAN]),
    ],
)
def test_mdf_conversions_to_text(tmp_path, version, unit, conversion, raw, expected):
    signal = asammdf.Signal(np.array(raw, "u2"), TIME[:3], unit, "x", dict(conversion))
    path = write_mdf(tmp_path / "a.mdf", [signal], version=version)
    np.testing.assert_equal(column_of(path, "x"), (unit or None, TIME[:3], expected))


def test_mdf_3_has_its_scale_in_the_default_text(tmp_path):
    table = {"lower_0": 65535, "upper_0": 65535, "text_0": b"SNA", "ref_param_nr": 2}
    conversion = v2_v3_blocks.ChannelConversion(
        conversion_type=12, default_addr=b'{"0.5*{X}-10"}', **table
    )
    signal = asammdf.Signal(np.array([0, 30, 65535], "u2"), TIME[:3], "Nm", "x", conversion)
    path = write_mdf(tmp_path / "a.mdf", [signal], version="3.30")
    np.testing.assert_equal(column_of(path, "x")[2], [-10, 5, NAN])


def test_mdf_flag_for_all_values_invalid(bench):
    signals = [asammdf.Signal(YAW_RATE, TIME, "g", name) for name in ("ay", "ax")]
    path = write_mdf(bench.folder / "a.mf4", signals, flags=1)
    assert np.isnan(column_of(path, "ay")[2]).all()
    assert "ay of the run 'a' has no value" in bench.refusal("run", file="a.mf4")


def over(master, values, name, unit):
    return asammdf.Signal(values, 20 * TIME, unit, name, master_metadata=master)


@pytest.mark.parametrize("master", [("angle", 2), ("distance", 3)])
def test_an_mdf_master_that_is_not_time_is_never_read_as_seconds(tmp_path, master):
    untimed = [over(master, YAW_RATE, "ay", "g")]
    timed = [over(master, YAW_RATE, "ax", "g"), over(master, 1000 * TIME, "Time", "ms")]
    message = f"'ay' is sampled over {master[0]}, and has no time"
    with pytest.raises(InputError, match=message):
        open_log(write_mdf(tmp_path / "a.mf4", untimed))
    path = write_mdf(tmp_path / "b.mf4", untimed, timed)
    with pytest.raises(InputError, match=message):
        column_of(path, "ay")
    np.testing.assert_allclose(column_of(path, "ax")[1:], [TIME, YAW_RATE])


def test_an_mdf_index_takes_the_runs_rate(bench):
    write_mdf(bench.folder / "a.mf4", [over(("index", 4), YAW_RATE, "ay", "m/s^2")])
    keys = {"file": "a.mf4", "channels": "{ay: ay}"}
    assert "rate: 100 Hz" in bench.refusal("run", **keys)
    np.testing.assert_allclose(bench.run(keys="rate: 100 Hz", **keys).log["ay"], [TIME, YAW_RATE])


def write_waveform(path, unit, increment):
    waveform = {"wf_increment": increment, "wf_start_offset": 100 * increment}
    with nptdms.TdmsWriter(path) as file:
        channel = nptdms.ChannelObject("IMU", "r", YAW_RATE, waveform | {"wf_xunit_string": unit})
        file.write_segment([channel])
    return path


@pytest.mark.parametrize(
    ("unit", "step"), [("s", 0.01), ("", 0.01), ("ms", 10.0), ("Time (µs)", 1e4)]
)
def test_tdms_unit_of_time(tmp_path, unit, step):
    time = column_of(write_waveform(tmp_path / "a.tdms", unit, step), "r")[1]
    np.testing.assert_allclose(time, 1 + TIME)


@pytest.mark.parametrize("unit", ["m", "Hz"])
def test_a_tdms_waveform_over_something_else(tmp_path, unit):
    with pytest.raises(InputError, match=f"'r' is sampled over '{unit}'"):
        open_log(write_waveform(tmp_path / "a.tdms", unit, 0.5))


def add_object(path, name, kind, struct_name=None):
    """Append an object as MATLAB saves one: its names, and a reference to a hidden store."""

    def element(code, content):
        return struct.pack("<II", code, len(content)) + content + bytes(-len(content) % 8)

    def array(kind, *parts):
        return element(14, element(6, struct.pack("<II", kind, 0)) + b"".join(parts))

    numbers = struct.pack("<6I", 0xDD000000, 2, 1, 1, 1, 1)
    reference = array(
        13, element(5, struct.pack("<2i", 6, 1)), element(1, b""), element(6, numbers)
    )
    names = (element(1, text.encode()) for text in (name, "MCOS", kind))
    variable = array(17, *names, reference)
    if struct_name:
        head = (element(5, struct.pack("<2i", 1, 1)), element(1, struct_name.encode()))
        fields = (struct.pack("<HHi", 5, 4, 8), element(1, name.encode().ljust(8, b"\0")))
        variable = array(2, *head, *fields, variable)
    path.write_bytes(path.read_bytes() + variable)


@pytest.mark.parametrize(("kind", "way"), [("timeseries", r"ay\.Time"), ("table", "writetable")])
def test_a_matlab_object_is_named_and_the_arrays_beside_it_are_read(tmp_path, kind, way):
    path, message = tmp_path / "a.mat", f"'ay' is a MATLAB {kind} object.*{way}"
    scipy.io.savemat(path, {})
    add_object(path, "ay", kind)
    with pytest.raises(InputError, match=message):
        open_log(path)
    scipy.io.savemat(path, {"r": YAW_RATE})
    add_object(path, "ay", kind)
    np.testing.assert_array_equal(column_of(path, "r")[2], YAW_RATE)
    with pytest.raises(InputError, match=message):
        column_of(path, "ay.Data")


def test_a_matlab_object_in_a_struct(tmp_path):
    scipy.io.savemat(tmp_path / "a.mat", {})
    add_object(tmp_path / "a.mat", "ay", "timeseries", struct_name="log")
    with pytest.raises(InputError, match=r"'log\.ay' is a MATLAB timeseries object"):
        open_log(tmp_path / "a.mat")


def test_a_matlab_7_3_object_is_not_read_as_six_numbers(tmp_path):
    with h5py.File(tmp_path / "a.mat", "w", userblock_size=512) as file:
        file["log/r"], file["log/ay"] = YAW_RATE[None], np.ones((1, 6), "u4")
        for name, kind in {"log": "struct", "log/r": "double", "log/ay": "timeseries"}.items():
            file[name].attrs["MATLAB_class"] = np.bytes_(kind)
        file["log/ay"].attrs["MATLAB_object_decode"] = 3
    with (tmp_path / "a.mat").open("r+b") as file:
        file.write(b"MATLAB 7.3 MAT-file".ljust(124) + b"\0\2IM")
    assert [column.name for column in open_log(tmp_path / "a.mat").columns] == ["log.r"]
    with pytest.raises(InputError, match=r"'log\.ay' is a MATLAB timeseries object"):
        column_of(tmp_path / "a.mat", "ay")


NOISE = np.random.default_rng(0).bytes(4000)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.dxd", NOISE, "a Dewesoft file.*Export it from DewesoftX"),
        ("a.dxz", b"PK\3\4" + NOISE, "a Dewesoft file"),
        ("a.NCOM", NOISE, "a raw OxTS file"),
        ("a.dat", b"\x89HDF\r\n\x1a\n" + bytes(99), "an HDF5 file"),
        ("a.csv.gz", gzip.compress(b"t,ay\n0,1\n"), "Unpack it"),
        ("a.bin", NOISE, "a binary format that vehid does not read.*Export it as CSV"),
        ("a.raw", np.arange(999.0).tobytes(), "a binary format that vehid does not read"),
        ("a.dat", NOISE, "a binary format that vehid does not read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_binary_format_that_is_not_read_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=message):
        open_log(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_text_is_read_whatever_its_suffix(tmp_path, encoding):
    (tmp_path / "a.run").write_text("LOGGER 7\ntime,ay\n" + "0.5,1.5\n" * 50, encoding=encoding)
    assert set(column_of(tmp_path / "a.run", "ay")[2]) == {1.5}
