"""Sine with dwell: one steering cycle that pauses at its second peak, with the car coasting."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from identify.procedures.simulate.plan import LEAD_IN, clock, ramp, sine
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import LimitAmplitude
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Metric, UnreachedError
from identify.procedures.standard.motion import STEERING_WHEEL, Motion
from identify.procedures.standard.settings import Duration, Frequency, Length, Share
from identify.procedures.standard.step_response import smoothed_decay
from identify.procedures.standard.traces import crossing, departure, first_side
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase

MIN_HEIGHT, MIN_PROMINENCE = 0.2, 0.05
"""What makes a peak of the yaw rate, as fractions of the highest value."""
MIN_TAIL_SAMPLES = 8


@dataclass(frozen=True)
class SineWithDwellSettings(LimitAmplitude):
    frequency: Frequency = 0.7
    dwell: Duration = 0.5
    early: Duration = 1.0
    late: Duration = 1.75
    """The times of the two checks of the yaw rate, counted from the end of the steering."""
    early_limit: Share = 0.35
    late_limit: Share = 0.2
    displacement_after: Duration = 1.07
    least_displacement: Length = 1.83


def drive(track: Track, settings: SineWithDwellSettings) -> Log:
    period = 1 / settings.frequency
    time = clock(LEAD_IN + period + settings.dwell + settings.late + 2)
    paused = time - settings.dwell * ramp(time, LEAD_IN + 0.75 * period, settings.dwell)
    wave = sine(paused, LEAD_IN, period, settings.frequency)
    steer = settings.steady_angle(track, settings.multiple) * wave
    return settings.drive_coasting(track, time, steer)


class Dwell:
    def __init__(self, motion: Motion, settings: SineWithDwellSettings) -> None:
        self.motion, self.settings = motion.zeroed(), settings
        time, steering = motion.time, denoised(self.motion.steering)
        self.side = first_side(steering)
        steering = self.side * steering
        if not 0 < steering.max() / 2 < -steering.min():
            raise UnreachedError(phrase("reasons.one_sided_steering"))
        self.begin = departure(time, steering / steering.max())
        self.reversal = crossing(time, -steering, -0.15 * steering.min())
        self.end = departure(time[::-1], steering[::-1] / steering.min())

    @cached_property
    def yaw_peak(self) -> float:
        """The first yaw rate peak after the steering reverses, or a spinning car's highest rate."""
        after = self.motion.time > self.reversal
        yaw_rate = -self.side * denoised(self.motion["yaw_rate"])[after]
        highest = yaw_rate[self.motion.time[after] <= self.end + self.settings.early].max()
        if highest <= 0:
            raise UnreachedError(phrase("reasons.no_yaw_reversal"))
        peaks = scipy.signal.find_peaks(
            yaw_rate, MIN_HEIGHT * highest, prominence=MIN_PROMINENCE * highest
        )[0]
        return float(yaw_rate[peaks[0]] if peaks.size else highest)

    def ratio(self, after: float) -> float:
        self.motion.must_reach(self.end + after)
        tail = self.motion.time > self.end + min(self.settings.early, after) / 2
        time, yaw_rate = self.motion.time[tail], -self.side * self.motion["yaw_rate"][tail]
        if time.size < MIN_TAIL_SAMPLES:
            raise UnreachedError(phrase("reasons.short_tail"))
        remaining = np.interp(self.end + after, time, smoothed_decay(time, yaw_rate))
        return float(remaining / self.yaw_peak)

    @property
    def displacement(self) -> float:
        end = self.begin + self.settings.displacement_after
        return self.side * self.motion.displacement(self.begin, end)


TEST: StandardTest[SineWithDwellSettings, Dwell] = StandardTest(
    "sine_with_dwell",
    "FMVSS 126",
    SineWithDwellSettings,
    drive,
    Dwell,
    (
        Metric(
            "yaw_rate_ratio_early",
            "%",
            lambda d: d.ratio(d.settings.early),
            lambda s: (-s.early_limit, s.early_limit),
        ),
        Metric(
            "yaw_rate_ratio_late",
            "%",
            lambda d: d.ratio(d.settings.late),
            lambda s: (-s.late_limit, s.late_limit),
        ),
        Metric(
            "lateral_displacement",
            "m",
            lambda d: d.displacement,
            lambda s: (s.least_displacement, np.inf),
        ),
        Metric("peak_yaw_rate", "deg/s", lambda d: d.yaw_peak),
        *map(peak_of, (STEERING_WHEEL, "sideslip")),
    ),
    histories(STEERING_WHEEL, "yaw_rate", "ay", "sideslip"),
    one_event=True,
)
