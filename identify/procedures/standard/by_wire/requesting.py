"""Drives a car by requests."""

import numpy as np

from identify.model.parameter import GRAVITY
from identify.procedures.simulate.plan import INTERVAL, Longitudinal, Plan, clock
from identify.procedures.simulate.track import Track
from identify.procedures.standard.by_wire.limits import Kind
from identify.procedures.standard.performance.pedalling import RANGES
from identify.signals.log import Log

STEADY = 4.0
"""The time before the first request, in s. The car settles in the first half, which is cut."""
ROLLING_RESISTANCE = 0.015
"""A high estimate of the coefficient, for a torque that must start the car."""
CONTROLS: dict[Kind, Longitudinal] = {"acceleration": "ax_request", "torque": "torque_request"}


def drive_requesting(
    track: Track,
    kind: Kind,
    speed: float,
    request: np.ndarray,
    grade: float = 0.0,
    reverse: bool = False,
) -> Log:
    """Drive by `request`, which is sampled on `clock` and positive in the direction of travel."""
    time = INTERVAL * np.arange(len(request))
    selector = RANGES["R" if reverse else "D"]
    commands = {"pace": request, "grade": np.arctan(grade), "selector": selector}
    log = track.drive(Plan(time, speed, commands, CONTROLS[kind], "straight", reverse=reverse))
    kept = {name: signal.values[round(STEADY / 2 / INTERVAL) :] for name, signal in log.items()}
    return Log.from_columns(time[: len(kept["speed"])], kept)


def as_request(
    track: Track, kind: Kind, speed: float, acceleration: np.ndarray, grade: float = 0.0
) -> np.ndarray:
    """The request for an acceleration: itself, or a torque that gives about as much."""
    if kind == "acceleration":
        return acceleration
    if speed:
        return holding_torque(track, speed) + torque_for(track, acceleration)
    resistance = GRAVITY * (ROLLING_RESISTANCE + max(np.sin(np.arctan(grade)), 0))
    return torque_for(track, np.where(acceleration == 0, 0.0, acceleration + resistance))


def holding_torque(track: Track, speed: float) -> float:
    """The torque that holds this speed, from the deceleration without torque."""
    log = drive_requesting(track, "torque", speed, 0 * clock(STEADY))
    return float(torque_for(track, -log["ax"].values).mean())


def torque_for(track: Track, acceleration: np.ndarray) -> np.ndarray:
    track.need_powertrain()
    return acceleration * track.values["mass"] * track.values["tyre_rear.unloaded_radius"]
