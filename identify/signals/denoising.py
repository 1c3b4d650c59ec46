"""Removes a sensor's noise from a model's input.

A model responds to the noise on its inputs, and the real car did not. A fit would then prefer a car
that responds less, such as one with a stiffer damper or a longer lag.
"""

import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.signal import unit_impulse

WIDTHS = (1, 2, 4, 8, 16, 32, 64)
"""Standard deviations of the Gaussian filters that split a signal into bands, in samples."""
MIN_SIGNAL_TO_NOISE = 2.0
"""Signal-to-noise ratio below which a band is removed."""
ROUNDING_SHARE = 0.1
"""Largest rounding error in one band, as a fraction of the signal's resolution."""
NEGLIGIBLE_NOISE = 1e-4
"""Noise level, as a fraction of the signal's range, below which nothing is removed."""


def without_noise(samples: np.ndarray, noise: float, step: float = 0.0) -> np.ndarray:
    """Evenly spaced `samples`, smoothed where they hold only noise and left sharp elsewhere.

    Each band passes through a local Wiener filter. `noise` is the standard deviation of white
    noise, and `step` the resolution that the samples were rounded to.
    """
    if max(noise, step) <= NEGLIGIBLE_NOISE * np.ptp(samples):
        return samples
    impulse = unit_impulse(8 * WIDTHS[-1] + 1, "mid")
    kept, finer, finer_kernel = np.zeros(len(samples)), samples, impulse
    for width in WIDTHS:
        coarser = gaussian_filter1d(samples, width, mode="nearest")
        kernel = gaussian_filter1d(impulse, width)
        band = finer - coarser
        band_noise = np.hypot(noise * np.linalg.norm(finer_kernel - kernel), ROUNDING_SHARE * step)
        floor = (MIN_SIGNAL_TO_NOISE * band_noise) ** 2
        kept += band * (1 - floor / np.maximum(gaussian_filter1d(band**2, 2 * width), floor))
        finer, finer_kernel = coarser, kernel
    return kept + finer
