"""Linear regression between smoothed signals, for checking their signs and units."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.signals.lag import correlations

STEP = 0.05
"""Sample interval at which signals are compared, in s."""
MIN_SAMPLES = 2 / STEP
"""The fewest shared samples for a regression: those of two seconds."""
MIN_RANGE = 1e-9
"""Range below which a signal is constant."""
MIN_KERNEL_WEIGHT = 0.8
"""Fraction of a smoothing kernel that must lie on valid samples."""
MAX_SIZE_RATIO = 80
"""Largest plausible amplitude of a reference, as a multiple of the smallest."""
MAX_LOG_RATIO = 4.0
"""Cap on the penalty for an unusual gain, so that one relation cannot outweigh all others."""

Factors = Mapping[str, float]
"""The factor by which a proposed correction multiplies each channel."""


class PassBand(NamedTuple):
    low: float
    typical: float
    high: float


class LinearFit(NamedTuple):
    gain: float
    correlation: float
    size: float
    """Half the range of the reference."""
    frequency: float


@dataclass(frozen=True)
class Evidence:
    """A strong correlation: `channel` is about `fit.gain` times a reference made from others."""

    run: str
    channel: str
    reference: str
    powers: Mapping[str, int]
    """The exponent of each channel in the reference."""
    fit: LinearFit
    band: Callable[[float], PassBand]
    """The range of plausible gains at a given speed."""
    speed: float
    least_size: float
    """The smallest amplitude of the reference that can support a correction."""
    speed_power: int = 0
    """The power of the speed by which the channel was multiplied before the fit."""

    def _scaling(self, factors: Factors) -> float:
        return math.prod(factors.get(name, 1.0) ** power for name, power in self.powers.items())

    def gain(self, factors: Factors) -> float:
        own = factors.get(self.channel, 1.0) * factors.get("speed", 1.0) ** self.speed_power
        return self.fit.gain * own / self._scaling(factors)

    def allowed(self, factors: Factors) -> PassBand:
        return self.band(self.speed * abs(factors.get("speed", 1.0)))

    def holds(self, factors: Factors) -> bool:
        band = self.allowed(factors)
        return band.low <= self.gain(factors) <= band.high

    def is_sizeable(self, factors: Factors) -> bool:
        return 1 <= self.fit.size * abs(self._scaling(factors)) / self.least_size <= MAX_SIZE_RATIO

    def oddness(self, factors: Factors) -> float:
        ratio = self.gain(factors) / self.allowed(factors).typical
        return min(abs(math.log(abs(ratio))), MAX_LOG_RATIO) + (ratio < 0)


def smoothed(values: np.ndarray, seconds: float) -> np.ndarray:
    known = ~np.isnan(values)
    total = gaussian_filter1d(np.where(known, values, 0.0), seconds / STEP, mode="constant")
    weight = gaussian_filter1d(known.astype(float), seconds / STEP, mode="constant")
    return total / np.where(weight > MIN_KERNEL_WEIGHT, weight, np.nan)


def fit_line(signal: np.ndarray, reference: np.ndarray, lags: range) -> LinearFit:
    """The reduced major axis regression, at the lag in samples with the strongest correlation."""
    unrelated = LinearFit(0.0, 0.0, 0.0, 0.0)
    if len(signal) < MIN_SAMPLES:
        return unrelated
    shifts, strength = correlations(signal, reference, MIN_SAMPLES)
    strength = np.where(np.isin(shifts, lags), np.nan_to_num(np.abs(strength)), 0.0)
    lag = shifts[strength.argmax()]
    shifted = np.roll(signal, -lag)
    both = np.isfinite(reference + shifted)
    both[: max(-lag, 0)] = both[len(both) - max(lag, 0) :] = False
    x, y = reference[both], shifted[both]
    if not strength.any() or min(np.ptp(x), np.ptp(y)) < MIN_RANGE:
        return unrelated
    correlation = float(np.corrcoef(x, y)[0, 1])
    rate_std = np.diff(x)[np.diff(np.flatnonzero(both)) == 1].std() / STEP
    gain = math.copysign(y.std() / x.std(), correlation)
    return LinearFit(gain, correlation, np.ptp(x) / 2, rate_std / x.std() / math.tau)


class Regression(NamedTuple):
    gains: np.ndarray
    unexplained: float
    """The residual variance, as a fraction of the signal's."""


def regress(signal: np.ndarray, terms: Sequence[np.ndarray]) -> Regression:
    """Least squares with an intercept, over the samples at which all signals are finite."""
    table = np.column_stack([signal, *terms])
    table = table[np.isfinite(table).all(axis=1)]
    if len(table) <= len(terms) + 1 or np.ptp(table[:, 0]) == 0:
        return Regression(np.zeros(len(terms)), 0.0)
    table -= table.mean(axis=0)
    gains = np.linalg.lstsq(table[:, 1:], table[:, 0])[0]
    return Regression(gains, float(np.var(table[:, 0] - table[:, 1:] @ gains) / table[:, 0].var()))
