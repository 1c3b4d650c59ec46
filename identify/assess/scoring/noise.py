"""What a sensor adds to a signal, estimated from the log alone: white noise, and vibration."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import minimum_filter1d

from identify.signals.filters import low_pass
from identify.signals.noise import noise_of

SLOWEST_VIBRATION = 1.5
"""In Hz. What is slower cannot be told from the car's own response."""
RESPONSE_LAGS = np.arange(-0.2, 1.0, 0.06)
"""In s: how long after an input its response may come, a late input sensor included."""
EDGE = 0.5
"""In s, at each end of a stretch, where the filters have not settled."""
MIN_FREEDOM = 10
"""Independent samples that must be left once the inputs' part is fitted."""
MAX_ROWS = 30_000
SUB_BANDS = 3
FILTER_BANDWIDTH = 0.9
"""Of its cutoff: the width of white noise that the zero-phase low-pass lets through."""


@dataclass(frozen=True)
class Noise:
    """Standard deviations."""

    white: float
    """From one sample to the next, as a data sheet gives it."""
    scored: float
    """Of all noise and vibration that passes the low-pass, and so enters the error."""

    @property
    def level(self) -> float:
        return max(self.white, self.scored)


def noise_in_time(
    measured: np.ndarray, interval: float, cutoff: float, inputs: Sequence[np.ndarray] = ()
) -> Noise:
    """`measured` is unfiltered, and NaN where it is not scored. Without the `inputs` that drive
    it, vibration cannot be told from response, and only white noise is found."""
    white = noise_of(measured[np.isfinite(measured)])
    passed = white * math.sqrt(min(2 * FILTER_BANDWIDTH * cutoff * interval, 1))
    return Noise(white, max(passed, _vibration(measured, interval, cutoff, inputs)))


def noise_in_rows(measured: np.ndarray, simulated: np.ndarray, most: float) -> Noise:
    """Of a rig's table. Coarse steps would pass for noise, but drop out of the error. Rows in no
    order would too, so there is a `most`."""
    known = np.isfinite(measured) & np.isfinite(simulated)
    white = min(noise_of(measured[known]), noise_of((measured - simulated)[known]), most)
    return Noise(white, white)


def noise_in_rate(values: np.ndarray, interval: float, smoothing: float) -> float:
    """What a signal's white noise leaves in its rate, after a Gaussian of `smoothing` seconds."""
    white = noise_of(values[np.isfinite(values)])
    return white * math.sqrt(interval / (4 * math.sqrt(math.pi) * smoothing**3))


def _vibration(
    measured: np.ndarray, interval: float, cutoff: float, inputs: Sequence[np.ndarray]
) -> float:
    """What no linear response to the inputs explains above `SLOWEST_VIBRATION`. Below that, the
    quietest part of its spectrum is taken to go on."""
    if not inputs or not 2 * SLOWEST_VIBRATION <= cutoff < 0.499 / interval:
        return 0.0

    def fast(signal: np.ndarray) -> np.ndarray:
        return low_pass(signal, interval, cutoff) - low_pass(signal, interval, SLOWEST_VIBRATION)

    response = fast(measured)
    settled = minimum_filter1d(
        np.isfinite(response), 2 * round(EDGE / interval) + 1, mode="constant"
    )
    stride = max(int(1 / (4 * cutoff * interval)), 1)
    rows = np.flatnonzero(settled)[::stride][:MAX_ROWS]
    lagged = np.clip(rows[:, None] - np.round(RESPONSE_LAGS / interval), 0, len(measured) - 1)
    causes = np.hstack([np.nan_to_num(fast(signal))[lagged.astype(int)] for signal in inputs])
    independent = 2 * (cutoff - SLOWEST_VIBRATION) * len(rows) * stride * interval
    # Only as many lags count as are independent within the band.
    fitted = len(inputs) * (2 * (cutoff - SLOWEST_VIBRATION) * np.ptp(RESPONSE_LAGS) + 1)
    if independent - fitted < MIN_FREEDOM:
        return 0.0
    causes /= np.linalg.norm(causes, axis=0) + np.finfo(float).tiny
    rest = response[rows] - causes @ np.linalg.lstsq(causes, response[rows], rcond=1e-3)[0]
    power = 2 * np.abs(np.fft.rfft(rest)) ** 2 / len(rest) ** 2 / (1 - fitted / independent)
    frequency = np.fft.rfftfreq(len(rest), stride * interval)
    edges = np.linspace(SLOWEST_VIBRATION, cutoff, SUB_BANDS + 1)
    floor = np.min(np.histogram(frequency, edges, weights=power)[0] / np.diff(edges))
    return math.sqrt(power.sum() + floor * SLOWEST_VIBRATION)
