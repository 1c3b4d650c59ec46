"""How well steady-state tests give a synthetic car's gradients, and whether the intervals hold.

    python -m experiments.steady_state [SEEDS]

The cars are linear single-track ones on a sloping pad. Their equations of motion are integrated
here, and share no code with the product. Their gradients are their own parameters.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from identify.procedures.standard.catalogue import measure
from identify.procedures.standard.metrics import Facts
from identify.signals.joining import joined
from identify.signals.log import Log

G = 9.80665
DEG = np.pi / 180
STEP = 0.02
LEVELS = (0.8, 1.5, 2.3, 3.1, 3.9)
"""Lateral accelerations in the linear range, in m/s²."""
NOISE = {
    "speed": 0.03,
    "steering_wheel_angle": 0.2 * DEG,
    "yaw_rate": 0.2 * DEG,
    "ay": 0.08,
    "roll": 0.05 * DEG,
    "sideslip": 0.05 * DEG,
}
"""Standard deviations at 50 Hz."""
OFFSETS = {
    "steering_wheel_angle": 2 * DEG,
    "yaw_rate": 0.2 * DEG,
    "ay": 0.1,
    "roll": 0.4 * DEG,
    "sideslip": 0.1 * DEG,
}
"""Standard deviations from one series to the next."""


@dataclass(frozen=True)
class LinearCar:
    wheelbase: float
    ahead: float
    ratio: float
    front: float
    """The cornering compliance in deg/g. So are the next two."""
    rear: float
    roll: float

    @property
    def facts(self) -> Facts:
        return Facts(self.wheelbase, self.ratio, self.ahead)

    @property
    def truth(self) -> dict[str, float]:
        front, rear, roll = (x * DEG / G for x in (self.front, self.rear, self.roll))
        return {
            "understeer_gradient": front - rear,
            "front_cornering_compliance": front,
            "rear_cornering_compliance": rear,
            "roll_gradient": roll,
            "tangent_speed": np.sqrt((self.wheelbase - self.ahead) / rear),
        }

    def steer(self, speed: Any, ay: Any) -> Any:
        """The road-wheel angle of a steady turn on a level pad."""
        return self.wheelbase * ay / speed**2 + self.truth["understeer_gradient"] * ay


CARS = {
    "saloon": LinearCar(2.78, 1.15, 16.0, 5.5, 3.5, 4.5),
    "van": LinearCar(3.3, 1.5, 19.0, 8.0, 5.0, 7.0),
    "sports car": LinearCar(2.45, 1.35, 14.0, 3.6, 2.6, 2.5),
}


@dataclass
class Session:
    """One car on one pad, with one set of sensors. Each run begins at any heading."""

    car: LinearCar
    seed: int = 0
    slope: float = 0.02
    noise: float = 1.0
    offset: float = 1.0
    lead_in: float = 3.0
    corrections: float = 0.0
    """The standard deviation of the driver's corrections at the steering wheel, in deg."""
    inertial_roll: bool = True
    without: tuple[str, ...] = ()
    offsets: dict[str, float] = field(init=False)

    def __post_init__(self) -> None:
        self.random = np.random.default_rng(self.seed)
        self.offsets = {n: self.offset * self.random.normal(0, x) for n, x in OFFSETS.items()}

    def held(self, speed: float, ay: float, duration: float) -> Log:
        """A turn-in of 1.5 s, a held turn, and a run-out on the brakes."""
        time = np.arange(-self.lead_in, duration + 3, STEP)
        steer = self.car.steer(speed, ay) * np.interp(
            time, [0, 1.5, duration, duration + 2], [0, 1, 1, 0]
        )
        return self.drive(speed * np.interp(time, [duration, duration + 3], [1, 0.6]), steer)

    def circle(
        self,
        radius: float = 40.0,
        laps: float = 1.0,
        levels: Sequence[float] = (*LEVELS, 5.0, 6.0, 7.0),
        side: int = 1,
    ) -> list[Log]:
        speeds = np.sqrt(radius * np.array(levels))
        return [
            self.held(v, side * v**2 / radius, 3 + laps * 2 * np.pi * radius / v) for v in speeds
        ]

    def constant_steer(
        self, radius: float = 60.0, speeds: Sequence[float] = (7, 9, 11, 13, 15, 17, 20, 23)
    ) -> list[Log]:
        angle = self.car.wheelbase / radius
        return [self.held(v, angle / self.car.steer(v, 1.0), 30.0) for v in speeds]

    def constant_speed(
        self, speed: float = 20.0, levels: Sequence[float] = (1, 2, 3, 4, -1, -2, -3, -4)
    ) -> list[Log]:
        return [self.held(speed, ay, 2 * np.pi * speed / abs(ay) / 2) for ay in levels]

    def ramp(self, speed: float = 20.0, jerk: float = 0.05, side: int = 1) -> list[Log]:
        time = np.arange(-self.lead_in, 6 / jerk, STEP)
        return [self.drive(speed + 0 * time, self.car.steer(speed, side * jerk * time.clip(0)))]

    def stepped(
        self,
        radius: float = 50.0,
        levels: Sequence[float] = (0.8, 1.6, 2.4, 3.2, 3.9, 5.5, 7.0),
        hold: float = 20.0,
    ) -> list[Log]:
        """One log of speeds that are each reached in 4 s, and held."""
        time = np.arange(-self.lead_in, len(levels) * hold, STEP)
        knots = np.add.outer(hold * np.arange(len(levels)), [4, hold]).ravel()
        speed = np.interp(time, knots, np.repeat(np.sqrt(radius * np.array(levels)), 2))
        return [self.drive(speed, self.car.steer(speed, speed**2 / radius) * time.clip(0, 1))]

    def _corrections(self, count: int) -> np.ndarray:
        """Three sines from 0.1 to 0.7 Hz, as a road-wheel angle."""
        hertz, phase = self.random.uniform([[0.1], [0]], [[0.7], [1]], (2, 3))
        waves = np.sin(2 * np.pi * (np.outer(STEP * np.arange(count), hertz) + phase))
        return self.corrections * DEG / self.car.ratio * waves.sum(axis=1) / np.sqrt(1.5)

    def drive(self, speed: np.ndarray, steer: np.ndarray) -> Log:
        """The sensors' readings. The yaw inertia is m a b."""
        car, truth = self.car, self.car.truth
        a, b, length = car.ahead, car.wheelbase - car.ahead, car.wheelbase
        front, rear = truth["front_cornering_compliance"], truth["rear_cornering_compliance"]
        heading, vy, r, rows = self.random.uniform(0, 2 * np.pi), 0.0, 0.0, []
        corrections = self._corrections(len(speed)) if self.corrections else 0 * speed
        for v, delta, correction in np.column_stack([speed, steer, corrections]).tolist():
            bank = self.slope * np.sin(heading)
            if not delta and not rows:
                vy = -v * rear * G * bank
            # On the straight, the driver steers against the bank.
            delta = (delta or (front - rear) * G * bank) + correction
            # Implicit Euler, in each axle's lateral velocity.
            vf, vr = vy + a * r, vy - b * r
            f, k, turn = STEP / (front * v), STEP / (rear * v), STEP * v / length
            push = -STEP * G * bank
            first, second = vf + push + STEP * delta / front, vr + push
            det = (1 + f + turn) * (1 + k - turn) + turn**2
            vf = ((1 + k - turn) * first + turn * second) / det
            vr = ((1 + f + turn) * second - turn * first) / det
            r, vy = (vf - vr) / length, (b * vf + a * vr) / length
            force = (b * (delta - vf / v) / front - a * vr / v / rear) / length
            heading += STEP * r
            rows.append((delta, r, vy / v, force, bank))
        delta, r, sideslip, force, bank = np.transpose(rows)
        roll = truth["roll_gradient"] * force
        columns = {
            "speed": speed,
            "steering_wheel_angle": car.ratio * delta,
            "yaw_rate": r,
            "ay": force + G * roll,
            "roll": roll + bank if self.inertial_roll else roll,
            "sideslip": sideslip,
        }
        read = {
            name: x
            + self.offsets.get(name, 0)
            + self.random.normal(0, self.noise * NOISE[name], len(x))
            for name, x in columns.items()
            if name not in self.without
        }
        return Log.from_columns(STEP * np.arange(len(speed)), read)


WAYS = {
    "whole laps": ({}, lambda s: s.circle(30)),
    "parts of laps": ({}, lambda s: s.circle(30, laps=0.6)),
    "no lead-in": ({"lead_in": 0}, lambda s: s.circle(30, laps=0.8)),
    "both directions": (
        {"lead_in": 0},
        lambda s: s.circle(30, 0.5, LEVELS) + s.circle(30, 0.5, LEVELS, side=-1),
    ),
    "two radii": ({}, lambda s: s.circle(25, 0.7, LEVELS) + s.circle(70, 0.4, LEVELS)),
    "constant steer": ({}, lambda s: s.constant_steer()),
    "constant speed": ({}, lambda s: s.constant_speed()),
    "ramp steer": ({}, lambda s: s.ramp(side=-1)),
    "steps in one log": ({}, lambda s: s.stepped()),
    "a driver's corrections": ({"corrections": 1.0}, lambda s: s.circle(30)),
    "no roll channel": ({"without": ("roll",)}, lambda s: s.circle(30, laps=0.6)),
    "roll from the road": ({"inertial_roll": False}, lambda s: s.circle(30, laps=0.6)),
}
"""Each way of driving the test: what is special about the session, and its runs."""
GOAL = 0.03
HARD_WAYS = {
    "fast ramp": ({}, lambda s: s.ramp(jerk=0.6)),
    "constant steer, no lead-in": ({"lead_in": 0}, lambda s: s.constant_steer()),
    "no gyro or roll": ({"without": ("yaw_rate", "roll")}, lambda s: s.circle(30)),
}
"""The logs that cannot give every gradient within the goal."""


def survey(
    conditions: dict[str, Any], drive: Callable[[Session], list[Log]], seeds: int
) -> Iterator[tuple[float, bool]]:
    """The error of each gradient as a fraction, and whether its interval holds the truth."""
    for seed in range(seeds):
        car = list(CARS.values())[seed % len(CARS)]
        found = measure("steady_circle", joined(drive(Session(car, seed, **conditions))), car.facts)
        for key, (low, high) in found.intervals.items():
            if key in car.truth and key != "tangent_speed":
                truth = car.truth[key]
                yield abs((low + high) / 2 / truth - 1), low < truth < high


def main(seeds: int = 30) -> None:
    for name, (conditions, drive) in (WAYS | HARD_WAYS).items():
        errors, held = np.transpose(list(survey(conditions, drive, seeds)))
        print(
            f"{name:28} {len(errors)} gradients, {np.sum(errors < GOAL)} within {GOAL:.0%}, "
            f"worst {errors.max():.1%}, {held.sum():.0f} inside their interval"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
