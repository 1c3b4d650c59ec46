"""Slalom: the driver weaves through a row of cones at constant speed."""

from dataclasses import dataclass

import numpy as np

from identify.campaign.channels import CHANNELS
from identify.procedures.simulate.plan import LEAD_IN, ramp
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import SIDES, Turn
from identify.procedures.standard.handling.common.cones import course_chart, drive_course
from identify.procedures.standard.handling.common.peaks import KEYS, histories
from identify.procedures.standard.metrics import Chart, Metric, UnreachedError
from identify.procedures.standard.motion import STEERING_WHEEL, Motion
from identify.procedures.standard.settings import Count, Length, Speed
from identify.procedures.standard.traces import lobes
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase


@dataclass(frozen=True)
class SlalomSettings:
    speed: Speed = 65 / 3.6
    cones: Count = 10
    spacing: Length = 30.0
    offset: Length = 1.3
    """The distance at which the centre of gravity passes each cone."""
    judged_cones: Count = 6
    """The number of cones in the middle that count, clear of the entry and the exit."""
    turn: Turn = "left"


def drive(track: Track, settings: SlalomSettings) -> Log:
    spacing, last = settings.spacing, (settings.cones - 1) * settings.spacing
    x = np.linspace(-spacing - 1.5 * LEAD_IN * settings.speed, last + 2 * spacing, 4000)
    # The entry and the exit are half-waves of half the height.
    inside = np.cos(np.pi * x / spacing)
    fading = (1 - np.cos(np.pi * (ramp(x, -spacing, spacing) - ramp(x, last, spacing)))) / 2
    ends = fading * np.where(x < 0, 1, np.cos(np.pi * last / spacing))
    y = SIDES[settings.turn] * settings.offset * np.where((x < 0) | (x > last), ends, inside)
    return drive_course(track, x, y, settings.speed)


class Slalom:
    def __init__(self, motion: Motion, settings: SlalomSettings) -> None:
        self.motion, self.settings = motion.zeroed(motion.straight), settings

    def swings(self, name: str) -> tuple[np.ndarray, list[slice]]:
        """A channel without noise, and its whole half-waves at the counted cones."""
        values = denoised(self.motion[name])
        whole = [s for s in lobes(values) if s.start > 0 and s.stop < len(values)]
        if len(whole) <= 1 or not np.ptp(values):
            raise UnreachedError(phrase("reasons.one_sided_swing", channel=name))
        # An even number, so that an offset cancels.
        count = max(min(self.settings.judged_cones, len(whole)) // 2 * 2, 2)
        first = (len(whole) - count) // 2
        return values, whole[first : first + count]

    def mean_peak(self, name: str) -> float:
        values, swings = self.swings(name)
        return float(np.mean([np.abs(values[swing]).max() for swing in swings]))

    @property
    def time_through(self) -> float:
        """The time from the first cone to the last, from the mean length of a half-wave."""
        swings = self.swings("yaw_rate")[1]
        each = (swings[-1].stop - swings[0].start) * self.motion.interval / len(swings)
        return each * (self.settings.cones - 1)

    def chart(self) -> Chart:
        cones = self.settings.spacing * np.arange(self.settings.cones) + 0j
        return course_chart(self.motion, cones)


def _mean_peak(channel: str) -> Metric[Slalom]:
    key, unit = f"mean_peak_{KEYS.get(channel, channel)}", CHANNELS[channel].display_unit
    return Metric(key, unit, lambda slalom: slalom.mean_peak(channel))


TEST: StandardTest[SlalomSettings, Slalom] = StandardTest(
    "slalom",
    "GB/T 6323",
    SlalomSettings,
    drive,
    Slalom,
    (
        *map(_mean_peak, (STEERING_WHEEL, "yaw_rate", "roll", "ay")),
        Metric("time_through", "s", lambda s: s.time_through),
    ),
    (Slalom.chart, *histories(STEERING_WHEEL, "yaw_rate", "ay", "roll")),
)
