"""Finds the unit of a column that states none, where physics ties it to a unit that is known.

The size of a column's values proves nothing: 30 may be m/s or km/h. But `ay` is speed times yaw
rate, so any two of those units fix the third.
"""

import math
from collections.abc import Iterator, Mapping
from itertools import product
from typing import NamedTuple

import numpy as np

from identify.campaign import units
from identify.campaign.channels import CHANNELS, STEERING
from identify.campaign.draft.agreement import (
    AGREES,
    SLOW,
    disagreement,
    proportion,
    rate_of,
    while_moving,
)
from identify.campaign.draft.traces import Traces
from identify.campaign.ingest.dead_sensors import STABILITY_FACTOR, TYPICAL_RATIO, TYPICAL_WHEELBASE
from identify.signals.regression import smoothed

USUAL_UNITS = {
    "m/s": ("m/s", "km/h", "mph", "knots"),
    "m/s^2": ("m/s^2", "g"),
    "rad/s": ("rad/s", "deg/s"),
    "rad": ("rad", "deg"),
}
"""The units that a column may be found to have, by its SI unit."""
MOTION = ("speed", "yaw_rate", "ay", "ax")
"""The channels that equations join, and whose units are therefore found together."""
MIN_CORRELATION = 0.85  # A weaker one does not give a gain.
EQUAL = 1.35  # Two sides of an equation differ by up to this factor, through roll, bank and slope.
CLEARLY_BETTER = 1.07  # A unit wins by this factor in gain: half the step from knots to mph.
EARTH_RADIUS = 6.371e6  # m
TRACK_SMOOTHING = 1.0  # s. A receiver may hold its position for this long.

# The angles of a typical car, and the factor by which another car's may differ
ROLL_GRADIENT, ROLL_SPREAD = 0.006, 5.0  # rad per m/s²
REAR_COMPLIANCE, SIDESLIP_SPREAD = 0.005, 6.0  # rad per m/s²
STEERING_SPREAD = 2.6
OTHER_END_COST = 0.5  # The log gain by which a steering angle's name outweighs its size.
MIN_STEERING_LEAD = 0.3  # The log gain by which one reading of the steering must beat the next.


class TiedUnit(NamedTuple):
    unit: str
    reason: str
    is_sure: bool
    """False if it only fits: nothing known rules out another unit."""
    channel: str
    """The channel that the column holds in this unit. Only a steering angle's can change."""


class Equation(NamedTuple):
    """An equation between channels, and its two sides' ratio in the units as logged."""

    text: str
    gain: float
    powers: Mapping[str, int]

    def misfit(self, unit_of: Mapping[str, str]) -> float:
        """The logarithm of the factor by which the sides differ, if the units are these."""
        factors = (in_si(name, unit_of[name]) ** power for name, power in self.powers.items())
        return abs(math.log(self.gain * math.prod(factors)))


def in_si(channel: str, unit: str) -> float:
    return float(units.convert(1.0, unit, CHANNELS[channel].unit))


def options(channel: str, stated: str) -> tuple[str, ...]:
    """The units that the column may have."""
    return (stated,) if stated else USUAL_UNITS[CHANNELS[channel].unit]


def tie_units(traces: Traces, stated: Mapping[str, str]) -> dict[str, TiedUnit]:
    """The units that the logs show for the channels whose `stated` unit is empty."""
    slow = {name: smoothed(trace, SLOW) for name, trace in traces.items()}
    tied = _tie_motion(list(_equations(slow, traces)), stated)
    is_sure = all(tie.is_sure for tie in tied.values())
    for name in (n for n in (*STEERING, "roll", "sideslip", "roll_rate") if n in traces):
        known = to_si(traces, {**stated, **{n: tie.unit for n, tie in tied.items()}})
        if not stated[name] and (tie := tie_angle(name, traces[name], "", known)):
            tied[name] = tie._replace(is_sure=tie.is_sure and is_sure)
    return tied


def to_si(traces: Traces, unit_of: Mapping[str, str]) -> dict[str, np.ndarray]:
    """The traces of the car's motion whose units are known, in SI units."""
    known = (name for name in (*MOTION, "roll") if name in traces and unit_of[name])
    return {name: traces[name] * in_si(name, unit_of[name]) for name in known}


def _equations(slow: Traces, traces: Traces) -> Iterator[Equation]:
    if "speed" not in slow:
        return
    speed = while_moving(slow["speed"])
    if {"ay", "yaw_rate"} <= slow.keys():
        gain, correlation = proportion(slow["ay"], speed * slow["yaw_rate"])
        if correlation > MIN_CORRELATION:
            yield Equation("ay = speed × yaw_rate", gain, {"ay": 1, "speed": -1, "yaw_rate": -1})
    if "ax" in slow:
        gain, correlation = proportion(slow["ax"], rate_of(speed))
        if correlation > MIN_CORRELATION:
            yield Equation("ax = the rate of speed", gain, {"ax": 1, "speed": -1})
    if {"latitude", "longitude"} <= slow.keys():
        north, east = (
            np.radians(smoothed(traces[name], TRACK_SMOOTHING))
            for name in ("latitude", "longitude")
        )
        ground = EARTH_RADIUS * np.hypot(rate_of(north), rate_of(east) * np.cos(north))
        both = np.isfinite(speed) & (ground > 0)
        if both.any():
            gain = float(np.median(np.abs(speed[both]) / ground[both]))
            yield Equation("speed = the rate of position", gain, {"speed": 1})


def _tie_motion(equations: list[Equation], stated: Mapping[str, str]) -> dict[str, TiedUnit]:
    names = [name for name in MOTION if name in stated]
    choices = [
        dict(zip(names, choice, strict=True))
        for choice in product(*(options(name, stated[name]) for name in names))
    ]
    # An equation that no units satisfy has another fault, which must not hide the rest.
    equations = [e for e in equations if min(map(e.misfit, choices)) < math.log(EQUAL)]
    choices = [c for c in choices if all(e.misfit(c) < math.log(EQUAL) for e in equations)]
    if not (choices and equations):
        return {}
    costs = [np.mean([equation.misfit(choice) for equation in equations]) for choice in choices]
    best = choices[int(np.argmin(costs))]
    limit = min(costs) + math.log(CLEARLY_BETTER)
    close = [choice for choice, cost in zip(choices, costs, strict=True) if cost < limit]
    joined = {name for equation in equations for name in equation.powers}
    # Feet would satisfy the equations as well as metres do, unless some length is known.
    knows_length = any(len(equation.powers) == 1 for equation in equations) or any(
        stated[name] or best[name] == "g" for name in joined - {"yaw_rate"}
    )
    return {
        name: TiedUnit(
            best[name],
            next(equation.text for equation in equations if name in equation.powers),
            all(c[name] == best[name] for c in close) and (knows_length or name == "yaw_rate"),
            name,
        )
        for name in names
        if name in joined and not stated[name]
    }


def tie_angle(
    channel: str, trace: np.ndarray, stated: str, known: Traces, *, is_named: bool = True
) -> TiedUnit | None:
    """The unit in which an angle or its rate has the size that the `known` motion gives it.

    Degrees and radians differ by far more than cars do. A steering angle may turn out to be that
    of the other end of the steering system, most easily if it is not `is_named`.
    """
    share = disagreement(channel, smoothed(trace, SLOW), known)
    if share is None or share > AGREES:
        return None
    ranked = []
    for name in STEERING if channel in STEERING else (channel,):
        if not (expected := _expected(name, known)):
            return None
        typical, spread, reason = expected
        gain = proportion(smoothed(trace, SLOW), typical).gain
        for unit in options(name, stated):
            misfit = abs(math.log(gain * in_si(name, unit)))
            cost = misfit + (OTHER_END_COST if is_named and name != channel else 0.0)
            if misfit < math.log(spread):
                ranked.append((cost, TiedUnit(unit, reason, True, name)))
    if not ranked:
        return None
    (cost, best), *others = sorted(ranked)
    return best._replace(is_sure=all(other > cost + MIN_STEERING_LEAD for other, _ in others))


def _expected(channel: str, known: Traces) -> tuple[np.ndarray, float, str] | None:
    """The channel in a typical car, the factor by which another's differs, and the reason."""
    slow = {name: smoothed(trace, SLOW) for name, trace in known.items()}
    if channel == "roll_rate":
        reason = "roll_rate = the rate of roll"
        return (rate_of(slow["roll"]), EQUAL, reason) if "roll" in slow else None
    speed = while_moving(slow["speed"])
    turning = speed * slow["yaw_rate"] if "yaw_rate" in slow else slow["ay"]
    ackermann = TYPICAL_WHEELBASE * turning / speed**2
    if channel == "roll":
        return ROLL_GRADIENT * turning, ROLL_SPREAD, "a car rolls about this much in these turns"
    if channel == "sideslip":
        # Its two parts are added, since they would cancel at one speed.
        size = ackermann / 2 + REAR_COMPLIANCE * turning
        return size / 2, SIDESLIP_SPREAD, "a car slips about this much in these turns"
    ratio = TYPICAL_RATIO if channel == "steering_wheel_angle" else 1.0
    angle = ratio * ackermann * (1 + STABILITY_FACTOR * speed**2)
    return angle, STEERING_SPREAD, "a car needs about this much steering for these turns"
