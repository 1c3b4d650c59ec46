"""Steady circle: lateral acceleration rises slowly at constant radius, steer or speed."""

from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np

from identify.procedures.simulate.course import KNOTS, Path
from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, ramp
from identify.procedures.simulate.track import Track, until
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.amplitude import SIDES, Turn
from identify.procedures.standard.metrics import Axis, Chart, Metric, Series, UnreachedError
from identify.procedures.standard.motion import STEERING_WHEEL, Motion, axis
from identify.procedures.standard.settings import Acceleration, Length, Speed, within
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.signals.noise import noise_of
from identify.words.phrase import joined, phrase

FIRST_AY = 0.25  # m/s²
TURN_IN, SETTLING = 2.0, 8.0  # s
OFF_PATH, SPINNING = 2.0, 0.25  # m from the circle, and rad of sideslip
BLOCK, MIN_BLOCKS = 0.2, 5
"""The time in s that is averaged into one point, so that noise in ay does not flatten a slope."""
STEADY_JERK = 0.8  # m/s³
NEAR_PEAK = 0.98
"""The points end where ay last exceeds this fraction of its highest value."""
MIN_LINE_POINTS, MIN_CUBIC_POINTS = 3, 6
MIN_SPAN = 0.4
"""Points that span less ay, in m/s², are one steady turn. Its slope is taken from the origin."""
MIN_SPEED_SPAN = 0.2
"""The range of the squared speed that a tangent speed needs, as a fraction of its mean."""
PEAK_SHARE, PEAK_NOISE = 0.01, 3.0
"""A peak must stand out by this fraction of the range, plus this many times the noise."""
FIT_WINDOW = 0.4
"""The half-width of the local fit round a peak or a zero crossing, as a fraction."""
ONE_RADIUS, WITHIN_NOISE = 0.002, 4.0
"""A radius is constant if it changes by less than this fraction, or this many standard errors."""
UNDERSTEER_ANGLE = Axis(phrase("metrics.beyond_ackermann"), "deg")


@dataclass(frozen=True)
class SteadyCircleSettings:
    constant: Literal["radius", "steer", "speed"] = "radius"
    radius: Length = 100.0
    """The radius, or the initial radius of a test at constant steer."""
    speed: Speed = 80 / 3.6
    """The speed of a test at constant speed."""
    ay: Acceleration = 7.0
    """The lateral acceleration at which the test ends, unless the car leaves its circle sooner."""
    ay_rate: Annotated[float, within("m/s^3", 0.005, 0.5)] = 0.05
    turn: Turn = "left"
    linear_from: Acceleration = 0.5
    linear_to: Acceleration = 4.0


def drive(track: Track, settings: SteadyCircleSettings) -> Log:
    begin, rise = LEAD_IN + TURN_IN + SETTLING, max(settings.ay - FIRST_AY, 0) / settings.ay_rate
    # An understeering car needs more speed or steering than its linear range would say.
    overrun = 1.0 if settings.constant == "radius" else 2.5
    time = clock(begin + overrun * rise)
    ay = FIRST_AY + settings.ay_rate * np.maximum(time - begin, 0)
    side, speed = SIDES[settings.turn], np.sqrt(ay * settings.radius)
    if settings.constant == "radius":
        return _round_the_circle(track, time, speed, side * settings.radius)
    if settings.constant == "steer":
        steer = np.full_like(time, track.steering_for(speed[0], FIRST_AY))
    else:
        speed = np.full_like(time, settings.speed)
        steer = ay * track.steering_for(settings.speed, 1.0)
    commands = {"pace": speed, "steer": side * steer * ramp(time, LEAD_IN, TURN_IN)}
    log = track.drive(Plan(time, speed[0], commands))
    spinning = np.abs(log["sideslip"].values) > SPINNING
    return until(log, spinning | (np.abs(log["ay"].values) > settings.ay))


def _round_the_circle(track: Track, time: np.ndarray, speed: np.ndarray, radius: float) -> Log:
    straight, easing = speed[0] * LEAD_IN + track.values["wheelbase"], speed[0] * TURN_IN
    along = np.linspace(0, straight + easing + abs(radius), KNOTS)
    heading = np.cumsum(ramp(along, straight, easing)) * along[1] / radius
    points = (np.cumsum(np.exp(1j * heading)) - 1) * along[1]
    log = track.drive(Plan(time, speed[0], {"pace": speed}, lateral="path", path=Path(points)))
    centre = points[-1] + 1j * radius * np.exp(1j * heading[-1])
    wide = np.abs(log["x"].values + 1j * log["y"].values - centre) - abs(radius) > OFF_PATH
    on_circle = log["x"].time > LEAD_IN + TURN_IN + SETTLING
    return until(log, on_circle & (wide | (np.abs(log["sideslip"].values) > SPINNING)))


class Circle:
    """The steady points up to the highest lateral acceleration, all mirrored to a left turn."""

    def __init__(self, motion: Motion, settings: SteadyCircleSettings) -> None:
        self.motion, self.settings = motion.zeroed(motion.straight), settings
        self._size = max(round(BLOCK / motion.interval), 1)
        if len(motion.time) < MIN_BLOCKS * self._size:
            raise UnreachedError(phrase("reasons.too_short_for_turn"))
        # Speed times yaw rate is exact in a steady turn, and has no gravity from roll in it.
        by_yaw = "speed" in motion and "yaw_rate" in motion
        ay = self._means("speed") * self._means("yaw_rate") if by_yaw else self._means("ay")
        smooth = denoised(ay)
        steady = np.abs(np.gradient(smooth, self._size * motion.interval)) < STEADY_JERK
        # The car takes a moment to settle after each change.
        steady &= np.roll(steady, 1) & np.roll(steady, 2)
        level = np.where(steady, np.abs(smooth), 0)
        rising = np.arange(len(ay)) <= np.flatnonzero(level >= NEAR_PEAK * level.max())[-1]
        self._kept = rising & (level >= settings.linear_from)
        if self._kept.sum() < MIN_LINE_POINTS:
            raise UnreachedError(phrase("reasons.no_turn_above", ay=settings.linear_from))
        self._sides, self.ay = np.sign(ay[self._kept]), np.abs(ay[self._kept])
        self._linear = level[self._kept] <= settings.linear_to

    def __getitem__(self, name: str) -> np.ndarray:
        return np.asarray(self._means(name)[self._kept] * (1 if name == "speed" else self._sides))

    @property
    def curvature(self) -> np.ndarray:
        speed = np.maximum(np.abs(self["speed"]), 0.1)
        return self["yaw_rate"] / speed if "yaw_rate" in self.motion else self.ay / speed**2

    @property
    def understeer(self) -> np.ndarray:
        """The road-wheel angle less the Ackermann angle."""
        facts, log = self.motion.facts, self.motion.log
        by_wheel = STEERING_WHEEL in log and facts.steering_ratio is not None
        if "road_wheel_angle" in log and not by_wheel:
            front = self["road_wheel_angle"]
        else:
            front = self[STEERING_WHEEL] / facts.need("steering_ratio")
        return front - self._rear_steer - self._geometric("wheelbase")

    @property
    def rear_slip(self) -> np.ndarray:
        rear_arm = self._geometric("wheelbase") - self._geometric("cg_to_front_axle")
        if None in (self.motion.facts.wheelbase, self.motion.facts.cg_to_front_axle):
            rear_arm = 0 * rear_arm
        return self._rear_steer + rear_arm - self["sideslip"]

    def line(self, values: np.ndarray) -> np.ndarray:
        """The slope against ay in the linear range, and the intercept."""
        ay, values = self.ay[self._linear], values[self._linear]
        if ay.size < MIN_LINE_POINTS:
            raise UnreachedError(phrase("reasons.no_turn_below", ay=self.settings.linear_to))
        if np.ptp(ay) < MIN_SPAN:
            return np.array([values.mean() / ay.mean(), 0.0])
        return np.polyfit(ay, values, 1)

    def gradient(self, values: np.ndarray) -> float:
        return float(self.line(values)[0])

    @property
    def sideslip_gradient(self) -> float:
        if np.ptp(self.ay) < MIN_SPAN:
            raise UnreachedError(phrase("reasons.one_turn"))
        return self.gradient(self["sideslip"])

    @property
    def neutral_ay(self) -> float:
        """The lateral acceleration at the peak of the understeer curve."""
        order = np.argsort(self.ay)
        ay, angle = self.ay[order], self.understeer[order]
        smooth = denoised(angle)
        top = int(np.argmax(smooth))
        margin = PEAK_SHARE * np.ptp(smooth) + PEAK_NOISE * noise_of(angle)
        near = np.abs(ay - ay[top]) < FIT_WINDOW * np.ptp(ay)
        if smooth[top] - max(smooth[0], smooth[-1]) <= margin or near.sum() < MIN_CUBIC_POINTS:
            raise UnreachedError(phrase("reasons.no_neutral_steer"))
        curve = np.polynomial.Polynomial.fit(ay[near], angle[near], 3)
        fine = np.linspace(ay[near][0], ay[near][-1], 2000)
        return float(fine[np.argmax(curve(fine))])

    @property
    def tangent_speed(self) -> float:
        """The speed at which the sideslip changes sign."""
        squared, arm = self["speed"] ** 2, self["sideslip"] / self.curvature
        smooth = denoised(arm)
        if np.ptp(squared) < MIN_SPEED_SPAN * squared.mean() or not smooth[0] > 0 > smooth[-1]:
            raise UnreachedError(phrase("reasons.no_tangent_speed"))
        after = int(np.argmax(smooth < 0))
        reach = max(FIT_WINDOW * squared[after], 1.2 * abs(squared[after] - squared[after - 1]))
        near = np.abs(squared - squared[after]) <= reach
        slope, intercept = np.polyfit(squared[near], arm[near], 1)
        return float(np.sqrt(abs(intercept / slope)))

    def chart(self, title: str, y: Axis, values: np.ndarray) -> Chart:
        ends = np.array([self.ay.min(), min(self.ay.max(), self.settings.linear_to)])
        line = np.polyval(self.line(values), ends)
        fit = Series(ends, line, "guide", phrase("metrics.linear_range"))
        return Chart(title, axis("ay"), y, (Series(self.ay, values, "points"), fit))

    @property
    def _rear_steer(self) -> np.ndarray | float:
        return self["rear_wheel_angle"] if "rear_wheel_angle" in self.motion else 0.0

    def _geometric(self, length: str) -> np.ndarray:
        """A length of the car times the curvature.

        On a constant radius this is a constant. It then adds no noise to a slope, and the slope
        does not need the length.
        """
        curvature, known = self.curvature, getattr(self.motion.facts, length)
        ay, fitted = self.ay[self._linear], curvature[self._linear]
        if ay.size > MIN_LINE_POINTS and np.ptp(ay) >= MIN_SPAN:
            slope, noise_slope = self._curvature_slope()
            if known and abs(slope) < noise_slope:
                curvature = curvature - slope * self._linear * (self.ay - ay.mean())
            negligible = max(noise_slope, ONE_RADIUS * fitted.mean() / np.ptp(ay))
            if known is None and abs(slope) < negligible:
                return np.zeros_like(curvature)
        return self.motion.facts.need(length) * curvature

    def _curvature_slope(self) -> tuple[float, float]:
        """The slope of curvature against ay, and the largest slope that sensor noise could give.
        Noise, and the error that it leaves in the yaw rate's offset, count most at low speed."""
        ay, curvature = self.ay[self._linear], self.curvature[self._linear]
        weights = (ay - ay.mean()) / (ay.size * ay.var())
        slope = float(weights @ curvature)
        residuals = curvature - curvature.mean() - slope * (ay - ay.mean())
        error = np.linalg.norm(weights * residuals)
        per_offset = weights @ (self._sides / np.maximum(np.abs(self["speed"]), 0.1))[self._linear]
        offset = self.motion.offset_error("yaw_rate") if "yaw_rate" in self.motion else 0.0
        return slope, WITHIN_NOISE * float(np.hypot(error, per_offset * offset))

    def _means(self, name: str) -> np.ndarray:
        whole = len(self.motion.time) // self._size * self._size
        return np.asarray(self.motion[name][:whole].reshape(-1, self._size).mean(axis=1))


TEST: StandardTest[SteadyCircleSettings, Circle] = StandardTest(
    "steady_circle",
    joined(["GB/T 6323", "ISO 4138"], "and"),
    SteadyCircleSettings,
    drive,
    Circle,
    (
        Metric("understeer_gradient", "deg/g", lambda c: c.gradient(c.understeer)),
        Metric(
            "front_cornering_compliance", "deg/g", lambda c: c.gradient(c.understeer + c.rear_slip)
        ),
        Metric("rear_cornering_compliance", "deg/g", lambda c: c.gradient(c.rear_slip)),
        Metric("roll_gradient", "deg/g", lambda c: c.gradient(c["roll"])),
        Metric("sideslip_gradient", "deg/g", lambda c: c.sideslip_gradient),
        Metric("neutral_steer_ay", "m/s²", lambda c: c.neutral_ay),
        Metric("tangent_speed", "km/h", lambda c: c.tangent_speed),
        Metric("highest_ay", "m/s²", lambda c: denoised(c.ay).max()),
    ),
    (
        lambda c: c.chart(phrase("metrics.understeer"), UNDERSTEER_ANGLE, c.understeer),
        lambda c: c.chart(STEERING_WHEEL, axis(STEERING_WHEEL), c[STEERING_WHEEL]),
        lambda c: c.chart(phrase("metrics.sideslip"), axis("sideslip"), c["sideslip"]),
        lambda c: c.chart(phrase("metrics.roll"), axis("roll"), c["roll"]),
    ),
)
