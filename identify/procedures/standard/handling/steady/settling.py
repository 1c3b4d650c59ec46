"""Finds where a turn has settled: its lateral acceleration is constant, or rises evenly."""

import numpy as np
import scipy
from numpy.lib.stride_tricks import sliding_window_view

from identify.signals.log import stretches

BLOCK = 0.2
"""The time in s that is averaged into one sample of the functions here."""
JERK_WINDOW, TREND_WINDOW = 1.0, 3.0
"""The times in s over which the rate of ay is taken, to see a transient and to see a trend."""
SETTLING_TIME = 1.0
"""The time in s for which the rate of ay must have been the same."""
MIN_TOLERANCE, MAX_TOLERANCE, TOLERANCE_SHARE = 0.1, 1.0, 0.25
"""The rate may vary by an amount between these two in m/s³, plus this fraction of itself."""
QUIET_SHARE, QUIET_FACTOR = 0.25, 4.0
"""That amount is this multiple of the variation in the quietest fraction of the turn."""
SLOW_JERK, MAX_JERK = 0.15, 2.5
"""The highest rates of ay in m/s³: of a turn whose lag is negligible, and of a ramp steer."""
TRANSITION_FACTOR = 4.0
"""A change that is this many times faster than the rest of its run is no part of the test."""
MIN_HOLD, MIN_RAMP = 1.0, 2.0  # s
MIN_AY, MIN_SPEED, MAX_AX = 0.15, 1.0, 1.5  # m/s², m/s, m/s²


def rate_of(values: np.ndarray, window: float = TREND_WINDOW) -> np.ndarray:
    """The slope against time of a line through the `window` round each block."""
    return np.asarray(
        scipy.signal.savgol_filter(values, _count(window), 1, 1, BLOCK, mode="nearest")
    )


def settled(ay: np.ndarray, speed: np.ndarray | None) -> np.ndarray:
    """A mask of the blocks that are in a settled turn.

    An even ramp counts. Once its start has died away the car's lag is a constant, which moves a
    curve against ay and leaves its slope.
    """
    is_turning = (np.abs(ay) > MIN_AY) & (ay * np.append(ay[0], ay[:-1]) > 0)
    if speed is not None:
        is_turning &= (speed > MIN_SPEED) & (np.abs(rate_of(speed, JERK_WINDOW)) < MAX_AX)
    if not is_turning.any():
        return is_turning
    jerk, count = rate_of(ay, JERK_WINDOW), _count(SETTLING_TIME)
    variation = np.ptp(sliding_window_view(np.pad(jerk, (count - 1, 0), "edge"), count), axis=1)
    # A driver's corrections and an uneven pad are no transient, so each run sets its own level.
    usual = QUIET_FACTOR * np.quantile(variation[is_turning], QUIET_SHARE)
    tolerance = np.clip(usual, MIN_TOLERANCE, MAX_TOLERANCE) + TOLERANCE_SHARE * np.abs(jerk)
    mask = is_turning & (variation < tolerance) & (np.abs(jerk) < MAX_JERK)
    for start, stop in stretches(mask):
        shortest = MIN_RAMP if abs(jerk[start:stop].mean()) > SLOW_JERK else MIN_HOLD
        mask[start:stop] = stop - start >= _count(shortest)
    return np.asarray(mask)


def transitions(ay: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Which of the blocks in `mask` only lead into or out of the turn that the run is about."""
    trend = rate_of(np.abs(ay))[mask]
    is_faster = np.abs(trend) > max(SLOW_JERK, TRANSITION_FACTOR * np.median(np.abs(trend)))
    is_run_out = (trend < -SLOW_JERK) & (np.median(trend) > 0)
    return np.asarray(is_faster | is_run_out)


def _count(duration: float) -> int:
    return round(duration / BLOCK)
