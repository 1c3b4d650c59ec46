"""The power spectral density of an evenly sampled signal."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view


def hann(length: int) -> np.ndarray:
    """The periodic Hann window."""
    return np.sin(np.pi * np.arange(length) / length) ** 2


def welch(
    values: np.ndarray, interval: float, length: int, robust: bool = False
) -> tuple[np.ndarray, np.ndarray]:
    """Frequencies in Hz, and Welch's one-sided density from half-overlapping Hann windows.

    Each window has `length` samples, and loses its mean. A `robust` estimate takes the windows'
    median, corrected for its bias on Gaussian noise, so that a short event does not count.
    """
    segments = sliding_window_view(values, length)[:: length - length // 2]
    window = hann(length)
    spectra = np.fft.rfft((segments - segments.mean(axis=1, keepdims=True)) * window)
    power = np.abs(spectra) ** 2 * interval / (window @ window)
    power[:, 1 : (length + 1) // 2] *= 2
    terms = np.arange(1, 2 * ((len(power) - 1) // 2) + 2)
    bias = np.sum((-1.0) ** (terms + 1) / terms)
    density = np.median(power, axis=0) / bias if robust else power.mean(axis=0)
    return np.fft.rfftfreq(length, interval), density
