"""The path of steady turns: its curvature, its circles, and the gyro's offset that they show."""

import math
from functools import cached_property

import numpy as np

from identify.campaign.channels import STEERING
from identify.procedures.standard.handling.steady.curve import NORMAL_95, Curve, indicators
from identify.procedures.standard.handling.steady.turns import Turns
from identify.signals.noise import noise_of

GYRO_OFFSET, ACCELEROMETER_OFFSET = math.radians(0.2), 0.1
"""The standard deviation of an offset that no lead-in shows, in rad/s and in m/s²."""
MAX_OFFSET = 10.0
"""The largest offset that is believed, in those standard deviations."""
OTHER_CIRCLE, ONE_CIRCLE = 0.15, 0.3
"""The step in the logarithm of curvature between two circles, and its largest range on one."""
CONSTANT_STEER = 0.25
"""The steering is constant if it varies by less than this fraction of what the curvature does."""
MIN_LEVELS = 3
ONE_RADIUS = 0.002
"""The fraction by which the radius of a well-driven circle changes."""
WITHIN_NOISE = 2.0
"""A radius is constant if its trend is less than this multiple of its 95 % margin."""


def offset_uncertainty(turns: Turns) -> float:
    """The standard error of the offset in the channel that ay comes from, after the lead-ins."""
    unknown = GYRO_OFFSET if turns.has_gyro else ACCELEROMETER_OFFSET
    return float(min(unknown, turns.offsets(turns.runs[0].turning)[1].max()))


class TurnPath:
    """The curvature at each point, from the gyro or else from the accelerometer.

    An offset b adds b/V to the curvature from a gyro, so it looks like understeer that changes
    with speed. A lead-in shows b. So does a circle, whose curvature should not follow 1/V.
    """

    def __init__(self, turns: Turns, linear: np.ndarray, bank: np.ndarray | None) -> None:
        """`linear` is a mask of the linear range. `bank` bends the path if steering is held."""
        self._turns, self._min_span = turns, turns.min_span
        self._bank = () if bank is None else (bank,)
        channel, power = ("yaw_rate", 1) if turns.has_gyro else ("ay", 2)
        speed = turns["speed"] ** power
        self._per_offset, self._logged = turns.side / speed, turns[channel] / speed
        self.offset, self.offset_error = self._offset()
        """The offset that remained after the lead-in, and its standard error."""
        self.curvature = self._logged - self.offset * self._per_offset
        if self.is_round:
            self.curvature = self._without_drift(linear) if turns.has_gyro else self._evened_out()

    @property
    def error(self) -> np.ndarray:
        """What one standard error of the offset adds to each point's curvature."""
        return np.asarray(self.offset_error * self._per_offset)

    @cached_property
    def circle(self) -> np.ndarray:
        """A label for each radius that is driven over a range of ay, and -1 for other points."""
        turns = self._turns
        size = np.log(np.abs(turns.by_level(self._logged)))
        ordered = np.sort(size)
        labels = np.searchsorted(ordered[1:][np.diff(ordered) > OTHER_CIRCLE], size, side="right")
        circle = np.full(len(turns.ay), -1)
        for label in np.unique(labels):
            on_it = labels == label
            if np.ptp(size[on_it]) < ONE_CIRCLE and np.ptp(turns.ay[on_it]) >= self._min_span:
                circle[on_it] = label
        return circle

    def _offset(self) -> tuple[float, float]:
        prior = offset_uncertainty(self._turns)
        if not prior or not self.is_round:
            return 0.0, prior
        by_offset, by_ay = (
            self._trend(self._logged, x, self.circle >= 0)
            for x in (self._per_offset, self._turns.ay)
        )
        offset, margin = by_offset.term(0)
        error = margin / NORMAL_95
        # A car that runs wide as ay rises has really changed its radius.
        if by_offset.misfit >= by_ay.misfit or abs(offset) > MAX_OFFSET * prior:
            return 0.0, min(prior, math.hypot(offset, error))
        trust = prior**2 / (prior**2 + error**2)
        return trust * offset, math.sqrt(trust) * error

    def _without_drift(self, linear: np.ndarray) -> np.ndarray:
        """The curvature, less the part of its trend that is more likely the gyro's than real."""
        ay, fitted = self._turns.ay, linear & (self.circle >= 0)
        if not fitted.any() or np.ptp(ay[fitted]) < self._min_span:
            return self.curvature
        noise = noise_of(self._logged / self._per_offset) * self._per_offset
        trend = self._trend(self.curvature, ay, fitted)
        influence, slope = trend.influence(0), trend.coefficients[0]
        error = math.hypot(np.linalg.norm(influence * noise), influence @ self.error)
        if abs(slope) >= WITHIN_NOISE * NORMAL_95 * error:
            return self.curvature
        real = ONE_RADIUS * self.curvature[fitted].mean() / np.ptp(ay[fitted])
        beyond_mean = np.minimum(ay, ay[fitted].max()) - ay[fitted].mean()
        drift = slope * error**2 / (error**2 + real**2) * beyond_mean
        return np.asarray(self.curvature - drift * (self.circle >= 0))

    def _evened_out(self) -> np.ndarray:
        """An accelerometer gives a poor curvature at low speed. Where that shows no trend, each
        circle is taken to have one radius."""
        slope, margin = self._trend(self.curvature, self._turns.ay, self.circle >= 0).term(0)
        if abs(slope) > WITHIN_NOISE * margin:
            return self.curvature
        circles = indicators(self.circle)
        weights = self._turns.weights / self._per_offset**2
        means = circles @ ((weights * self.curvature) @ circles / (weights @ circles))
        self._per_offset = self._per_offset * (self.circle < 0)
        return np.where(self.circle < 0, self.curvature, means)

    def _trend(self, curvature: np.ndarray, term: np.ndarray, used: np.ndarray) -> Curve:
        turns = self._turns
        circles = indicators(2 * self.circle + (turns.side > 0))
        terms = np.column_stack([term, *self._bank, circles])
        return Curve(terms, curvature, turns.weights * used, turns.level)

    @cached_property
    def is_round(self) -> bool:
        """Whether the runs keep to one or more circles, and not to one steering angle."""
        levels = np.unique(self._turns.level[self.circle >= 0])
        return len(levels) >= MIN_LEVELS and not self._is_steer_constant

    @property
    def _is_steer_constant(self) -> bool:
        turns = self._turns
        name = next((n for n in STEERING if n in turns), None)
        if name is None:
            return True  # It may be.
        on_one = (self.circle == self.circle.max()) & (
            turns.side == turns.side[self.circle.argmax()]
        )
        steer, curvature = (turns.by_level(x)[on_one] for x in (turns[name], self._logged))
        return bool(
            steer.std() * curvature.mean() < CONSTANT_STEER * curvature.std() * steer.mean()
        )
