"""Short simulations that measure a car's steady cornering, and the search for an input's size."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import scipy

from identify.model.common.basics import cg_to_rear_axle
from identify.model.dynamics import Vehicle
from identify.model.parameter import Values
from identify.procedures.simulate.plan import INTERVAL, Inputs

MAX_TRIALS = 15
"""Simulations for each of the two methods in `find_amplitude`."""
NEAR_TARGET = 0.03
"""The relative error from which one Newton step is trusted. It leaves about the square of that."""


class SteadyTurn(NamedTuple):
    """A steady turn to the right, and then the same turn to the left. A pull to one side cancels
    in the difference of the two."""

    speed: float
    at_wheel: bool
    """Steered at the steering wheel, and not at the road wheels."""
    hold_time: float
    reversal_time: float

    @property
    def time(self) -> np.ndarray:
        return np.arange(-self.hold_time, self.hold_time, INTERVAL)

    @property
    def shape(self) -> np.ndarray:
        """The steering over `time`, from -1 to 1."""
        return np.sin(np.pi * np.clip(self.time / self.reversal_time - 0.5, -0.5, 0.5))

    def inputs(self, vehicle: Vehicle, values: Values, angle: float) -> Inputs:
        """The inputs for a road-wheel `angle`, before compliance. Any others are zero."""
        steer, steering = angle * self.shape, self.steering
        given: Inputs = {
            "speed": self.speed,
            "road_wheel_angle": steer,
            "steering_wheel_angle": steer * values["steering_ratio"],
        }
        return {n: given.get(n, 0.0) for n in vehicle.driven_by({"speed", steering}).inputs}

    @property
    def steering(self) -> str:
        return "steering_wheel_angle" if self.at_wheel else "road_wheel_angle"

    @staticmethod
    def steady(outputs: Mapping[str, np.ndarray]) -> dict[str, float]:
        """Each output's steady value: half of its change from the right turn to the left."""
        return {name: float(x[-1] - x[len(x) // 2 - 1]) / 2 for name, x in outputs.items()}


def linear_gradients(
    values: Values, angle: float, curvature: float, ay: float, sideslip: float
) -> tuple[float, float]:
    """The understeer gradient and the rear cornering compliance of a steady turn, in rad/(m/s²)."""
    ackermann, rolling = values["wheelbase"] * curvature, cg_to_rear_axle(values) * curvature
    return (angle - ackermann) / ay, (rolling - sideslip) / ay


class SteerCurve(NamedTuple):
    """Steering angle against steady lateral acceleration, from a slowly increasing steer."""

    steer: np.ndarray
    ay: np.ndarray

    @classmethod
    def of(cls, steer: np.ndarray, ay: np.ndarray, stable: np.ndarray) -> "SteerCurve":
        """The curve ends at the first sample that is not `stable`."""
        end = max(int(np.argmin(np.append(stable, False))), 1)
        return cls(steer[:end], np.maximum.accumulate(np.nan_to_num(ay[:end])))

    @property
    def max_ay(self) -> float:
        return float(self.ay[-1])

    def steer_for(self, ay: float) -> float:
        return float(np.interp(ay, self.ay, self.steer))


class FoundAmplitude(NamedTuple):
    """The amplitude at which one car reached a target, and the slope of its response there."""

    amplitude: float
    slope: float

    @classmethod
    def of(cls, tried: Mapping[float, float]) -> "FoundAmplitude":
        """From the result of `find_amplitude`."""
        (best, reached), (other, beside), *_ = tried.items()
        return cls(best, (reached - beside) / (best - other))

    def for_similar(self, response: Callable[[float], float], target: float) -> float | None:
        """A similar car's amplitude from one simulation, or None if it is not similar enough."""
        error = response(self.amplitude) - target
        is_near = abs(error) < NEAR_TARGET * target and self.slope > 0
        return self.amplitude - error / self.slope if is_near else None


def find_amplitude(
    response: Callable[[float], float], target: float, guess: float, limit: float, rtol: float
) -> dict[float, float]:
    """Search from 0 to `limit` for the input amplitude whose `response` is `target`.

    Returns the finite responses by amplitude, the nearest to the target first. A response of NaN,
    as of a car that spins, means too much input. The secant method starts from zero, so it finds
    the root below the peak of a response that saturates. Brent's method takes over if it fails.
    """
    tried = {0.0: 0.0}

    def error(amplitude: float) -> float:
        amplitude = float(np.clip(amplitude, 0, limit))
        if amplitude not in tried:
            tried[amplitude] = response(amplitude)
        share = np.nan_to_num(tried[amplitude] / target - 1, nan=1.0)
        return 0.0 if abs(share) < rtol else float(share)

    with suppress(RuntimeError):
        scipy.optimize.newton(error, 0.0, x1=min(guess, limit), tol=1e-12, maxiter=MAX_TRIALS)
    if all(map(error, tried)) and (too_large := [x for x in tried if error(x) > 0]):
        scipy.optimize.brentq(error, 0.0, min(too_large), maxiter=MAX_TRIALS, disp=False)
    finite = [x for x in tried if np.isfinite(tried[x])]
    return {x: tried[x] for x in sorted(finite, key=lambda x: abs(error(x)))}
