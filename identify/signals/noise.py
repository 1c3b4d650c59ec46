"""A sensor's white noise and resolution, estimated from its samples alone."""

import math

import numpy as np

from identify.signals.log import Signal
from identify.signals.spectrum import welch

WINDOW, SPECTRUM_BANDS = 64, 4
"""Samples in a window of the spectrum, and the bands of which the weakest gives the noise."""
MIN_LEVELS = 10
"""The fewest distinct values from which a signal's resolution is estimated."""
MAD_OF_NORMAL = 0.6744897501960817
"""The median absolute deviation of the standard normal distribution."""


def noise_of(values: np.ndarray, order: int = 3) -> float:
    """The standard deviation of white noise on a smooth trace, from its `order`th differences."""
    differences = np.diff(values, order)
    if not differences.size:
        return 0.0
    gain = math.sqrt(math.comb(2 * order, order))
    return float(np.median(np.abs(differences - np.median(differences))) / MAD_OF_NORMAL / gain)


def white_noise(signal: Signal, interval: float) -> float:
    """The standard deviation of a sensor's white noise, if it were sampled every `interval`."""
    known = signal.values[np.isfinite(signal.values)]
    if len(known) < WINDOW:
        return 0.0
    # The noise floor of the spectrum. Differences would take a slowly logged signal for noise.
    _, density = welch(known, signal.interval, WINDOW, robust=True)
    floor = min(band.mean() for band in np.array_split(density[1:-1], SPECTRUM_BANDS))
    return float(np.sqrt(floor / (2 * interval)))


def resolution(signal: Signal) -> float:
    """The smallest step between two of a signal's values."""
    levels = np.unique(signal.values[np.isfinite(signal.values)])
    return float(np.diff(levels).min()) if len(levels) >= MIN_LEVELS else 0.0
