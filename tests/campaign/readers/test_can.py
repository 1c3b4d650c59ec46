import shutil

import asammdf
import can
import cantools
import numpy as np
import pytest

from identify.campaign.readers.formats import open_log
from identify.errors import InputError
from tests.logs import EPOCH, TIME, column_of, cut_short

DATABASE = """VERSION ""
BO_ 256 Chassis: 8 ESP
 SG_ YawRate : 7|16@0- (0.01,0) [-300|300] "°/s" X
 SG_ Torque : 16|16@1+ (0.5,-100) [0|1000] "Nm" X
 SG_ Gear : 32|4@1+ (1,0) [0|15] "" X
 SG_ Late : 56|8@1+ (1,0) [0|255] "" X
BO_ 257 Wheels: 3 ESP
 SG_ Side M : 0|8@1+ (1,0) [0|2] "" X
 SG_ Left m0 : 8|16@1+ (0.1,0) [0|300] "km/h" X
 SG_ Right m1 : 8|16@1+ (0.1,0) [0|300] "km/h" X
 SG_ Spare m2 : 8|16@1+ (0.1,0) [0|300] "km/h" X
BO_ 2566844926 CCVS: 8 ECU
 SG_ Speed : 8|16@1+ (0.00390625,0) [0|250.996] "km/h" X
BA_DEF_ BO_ "VFrameFormat" ENUM "StandardCAN","ExtendedCAN","reserved","J1939PG";
BA_DEF_DEF_ "VFrameFormat" "StandardCAN";
BA_ "VFrameFormat" BO_ 2566844926 3;
VAL_ 256 Torque 65535 "SNA" 65534 "Startwert" 200 "No torque" ;
VAL_ 256 YawRate 32768 "Sensor_Error" ;
VAL_ 256 Gear 0 "N" 1 "First" 15 "Not_available" ;
"""


@pytest.fixture(autouse=True)
def database(tmp_path):
    (tmp_path / "car.dbc").write_text(DATABASE, encoding="cp1252")
    return tmp_path / "car.dbc"


def chassis(yaw_rate=0, torque=0, gear=0):
    return yaw_rate.to_bytes(2, signed=True) + torque.to_bytes(2, "little") + bytes([gear])


def write(path, payloads, identifiers=(256,), buses=(0,), **keys):
    with (can.BLFWriter if path.suffix == ".blf" else can.ASCWriter)(path) as writer:
        for time, payload in zip(EPOCH + TIME, payloads, strict=False):
            for identifier, bus in ((i, bus) for i in identifiers for bus in buses):
                is_extended = identifier > 0x7FF
                frame = can.Message(
                    time, identifier, is_extended, channel=bus, data=payload, **keys
                )
                writer.on_message_received(frame)
    return path


@pytest.mark.parametrize("is_fd", [False, True])
@pytest.mark.parametrize("name", ["a.blf", "a.asc"])
def test_a_trace_is_a_run_and_says_when_it_is_truncated(bench, name, is_fd):
    counts = np.arange(-150, 150)
    path = write(bench.folder / name, map(chassis, counts.tolist()), (256, 999), is_fd=is_fd)
    run = bench.run(file=name, channels="{yaw_rate: YawRate}")
    np.testing.assert_allclose(run.log["yaw_rate"], [TIME, np.radians(counts / 100)], atol=2e-6)
    assert [source.path.name for source in run.sources] == [name, "car.dbc"]
    cut_short(path)
    assert "truncated" in bench.refusal("run", file=name, channels="{yaw_rate: YawRate}")


def test_codes_for_no_value_are_missing_and_other_texts_keep_their_number(tmp_path):
    payloads = [chassis(5, 200, 0), chassis(-32768, 65535, 15), chassis(-5, 65534, 1)]
    recording = open_log(write(tmp_path / "a.blf", payloads))
    found = zip(recording.columns, recording.read(recording.columns), strict=True)
    np.testing.assert_equal(
        {column.name: samples.values for column, samples in found},
        {
            "Chassis.YawRate": [0.05, np.nan, -0.05],
            "Chassis.Torque": [0, np.nan, np.nan],
            "Chassis.Gear": [0, np.nan, 1],
        },
    )


def test_multiplexed_signals_and_several_buses(tmp_path):
    payloads = [bytes([i % 2, i, 0]) for i in range(6)]
    path = write(tmp_path / "a.asc", payloads, (257,), buses=(0, 1))
    assert not any("Spare" in column.name for column in open_log(path).columns)
    _, time, values = column_of(path, "CAN2.Wheels.Right")
    np.testing.assert_allclose([time, values], [[0.01, 0.03, 0.05], [0.1, 0.3, 0.5]], atol=1e-6)
    with pytest.raises(InputError, match=r"'CAN1\.Wheels\.Left' or 'CAN2\.Wheels\.Left'"):
        column_of(path, "Left")


def test_any_layout_decodes_as_cantools_decodes_it_alone(tmp_path, database):
    """The signals overlap, and the message lacks the flag of its extended identifier."""
    random = np.random.default_rng(0)
    layouts = [
        f"{random.integers(60)}|{random.integers(1, 65)}@{order}{sign}"
        for order, sign in ["0+", "0-", "1+", "1-"] * 10
    ]
    lines = [f' SG_ S{i} : {layout} (2,1) [0|0] "" X' for i, layout in enumerate(layouts)]
    lines.append(' SG_ S40 : 11|32@0- (1,0) [0|0] "" X\nSIG_VALTYPE_ 5000 S40 : 1;')
    database.write_text("\n".join(['VERSION ""\nBO_ 5000 M: 16 X', *lines]))
    payloads = [random.bytes(16) for _ in range(20)]
    recording = open_log(write(tmp_path / "a.blf", payloads, (5000,), is_fd=True))
    for i, line in enumerate(lines):
        text = f'VERSION ""\nBO_ 5000 M: 16 X\n{line}'.replace(" 5000 ", " 1 ")
        (alone,) = cantools.database.load_string(text, "dbc").messages
        expected = [float(alone.decode(payload)[f"S{i}"]) for payload in payloads]
        (samples,) = recording.read([recording.find(f"S{i}")])
        np.testing.assert_allclose(samples.values, expected, rtol=1e-15, err_msg=line)


def test_j1939_from_any_sender(tmp_path):
    path = write(tmp_path / "a.blf", [b"\0\0\x50", b"\0\xff\xff"], (0x0CFEF100,))
    np.testing.assert_equal(column_of(path, "Speed")[2], [80, np.nan])


@pytest.mark.parametrize(
    ("header", "times", "identifier", "payload"),
    [
        ("base hex  timestamps absolute", (1, 1.5, 1.75, 2), "100", "00 64"),
        (
            "base dec  timestamps absolute\ninternal events logged",
            (1, 1.5, 1.75, 2),
            "256",
            "0 100",
        ),
        ("\nbase hex  timestamps relative", (1, 0.5, 0.25, 0.25), "100", "00 64"),
        ("base hex  timestamps relative", (1, 1.5, 1.75, 2), "Chassis", "00 64"),
    ],
)
def test_dialects_of_asc(tmp_path, header, times, identifier, payload):
    events = [f"1 {identifier} Rx d 2 {payload}", "1 Statistic: D 0", "1 Other Rx d 1 00"]
    lines = [f"  {t:.6f} {event}" for t, event in zip(times, [*events, events[0]], strict=True)]
    text = "\n".join(["date Die Mär 3 10:00:00 2026", header, *lines])
    (tmp_path / "a.txt").write_text(text, encoding="cp1252", newline="\r\n")
    np.testing.assert_allclose(column_of(tmp_path / "a.txt", "YawRate")[1:], [[1, 2], [1, 1]])


def test_a_table_may_still_end_in_asc(tmp_path):
    (tmp_path / "a.asc").write_text("time\tay\n0\t1\n1\t2\n")
    assert column_of(tmp_path / "a.asc", "ay")[2].tolist() == [1, 2]


def test_the_slips_of_real_databases_are_tolerated(tmp_path, database):
    slips = DATABASE.replace("BO_ 257", 'CM_ "No\nsemicolon"\nBO_ 257').replace("Late", "4WD")
    database.write_text(f'{slips}VAL_ 256 Gone 0 "Off"\n', encoding="utf-8")
    path = write(tmp_path / "a.blf", [chassis(0, 65535) + bytes([0, 0, 7])])
    np.testing.assert_equal([column_of(path, n)[2] for n in ("4WD", "Torque")], [[7], [np.nan]])


def test_a_database_that_is_wrong_damaged_or_missing(tmp_path, database):
    path = write(tmp_path / "a.blf", [bytes(8)], (999,))
    with pytest.raises(InputError, match=r"car\.dbc describes none of its CAN frames"):
        open_log(path)
    database.write_text("BO_ what")
    with pytest.raises(InputError, match=r"car\.dbc: this CAN database cannot be read"):
        open_log(path)
    database.unlink()
    with pytest.raises(InputError, match="dbc: FILE"):
        open_log(path)


def test_real_frames_decode_as_asammdf_decodes_them(tmp_path, shared_data):
    folder = shared_data / "log-formats/mdf4-canedge"
    source = shutil.copy(folder / "00000001-63BEF5CD.MF4", tmp_path)
    with asammdf.MDF(source) as mdf, can.BLFWriter(tmp_path / "a.blf") as writer:
        for group, index in mdf.channels_db["CAN_DataFrame"]:
            frames = mdf.get(group=group, index=index)
            fields = (
                frames.samples[f"CAN_DataFrame.{n}"] for n in ("ID", "DataLength", "DataBytes")
            )
            for time, number, size, data in zip(EPOCH + frames.timestamps, *fields, strict=True):
                payload = bytes(data)[: int(size)]
                writer.on_message_received(can.Message(time, int(number), False, data=payload))
    ours = open_log(tmp_path / "a.blf", dbc=[folder / "gnss.dbc"])
    theirs = open_log(folder / "00000001-63BEF5CD.MF4")
    assert len(ours.columns) == len(theirs.columns) > 30
    found = ours.read([ours.find(column.name) for column in theirs.columns])
    for samples, expected in zip(found, theirs.read(theirs.columns), strict=True):
        np.testing.assert_allclose(samples.values, expected.values, atol=1e-9)
