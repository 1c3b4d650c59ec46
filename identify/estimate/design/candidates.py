"""Candidates for the next test: manoeuvres that the car can drive, and rig measurements."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.parameter import GRAVITY
from identify.model.parameter_set import Estimate
from identify.procedures.simulate.plan import INTERVAL, smooth_step
from identify.procedures.simulate.probes import SteerCurve
from identify.procedures.simulate.replay import Replay, read_sensors
from identify.signals.log import Log

LEAD_IN = 1.5
SPEED_SHARES = (0.5, 1.0, 1.25)
"""Test speeds, as multiples of the top speed so far, which shows what car and track allow."""
MIN_SPEED, MAX_SPEED = 3.0, 130 / 3.6  # m/s
ROUND_SPEEDS_FROM = 30 / 3.6
"""The top speed above which test speeds are rounded to 10 km/h, and not to 1 km/h, in m/s."""
MAX_ANGLE, MAX_RATE = math.radians(25), math.radians(50)
"""Limits at the road wheels. With a ratio of 16, the rate is a steering robot's 800 deg/s."""
MAX_SIDESLIP = math.radians(8)
"""The sideslip angle at the rear axle beyond which the car is spinning."""
NEAR_LIMIT = 0.9


@dataclass(frozen=True)
class Shape:
    name: str
    ay: float
    """The steady ay that sets the steering amplitude. It is at most `NEAR_LIMIT` of the car's."""
    duration: float
    steer: Callable[[np.ndarray], np.ndarray]
    braking: float = 0.0


def _sine(frequency: float) -> Callable[[np.ndarray], np.ndarray]:
    return lambda t: smooth_step(t) * np.sin(2 * np.pi * frequency * t)


SHAPES = (
    Shape("sweep", 0.3 * GRAVITY, 30, lambda t: np.sin(2 * np.pi * (0.2 * t + 1.4 * t**2 / 30))),
    Shape("step_steer", 0.4 * GRAVITY, 6, smooth_step),
    Shape("ramp_steer", math.inf, 20, lambda t: t / 20),
    Shape("slalom", 0.6 * GRAVITY, 15, _sine(0.4)),
    Shape("on_centre", 0.2 * GRAVITY, 30, _sine(0.2)),
    Shape("brake_in_turn", 0.4 * GRAVITY, 8, smooth_step, braking=3.0),
)


@dataclass(frozen=True)
class CandidateManoeuvre:
    name: str
    speed: float
    ay: float
    run: Run
    """The run, with the car's predicted readings in place of measurements."""


@dataclass(frozen=True)
class RigTest:
    name: str
    accuracy: Mapping[str, float]
    """The assumed relative standard error of what it measures, by pattern of parameter name."""

    def error(self, estimate: Estimate) -> float:
        """The rig's standard error in the units of `estimate.std`; infinite if not measured."""
        name, parameter = estimate.parameter.name, estimate.parameter
        share = next((x for p, x in self.accuracy.items() if fnmatchcase(name, p)), math.inf)
        # A value that may be zero is measured to a fraction of its usual range.
        return share * (1 if parameter.log else max(abs(estimate.value), estimate.prior_std))


RIG_TESTS = (
    RigTest("wheel_scales", {"mass": 0.003, "cg_to_front_axle": 0.005}),
    RigTest("inertia_rig", {"yaw_inertia": 0.02, "cg_height": 0.02, "sprung_*_inertia": 0.05}),
    RigTest(
        "kc_rig",
        {
            "steering_ratio": 0.01,
            **dict.fromkeys(("roll_steer_*", "*.bump_steer", "steering_compliance"), 0.1),
            **dict.fromkeys(("roll_arm", "*.roll_centre_height", "*.anti_dive"), 0.1),
            **dict.fromkeys(("*.wheel_rate", "*.anti_roll_rate", "front.caster_trail"), 0.05),
        },
    ),
    RigTest("damper_rig", {"*.damping": 0.05}),
    RigTest("steering_rig", {"steering_ratio": 0.01, "steering.*": 0.1}),
    # A belt is not the road, so the rig gives the curve's shape but not the scale factors.
    RigTest(
        "tyre_rig",
        dict.fromkeys(("*curvature*", "tyre_*.shape", "*_load_loss", "*_load_exponent"), 0.15)
        | {"relaxation_length_*": 0.2},
    ),
)


def manoeuvres(
    engine: Engine, car: Car, like: Run, top_speed: float
) -> Iterator[CandidateManoeuvre]:
    """The manoeuvres that `car` can drive, logged with the sensors of the run `like`."""
    step = 10 / 3.6 if top_speed > ROUND_SPEEDS_FROM else 1 / 3.6
    wanted = (min(share * top_speed, MAX_SPEED) for share in SPEED_SHARES)
    for speed in sorted({step * max(round(speed / step), 1) for speed in wanted}):
        driver = _Driver(engine, car, like, speed)
        curve = driver.steer_curve()
        for shape in SHAPES:
            ay = min(shape.ay, NEAR_LIMIT * curve.max_ay)
            if run := driver.perform(shape, curve.steer_for(ay)):
                yield CandidateManoeuvre(shape.name, speed, ay, run)


@dataclass(frozen=True)
class _Driver:
    engine: Engine
    car: Car
    like: Run
    speed: float

    def steer_curve(self) -> SteerCurve:
        angle = MAX_ANGLE * np.linspace(0, 1, round(60 / INTERVAL)) ** 3
        _, stable, yaw_rate = self._drive(angle, np.full_like(angle, self.speed))
        # A linear model has no limit of its own.
        limit = 0.5 * GRAVITY if self.car.vehicle.name == "linear" else math.inf
        ay = np.minimum(self.speed * (yaw_rate - yaw_rate[0]), limit)
        return SteerCurve.of(angle, ay, stable)

    def perform(self, shape: Shape, amplitude: float) -> Run | None:
        time = np.arange(-LEAD_IN, shape.duration, INTERVAL)
        angle = amplitude * shape.steer(np.maximum(time, 0))
        slowed = shape.braking * np.clip(time - shape.duration / 2, 0, 2)
        speed = self.speed - gaussian_filter1d(slowed, 15)
        too_fast = np.abs(np.diff(angle)).max() > MAX_RATE * INTERVAL
        if not amplitude or speed[-1] < MIN_SPEED or too_fast:
            return None
        run, stable, _ = self._drive(angle, speed)
        return replace(run, name=shape.name) if stable.all() else None

    def _drive(self, angle: np.ndarray, speed: np.ndarray) -> tuple[Run, np.ndarray, np.ndarray]:
        """The run as its sensors would log it, where the car is stable, and its yaw rate."""
        values, time = self.car.parameters.values(), INTERVAL * np.arange(len(angle))
        steered = {
            "road_wheel_angle": angle,
            "steering_wheel_angle": angle * values["steering_ratio"],
        }
        given = {n: x + values.get(f"{n}.offset", 0.0) for n, x in steered.items()}
        given |= {"speed": speed, "ax": np.gradient(speed, INTERVAL)}
        columns = {
            name: given.get(name, np.full_like(time, np.nanmedian(signal.values)))
            for name, signal in self.like.log.items()
        }
        blank = Run("", "calibration", Log.from_columns(time, columns), self.like.sensors)
        replay = Replay.of(self.car.vehicle, blank)
        (readings,) = read_sensors(self.engine, [replay], values)
        logged = {name: columns[name] for name in replay.inputs if name in columns}
        logged |= {name: readings[name].values for name in replay.judged}
        yaw_rate, sideslip = readings["yaw_rate"].values, readings["sideslip"].values
        ahead = values["wheelbase"] - values["cg_to_front_axle"]
        ahead += self.like.sensor("sideslip").nominal_position[0]
        stable = np.abs(sideslip - ahead * yaw_rate / speed) < MAX_SIDESLIP
        return replace(blank, log=Log.from_columns(time, logged)), stable, yaw_rate
