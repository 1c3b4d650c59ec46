"""Reading times, levels and slopes off evenly sampled, noisy traces."""

import numpy as np
from scipy.fft import dct, idct
from scipy.stats import median_abs_deviation

from identify.procedures.standard.metrics import UnreachedError

STIFFNESSES = np.logspace(-4, 12, 65)


def noise_of(values: np.ndarray) -> float:
    """The standard deviation of white noise on a smooth trace."""
    third = np.diff(values, 3)
    return float(median_abs_deviation(third, scale="normal") / np.sqrt(20)) if third.size else 0.0


def denoised(values: np.ndarray) -> np.ndarray:
    """A smoothing spline of the likeliest stiffness: a clean trace passes as it is, and white
    noise alone leaves its mean."""
    if len(values) < 8 or not np.ptp(values):
        return values
    spectrum = dct(values, norm="ortho")
    roughness = (2 * np.sin(np.pi / 2 * np.arange(1, len(values)) / len(values))) ** 4

    def deviance(stiffness: float) -> float:
        removed = stiffness * roughness / (1 + stiffness * roughness)
        return float(np.log(removed @ spectrum[1:] ** 2) - np.log(removed).mean())

    spectrum[1:] /= 1 + min(STIFFNESSES, key=deviance) * roughness
    return np.asarray(idct(spectrum, norm="ortho"))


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


def interpolated_peak(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The highest point, between samples."""
    top = int(np.argmax(y))
    if top in (0, len(y) - 1):
        return float(x[top]), float(y[top])
    before, at, after = y[top - 1 : top + 2]
    shift = (before - after) / (2 * (before - 2 * at + after))
    place = x[top] + shift * (x[top + 1] - x[top - 1]) / 2
    return float(place), float(at - (before - after) * shift / 4)


def peak(values: np.ndarray) -> float:
    """The largest magnitude, without what noise would add."""
    return float(np.abs(denoised(values)).max())


def lobes(values: np.ndarray, share: float = 0.3) -> list[slice]:
    """The swings to either side that reach `share` of the largest, from zero to zero."""
    edges = [0, *(np.flatnonzero(np.diff(values > 0)) + 1), len(values)]
    least = share * np.abs(values).max()
    swings = map(slice, edges[:-1], edges[1:])
    return [swing for swing in swings if np.abs(values[swing]).max() >= least]
