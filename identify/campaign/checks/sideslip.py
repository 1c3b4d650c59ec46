"""A flipped sideslip, seen across speeds.

Its true sign changes with speed, so one speed seldom tells. But it is always the sum of two parts:
the sensor's lead over the rear axle, times yaw rate over speed, less the rear tyres' slip, which
grows with lateral acceleration. Neither a rearward sensor nor rear steering flips both.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from identify.campaign.checks.fault import FLIPPED, Fault
from identify.campaign.checks.relations import (
    GRIPPING_SLIP,
    SLIPS,
    SLOWEST,
    TURNING,
    has_rear_steer,
    traces_of,
    wheelbase_of,
)
from identify.campaign.run import Run
from identify.model.parameter_set import ParameterSet
from identify.signals.regression import STEP, Factors, regress

MIN_COMPLIANCE = 0.001
"""Of the rear axle, in rad per m/s². A racing car has twice this."""
MIN_LEAD = 0.15
"""Of the wheelbase."""
MAX_UNEXPLAINED, MOST_ALIKE, MIN_SPEED_RATIO = 0.25, 0.98, 1.2


def sideslip_faults(runs: Sequence[Run], vehicle: ParameterSet, mends: Factors) -> Iterator[Fault]:
    """`mends` undo the mistakes that were found in other channels."""
    wheelbase = wheelbase_of(vehicle)
    for name in (name for name in SLIPS if name not in mends):
        usable = [
            run
            for run in runs
            if {name, "speed", "yaw_rate"} <= run.log.keys() and not has_rear_steer(run, vehicle)
        ]
        rows = np.hstack(
            [np.empty((5, 0)), *(_terms(run, name, mends, wheelbase) for run in usable)]
        )
        slip, *terms = rows
        if len(slip) < 4 / STEP or not _spans_speeds(terms):
            continue
        fit = regress(slip, terms)
        lead, compliance = fit.gains[0], -fit.gains[1]
        is_flipped = lead < -MIN_LEAD * wheelbase and compliance < -MIN_COMPLIANCE
        if is_flipped and fit.unexplained < MAX_UNEXPLAINED:
            evidence = (
                "it points out of slow bends and into fast ones, and a car's does the reverse"
            )
            yield Fault(name, -1.0, FLIPPED, evidence=evidence)


def _spans_speeds(terms: Sequence[np.ndarray]) -> bool:
    """Whether the car turns at speeds far enough apart to tell the two parts from each other."""
    geometric, turning = terms[:2]
    in_bend = (np.abs(turning) > TURNING) & (geometric * turning > 0)
    if in_bend.sum() < 2 / STEP:
        return False
    slow, fast = np.sqrt(np.percentile(turning[in_bend] / geometric[in_bend], [3, 97]))
    is_apart = regress(geometric, terms[1:]).unexplained > 1 - MOST_ALIKE**2
    return bool(is_apart and fast > MIN_SPEED_RATIO * slow)


def _terms(run: Run, name: str, mends: Factors, wheelbase: float) -> np.ndarray:
    """Rows: the angle, its two parts, and their rates, which take up any lag. Less their means."""
    traces = {n: trace * mends.get(n, 1.0) for n, trace in traces_of(run).items()}
    speed = np.where(traces["speed"] > SLOWEST, traces["speed"], np.nan)
    if len(speed) < 2:
        return np.empty((5, 0))
    parts = np.array([traces["yaw_rate"] / speed, traces["yaw_rate"] * speed])
    angle = traces[name] / speed if name == "vy" else traces[name]
    rows = np.vstack([angle, parts, np.gradient(parts, STEP, axis=1)])
    # Once the car has slid, its sideslip is the sum of all that went before.
    has_slid = np.cumsum(np.abs(angle) > GRIPPING_SLIP + wheelbase * np.abs(parts[0])) > 0
    rows = rows[:, np.isfinite(rows).all(axis=0) & ~has_slid]
    return rows - rows.mean(axis=1, keepdims=True) if rows.size else rows
