"""The frequency weighting Wk of ISO 2631-1, for vertical vibration of a seated person."""

import numpy as np
from scipy.fft import next_fast_len

BAND = (0.4, 100.0)
TRANSITION = (12.5, 0.63)
"""The acceleration-velocity transition: its frequency in Hz, and its Q."""
STEP_FROM, STEP_TO = (2.37, 0.91), (3.35, 0.91)
PADDING = 5.0
"""The zero padding that keeps the filter's response from wrapping round, in s."""


def wk(frequency: np.ndarray) -> np.ndarray:
    """The complex gain at frequencies in Hz."""
    s = 1j * np.asarray(frequency)

    def quadratic(corner: float, q: float) -> np.ndarray:
        return np.asarray(s**2 + s * corner / q + corner**2)

    low, high = BAND
    band = s**2 / quadratic(low, 0.5**0.5) * high**2 / quadratic(high, 0.5**0.5)
    transition = (s + TRANSITION[0]) * TRANSITION[0] / quadratic(*TRANSITION)
    return np.asarray(band * transition * quadratic(*STEP_FROM) / quadratic(*STEP_TO))


def weighted(acceleration: np.ndarray, interval: float) -> np.ndarray:
    """The weighted acceleration. It is filtered by FFT, which is exact up to the Nyquist rate."""
    size = next_fast_len(len(acceleration) + round(PADDING / interval), real=True)
    spectrum = np.fft.rfft(acceleration - acceleration.mean(), size)
    return np.fft.irfft(spectrum * wk(np.fft.rfftfreq(size, interval)), size)[: len(acceleration)]
