"""Fishhook: a fast steer and countersteer, with the car coasting, to provoke roll."""

from dataclasses import dataclass

import numpy as np

from identify.campaign.channels import WHEELS
from identify.procedures.simulate.plan import LEAD_IN, clock
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import LimitAmplitude, Multiple
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Axis, Chart, Metric, Series
from identify.procedures.standard.motion import STEERING_WHEEL, Motion, axis
from identify.procedures.standard.settings import Duration, Share, SteeringRate
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase

UNWINDING = 2.0  # s


@dataclass(frozen=True)
class FishhookSettings(LimitAmplitude):
    multiple: Multiple = 6.5
    steering_rate: SteeringRate = 4 * np.pi
    dwell: Duration = 0.25
    hold_time: Duration = 3.0
    lifted_below: Share = 0.02
    """A wheel counts as lifted below this fraction of the mean wheel load."""


def drive(track: Track, settings: FishhookSettings) -> Log:
    angle = settings.steady_angle(track, settings.multiple)
    turning = abs(angle) / settings.steering_rate
    steps = [LEAD_IN, turning, settings.dwell, 2 * turning, settings.hold_time, UNWINDING]
    time = clock(sum(steps) + 1)
    steer = angle * np.interp(time, np.cumsum(steps), [0, 1, 1, -1, -1, 0])
    return settings.drive_coasting(track, time, steer)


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
        lowest, y = self.loads.min(axis=0), Axis(phrase("metrics.load"), "N")
        series = Series(self.motion.time, lowest)
        return Chart(phrase("metrics.min_wheel_load"), axis("time"), y, (series,))


TEST: StandardTest[FishhookSettings, Fishhook] = StandardTest(
    "fishhook",
    phrase("metrics.standard.nhtsa_fishhook"),
    FishhookSettings,
    drive,
    Fishhook,
    (
        *map(peak_of, ("roll", "roll_rate", "ay", "yaw_rate")),
        Metric("wheel_lift", "", lambda f: f.wheels_lifted),
        Metric("least_wheel_load", "N", lambda f: max(f.loads.min(), 0)),
    ),
    (*histories(STEERING_WHEEL, "roll", "ay"), Fishhook.chart),
    one_event=True,
)
