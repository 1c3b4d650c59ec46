"""The frequency response between two evenly sampled signals, with nothing assumed of its shape."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.signal.windows import hann

FREQUENCIES = np.geomspace(0.1, 6.0, 60)
PERIODS = 4
EXCITED_SHARE = 1e-3


class FrequencyResponse(NamedTuple):
    frequency: np.ndarray
    """In Hz: those asked for of which the signals hold a whole window."""
    gain: np.ndarray
    phase: np.ndarray
    """In rad, unwrapped; negative where the response is late."""
    coherence: np.ndarray
    power: np.ndarray
    """The excitation's spectral density."""

    def trusted(self, least_coherence: float = 0.8) -> np.ndarray:
        """Where the excitation had power, and the response followed it."""
        excited = self.power > EXCITED_SHARE * self.power.max(initial=0.0)
        return excited & (self.coherence >= least_coherence)


def frequency_response(
    excitation: np.ndarray,
    response: np.ndarray,
    interval: float,
    frequencies: np.ndarray = FREQUENCIES,
) -> FrequencyResponse:
    """Averages over Hann windows of four periods of each frequency, half overlapped.

    The signals must be finite. Windows overhang both ends, so an event there counts in full.
    """
    lengths = 2 * np.round(PERIODS / 2 / (frequencies * interval)).astype(int)
    held = (lengths <= len(excitation)) & (frequencies * interval < 0.5)
    both = np.stack([excitation - np.median(excitation), response - np.median(response)])
    spectra = [
        _spectra(both, length, frequency * interval)
        for length, frequency in zip(lengths[held], frequencies[held], strict=True)
    ]
    power, cross, answer = np.array(spectra, complex).reshape(-1, 3).T
    tiny = np.finfo(float).tiny
    return FrequencyResponse(
        frequencies[held],
        np.abs(cross) / (power.real + tiny),
        np.unwrap(np.angle(cross)),
        np.abs(cross) ** 2 / (power.real * answer.real + tiny),
        power.real * interval,
    )


def _spectra(both: np.ndarray, length: int, cycles: float) -> tuple[complex, complex, complex]:
    """The excitation's, the cross and the response's spectrum, at `cycles` per sample."""
    padded = np.pad(both, ((0, 0), (length // 2, length - 1)))
    windows = sliding_window_view(padded, length, axis=1)[:, :: length // 2]
    wave = hann(length, sym=False) * np.exp(-2j * np.pi * cycles * np.arange(length))
    given, answered = windows @ wave / np.sqrt(both.shape[1])
    return np.vdot(given, given), np.vdot(given, answered), np.vdot(answered, answered)
