"""Shifting between P, R, N and D at rest."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from identify.procedures.simulate.plan import clock
from identify.procedures.simulate.track import Track
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.performance.pedalling import RANGES, by_pedals
from identify.signals.log import Log

DWELL = 2.0  # s
MIN_DWELL = 0.2  # s
ENGAGED = 0.1
"""The largest difference between `selected` and `selector` when a shift is complete."""


def drive(track: Track) -> Log:
    time, ranges = clock(DWELL * len(RANGES)), np.array(list(RANGES.values()))
    selector = ranges[np.minimum(time // DWELL, len(ranges) - 1).astype(int)]
    return by_pedals(track, time, 0.0, selector=selector)


def shift_times(motion: Motion) -> Iterator[tuple[str, float | None]]:
    """Each shift, such as "P-R", and its duration in s. That is None if it never completes."""
    if "selector" not in motion or "selected" not in motion:
        return
    letters = {number: letter for letter, number in RANGES.items()}
    lever = np.round(motion["selector"])
    edges = np.flatnonzero(np.diff(lever, prepend=np.nan, append=np.nan))
    held = np.flatnonzero(np.diff(edges) * motion.interval >= MIN_DWELL)
    for before, after in pairwise(held):
        old, new = (letters.get(lever[edges[i]]) for i in (before, after))
        if old and new and old != new:
            since = slice(edges[after], edges[after + 1])
            done = np.flatnonzero(np.abs(motion["selected"] - lever)[since] <= ENGAGED)
            yield f"{old}-{new}", float(done[0] * motion.interval) if done.size else None
