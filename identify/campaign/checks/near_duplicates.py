"""A log that is another one rounded, converted, resampled or filtered.

Likeness alone proves nothing, since a steering robot repeats a manoeuvre closely. But no repeat
shares the sensors' noise. Pass one log through the filter that best turns it into the other: from
a repeat, the error holds at least the noise that the filter let through. From a copy it does not.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import scipy.signal
from scipy.ndimage import gaussian_filter1d

from identify.campaign.channels import setup_of
from identify.campaign.run import Run
from identify.signals.log import Signal
from identify.signals.noise import noise_of
from identify.signals.regression import regress

COMPARED = ("yaw_rate", "ay", "roll", "sideslip", "steering_torque", "ax", "speed")
STEP, SMOOTHING = 0.02, 0.1
SHORTEST = 2.0
"""In seconds. The two must also have half of the shorter one in common."""
NOISE_ORDER = 4
"""The order of the differences that measure noise. A slow log needs a high one."""
EVENTFUL = 12.0
"""A channel is compared if its slow part varies this many times as much as its noise."""
ALIKE = 0.03
"""The most that slow parts differ, as a share. One noise seed may serve different manoeuvres."""
TAPS = np.arange(-16, 17)
MAX_ROWS = 4000
ABOVE_MANOEUVRES, SLOWEST_RATE = 12.0, 19.0
"""In Hz. A slower log has no band that holds noise alone."""
NOISE_LEFT = 0.25
"""In a copy's error, at most this share of the noise power that a repeat would leave."""
NOISELESS = 1e-3
"""Of a channel's swing. A floor below this may be the manoeuvre's own, and proves nothing."""
FEWEST_ROWS, FEWEST_LEVELS = 50, 5
MAX_ROUNDING = 0.25
"""Of a channel's standard deviation."""


class SlowSignals(NamedTuple):
    """A run, and the slow part of each channel that moves in it."""

    run: Run
    start: float
    slow: Mapping[str, np.ndarray]

    @classmethod
    def of(cls, run: Run) -> "SlowSignals":
        # On a rig or a rough road, what honest runs share is as jagged as noise.
        names = COMPARED if run.is_driving and run.test != "ride" else ()
        signals = {n: run.log[n] for n in names if n in run.log}
        start = max((s.time[0] for s in signals.values()), default=0.0)
        end = min((s.time[-1] for s in signals.values()), default=0.0)
        time, slow = np.arange(start, end, STEP), {}
        for name, signal in signals.items() if end - start > SHORTEST else ():
            coarse = Signal(time, signal.at(time))
            if coarse.is_usable and len(signal.time) > len(TAPS):
                smooth = gaussian_filter1d(coarse.bridged(), SMOOTHING / STEP)
                if smooth.std() > EVENTFUL * noise_of(signal.bridged(), NOISE_ORDER) + 1e-9:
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
    return any(is_made_from(a, b, lag) or is_made_from(b, a, -lag) for a, b in pairs)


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


def moves(signal: Signal) -> bool:
    return len(np.unique(signal.values[np.isfinite(signal.values)])) >= FEWEST_LEVELS


def overlap(first: np.ndarray, second: np.ndarray, shift: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows that both have, if `second` starts at the row `shift` of `first`."""
    first, second = first[max(shift, 0) :], second[max(-shift, 0) :]
    return first[: len(second)], second[: len(first)]


def is_rounded_copy(first: np.ndarray, second: np.ndarray, slack: float = 0.0) -> bool:
    """Whether one of these is the other, row for row, with fewer digits.

    Each of its values is then the nearest, of all that it takes, to the other's. This needs no
    noise, and a repeat with noise breaks it. `slack` is how far `first` may be off.
    """
    both = np.isfinite(first + second)
    first, second = first[both], second[both]
    levels = np.unique(second)
    if len(first) < FEWEST_ROWS or len(levels) < FEWEST_LEVELS or np.ptp(first) == 0:
        return False
    above = np.clip(np.searchsorted(levels, first), 1, len(levels) - 1)
    nearest = np.minimum(np.abs(levels[above] - first), np.abs(levels[above - 1] - first))
    is_nearest = np.abs(second - first) <= nearest + 2 * slack + 1e-9 * np.ptp(levels)
    is_near = np.std(second - first) < MAX_ROUNDING * np.std(first)
    return bool(is_nearest.all() and is_near)


def best_shift(first: np.ndarray, second: np.ndarray) -> int:
    """The sample of `first` at which `second` starts, for the least relative difference."""
    shifts = scipy.signal.correlation_lags(len(first), len(second))
    begin, end = np.maximum(shifts, 0), np.minimum(shifts + len(second), len(first))
    count = end - begin

    def sums(values: np.ndarray, back: np.ndarray | int) -> np.ndarray:
        total = np.append(0.0, np.cumsum(values))
        return total[end - back] - total[begin - back]

    first, second = first - first.mean(), second - second.mean()
    a, b = sums(first, 0), sums(second, shifts)
    power = sums(first**2, 0) + sums(second**2, shifts) - (a**2 + b**2) / count
    shared = scipy.signal.correlate(first, second, method="fft") - a * b / count
    shorter = min(len(first), len(second))
    is_enough = count >= max(min(SHORTEST / STEP, shorter), shorter / 2)
    is_enough &= power > 1e-6 * power.max()
    return int(shifts[np.argmax(np.where(is_enough, shared / np.maximum(power, 1e-30), -1))])


def are_alike(first: np.ndarray, second: np.ndarray, shift: int) -> bool:
    first, second = overlap(first, second, shift)
    # Smoothing bends the ends.
    edge = round(2 * SMOOTHING / STEP)
    inside = slice(edge, len(first) - edge)
    fit = regress(second[inside], [first[inside], np.gradient(first)[inside]])
    return bool(abs(fit.gains[0] - 1) < ALIKE and fit.unexplained < (2 * ALIKE) ** 2)


def is_made_from(source: Signal, other: Signal, lag: float) -> bool:
    """`other` at any time shows what `source` does `lag` later."""
    step = source.interval
    time = other.time + step * round(lag / step)
    rows = np.flatnonzero((time > source.time[0]) & (time < source.time[-1]))
    rows = rows[:: len(rows) // MAX_ROWS + 1]
    taps = np.interp(time[rows] + step * TAPS[:, None], *source, left=np.nan, right=np.nan)
    whole = np.isfinite(taps.sum(axis=0) + other.values[rows])
    taps, wanted = taps[:, whole], other.values[rows][whole]
    if len(wanted) < 1.5 * len(TAPS) or step > 1 / SLOWEST_RATE:
        return False
    frequency, floor = _noise_floor(source)
    if floor[0] < (NOISELESS * wanted.std()) ** 2:
        return False
    fit = regress(wanted, list(taps))
    error = fit.unexplained * wanted.var() * len(wanted) / (len(wanted) - len(TAPS))
    passed = np.abs(scipy.signal.freqz(fit.gains, worN=frequency, fs=1 / step)[1]) ** 2
    # Where a filtered log holds nothing, the gain is arbitrary and the floor only leakage.
    return bool(error < NOISE_LEFT * np.mean(np.minimum(passed, 1.0) * floor))


def _noise_floor(signal: Signal) -> tuple[np.ndarray, np.ndarray]:
    """By frequency, as the variance of white noise: what surely is no manoeuvre or vibration."""
    rate, values = 1 / signal.interval, signal.bridged()
    frequency, power = scipy.signal.welch(
        values, rate, "blackmanharris", min(64, len(values)), detrend="linear", average="median"
    )
    quick = np.searchsorted(frequency, min(ABOVE_MANOEUVRES, 0.4 * rate))
    power[:quick], power[-1] = power[quick], power[-2]
    return frequency, np.minimum.accumulate(power) * rate / 2
