"""Drives a car by requests."""

import numpy as np

from identify.model.parameter import GRAVITY
from identify.procedures.simulate.plan import INTERVAL, Longitudinal, Plan, clock
from identify.procedures.simulate.track import Track
from identify.procedures.standard.by_wire.limits import Kind
from identify.procedures.standard.performance.pedalling import RANGES
from identify.signals.log import Log

STEADY = 4.0
"""Seconds before the first request. The first half lets the car settle, and is not logged."""
ROLLING = 0.015
"""A generous rolling resistance, for a torque that starts the car."""
CONTROLS: dict[Kind, Longitudinal] = {"acceleration": "ax_request", "torque": "torque_request"}


def drive_requesting(
    track: Track,
    kind: Kind,
    speed: float,
    asked: np.ndarray,
    grade: float = 0.0,
    reverse: bool = False,
) -> Log:
    """`asked` is over `clock`, and counts along the way that the car is to go."""
    time = INTERVAL * np.arange(len(asked))
    orders = {"pace": asked, "grade": np.arctan(grade), "selector": RANGES["R" if reverse else "D"]}
    log = track.drive(Plan(time, speed, orders, CONTROLS[kind], "straight", reverse=reverse))
    kept = {name: signal.values[round(STEADY / 2 / INTERVAL) :] for name, signal in log.items()}
    return Log.from_columns(time[: len(kept["speed"])], kept)


def as_request(
    track: Track, kind: Kind, speed: float, acceleration: np.ndarray, grade: float = 0.0
) -> np.ndarray:
    """As it is, or as the torque that gives about as much."""
    if kind == "acceleration":
        return acceleration
    if speed:
        return holding_torque(track, speed) + torque_for(track, acceleration)
    resisting = GRAVITY * (ROLLING + max(np.sin(np.arctan(grade)), 0)) * (acceleration != 0)
    return torque_for(track, acceleration + resisting)


def holding_torque(track: Track, speed: float) -> float:
    """From how the car slows without any."""
    log = drive_requesting(track, "torque", speed, 0 * clock(STEADY))
    return float(torque_for(track, -log["ax"].values).mean())


def torque_for(track: Track, acceleration: np.ndarray) -> np.ndarray:
    track.need_powertrain()
    return acceleration * track.values["mass"] * track.values["tyre_rear.unloaded_radius"]
