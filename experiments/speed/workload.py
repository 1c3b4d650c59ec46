"""What is timed: the full vehicle on synthetic driving, with about 30 parameters free."""

import numpy as np

from identify.campaign.run import Run
from identify.engine.native.engine import NativeEngine
from identify.engine.stepper import Drive, Stepper
from identify.model.catalogue import declarations
from identify.model.dynamics import Vehicle
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.procedures.simulate.replay import INTERVAL, predict
from identify.signals.log import Log

STATED = ParameterSet(
    {
        name: Estimate(declarations()[name], value, Source.STATED)
        for name, value in {"mass": 1500.0, "wheelbase": 2.7}.items()
    }
)
CAR = FullVehicle().driven_by(("speed", "steering_wheel_angle"))
STEPPER = Stepper(CAR, ("yaw_rate", "ay", "vy", "roll"))
PRIOR = ParameterSet.declared(CAR.parameters(), STATED)
_REFINED = CAR.refined_by(("steering_wheel_angle", "ay", "roll", "pitch", "wheel_speed_fl"))
FREE = tuple(name for name in _REFINED if PRIOR[name].is_free)
NOISE = {"yaw_rate": 0.002, "ay": 0.05, "sideslip": 0.001, "roll": 0.0005}


def clock(duration: float) -> np.ndarray:
    return INTERVAL * np.arange(round(duration / INTERVAL) + 1)


def weave(time: np.ndarray, speed: float = 20.0) -> dict[str, np.ndarray]:
    """Steering at two frequencies to about 0.5 g, while the speed swells and sinks."""
    return {
        "speed": speed + 3 * np.sin(0.2 * time),
        "speed_rate": 0.6 * np.cos(0.2 * time),
        "steering_wheel_angle": 0.45 * np.sin(1.7 * time) + 0.2 * np.sin(7 * time),
    }


def drive_of(car: Vehicle, signals: dict[str, np.ndarray], step: float | None = None) -> Drive:
    values = ParameterSet.declared(car.parameters(), STATED).values()
    inputs = np.column_stack([signals[name] for name in car.inputs])
    return Drive(values, inputs, INTERVAL, round(INTERVAL / (step or car.time_step)))


def ten_seconds(step: float | None = None) -> Drive:
    return drive_of(CAR, weave(clock(10)), step)


def synthetic_run(duration: float, speed: float = 20.0) -> Run:
    """A noisy log of a car whose free parameters are off their priors by half a deviation."""
    random, time = np.random.default_rng(0), clock(duration)
    truth = PRIOR.values() | {n: PRIOR[n].around(0.5 * random.normal())[1] for n in FREE}
    inputs = {name: x for name, x in weave(time, speed).items() if name != "speed_rate"}
    driven = Run("weave", "calibration", Log.from_columns(time, inputs), {})
    (true,) = predict(NativeEngine(), CAR, [driven], truth)
    read = {
        n: true.log[n].values + noise * random.normal(size=len(time)) for n, noise in NOISE.items()
    }
    return Run(f"weave_{speed:g}", "calibration", Log.from_columns(time, inputs | read), {})
