"""Spring, damper, stop and anti-roll bar curves as CSV: a force at the wheel against its motion."""

from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import scipy

from identify.campaign.channels import CHANNELS
from identify.campaign.plain import read_whole_table
from identify.deferred import jax
from identify.errors import InputError, suggestion
from identify.model.common.curve import interpolate, ramp
from identify.model.full.suspension.elements import STOP_CORNER
from identify.model.parameter import Values, members
from identify.model.parameter_set import Estimate, ParameterSet, Source

TOLERANCE = 0.05
"""The relative standard deviation of a part on the car about its drawing."""
CONTACT = 1e-3
"""The force at which a stop counts as touching, as a fraction of the largest force."""
SLACK = 0.02
"""The share of its range by which a measured curve may fall where it should rise."""


class ForceElement(NamedTuple):
    rate: str
    motion: str
    largest: float
    """The largest plausible motion, in SI. A larger one means that the unit is wrong."""
    reference: int = 1
    """The number of knots on each side of the middle over which the rate is the `central_slope`."""


PARTS = {
    "spring": ForceElement("wheel_rate", "travel", 1.0),
    "damper": ForceElement("damping", "velocity", 15.0, reference=3),
    "stop": ForceElement("stop_rate", "travel", 1.0),
    "anti_roll": ForceElement("anti_roll_rate", "travel", 1.0),
}
FREE_TRAVEL = {-1: "rebound_travel", 1: "bump_travel"}


class Points(NamedTuple):
    motion: np.ndarray
    force: np.ndarray


def read_curve(path: str | Path, part: str, axle: str, known: ParameterSet) -> ParameterSet:
    """Read one of `PARTS` from a table. A stated rate stays, and scales the curve."""
    if part not in PARTS:
        raise InputError(f"{path}: '{part}' is no kind of curve. {suggestion(part, PARTS)}")
    kind, source, before = PARTS[part], Source.FILE, members(known.values(), axle)
    points, scalars = _points(Path(path), kind), dict[str, float]()
    if part == "stop":
        stated = {n: before[n] for n in FREE_TRAVEL.values() if not known[f"{axle}.{n}"].is_free}
        scalars = _free_travels(Path(path), points) | stated
        knots, force = _into_stops(Path(path), points, scalars, before)
    else:
        knots, force = _through_zero(Path(path), points, part, len(before[f"{part}_knots"]))
    rate = known[f"{axle}.{kind.rate}"]
    slope = float(central_slope(knots, force, kind.reference))
    # A bar with play in its links has no rate at the centre.
    slope = slope if slope > 0 else float(np.ptp(force) / np.ptp(knots))
    scalars[kind.rate] = float(np.clip(slope, *rate.bounds)) if not rate.is_prior else slope
    heights = force / (scalars[kind.rate] if rate.is_free else rate.value)
    tables = {f"{axle}.{part}_knots": knots, f"{axle}.{part}_curve": heights}
    if any(known[name].is_stated for name in tables):
        raise InputError(f"{path}: the campaign also states {axle}.{part}_curve. Keep one.")
    named = {f"{axle}.{name}": value for name, value in scalars.items()}
    return ParameterSet(
        {n: measured(known[n], v, TOLERANCE, source) for n, v in named.items() if known[n].is_free}
        | {name: Estimate(known[name].parameter, table, source) for name, table in tables.items()}
    ).read_from(Path(path).name)


def curve_columns(values: Values, part: str, axle: str) -> dict[str, np.ndarray]:
    """The table that `read_curve` turns back into the same curve."""
    kind, own = PARTS[part], members(values, axle)
    motion = np.asarray(own[f"{part}_knots"])
    force = own[kind.rate] * np.asarray(own[f"{part}_curve"])
    if part == "stop":
        middle = len(motion) // 2
        motion, force = np.insert(motion, middle, 0.0), np.insert(force, middle, 0.0)
        side = np.repeat([-1, 1], middle + 1)
        free, into = np.array([own[FREE_TRAVEL[s]] for s in side]), np.abs(motion)
        # The inverse of the ramp by which a stop comes in.
        motion = side * (free + (into + np.sqrt(into**2 + 4 * into * STOP_CORNER * free)) / 2)
    return {kind.motion: motion, "force": force}


def central_slope(knots: Any, heights: Any, reference: int) -> Any:
    """The slope at the middle knot, of the parabola through it and the knots `reference` away."""
    middle = len(knots) // 2
    sides = np.array([middle - reference, middle + reference])
    run = knots[sides] - knots[middle]
    secant = (heights[sides] - heights[middle]) / run
    return (secant[0] * run[1] - secant[1] * run[0]) / (run[1] - run[0])


def measured(before: Estimate, value: float, std: float, source: Source) -> Estimate:
    """`before` after a measurement. Bounds that came with a mere prior follow the value."""
    bounds = before.bounds
    if before.is_prior:
        bounds = Estimate.from_prior(replace(before.parameter, spread=before.std), value).bounds
    return replace(before, value=value, std=std, source=source, bounds=bounds)


def _points(path: Path, kind: ForceElement) -> Points:
    """The table's points in rising order. Rows at the same motion, as in a loop, are averaged."""
    # A damper's dynamometer logs its travel too.
    log = read_whole_table(
        path, "damper_rig", [*dict.fromkeys([kind.motion, "travel"]), "force", "fz"]
    )
    if "force" in log and "fz" in log:
        raise InputError(f"{path}: both 'force' and 'fz' could be this curve's force. Remove one.")
    force_name = "force" if "force" in log else "fz"
    if kind.motion not in log or force_name not in log:
        raise InputError(
            f"{path}: this curve needs the columns '{kind.motion}' and 'force'. Head them as in "
            f"'{kind.motion} [{CHANNELS[kind.motion].display_unit}], force [N]'."
        )
    motion, force = log[kind.motion].values, log[force_name].values
    whole = np.isfinite(motion) & np.isfinite(force)
    motion, place = np.unique(motion[whole], return_inverse=True)
    force = np.bincount(place, force[whole]) / np.bincount(place)
    if len(motion) <= 1 or np.ptp(force) == 0:
        raise InputError(f"{path}: a curve needs two rows that differ in both columns. Add more.")
    if (reached := np.abs(motion).max()) > kind.largest:
        raise InputError(
            f"{path}: {kind.motion} reaches {reached:g} {CHANNELS[kind.motion].unit}. State its "
            f"unit in the header, as in '{kind.motion} [m{CHANNELS[kind.motion].unit}]'."
        )
    fall = np.maximum.accumulate(force) - force
    if fall.max() > SLACK * np.ptp(force):
        raise InputError(
            f"{path}: the force falls as {kind.motion} rises to {motion[fall.argmax()]:g} "
            f"{CHANNELS[kind.motion].unit}. Make both positive in bump and negative in rebound."
        )
    return Points(motion, np.maximum.accumulate(force))


def _through_zero(path: Path, points: Points, part: str, count: int) -> Points:
    """The curve on `count` knots with zero in the middle, less the preload or gas force there."""
    motion, force = points
    if part == "anti_roll" and motion[0] >= 0:
        out = motion > 0
        motion, force = (np.concatenate([-x[out][::-1], [0.0], x[out]]) for x in points)
    if not motion[0] < 0 < motion[-1]:
        raise InputError(
            f"{path}: the curve covers only one of bump and rebound. Give both, counted from the "
            "car at rest, with rebound negative."
        )
    force = force - scipy.interpolate.PchipInterpolator(motion, force)(0.0)
    whole = Points(motion, force)
    chosen = _joined([_knots(_outward(whole, side), count // 2) for side in FREE_TRAVEL])
    return _spaced(chosen.motion, whole) if len(motion) > 2 * count else chosen


def _spaced(knots: np.ndarray, table: Points) -> Points:
    """The inner knots of each side, moved to where the curve best follows a long table."""
    curve, reach = scipy.interpolate.PchipInterpolator(*table), knots[[0, -1], None]
    follow = jax.jit(lambda at, heights: interpolate(at, heights, table.motion).value)

    def placed(log_gaps: np.ndarray) -> np.ndarray:
        back, on = reach * np.cumsum(scipy.special.softmax(log_gaps.reshape(2, -1), axis=1), axis=1)
        return np.concatenate([back[::-1], [0.0], on])

    def miss(log_gaps: np.ndarray) -> np.ndarray:
        at = placed(log_gaps)
        return np.asarray(follow(at, curve(at)) - table.force) / np.ptp(table.force)

    back, on = np.split(np.log(np.diff(knots)), 2)
    first = np.append(back[::-1], on)
    best = placed(
        scipy.optimize.least_squares(miss, first, bounds=(first - 2, first + 2), max_nfev=30).x
    )
    return Points(best, curve(best))


def _free_travels(path: Path, points: Points) -> dict[str, float]:
    travels, touching = {}, CONTACT * np.abs(points.force).max()
    for side, name in FREE_TRAVEL.items():
        motion, force = _outward(points, side)
        if (force > touching).any():
            travels[name] = float(motion[np.argmax(force > touching) - 1])
    if not travels or min(travels.values()) <= 0:
        raise InputError(
            f"{path}: no row shows where the stop touches. Count travel from the car at rest, "
            "and add a row with zero force at the end of the free travel."
        )
    return travels


def _into_stops(path: Path, points: Points, free: dict[str, float], before: Values) -> Points:
    """The force against travel into the stops. A side that the table leaves out is unchanged."""
    old = Points(before["stop_knots"], before["stop_rate"] * before["stop_curve"])
    sides = []
    for side, name in FREE_TRAVEL.items():
        motion, force = _outward(points, side)
        if name not in free or not force.any():
            sides.append(_outward(old, side))
            continue
        into = np.asarray(ramp(motion - free[name], STOP_CORNER * free[name]))
        if not into.any():
            raise InputError(f"{path}: it ends before the stated {name}. Correct either.")
        sides.append(_knots(_outward(Points(into, force), 1), len(old.motion) // 2))
    return _joined(sides)


def _outward(points: Points, side: int) -> Points:
    """One side of a curve, made positive, from the origin outwards."""
    beyond = side * points.motion > 0
    return Points(*(np.append(0.0, side * column[beyond][::side]) for column in points))


def _joined(sides: list[Points]) -> Points:
    return Points(*(np.append(-back[:0:-1], on) for back, on in zip(*sides, strict=True)))


def _knots(side: Points, count: int) -> Points:
    """The origin and `count` knots: the table's own, or those that best describe a longer table."""
    curve = scipy.interpolate.PchipInterpolator(*side)
    knots = side.motion if len(side.motion) <= count + 1 else side.motion[[0, -1]]
    while len(knots) <= count:
        miss = np.abs(
            scipy.interpolate.PchipInterpolator(knots, curve(knots))(side.motion) - side.force
        )
        widest = np.argmax(np.diff(knots))
        is_exact = miss.max() <= 1e-9 * side.force[-1]
        added = knots[widest : widest + 2].mean() if is_exact else side.motion[miss.argmax()]
        knots = np.sort(np.append(knots, added))
    return Points(knots, curve(knots))
