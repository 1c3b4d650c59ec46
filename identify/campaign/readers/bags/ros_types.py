"""ROS message types: their definitions, which rosbags compiles, and the units of their fields."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from identify.campaign import units
from identify.campaign.readers.bags.storage import Topic
from identify.campaign.readers.extras import require
from identify.campaign.sources import locate, permitted_path
from identify.errors import InputError

MAX_DEFINITION_BYTES = 2**20
MAX_UNIT_DEPTH = 2
"""A unit holds for its own field, and for that field's members, as for a vector's x, y and z."""
STANDARD_UNITS = {
    "geometry_msgs/Accel": {"linear": "m/s^2", "angular": "rad/s^2"},
    "geometry_msgs/Pose": {"position": "m"},
    "geometry_msgs/Pose2D": {"x": "m", "y": "m", "theta": "rad"},
    "geometry_msgs/Transform": {"translation": "m"},
    "geometry_msgs/Twist": {"linear": "m/s", "angular": "rad/s"},
    "geometry_msgs/Wrench": {"force": "N", "torque": "N*m"},
    "sensor_msgs/FluidPressure": {"fluid_pressure": "Pa"},
    "sensor_msgs/Imu": {"angular_velocity": "rad/s", "linear_acceleration": "m/s^2"},
    "sensor_msgs/NavSatFix": {"latitude": "deg", "longitude": "deg", "altitude": "m"},
    "sensor_msgs/Range": {"range": "m"},
    "sensor_msgs/Temperature": {"temperature": "degC"},
}
"""The units that ROS fixes, by message type and field."""
_VELOCITY_REPORT = """std_msgs/Header header
float32 longitudinal_velocity # m/s
float32 lateral_velocity # m/s
float32 heading_rate # rad/s"""
_STEERING_REPORT = "builtin_interfaces/Time stamp\nfloat32 steering_tire_angle # rad"
VEHICLE_TYPES = {
    "ackermann_msgs/AckermannDrive": """float32 steering_angle # rad
float32 steering_angle_velocity # rad/s
float32 speed # m/s
float32 acceleration # m/s^2
float32 jerk # m/s^3""",
    "ackermann_msgs/AckermannDriveStamped": "std_msgs/Header header\nAckermannDrive drive",
    "autoware_vehicle_msgs/VelocityReport": _VELOCITY_REPORT,
    "autoware_vehicle_msgs/SteeringReport": _STEERING_REPORT,
    "autoware_auto_vehicle_msgs/VelocityReport": _VELOCITY_REPORT,
    "autoware_auto_vehicle_msgs/SteeringReport": _STEERING_REPORT,
}
"""Common types of vehicles that are not part of ROS, for bags that store no definitions."""
_SEPARATOR = re.compile(r"^={80}\s*\n(?:MSG|IDL): (\S+)\s*\n", re.MULTILINE)
_TYPE_NAME = re.compile(r"\w+/(\w+/)?\w+", re.ASCII)
_COMMENTED_FIELD = re.compile(r"^[ \t]*[^\s#]+[ \t]+(\w+)[^#\n]*#+(.*)", re.MULTILINE)
_UNIT_PLACES = (
    re.compile(r"(?:^|\s)[\[(]([^\[\]()]+)[\])]"),
    re.compile(r"^([^,;(]+)"),
    re.compile(r"\b(?:in|units?:) (\S+)$"),
)
"""Where a comment has its unit: `speed [m/s]`, `rad, to the left` or `speed in m/s`."""


class RosType:
    """A topic's message type, with all the types inside it."""

    def __init__(self, topic: Topic, bag: Path) -> None:
        self._library = require("rosbags.typesys", bag)
        if not _TYPE_NAME.fullmatch(topic.type):
            raise InputError("has no valid message type. Record it again.")
        self.name = topic.type if topic.type.count("/") > 1 else topic.type.replace("/", "/msg/")
        self._units: dict[str, dict[str, str]] = {}
        stores = self._library.Stores
        if topic.definition.strip():
            self._store = self._library.get_typestore(stores.EMPTY)
            self._register(self.name, topic.definition.decode(), topic.definition_format)
        else:
            self._store = self._library.get_typestore(stores.ROS2_HUMBLE)
            self._look_up(self.name, bag)
        is_ros1 = topic.encoding == "ros1"
        self._decode = self._store.deserialize_ros1 if is_ros1 else self._store.deserialize_cdr

    def decode(self, content: bytes) -> Any:
        return self._decode(content, self.name)

    def unit(self, path: str) -> str | None:
        """The unit of a field such as `twist.linear.x`, if its type or a comment states one."""
        owners = list(self._owners([name for name in path.split(".") if not name.isdigit()]))
        for kind, field in owners[-MAX_UNIT_DEPTH:]:
            stated = _commented_units(VEHICLE_TYPES.get(kind, "")) | self._units.get(kind, {})
            if unit := (stated | STANDARD_UNITS.get(kind, {})).get(field):
                return unit
        return None

    def _owners(self, fields: Sequence[str]) -> Iterator[tuple[str, str]]:
        """Each field along a path, after the type that has it."""
        kind: str | None = self.name
        for field in fields:
            yield _short(kind or ""), field
            kind = self._members(kind).get(field) if kind else None

    def _members(self, kind: str) -> dict[str, str]:
        """The types of the fields that are messages, or lists of them."""
        found = {}
        for field, (node, detail) in self._store.fielddefs[kind][1]:
            node, detail = detail[0] if node.name in ("ARRAY", "SEQUENCE") else (node, detail)
            if node.name == "NAME":
                found[field] = detail
        return found

    def _register(self, name: str, text: str, form: str) -> None:
        first, *rest = _SEPARATOR.split(text)
        parts = {name: first} | dict(zip(rest[::2], rest[1::2], strict=True))
        types: dict[str, Any] = {}
        if form.endswith("idl"):
            for part in filter(str.strip, parts.values()):
                types |= self._library.get_types_from_idl(part)
        else:
            types = self._library.get_types_from_msg(text, name)
            self._units |= {_short(kind): _commented_units(part) for kind, part in parts.items()}
        self._store.register(types)

    def _look_up(self, name: str, bag: Path) -> None:
        """Register a type that the bag does not define, and those inside it."""
        if name in self._store.fielddefs:
            return
        text = _definition_near(bag, name) or VEHICLE_TYPES.get(_short(name))
        if text is None:
            raise InputError(
                f"needs the type {name}, which the bag does not define. Put its definition "
                f"beside the bag as {name}.msg, or record the bag as MCAP."
            )
        self._register(name, text, "ros2msg")
        for inner in self._members(name).values():
            self._look_up(inner, bag)


def _short(kind: str) -> str:
    return kind.replace("/msg/", "/")


def _definition_near(bag: Path, name: str) -> str | None:
    """The text of `package/msg/Type.msg`, from the folder of the bag's files or the one above."""
    folder = bag if bag.is_dir() else bag.parent
    for written in (f"{name}.msg", f"../{name}.msg"):
        with suppress(InputError):  # It is outside an upload.
            if permitted_path(written, folder).is_file():
                with locate(written, folder).open("rb") as file:
                    return file.read(MAX_DEFINITION_BYTES).decode("utf-8-sig", errors="replace")
    return None


def _commented_units(definition: str) -> dict[str, str]:
    """The units that comments give fields, as in `float32 speed  # m/s`."""
    found = {}
    for field, comment in _COMMENTED_FIELD.findall(definition):
        places = (text.strip() for place in _UNIT_PLACES for text in place.findall(comment.strip()))
        stated = set(filter(units.is_common, places))
        if len(stated) == 1:
            found[field] = stated.pop()
    return found
