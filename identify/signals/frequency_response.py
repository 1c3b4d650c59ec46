"""The non-parametric frequency response between two evenly sampled signals."""

from typing import NamedTuple

import numpy as np

from identify.signals.spectrum import hann

FREQUENCIES = np.geomspace(0.1, 6.0, 60)
PERIODS = 4
EXCITED_SHARE = 1e-3
"""Lowest excitation power that counts, as a fraction of the highest."""
MIN_COHERENCE = 0.8
NYQUIST = 0.5  # cycles per sample


class FrequencyResponse(NamedTuple):
    frequency: np.ndarray
    """Those of the requested frequencies, in Hz, whose window fits in the signals."""
    gain: np.ndarray
    phase: np.ndarray
    """Unwrapped phase in rad, negative where the response lags."""
    coherence: np.ndarray
    power: np.ndarray
    """The excitation's spectral density."""

    def trusted(self) -> np.ndarray:
        """A mask of the frequencies that are excited and coherent."""
        excited = self.power > EXCITED_SHARE * self.power.max(initial=0.0)
        return excited & (self.coherence >= MIN_COHERENCE)


def frequency_response(
    excitation: np.ndarray,
    response: np.ndarray,
    interval: float,
    frequencies: np.ndarray = FREQUENCIES,
) -> FrequencyResponse:
    """Welch's estimate, with half-overlapping Hann windows of four periods of each frequency.

    The signals must be finite. Windows overhang both ends, so an event there counts in full.
    """
    lengths = 2 * np.round(PERIODS / 2 / (frequencies * interval)).astype(int)
    resolved = (lengths <= len(excitation)) & (frequencies * interval < NYQUIST)
    both = np.stack([excitation - np.median(excitation), response - np.median(response)])
    spectra = [
        _spectra(both, length, frequency * interval)
        for length, frequency in zip(lengths[resolved], frequencies[resolved], strict=True)
    ]
    power, cross, response_power = np.array(spectra, complex).reshape(-1, 3).T
    tiny = np.finfo(float).tiny
    return FrequencyResponse(
        frequencies[resolved],
        np.abs(cross) / (power.real + tiny),
        np.unwrap(np.angle(cross)),
        np.abs(cross) ** 2 / (power.real * response_power.real + tiny),
        power.real * interval,
    )


def _spectra(both: np.ndarray, length: int, cycles: float) -> tuple[complex, complex, complex]:
    """The input, cross and output spectra at one frequency, given in `cycles` per sample."""
    half, samples = length // 2, both.shape[1]
    padded = np.zeros((2, (samples + half - 1) // half + 2, half))
    padded.reshape(2, -1)[:, half : half + samples] = both
    wave = hann(length) * np.exp(-2j * np.pi * cycles * np.arange(length))
    # Each window is two consecutive blocks.
    x, y = (padded[:, :-1] @ wave[:half] + padded[:, 1:] @ wave[half:]) / np.sqrt(samples)
    return np.vdot(x, x), np.vdot(x, y), np.vdot(y, y)
