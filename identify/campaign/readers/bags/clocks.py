"""The time of a bag's messages.

A message has the time at which it was received, which jitters, and often a stamp of when it was
measured, which may be unset or on another clock. All topics must end up on one clock.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from scipy.ndimage import median_filter

SIMULATION_CLOCK = "/clock"
MAX_LATENCY = 1.0
"""The longest time from measuring to recording, in s. Beyond it, a stamp is on another clock."""
MIN_SOUND_SHARE = 0.9
"""The fraction of a topic's stamps that must rise, and keep pace with the bag's clock."""
SMOOTHING = 51
"""The number of messages over which the recorder's jitter is removed from the reference."""


class MessageTimes(NamedTuple):
    """A topic's times in s, in the order of receipt."""

    received: np.ndarray
    stamps: np.ndarray
    """NaN where a message has no stamp."""

    @property
    def are_stamped(self) -> bool:
        rising = np.diff(self.stamps) > 0
        return bool(rising.size and rising.mean() >= MIN_SOUND_SHARE)


def reference_topic(first_messages: Mapping[str, MessageTimes]) -> str | None:
    """The topic whose stamps are the bag's clock. None where that is the recorder's own.

    A simulation or a replay runs at its own pace, so the recorder's clock is right only where
    some topic's stamps agree with it.
    """
    if SIMULATION_CLOCK in first_messages:
        return SIMULATION_CLOCK
    offsets = {
        name: float(np.nanmedian(times.stamps - times.received))
        for name, times in first_messages.items()
        if times.are_stamped
    }
    if not offsets or min(map(abs, offsets.values())) < MAX_LATENCY:
        return None
    return sorted(offsets, key=offsets.__getitem__)[len(offsets) // 2]


def message_times(times: MessageTimes, reference: MessageTimes | None) -> np.ndarray:
    """Each message's time in s: its stamp where the stamps are sound, and else its receipt."""
    received = _on_clock_of(reference, times.received)
    if not times.are_stamped:
        return received
    offsets = times.stamps - received
    usual = np.nanmedian(offsets)
    is_sound = np.abs(offsets - usual) < MAX_LATENCY
    if is_sound.mean() < MIN_SOUND_SHARE:
        return received
    stamps = np.where(is_sound, times.stamps, received + usual)
    return stamps if abs(usual) < MAX_LATENCY else stamps - usual


def _on_clock_of(reference: MessageTimes | None, received: np.ndarray) -> np.ndarray:
    if reference is None:
        return received
    known = np.isfinite(reference.stamps)
    stamps, when = reference.stamps[known], reference.received[known]
    if not stamps.size or np.any(np.diff(stamps) < -MAX_LATENCY):  # The simulation was reset.
        return received
    offsets = median_filter(stamps - when, SMOOTHING, mode="nearest")
    return np.maximum.accumulate(received + np.interp(received, when, offsets))
