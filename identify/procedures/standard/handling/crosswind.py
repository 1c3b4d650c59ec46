"""Crosswind: the car drives straight through a side wind, with the wheel held."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from identify.procedures.simulate.plan import Plan, clock, ramp
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import SIDES
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Metric, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.settings import Duration, Length, Speed
from identify.procedures.standard.traces import departure
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase

APPROACH = 4.0  # s
MARGIN = 0.2  # s


@dataclass(frozen=True)
class CrosswindSettings:
    speed: Speed = 100 / 3.6
    wind_speed: Speed = 20.0
    wind_from: Literal["left", "right"] = "left"
    zone: Length = 25.0
    judged_after: Duration = 2.0


def drive(track: Track, settings: CrosswindSettings) -> Log:
    entering, crossing = track.values["wheelbase"] / settings.speed, settings.zone / settings.speed
    time = clock(APPROACH + max(crossing, settings.judged_after) + 2)
    gust = ramp(time, APPROACH, entering) - ramp(time, APPROACH + crossing, entering)
    angle = SIDES[settings.wind_from] * np.pi / 2
    commands = {"wind_speed": settings.wind_speed * gust, "wind_angle": angle}
    return track.drive(Plan(time, settings.speed, commands))


class Gust:
    """A gust. It begins with the logged wind or, without that, with the lateral acceleration."""

    def __init__(self, motion: Motion, settings: CrosswindSettings) -> None:
        first = motion["wind_speed"] if "wind_speed" in motion else denoised(motion["ay"])
        change = np.abs(first - np.median(first[: round(MARGIN / motion.interval) + 1]))
        if not change.any():
            raise UnreachedError(phrase("reasons.no_gust"))
        self.begin = departure(motion.time, change / change.max())
        self.end = self.begin + settings.judged_after
        self.motion = motion.zeroed(motion.until(self.begin - MARGIN))

    @property
    def path_deviation(self) -> float:
        return abs(self.motion.displacement(self.begin, self.end))

    @property
    def heading_deviation(self) -> float:
        self.motion.must_reach(self.end)
        time = np.linspace(self.begin, self.end, 1000)
        yaw_rate = np.interp(time, self.motion.time, self.motion["yaw_rate"])
        return float(abs(np.trapezoid(yaw_rate, time)))


TEST: StandardTest[CrosswindSettings, Gust] = StandardTest(
    "crosswind",
    "ISO 12021",
    CrosswindSettings,
    drive,
    Gust,
    (
        Metric("path_deviation", "m", lambda g: g.path_deviation),
        Metric("heading_deviation", "deg", lambda g: g.heading_deviation),
        *map(peak_of, ("yaw_rate", "ay", "roll")),
    ),
    histories("yaw_rate", "ay", "y", "wind_speed"),
    one_event=True,
)
