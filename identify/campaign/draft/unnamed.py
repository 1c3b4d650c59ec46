"""Finds a speed, a yaw rate or a steering angle by how it behaves, where no name gives it away.

Most signals of a turning car correlate, so a correlation alone is not enough. The column must also
have the unit or the gain that physics gives the channel.
"""

import math
from collections.abc import Iterator, Mapping
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from identify.campaign import units
from identify.campaign.channels import CHANNELS
from identify.campaign.checks.relations import TURNING
from identify.campaign.draft.agreement import (
    AGREES,
    QUICK,
    SLOW,
    disagreement,
    proportion,
    rate_of,
    steering_in,
    while_moving,
)
from identify.campaign.draft.tied_units import EQUAL, Equation, options, tie_angle
from identify.campaign.draft.traces import ColumnKey, Traces
from identify.signals.regression import fit_line, regress, smoothed

MIN_CORRELATION = 0.9  # Between the two sides of the equation that finds a column.
MAX_DISAGREEMENT = 0.15  # The fraction of a steering angle that the motion may leave unexplained.
MAX_TRIALS = 3000  # Combinations of columns. Among more, one might fit by chance.
SPEED_MATTERS = 0.5  # A speed without a unit must halve what a constant leaves unexplained.
CRUISING = 3.0  # m/s. A column of speeds that stays lower is no forward speed.
_LATERAL = {"ay": 1, "speed": -1, "yaw_rate": -1}


class SpareColumn(NamedTuple):
    key: ColumnKey | None
    """None for a column that is already mapped."""
    trace: np.ndarray
    unit: str
    """Empty if the file states none."""


class FoundColumn(NamedTuple):
    key: ColumnKey
    reason: str


def find_motion(
    spare: list[SpareColumn], traces: Traces, stated: Mapping[str, str]
) -> dict[str, FoundColumn]:
    """The spare columns that behave as the speed, yaw rate or `ay`.

    They are looked for if `traces` lacks one of these, or if the three do not agree, as when a
    sensor is mounted on its side.
    """
    slow = {name: smoothed(trace, SLOW) for name, trace in traces.items()}
    is_complete = _LATERAL.keys() <= slow.keys()
    if (
        is_complete
        and proportion(slow["ay"], slow["speed"] * slow["yaw_rate"]).correlation > AGREES
    ):
        return {}
    spare = [column._replace(trace=smoothed(column.trace, SLOW)) for column in spare]
    choices = {name: _could_be(name, spare, needs_unit=name == "ay") for name in _LATERAL}
    for name in _LATERAL.keys() & slow.keys():
        may_be_turned = is_complete and name != "speed"
        rivals = choices[name] if may_be_turned else []
        choices[name] = [SpareColumn(None, slow[name], stated[name]), *rivals]
    return _by_lateral_acceleration(choices, slow.get("ax")) or dict(_by_steering(spare, slow))


def _could_be(channel: str, spare: list[SpareColumn], *, needs_unit: bool) -> list[SpareColumn]:
    si = CHANNELS[channel].unit
    found = [c for c in spare if (units.measures(c.unit, si) if c.unit else not needs_unit)]
    return [c for c in found if channel != "speed" or _goes_forwards(c)]


def _goes_forwards(column: SpareColumn) -> bool:
    known = column.trace[np.isfinite(column.trace)]
    if not known.size:
        return False
    low, high = np.percentile(known, [5, 95])
    fastest = units.convert(high, column.unit, "m/s") if column.unit else high
    return bool(fastest > CRUISING and low > -high / 10)


def _by_lateral_acceleration(
    choices: Mapping[str, list[SpareColumn]], ax: np.ndarray | None
) -> dict[str, FoundColumn]:
    """The columns that best satisfy ay = speed × yaw rate. At most one may lack a unit."""
    possible = (trio for trio in product(*choices.values()) if sum(not c.unit for c in trio) <= 1)
    trios = list(islice(possible, MAX_TRIALS + 1))
    if len(trios) > MAX_TRIALS:
        return {}
    costs = [_lateral_cost(ay, speed, yaw_rate, ax) for ay, speed, yaw_rate in trios]
    if not trios or math.isinf(min(costs)):
        return {}
    best = zip(_LATERAL, trios[int(np.argmin(costs))], strict=True)
    return {name: FoundColumn(c.key, "ay = speed × yaw_rate") for name, c in best if c.key}


def _lateral_cost(
    ay: SpareColumn, speed: SpareColumn, yaw_rate: SpareColumn, ax: np.ndarray | None
) -> float:
    """How badly the three columns satisfy the equation. It is infinite if they do not."""
    turning = speed.trace * yaw_rate.trace
    gain, correlation = proportion(ay.trace, turning)
    if correlation < MIN_CORRELATION:
        return math.inf
    # A straight run over hills obeys the same equation in pitch.
    if ay.key and units.convert(np.nanstd(ay.trace), ay.unit, "m/s^2") < TURNING:
        return math.inf
    if speed.key and not speed.unit:
        # At one speed, any steady column of the right size would pass.
        varying, constant = (regress(ay.trace, [x]).unexplained for x in (turning, yaw_rate.trace))
        follows_ax = ax is not None and (
            proportion(ax, rate_of(speed.trace)).correlation > MIN_CORRELATION
        )
        if varying > SPEED_MATTERS * constant and not follows_ax:
            return math.inf
    equation = Equation("", gain, _LATERAL)
    each = (options(name, c.unit) for name, c in zip(_LATERAL, (ay, speed, yaw_rate), strict=True))
    misfit = min(equation.misfit(dict(zip(_LATERAL, u, strict=True))) for u in product(*each))
    return misfit**2 + 1 - correlation**2 if misfit < math.log(EQUAL) else math.inf


def _by_steering(spare: list[SpareColumn], slow: Traces) -> Iterator[tuple[str, FoundColumn]]:
    """The speed and yaw rate of a log without `ay`. Each must state a unit of its kind."""
    if (steering := steering_in(slow)) is None:
        return
    choices = [
        [SpareColumn(None, slow[name], "")]
        if name in slow
        else _could_be(name, spare, needs_unit=True)
        for name in ("speed", "yaw_rate")
    ]
    pairs = list(islice(product(*choices), MAX_TRIALS))
    fits = [proportion(r.trace, while_moving(v.trace) * steering).correlation for v, r in pairs]
    if pairs and max(fits) > MIN_CORRELATION:
        for name, column in zip(("speed", "yaw_rate"), pairs[int(np.argmax(fits))], strict=True):
            if column.key:
                yield name, FoundColumn(column.key, "yaw_rate follows speed × steering")


def find_steering(spare: list[SpareColumn], known: Traces) -> dict[str, FoundColumn]:
    """The spare column that behaves as a steering angle, given the motion in SI units.

    Roll and sideslip follow the turn as well, but only the steering comes before it.
    """
    if "speed" not in known or not known.keys() & {"yaw_rate", "ay"}:
        return {}
    speed = while_moving(known["speed"])
    yaw_rate = known["yaw_rate"] if "yaw_rate" in known else known["ay"] / speed
    ranked = []
    for key, trace, unit in _could_be("steering_wheel_angle", spare, needs_unit=False):
        share = disagreement("steering_wheel_angle", smoothed(trace, QUICK), known)
        if key is None or share is None or share > MAX_DISAGREEMENT:
            continue
        tie = tie_angle("steering_wheel_angle", trace, unit, known, is_named=False)
        if tie and _leads(trace * speed, yaw_rate):
            ranked.append((share, tie.channel, key))
    if not ranked:
        return {}
    _, channel, key = min(ranked)
    return {channel: FoundColumn(key, "it leads the turn, by a steering angle's gain")}


def _leads(trace: np.ndarray, yaw_rate: np.ndarray) -> bool:
    """Whether the trace follows the yaw rate, and correlates best when it comes first."""
    pair = smoothed(trace, QUICK), smoothed(yaw_rate, QUICK)
    early, late = (abs(fit_line(*pair, lags).correlation) for lags in (range(-8, 0), range(1, 9)))
    return early > max(late, MIN_CORRELATION)
