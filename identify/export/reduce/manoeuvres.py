"""Simulated manoeuvres at constant speed, scaled to the car, and its response to each.

One set is for refitting a simpler model. Another, with other speeds and shapes, scores it.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from identify.engine.stepper import Response, Stepper
from identify.errors import InputError
from identify.export.common.motion import TrueMotion
from identify.export.common.subject import Subject
from identify.model.catalogue import build_vehicle, choices_of
from identify.model.common.time_step import divisor
from identify.model.dynamics import Dynamics, Vehicle
from identify.model.parameter import GRAVITY, Values
from identify.procedures.simulate.plan import INTERVAL, Inputs, drive_of
from identify.procedures.simulate.probes import SteerCurve
from identify.procedures.simulate.replay import SETTLING

RESPONSES = ("yaw_rate", "ay", "sideslip", "roll")
TOP_SPEED = 30.0
"""The top speed in m/s for a wheelbase of 2.7 m. It scales with the wheelbase's square root."""
MAX_OVERSTEER = 2.0
"""The top speed is lowered until the car's gain is at most this many times a neutral car's."""
GRIP_OF_A_LINEAR_CAR = 6.0
"""The limit assumed for a linear car, in m/s². The model holds to about two thirds of it."""
MAX_SIDESLIP = 0.25  # rad
TIME = np.arange(801) * INTERVAL


@dataclass(frozen=True)
class SteerManoeuvre:
    speed: float
    steer: np.ndarray
    """The steering-wheel angle over the car's steering ratio."""
    response: Mapping[str, np.ndarray] = field(default_factory=dict)


class Manoeuvres(NamedTuple):
    fitting: list[SteerManoeuvre]
    scoring: list[SteerManoeuvre]
    friction: float
    """The car's greatest lateral acceleration in g, or a typical car's if it has no limit."""


def manoeuvres(subject: Subject) -> Manoeuvres:
    if subject.vehicle.name == "straight_line":
        raise InputError(
            "This format describes how a car steers, and the straight_line model does not. "
            "Calibrate with model=full and steered runs, or export fmu, tir, json, csv, mat or, "
            "for the pedal maps of a car with a powertrain, autoware."
        )
    top = _top_speed(subject)
    is_linear = subject.vehicle.name == "linear"
    grip = GRIP_OF_A_LINEAR_CAR if is_linear else _steer_curve(subject, 0.6 * top).max_ay
    slow_ramp, step = np.minimum(TIME / 7, 1), np.clip((TIME - 0.5) / 0.25, 0, 1)
    there_and_back = np.interp(TIME, [0.5, 0.8, 3, 3.6, 6, 6.3], [0, 1, 1, -1, -1, 0])
    sweep = np.sin(2 * np.pi * (0.2 * TIME + 0.1 * TIME**2))
    slalom = np.sin(2 * np.pi * 0.5 * TIME)

    def sized(speed: float, *drives: tuple[np.ndarray, float]) -> list[SteerManoeuvre]:
        curve = _steer_curve(subject, speed * top)
        planned = [SteerManoeuvre(speed * top, x * curve.steer_for(g * grip)) for x, g in drives]
        return _driven(subject, planned)

    fitting = [
        *sized(0.35, (there_and_back, 0.35)),
        *sized(0.65, (slow_ramp, 0.8), (there_and_back, 0.45), (sweep, 0.3)),
        *sized(1.0, (-slow_ramp, 0.6), (sweep, 0.3)),
    ]
    scoring = [
        *sized(0.55, (step, 0.2), (-step, 0.4), (step, 0.6)),
        *sized(0.8, (slalom, 0.45)),
        *sized(0.9, (np.sin(2 * np.pi * TIME), 0.25)),
    ]
    return Manoeuvres(fitting, scoring, 1.0 if is_linear else grip / GRAVITY)


def at_given_speed(vehicle: Vehicle, steering: str) -> TrueMotion:
    following = build_vehicle(vehicle.name, choices_of(vehicle) | {"longitudinal": "speed"})
    return TrueMotion(following.driven_by({"speed", "speed_rate", steering}))


def responses_of(model: Dynamics) -> tuple[str, ...]:
    return tuple(name for name in RESPONSES if name in model.outputs)


def drive(
    subject: Subject,
    model: Dynamics,
    values: Values,
    drives: Sequence[SteerManoeuvre],
    free: tuple[str, ...] = (),
) -> list[Response]:
    """Simulate `model` in each manoeuvre. The outputs are those of `responses_of`."""

    def inputs(manoeuvre: SteerManoeuvre) -> Inputs:
        steer = np.pad(manoeuvre.steer, (SETTLING, 0))
        wheel = steer * subject.parameters["steering_ratio"].value
        return {"speed": manoeuvre.speed, "road_wheel_angle": steer, "steering_wheel_angle": wheel}

    # At the size of a car, 2.5 ms suits every model. A smaller vehicle has faster dynamics.
    substeps = math.ceil(4 / min(_scale(subject), 1)) * divisor(subject.values)
    runs = [drive_of(model, values, inputs(manoeuvre), substeps) for manoeuvre in drives]
    results = subject.engine.run(Stepper(model, responses_of(model)), runs, free)
    return [Response(*(array[SETTLING:] for array in result)) for result in results]


def _driven(subject: Subject, drives: Sequence[SteerManoeuvre]) -> list[SteerManoeuvre]:
    model = at_given_speed(subject.vehicle, subject.steering)
    results = drive(subject, model, subject.values, drives)
    return [
        replace(manoeuvre, response=dict(zip(responses_of(model), result.outputs.T, strict=True)))
        for manoeuvre, result in zip(drives, results, strict=True)
    ]


def _steer_curve(subject: Subject, speed: float) -> SteerCurve:
    lock = 20 * (subject.parameters["wheelbase"].value / speed**2 + 0.01)
    steer = min(lock, 0.6) * np.linspace(0, 1, 4000) ** 2
    (turn,) = _driven(subject, [SteerManoeuvre(speed, steer)])
    stable = np.abs(turn.response["sideslip"]) < MAX_SIDESLIP
    return SteerCurve.of(steer, turn.response["ay"], stable)


def _top_speed(subject: Subject) -> float:
    wheelbase = subject.parameters["wheelbase"].value
    for speed in TOP_SPEED * _scale(subject) * 0.8 ** np.arange(8):
        neutral = np.full_like(TIME, wheelbase / speed**2)
        left, right = _driven(subject, [SteerManoeuvre(speed, s * neutral) for s in (1, -1)])
        if 0 < (left.response["ay"][-1] - right.response["ay"][-1]) / 2 < MAX_OVERSTEER:
            return float(speed)
    raise InputError(
        "This car cannot hold a gentle bend at any speed, so no simpler model can be fitted to "
        "it. Check its parameters with 'vehid simulate', or export format=fmu or format=json."
    )


def _scale(subject: Subject) -> float:
    return math.sqrt(subject.parameters["wheelbase"].value / 2.7)
