"""The response to a step, read through noise."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.optimize import least_squares

from identify.procedures.standard.metrics import UnreachedError
from identify.procedures.standard.traces import crossing
from identify.signals.filters import denoised
from identify.signals.noise import noise_of
from identify.signals.peaks import interpolated_peak

STEADY_SHARE = 0.3
"""Of the time for which the step is held: the end, over which a steady value is taken."""
LARGEST_DRIFT = 0.05
MIN_OVERSHOOT = 0.005


@dataclass(frozen=True)
class StepResponse:
    name: str
    time: np.ndarray
    """From the step's time zero to its release."""
    values: np.ndarray
    held_from: float
    """When the input has arrived."""

    @cached_property
    def steady(self) -> float:
        end = self.values[self.time >= (1 - STEADY_SHARE) * self.time[-1]]
        early, late = (half.mean() for half in np.array_split(end, 2))
        doubt = 8 * noise_of(self.values) / np.sqrt(len(end))
        if abs(late - early) > LARGEST_DRIFT * np.abs(self.values).max() + doubt:
            raise UnreachedError(f"{self.name} has not settled when the step ends")
        return float(end.mean())

    @cached_property
    def shape(self) -> np.ndarray:
        """The response over its steady value, without noise."""
        if abs(self.steady) <= 3 * noise_of(self.values):
            raise UnreachedError(f"{self.name} does not respond to the step")
        raw = self.values / self.steady
        shape = denoised(raw).copy()
        free = self.time >= max(self.held_from, crossing(self.time, shape, 0.4, ""))
        if free.sum() > 10:
            shape[free] = ringing_down(self.time[free], raw[free])
        return shape

    def time_to(self, share: float) -> float:
        return crossing(self.time, self.shape, share, f"{self.name} never reaches {share:.0%}")

    @property
    def overshoot(self) -> float:
        return max(float(self.shape.max()) - 1, 0.0)

    @property
    def peak_time(self) -> float:
        time = interpolated_peak(self.time, self.shape)[0]
        if self.overshoot < MIN_OVERSHOOT or time >= (1 - STEADY_SHARE) * self.time[-1]:
            raise UnreachedError(f"{self.name} does not overshoot, so it has no peak")
        return time


def ringing_down(time: np.ndarray, values: np.ndarray) -> np.ndarray:
    """A free response without its noise: one damped mode, plus whatever else stands out.

    A peak is too flat for its time to survive a smoother that knows nothing of its shape.
    """
    since = time - time[0]

    def mode(shape: np.ndarray) -> np.ndarray:
        natural, damping = np.exp(shape)
        spread = natural * np.sqrt(complex(damping**2 - 1 + 1e-12))
        slow, fast = (np.exp((sign * spread - damping * natural) * since) for sign in (1, -1))
        columns = np.column_stack([since**0, (slow + fast).real, ((slow - fast) / spread).real])
        return np.asarray(columns @ np.linalg.lstsq(columns, values)[0])

    start = min((np.log([w, 0.5]) for w in (2, 4, 8, 16)), key=lambda x: np.std(mode(x) - values))
    bounds = np.log([[0.3, 0.02], [100.0, 10.0]])
    trend = mode(least_squares(lambda x: mode(x) - values, start, bounds=bounds).x)
    return trend + denoised(values - trend)
