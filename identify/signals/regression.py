"""How strongly, and with what gain, one smoothed trace follows another."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

STEP = 0.05
"""Of the clock that traces are compared on."""

Factors = Mapping[str, float]
"""By channel: what a supposed mend multiplies it by."""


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
    """How the reference depends on each channel."""
    fit: LinearFit
    band: Callable[[float], PassBand]
    """The gains that honest data can have, at a given speed."""
    speed: float
    least_size: float
    """The reference must swing this far for a mend to be believed."""
    speed_power: int = 0
    """The channel was multiplied by speed to this power before the fit."""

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
        return 1 <= self.fit.size * abs(self._scaling(factors)) / self.least_size <= 80

    def oddness(self, factors: Factors) -> float:
        ratio = self.gain(factors) / self.allowed(factors).typical
        return min(abs(math.log(abs(ratio))), 4.0) + (ratio < 0)


def smoothed(values: np.ndarray, seconds: float) -> np.ndarray:
    known = ~np.isnan(values)
    total = gaussian_filter1d(np.where(known, values, 0.0), seconds / STEP, mode="constant")
    weight = gaussian_filter1d(known.astype(float), seconds / STEP, mode="constant")
    return total / np.where(weight > 0.8, weight, np.nan)


def fit_line(signal: np.ndarray, reference: np.ndarray, lags: range) -> LinearFit:
    """The straight line through the two, at the lag that correlates them best."""
    best = LinearFit(0.0, 0.0, 0.0, 0.0)
    for lag in lags:
        x, y = reference, np.roll(signal, -lag)
        both = ~np.isnan(x + y)
        both[: max(-lag, 0)] = both[len(both) - max(lag, 0) :] = False
        if both.sum() < 2 / STEP or min(np.ptp(x[both]), np.ptp(y[both])) < 1e-9:
            continue
        correlation = float(np.corrcoef(x[both], y[both])[0, 1])
        if abs(correlation) > abs(best.correlation):
            spread = x[both].std()
            pace = np.diff(x[both])[np.diff(np.flatnonzero(both)) == 1].std() / STEP
            gain = math.copysign(y[both].std() / spread, correlation)
            best = LinearFit(gain, correlation, np.ptp(x[both]) / 2, pace / spread / math.tau)
    return best


class Regression(NamedTuple):
    gains: np.ndarray
    unexplained: float
    """The share of the signal's variance."""


def regress(signal: np.ndarray, terms: Sequence[np.ndarray]) -> Regression:
    """Least squares with an offset, over the samples that all have."""
    table = np.column_stack([signal, *terms])
    table = table[np.isfinite(table).all(axis=1)]
    if len(table) <= len(terms) + 1 or np.ptp(table[:, 0]) == 0:
        return Regression(np.zeros(len(terms)), 0.0)
    table -= table.mean(axis=0)
    gains = np.linalg.lstsq(table[:, 1:], table[:, 0])[0]
    return Regression(gains, float(np.var(table[:, 0] - table[:, 1:] @ gains) / table[:, 0].var()))
