"""Braking in a turn with the wheel held: how far the car departs from its initial circle."""

from dataclasses import dataclass

import numpy as np
import scipy

from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, ramp
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Chart, Metric, Series, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.settings import Acceleration, Duration, Speed
from identify.procedures.standard.traces import crossing, departure
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase

BRAKING, STEADY = LEAD_IN + 6.0, 1.0
"""When the braking begins, and the time before it that gives the steady turn, in s."""
MIN_SPEED_DROP = 1.0  # m/s
MIN_LINE_SAMPLES = 3


@dataclass(frozen=True)
class BrakeInTurnSettings(Amplitude):
    speed: Speed = 80 / 3.6
    deceleration: Acceleration = 4.0
    braking_time: Duration = 2.5
    judged_after: Duration = 1.0


def drive(track: Track, settings: BrakeInTurnSettings) -> Log:
    time = clock(BRAKING + settings.braking_time)
    speed = np.maximum(settings.speed - settings.deceleration * np.maximum(time - BRAKING, 0), 0)
    steer = settings.steady_angle(track) * ramp(time, LEAD_IN, 1.0)
    return track.drive(Plan(time, settings.speed, {"pace": speed, "steer": steer}))


class Braking:
    """Deviations are positive towards the inside of the turn."""

    def __init__(self, motion: Motion, settings: BrakeInTurnSettings) -> None:
        self.motion = motion.zeroed(motion.straight)
        self.begin = _braking_begins(motion)
        self.judged = self.begin + settings.judged_after
        self._before = (motion.time > self.begin - STEADY) & (motion.time < self.begin - 0.1)
        if not self._before.any():
            raise UnreachedError(phrase("reasons.no_turn_before_braking"))
        self.curvature = self._steady("yaw_rate") / self._steady("speed")
        if not self.curvature:
            raise UnreachedError(phrase("reasons.not_turning"))

    @property
    def deceleration(self) -> float:
        slowed = self._steady("speed") - self.motion.at("speed", self.judged)
        return slowed / (self.judged - self.begin)

    @property
    def yaw_deviation(self) -> float:
        """The yaw rate less the one that would hold the initial circle at the lower speed."""
        yaw_rate, speed = (self.motion.at(name, self.judged) for name in ("yaw_rate", "speed"))
        return float(np.sign(self.curvature) * (yaw_rate - self.curvature * speed))

    @property
    def path_deviation(self) -> float:
        self.motion.must_reach(self.judged)
        time = np.linspace(self.begin, self.judged, 500)
        speed, yaw_rate, sideslip = (
            np.interp(time, self.motion.time, self.motion[name])
            for name in ("speed", "yaw_rate", "sideslip")
        )
        course = (
            scipy.integrate.cumulative_trapezoid(yaw_rate, time, initial=0)
            + sideslip
            - self._steady("sideslip")
        )
        place = np.trapezoid(speed / np.cos(sideslip) * np.exp(1j * course), time)
        radius = 1 / (self.curvature * np.cos(self._steady("sideslip")))
        return float(abs(radius) - abs(place - 1j * radius))

    def chart(self) -> Chart:
        after = self.motion.time > self.begin - STEADY
        reference = self.curvature * self.motion["speed"][after]
        guide = Series(self.motion.time[after], reference, "guide", phrase("metrics.first_circle"))
        return self.motion.history("yaw_rate", guide)

    def _steady(self, name: str) -> float:
        return float(self.motion[name][self._before].mean())


def _braking_begins(motion: Motion) -> float:
    """The time at which the line of the falling speed meets the initial speed."""
    time, speed = motion.time, denoised(motion["speed"])
    top = int(np.argmax(speed))
    drop = speed[top] - speed[top:].min()
    if drop < MIN_SPEED_DROP:
        raise UnreachedError(phrase("reasons.no_braking"))
    slowed = (speed[top] - speed[top:]) / drop
    first, last = (crossing(time[top:], slowed, share) for share in (0.15, 0.7))
    falling, rough = (time >= first) & (time <= last), departure(time[top:], slowed)
    before = (time > rough - 2 * STEADY) & (time < rough)
    if falling.sum() < MIN_LINE_SAMPLES or not before.any():
        raise UnreachedError(phrase("reasons.no_turn_then_braking"))
    slope, intercept = np.polyfit(time[falling], motion["speed"][falling], 1)
    return float((motion["speed"][before].mean() - intercept) / slope)


TEST: StandardTest[BrakeInTurnSettings, Braking] = StandardTest(
    "brake_in_turn",
    "ISO 7975",
    BrakeInTurnSettings,
    drive,
    Braking,
    (
        Metric("deceleration", "m/s²", lambda b: b.deceleration),
        Metric("yaw_rate_deviation", "deg/s", lambda b: b.yaw_deviation),
        Metric("path_deviation", "m", lambda b: b.path_deviation),
        *map(peak_of, ("yaw_rate", "sideslip", "roll")),
    ),
    (Braking.chart, *histories("speed", "ay", "sideslip")),
    one_event=True,
)
