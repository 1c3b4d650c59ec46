"""The step-halving test, for choosing each model's default step."""

from collections.abc import Iterator

import numpy as np

from experiments.speed.measure import Line, duration
from experiments.speed.workload import clock, drive_of
from identify.engine.native.engine import NativeEngine
from identify.engine.stepper import Stepper
from identify.model.full.vehicle import FullVehicle
from identify.model.linear import LinearVehicle
from identify.model.single_track import SingleTrackVehicle
from identify.procedures.simulate.replay import INTERVAL

MOTION = ("yaw_rate", "ay", "vy", "roll", "roll_rate")
TIME = clock(12)
MANOEUVRES = {
    # speed in m/s, steering-wheel angle in rad
    "step steer": (28, np.clip(np.radians(500) * (TIME - 2), 0, 0.6)),
    "sweep to 3 Hz": (28, 0.35 * np.sin(2 * np.pi * TIME**2 / 8)),
    "slalom": (18, 1.4 * np.sin(np.pi * TIME)),
    "town corner": (5, 4 * np.sin(0.8 * TIME)),
}


def step_size() -> Iterator[Line]:
    """The default step, and the next longer one that divides a sample interval."""
    cases = [(v, v.name, MOTION) for v in (LinearVehicle(), SingleTrackVehicle(), FullVehicle())]
    cases.append((FullVehicle(), "full with steering torque", (*MOTION, "steering_torque")))
    for vehicle, name, channels in cases:
        car = vehicle.driven_by(("speed", "steering_wheel_angle", *channels))
        stepper = Stepper(car, tuple(channel for channel in channels if channel in car.outputs))
        count = round(INTERVAL / car.time_step)
        default, *longer = (_cell(stepper, INTERVAL / n) for n in (count, count - 1) if n)
        against = ("the next longer step", *longer) if longer else ()
        yield Line(f"Halving the step: {name}", default, *against, target="0.5%")


def _cell(stepper: Stepper, step: float) -> str:
    change = _halving_change(stepper, step)
    return (
        f"{duration(step)}: {change:.2%}" if np.isfinite(change) else f"{duration(step)}: unstable"
    )


def _halving_change(stepper: Stepper, step: float) -> float:
    """The largest move of any channel in any manoeuvre, as a share of that channel's peak."""
    worst = 0.0
    for speed, angle in MANOEUVRES.values():
        signals = {"speed": speed + 0 * TIME, "speed_rate": 0 * TIME, "steering_wheel_angle": angle}
        drives = [drive_of(stepper.dynamics, signals, dt) for dt in (step, step / 2)]
        coarse, fine = (response.outputs for response in NativeEngine().run(stepper, drives))
        worst = np.max([worst, *(np.abs(coarse - fine).max(0) / np.abs(fine).max(0))])
    return worst
