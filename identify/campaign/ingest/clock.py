"""Turns a file's timestamps into a clock that rises strictly."""

from pathlib import Path

import numpy as np

from identify.campaign.readers.recording import Samples
from identify.campaign.run import Finding
from identify.errors import InputError
from identify.signals.log import Signal
from identify.words.phrase import phrase

DROPPED = phrase("findings.dropped")
DECIMALS = 9
UNIX_DECIMALS = 6  # A double holds today's Unix time to a quarter of a microsecond.
UNIX_ORIGIN = 1e6  # s. A clock that starts later is rounded as Unix time is.
MIN_REGULAR_ROWS = 10  # Fewer rows do not show whether the last one is stray.
MAX_GAP_SHARE = 0.2  # If more of the steps are gaps, a gap before the last row is normal.
MIN_SPARSE_SAMPLES, SPARSE_ROWS = 3, 2  # A sparse channel's samples, and its rows per sample.
LOST_SAMPLE = 1.5  # A step of more than this many usual intervals lacks a sample.
MIN_ROUNDED_STEPS = 10  # Rounding makes at least this many steps longer, and as many shorter.
MIN_ROUNDING = 0.002  # A smaller last digit, as a fraction of the interval, does no harm.
ROUNDING_SLACK = 1.02  # Rounding errors span one last digit. This allows for the fitted rate.


def since(time: np.ndarray, origin: float) -> np.ndarray:
    """`time` counted from `origin`, without the rounding error that a large origin leaves."""
    return np.round(time - origin, UNIX_DECIMALS if abs(origin) > UNIX_ORIGIN else DECIMALS)


def restarts(time: np.ndarray) -> np.ndarray:
    """The indices at which time falls back."""
    return np.flatnonzero(np.diff(time) < 0) + 1


def rows_of_part(time: np.ndarray, part: int, path: Path) -> slice:
    edges = [0, *restarts(time), len(time)]
    if part >= len(edges):
        raise InputError(f"{path} has {len(edges) - 1} part(s), so 'part: {part}' is too high.")
    return slice(edges[part - 1], edges[part])


def refuse_backwards(samples: Samples, time: np.ndarray, path: Path) -> None:
    back = restarts(time)
    if not back.size:
        return
    at = back[0]
    place = f"sample {at + 1}" if samples.lines is None else f"line {samples.lines[at]}"
    raise InputError(
        f"{path}, {place}: time runs backwards, from {time[at - 1]:.10g} s to {time[at]:.10g} s. "
        f"If the file holds {back.size + 1} runs, pick one with 'part: 1' in the run; "
        "if not, correct or delete that row."
    )


def stray_rows(time: np.ndarray) -> tuple[slice, list[Finding]]:
    """The rows to keep. A logger that is switched off often writes one last, wrong row."""
    if len(time) < MIN_REGULAR_ROWS:
        return slice(None), []
    gaps = Signal(time, time).gaps
    if (gaps[-1] and gaps.mean() < MAX_GAP_SHARE) or time[-1] < time[-2]:
        return slice(-1), [Finding("time", phrase("findings.stray_last_row"), 1, DROPPED)]
    return slice(None), []


def merge_repeats(time: np.ndarray, values: np.ndarray) -> Signal:
    """One sample for each timestamp: the mean of those that share it."""
    is_new = np.diff(time, prepend=-np.inf) > 0
    if is_new.all():
        return Signal(time, values)
    first, known = np.flatnonzero(is_new), ~np.isnan(values)
    total = np.add.reduceat(np.where(known, values, 0.0), first)
    count = np.add.reduceat(known.astype(float), first)
    return Signal(time[first], total / np.where(count > 0, count, np.nan))


def is_sparse(time: np.ndarray, known: np.ndarray) -> bool:
    """Whether a channel's empty cells are in other channels' rows, and so are no lost samples.

    `known` is a mask of the rows that have a value.
    """
    rows = np.flatnonzero(known)
    if not MIN_SPARSE_SAMPLES <= len(rows) < len(known):
        return False
    steps, skips = np.diff(time[rows]), np.diff(rows) > 1
    if restarts(time[:-1]).size and np.all(steps >= 0):
        return True  # The rows are in order for each message, but not among messages.
    if np.median(np.diff(rows)) >= SPARSE_ROWS:
        return True
    if not (skips.any() and np.any(steps > 0)):
        return False
    usual = np.quantile(steps[steps > 0], 0.5, method="lower")
    return bool(np.median(steps[skips]) <= LOST_SAMPLE * usual)


def unrounded(time: np.ndarray) -> np.ndarray:
    """The steady clock that `time` was rounded from, or else `time` itself.

    60 Hz with three decimals steps by 16 or 17 ms, and its median step says 58.8 Hz.
    """
    steps = np.round(np.diff(time), UNIX_DECIMALS)
    sizes, counts = np.unique(steps, return_counts=True)
    commonest = np.argsort(counts)[-2:]
    if len(sizes) <= 1 or counts[commonest].min() < MIN_ROUNDED_STEPS:
        return time
    short, long = np.sort(sizes[commonest])
    digit = 10.0 ** np.round(np.log10(long - short))
    if short < 0 or digit < MIN_ROUNDING * long or not np.isclose(long - short, digit, rtol=0.01):
        return time
    is_single = (steps == short) | (steps == long)
    intervals = np.where(is_single, 1, np.round(steps / steps[is_single].mean()))
    if not np.all(intervals >= 1):
        return time
    ticks, elapsed = np.append(0, np.cumsum(intervals)), time - time[0]
    fitted = 1 / np.polyfit(ticks, elapsed, 1)[0]
    for rate in (np.round(fitted), fitted):
        if rate > 0 and np.ptp(elapsed - ticks / rate) <= ROUNDING_SLACK * digit:
            return np.asarray(time[0] + ticks / rate)
    return time


def as_sampled(time: np.ndarray, values: np.ndarray) -> Signal:
    """A column's own samples, timed from its clock's first, with no check or repair of values."""
    timed = ~np.isnan(time)
    time, values = time[timed], values[timed]
    own = ~np.isnan(values) if is_sparse(time, ~np.isnan(values)) else slice(None)
    return Signal(since(unrounded(time[own]), time[0]), values[own])


def rig_clock(time: np.ndarray) -> np.ndarray:
    """A rising time for every row. Where the rig's does not rise, it advances one usual step."""
    steps = np.diff(time)
    rising = steps > 0
    if rising.all():
        return since(time, time[0])
    usual = np.median(steps[rising]) if rising.any() else 1.0
    return since(np.concatenate([[0.0], np.cumsum(np.where(rising, steps, usual))]), 0.0)
