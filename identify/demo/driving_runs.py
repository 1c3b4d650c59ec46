"""The demo's handling runs, on a road with bank and gusts that no channel records."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.run import Sensor, Use
from identify.demo.recording import Columns, DemoLog, noisy
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.parameter import GRAVITY
from identify.procedures.simulate.open_loop import OpenLoop
from identify.procedures.simulate.plan import INTERVAL, Inputs, clock, smooth_step
from identify.procedures.simulate.probes import SteerCurve

DEG = math.pi / 180
SENSORS = {
    "yaw_rate": Sensor(offset=0.25 * DEG, delay=0.022),
    "ay": Sensor(position=(0.4, 0.0, -0.1), offset=-0.12, delay=0.022),
    "roll": Sensor(offset=0.15 * DEG, delay=0.035),
    "sideslip": Sensor(position=(-2.3, 0.0, -0.25), offset=-0.1 * DEG, delay=0.03),
    "steering_torque": Sensor(offset=0.06, delay=0.0),
}
NOISE = {
    **{"speed": 0.01, "steering_wheel_angle": 0.01 * DEG, "steering_torque": 0.03},
    **{"yaw_rate": 0.15 * DEG, "ay": 0.06, "roll": 0.02 * DEG, "sideslip": 0.03 * DEG},
}
STEERING_OFFSET = 0.8 * DEG
BANK, GUSTS = 0.03 * DEG, 0.3
"""Standard deviations, in rad and m/s: a proving ground on a calm day."""
LEAD_IN = 1.5

Shape = Callable[[np.ndarray], np.ndarray]


class DemoManoeuvre(NamedTuple):
    name: str
    use: Use
    test: str | None
    km_h: float
    g: float
    """The steady lateral acceleration that sets the steering amplitude."""
    duration: float
    steer: Shape
    """The steering's shape over the time since the lead-in ended."""
    braking: float = 0.0
    """The deceleration in m/s². It lasts 2.5 s from the middle of the run."""


_step = partial(smooth_step, length=0.25)


def _sine(frequency: float, cycles: float) -> Shape:
    return lambda t: _step(t) * np.sin(2 * np.pi * np.clip(frequency * t, 0, cycles))


def _sweep(t: np.ndarray) -> np.ndarray:
    t = np.clip(t, 0, None)
    return np.sin(2 * np.pi * (0.1 * t + 0.06 * t**2))


def _pulses(t: np.ndarray) -> np.ndarray:
    return np.exp(-(((t - 0.5) / 0.14) ** 2)) - np.exp(-(((t - 3) / 0.2) ** 2))


def _lane_change(t: np.ndarray) -> np.ndarray:
    return _sine(0.45, 1)(t) - _sine(0.45, 1)(t - 3)


MANOEUVRES = (
    DemoManoeuvre("ramp_80", "calibration", None, 80, 0.7, 15, lambda t: np.clip(t / 12, 0, 1)),
    DemoManoeuvre("step_right_100", "calibration", "step_steer", 100, 0.35, 6, lambda t: -_step(t)),
    DemoManoeuvre("pulses_70", "calibration", None, 70, 0.6, 7, _pulses),
    DemoManoeuvre("lane_change_90", "calibration", None, 90, 0.5, 9, _lane_change),
    DemoManoeuvre("slalom_50", "calibration", None, 50, 0.35, 10, _sine(0.4, 3)),
    DemoManoeuvre("gentle_weave_120", "calibration", None, 120, 0.15, 12, _sine(0.3, 3)),
    DemoManoeuvre("step_60_0.2g", "validation", "step_steer", 60, 0.2, 6, _step),
    DemoManoeuvre("step_60_0.4g", "validation", "step_steer", 60, 0.4, 6, _step),
    DemoManoeuvre("step_60_0.6g", "validation", "step_steer", 60, 0.6, 6, _step),
    DemoManoeuvre("sweep_100", "validation", "sweep", 100, 0.3, 26, _sweep),
    DemoManoeuvre("weave_100", "validation", "on_centre", 100, 0.2, 47, _sine(0.2, 9)),
    DemoManoeuvre("brake_in_turn_80", "validation", "brake_in_turn", 80, 0.4, 8, _step, 4.0),
)


def driving_recordings(engine: Engine, car: Car, rng: np.random.Generator) -> Iterator[DemoLog]:
    for manoeuvre in MANOEUVRES:
        time = clock(manoeuvre.duration)
        slowed = np.clip(time - manoeuvre.duration / 2, 0, 2.5) * manoeuvre.braking
        angle = _steady_angle(engine, car, manoeuvre.km_h / 3.6, manoeuvre.g * GRAVITY)
        inputs = {
            "speed": manoeuvre.km_h / 3.6 - gaussian_filter1d(slowed, 15),
            "steering_wheel_angle": angle * manoeuvre.steer(time - LEAD_IN),
        }
        columns = logged(engine, car, time, inputs, rng)
        yield DemoLog(manoeuvre.name, manoeuvre.use, columns, manoeuvre.test)


def logged(
    engine: Engine, car: Car, time: np.ndarray, inputs: Columns, rng: np.random.Generator
) -> Columns:
    """What the demo's sensors read when these inputs drive `car` on the demo's road."""
    road = {"bank": BANK * slow_noise(time, rng), "wind_speed": GUSTS * slow_noise(time, rng)}
    outputs = _drive(engine, car, time, inputs | road)
    steering = {"steering_wheel_angle": inputs["steering_wheel_angle"] + STEERING_OFFSET}
    return noisy({"time": time} | inputs | steering | outputs, NOISE, rng)


def slow_noise(time: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Low-frequency noise of unit variance."""
    width = 1.0 / INTERVAL
    smooth = gaussian_filter1d(rng.standard_normal(len(time)), width)
    return smooth * math.sqrt(2 * math.sqrt(math.pi) * width)


def _steady_angle(engine: Engine, car: Car, speed: float, ay: float) -> float:
    """The steering-wheel angle that holds `ay`, from a slowly increasing steer."""
    time = clock(40)
    steer = 4 * DEG * time
    inputs: Inputs = {"speed": speed, "steering_wheel_angle": steer, "bank": 0.0, "wind_speed": 0.0}
    yaw_rate = _drive(engine, car, time, inputs)["yaw_rate"] - SENSORS["yaw_rate"].offset
    return SteerCurve.of(steer, speed * yaw_rate, np.isfinite(yaw_rate)).steer_for(ay)


def _drive(engine: Engine, car: Car, time: np.ndarray, inputs: Inputs) -> Columns:
    loop, side_wind = OpenLoop(car.vehicle, tuple(SENSORS), SENSORS), {"wind_angle": math.pi / 2}
    return loop.simulate(engine, car.parameters.values(), time, {**inputs, **side_wind})
