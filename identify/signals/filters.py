"""Filters for evenly sampled signals."""

import numpy as np
import scipy.signal
from scipy.fft import dct, idct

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
    sections = scipy.signal.butter(FILTER_ORDER, cutoff, fs=1 / interval, output="sos")
    filtered = np.full(len(signal), np.nan)
    for segment in np.ma.clump_unmasked(np.ma.masked_invalid(signal)):
        if segment.stop - segment.start >= MIN_FILTERED:
            filtered[segment] = scipy.signal.sosfiltfilt(sections, signal[segment])
    return filtered


def denoised(values: np.ndarray) -> np.ndarray:
    """A maximum-likelihood smoothing spline. It keeps a clean signal and removes white noise."""
    if len(values) < MIN_SMOOTHED or not np.ptp(values):
        return values
    spectrum = dct(values, norm="ortho")
    roughness = (2 * np.sin(np.pi / 2 * np.arange(1, len(values)) / len(values))) ** 4

    def deviance(smoothing: float) -> float:
        removed = smoothing * roughness / (1 + smoothing * roughness)
        return float(np.log(removed @ spectrum[1:] ** 2) - np.log(removed).mean())

    spectrum[1:] /= 1 + min(SMOOTHING_PARAMETERS, key=deviance) * roughness
    return np.asarray(idct(spectrum, norm="ortho"))
