"""The units that ROS fixes, and so does not write into a CSV file."""

import re

import numpy as np

from identify.campaign.readers.recording import Column
from identify.campaign.readers.table import Table

_FIELDS = {
    r"angular_velocity|twist[./]angular": "rad/s",
    r"linear_acceleration|accel[./]linear": "m/s^2",
    r"twist[./]linear": "m/s",
}
"""The vectors of the standard messages Imu, Twist, Odometry and Accel."""


def with_ros_units(table: Table) -> tuple[Column, ...]:
    return tuple(c._replace(unit=c.unit or _unit(c, table)) for c in table.columns)


def _unit(column: Column, table: Table) -> str | None:
    name = column.name.casefold()
    if name == "__time":  # PlotJuggler's.
        return "s"
    if _is_stamp(name, table):
        # A stamp with decimals has been converted since.
        return None if np.any(np.modf(table.first_values(column))[0] > 0) else "ns"
    matches = (u for f, u in _FIELDS.items() if re.fullmatch(rf"(.*[./])?({f})[./][xyz]", name))
    return next(matches, None)


def _is_stamp(name: str, table: Table) -> bool:
    """Whether it is a time that `rostopic echo -p` or a bag-to-CSV script wrote."""
    if name in ("rosbagtimestamp", "field.header.stamp"):
        return True
    has_fields = (re.match(r"field\.", other.name, re.I) for other in table.columns)
    return name in ("time", "%time") and any(has_fields)
