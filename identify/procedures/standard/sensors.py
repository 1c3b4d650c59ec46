"""Moves logged motion between the centre of gravity, where metrics are defined, and a sensor."""

import numpy as np

from identify.campaign.run import Run
from identify.model.common.planar import CREEP_SPEED
from identify.model.parameter import GRAVITY
from identify.model.sensors import ANGULAR_RATES, LOCATED, lever_acceleration, lever_velocity
from identify.signals.filters import denoised
from identify.signals.log import Log, Signal


def at_centre_of_gravity(run: Run) -> Log:
    """The run's log without each sensor's stated offset, delay and lever arm. Gravity is taken out
    of a body-fixed `ay`. A channel that the log lacks, such as roll, is taken as zero."""
    log = Log({name: _without_offset_and_delay(run, name) for name in run.log})
    centred = {
        name: moved(log, name, run.sensor(name).nominal_position, to_sensor=False)
        for name in LOCATED
        if name in log
    }
    if "ay" in log and run.sensor("ay").frame == "body":
        time, ay = centred["ay"]
        roll = _sampled(log, "roll", time)
        centred["ay"] = Signal(time, (ay - GRAVITY * np.sin(roll)) / np.cos(roll))
    return Log({**log, **centred})


def moved(log: Log, name: str, position: tuple[float, float, float], *, to_sensor: bool) -> Signal:
    """`ay`, `vy` or `sideslip`, moved from the centre of gravity to `position`, or back from it."""
    time, values = log[name]
    arm = np.array(position) if to_sensor else -np.array(position)
    if not arm.any():
        return log[name]
    rates = np.column_stack([_sampled(log, rate, time) for rate in ANGULAR_RATES])
    if name == "ay":
        changes = np.column_stack([_sampled(log, r, time, derivative=True) for r in ANGULAR_RATES])
        return Signal(time, values + lever_acceleration(arm, rates, changes, np)[:, 1])
    added_vx, added_vy, _ = lever_velocity(arm, rates, np).T
    if name == "vy":
        return Signal(time, values + added_vy)
    if "speed" not in log:
        return log[name]
    vx, tangent = _sampled(log, "speed", time) + (added_vx if to_sensor else 0), np.tan(values)
    # A division by the new point's vx, without the pole at rest.
    change = (added_vy - tangent * added_vx) * vx / (vx**2 + CREEP_SPEED**2)
    return Signal(time, np.arctan(tangent + change))


def _sampled(log: Log, name: str, time: np.ndarray, derivative: bool = False) -> np.ndarray:
    """A channel or its time derivative at these times, or zero if it was not logged."""
    if name not in log or (known := np.isfinite(log[name].values)).sum() <= 1:
        return np.zeros_like(time)
    clock, values = (part[known] for part in log[name])
    return np.interp(time, clock, np.gradient(denoised(values), clock) if derivative else values)


def _without_offset_and_delay(run: Run, name: str) -> Signal:
    sensor = run.sensor(name)
    offset, delay = (x if isinstance(x, float) else 0.0 for x in (sensor.offset, sensor.delay))
    return Signal(run.log[name].time - delay, run.log[name].values - offset)
