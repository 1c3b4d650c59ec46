"""Filters for evenly sampled signals.

They do without scipy.signal, whose import takes longer than all the filtering of a command.
"""

import numpy as np
import scipy

from identify.signals.log import stretches

FILTER_ORDER = 4
MIN_FILTERED = 16
"""The fewest samples between two gaps that the zero-phase filter can take."""
SMOOTHING_PARAMETERS = np.logspace(-4, 12, 65)
"""The smoothing parameters among which `denoised` chooses."""
NEAR_NYQUIST = 0.499
"""Cutoff frequency, as a fraction of the sample rate, above which nothing is filtered."""
MIN_SMOOTHED = 8
"""The fewest samples from which a smoothing parameter can be estimated."""


def rms(signal: np.ndarray) -> float:
    return float(np.sqrt(np.mean(signal**2)))


def low_pass(signal: np.ndarray, interval: float, cutoff: float) -> np.ndarray:
    """Zero-phase Butterworth low-pass, applied to each segment between gaps."""
    if cutoff >= NEAR_NYQUIST / interval:
        return signal
    sections, pad = _butterworth(cutoff * interval), MIN_FILTERED - 1
    filtered = np.full(len(signal), np.nan)
    for first, stop in stretches(np.isfinite(signal)):
        if stop - first >= MIN_FILTERED:
            x = signal[first:stop]
            # Each end is continued by its odd reflection, in which the filter settles.
            x = np.concatenate([2 * x[0] - x[pad:0:-1], x, 2 * x[-1] - x[-2 : -pad - 2 : -1]])
            filtered[first:stop] = _filtered(sections, _filtered(sections, x)[::-1])[::-1][pad:-pad]
    return filtered


def _butterworth(cutoff: float) -> np.ndarray:
    """The denominators [section, power of 1/z], for a cutoff in cycles per sample.

    They come from the bilinear transform. Each numerator is in proportion to (1, 2, 1).
    """
    k = np.tan(np.pi * cutoff)
    damping = 2 * k * np.sin(np.pi * np.arange(1, FILTER_ORDER, 2) / (2 * FILTER_ORDER))
    rows = np.array([[1 + d + k**2, 2 * (k**2 - 1), 1 - d + k**2] for d in damping])
    return rows / rows[:, :1]


def _filtered(sections: np.ndarray, signal: np.ndarray) -> np.ndarray:
    """The response of sections of unit gain that start settled on the signal's first value."""
    change = signal - signal[0]
    for denominator in sections:
        forcing = np.convolve(change, denominator.sum() / 4 * np.array([1, 2, 1]))[: len(change)]
        # A recursive filter is a banded triangular system of equations.
        bands = np.tile(denominator, (len(change), 1)).T
        change = scipy.linalg.blas.dtbsv(2, bands, forcing, lower=True, diag=True)
    return change + signal[0]


def denoised(values: np.ndarray) -> np.ndarray:
    """A maximum-likelihood smoothing spline. It keeps a clean signal and removes white noise."""
    if len(values) < MIN_SMOOTHED or not np.ptp(values):
        return values
    spectrum = scipy.fft.dct(values, norm="ortho")
    roughness = (2 * np.sin(np.pi / 2 * np.arange(1, len(values)) / len(values))) ** 4

    def deviance(smoothing: float) -> float:
        removed = smoothing * roughness / (1 + smoothing * roughness)
        return float(np.log(removed @ spectrum[1:] ** 2) - np.log(removed).mean())

    spectrum[1:] /= 1 + min(SMOOTHING_PARAMETERS, key=deviance) * roughness
    return np.asarray(scipy.fft.idct(spectrum, norm="ortho"))
