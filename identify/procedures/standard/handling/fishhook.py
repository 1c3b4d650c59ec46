"""Fishhook: a fast steer and countersteer, with the car coasting, to provoke roll."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from identify.campaign.channels import WHEELS
from identify.model.parameter import GRAVITY
from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, ramp
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Axis, Chart, Metric, Series
from identify.procedures.standard.motion import STEERING, Motion
from identify.procedures.standard.settings import (
    Acceleration,
    Duration,
    Share,
    Speed,
    SteeringRate,
    within,
)
from identify.signals.filters import denoised
from identify.signals.log import Log

UNWINDING = 2.0


@dataclass(frozen=True)
class FishhookSettings(Amplitude):
    speed: Speed = 80 / 3.6
    ay: Acceleration = 0.3 * GRAVITY
    multiple: Annotated[float, within("1", 0.1, 20)] = 6.5
    """Of the angle that holds `ay`."""
    steering_rate: SteeringRate = 4 * np.pi
    dwell: Duration = 0.25
    hold_time: Duration = 3.0
    lifted_below: Share = 0.02
    """Of the mean wheel load."""


def drive(track: Track, settings: FishhookSettings) -> Log:
    angle = settings.steady_angle(track, settings.multiple)
    turning = abs(angle) / settings.steering_rate
    steps = [LEAD_IN, turning, settings.dwell, 2 * turning, settings.hold_time, UNWINDING]
    time = clock(sum(steps) + 1)
    steer = angle * np.interp(time, np.cumsum(steps), [0, 1, 1, -1, -1, 0])
    plan = Plan(time, settings.speed, {"steer": steer, "coasting": ramp(time, LEAD_IN, 0)})
    return track.within_grip(track.drive(plan))


class Fishhook:
    def __init__(self, motion: Motion, settings: FishhookSettings) -> None:
        self.motion, self.settings = motion.zeroed(), settings

    @property
    def loads(self) -> np.ndarray:
        """[wheel, sample]"""
        return np.array([denoised(self.motion[f"fz_{wheel}"]) for wheel in WHEELS])

    @property
    def wheels_lifted(self) -> int:
        loads = self.loads
        return int((loads < self.settings.lifted_below * loads.mean()).sum(axis=0).max())

    def chart(self) -> Chart:
        least = Series("Least wheel load", self.motion.time, self.loads.min(axis=0))
        return Chart(least.label, Axis("Time", "s"), Axis("Load", "N"), (least,))


TEST: StandardTest[FishhookSettings, Fishhook] = StandardTest(
    "fishhook",
    "Fishhook",
    "NHTSA's fixed-timing fishhook",
    FishhookSettings,
    drive,
    Fishhook,
    (
        *map(peak_of, ("roll", "roll_rate", "ay", "yaw_rate")),
        Metric("wheel_lift", "Most wheels in the air at once", "", lambda f: f.wheels_lifted),
        Metric("least_wheel_load", "Least wheel load", "N", lambda f: max(f.loads.min(), 0)),
    ),
    (*histories(STEERING, "roll", "ay"), Fishhook.chart),
    one_event=True,
)
