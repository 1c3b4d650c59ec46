"""Times, levels and peaks of evenly sampled, noisy traces."""

import numpy as np

from identify.procedures.standard.metrics import UnreachedError
from identify.signals.filters import denoised

CLEAR_OF_NOISE = 5.0
"""The standard deviations of noise that a change must exceed to count as real."""
MIDWAY = 0.5
"""The level at which an edge is located in time, since noise moves it least there."""


def crossing(time: np.ndarray, values: np.ndarray, level: float, otherwise: str = "") -> float:
    """When the trace first reaches `level` from below. `otherwise` is the reason if it does not."""
    reached = np.flatnonzero(values >= level)
    if not reached.size:
        raise UnreachedError(otherwise)
    pair = slice(max(reached[0] - 1, 0), reached[0] + 1)
    return float(np.interp(level, values[pair], time[pair]))


def departure(time: np.ndarray, rising: np.ndarray) -> float:
    """When a trace that rises from 0 to 1 starts, extrapolated back from its first part."""
    low, high = (crossing(time, rising, level) for level in (0.15, 0.45))
    return low - (high - low) / 2


def first_side(values: np.ndarray) -> float:
    """1 if the trace's first large swing is positive, else -1."""
    return 1.0 if values[np.argmax(np.abs(values) >= np.abs(values).max() / 2)] > 0 else -1.0


def peak(values: np.ndarray) -> float:
    """The largest magnitude of the trace without its noise."""
    return float(np.abs(denoised(values)).max())


def lobes(values: np.ndarray, share: float = 0.3) -> list[slice]:
    """The half-waves between zero crossings that reach `share` of the largest one."""
    edges = [0, *(np.flatnonzero(np.diff(values > 0)) + 1), len(values)]
    least = share * np.abs(values).max()
    swings = map(slice, edges[:-1], edges[1:])
    return [swing for swing in swings if np.abs(values[swing]).max() >= least]
