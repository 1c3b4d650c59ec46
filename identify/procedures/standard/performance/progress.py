"""A car's progress along a straight road, read from its speed."""

from functools import cached_property

import numpy as np
import scipy

from identify.procedures.standard.metrics import Axis, Chart, Series, UnreachedError
from identify.procedures.standard.motion import Motion, axis
from identify.procedures.standard.traces import crossing
from identify.signals.filters import denoised
from identify.words.phrase import phrase

MOVING = (0.3, 1.0)
"""A start or a stop is extrapolated to zero along the line through these two speeds, in m/s."""
SLIDING = 1.0  # m/s of lateral velocity
DISTANCE = Axis(phrase("metrics.distance"), "m")


class StraightProgress:
    def __init__(self, motion: Motion) -> None:
        self.motion, self.time = motion, motion.time

    @cached_property
    def logged(self) -> np.ndarray:
        """The speed over the ground. It includes the lateral velocity of a car that spins."""
        forward = self.motion["speed"]
        if "vy" not in self.motion or np.abs(self.motion["vy"]).max() < SLIDING:
            return forward
        return np.asarray(np.hypot(forward, self.motion["vy"]))

    @cached_property
    def speed(self) -> np.ndarray:
        return denoised(self.logged)

    @cached_property
    def distance(self) -> np.ndarray:
        return np.asarray(scipy.integrate.cumulative_trapezoid(self.logged, self.time, initial=0))

    def distance_at(self, moment: float) -> float:
        return float(np.interp(moment, self.time, self.distance))

    def speed_at(self, moment: float) -> float:
        return float(np.interp(moment, self.time, self.speed))

    def rises_to(self, speed: float, after: float = -np.inf) -> float:
        later = self.time >= after
        reason = phrase("reasons.speed_not_reached", speed=speed * 3.6)
        return crossing(self.time[later], self.speed[later], speed, reason)

    def falls_to(self, speed: float, after: float) -> float:
        later = self.time >= after
        reason = phrase("reasons.speed_not_slowed", speed=speed * 3.6)
        return crossing(self.time[later], -self.speed[later], -speed, reason)

    def last_below(self, speed: float, before: float) -> float:
        earlier = self.time <= before
        reason = phrase("reasons.starts_too_fast", speed=speed * 3.6)
        return -crossing(-self.time[earlier][::-1], -self.speed[earlier][::-1], -speed, reason)

    def start_before(self, moment: float) -> float:
        return _at_zero(*(self.last_below(speed, moment) for speed in MOVING))

    def stop_after(self, moment: float) -> float:
        return _at_zero(*(self.falls_to(speed, moment) for speed in MOVING))

    def mean_deceleration(self, begin: float, high: float, low: float) -> float:
        """The deceleration between two speeds, averaged over distance."""
        near, far = (self.distance_at(self.falls_to(speed, begin)) for speed in (high, low))
        if far <= near:
            raise UnreachedError(phrase("reasons.speed_jumps"))
        return (high**2 - low**2) / (2 * (far - near))

    def chart(self) -> Chart:
        series = Series(self.distance, self.logged)
        return Chart(phrase("metrics.speed_over_distance"), DISTANCE, axis("speed"), (series,))


def _at_zero(slow: float, faster: float) -> float:
    return slow - (faster - slow) * MOVING[0] / (MOVING[1] - MOVING[0])
