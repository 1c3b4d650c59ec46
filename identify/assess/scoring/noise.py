"""A sensor's white noise and vibration, estimated from the log alone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import minimum_filter1d

from identify.signals.filters import NEAR_NYQUIST, low_pass
from identify.signals.noise import noise_of

LOW_CUTOFF = 1.5
"""Frequency in Hz below which vibration cannot be told from the car's own response."""
RESPONSE_LAGS = np.arange(-0.2, 1.0, 0.06)
"""The lags in s at which a response may follow an input. A late input sensor makes it negative."""
EDGE = 0.5
"""Time at each end of a segment in which the filters have not settled, in s."""
MIN_DEGREES_OF_FREEDOM = 10
"""The fewest independent samples that must remain after the regression on the inputs."""
MAX_ROWS = 30_000
SUB_BANDS = 3
FILTER_BANDWIDTH = 0.9
"""Equivalent noise bandwidth of the zero-phase low-pass, as a fraction of its cutoff."""


@dataclass(frozen=True)
class Noise:
    """A signal's noise, as standard deviations."""

    white: float
    """The white noise from sample to sample, as a data sheet gives it."""
    scored: float
    """All noise and vibration that passes the low-pass, and so enters the error."""

    @property
    def level(self) -> float:
        return max(self.white, self.scored)

    def smoothed(self, width: float) -> "Noise":
        """White noise after a Gaussian filter of `width` samples."""
        return Noise(self.white, self.white / math.sqrt(2 * math.sqrt(math.pi) * width))


def noise_in_time(
    measured: np.ndarray, interval: float, cutoff: float, inputs: Sequence[np.ndarray] = ()
) -> Noise:
    """The noise of a time history. `measured` is unfiltered, and NaN where it is not scored.

    Without the `inputs` that drive it, vibration cannot be told from response. Then only white
    noise is found.
    """
    white = noise_of(measured[np.isfinite(measured)])
    passed = white * math.sqrt(min(2 * FILTER_BANDWIDTH * cutoff * interval, 1))
    return Noise(white, max(passed, _vibration(measured, interval, cutoff, inputs)))


def noise_in_rows(measured: np.ndarray, simulated: np.ndarray, ceiling: float) -> Noise:
    """The noise of a rig's table, up to `ceiling`.

    Coarse steps look like noise in the measurement, but cancel in the error. Unordered rows look
    like noise in both, hence the ceiling.
    """
    known = np.isfinite(measured) & np.isfinite(simulated)
    white = min(noise_of(measured[known]), noise_of((measured - simulated)[known]), ceiling)
    return Noise(white, white)


def noise_in_rate(values: np.ndarray, interval: float, smoothing: float) -> float:
    """The white noise in a signal's derivative, after a Gaussian filter of `smoothing` seconds."""
    white = noise_of(values[np.isfinite(values)])
    return white * math.sqrt(interval / (4 * math.sqrt(math.pi) * smoothing**3))


def _vibration(
    measured: np.ndarray, interval: float, cutoff: float, inputs: Sequence[np.ndarray]
) -> float:
    """The RMS of what no linear response to the inputs explains, above `LOW_CUTOFF`.

    Below that frequency, the spectrum is taken to continue at the level of its weakest band.
    """
    if not inputs or not 2 * LOW_CUTOFF <= cutoff < NEAR_NYQUIST / interval:
        return 0.0

    def band_passed(signal: np.ndarray) -> np.ndarray:
        return low_pass(signal, interval, cutoff) - low_pass(signal, interval, LOW_CUTOFF)

    response = band_passed(measured)
    settled = minimum_filter1d(
        np.isfinite(response), 2 * round(EDGE / interval) + 1, mode="constant"
    )
    stride = max(int(1 / (4 * cutoff * interval)), 1)
    rows = np.flatnonzero(settled)[::stride][:MAX_ROWS]
    lagged = np.clip(rows[:, None] - np.round(RESPONSE_LAGS / interval), 0, len(measured) - 1)
    regressors = np.hstack(
        [np.nan_to_num(band_passed(signal))[lagged.astype(int)] for signal in inputs]
    )
    independent = 2 * (cutoff - LOW_CUTOFF) * len(rows) * stride * interval
    # Count only the lags that are independent in this band.
    fitted = len(inputs) * (2 * (cutoff - LOW_CUTOFF) * np.ptp(RESPONSE_LAGS) + 1)
    if independent - fitted < MIN_DEGREES_OF_FREEDOM:
        return 0.0
    regressors /= np.linalg.norm(regressors, axis=0) + np.finfo(float).tiny
    residual = (
        response[rows] - regressors @ np.linalg.lstsq(regressors, response[rows], rcond=1e-3)[0]
    )
    power = 2 * np.abs(np.fft.rfft(residual)) ** 2 / len(residual) ** 2 / (1 - fitted / independent)
    frequency = np.fft.rfftfreq(len(residual), stride * interval)
    edges = np.linspace(LOW_CUTOFF, cutoff, SUB_BANDS + 1)
    floor = np.min(np.histogram(frequency, edges, weights=power)[0] / np.diff(edges))
    return math.sqrt(power.sum() + floor * LOW_CUTOFF)
