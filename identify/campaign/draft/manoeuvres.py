"""Where in a log the manoeuvre is, what kind it is, and which kinds to hold out."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.ndimage import uniform_filter1d

from identify.campaign.channels import STEERING
from identify.signals.log import Log, Signal, stretches

STEP = 0.02
MOVING = 3.0
LEAD_IN, RUN_OUT = 3.0, 4.0
FREE = "free driving"
_HOLD_OUT_FIRST = ("slalom", "lane change", "step", "pulse", "sweep", FREE, "ramp")
"""Those that teach a fit least beyond what the others do come first."""
HELD_OUT_SHARE = 0.25


class FoundManoeuvre(NamedTuple):
    kind: str
    window: tuple[float, float] | None
    """None if it fills the log."""
    span: tuple[float, float]
    peak: float
    """Of lateral acceleration."""


def find_manoeuvre(log: Log) -> FoundManoeuvre:
    first = min(float(signal.time[0]) for signal in log.values())
    last = max(float(signal.time[-1]) for signal in log.values())
    name = next((n for n in STEERING if n in log), None)
    time = np.arange(first, last, STEP)
    if name is None or "speed" not in log or len(time) < 50:
        return FoundManoeuvre(FREE, None, (first, last), 0.0)
    speed, steering = (_smooth(log[n], time) for n in ("speed", name))
    moving = np.abs(speed) > MOVING
    if moving.sum() < 50:
        return FoundManoeuvre(FREE, None, (first, last), 0.0)
    steering = np.where(moving, steering - np.median(steering[moving][:25]), 0.0)
    steering /= np.abs(steering).max() or 1.0
    active = np.abs(steering) > 0.1
    busy = time[active | (moving & (np.abs(np.gradient(uniform_filter1d(speed, 50), STEP)) > 1))]
    busy = busy if busy.size else time[moving]
    # A slow ramp takes a tenth of its length to count as steering at all.
    start = math.floor(busy[0] - LEAD_IN - 0.12 * min(busy[-1] - busy[0], 60))
    start, end = max(start, math.floor(first)), min(math.ceil(busy[-1] + RUN_OUT), math.ceil(last))
    is_worth_cutting = start > first + 1 or end < last - 1
    peak = np.abs(_smooth(log["ay"], time)).max() if "ay" in log else 0.0
    window = (float(start), float(end)) if is_worth_cutting else None
    return FoundManoeuvre(_kind(steering), window, window or (first, last), float(peak))


def _smooth(signal: Signal, time: np.ndarray) -> np.ndarray:
    return uniform_filter1d(signal.bridged(time), 3) if signal.is_usable else np.zeros(len(time))


def _kind(steering: np.ndarray) -> str:
    """From the lobes of the steering, which is scaled to a peak of one."""
    lobes = sorted([*stretches(steering > 0.25).tolist(), *stretches(steering < -0.25).tolist()])
    lobes = [(start, stop) for start, stop in lobes if np.abs(steering[start:stop]).max() > 0.4]
    seconds = np.array([stop - start for start, stop in lobes]) * STEP
    if not lobes or (len(lobes) > 2 and seconds.max() > 6):
        return FREE
    if seconds.max() < 0.6 and len(lobes) <= 2:
        return "pulse"
    if len(lobes) == 1 or seconds.min() > 3:
        start, stop = lobes[0]
        return "step" if np.argmax(np.abs(steering[start:stop]) > 0.8) * STEP < 1 else "ramp"
    if len(lobes) <= 4:
        return "lane change"
    if seconds.std() < 0.25 * seconds.mean():
        return "slalom"
    quickens = abs(np.corrcoef(np.arange(len(lobes)), np.log(seconds))[0, 1]) > 0.8
    return "sweep" if quickens else FREE


def held_out(manoeuvres: Mapping[str, FoundManoeuvre]) -> set[str]:
    """The runs to validate on: whole kinds, so that the score is for driving that is new to the
    model. With one kind only, its last runs."""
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
