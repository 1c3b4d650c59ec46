"""The tests that could be run next: manoeuvres within the car's reach, and rig measurements."""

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
from identify.procedures.simulate.replay import INTERVAL, Replay, read_sensors
from identify.signals.log import Log

LEAD_IN = 1.5
SPEED_SHARES = (0.5, 1.0, 1.25)
"""Of the top speed so far, which shows what the car and the track allow."""
FASTEST = 130 / 3.6
"""Nothing faster is proposed, whatever has been driven."""
MAX_ANGLE = math.radians(25)
MAX_RATE = math.radians(50)
"""Of the road wheels. With a ratio of 16, a steering robot's 800 deg/s."""
MAX_SIDESLIP = math.radians(8)
"""At the rear axle. Beyond it the car is spinning."""
NEAR_LIMIT = 0.9


@dataclass(frozen=True)
class Shape:
    name: str
    ay: float
    """The steering amplitude is the angle that holds this steadily, or NEAR_LIMIT of the most."""
    duration: float
    steer: Callable[[np.ndarray], np.ndarray]
    braking: float = 0.0


def _step(t: np.ndarray) -> np.ndarray:
    return np.sin(np.pi / 2 * np.clip(t / 0.2, 0, 1)) ** 2


def _sine(frequency: float) -> Callable[[np.ndarray], np.ndarray]:
    return lambda t: _step(t) * np.sin(2 * np.pi * frequency * t)


SHAPES = (
    Shape("sweep", 0.3 * GRAVITY, 30, lambda t: np.sin(2 * np.pi * (0.2 * t + 1.4 * t**2 / 30))),
    Shape("step_steer", 0.4 * GRAVITY, 6, _step),
    Shape("ramp_steer", math.inf, 20, lambda t: t / 20),
    Shape("slalom", 0.6 * GRAVITY, 15, _sine(0.4)),
    Shape("on_centre", 0.2 * GRAVITY, 30, _sine(0.2)),
    Shape("brake_in_turn", 0.4 * GRAVITY, 8, _step, braking=3.0),
)


@dataclass(frozen=True)
class CandidateManoeuvre:
    name: str
    speed: float
    ay: float
    run: Run
    """With the car's predicted readings in place of measurements."""


@dataclass(frozen=True)
class RigTest:
    name: str
    accuracy: Mapping[str, float]
    """What it is taken to measure: patterns of names, each with a relative standard error."""

    def error(self, estimate: Estimate) -> float:
        """In the measure of the estimate's spread; infinite if the rig does not see it."""
        name, parameter = estimate.parameter.name, estimate.parameter
        share = next((x for p, x in self.accuracy.items() if fnmatchcase(name, p)), math.inf)
        # A value that may be zero is measured to a share of its usual range.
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
    # A belt is not the road, so it tells the curve's shape and not the scale factors.
    RigTest(
        "tyre_rig",
        dict.fromkeys(("*curvature*", "tyre_*.shape", "*_load_loss", "*_load_exponent"), 0.15)
        | {"relaxation_length_*": 0.2},
    ),
)


def manoeuvres(
    engine: Engine, car: Car, like: Run, top_speed: float
) -> Iterator[CandidateManoeuvre]:
    """Those that `car` can drive, logged with the sensors of the run `like`."""
    step = 10 / 3.6 if top_speed > 30 / 3.6 else 1 / 3.6
    wanted = (min(share * top_speed, FASTEST) for share in SPEED_SHARES)
    for speed in sorted({step * max(round(speed / step), 1) for speed in wanted}):
        driver = _Driver(engine, car, like, speed)
        angles, held = driver.steady_turns()
        for shape in SHAPES:
            ay = min(shape.ay, NEAR_LIMIT * held[-1])
            if run := driver.perform(shape, float(np.interp(ay, held, angles))):
                yield CandidateManoeuvre(shape.name, speed, ay, run)


@dataclass(frozen=True)
class _Driver:
    engine: Engine
    car: Car
    like: Run
    speed: float

    def steady_turns(self) -> tuple[np.ndarray, np.ndarray]:
        """Road-wheel angles and the lateral acceleration that each holds, from a slow ramp."""
        angle = MAX_ANGLE * np.linspace(0, 1, round(60 / INTERVAL)) ** 3
        _, stable, yaw_rate = self._drive(angle, np.full_like(angle, self.speed))
        ay = np.where(np.cumprod(stable), self.speed * (yaw_rate - yaw_rate[0]), 0)
        # A linear model has no limit of its own.
        return angle, np.maximum.accumulate(np.minimum(ay, self._grip()))

    def perform(self, shape: Shape, amplitude: float) -> Run | None:
        time = np.arange(-LEAD_IN, shape.duration, INTERVAL)
        angle = amplitude * shape.steer(np.maximum(time, 0))
        slowed = shape.braking * np.clip(time - shape.duration / 2, 0, 2)
        speed = self.speed - gaussian_filter1d(slowed, 15)
        if not amplitude or speed[-1] < 3 or np.abs(np.diff(angle)).max() > MAX_RATE * INTERVAL:
            return None
        run, stable, _ = self._drive(angle, speed)
        return replace(run, name=shape.name) if stable.all() else None

    def _grip(self) -> float:
        return 0.5 * GRAVITY if self.car.vehicle.name == "linear" else math.inf

    def _drive(self, angle: np.ndarray, speed: np.ndarray) -> tuple[Run, np.ndarray, np.ndarray]:
        """The run as it would be logged, where the car is stable, and its yaw rate."""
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
