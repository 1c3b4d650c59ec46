import json
import shutil
import sqlite3
import sys
from contextlib import closing

import numpy as np
import pytest
from google.protobuf.wrappers_pb2 import DoubleValue
from mcap.writer import IndexType, Writer
from mcap_protobuf.writer import Writer as ProtobufWriter
from scipy.spatial.transform import Rotation

from identify.campaign.readers import formats
from identify.campaign.readers.bags import storage
from identify.campaign.readers.formats import logs_in, open_log
from identify.errors import InputError
from tests.logs import (
    EPOCH,
    REPORT,
    REPORT_DEFINITION,
    TIME,
    YAW_RATE,
    BagContent,
    column_of,
    cut_short,
)

GYRO = "/imu.angular_velocity.z"
LATENCY = np.random.default_rng(0).uniform(0.02, 0.029, len(TIME))
KINDS = [
    (1, "a.bag", "SQLITE3", "NONE"),
    (2, "a", "SQLITE3", "NONE"),
    (2, "a", "SQLITE3", "FILE"),
    (2, "a", "SQLITE3", "MESSAGE"),
    (2, "a", "MCAP", "NONE"),
    (2, "a", "MCAP", "STORAGE"),
]


@pytest.mark.parametrize(("version", "name", "plugin", "compression"), KINDS)
def test_a_bag_is_a_run_and_says_when_it_is_truncated(bench, version, name, plugin, compression):
    content = BagContent(version).imu(received=EPOCH + TIME + LATENCY).speed()
    path = content.save(bench.folder / name, plugin, compression)
    (file,) = storage.bag_files(path)
    channels = f"{{yaw_rate: {GYRO}, speed: {{column: /speed.data, unit: m/s}}}}"
    for written in {name, file.relative_to(bench.folder).as_posix()}:
        log = bench.run(file=written, channels=channels).log
        np.testing.assert_allclose(log["yaw_rate"], [TIME, YAW_RATE], atol=1e-6)
        np.testing.assert_allclose(log["speed"], [TIME[::10], 20 + np.arange(30)], atol=1e-6)
    cut_short(file)
    assert "truncated" in bench.refusal("run", file=name, channels=channels)


def test_names_units_and_angles(tmp_path):
    turn = Rotation.from_euler("ZYX", [2.0, -0.2, 0.1]).as_quat()
    recording = open_log(BagContent(1).imu(rotation=turn).save(tmp_path / "a.bag"))
    expected = {
        **{f"orientation.{name}": None for name in "xyzw"},
        **{f"orientation.{name}": "rad" for name in ("roll", "pitch", "yaw")},
        **{f"angular_velocity.{name}": "rad/s" for name in "xyz"},
        **{f"linear_acceleration.{name}": "m/s^2" for name in "xyz"},
    }
    assert {c.name: c.unit for c in recording.columns} == {
        f"/imu.{name}": unit for name, unit in expected.items()
    }
    angles = recording.read([recording.find(name) for name in ("yaw", "pitch", "roll")])
    np.testing.assert_allclose([samples.values[0] for samples in angles], [2.0, -0.2, 0.1])


def times_in(path, content, *names):
    content.save(path)
    return [column_of(path, name)[1] for name in names]


@pytest.mark.parametrize(
    "stamps",
    [0 * TIME, EPOCH + np.floor(TIME), EPOCH + TIME[::-1], EPOCH + 1000 * TIME],
    ids=["unset", "whole seconds", "backwards", "wrong unit"],
)
def test_unsound_stamps_give_way_to_the_time_of_receipt(tmp_path, stamps):
    received = EPOCH + TIME + LATENCY
    content = BagContent().imu(stamps, received).report()
    (time,) = times_in(tmp_path / "a", content, GYRO)
    np.testing.assert_allclose(time - received, 0, atol=1e-6)


def test_stamps_of_another_clock_keep_their_spacing_and_join_the_others(tmp_path):
    stamps = np.where(TIME < 0.05, 0, 500 + TIME)
    content = BagContent().imu(stamps, EPOCH + TIME + LATENCY).report()
    (time,) = times_in(tmp_path / "a", content, GYRO)
    np.testing.assert_allclose(np.diff(time[5:]), 0.01, atol=1e-6)
    np.testing.assert_allclose(time - EPOCH, TIME + 0.025, atol=0.006)


@pytest.mark.parametrize("has_clock", [True, False])
def test_a_slow_simulation_keeps_its_own_time(tmp_path, has_clock):
    content = BagContent().imu(TIME, EPOCH + 4 * TIME).speed(EPOCH + 4 * TIME[::10])
    if has_clock:
        ticks = [content.make("rosgraph_msgs/Clock", content.stamp(t)) for t in TIME]
        content.add("/clock", EPOCH + 4 * TIME, ticks)
    gyro, speed = times_in(tmp_path / "a", content, GYRO, "/speed.data")
    np.testing.assert_allclose(gyro, TIME, atol=1e-5)
    np.testing.assert_allclose(speed, TIME[::10], atol=1e-5)


def test_joints_go_by_name(tmp_path):
    content, none = BagContent(), np.zeros(0)
    states = [
        content.make("sensor_msgs/JointState", content.header(EPOCH + t), names, angles, none, none)
        for t, names, angles in [(0, ["a", "b"], np.array([1.0, 2])), (1, ["b"], np.array([3.0]))]
    ]
    path = content.add("/joints", [EPOCH, EPOCH + 1], states).save(tmp_path / "a")
    np.testing.assert_array_equal(column_of(path, "/joints.position.b")[2], [2, 3])


def without_definitions(bag):
    """The bag as ROS 2 wrote it up to Humble."""
    with closing(sqlite3.connect(next(bag.glob("*.db3")))) as database:
        database.execute("DROP TABLE message_definitions")
    return bag


def test_a_type_that_the_bag_lacks_is_read_from_its_msg_file(tmp_path):
    bag = without_definitions(BagContent().imu().report().save(tmp_path / "a"))
    assert column_of(bag, GYRO)[0] == "rad/s"
    with pytest.raises(InputError, match=f"beside the bag as {REPORT}.msg"):
        column_of(bag, "/report.steering")
    (tmp_path / REPORT).parent.mkdir(parents=True)
    (tmp_path / f"{REPORT}.msg").write_text(REPORT_DEFINITION)
    units = {c.name: c.unit for c in open_log(bag).columns if c.name.startswith("/report")}
    assert units == {
        "/report.steering": "deg",
        "/report.command": None,
        "/report.wheels.0": "rad/s",
        "/report.wheels.1": "rad/s",
    }
    np.testing.assert_allclose(column_of(bag, "/report.steering")[2], 10 * TIME)


def test_a_split_bag_is_one_log(tmp_path):
    later = EPOCH + 3 + TIME
    (tmp_path / "logs").mkdir()
    bag = BagContent().imu().save(tmp_path / "a").rename(tmp_path / "logs" / "a 100%25 #1")
    second = BagContent().imu(later, later).save(tmp_path / "b")
    shutil.move(second / "b.db3", bag)
    names = json.dumps(["a/a.db3", "b.db3"])
    text = f"rosbag2_bagfile_information:\n  relative_file_paths: {names}"
    (bag / "metadata.yaml").write_text(text)
    assert logs_in(bag.parent) == logs_in(bag) == [bag]
    np.testing.assert_allclose(column_of(bag, GYRO)[1] - EPOCH, np.arange(600) / 100, atol=1e-6)
    (bag / "b.db3").unlink()
    with pytest.raises(InputError, match=r"b\.db3 does not exist"):
        open_log(bag)


def test_messages_in_the_journal_of_a_killed_recorder_are_read(tmp_path):
    bag = BagContent().speed().save(tmp_path / "a")
    with closing(sqlite3.connect(bag / "a.db3", isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute(
            "INSERT INTO messages (topic_id, timestamp, data) "
            "SELECT topic_id, timestamp + 3000000000, data FROM messages"
        )
        killed = shutil.copytree(bag, tmp_path / "b", ignore=shutil.ignore_patterns("*-shm"))
    before = sorted(killed.iterdir())
    assert len(column_of(killed, "/speed.data")[2]) == 60
    assert sorted(killed.iterdir()) == before


def write_mcap(path, encoding, messages, schema=("", "", b""), **options):
    with path.open("wb") as file:
        writer = Writer(file, **options)
        writer.start()
        channel = writer.register_channel("car", encoding, writer.register_schema(*schema))
        for time, message in zip(TIME, messages, strict=False):
            writer.add_message(channel, round(1e9 * time), message, 0)
        writer.finish()
    return path


UNINDEXED = {"index_types": IndexType.NONE, "use_chunking": False, "use_statistics": False}


@pytest.mark.parametrize("options", [{}, UNINDEXED])
def test_json_in_mcap(tmp_path, options):
    messages = (json.dumps({"imu": {"r": r}, "on": True, "by": "me"}).encode() for r in YAW_RATE)
    path = write_mcap(tmp_path / "a.mcap", "json", messages, **options)
    assert [column.name for column in open_log(path).columns] == ["car.imu.r", "car.on"]
    np.testing.assert_allclose(column_of(path, "imu.r")[1:], [TIME, YAW_RATE])


def test_protobuf_in_mcap_keeps_its_zeros(tmp_path):
    with (tmp_path / "a.mcap").open("wb") as file, ProtobufWriter(file) as writer:
        for time, rate in zip(TIME, YAW_RATE, strict=True):
            writer.write_message("r", DoubleValue(value=rate), round(1e9 * time) + 10**9)
    np.testing.assert_allclose(column_of(tmp_path / "a.mcap", "r.value")[1:], [TIME + 1, YAW_RATE])


def test_ros_1_in_mcap_has_the_units_of_its_comments(tmp_path):
    schema = ("car_msgs/Speed", "ros1msg", b"float64 speed # Over the ground in km/h")
    path = write_mcap(tmp_path / "a.mcap", "ros1", (r.tobytes() for r in YAW_RATE), schema)
    unit, _, values = column_of(path, "car.speed")
    assert (unit, values.tolist()) == ("km/h", YAW_RATE.tolist())


@pytest.mark.parametrize(
    ("encoding", "name", "message"),
    [
        ("flatbuffer", "car.State", "encoded as 'flatbuffer'"),
        ("cdr", "../../car/msg/State", "no valid message type"),
        ("cdr", "car/msg/State", "cannot be decoded as car/msg/State"),
    ],
)
def test_a_topic_that_cannot_be_read_gives_the_reason(tmp_path, encoding, name, message):
    path = write_mcap(tmp_path / "a.mcap", encoding, [b"1"], (name, "ros2msg", b"float64 x"))
    with pytest.raises(InputError, match=message):
        open_log(path)


@pytest.mark.parametrize("module", [formats, storage])
def test_the_size_limit_holds_for_a_folder_and_after_unpacking(tmp_path, monkeypatch, module):
    bag = BagContent().imu().save(tmp_path / "a", compression="FILE")
    monkeypatch.setattr(module, "MAX_LOG_BYTES", 1000)
    with pytest.raises(InputError, match="over the limit"):
        open_log(bag)


def test_a_missing_library_names_the_extra(tmp_path, monkeypatch):
    bag = BagContent().speed().save(tmp_path / "a")
    monkeypatch.setitem(sys.modules, "rosbags.typesys", None)
    with pytest.raises(InputError, match="extra 'logs'"):
        open_log(bag)
