"""Finds a log's manoeuvre and its kind, and chooses the kinds to hold out."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from identify.campaign.channels import STEERING
from identify.signals.log import Log, Signal, stretches

FREE = "free driving"
_HOLD_OUT_FIRST = ("slalom", "lane change", "step", "pulse", "sweep", FREE, "ramp")
"""The order in which kinds are held out. Those that add least to a fit come first."""
HELD_OUT_SHARE = 0.25

# The window. Steering is scaled to a peak of one.
RATE = 50  # Hz. A manoeuvre needs at least a second of samples.
STEP = 1 / RATE
MIN_SPEED = 3.0  # m/s
ACTIVE_STEERING, ACTIVE_AX = 0.1, 1.0  # The manoeuvre is under way above either. ax is in m/s².
LEAD_IN, RUN_OUT = 3.0, 4.0  # s kept before and after it.
RAMP_SHARE, MAX_RAMP_SECONDS = 0.12, 60  # A ramp spends this share below ACTIVE_STEERING.

# The kind, from the steering's lobes: its excursions to one side.
LOBE_EDGE, MIN_LOBE_PEAK = 0.25, 0.4
MAX_LOBE_SECONDS = 6.0  # A longer lobe among many is free driving.
MAX_PULSE_SECONDS, MIN_HOLD_SECONDS = 0.6, 3.0  # The lobes of a pulse, and of a step or ramp.
STEP_LEVEL, MAX_RISE_SECONDS = 0.8, 1.0  # A step reaches this level in this time.
OUT_AND_BACK, MAX_LANE_CHANGE_LOBES = 2, 4  # The lobes of one steer to each side, and of two.
MAX_SLALOM_VARIATION = 0.25  # The standard deviation of its lobes' lengths, over their mean.
MIN_SWEEP_CORRELATION = 0.8  # Between a lobe's number and the logarithm of its length.


class FoundManoeuvre(NamedTuple):
    kind: str
    window: tuple[float, float] | None
    """Its start and end in s, or None if it fills the log."""
    span: tuple[float, float]
    peak: float
    """The peak lateral acceleration in m/s²."""


def find_manoeuvre(log: Log) -> FoundManoeuvre:
    first = min(float(signal.time[0]) for signal in log.values())
    last = max(float(signal.time[-1]) for signal in log.values())
    name = next((n for n in STEERING if n in log), None)
    time = np.arange(first, last, STEP)
    if name is None or "speed" not in log or len(time) < RATE:
        return FoundManoeuvre(FREE, None, (first, last), 0.0)
    speed, steering = (_smooth(log[n], time) for n in ("speed", name))
    moving = np.abs(speed) > MIN_SPEED
    if moving.sum() < RATE:
        return FoundManoeuvre(FREE, None, (first, last), 0.0)
    steering = np.where(moving, steering - np.median(steering[moving][: RATE // 2]), 0.0)
    steering /= np.abs(steering).max() or 1.0
    accelerating = np.abs(np.gradient(uniform_filter1d(speed, RATE), STEP)) > ACTIVE_AX
    busy = time[(np.abs(steering) > ACTIVE_STEERING) | (moving & accelerating)]
    busy = busy if busy.size else time[moving]
    start = math.floor(busy[0] - LEAD_IN - RAMP_SHARE * min(busy[-1] - busy[0], MAX_RAMP_SECONDS))
    start, end = max(start, math.floor(first)), min(math.ceil(busy[-1] + RUN_OUT), math.ceil(last))
    is_worth_cutting = start > first + 1 or end < last - 1
    peak = np.abs(_smooth(log["ay"], time)).max() if "ay" in log else 0.0
    window = (float(start), float(end)) if is_worth_cutting else None
    return FoundManoeuvre(_kind(steering), window, window or (first, last), float(peak))


def _smooth(signal: Signal, time: np.ndarray) -> np.ndarray:
    return uniform_filter1d(signal.bridged(time), 3) if signal.is_usable else np.zeros(len(time))


def _kind(steering: np.ndarray) -> str:
    """The kind of manoeuvre, from steering that is scaled to a peak of one."""
    lobes = sorted((a, b) for x in (steering, -steering) for a, b in stretches(x > LOBE_EDGE))
    lobes = [(a, b) for a, b in lobes if np.abs(steering[a:b]).max() > MIN_LOBE_PEAK]
    seconds = np.array([stop - start for start, stop in lobes]) * STEP
    if not lobes or (len(lobes) > OUT_AND_BACK and seconds.max() > MAX_LOBE_SECONDS):
        return FREE
    if seconds.max() < MAX_PULSE_SECONDS and len(lobes) <= OUT_AND_BACK:
        return "pulse"
    if len(lobes) == 1 or seconds.min() > MIN_HOLD_SECONDS:
        rise = np.argmax(np.abs(steering[slice(*lobes[0])]) > STEP_LEVEL) * STEP
        return "step" if rise < MAX_RISE_SECONDS else "ramp"
    if len(lobes) <= MAX_LANE_CHANGE_LOBES:
        return "lane change"
    if seconds.std() < MAX_SLALOM_VARIATION * seconds.mean():
        return "slalom"
    trend = np.corrcoef(np.arange(len(lobes)), np.log(seconds))[0, 1]
    return "sweep" if abs(trend) > MIN_SWEEP_CORRELATION else FREE


def held_out(manoeuvres: Mapping[str, FoundManoeuvre]) -> set[str]:
    """The runs to validate on.

    Whole kinds are held out, so that the score is for driving that is new to the model. If there
    is only one kind, its last runs are held out.
    """
    names = list(manoeuvres)
    enough = math.ceil(HELD_OUT_SHARE * len(names))
    kinds = {m.kind for m in manoeuvres.values()}
    if len(kinds) == 1:
        return set(names[-enough:]) if len(names) > 1 else set()
    # The fit cannot know the tyres beyond what it has seen, so the hardest cornering stays in.
    hardest = max(manoeuvres.values(), key=lambda m: m.peak).kind
    chosen: set[str] = set()
    for kind in _HOLD_OUT_FIRST:
        if kind in kinds - {hardest} and len(chosen) < enough:
            chosen |= {name for name in names if manoeuvres[name].kind == kind}
    return chosen
