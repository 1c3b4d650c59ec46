"""The metrics of a step response, estimated from a noisy trace."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from identify.procedures.standard.metrics import UnreachedError
from identify.procedures.standard.traces import crossing
from identify.signals.filters import denoised
from identify.signals.noise import noise_of
from identify.signals.peaks import interpolated_peak
from identify.words.phrase import phrase

STEADY_SHARE = 0.3
"""The last fraction of the hold time, over which a steady value is averaged."""
MAX_DRIFT, DRIFT_NOISE = 0.05, 8.0
"""A settled trace drifts by less than this fraction of its peak, plus this many standard errors."""
MIN_RESPONSE = 3.0
"""The smallest steady value that counts as a response, in standard deviations of the noise."""
NOISELESS = 1e-7
"""The noise, as a fraction of the steady value, below which a trace needs no smoothing."""
MIN_OVERSHOOT = 0.005
MIN_MODE_SAMPLES = 11
"""The fewest samples to which a damped mode is fitted."""


@dataclass(frozen=True)
class StepResponse:
    name: str
    time: np.ndarray
    """The time since the step, up to its release."""
    values: np.ndarray
    held_from: float
    """The time at which the input reaches its final value."""

    @cached_property
    def steady(self) -> float:
        end = self.values[self.time >= (1 - STEADY_SHARE) * self.time[-1]]
        early, late = (half.mean() for half in np.array_split(end, 2))
        margin = DRIFT_NOISE * noise_of(self.values) / np.sqrt(len(end))
        if abs(late - early) > MAX_DRIFT * np.abs(self.values).max() + margin:
            raise UnreachedError(phrase("reasons.not_settled", channel=self.name))
        return float(end.mean())

    @cached_property
    def shape(self) -> np.ndarray:
        """The response over its steady value, without noise."""
        if abs(self.steady) <= MIN_RESPONSE * noise_of(self.values):
            raise UnreachedError(phrase("reasons.no_step_response", channel=self.name))
        raw = self.values / self.steady
        if noise_of(raw) < NOISELESS:
            return raw
        shape = denoised(raw).copy()
        free = self.time >= max(self.held_from, crossing(self.time, shape, 0.4))
        if free.sum() >= MIN_MODE_SAMPLES:
            shape[free] = smoothed_decay(self.time[free], raw[free])
        return shape

    def time_to(self, share: float) -> float:
        never = phrase("reasons.never_reaches", channel=self.name, share=share)
        return crossing(self.time, self.shape, share, never)

    @property
    def overshoot(self) -> float:
        return max(float(self.shape.max()) - 1, 0.0)

    @property
    def peak_time(self) -> float:
        time = interpolated_peak(self.time, self.shape)[0]
        if self.overshoot < MIN_OVERSHOOT or time >= (1 - STEADY_SHARE) * self.time[-1]:
            raise UnreachedError(phrase("reasons.no_overshoot", channel=self.name))
        return time


def smoothed_decay(time: np.ndarray, values: np.ndarray) -> np.ndarray:
    """A free response without noise: one fitted damped mode, plus the smoothed residual.

    A general smoother would move a flat peak too far for its time to be read.
    """
    since = time - time[0]

    def mode(shape: np.ndarray) -> np.ndarray:
        natural, damping = np.exp(shape)
        root = natural * np.sqrt(complex(damping**2 - 1 + 1e-12))
        slow, fast = (np.exp((sign * root - damping * natural) * since) for sign in (1, -1))
        columns = np.column_stack([since**0, (slow + fast).real, ((slow - fast) / root).real])
        return np.asarray(columns @ np.linalg.lstsq(columns, values)[0])

    start = min((np.log([w, 0.5]) for w in (2, 4, 8, 16)), key=lambda x: np.std(mode(x) - values))
    bounds = np.log([[0.3, 0.02], [100.0, 10.0]])
    trend = mode(scipy.optimize.least_squares(lambda x: mode(x) - values, start, bounds=bounds).x)
    return trend + denoised(values - trend)
