"""Delays an evenly sampled signal by any fraction of a sample, smoothly in the delay."""

import math

import numpy as np

# Catmull-Rom: the weights of four neighbours, as polynomials in the fraction (lowest power first).
_WEIGHTS = np.array([[0, -1, 2, -1], [2, 0, -5, 3], [0, 1, 4, -3], [0, 0, -1, 1]]) / 2


def delayed(signal: np.ndarray, samples: float) -> np.ndarray:
    """The signal delayed along its first axis. Beyond its ends, the end values are held."""
    whole, fraction = _split(samples)
    return _interpolate(signal, whole, _WEIGHTS @ fraction ** np.arange(4))


def delay_slope(signal: np.ndarray, samples: float) -> np.ndarray:
    """The derivative of `delayed` with respect to `samples`."""
    whole, fraction = _split(samples)
    return -_interpolate(signal, whole, _WEIGHTS @ np.array([0, 1, 2 * fraction, 3 * fraction**2]))


def _split(samples: float) -> tuple[int, float]:
    whole = math.floor(-samples)
    return whole, -samples - whole


def _interpolate(signal: np.ndarray, whole: int, weights: np.ndarray) -> np.ndarray:
    count = len(signal)
    padded = signal.take(np.arange(whole - 1, whole + count + 2), axis=0, mode="clip")
    if signal.ndim == 1:
        return np.correlate(padded, weights)
    return np.einsum("...k,k", np.lib.stride_tricks.sliding_window_view(padded, 4, axis=0), weights)
