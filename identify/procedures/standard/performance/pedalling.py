"""Drives a car straight ahead by its pedals."""

import numpy as np

from identify.errors import InputError
from identify.model.full.payloads import MAX_PAYLOADS
from identify.procedures.simulate.plan import Lateral, Plan
from identify.procedures.simulate.track import Track
from identify.signals.log import Log

RANGES = {"P": -2.0, "R": -1.0, "N": 0.0, "D": 1.0}
SETTLING = 6.0
"""The time in which the driver finds the pedal for a speed, and the gearbox its gear, in s."""

Command = np.ndarray | float


def pedal_plan(
    time: np.ndarray,
    speed: Command,
    pedal: Command = np.nan,
    lateral: Lateral = "straight",
    **others: Command,
) -> Plan:
    """A plan that follows `speed` wherever `pedal` is NaN. A negative pedal is the brake."""
    commands = {
        "pace": speed,
        "pedal": np.nan_to_num(pedal),
        "open_loop": np.isfinite(pedal).astype(float),
        # Always given, so that all these tests share compiled code.
        "grade": 0.0,
    }
    return Plan(time, float(np.ravel(speed)[0]), commands | others, "speed_by_pedals", lateral)


def by_pedals(
    track: Track, time: np.ndarray, speed: Command, pedal: Command = np.nan, **others: Command
) -> Log:
    return track.drive(pedal_plan(time, speed, pedal, "straight", **others))


def laden(track: Track, mass: float) -> Track:
    """The same car with this payload, in kg, at its centre of gravity."""
    track.need_powertrain()
    masses = np.array(track.values["payload_mass"], float)
    free = np.flatnonzero(masses == 0)
    if mass and not free.size:
        raise InputError(f"The car has its {MAX_PAYLOADS} payloads already. Give test.payload=0.")
    positions = np.array(track.values["payload_position"], float)
    masses[free[-1:]], positions[free[-1:]] = mass, 0.0
    return track.with_values({"payload_mass": masses, "payload_position": positions})


def when(log: Log, reached: np.ndarray) -> float | None:
    """The time of the first sample at which `reached` holds."""
    return float(log["speed"].time[np.argmax(reached)]) if reached.any() else None
