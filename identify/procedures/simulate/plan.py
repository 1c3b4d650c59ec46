"""What the driver is told to do, and the shapes that such orders take."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from identify.errors import InputError
from identify.procedures.simulate.course import Path

INTERVAL = 0.01
LEAD_IN = 2.0
"""Seconds of straight running before a test's first input."""
LONGEST_DRIVE = 3600.0

Longitudinal = Literal[
    "speed",
    "acceleration",
    "torque",
    "accelerator",
    "brake",
    "pedals",
    "speed_by_pedals",
    "ax_request",
    "torque_request",
    "speed_request",
    "pedal_request",
]
Lateral = Literal["angle", "torque", "path", "straight"]
"""`straight` leaves out the steering and the suspension, and is several times faster."""
SPEEDS = ("speed", "speed_by_pedals", "speed_request")
"""The longitudinal controls whose order is a speed."""


@dataclass(frozen=True)
class Plan:
    time: np.ndarray
    """From `clock`."""
    start_speed: float
    orders: Mapping[str, np.ndarray | float] = field(default_factory=dict)
    """Over `time`: `pace`, `steer`, `coasting`, `hands_off`, or any input of the vehicle, such as
    `wind_speed`. One that is left out is zero, but an unstated speed is the start's."""
    longitudinal: Longitudinal = "speed"
    lateral: Lateral = "angle"
    path: Path | None = None
    by_distance: Mapping[str, np.ndarray] = field(default_factory=dict)
    """Tables of [distance or value, knot] that add to the orders."""
    reverse: bool = False
    smooth_until: float = 0.0
    """The time at which the front wheels reach the road's unevenness, if it has any."""


def clock(duration: float) -> np.ndarray:
    if not duration <= LONGEST_DRIVE:
        raise InputError(
            f"These settings make a drive of {duration:.0f} s, and the longest is "
            f"{LONGEST_DRIVE:g} s. Shorten it, or raise its speed or rate."
        )
    return INTERVAL * np.arange(round(duration / INTERVAL) + 1)


def ramp(at: np.ndarray, start: float, length: float) -> np.ndarray:
    """From 0 to 1."""
    return np.clip((at - start) / max(length, 1e-9), 0, 1)


def sine(at: np.ndarray, start: float, length: float, frequency: float) -> np.ndarray:
    return np.sin(2 * np.pi * frequency * np.clip(at - start, 0, length))


def sweep(at: np.ndarray, start: float, length: float, first: float, last: float) -> np.ndarray:
    """Its frequency changes by the same factor in every second, and it ends at a zero."""
    growth = np.log(last / first) or 1e-9
    cycles = first * length * np.expm1(growth * ramp(at, start, length)) / growth
    whole = np.floor(2 * first * length * np.expm1(growth) / growth + 1e-6) / 2
    return np.sin(2 * np.pi * np.minimum(cycles, whole))
