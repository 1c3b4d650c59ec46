"""The metrics of a steady circle, each with its 95 % interval."""

import math

import numpy as np

from identify.procedures.standard.handling.steady.circle import Angle, Circle
from identify.procedures.standard.handling.steady.curve import NORMAL_95, indicators
from identify.procedures.standard.metrics import Bounded, UnreachedError, display_factor
from identify.signals.noise import noise_of
from identify.words.phrase import phrase

DEG_PER_G = 1 / display_factor("deg/g")
MAX_MARGIN, MAX_MARGIN_SHARE = 2 * DEG_PER_G, 0.5
"""A gradient says nothing if its margin exceeds both this, and this fraction of itself."""
GRAVITY_IN_AY = 0.15
"""The fraction of ay that may be gravity, where nothing shows it."""
POOR_ROLL, ROLL_BEND = 0.15, 0.05
"""As fractions of the roll gradient: the margin that is poor, and its change up to the limit."""
MIXED_PATHS = 0.1
"""The scatter of curvature about one curve against ay, as a fraction, from which tests differ."""
MIN_SPEED_SPAN = 0.2
"""The range of the squared speed that a tangent speed needs, as a fraction of its mean."""
PEAK_SHARE = 0.01
"""A peak must stand out by this fraction of the range, beyond its own margin."""
FIT_WINDOW = 0.4
"""The half-width of the local fit round a peak or a zero crossing, as a fraction."""
MIN_PEAK_LEVELS, PEAK_POWERS = 5, np.array([1, 2, 3])


def gradient(circle: Circle, angle: Angle) -> Bounded:
    """An angle's slope against ay in the linear range."""
    return informative(_scaled_by_ay(circle, circle.line(angle.values).term(0, angle.errors)))


def roll_gradient(circle: Circle) -> Bounded:
    within = roll_range(circle)
    slope, margin = circle.line(circle.roll.values, within=within).term(0, circle.roll.errors)
    bend = ROLL_BEND * slope if (within != circle.linear).any() else 0.0
    return informative(Bounded(slope, math.hypot(margin, bend)))


def roll_range(circle: Circle) -> np.ndarray:
    """A mask of the points that give the roll gradient.

    Unlike the tyres, the springs stay nearly linear up to the limit. Where the pad hides the roll
    in the linear range, as in the first lap of a small circle, all points give it better.
    """
    roll, errors = circle.roll
    try:
        linear = circle.line(roll).term(0, errors)
    except UnreachedError:
        circle.line(roll, within=circle.turning)  # It raises the reason if these are too few too.
        return circle.turning
    if linear.margin <= POOR_ROLL * abs(linear.value):
        return circle.linear
    whole = circle.line(roll, within=circle.turning).term(0, errors)
    return circle.turning if whole.margin < linear.margin else circle.linear


def sideslip_gradient(circle: Circle) -> Bounded:
    """It includes the change of curvature with ay, so it belongs to one way of driving the test."""
    sideslip = circle.sideslip
    if "speed" in circle.turns:
        # In any one test, the curvature is nearly a power of ay.
        size = np.log(np.abs(circle.turns.by_level(circle.path.curvature)))
        misfit = circle.line(size, np.log(circle.turns.by_level(circle.turns.ay))).misfit
        if math.sqrt(misfit / circle.turns.weights[circle.linear].sum()) > MIXED_PATHS:
            raise UnreachedError(phrase("reasons.mixed_turns"))
    return gradient(circle, sideslip)


def neutral_ay(circle: Circle) -> Bounded:
    """The lateral acceleration at the peak of the understeer curve."""
    absent = UnreachedError(phrase("reasons.no_neutral_steer"))
    (angle, errors), turns, ay = circle.understeer, circle.turns, circle.ay
    used, families = circle.turning & np.isfinite(angle), indicators(circle.family)
    heights = turns.by_level(angle - families @ circle.line(angle).coefficients[1:])
    top = ay[used][np.argmax(heights[used])]
    distance = np.abs(turns.by_level(ay) - top)
    if len(nearest := np.unique(distance[used])) < MIN_PEAK_LEVELS:
        raise absent
    reach = max(FIT_WINDOW * np.ptp(ay[used]), nearest[MIN_PEAK_LEVELS - 1])
    near = used & (distance <= reach)
    curve = circle.fit(angle, near, np.power.outer(ay - top, PEAK_POWERS), families)
    cubic = np.polynomial.Polynomial([0, *curve.coefficients[: len(PEAK_POWERS)]])
    fine = np.linspace(ay[near].min(), ay[near].max(), 2000) - top
    peak = fine[np.argmax(cubic(fine))]
    for end in fine[[0, -1]]:
        drop, margin = curve.combined(peak**PEAK_POWERS - end**PEAK_POWERS, errors)
        if drop <= margin + PEAK_SHARE * np.ptp(heights[used]):
            raise absent
    slope = curve.combined(PEAK_POWERS * peak ** (PEAK_POWERS - 1), errors)
    return _scaled_by_ay(circle, Bounded(top + peak, slope.margin / abs(cubic.deriv(2)(peak))))


def tangent_speed(circle: Circle) -> Bounded:
    """The speed at which the sideslip changes sign. It is never extrapolated.

    Sideslip over curvature is a length that falls with the square of the speed, on any radius.
    """
    absent = UnreachedError(phrase("reasons.no_tangent_speed"))
    turns, (sideslip, errors), curvature = circle.turns, circle.sideslip, circle.path.curvature
    arm, used = sideslip / curvature, circle.turning & np.isfinite(sideslip)
    squared, level_arm = turns["speed"] ** 2, turns.by_level(arm)
    level_squared = turns.by_level(squared)
    before, after = level_squared[used & (level_arm > 0)], level_squared[used & (level_arm < 0)]
    if np.ptp(squared) < MIN_SPEED_SPAN * squared.mean() or not before.size or not after.size:
        raise absent
    middle, gap = (before.max() + after.min()) / 2, abs(after.min() - before.max())
    reach = max(FIT_WINDOW * middle, gap * (1 + FIT_WINDOW) / 2)
    near = used & (np.abs(level_squared - middle) <= reach)
    # Both directions show the sensor's offset, as a difference between them.
    offset = [turns.side / curvature] if len(set(turns.side[near])) > 1 else []
    line = circle.fit(arm, near, np.ones_like(arm), squared - middle, *offset)
    height, slope = line.coefficients[:2]
    if slope >= 0 or abs(root := -height / slope) > min(reach, middle):
        raise absent
    speed = math.sqrt(middle + root)
    margin = line.combined(np.array([1, root]), errors / curvature[:, None]).margin
    return Bounded(speed, margin / (-slope * 2 * speed))


def highest_ay(circle: Circle) -> Bounded:
    turns = circle.turns
    steady = np.where(turns.is_held, turns.by_level(circle.ay), circle.ay)
    top = int(np.argmax(steady))
    level, logged = turns.level == turns.level[top], np.abs(turns.gather(lambda run: run.ay))
    noise = max(noise_of(logged), float(np.std((logged - circle.ay)[level])))
    offset = circle.path.error[top] * turns["speed"][top] ** 2 if "speed" in turns else 0.0
    margin = NORMAL_95 * math.hypot(noise / math.sqrt(level.sum()), offset)
    return _scaled_by_ay(circle, Bounded(steady[top], margin))


def _scaled_by_ay(circle: Circle, found: Bounded) -> Bounded:
    """A value that goes with the scale of ay, with the doubt about that scale."""
    gravity = GRAVITY_IN_AY * found.value if circle.may_hold_gravity else 0.0
    return Bounded(found.value, math.hypot(found.margin, gravity))


def informative(found: Bounded) -> Bounded:
    """A gradient, unless its interval is too wide to say anything."""
    value, margin = found
    if margin > max(MAX_MARGIN, MAX_MARGIN_SHARE * abs(value)):
        low, high = (value - margin) / DEG_PER_G, (value + margin) / DEG_PER_G
        raise UnreachedError(phrase("reasons.too_uncertain", low=low, high=high))
    return found
