"""Writers of synthetic logs in binary formats, and a way to read one column back."""

import struct
import zlib

import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from identify.campaign.readers.formats import open_log

TIME = np.arange(300) / 100
YAW_RATE = np.sin(TIME)
EPOCH = 1_700_000_000
"""The Unix time at which the bags start."""
REPORT = "car_msgs/msg/Report"
REPORT_DEFINITION = """std_msgs/Header header
float64 steering  # deg, to the left
float64 command  # rad or Nm
float64[2] wheels  # Of the front wheel(s) [rad/s]
uint8 ENGAGED=1
"""


def column_of(path, name, **options):
    """A column's unit, time and values."""
    recording = open_log(path, **options)
    column = recording.find(name)
    (samples,) = recording.read([column])
    return column.unit, samples.time, samples.values


def cut_short(path, share=2 / 3):
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * share) | 1])


class BagContent:
    """Messages for a bag, which rosbags' own writers save."""

    def __init__(self, version=2):
        self.version, self.rows = version, []
        self.store = get_typestore(Stores.ROS1_NOETIC if version == 1 else Stores.ROS2_HUMBLE)
        self.store.register(get_types_from_msg(REPORT_DEFINITION, REPORT))

    def make(self, kind, *fields):
        return self.store.types[kind.replace("/", "/msg/")](*fields)

    def stamp(self, seconds):
        return self.make("builtin_interfaces/Time", *divmod(round(seconds * 1e6) * 1000, 10**9))

    def header(self, seconds):
        sequence = [0] if self.version == 1 else []
        return self.make("std_msgs/Header", *sequence, self.stamp(seconds), "base")

    def add(self, topic, received, messages):
        self.rows += zip(received, [topic] * len(messages), messages, strict=True)
        return self

    def imu(self, stamps=EPOCH + TIME, received=EPOCH + TIME, topic="/imu", rotation=(0, 0, 0, 1)):
        def message(stamp, rate):
            vectors = [self.make("geometry_msgs/Vector3", *v) for v in ((0, 0, rate), (0, 1, 9.8))]
            turn, unknown = self.make("geometry_msgs/Quaternion", *rotation), np.zeros(9)
            fields = (turn, unknown, vectors[0], unknown, vectors[1], unknown)
            return self.make("sensor_msgs/Imu", self.header(stamp), *fields)

        return self.add(topic, received, list(map(message, stamps, YAW_RATE)))

    def speed(self, received=EPOCH + TIME[::10]):
        messages = [self.make("std_msgs/Float64", 20.0 + i) for i in range(len(received))]
        return self.add("/speed", received, messages)

    def report(self):
        kind, wheels = self.store.types[REPORT], np.array([60.0, 61.0])
        messages = [kind(self.header(EPOCH + t), 10 * t, 0.0, wheels) for t in TIME]
        return self.add("/report", EPOCH + TIME, messages)

    def save(self, path, storage="SQLITE3", compression="NONE"):
        if self.version == 1:
            writer, encode = rosbag1.Writer(path), self.store.serialize_ros1
        else:
            plugin = rosbag2.StoragePlugin[storage]
            writer = rosbag2.Writer(path, version=9, storage_plugin=plugin)
            mode = rosbag2.CompressionMode[compression]
            writer.set_compression(mode, rosbag2.CompressionFormat.ZSTD)
            encode = self.store.serialize_cdr
        connections = {}
        with writer:
            for received, topic, message in sorted(self.rows, key=lambda row: row[0]):
                kind = message.__msgtype__
                if topic not in connections:
                    connections[topic] = writer.add_connection(topic, kind, typestore=self.store)
                writer.write(
                    connections[topic], round(received * 1e6) * 1000, encode(message, kind)
                )
        return path


def write_erg(path, order="<", extra=""):
    rows = np.zeros(len(TIME), [("t", f"{order}f8"), ("r", f"{order}f4"), ("g", "u1"), ("", "V3")])
    rows["t"], rows["r"], rows["g"] = TIME, YAW_RATE, 3
    header = struct.pack(f"{order}8sBBH4x", b"CM-ERG", 1, order == ">", rows.itemsize)
    path.write_bytes(header + rows.tobytes())
    path.with_name(f"{path.name}.info").write_text(f"""#INFOFILE1.1 - Do not remove this line!

File.Format = erg
File.ByteOrder = {"LittleEndian" if order == "<" else "BigEndian"}
File.DateInSeconds = {EPOCH}

File.At.1.Name = Time
File.At.1.Type = Double
Quantity.Time.Unit = s

File.At.2.Name = Car.YawRate
File.At.2.Type = Float
Quantity.Car.YawRate.Unit = rad/s

File.At.3.Name = DM.GearNo
File.At.3.Type = UChar

File.At.4.Name = $none$
File.At.4.Type = 3 Bytes

{extra}""")
    return path


def write_motec(path, channels):
    """Each channel is its name, short name, unit, kind, samples, rate and four scale numbers."""
    first, size = 0x100, 124
    entries, data = b"", b""
    for i, (name, short, unit, kind, raw, rate, *scale) in enumerate(channels):
        following = first + (i + 1) * size if i + 1 < len(channels) else 0
        address = first + len(channels) * size + len(data)
        numbers = (0, following, address, len(raw), i, kind, raw.itemsize, rate, *scale)
        entries += struct.pack("<4I4H4h32s8s12s40x", *numbers, name, short, unit)
        data += raw.tobytes()
    path.write_bytes(struct.pack("<I4xI", 0x40, first).ljust(first, b"\0") + entries + data)
    return path


def write_aim(path):
    def record(token, body):
        head = struct.pack("<2s4siB1s", b"<h", token, len(body), 1, b">")
        return head + body + struct.pack("<1s4sH1s", b"<", token, sum(body) % 2**16, b">")

    degrees_per_second, as_float = 5, 6
    channel = struct.pack(
        "<H10xB7xB3x8s24s16xB39x", 0, degrees_per_second, as_float, b"Yaw", b"YawRate", 4
    )
    samples = (
        struct.pack("<2siHf1s", b"(S", round(1e3 * t), 0, r, b")")
        for t, r in zip(TIME, YAW_RATE, strict=True)
    )
    content = record(b"CNF\0", record(b"CHS\0", channel)) + b"".join(samples)
    path.write_bytes(zlib.compress(content) if path.suffix == ".xrz" else content)
    return path
