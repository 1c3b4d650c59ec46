"""Returnability: the driver lets go of the wheel in a steady turn."""

from dataclasses import dataclass

import numpy as np

from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, ramp
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.handling.common.peaks import histories
from identify.procedures.standard.metrics import Metric, UnreachedError
from identify.procedures.standard.motion import STEERING_WHEEL, Motion
from identify.procedures.standard.settings import Acceleration, Duration, Share
from identify.procedures.standard.step_response import smoothed_decay
from identify.procedures.standard.traces import crossing, lobes
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase

RELEASE = LEAD_IN + 6.0  # s
STEADY = 1.0
"""The time over which the yaw rate is averaged, before the release and at the end, in s."""
HELD_SHARE = 0.9
"""The wheel counts as held above this fraction of its largest angle."""


@dataclass(frozen=True)
class ReturnabilitySettings(Amplitude):
    ay: Acceleration = 2.0
    free_time: Duration = 6.0
    judged_after: Duration = 3.0
    settling_band: Share = 0.1
    """The band about the final yaw rate, as a fraction of the yaw rate in the turn."""


def drive(track: Track, settings: ReturnabilitySettings) -> Log:
    track.need(["steering_torque"], "a steering torque")
    time = clock(RELEASE + settings.free_time)
    steer = settings.steady_angle(track) * ramp(time, LEAD_IN, 1.0)
    commands = {"steer": steer, "hands_off": ramp(time, RELEASE, 0)}
    return track.drive(Plan(time, settings.speed, commands))


class Return:
    """The return to straight. `share` is the yaw rate over its initial value, at times `since`."""

    def __init__(self, motion: Motion, settings: ReturnabilitySettings) -> None:
        self.motion, self.settings = motion.zeroed(motion.straight), settings
        self.release = _release(self.motion)
        since, yaw_rate = motion.time - self.release, self.motion["yaw_rate"]
        before, after = (since > -STEADY) & (since < 0), since > -motion.interval
        if not before.any() or since[-1] < 2 * STEADY or not yaw_rate[before].mean():
            raise UnreachedError(phrase("reasons.no_release"))
        self.initial = float(yaw_rate[before].mean())
        self.since = since[after]
        self.share = smoothed_decay(self.since, yaw_rate[after] / self.initial)
        self.last = self.share[self.since > self.since[-1] - STEADY].mean()

    @property
    def settling_time(self) -> float:
        away = np.abs(self.share - self.last)[::-1]
        time = crossing(
            self.since[::-1], away, self.settings.settling_band, phrase("reasons.no_return")
        )
        if time > self.since[-1] - STEADY:
            raise UnreachedError(phrase("reasons.yaw_not_settled"))
        return time

    @property
    def residual(self) -> float:
        return float(self._judged()[-1] * abs(self.initial))

    @property
    def total_variance(self) -> float:
        return float(np.trapezoid(self._judged() ** 2, dx=self.settings.judged_after / 1000))

    def _judged(self) -> np.ndarray:
        self.motion.must_reach(self.release + self.settings.judged_after)
        return np.interp(np.linspace(0, self.settings.judged_after, 1001), self.since, self.share)


def _release(motion: Motion) -> float:
    """The time of release: the torque has halved or, if it is not logged, the wheel moves."""
    angle = denoised(motion.steering)
    if not angle.any():
        raise UnreachedError(phrase("reasons.no_turn_held"))
    # A lightly damped wheel may swing further than it was held, but not for as long.
    turn = max(lobes(angle, 0.1), key=lambda swing: (angle[swing] ** 2).sum())
    angle = np.sign(angle[turn].sum()) * angle
    turning = np.zeros(len(angle), bool)
    turning[turn] = angle[turn] > HELD_SHARE * angle[turn].max()
    after = motion.time >= np.median(motion.time[turning])
    time, never = motion.time[after], phrase("reasons.not_released")
    if "steering_torque" in motion:
        torque = motion["steering_torque"]
        held = np.median(torque[turning])
        return crossing(time, -np.sign(held) * torque[after], -abs(held) / 2, never)
    returned = 1 - angle[after] / np.median(angle[turning])
    # A free wheel starts at constant acceleration: four times as far in twice the time.
    return 2 * crossing(time, returned, 0.05, never) - crossing(time, returned, 0.2, never)


TEST: StandardTest[ReturnabilitySettings, Return] = StandardTest(
    "returnability",
    "GB/T 6323",
    ReturnabilitySettings,
    drive,
    Return,
    (
        Metric("settling_time", "s", lambda r: r.settling_time),
        Metric("overshoot", "%", lambda r: r.last - r.share.min()),
        Metric("residual_yaw_rate", "deg/s", lambda r: r.residual),
        Metric("total_variance", "s", lambda r: r.total_variance),
    ),
    histories("yaw_rate", STEERING_WHEEL, "steering_torque", "ay"),
    one_event=True,
)
