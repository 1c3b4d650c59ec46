"""Sine with dwell: one steering cycle that pauses at its second peak, with the car coasting."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np
from scipy.signal import find_peaks

from identify.model.parameter import GRAVITY
from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, ramp, sine
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Metric, UnreachedError
from identify.procedures.standard.motion import STEERING, Motion
from identify.procedures.standard.settings import (
    Acceleration,
    Duration,
    Frequency,
    Length,
    Share,
    Speed,
    within,
)
from identify.procedures.standard.step_response import ringing_down
from identify.procedures.standard.traces import crossing, departure, first_side
from identify.signals.filters import denoised
from identify.signals.log import Log

PROMINENCE = 0.05


@dataclass(frozen=True)
class SineWithDwellSettings(Amplitude):
    speed: Speed = 80 / 3.6
    ay: Acceleration = 0.3 * GRAVITY
    multiple: Annotated[float, within("1", 0.1, 20)] = 5.0
    """Of the angle that holds `ay`."""
    frequency: Frequency = 0.7
    dwell: Duration = 0.5
    early: Duration = 1.0
    late: Duration = 1.75
    """Both after the steering ends."""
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
    plan = Plan(time, settings.speed, {"steer": steer, "coasting": ramp(time, LEAD_IN, 0)})
    return track.within_grip(track.drive(plan))


class Dwell:
    def __init__(self, motion: Motion, settings: SineWithDwellSettings) -> None:
        self.motion, self.settings = motion.zeroed(), settings
        time, steering = motion.time, denoised(self.motion.steering)
        self.side = first_side(steering)
        steering = self.side * steering
        if not 0 < 0.5 * steering.max() < -steering.min():
            raise UnreachedError("the steering does not go to both sides")
        self.begin = departure(time, steering / steering.max(), "")
        self.reversal = crossing(time, -steering, -0.15 * steering.min(), "")
        self.end = departure(time[::-1], steering[::-1] / steering.min(), "")

    @cached_property
    def yaw_peak(self) -> float:
        """The first that the reversal of the steering brings; a spinning car's highest."""
        after = self.motion.time > self.reversal
        yaw_rate = -self.side * denoised(self.motion["yaw_rate"])[after]
        highest = yaw_rate[self.motion.time[after] <= self.end + self.settings.early].max()
        if highest <= 0:
            raise UnreachedError("the yaw rate does not reverse")
        peaks = find_peaks(yaw_rate, height=0.2 * highest, prominence=PROMINENCE * highest)[0]
        return float(yaw_rate[peaks[0]] if peaks.size else highest)

    def ratio(self, after: float) -> float:
        self.motion.must_reach(self.end + after)
        tail = self.motion.time > self.end + min(self.settings.early, after) / 2
        time, yaw_rate = self.motion.time[tail], -self.side * self.motion["yaw_rate"][tail]
        if time.size < 8:
            raise UnreachedError("the log has too few samples after the steering ends")
        return float(
            np.interp(self.end + after, time, ringing_down(time, yaw_rate)) / self.yaw_peak
        )

    @property
    def displacement(self) -> float:
        end = self.begin + self.settings.displacement_after
        return self.side * self.motion.displacement(self.begin, end)


TEST: StandardTest[SineWithDwellSettings, Dwell] = StandardTest(
    "sine_with_dwell",
    "Sine with dwell",
    "FMVSS 126",
    SineWithDwellSettings,
    drive,
    Dwell,
    (
        Metric(
            "yaw_rate_ratio_early",
            "Yaw rate over its peak, at the early check",
            "%",
            lambda d: d.ratio(d.settings.early),
            lambda s: (-s.early_limit, s.early_limit),
        ),
        Metric(
            "yaw_rate_ratio_late",
            "Yaw rate over its peak, at the late check",
            "%",
            lambda d: d.ratio(d.settings.late),
            lambda s: (-s.late_limit, s.late_limit),
        ),
        Metric(
            "lateral_displacement",
            "Lateral displacement",
            "m",
            lambda d: d.displacement,
            lambda s: (s.least_displacement, np.inf),
        ),
        Metric("peak_yaw_rate", "Yaw peak after the reversal", "deg/s", lambda d: d.yaw_peak),
        *map(peak_of, (STEERING, "sideslip")),
    ),
    histories(STEERING, "yaw_rate", "ay", "sideslip"),
    one_event=True,
)
