"""A full stop in a straight line."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from identify.procedures.simulate.plan import Lateral, Plan, clock, ramp
from identify.procedures.simulate.track import Track, until
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.peaks import histories
from identify.procedures.standard.metrics import Metric, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.performance.pedalling import (
    RANGES,
    SETTLING,
    pedal_plan,
    when,
    with_values,
)
from identify.procedures.standard.performance.progress import MOVING, StraightProgress
from identify.procedures.standard.settings import Duration, Share, Speed
from identify.signals.log import Log
from identify.signals.noise import noise_of

GENTLEST = 0.5
"""In m/s²: the drive is long enough for a stop at this deceleration."""
FULLY_DEVELOPED = (0.8, 0.1)
"""Of the first speed."""
SAME_SPEED = 0.05
"""A stop from within this share of the test's speed is scaled to that speed."""
PRESSED = 0.03
APPLIED_BY = ("brake_pedal", "brake_pressure")


@dataclass(frozen=True)
class BrakingSettings:
    speed: Speed = 100 / 3.6
    pedal: Share = 1.0
    pedal_time: Duration = 0.15
    abs: bool = True
    """False switches the car's ABS off."""


def stop_plan(settings: BrakingSettings, lateral: Lateral = "straight") -> Plan:
    """In neutral from the moment that the pedal is touched."""
    time = clock(SETTLING + settings.speed / GENTLEST)
    pedal = -settings.pedal * ramp(time, SETTLING, settings.pedal_time)
    braking = time >= SETTLING
    selector = np.where(braking, RANGES["N"], RANGES["D"])
    return pedal_plan(
        time, settings.speed, np.where(braking, pedal, np.nan), lateral, selector=selector
    )


def stopped(track: Track, settings: BrakingSettings, plan: Plan) -> Log:
    log = (track if settings.abs else with_values(track, {"abs.enabled": 0.0})).drive(plan)
    time, forward = log["speed"]
    speed = np.hypot(forward, log["vy"].values if "vy" in log else 0.0)
    return until(log, time > (when(log, speed < MOVING[0]) or np.inf) + 1)


def drive(track: Track, settings: BrakingSettings) -> Log:
    return stopped(track, settings, stop_plan(settings))


class Stop(StraightProgress):
    """The first fall from the log's highest speed."""

    def __init__(self, motion: Motion, settings: BrakingSettings) -> None:
        super().__init__(motion)
        self.settings, top = settings, self.speed.max()
        self._half = self.falls_to(top / 2, self.time[self.speed.argmax()])
        if top < 2 * MOVING[1]:
            raise UnreachedError("the car hardly moves")

    @cached_property
    def begin(self) -> float:
        """When the pedal was touched. Without it: where the line of the falling speed sets out."""
        earlier = self.time <= self._half
        for name in (name for name in APPLIED_BY if name in self.motion):
            effort = self.motion[name][earlier] - np.percentile(self.motion[name][earlier], 5)
            level = max(PRESSED * effort[-1], 4 * noise_of(effort))
            if effort[-1] > 2 * level:
                return float(self.time[earlier][effort <= level][-1])
        half = self.speed_at(self._half)
        slope = half / 2 / (self._half - self.falls_to(1.5 * half, self.time[self.speed.argmax()]))
        # The speed turns down where it stands furthest above a line half as steep as its fall.
        knee = np.argmax(self.speed[earlier] + slope / 2 * self.time[earlier])
        approach = (self.time <= self.time[knee]) & (self.time >= self.time[knee] - 1)
        begin = self._half - (np.median(self.speed[approach]) - half) / slope
        return float(max(begin, self.time[0]))

    @property
    def first_speed(self) -> float:
        before = (self.time <= self.begin) & (self.time >= self.begin - 0.2)
        return float(self.motion["speed"][before].mean() if before.any() else self.speed[0])

    @property
    def end(self) -> float:
        return self.stop_after(self._half)

    @property
    def stopping_distance(self) -> float:
        covered = self.distance_at(self.end) - self.distance_at(self.begin)
        scale = self.settings.speed / self.first_speed
        return covered * (scale**2 if abs(scale - 1) <= SAME_SPEED else 1)

    @property
    def deceleration(self) -> float:
        high, low = (share * self.first_speed for share in FULLY_DEVELOPED)
        return self.mean_deceleration(self.begin, high, low)


METRICS: tuple[Metric[Stop], ...] = (
    Metric("stopping_distance", "Stopping distance", "m", lambda s: s.stopping_distance),
    Metric(
        "mean_deceleration", "Mean fully developed deceleration", "m/s²", lambda s: s.deceleration
    ),
    Metric("stopping_time", "Stopping time", "s", lambda s: s.end - s.begin),
    Metric("initial_speed", "Initial speed", "km/h", lambda s: s.first_speed),
)

TEST: StandardTest[BrakingSettings, Stop] = StandardTest(
    "braking",
    "Braking",
    "UN Regulation 13-H, type 0",
    BrakingSettings,
    drive,
    Stop,
    METRICS,
    (Stop.chart, *histories("speed", "ax", "brake_pressure", "wheel_speed_fl", "wheel_speed_rl")),
    one_event=True,
)
