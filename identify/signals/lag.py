"""How well two signals agree when one is shifted, and the lag at which they agree best."""

import numpy as np
import scipy.signal

from identify.signals.peaks import vertex

LONGEST_LAG = 1.0
"""In s. No car and no sensor is later than this."""
MIN_CORRELATION = 0.5
RIVAL = 0.002
"""Peaks this near the highest are as good as it, as those of a periodic signal are."""


def correlations(simulated: np.ndarray, measured: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every shift in samples (positive: the simulation is late), and Pearson's coefficient there.

    Each coefficient is taken over the overlap alone, so that a signal which ends away from zero,
    such as a step, is not drawn towards no shift. It is NaN where under half of the shorter
    signal overlaps, or where either is flat.
    """
    (s, has_s), (m, has_m) = _standardised(simulated), _standardised(measured)

    def total(a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return scipy.signal.correlate(a, b, method="fft")

    count = np.maximum(np.round(total(has_s, has_m)), 1)
    mean_s, mean_m = total(s, has_m) / count, total(has_s, m) / count
    variance_s = total(s**2, has_m) / count - mean_s**2
    variance_m = total(has_s, m**2) / count - mean_m**2
    usable = (
        (2 * count >= min(has_s.sum(), has_m.sum())) & (variance_s > 1e-9) & (variance_m > 1e-9)
    )
    scale = np.sqrt(np.where(usable, variance_s * variance_m, np.nan))
    shifts = scipy.signal.correlation_lags(len(s), len(m))
    return shifts, (total(s, m) / count - mean_s * mean_m) / scale


def find_lag(
    simulated: np.ndarray,
    measured: np.ndarray,
    interval: float,
    longest: float = LONGEST_LAG,
) -> float | None:
    """In s, to 1 ms; positive when the simulation is late. None if the two are not alike."""
    shifts, alike = correlations(simulated, measured)
    before, at, after = alike[:-2], alike[1:-1], alike[2:]
    is_peak = (at > before) & (at >= after) & (at > MIN_CORRELATION)
    peaks = np.flatnonzero(is_peak & (np.abs(shifts[1:-1]) * interval <= longest))
    if not peaks.size:
        return None
    fraction, heights = vertex(before[peaks], at[peaks], after[peaks])
    lags = ((shifts[1:-1][peaks] + fraction) * interval)[heights >= heights.max() - RIVAL]
    return round(float(lags[np.abs(lags).argmin()]), 3) + 0.0


def _standardised(signal: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """With zero in place of what is missing, and a mask of what is not."""
    known = np.isfinite(signal)
    scaled = np.zeros(len(signal))
    if known.any() and np.ptp(signal[known]) > 0:
        scaled[known] = (signal[known] - signal[known].mean()) / signal[known].std()
    return scaled, known.astype(float)
