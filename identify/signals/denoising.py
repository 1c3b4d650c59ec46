"""Removes a sensor's noise from a model's input.

A model responds to the noise on its inputs, and the real car did not. A fit would then prefer a car
that responds less, such as one with a stiffer damper or a longer lag.
"""

from functools import cache
from typing import Literal

import numpy as np

WIDTHS = (1, 2, 4, 8, 16, 32, 64)
"""Standard deviations of the Gaussian filters that split a signal into bands, in samples."""
REACH = 4
"""Half the length of each filter, in standard deviations."""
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
    kept, finer = np.zeros(len(samples)), samples
    for width, gain in zip(WIDTHS, _noise_gains(), strict=True):
        coarser = _smoothed(samples, width, "edge")
        band = finer - coarser
        floor = (MIN_SIGNAL_TO_NOISE * np.hypot(noise * gain, ROUNDING_SHARE * step)) ** 2
        kept += band * (1 - floor / np.maximum(_smoothed(band**2, 2 * width, "symmetric"), floor))
        finer = coarser
    return kept + finer


def _smoothed(samples: np.ndarray, width: int, ends: Literal["edge", "symmetric"]) -> np.ndarray:
    """A Gaussian filter. NumPy's convolution is several times faster than SciPy's at this width."""
    return np.convolve(np.pad(samples, REACH * width, ends), _kernel(width), "valid")


@cache
def _kernel(width: int) -> np.ndarray:
    bell = np.exp(-((np.arange(-REACH * width, REACH * width + 1) / width) ** 2) / 2)
    return bell / bell.sum()


@cache
def _noise_gains() -> np.ndarray:
    """The standard deviation in each band of white noise whose own is one."""
    kernels = (np.ones(1), *map(_kernel, WIDTHS))
    centred = [np.pad(kernel, (len(kernels[-1]) - len(kernel)) // 2) for kernel in kernels]
    return np.linalg.norm(np.diff(centred, axis=0), axis=1)
