"""Steering effort: round a figure of eight at walking pace, or from side to side at rest."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from identify.procedures.simulate.course import Path
from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, sine
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import SIDES, Turn
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Chart, Metric, Series, UnreachedError
from identify.procedures.standard.motion import STEERING, Motion, axis
from identify.procedures.standard.settings import Duration, Length, Speed, SteeringAngle
from identify.procedures.standard.traces import peak
from identify.signals.filters import denoised
from identify.signals.log import Log

TORQUE = "steering_torque"
RADIUS_PER_WHEELBASE = 2.4
MOVED = 0.03
"""The share of its peak beyond which the wheel counts as turned."""


@dataclass(frozen=True)
class SteeringEffortSettings:
    course: Literal["lemniscate", "parking"] = "lemniscate"
    speed: Speed = 10 / 3.6
    radius: Length | None = None
    """The lemniscate's tightest. None: as suits the car's wheelbase."""
    steering_angle: SteeringAngle = 2 * np.pi
    period: Duration = 12.0
    """Both for parking."""
    turn: Turn = "left"


def drive(track: Track, settings: SteeringEffortSettings) -> Log:
    track.need([TORQUE], "a steering torque")
    side = SIDES[settings.turn]
    if settings.course == "parking":
        time = clock(LEAD_IN + settings.period)
        wave = sine(time, LEAD_IN, settings.period, 1 / settings.period)
        return track.drive(Plan(time, 0.0, {"steer": side * settings.steering_angle * wave}))
    # Bernoulli's, from the crossing in its middle, where it is straight.
    angle = np.linspace(-np.pi / 2, 3 * np.pi / 2, 400)
    radius = settings.radius or RADIUS_PER_WHEELBASE * track.values["wheelbase"]
    eight = 3 * radius * np.cos(angle) * (1 + 1j * np.sin(angle)) / (1 + np.sin(angle) ** 2)
    straight = np.linspace(0, 2 * LEAD_IN * settings.speed, 20)
    points = np.r_[straight, straight[-1] + eight * np.exp(1j * np.pi / 4), straight[-1] + straight]
    path = Path.through(points.real, side * points.imag)
    time = clock(path.length / settings.speed)
    return track.drive(Plan(time, settings.speed, lateral="path", path=path))


class Effort:
    def __init__(self, motion: Motion, settings: SteeringEffortSettings) -> None:
        self.motion = motion.zeroed(motion.straight)

    @property
    def mean_torque(self) -> float:
        """From when the wheel first leaves the centre until it is last back."""
        angle = np.abs(denoised(self.motion.steering))
        turned = np.flatnonzero(angle > MOVED * angle.max())
        if not turned.size:
            raise UnreachedError("the steering does not move")
        return float(np.abs(self.motion[TORQUE][turned[0] : turned[-1] + 1]).mean())

    @property
    def work(self) -> float:
        """The area of the loop: what the driver puts in and does not get back."""
        return float(np.trapezoid(denoised(self.motion[TORQUE]), denoised(self.motion[STEERING])))

    def chart(self, title: str, x: str, y: str) -> Chart:
        return Chart(title, axis(x), axis(y), (Series(title, self.motion[x], self.motion[y]),))


TEST: StandardTest[SteeringEffortSettings, Effort] = StandardTest(
    "steering_effort",
    "Steering effort",
    "GB/T 6323",
    SteeringEffortSettings,
    drive,
    Effort,
    (
        Metric("mean_torque", "Mean steering torque", "N m", lambda e: e.mean_torque),
        Metric("peak_torque", "Peak steering torque", "N m", lambda e: peak(e.motion[TORQUE])),
        Metric("work", "Steering work", "J", lambda e: e.work),
        peak_of(STEERING),
    ),
    (
        lambda e: e.chart("Torque against angle", STEERING, TORQUE),
        lambda e: e.chart("Path", "x", "y"),
        *histories(STEERING, TORQUE),
    ),
)
