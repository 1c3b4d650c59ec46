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
from identify.procedures.standard.motion import STEERING_WHEEL, Motion, axis
from identify.procedures.standard.settings import Duration, Length, Speed, SteeringAngle
from identify.procedures.standard.traces import peak
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase

TORQUE = "steering_torque"
RADIUS_PER_WHEELBASE = 2.4
MOVED = 0.03
"""The fraction of its peak angle beyond which the wheel counts as turned."""


@dataclass(frozen=True)
class SteeringEffortSettings:
    course: Literal["lemniscate", "parking"] = "lemniscate"
    speed: Speed = 10 / 3.6
    radius: Length | None = None
    """The lemniscate's smallest radius. By default, it is scaled from the wheelbase."""
    steering_angle: SteeringAngle = 2 * np.pi
    period: Duration = 12.0
    """The amplitude and the period of the steering in the parking test."""
    turn: Turn = "left"


def drive(track: Track, settings: SteeringEffortSettings) -> Log:
    track.need([TORQUE], "a steering torque")
    side = SIDES[settings.turn]
    if settings.course == "parking":
        time = clock(LEAD_IN + settings.period)
        wave = sine(time, LEAD_IN, settings.period, 1 / settings.period)
        return track.drive(Plan(time, 0.0, {"steer": side * settings.steering_angle * wave}))
    # A lemniscate of Bernoulli, starting at its crossing, where it is straight.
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
        """The mean torque from the wheel's first move off centre until its last return."""
        angle = np.abs(denoised(self.motion.steering))
        turned = np.flatnonzero(angle > MOVED * angle.max())
        if not turned.size:
            raise UnreachedError(phrase("reasons.steering_still"))
        return float(np.abs(self.motion[TORQUE][turned[0] : turned[-1] + 1]).mean())

    @property
    def work(self) -> float:
        """The area of the torque-angle loop, in J: the work that the driver does not get back."""
        torque, angle = (denoised(self.motion[name]) for name in (TORQUE, STEERING_WHEEL))
        return float(np.trapezoid(torque, angle))

    def chart(self, title: str, x: str, y: str) -> Chart:
        return Chart(title, axis(x), axis(y), (Series(self.motion[x], self.motion[y]),))


TEST: StandardTest[SteeringEffortSettings, Effort] = StandardTest(
    "steering_effort",
    "GB/T 6323",
    SteeringEffortSettings,
    drive,
    Effort,
    (
        Metric("mean_torque", "N m", lambda e: e.mean_torque),
        Metric("peak_torque", "N m", lambda e: peak(e.motion[TORQUE])),
        Metric("work", "J", lambda e: e.work),
        peak_of(STEERING_WHEEL),
    ),
    (
        lambda e: e.chart(phrase("metrics.torque_angle"), STEERING_WHEEL, TORQUE),
        lambda e: e.chart(phrase("metrics.path"), "x", "y"),
        *histories(STEERING_WHEEL, TORQUE),
    ),
)
