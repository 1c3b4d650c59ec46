"""Finds a flipped sideslip by comparing runs at different speeds.

The true sign of sideslip changes with speed, so one speed seldom decides. But in steady cornering

    sideslip = lead * yaw_rate / speed - compliance * yaw_rate * speed

where `lead` is the sensor's distance ahead of the rear axle, and `compliance` is the rear axle's
cornering compliance. Only a flipped sign makes both negative.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from identify.campaign.checks import relations
from identify.campaign.checks.fault import FLIPPED, Fault
from identify.campaign.checks.relations import GRIPPING_SLIP, MIN_SPEED, SLIPS, TURNING
from identify.campaign.run import Run
from identify.model.parameter_set import ParameterSet
from identify.signals.regression import STEP, Factors, regress

MIN_COMPLIANCE = 0.001  # rad per m/s². A racing car's rear axle has twice this.
MIN_LEAD = 0.15  # In wheelbases.
MAX_UNEXPLAINED = 0.25  # The fraction of sideslip's variance that the fit may leave.
MAX_CORRELATION, MIN_SPEED_RATIO = 0.98, 1.2  # Beyond these, the two terms cannot be separated.
MIN_SECONDS, MIN_BEND_SECONDS = 4.0, 2.0  # The data that are needed: in all, and in bends.
EVIDENCE = "it points out of slow bends and into fast ones, and a car's does the reverse"


def sideslip_faults(runs: Sequence[Run], car: ParameterSet, factors: Factors) -> Iterator[Fault]:
    """The flipped sideslip channels. `factors` correct the mistakes found in other channels."""
    wheelbase = relations.wheelbase_of(car)
    for name in (name for name in SLIPS if name not in factors):
        usable = [run for run in runs if {name, "speed", "yaw_rate"} <= run.log.keys()]
        usable = [run for run in usable if not relations.has_rear_steer(run, car)]
        rows = np.hstack([np.empty((5, 0)), *(_terms(r, name, factors, wheelbase) for r in usable)])
        slip, *terms = rows
        if len(slip) < MIN_SECONDS / STEP or not _spans_speeds(terms):
            continue
        fit = regress(slip, terms)
        lead, compliance = fit.gains[0], -fit.gains[1]
        is_flipped = lead < -MIN_LEAD * wheelbase and compliance < -MIN_COMPLIANCE
        if is_flipped and fit.unexplained < MAX_UNEXPLAINED:
            yield Fault(name, -1.0, FLIPPED, evidence=EVIDENCE)


def _spans_speeds(terms: Sequence[np.ndarray]) -> bool:
    """Whether the car turns at speeds far enough apart to separate the two terms."""
    geometric, turning = terms[:2]
    in_bend = (np.abs(turning) > TURNING) & (geometric * turning > 0)
    if in_bend.sum() < MIN_BEND_SECONDS / STEP:
        return False
    slow, fast = np.sqrt(np.percentile(turning[in_bend] / geometric[in_bend], [3, 97]))
    is_apart = regress(geometric, terms[1:]).unexplained > 1 - MAX_CORRELATION**2
    return bool(is_apart and fast > MIN_SPEED_RATIO * slow)


def _terms(run: Run, name: str, factors: Factors, wheelbase: float) -> np.ndarray:
    """Zero-mean rows: the angle, its two terms, and their rates, which absorb any lag."""
    traces = {n: trace * factors.get(n, 1.0) for n, trace in relations.traces_of(run).items()}
    speed = np.where(traces["speed"] > MIN_SPEED, traces["speed"], np.nan)
    if len(speed) <= 1:
        return np.empty((5, 0))
    parts = np.array([traces["yaw_rate"] / speed, traces["yaw_rate"] * speed])
    angle = traces[name] / speed if name == "vy" else traces[name]
    rows = np.vstack([angle, parts, np.gradient(parts, STEP, axis=1)])
    # After a slide, sideslip no longer follows the steady-state equation.
    has_slid = np.cumsum(np.abs(angle) > GRIPPING_SLIP + wheelbase * np.abs(parts[0])) > 0
    rows = rows[:, np.isfinite(rows).all(axis=0) & ~has_slid]
    return rows - rows.mean(axis=1, keepdims=True) if rows.size else rows
