"""The cross-correlation of two signals, and the lag at which it is highest."""

import numpy as np
import scipy.fft

from identify.signals.peaks import vertex

MAX_LAG = 1.0
"""Largest lag that is searched, in s. No car and no sensor lags by more."""
MIN_CORRELATION = 0.5
PEAK_TOLERANCE = 0.002
"""Difference of correlation within which two peaks are equal, as in a periodic signal."""
MIN_VARIANCE = 1e-9
"""Variance, as a fraction of the whole signal's, below which a part of it is constant."""


def correlations(
    simulated: np.ndarray, measured: np.ndarray, min_overlap: float | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """Every shift in samples (positive: the simulation is late), and Pearson's coefficient there.

    Each coefficient uses only the overlap. Otherwise a signal that ends away from zero, such as a
    step, would be biased towards no shift. It is NaN where either signal is constant, or where
    fewer than `min_overlap` samples overlap: by default, half of the shorter signal.
    """
    (s, has_s), (m, has_m) = _standardised(simulated), _standardised(measured)
    shifts = np.arange(1 - len(m), len(s))
    size = scipy.fft.next_fast_len(len(shifts), real=True)
    of_s = scipy.fft.rfft([has_s, s, s**2], size)
    of_m = scipy.fft.rfft([has_m[::-1], m[::-1], m[::-1] ** 2], size)
    # The sums over each overlap of s**i * m**j.
    i, j = [0, 1, 0, 2, 0, 1], [0, 0, 1, 0, 2, 1]
    sums = scipy.fft.irfft(of_s[i] * of_m[j], size)[:, : len(shifts)]
    count = np.maximum(np.round(sums[0]), 1)
    mean_s, mean_m, square_s, square_m, product = sums[1:] / count
    variance_s, variance_m = square_s - mean_s**2, square_m - mean_m**2
    overlaps = count >= (min_overlap or min(has_s.sum(), has_m.sum()) / 2)
    usable = overlaps & (np.minimum(variance_s, variance_m) > MIN_VARIANCE)
    scale = np.sqrt(np.where(usable, variance_s * variance_m, np.nan))
    return shifts, (product - mean_s * mean_m) / scale


def find_lag(
    simulated: np.ndarray,
    measured: np.ndarray,
    interval: float,
    max_lag: float = MAX_LAG,
) -> float | None:
    """The simulation's lag in s, rounded to 1 ms. None if the two signals do not correlate."""
    shifts, correlation = correlations(simulated, measured)
    before, at, after = correlation[:-2], correlation[1:-1], correlation[2:]
    is_peak = (at > before) & (at >= after) & (at > MIN_CORRELATION)
    peaks = np.flatnonzero(is_peak & (np.abs(shifts[1:-1]) * interval <= max_lag))
    if not peaks.size:
        return None
    fraction, heights = vertex(before[peaks], at[peaks], after[peaks])
    lags = ((shifts[1:-1][peaks] + fraction) * interval)[heights >= heights.max() - PEAK_TOLERANCE]
    return round(float(lags[np.abs(lags).argmin()]), 3) + 0.0


def _standardised(signal: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The signal with mean 0, variance 1 and zeros in its gaps, and the mask of its samples."""
    known = np.isfinite(signal)
    scaled = np.zeros(len(signal))
    if known.any() and np.ptp(signal[known]) > 0:
        scaled[known] = (signal[known] - signal[known].mean()) / signal[known].std()
    return scaled, known.astype(float)
