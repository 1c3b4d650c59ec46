"""The highest speed that the car holds over a measured section of road."""

from dataclasses import dataclass

import numpy as np

from identify.procedures.simulate.plan import LEAD_IN, clock
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.peaks import histories
from identify.procedures.standard.metrics import Metric, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.performance.pedalling import by_pedals
from identify.procedures.standard.performance.progress import StraightProgress
from identify.procedures.standard.settings import Duration, Length
from identify.signals.log import Log
from identify.words.phrase import phrase

MAX_SPEED_GAIN = 0.02
"""The largest rise in speed over the section, as a fraction."""


@dataclass(frozen=True)
class TopSpeedSettings:
    stretch: Length = 1000.0
    duration: Duration = 240.0


def drive(track: Track, settings: TopSpeedSettings) -> Log:
    time = clock(LEAD_IN + settings.duration)
    return by_pedals(track, time, 0.0, np.where(time < LEAD_IN, np.nan, 1.0))


class TopSpeed(StraightProgress):
    def __init__(self, motion: Motion, settings: TopSpeedSettings) -> None:
        super().__init__(motion)
        self.stretch = settings.stretch

    @property
    def top_speed(self) -> float:
        covered = np.maximum.accumulate(self.distance)
        room = covered + self.stretch <= covered[-1]
        if not room.any():
            raise UnreachedError(phrase("reasons.shorter_than_section", distance=self.stretch))
        entry = self.time[room]
        leaving = np.interp(covered[room] + self.stretch, covered, self.time)
        best = int(np.argmin(leaving - entry))
        speed = self.stretch / (leaving[best] - entry[best])
        if self.speed_at(leaving[best]) - self.speed_at(entry[best]) > MAX_SPEED_GAIN * speed:
            raise UnreachedError(phrase("reasons.still_accelerating"))
        return float(speed)


TEST: StandardTest[TopSpeedSettings, TopSpeed] = StandardTest(
    "top_speed",
    "GB/T 12544",
    TopSpeedSettings,
    drive,
    TopSpeed,
    (
        Metric("top_speed", "km/h", lambda f: f.top_speed),
        Metric("peak_speed", "km/h", lambda f: f.speed.max()),
    ),
    histories("speed", "gear", "drive_torque"),
)
