"""The lowest-order transfer function that explains a response.

Spectral windows of a few periods blur a resonance, and noise shifts its frequency. A model with a
few coefficients, fitted to every sample, has neither fault.
"""

from typing import NamedTuple

import numpy as np
import scipy
from scipy.fft import irfft, next_fast_len, rfft, rfftfreq

STRUCTURES = ((0, 0), (1, 0), (1, 1), (1, 2), (2, 3), (2, 4))
"""The structures that are tried, each as its number of second-order modes and of zeros."""
FIRST_MODES = ((1.2, 0.7), (3.0, 0.7))
SLOWEST_MODE, FASTEST_MODE = (0.15, 0.05), (30.0, 20.0)
"""The starts and the bounds of the modes, each as natural frequency in Hz and damping ratio."""
MAX_DELAY = 0.5  # s
PADDING = 10.0
"""Zero padding in s, in which the response to a log's end dies away."""
NEGLIGIBLE_MISFIT = 1e-4
"""Misfit below which no higher order is tried."""


class TransferFunction(NamedTuple):
    numerator: np.ndarray
    """Coefficients of rising powers of i f, with f in Hz."""
    shape: np.ndarray
    """The delay, then the logarithms of each mode's frequency and damping ratio."""
    misfit: float
    """The RMS of the residual, as a fraction of the response's."""

    def at(self, frequency: np.ndarray) -> np.ndarray:
        return np.asarray(self.numerator @ _terms(self.shape, len(self.numerator), frequency))


def fit_transfer_function(
    excitation: np.ndarray, response: np.ndarray, interval: float, skipped: int = 0
) -> TransferFunction:
    """Fit it to an excitation that starts from rest. If not, skip the first `skipped` samples."""
    size = next_fast_len(len(excitation) + round(PADDING / interval), real=True)
    spectrum, frequency = rfft(excitation, size), rfftfreq(size, interval)
    target = response[skipped:] - response[skipped:].mean()
    scale = np.linalg.norm(target)

    def project(shape: np.ndarray, terms: int) -> tuple[np.ndarray, np.ndarray]:
        columns = irfft(spectrum * _terms(shape, terms, frequency), size)
        columns = columns[:, skipped : len(response)].T
        columns = columns - columns.mean(axis=0)
        numerator = np.linalg.lstsq(columns.T @ columns, columns.T @ target)[0]
        return numerator, (columns @ numerator - target) / scale

    def fit(modes: int, zeros: int) -> tuple[TransferFunction, np.ndarray]:
        low = [-MAX_DELAY, *np.log(SLOWEST_MODE * modes)]
        high = [MAX_DELAY, *np.log(FASTEST_MODE * modes)]
        start = [0.01, *np.log(FIRST_MODES[:modes]).ravel()]
        scales = [0.05, *[1.0] * 2 * modes]
        shape = scipy.optimize.least_squares(
            lambda x: project(x, zeros + 1)[1],
            start,
            bounds=(low, high),
            x_scale=scales,
            ftol=1e-5,
            max_nfev=30,
        ).x
        numerator, residual = project(shape, zeros + 1)
        return TransferFunction(numerator, shape, float(np.linalg.norm(residual))), residual

    best, _ = fit(*STRUCTURES[0])
    for structure in STRUCTURES[1:]:
        if best.misfit < NEGLIGIBLE_MISFIT:
            break
        richer, residual = fit(*structure)
        best = richer if _improves_bic(richer, best, residual) else best
    return best


def _improves_bic(
    richer: TransferFunction, simpler: TransferFunction, residual: np.ndarray
) -> bool:
    """Whether the Bayesian information criterion falls, at the effective sample size."""
    ar_coefficient = np.clip(residual[1:] @ residual[:-1] / (residual @ residual), 0, 0.95)
    samples = len(residual) * (1 - ar_coefficient) / (1 + ar_coefficient)
    added = richer.numerator.size + richer.shape.size - simpler.numerator.size - simpler.shape.size
    return bool(
        2 * samples * np.log(simpler.misfit / richer.misfit) > added * np.log(len(residual))
    )


def _terms(shape: np.ndarray, count: int, frequency: np.ndarray) -> np.ndarray:
    s = 1j * frequency
    common = np.exp(-2 * np.pi * shape[0] * s)
    for natural, damping in np.exp(shape[1:]).reshape(-1, 2):
        common = common / (1 + s / natural * (2 * damping + s / natural))
    return np.vander(s, count, increasing=True).T * common
