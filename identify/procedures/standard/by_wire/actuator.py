"""The drive's response to a request, without noise.

A smoother alone would round off the corner where the response begins, and move it. So a model is
fitted first: a dead time with two poles, or with a rate limit and a lag. Only its residual is
smoothed.
"""

from collections.abc import Callable, Sequence

import numpy as np
import scipy
from scipy.fft import next_fast_len

from identify.signals.filters import denoised

Shape = Callable[[np.ndarray], np.ndarray]
"""A model's response, for a dead time and the logarithms of its two other parameters."""
TWO_POLE_BOUNDS = (np.log(0.3), np.log(0.05)), (np.log(3000), np.log(50))
RAMP_AND_LAG = (np.log(1e-3), np.log(1e-3)), (np.log(20), np.log(20))
MAX_DELAY = 5.0  # s


def smooth_step_response(since: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The smoothed step response. `since` counts from the step; `values` go from about 0 to 1."""
    smooth = denoised(values)
    early, late = (since[np.argmax((since >= 0) & (smooth > level))] for level in (0.25, 0.75))
    rise = max(late - early, 0.02)
    delay = max(early - rise / 2, 0.0)

    def two_poles(x: np.ndarray) -> np.ndarray:
        time, (natural, damping) = np.maximum(since - x[0], 0), np.exp(x[1:])
        root = np.sqrt(complex(damping**2 - 1 + 1e-12))
        slow, fast = natural * (root - damping), -natural * (root + damping)
        return 1 + ((fast * np.exp(slow * time) - slow * np.exp(fast * time)) / (slow - fast)).real

    def ramp_and_lag(x: np.ndarray) -> np.ndarray:
        ramp, lag = np.exp(x[1:])
        begun, ended = (np.maximum(since - x[0] - shift, 0) for shift in (0, ramp))
        return (begun - ended + lag * (np.exp(-begun / lag) - np.exp(-ended / lag))) / ramp

    trends = (
        _fitted(two_poles, [delay, np.log(1.3 / rise), np.log(0.8)], TWO_POLE_BOUNDS, values),
        _fitted(ramp_and_lag, [delay, np.log(rise), np.log(rise / 2)], RAMP_AND_LAG, values),
    )
    trend = min(trends, key=lambda trend: float(np.sum((trend - values) ** 2)))
    return trend + denoised(values - trend)


def smooth_sine_response(
    request: np.ndarray, values: np.ndarray, interval: float, late: float
) -> np.ndarray:
    """The smoothed sine response. `request` starts at zero; `values` lag it by about `late` s."""
    size = next_fast_len(len(request) + round(2 * MAX_DELAY / interval), real=True)
    spectrum, s = np.fft.rfft(request, size), 2j * np.pi * np.fft.rfftfreq(size, interval)

    def two_poles(x: np.ndarray) -> np.ndarray:
        natural, damping = np.exp(x[1:])
        gain = np.exp(-s * x[0]) / (1 + 2 * damping * s / natural + (s / natural) ** 2)
        return np.fft.irfft(spectrum * gain, size)[: len(request)]

    trend = _fitted(two_poles, [max(late - 0.05, 0), np.log(40), 0.0], TWO_POLE_BOUNDS, values)
    return trend + denoised(values - trend)


def _fitted(
    shape: Shape, start: Sequence[float], bounds: Sequence[Sequence[float]], values: np.ndarray
) -> np.ndarray:
    def trend(x: np.ndarray) -> np.ndarray:
        columns = np.column_stack([np.ones_like(values), shape(x)])
        return np.asarray(columns @ np.linalg.lstsq(columns, values)[0])

    low, high = [-0.05, *bounds[0]], [MAX_DELAY, *bounds[1]]
    best = scipy.optimize.least_squares(
        lambda x: trend(x) - values,
        np.clip(start, low, high),
        bounds=(low, high),
        x_scale=[0.05, 1, 1],
        ftol=1e-5,
        max_nfev=40,
    )
    return trend(best.x)
