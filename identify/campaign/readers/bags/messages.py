"""A message as numbers by the paths of their fields, whatever its encoding."""

import json
import math
from collections.abc import Callable, Container, Mapping, Sequence
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from identify.campaign.readers.bags.ros_types import RosType
from identify.campaign.readers.bags.storage import Topic
from identify.campaign.readers.extras import require
from identify.errors import InputError

MAX_ELEMENTS = 64
"""A longer list is a scan, an image or a path, and not a set of signals."""
ANGLES = ("roll", "pitch", "yaw")
_QUATERNION = {"x", "y", "z", "w"}
_STAMPS = ("header.stamp", "stamp", "timestamp", "clock")
_STAMP_FIELDS = (("sec", "nanosec"), ("sec", "nsec"), ("seconds", "nanos"))
_STAMP_PATHS = [
    (f"{at}.{whole}", f"{at}.{part}") for at in _STAMPS for whole, part in _STAMP_FIELDS
]


class TopicDecoder:
    """Decodes one topic's messages. An InputError's text follows the topic's name."""

    def __init__(self, topic: Topic, bag: Path) -> None:
        self._type: RosType | None = None
        self._decode: Callable[[bytes], Any]
        if topic.encoding in ("ros1", "cdr"):
            self._type = RosType(topic, bag)
            self._decode = self._type.decode
        elif topic.encoding == "json":
            self._decode = json.loads
        elif topic.encoding == topic.definition_format == "protobuf":
            schema = SimpleNamespace(
                id=1, name=topic.type, encoding="protobuf", data=topic.definition
            )
            factory = require("mcap_protobuf.decoder", bag).DecoderFactory()
            self._decode = factory.decoder_for("protobuf", schema)
        else:
            raise InputError(
                f"is encoded as '{topic.encoding}', which vehid does not read. Export it as CSV."
            )

    def decode(self, content: bytes) -> tuple[float, dict[str, float]]:
        """The message's stamp in s, or NaN if it has none, and its other numbers."""
        numbers: dict[str, float] = {}
        _flatten(self._decode(content), "", numbers)
        for whole, part in _STAMP_PATHS:
            if whole in numbers and part in numbers:
                numbers.pop("header.seq", None)
                return numbers.pop(whole) + numbers.pop(part) / 1e9, numbers
        return math.nan, numbers

    def unit(self, path: str, paths: Container[str]) -> str | None:
        """The unit of the field at `path`, among the message's `paths`."""
        owner, _, name = path.rpartition(".")
        if name in ANGLES and f"{owner}.w".removeprefix(".") in paths:
            return "rad"
        return self._type.unit(path) if self._type else None


def _flatten(value: Any, prefix: str, numbers: dict[str, float]) -> None:
    members = _members(value)
    for name, member in members.items():
        if isinstance(member, int | float):
            numbers[prefix + name] = member
        elif not (member is None or isinstance(member, str | bytes) or name.endswith("covariance")):
            _flatten(member, f"{prefix}{name}.", numbers)
    if members.keys() == _QUATERNION and all(prefix + name in numbers for name in _QUATERNION):
        angles = _euler_angles(**members)
        numbers.update((prefix + name, a) for name, a in zip(ANGLES, angles, strict=True))


def _members(value: Any) -> Mapping[str, Any]:
    if hasattr(value, "__msgtype__"):
        return _ros_members(value)
    if isinstance(value, Mapping):
        return {str(name): member for name, member in value.items()}
    if isinstance(value, np.ndarray | Sequence):
        if len(value) > MAX_ELEMENTS:
            return {}
        items = value.tolist() if isinstance(value, np.ndarray) else value
        return {str(index): item for index, item in enumerate(items)}
    if hasattr(value, "ListFields"):  # Protobuf. A number that is not set is zero.
        return {
            field.name: getattr(value, field.name)
            for field in value.DESCRIPTOR.fields
            if not field.has_presence or value.HasField(field.name)
        }
    return {"value": value} if isinstance(value, int | float) else {}


def _ros_members(value: Any) -> Mapping[str, Any]:
    if value.__msgtype__ == "sensor_msgs/msg/JointState":
        # By name, since the joints and their order may differ from message to message.
        lists = {name: getattr(value, name).tolist() for name in ("position", "velocity", "effort")}
        joints = {name: dict(zip(value.name, items, strict=False)) for name, items in lists.items()}
        return {"header": value.header, **joints}
    constants = vars(type(value))
    return {name: member for name, member in vars(value).items() if name not in constants}


def _euler_angles(x: float, y: float, z: float, w: float) -> tuple[float, float, float]:
    """Roll, pitch and yaw in rad, as ROS and ISO 8855 define them. NaN if none is given."""
    norm = x * x + y * y + z * z + w * w
    if not 0 < norm < math.inf:
        return math.nan, math.nan, math.nan
    roll = math.atan2(2 * (w * x + y * z), norm - 2 * (x * x + y * y))
    pitch = math.asin(max(-1.0, min(1.0, 2 * (w * y - z * x) / norm)))
    yaw = math.atan2(2 * (w * z + x * y), norm - 2 * (y * y + z * z))
    return roll, pitch, yaw
