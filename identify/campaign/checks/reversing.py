"""Forwards or backwards. A satellite receiver's speed has no sign, and a car that reverses
steers, yaws and leans much as one that goes forwards with a flipped gyro."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from identify.campaign.checks.relations import (
    FASTEST_REVERSE,
    SLIPS,
    SLOWEST,
    gather_evidence,
    traces_of,
    wheelbase_of,
)
from identify.campaign.run import Run
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log, Signal, stretches
from identify.signals.regression import STEP, regress

Direction = Literal["forwards", "backwards", "either"]

LONGEST_REVERSE = 1000.0
"""In metres."""
SENSOR_SKEW = 0.07
"""In seconds. A gyro that is this much later than ay is not taken for a lever arm."""
STOPPED, SHORTEST_LEG = 0.5, 3.0
"""In m/s and seconds."""


class Reversal(NamedTuple):
    run: str
    is_sure: bool
    """False where a flipped gyro would look the same."""
    span: tuple[float, float] | None = None
    """When it first reverses, in a run that also goes forwards."""


def direction_of(run: Run, vehicle: ParameterSet) -> Direction:
    """Forwards, too, where the speed has its own sign or nothing suggests reversing."""
    if not run.is_driving or "speed" not in run.log:
        return "forwards"
    speed = run.log["speed"]
    if not (np.nanmedian(speed.values) >= 0 and np.nanmax(speed.values) < FASTEST_REVERSE):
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
    if run.test or np.nansum(speed.values) * speed.interval > LONGEST_REVERSE:
        return "forwards"
    if "selector" in run.log and np.nanmedian(run.log["selector"].values) > 0:
        return "forwards"
    opposed = in_reverse - as_logged
    return "backwards" if "ax" in opposed and len(opposed) > 1 else _by_lever(run, vehicle)


def _by_lever(run: Run, vehicle: ParameterSet) -> Direction:
    """A slow car pivots about its rear axle, so a sensor ahead of that reads its lever times the
    yaw acceleration, whichever way the car goes. Only a flipped gyro makes the lever negative."""
    traces, wheelbase = traces_of(run), wheelbase_of(vehicle)
    if (
        not {"ay", "yaw_rate"} <= traces.keys()
        or run.sensor("ay").nominal_position[0] < -0.2 * wheelbase
    ):
        return "either"
    speed = np.where(traces["speed"] > SLOWEST, traces["speed"], np.nan)
    terms = [speed * traces["yaw_rate"], np.gradient(traces["yaw_rate"], STEP) + 0 * speed]
    steady, whole = regress(traces["ay"], terms[:1]), regress(traces["ay"], terms)
    turning, lever = whole.gains
    least = 0.1 * wheelbase + SENSOR_SKEW * np.nanmean(speed)
    if turning > 0 or abs(lever) < least or whole.unexplained > steady.unexplained / 2:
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
        if back and any(_proves_gyro(leg, vehicle) or _gear(leg) > 0 for leg in ahead):
            time = back[0][0].log["speed"].time
            yield Reversal(run.name, True, (float(time[0]), float(time[-1])))
        elif directions[run.name] != "forwards":
            is_sure = directions[run.name] == "backwards"
            yield Reversal(run.name, is_sure or any(_proves_gyro(r, vehicle) for r in forwards))


def _legs(run: Run) -> list[Run]:
    """The stretches between its stops, if there are several and the speed has no sign."""
    if not run.is_driving or "speed" not in run.log:
        return []
    time, speed = run.log["speed"].time, run.log["speed"].bridged()
    if speed.min() < -SLOWEST:
        return []
    spans = [time[[start, stop - 1]] for start, stop in stretches(speed > STOPPED)]
    legs = []
    for span in (span for span in spans if np.ptp(span) > SHORTEST_LEG):
        cuts = {
            name: slice(*np.searchsorted(signal.time, span)) for name, signal in run.log.items()
        }
        parts = {n: Signal(s.time[cuts[n]], s.values[cuts[n]]) for n, s in run.log.items()}
        usable = {name: part for name, part in parts.items() if np.isfinite(part.values).sum() > 1}
        legs.append(replace(run, log=Log(usable), test=None))
    return [leg for leg in legs if "speed" in leg.log] if len(legs) > 1 else []


def _direction_of_leg(leg: Run, vehicle: ParameterSet) -> Direction:
    return "backwards" if _gear(leg) == -1 else direction_of(leg, vehicle)


def _gear(run: Run) -> float:
    """The usual selector or gear. Zero without either."""
    logged = (run.log[name].values for name in ("selector", "gear") if name in run.log)
    return float(np.nanmedian(next(logged, np.zeros(1))))


def _proves_gyro(run: Run, vehicle: ParameterSet) -> bool:
    evidence = gather_evidence(run, vehicle)
    turns = any("yaw_rate" in item.powers and item.channel not in SLIPS for item in evidence)
    return turns and all(item.holds({}) for item in evidence)
