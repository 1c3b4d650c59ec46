"""Reading times, levels and slopes off evenly sampled, noisy traces."""

import numpy as np

from identify.procedures.standard.metrics import UnreachedError
from identify.signals.filters import denoised


def crossing(time: np.ndarray, values: np.ndarray, level: float, otherwise: str) -> float:
    """When the trace first reaches `level` from below. `otherwise` is the reason if it does not."""
    reached = np.flatnonzero(values >= level)
    if not reached.size:
        raise UnreachedError(otherwise)
    pair = slice(max(reached[0] - 1, 0), reached[0] + 1)
    return float(np.interp(level, values[pair], time[pair]))


def departure(time: np.ndarray, rising: np.ndarray, otherwise: str) -> float:
    """When a trace that rises from 0 to 1 set out, traced back from its straight first part."""
    low, high = (crossing(time, rising, level, otherwise) for level in (0.15, 0.45))
    return low - (high - low) / 2


def first_side(values: np.ndarray) -> float:
    """1 if the trace's first large swing is positive, else -1."""
    return 1.0 if values[np.argmax(np.abs(values) >= 0.5 * np.abs(values).max())] > 0 else -1.0


def peak(values: np.ndarray) -> float:
    """The largest magnitude, without what noise would add."""
    return float(np.abs(denoised(values)).max())


def lobes(values: np.ndarray, share: float = 0.3) -> list[slice]:
    """The swings to either side that reach `share` of the largest, from zero to zero."""
    edges = [0, *(np.flatnonzero(np.diff(values > 0)) + 1), len(values)]
    least = share * np.abs(values).max()
    swings = map(slice, edges[:-1], edges[1:])
    return [swing for swing in swings if np.abs(values[swing]).max() >= least]
