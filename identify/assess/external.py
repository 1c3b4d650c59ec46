"""Brings another simulator's log and a measured one to one clock, one zero and one place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from identify.assess.repeatability import clock_offset, shifted
from identify.assess.scoring.pairing import BODY_CUTOFF
from identify.campaign.channels import STEERING
from identify.errors import InputError
from identify.model.sensors import OFFSET_STD
from identify.procedures.standard.metrics import Facts, UnreachedError
from identify.procedures.standard.motion import LATERAL, Motion
from identify.signals.filters import low_pass, rms
from identify.signals.log import Log, Signal

Position = tuple[float, float, float]

WITNESSES = (*STEERING, "yaw_rate", "ay")
"""What clocks are matched by, best first. An input leaves the model's own lag in view."""
SHORTEST_LEAD_IN = 0.3
LARGEST_OFFSET = 3.0
"""In a sensor's typical offsets. A steady reading beyond this is a turn."""
FLAT = 0.02
"""Of a signal's range: how far it may drift in a lead-in."""
SAME_INPUT = 0.1
UNEXPLAINED = 3.0
"""A mean this many times what a linear response would have is a sensor's offset."""


@dataclass(frozen=True)
class Preparation:
    clock_shift: float
    """How much later the simulation's clock was taken to be, in s."""
    aligned_by: str | None
    offsets: Mapping[str, float]
    """Of the measurement, from its straight lead-in. Empty if there is none."""
    input_mismatch: float | None
    """The RMS difference of the steering over its RMS, where that is large."""


def witness(*logs: Log) -> str | None:
    """The best channel that moves in all of them."""
    shared = [name for name in (*WITNESSES, *logs[0]) if all(name in log for log in logs)]
    return next((n for n in shared if all(_range(log[n].values) > 0 for log in logs)), None)


def matched_offset(log: Log, reference: Log) -> float:
    channel = witness(log, reference)
    offset = clock_offset(log, reference, channel) if channel else None
    if offset is None:
        raise InputError(
            f"the clocks cannot be matched, as {channel or 'every signal'} is not alike in the "
            "two logs at any shift. Check that they hold the same manoeuvre, with the same sign."
        )
    return offset


def assumed_offset(simulated: Log, measured: Log) -> float:
    """Zero if the clocks cover much the same time. If not, each counts from its own start."""
    (begin, end), (first, last) = span(simulated), span(measured)
    shortest = min(end - begin, last - first)
    # A prediction of part of a log counts from the first sample of the whole.
    for offset in (0.0, -first):
        if min(end - offset, last) - max(begin - offset, first) >= shortest / 2:
            return offset
    return begin - first


def span(log: Log) -> tuple[float, float]:
    return min(float(s.time[0]) for s in log.values()), max(float(s.time[-1]) for s in log.values())


def lead_in_offsets(simulated: Log, measured: Log) -> tuple[dict[str, float], dict[str, float]]:
    """Both are empty unless both logs begin at rest sideways, and one clearly goes straight."""
    levels = _resting_levels(simulated), _resting_levels(measured)

    def is_straight(level: Mapping[str, float], channels: Sequence[str]) -> bool:
        return all(
            abs(level[name]) <= LARGEST_OFFSET * OFFSET_STD[name][1]
            for name in channels
            if name in level
        )

    steered_straight = all(level and is_straight(level, STEERING) for level in levels)
    return levels if steered_straight and any(is_straight(x, LATERAL) for x in levels) else ({}, {})


def implied_offsets(log: Log, channels: Sequence[str]) -> dict[str, float]:
    """For a measurement without a lead-in: each level that the run's own motion cannot explain.

    A weave about the straight has no mean roll, and a steady speed no mean pitch.
    """
    found = {}
    for name in (name for name in channels if name in OFFSET_STD and log[name].is_usable):
        time, values = log[name].time, log[name].bridged()
        causes = WITNESSES if name in LATERAL else ("speed",)
        by = next((c for c in causes if c != name and c in log and log[c].is_usable), None)
        if by is None:
            continue
        cause = np.nan_to_num(low_pass(log[by].bridged(time), log[name].interval, BODY_CUTOFF / 3))
        cause = np.gradient(cause, time) if by == "speed" else cause
        if not abs(cause.mean()) <= cause.std():
            continue
        explained = values.std() * cause.mean() / (cause.std() or 1.0)
        if abs(values.mean()) > UNEXPLAINED * abs(explained) + values.std() / 2:
            along = np.sign(np.mean((values - values.mean()) * cause))
            found[name] = float(values.mean() - along * explained)
    return found


def without(log: Log, offsets: Mapping[str, float]) -> Log:
    return Log({n: Signal(s.time, s.values - offsets.get(n, 0.0)) for n, s in log.items()})


def mean_of(logs: Sequence[Log]) -> Log:
    """Of logs on one clock, at the first one's samples in the time that all cover."""
    if len(logs) == 1:
        return logs[0]
    means = {}
    for name in (name for name in logs[0] if all(name in log for log in logs)):
        begin = max(log[name].time[0] for log in logs)
        end = min(log[name].time[-1] for log in logs)
        time = logs[0][name].time
        time = time[(time >= begin) & (time <= end)]
        if len(time) < 2:
            raise InputError(f"the repeats share no stretch of {name}. Give repeats of one test.")
        means[name] = Signal(time, np.mean([log[name].at(time) for log in logs], axis=0))
    return Log(means)


def on_first_clock(logs: Sequence[Log]) -> list[Log]:
    return [logs[0], *(shifted(log, -matched_offset(log, logs[0])) for log in logs[1:])]


def input_mismatch(simulated: Log, measured: Log) -> float | None:
    for name in (name for name in STEERING if name in simulated and name in measured):
        signal = measured[name]
        difference = low_pass(
            simulated[name].at(signal.time) - signal.values, signal.interval, BODY_CUTOFF
        )
        known = np.isfinite(difference)
        if signal.values[known].any():
            mismatch = rms(difference[known]) / rms(signal.values[known])
            return mismatch if mismatch > SAME_INPUT else None
    return None


def at_sensors(log: Log, positions: Mapping[str, Position]) -> Log:
    """From the centre of gravity to where each of `ay`, `vy` and `sideslip` was measured."""
    moved = dict(log)
    for name, (x, y, z) in (
        (n, place) for n, place in positions.items() if any(place) and n in log
    ):
        needed = ["yaw_rate", *["roll_rate"] * bool(z), *["speed"] * (name == "sideslip")]
        if missing := [channel for channel in needed if channel not in log]:
            raise InputError(f"position.{name} needs {' and '.join(missing)} in the simulated log.")
        time, values = log[name]
        yaw, roll, speed = (
            log[c].bridged(time) if c in needed else 0 * time
            for c in ("yaw_rate", "roll_rate", "speed")
        )
        sway = x * yaw - z * roll
        if name == "ay":
            values = values + np.gradient(sway, time) - y * (yaw**2 + roll**2)
        elif name == "vy":
            values = values + sway
        else:
            with np.errstate(divide="ignore", invalid="ignore"):
                values = np.arctan((speed * np.tan(values) + sway) / (speed - y * yaw))
        moved[name] = Signal(time, values)
    return Log(moved)


def _resting_levels(log: Log) -> dict[str, float]:
    try:
        motion = Motion(log, Facts())
    except UnreachedError:
        return {}
    lateral = {name: motion[name] for name in LATERAL if name in log and name in motion}
    count = motion.lead_in.stop
    if count * motion.interval < SHORTEST_LEAD_IN:
        return {}
    for values in (lateral[name] for name in WITNESSES if name in lateral):
        early, late = np.array_split(values[:count], 2)
        if abs(late.mean() - early.mean()) > FLAT * np.ptp(values) + np.std(np.diff(early)):
            return {}
    return {name: float(values[:count].mean()) for name, values in lateral.items()}


def _range(values: np.ndarray) -> float:
    known = values[np.isfinite(values)]
    return float(np.ptp(known)) if known.size else 0.0
