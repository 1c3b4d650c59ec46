"""Synthetic campaigns from a single-track car whose parameters are known."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import scipy.signal

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.model.catalogue import declarations
from identify.model.dynamics import Vehicle
from identify.model.parameter import GRAVITY, Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.procedures.simulate.replay import INTERVAL, predict
from identify.signals.log import Log

DEG = np.pi / 180
STATED = ParameterSet(
    {
        name: Estimate(declarations()[name], value, Source.STATED)
        for name, value in {"mass": 1500.0, "wheelbase": 2.7, "cg_to_front_axle": 1.2}.items()
    }
)
NOISE = {
    "yaw_rate": (0.15 * DEG, 0.15 * DEG, 1.0),
    "ay": (0.06, 0.08, 3.0),
    "roll": (0.02 * DEG, 0.04 * DEG, 3.0),
    "sideslip": (0.03 * DEG, 0.04 * DEG, 0.5),
}
"""White noise, slow noise, and the slow noise's time constant in s."""


def clock(duration: float) -> np.ndarray:
    return INTERVAL * np.arange(round(duration / INTERVAL) + 1)


def inputs(name: str, speed: float, steering: np.ndarray) -> Run:
    """A run with these inputs, and outputs of zero that `measured` fills in."""
    time = INTERVAL * np.arange(len(steering))
    columns = {"speed": np.full_like(time, speed), "steering_wheel_angle": steering}
    return Run(
        name, "calibration", Log.from_columns(time, columns | dict.fromkeys(NOISE, 0 * time))
    )


def steady_angle(car: Values, speed: float, g: float) -> float:
    """The steering-wheel angle for `g`, by linear theory, with an understeer of 2 deg/g."""
    return car["steering_ratio"] * g * (car["wheelbase"] * GRAVITY / speed**2 + 2 * DEG)


def gentle_runs(car: Values) -> list[Run]:
    """45 s at three speeds, to about 0.4 g."""
    t = clock(15)
    shapes = {
        "sweep": (28.0, np.sin(0.45 * t**2)),
        "slalom": (12.0, np.sin(2.5 * t) * np.sin(np.pi * t / 15)),
        "steps": (20.0, np.tanh(8 * np.sin(0.8 * t))),
    }
    return [inputs(n, v, steady_angle(car, v, 0.35) * shape) for n, (v, shape) in shapes.items()]


def limit_runs(car: Values) -> list[Run]:
    """A ramp past the front axle's limit, and a slalom and steps that come close to it."""
    t = clock(15)
    shapes = {
        "ramp": (22.0, 1.7 * t / 15),
        "slalom": (18.0, 1.25 * np.sin(2.5 * t) * np.sin(np.pi * t / 15)),
        "steps": (27.0, 0.8 * np.tanh(4 * np.sin(0.8 * t))),
    }
    return [inputs(n, v, steady_angle(car, v, 1.0) * shape) for n, (v, shape) in shapes.items()]


def coloured(
    rng: np.random.Generator, samples: int, correlation_time: float, order: int = 1
) -> np.ndarray:
    """Stationary noise of unit variance: white noise through `order` first-order lags."""
    lead_in = round(10 * correlation_time / INTERVAL)
    lags = np.poly([np.exp(-order * INTERVAL / correlation_time)] * order)
    gain = np.linalg.norm(scipy.signal.lfilter([1], lags, scipy.signal.unit_impulse(lead_in)))
    return scipy.signal.lfilter([1 / gain], lags, rng.standard_normal(lead_in + samples))[lead_in:]


def measured(
    engine: Engine,
    vehicle: Vehicle,
    truth: Values,
    runs: list[Run],
    rng: np.random.Generator,
    noise: Mapping[str, tuple[float, float, float]] = NOISE,
    order: int = 1,
) -> tuple[Run, ...]:
    logged = []
    for run, prediction in zip(runs, predict(engine, vehicle, runs, truth), strict=True):
        time = run.log["speed"].time
        columns = {name: signal.values for name, signal in prediction.log.items()}
        for channel in prediction.judged:
            white, slow, correlation_time = noise[channel]
            errors = white * rng.standard_normal(len(time))
            columns[channel] = (
                columns[channel] + errors + slow * coloured(rng, len(time), correlation_time, order)
            )
        logged.append(replace(run, log=Log.from_columns(time, columns)))
    return tuple(logged)
