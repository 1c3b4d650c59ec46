"""Chooses the runs to hold out, so that the score tests something and the fit loses little."""

import math
from collections.abc import Mapping

import numpy as np

from identify.campaign.draft.manoeuvres import CORNERING, FREE, STEP, DrivingTraces, FoundManoeuvre
from identify.signals.log import Log

STEADY = ("ramp", "steady circle")
"""The kinds that say nothing of the car's inertia and lags."""
_HOLD_OUT_FIRST = (
    *("slalom", "lane change", "sine with dwell", "fishhook", "brake in turn"),
    *("step", "pulse", "sweep", FREE, *STEADY),
)
"""The order in which kinds are held out. Those that add least to a fit come first."""
HELD_OUT_SHARE, MAX_HELD_OUT_SHARE = 0.25, 0.5
EVERY = 3  # Within a kind, one run in this many is held out.
MIN_SPLIT_SECONDS = 60.0  # A single run that is longer is split in time...
CALIBRATED_SHARE = 2 / 3  # ...and this fraction of its cornering calibrates.


def informative(manoeuvres: Mapping[str, FoundManoeuvre]) -> dict[str, FoundManoeuvre]:
    """The runs that would test a model: those that corner, or all if none does."""
    return {name: m for name, m in manoeuvres.items() if m.peak > CORNERING} or dict(manoeuvres)


def held_out(manoeuvres: Mapping[str, FoundManoeuvre]) -> set[str]:
    """The runs to validate on.

    Whole kinds are held out where that is possible, so that the score is for driving that is new
    to the model. The fit cannot know the tyres beyond what it has seen, so the hardest cornering
    stays in, and so does some transient.
    """
    runs = informative(manoeuvres)
    enough, most = math.ceil(HELD_OUT_SHARE * len(runs)), MAX_HELD_OUT_SHARE * len(runs)
    if len(runs) <= 1:
        return set()
    if all(m.peak <= CORNERING for m in runs.values()):
        return set(list(runs)[-enough:])
    hardest_first = sorted(runs, key=lambda name: -runs[name].peak)
    kinds = [[n for n in hardest_first if runs[n].kind == kind] for kind in _HOLD_OUT_FIRST]
    transients = {name for name, m in runs.items() if m.kind not in STEADY}
    chosen: set[str] = set()
    for group in (*kinds, *(names[1::EVERY] for names in kinds)):
        more = chosen | set(group)
        leaves_enough = hardest_first[0] not in more and not (transients and transients <= more)
        if len(chosen) < enough and len(more) <= most and leaves_enough:
            chosen = more
    return chosen or {hardest_first[1]}


def split_time(log: Log, span: tuple[float, float]) -> int:
    """The whole second in `span` after which a lone run is held out."""
    time = np.arange(*span, STEP)
    corners = DrivingTraces.of(log, time).turning > CORNERING
    busy = time[corners] if corners.any() else time
    return round(float(np.quantile(busy, CALIBRATED_SHARE)))
