"""Forwards or backwards. A satellite receiver's speed has no sign, and a car that reverses
steers, yaws and leans much as one that goes forwards with a flipped gyro."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from identify.campaign.evidence import STEP, regress
from identify.campaign.log import Log
from identify.campaign.relations import (
    FASTEST_REVERSE,
    SLIPS,
    SLOWEST,
    gather_evidence,
    traces_of,
    wheelbase_of,
)
from identify.campaign.run import Finding, Run
from identify.model.parameter_set import ParameterSet

Direction = Literal["forwards", "backwards", "either"]

LONGEST_REVERSE = 1000.0
"""In metres."""
SENSOR_SKEW = 0.07
"""In seconds. A gyro that is this much later than ay is not taken for a lever arm."""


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


def with_signed_speeds(runs: Sequence[Run], vehicle: ParameterSet) -> Iterator[Run]:
    """A calibration run that surely reverses gets its speed's sign. A held-out run only gets a
    finding, since nothing that it measured may reach its inputs."""
    directions = [direction_of(run, vehicle) for run in runs]
    forwards = (
        run
        for run, direction in zip(runs, directions, strict=True)
        if direction == "forwards" and run.use == "calibration" and run.is_driving
    )
    is_gyro_right = "either" in directions and any(_proves_gyro(r, vehicle) for r in forwards)
    for run, direction in zip(runs, directions, strict=True):
        if direction == "forwards":
            yield run
            continue
        speed, log = run.log["speed"], run.log
        action = (
            "kept; if it reverses, give speed 'scale: -1', and if not, check the yaw rate's sign"
        )
        if run.use == "calibration" and (direction == "backwards" or is_gyro_right):
            log = Log({**log, "speed": speed._replace(values=-speed.values)})
            action = "speed taken as negative"
        note = Finding("speed", "seems to reverse", len(speed.time), action)
        yield replace(run, log=log, findings=(*run.findings, note))


def _proves_gyro(run: Run, vehicle: ParameterSet) -> bool:
    evidence = gather_evidence(run, vehicle)
    turns = any("yaw_rate" in item.powers and item.channel not in SLIPS for item in evidence)
    return turns and all(item.holds({}) for item in evidence)
