"""Step steer: a quick turn of the wheel at constant speed, held until the car has settled."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, ramp
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.metrics import Chart, Metric, Series, UnreachedError
from identify.procedures.standard.motion import STEERING_WHEEL, Motion
from identify.procedures.standard.settings import Duration, Share
from identify.procedures.standard.step_response import StepResponse
from identify.procedures.standard.traces import CLEAR_OF_NOISE, crossing, first_side
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.signals.noise import noise_of
from identify.words.phrase import joined, phrase

CHARTED = (STEERING_WHEEL, "yaw_rate", "ay", "sideslip", "roll")
MIN_HOLD = 1.0  # s
RELEASED_BELOW, MAX_INITIAL_RESPONSE = 0.9, 0.3
"""Fractions of the steady value: the steering at its release, and a response at a log's start."""


@dataclass(frozen=True)
class StepSteerSettings(Amplitude):
    ramp_time: Duration = 0.2
    hold_time: Duration = 6.0
    response_level: Share = 0.9


def drive(track: Track, settings: StepSteerSettings) -> Log:
    time = clock(LEAD_IN + settings.ramp_time + settings.hold_time)
    steer = settings.steady_angle(track) * ramp(time, LEAD_IN, settings.ramp_time)
    return track.drive(Plan(time, settings.speed, {"steer": steer}))


class StepSteer:
    """A steering step. Time zero is at half of the input, and a release of the wheel ends it."""

    def __init__(self, motion: Motion, settings: StepSteerSettings) -> None:
        self.motion, self.settings = motion.zeroed(), settings
        time, steering = self.motion.time, self.motion.steering
        smooth = denoised(steering)
        self.side = first_side(smooth)
        steering, smooth = self.side * steering, self.side * smooth
        if smooth.max() <= CLEAR_OF_NOISE * noise_of(steering):
            raise UnreachedError(phrase("reasons.no_steering_step"))
        level = np.median(smooth[smooth > smooth.max() / 2])
        self.zero = crossing(time, steering, level / 2)
        self.held_from = crossing(time, smooth, 0.97 * level) - self.zero
        released = time[(time > self.zero + self.held_from) & (smooth < RELEASED_BELOW * level)]
        end = released[0] - 0.3 if released.size else time[-1]
        if end - self.zero - self.held_from < MIN_HOLD:
            raise UnreachedError(phrase("reasons.steering_not_held", time=MIN_HOLD))
        self._samples = time <= end
        self._responses: dict[str, StepResponse] = {}

    def __getitem__(self, name: str) -> StepResponse:
        if name not in self._responses:
            time = self.motion.time[self._samples] - self.zero
            values = self.side * self.motion[name][self._samples]
            self._responses[name] = StepResponse(name, time, values, self.held_from)
        return self._responses[name]

    def transient(self, name: str) -> StepResponse:
        if self.zero == self.motion.time[0] and self[name].shape[0] > MAX_INITIAL_RESPONSE:
            raise UnreachedError(phrase("reasons.begins_after_step"))
        return self[name]

    def response_time(self, name: str) -> float:
        return self.transient(name).time_to(self.settings.response_level)

    def chart(self, name: str) -> Chart:
        steady = np.full(2, self.side * self[name].steady)
        guide = Series(self.motion.time[[0, -1]], steady, "guide", phrase("metrics.steady_value"))
        return self.motion.history(name, guide)


TEST: StandardTest[StepSteerSettings, StepSteer] = StandardTest(
    "step_steer",
    joined(["GB/T 6323", "ISO 7401"], "and"),
    StepSteerSettings,
    drive,
    StepSteer,
    (
        Metric("yaw_rate_gain", "1/s", lambda s: s["yaw_rate"].steady / s[STEERING_WHEEL].steady),
        Metric("response_time", "s", lambda s: s.response_time("yaw_rate")),
        Metric("peak_time", "s", lambda s: s.transient("yaw_rate").peak_time),
        Metric("overshoot", "%", lambda s: s.transient("yaw_rate").overshoot),
        Metric("ay_response_time", "s", lambda s: s.response_time("ay")),
        Metric("steady_steering_angle", "deg", lambda s: s[STEERING_WHEEL].steady),
        Metric("steady_yaw_rate", "deg/s", lambda s: s["yaw_rate"].steady),
        Metric("steady_ay", "m/s²", lambda s: s["ay"].steady),
        Metric("steady_roll", "deg", lambda s: s["roll"].steady),
        Metric("steady_sideslip", "deg", lambda s: s["sideslip"].steady),
    ),
    tuple(partial(StepSteer.chart, name=name) for name in CHARTED),
    one_event=True,
)
