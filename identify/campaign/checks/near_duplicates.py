"""Detects a log that is another one rounded, converted, resampled or filtered.

Similarity alone proves nothing, since a steering robot repeats a manoeuvre closely. But a repeat
has its own sensor noise. So one log is passed through the FIR filter that best turns it into the
other. For a repeat, the residual holds at least the noise that the filter passes. For a copy it
holds much less.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import scipy
from scipy.ndimage import gaussian_filter1d

from identify.campaign.channels import setup_of
from identify.campaign.run import Run
from identify.signals.lag import correlations
from identify.signals.log import Signal
from identify.signals.noise import noise_of
from identify.signals.regression import regress

COMPARED = ("yaw_rate", "ay", "roll", "sideslip", "steering_torque", "ax", "speed")
STEP, SMOOTHING = 0.02, 0.1  # s: the smoothed signals' interval, and their Gaussian's width.
MIN_SECONDS = 2.0  # The shortest run that is compared.
NOISE_ORDER = 4  # The order of the differences that measure noise. A slow log needs a high one.
MIN_SIGNAL_TO_NOISE = 12.0  # A channel is compared if its smoothed part is this much above noise.
MAX_DIFFERENCE = 0.03  # Relative, between smoothed signals. Different runs may share a noise seed.
TAPS = np.arange(-16, 17)
MAX_ROWS, MIN_ROWS_PER_TAP = 4000, 1.5  # The rows that the filter is fitted to.
NOISE_FREQUENCY = 12.0  # Hz. No manoeuvre has content above it.
MIN_RATE = 19.0  # Hz. A slower log has no band that holds only noise.
MAX_NOISE_LEFT = 0.25  # A copy's residual power, as a fraction of what a repeat would leave.
MIN_NOISE = 1e-3  # A fraction of the signal's size. A lower floor may be the manoeuvre's own.
MIN_ROWS, MIN_LEVELS = 50, 5  # The samples and distinct values that a comparison needs.
MAX_ROUNDING = 0.25  # The rounding error, as a fraction of the signal's standard deviation.


class SlowSignals(NamedTuple):
    """A run, and each of its excited channels smoothed."""

    run: Run
    start: float
    slow: Mapping[str, np.ndarray]

    @classmethod
    def of(cls, run: Run) -> "SlowSignals":
        # On a rig or a rough road, separate runs share content that looks like noise.
        names = COMPARED if run.is_driving and run.test != "ride" else ()
        signals = {n: run.log[n] for n in names if n in run.log}
        start = max((s.time[0] for s in signals.values()), default=0.0)
        end = min((s.time[-1] for s in signals.values()), default=0.0)
        time, slow = np.arange(start, end, STEP), {}
        for name, signal in signals.items() if end - start > MIN_SECONDS else ():
            coarse = Signal(time, signal.at(time))
            if coarse.is_usable and len(signal.time) > len(TAPS):
                smooth = gaussian_filter1d(coarse.bridged(), SMOOTHING / STEP)
                if is_above_noise(smooth, signal.bridged()):
                    slow[name] = smooth
        return cls(run, start, slow)


def is_copy(first: SlowSignals, second: SlowSignals) -> bool:
    names = [name for name in first.slow if name in second.slow]
    if not names:
        return False
    shift = best_shift(first.slow[names[0]], second.slow[names[0]])
    if not all(are_alike(first.slow[name], second.slow[name], shift) for name in names):
        return False
    lag = first.start - second.start + shift * STEP
    # Speed is an input, which a simulation may take from a measured run.
    pairs = [(first.run.log[n], second.run.log[n]) for n in names if n != "speed"]
    return any(is_filtered_copy(a, b, lag) or is_filtered_copy(b, a, -lag) for a, b in pairs)


def is_rounded(first: Run, second: Run) -> bool:
    """Whether every response that moves in both is, in the second run, the first's rounded."""
    names = [
        name
        for name in setup_of(first.test).outputs
        if all(name in run.log and moves(run.log[name]) for run in (first, second))
    ]
    if not names or first.is_driving != second.is_driving:
        return False
    name = max(names, key=lambda name: len(np.unique(second.log[name].values)))
    shift = best_shift(first.log[name].bridged(), second.log[name].bridged())
    return all(
        is_rounded_copy(*overlap(first.log[n].values, second.log[n].values, shift)) for n in names
    )


def is_above_noise(smooth: np.ndarray, raw: np.ndarray) -> bool:
    return bool(smooth.std() > MIN_SIGNAL_TO_NOISE * noise_of(raw, NOISE_ORDER) + 1e-9)


def moves(signal: Signal) -> bool:
    known = signal.values[np.isfinite(signal.values)]
    # Most signals show their levels at once.
    return any(len(set(part.tolist())) >= MIN_LEVELS for part in (known[:MIN_ROWS], known))


def overlap(first: np.ndarray, second: np.ndarray, shift: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows that both have, if `second` starts at the row `shift` of `first`."""
    first, second = first[max(shift, 0) :], second[max(-shift, 0) :]
    return first[: len(second)], second[: len(first)]


def is_rounded_copy(first: np.ndarray, second: np.ndarray, slack: float = 0.0) -> bool:
    """Whether `second` is `first` with fewer digits, row for row.

    Each of its values is then the nearest of its levels to the value in `first`. This test needs
    no noise, and a noisy repeat fails it. `slack` is the error that `first` may have.
    """
    both = np.isfinite(first + second)
    first, second = first[both], second[both]
    levels = np.unique(second)
    if len(first) < MIN_ROWS or len(levels) < MIN_LEVELS or np.ptp(first) == 0:
        return False
    above = np.clip(np.searchsorted(levels, first), 1, len(levels) - 1)
    nearest = np.minimum(np.abs(levels[above] - first), np.abs(levels[above - 1] - first))
    is_nearest = np.abs(second - first) <= nearest + 2 * slack + 1e-9 * np.ptp(levels)
    is_near = np.std(second - first) < MAX_ROUNDING * np.std(first)
    return bool(is_nearest.all() and is_near)


def best_shift(first: np.ndarray, second: np.ndarray) -> int:
    """The sample of `first` at which `second` starts, for the highest correlation."""
    shifts, coefficients = correlations(first, second)
    return int(shifts[np.nan_to_num(coefficients, nan=-1.0).argmax()])


def are_alike(first: np.ndarray, second: np.ndarray, shift: int) -> bool:
    first, second = overlap(first, second, shift)
    # Smoothing bends the ends.
    edge = round(2 * SMOOTHING / STEP)
    inside = slice(edge, len(first) - edge)
    fit = regress(second[inside], [first[inside], np.gradient(first)[inside]])
    return bool(
        abs(fit.gains[0] - 1) < MAX_DIFFERENCE and fit.unexplained < (2 * MAX_DIFFERENCE) ** 2
    )


def is_filtered_copy(source: Signal, other: Signal, lag: float) -> bool:
    """Whether `other` is `source` filtered, where `source` is `lag` seconds later."""
    step = source.interval
    time = other.time + step * round(lag / step)
    rows = np.flatnonzero((time > source.time[0]) & (time < source.time[-1]))
    rows = rows[:: len(rows) // MAX_ROWS + 1]
    taps = np.interp(time[rows] + step * TAPS[:, None], *source, left=np.nan, right=np.nan)
    whole = np.isfinite(taps.sum(axis=0) + other.values[rows])
    taps, wanted = taps[:, whole], other.values[rows][whole]
    if len(wanted) < MIN_ROWS_PER_TAP * len(TAPS) or step > 1 / MIN_RATE:
        return False
    frequency, floor = _noise_floor(source)
    if floor[0] < (MIN_NOISE * wanted.std()) ** 2:
        return False
    fit = regress(wanted, list(taps))
    error = fit.unexplained * wanted.var() * len(wanted) / (len(wanted) - len(TAPS))
    passed = np.abs(scipy.signal.freqz(fit.gains, worN=frequency, fs=1 / step)[1]) ** 2
    # The gain is capped, since it is arbitrary in a band that a filtered log lacks.
    return bool(error < MAX_NOISE_LEFT * np.mean(np.minimum(passed, 1.0) * floor))


def _noise_floor(signal: Signal) -> tuple[np.ndarray, np.ndarray]:
    """Frequencies, and the noise floor at each as the variance of white noise."""
    rate, values = 1 / signal.interval, signal.bridged()
    frequency, power = scipy.signal.welch(
        values, rate, "blackmanharris", min(64, len(values)), detrend="linear", average="median"
    )
    quick = np.searchsorted(frequency, min(NOISE_FREQUENCY, 0.4 * rate))
    power[:quick], power[-1] = power[quick], power[-2]
    return frequency, np.minimum.accumulate(power) * rate / 2
