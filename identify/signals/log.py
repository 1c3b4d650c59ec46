"""A log, measured or simulated: the same type, so each metric and plot is written once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

GAP_INTERVALS = 5.5
MIN_GAP = 0.055
"""The shortest gap, in sample intervals and in s. A gap must exceed both."""
AVERAGE_ABOVE = 1.5
"""Ratio of the new to the old sample interval from which resampling averages."""
SAME_INSTANT = 1e-4
"""Rounding error of a time, as a fraction of the sample interval."""


class Signal(NamedTuple):
    """One channel on its own clock. Time rises strictly; NaN marks a sample that is not trusted."""

    time: np.ndarray
    values: np.ndarray

    @property
    def interval(self) -> float:
        return _median_step(self.time)

    @property
    def gaps(self) -> np.ndarray:
        """A mask of the steps between samples that are too long to interpolate over."""
        return np.diff(self.time) > max(GAP_INTERVALS * self.interval, MIN_GAP)

    @property
    def is_usable(self) -> bool:
        return bool(np.isfinite(self.values).any())

    def bridged(self, time: np.ndarray | None = None) -> np.ndarray:
        """The values, interpolated linearly across gaps and held beyond the ends.

        Use this where a gap is not allowed, as in a model's input or a filter. Anything that is
        scored or fitted must come from `at`, which invents no values. The signal must be usable.
        """
        known = np.isfinite(self.values)
        return np.interp(self.time if time is None else time, self.time[known], self.values[known])

    def at(self, time: np.ndarray) -> np.ndarray:
        """The signal at evenly spaced times: NaN outside its span and in its gaps.

        Where `time` is coarser than the signal, each value is the mean over its interval, so that
        vibration does not alias into the band that is fitted.
        """
        time = np.asarray(time, dtype=float)
        if len(self.time) <= 1:
            return np.interp(time, self.time, self.values, left=np.nan, right=np.nan)
        if np.array_equal(time, self.time):
            return np.array(self.values, dtype=float)
        values = self._interpolated(time)
        step = _median_step(time) if time.size > 1 else 0.0
        if step < AVERAGE_ABOVE * self.interval:
            return values
        means = self._means(time, step)
        return np.where(np.isnan(values) | np.isnan(means), values, means)

    def _interpolated(self, time: np.ndarray) -> np.ndarray:
        left = np.clip(np.searchsorted(self.time, time) - 1, 0, len(self.time) - 2)
        since, until = time - self.time[left], self.time[left + 1] - time
        before, after = self.values[left], self.values[left + 1]
        values = before + (after - before) * since / (since + until)
        values = np.where((since < 0) | (until < 0) | self.gaps[left], np.nan, values)
        rounding = SAME_INSTANT * self.interval
        values = np.where(np.abs(since) <= rounding, before, values)
        return np.where(np.abs(until) <= rounding, after, values)

    def _means(self, time: np.ndarray, step: float) -> np.ndarray:
        """The mean of the valid samples round each time. Near an end, the window narrows."""
        heights = (self.values[1:] + self.values[:-1]) / 2
        trusted = ~(np.isnan(heights) | self.gaps)
        widths = np.diff(self.time) * trusted
        half_width = np.clip(np.minimum(time - self.time[0], self.time[-1] - time), 0, step / 2)

        def integral(pieces: np.ndarray) -> np.ndarray:
            total = np.concatenate([[0.0], np.cumsum(pieces)])
            return np.interp(time + half_width, self.time, total) - np.interp(
                time - half_width, self.time, total
            )

        area, width = integral(np.where(trusted, heights, 0) * widths), integral(widths)
        return area / np.where(width > self.interval / 2, width, np.nan)


def _median_step(time: np.ndarray) -> float:
    """The median of the steps. It is asked for so often that `np.median`'s overhead would count."""
    steps = np.sort(time[1:] - time[:-1])
    return (
        float(steps[(len(steps) - 1) // 2] + steps[len(steps) // 2]) / 2 if len(steps) else np.nan
    )


@dataclass(frozen=True)
class Log(Mapping[str, Signal]):
    """Signals by channel name, in SI units and ISO axes."""

    signals: Mapping[str, Signal]

    @classmethod
    def from_columns(cls, time: np.ndarray, columns: Mapping[str, np.ndarray]) -> "Log":
        return cls({name: Signal(time, values) for name, values in columns.items()})

    def __getitem__(self, name: str) -> Signal:
        return self.signals[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.signals)

    def __len__(self) -> int:
        return len(self.signals)


def stretches(mask: np.ndarray) -> np.ndarray:
    """Start and stop of each segment in which `mask` is true, one pair in each row."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)


def plateaus(values: np.ndarray, shortest: float) -> Iterator[tuple[int, int]]:
    """Start and stop of each segment of one value that has at least `shortest` samples."""
    level = stretches(np.diff(values) == 0) + np.array([0, 1])
    yield from level[level[:, 1] - level[:, 0] >= shortest].tolist()


def extreme_rows(values: np.ndarray, size: int) -> np.ndarray:
    """The indices of the minimum and maximum of each block, so that a plot loses no peak."""
    blocks = np.pad(values, (0, -len(values) % size), "edge").reshape(-1, size)
    extremes = np.stack([blocks.argmin(axis=1), blocks.argmax(axis=1)])
    return np.unique(extremes + size * np.arange(len(blocks)))
