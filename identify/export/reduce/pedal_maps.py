"""Acceleration against speed and pedal travel, measured on the simulated car."""

from typing import NamedTuple

import numpy as np

from identify.engine.stepper import Drive, Stepper
from identify.export.common.subject import Subject
from identify.model.full.vehicle import FullVehicle
from identify.model.straight_line import StraightLine
from identify.procedures.simulate.plan import INTERVAL, Inputs, clock, drive_of

SPEEDS = np.array([0, 5, 10, 15, 20, 30, 40, 50, 60, 80, 100, 120]) / 3.6
TRAVELS = np.array([0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1])
HELD, READ = 3.0, (0.1, 0.3)
"""How long the speed is held while gears and pressures settle, and when ax is then read, in s."""
CRAWL = 1.0
"""The speed in m/s that stands in for rest, where a brake gives no deceleration."""
MIN_STEP = 0.002  # m/s² between rows


class PedalMaps(NamedTuple):
    """Accelerations [travel, speed] in m/s². Each is strictly monotonic, so it can be inverted."""

    accelerator: np.ndarray
    brake: np.ndarray


def pedal_maps(subject: Subject) -> PedalMaps | None:
    """The maps on a level road, in D. None for a car without a powertrain."""
    car = subject.vehicle
    car = car.straight_line() if isinstance(car, FullVehicle) else car
    if not isinstance(car, StraightLine) or car.powertrain.is_logged:
        return None
    car = car.driven_by({"start_speed", "speed_held", "throttle", "brake_pedal"})
    speed, pedal = np.meshgrid(np.maximum(SPEEDS, CRAWL), np.append(TRAVELS, -TRAVELS))
    # A second pass starts each run so that it passes through its speed while ax is read.
    first = _accelerations(subject, car, speed, pedal)
    start = np.maximum(speed - first * np.where(first < 0, READ[1], np.mean(READ)), 0)
    accelerator, brake = np.split(_accelerations(subject, car, start, pedal), 2)
    return PedalMaps(_rising(accelerator), -_rising(-brake))


def _accelerations(
    subject: Subject, car: StraightLine, speed: np.ndarray, pedal: np.ndarray
) -> np.ndarray:
    time = clock(HELD + READ[1])

    def drive(start: float, travel: float) -> Drive:
        pedals = {"throttle": max(travel, 0), "brake_pedal": max(-travel, 0)}
        given: Inputs = {"start_speed": start, "speed_held": time < HELD, **pedals}
        return drive_of(car, subject.values, given, round(INTERVAL / car.time_step))

    runs = subject.engine.run(Stepper(car, ("ax",)), list(map(drive, speed.flat, pedal.flat)))
    read = time >= HELD + READ[0]
    return np.reshape([run.outputs[read].mean() for run in runs], speed.shape)


def _rising(table: np.ndarray) -> np.ndarray:
    steps = MIN_STEP * np.arange(len(table))[:, None]
    return np.asarray(np.maximum.accumulate(table - steps) + steps)
