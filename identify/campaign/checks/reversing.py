"""Finds runs that go backwards although their speed is positive.

A satellite receiver's speed has no sign. A car that reverses then looks much like one that goes
forwards with a flipped gyro.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from identify.campaign.checks import relations
from identify.campaign.checks.relations import MIN_SPEED, SLIPS, gather_evidence
from identify.campaign.run import Run
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log, Signal, stretches
from identify.signals.regression import STEP, regress

Direction = Literal["forwards", "backwards", "either"]

MAX_REVERSE_DISTANCE = 1000.0  # m
STOPPED, MIN_LEG_SECONDS = 0.5, 3.0  # The speed in m/s that ends a leg, and the shortest leg.
SENSOR_SKEW = 0.07  # s. This much delay between the gyro and ay is not taken for a lever arm.
MIN_LEVER = 0.1  # The shortest lever arm that counts, in wheelbases.
REARMOST = -0.2  # In wheelbases. An accelerometer further back may be behind the rear axle.
MAX_RESIDUAL = 0.5  # A real lever arm leaves at most this fraction of the residual variance.


class Reversal(NamedTuple):
    run: str
    is_sure: bool
    """False where a flipped gyro would look the same."""
    span: tuple[float, float] | None = None
    """The start and end in s of its first reversing leg, in a run that also goes forwards."""


def direction_of(run: Run, vehicle: ParameterSet) -> Direction:
    """The run's direction. It is forwards if the speed is signed or nothing suggests otherwise."""
    if not run.is_driving or "speed" not in run.log:
        return "forwards"
    speed = run.log["speed"]
    is_slow = np.nanmax(speed.values) < relations.MAX_REVERSE_SPEED
    if not (is_slow and np.nanmedian(speed.values) >= 0):
        return "forwards"
    # In reverse, sideslip's sign is a matter of convention.
    evidence = [item for item in gather_evidence(run, vehicle) if item.channel != "sideslip"]
    as_logged, in_reverse = (
        {item.channel for item in evidence if item.holds({"speed": sign})} for sign in (1, -1)
    )
    if not as_logged < in_reverse:
        return "forwards"
    for name in ("selector", "gear"):
        if name in run.log and np.nanmedian(run.log[name].values) < 0:
            return "backwards"
    # Every standard test is driven forwards.
    if run.test or np.nansum(speed.values) * speed.interval > MAX_REVERSE_DISTANCE:
        return "forwards"
    if "selector" in run.log and np.nanmedian(run.log["selector"].values) > 0:
        return "forwards"
    opposed = in_reverse - as_logged
    return "backwards" if "ax" in opposed and len(opposed) > 1 else _by_lever(run, vehicle)


def _by_lever(run: Run, vehicle: ParameterSet) -> Direction:
    """The direction that the accelerometer's lever arm shows.

    A slow car pivots about its rear axle. A sensor ahead of that reads its lever arm times the yaw
    acceleration, in either direction. Only a flipped gyro makes the lever arm seem negative.
    """
    traces, wheelbase = relations.traces_of(run), relations.wheelbase_of(vehicle)
    is_far_back = run.sensor("ay").nominal_position[0] < REARMOST * wheelbase
    if is_far_back or not {"ay", "yaw_rate"} <= traces.keys():
        return "either"
    speed = np.where(traces["speed"] > MIN_SPEED, traces["speed"], np.nan)
    terms = [speed * traces["yaw_rate"], np.gradient(traces["yaw_rate"], STEP) + 0 * speed]
    steady, whole = regress(traces["ay"], terms[:1]), regress(traces["ay"], terms)
    turning, lever = whole.gains
    least = MIN_LEVER * wheelbase + SENSOR_SKEW * np.nanmean(speed)
    if turning > 0 or abs(lever) < least or whole.unexplained > MAX_RESIDUAL * steady.unexplained:
        return "either"
    return "backwards" if lever > 0 else "forwards"


def reversals(runs: Sequence[Run], vehicle: ParameterSet) -> Iterator[Reversal]:
    """The runs whose channels agree with each other only if all or part of them goes backwards."""
    directions = {run.name: direction_of(run, vehicle) for run in runs}
    forwards = [run for run in runs if run.is_driving and directions[run.name] == "forwards"]
    for run in runs:
        legs = [(leg, _direction_of_leg(leg, vehicle)) for leg in _legs(run)]
        back = [(leg, direction) for leg, direction in legs if direction != "forwards"]
        ahead = [leg for leg, direction in legs if direction == "forwards"]
        if back and any(_confirms_gyro(leg, vehicle) or _gear(leg) > 0 for leg in ahead):
            time = back[0][0].log["speed"].time
            yield Reversal(run.name, True, (float(time[0]), float(time[-1])))
        elif directions[run.name] != "forwards":
            is_sure = directions[run.name] == "backwards"
            yield Reversal(run.name, is_sure or any(_confirms_gyro(r, vehicle) for r in forwards))


def _legs(run: Run) -> list[Run]:
    """The segments between its stops, if there are several and the speed has no sign."""
    if not run.is_driving or "speed" not in run.log:
        return []
    time, speed = run.log["speed"].time, run.log["speed"].bridged()
    if speed.min() < -MIN_SPEED:
        return []
    spans = [time[[start, stop - 1]] for start, stop in stretches(speed > STOPPED)]
    legs = []
    for span in (span for span in spans if np.ptp(span) > MIN_LEG_SECONDS):
        cuts = {name: slice(*np.searchsorted(s.time, span)) for name, s in run.log.items()}
        parts = {n: Signal(s.time[cuts[n]], s.values[cuts[n]]) for n, s in run.log.items()}
        usable = {name: part for name, part in parts.items() if np.isfinite(part.values).sum() > 1}
        legs.append(replace(run, log=Log(usable), test=None))
    return [leg for leg in legs if "speed" in leg.log] if len(legs) > 1 else []


def _direction_of_leg(leg: Run, vehicle: ParameterSet) -> Direction:
    return "backwards" if _gear(leg) == -1 else direction_of(leg, vehicle)


def _gear(run: Run) -> float:
    """The median selector position or gear, or zero if neither is logged."""
    logged = (run.log[name].values for name in ("selector", "gear") if name in run.log)
    return float(np.nanmedian(next(logged, np.zeros(1))))


def _confirms_gyro(run: Run, vehicle: ParameterSet) -> bool:
    evidence = gather_evidence(run, vehicle)
    turns = any("yaw_rate" in item.powers and item.channel not in SLIPS for item in evidence)
    return turns and all(item.holds({}) for item in evidence)
