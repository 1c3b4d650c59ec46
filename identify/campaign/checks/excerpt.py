"""Short segments of a calibration run, stored so that an altered copy can be recognised later.

Changing the last digit changes a hash. An excerpt keeps the sensor noise, which separates a copy
from a repeat, in about a kilobyte per channel.
"""

import base64
import zlib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d, uniform_filter1d

from identify.campaign.channels import setup_of
from identify.campaign.checks import near_duplicates
from identify.campaign.run import Run
from identify.signals.log import Log, Signal
from identify.signals.noise import noise_of

CHANNELS, PIECES, PIECE_ROWS = 2, 8, 200
NOISE_STEPS, RANGE_STEPS = 2, 5000  # The most rounding steps in the noise and in the range.
TICKS = 256  # Times are rounded to this many parts of the usual interval.
MAX_SMOOTHING = 10  # Rows.
GAP_INTERVALS = 2.5  # A longer step, in usual intervals, lies between two pieces.


class Excerpt(NamedTuple):
    pieces: tuple[Signal, ...]
    step: float
    """The step that its values are rounded to."""

    @classmethod
    def of(cls, signal: Signal, most: int) -> "Excerpt":
        """A short signal whole, or else the most excited piece of each of `most` parts."""
        values = signal.bridged()
        parts = np.array_split(np.arange(len(values)), np.clip(len(values) // PIECE_ROWS, 1, most))
        if len(values) > most * PIECE_ROWS:
            parts = [part[_most_excited(values[part])] for part in parts]
        noise = noise_of(values, near_duplicates.NOISE_ORDER)
        step = max(noise / NOISE_STEPS, np.ptp(values) / RANGE_STEPS)
        pieces = (Signal(signal.time[rows], signal.values[rows]) for rows in parts)
        return cls(tuple(piece for piece in pieces if piece.is_usable), float(f"{step:.3g}"))

    def stored(self) -> dict[str, Any]:
        """The excerpt as JSON data."""
        tick = float(f"{self.pieces[0].interval / TICKS:.9g}")
        time, values = map(np.concatenate, zip(*self.pieces, strict=True))
        filled = np.concatenate([piece.bridged() for piece in self.pieces])
        table = np.round([(time - time[0]) / tick, filled / self.step, np.isnan(values)])
        changes = np.diff(table.astype("<i8"), prepend=0)
        # Zigzag coding, and then grouping the bytes by significance, compresses best.
        planes = ((changes << 1) ^ (changes >> 63)).astype("<u8").view(np.uint8).reshape(-1, 8).T
        return {
            "start": float(time[0]),
            "tick": tick,
            "step": self.step,
            "rows": [len(piece.time) for piece in self.pieces],
            "samples": base64.b64encode(zlib.compress(planes.tobytes(), 9)).decode(),
        }

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Excerpt":
        """The stored excerpt. Damage raises ValueError, KeyError, TypeError or zlib.error."""
        packed, rows = base64.b64decode(stored["samples"]), [int(n) for n in stored["rows"]]
        planes = zlib.decompressobj().decompress(packed, 3 * 8 * PIECES * PIECE_ROWS)
        table = np.frombuffer(planes, np.uint8).reshape(8, 3 * sum(rows))
        folded = np.ascontiguousarray(table.T).view("<i8").reshape(3, -1)
        ticks, steps, missing = np.cumsum((folded >> 1) ^ -(folded & 1), axis=1)
        time, step = float(stored["start"]) + ticks * float(stored["tick"]), float(stored["step"])
        values = np.where(missing, np.nan, steps * step)
        edges = np.cumsum(rows)[:-1]
        return cls(tuple(map(Signal, np.split(time, edges), np.split(values, edges))), step)

    @property
    def signal(self) -> Signal:
        """The pieces on one clock, with an untrusted sample in each gap between them."""
        whole = Signal(*map(np.concatenate, zip(*self.pieces, strict=True)))
        after = np.flatnonzero(np.diff(whole.time) > GAP_INTERVALS * whole.interval) + 1
        middles = (whole.time[after - 1] + whole.time[after]) / 2
        return Signal(np.insert(whole.time, after, middles), np.insert(whole.values, after, np.nan))


def excerpts_of(run: Run, pieces: int) -> dict[str, Excerpt]:
    """Excerpts of the most informative responses. Those well above their noise come first."""
    names = dict.fromkeys([*near_duplicates.SlowSignals.of(run).slow, *setup_of(run.test).outputs])
    excited = [
        name
        for name in names
        if name != "speed" and name in run.log and near_duplicates.moves(run.log[name])
        if len(run.log[name].time) >= near_duplicates.MIN_ROWS
    ]
    return {name: Excerpt.of(run.log[name], pieces) for name in excited[:CHANNELS]}


def is_copy_of(run: Run, excerpts: Mapping[str, Excerpt]) -> bool:
    """Whether `run` holds these excerpts rounded, converted, resampled or filtered."""
    shared = {
        n: e for n, e in excerpts.items() if n in run.log and near_duplicates.moves(run.log[n])
    }
    if not shared:
        return False
    signals = {name: excerpt.signal for name, excerpt in shared.items()}
    if _is_rounded(run.log, shared, signals):
        return True
    # On a rig or a rough road, separate runs share content that looks like noise.
    if not run.is_driving or run.test == "ride":
        return False
    pairs = [(signal, run.log[name]) for name, signal in signals.items()]
    return any(
        near_duplicates.is_filtered_copy(new, kept, lag)
        or near_duplicates.is_filtered_copy(kept, new, -lag)
        for lag in _lags(run.log, shared)
        for kept, new in _similar(pairs, lag)
    )


def _similar(pairs: Sequence[tuple[Signal, Signal]], lag: float) -> list[tuple[Signal, Signal]]:
    """The pairs that agree at this lag, or none if any pair differs."""
    similar = []
    for kept, new in pairs:
        if (alike := _are_alike(kept, new, lag)) is False:
            return []
        if alike:
            similar.append((kept, new))
    return similar


def _most_excited(values: np.ndarray) -> slice:
    slow = uniform_filter1d(values - values.mean(), 2 * MAX_SMOOTHING)
    variance = uniform_filter1d(slow**2, PIECE_ROWS) - uniform_filter1d(slow, PIECE_ROWS) ** 2
    start = int(variance[PIECE_ROWS // 2 :][: len(values) - PIECE_ROWS + 1].argmax())
    return slice(start, start + PIECE_ROWS)


def _lags(log: Log, excerpts: Mapping[str, Excerpt]) -> Iterator[float]:
    """The lags in s at which the log best matches each piece, without repeats."""
    found: list[float] = []
    for name, excerpt in excerpts.items():
        interval, new = excerpt.pieces[0].interval, log[name]
        grid = np.arange(new.time[0], new.time[-1], interval)
        values = new.bridged(grid)
        for piece in excerpt.pieces if len(grid) >= near_duplicates.MIN_ROWS else ():
            even = piece.bridged(np.arange(piece.time[0], piece.time[-1], interval))
            lag = grid[0] + interval * near_duplicates.best_shift(values, even) - piece.time[0]
            if all(abs(lag - other) > 2 * interval for other in found):
                found.append(lag)
                yield lag


def _are_alike(kept: Signal, new: Signal, lag: float) -> bool | None:
    """Whether the smoothed signals agree. None if too little happens where they overlap."""
    other = np.interp(kept.time + lag, *new, left=np.nan, right=np.nan)
    both = np.isfinite(kept.values + other)
    if both.sum() < PIECE_ROWS / 2:
        return None
    width = min(near_duplicates.SMOOTHING / kept.interval, MAX_SMOOTHING)
    first, second = (gaussian_filter1d(x[both], width) for x in (kept.values, other))
    if not near_duplicates.is_above_noise(first, kept.values[both]):
        return None
    return near_duplicates.are_alike(first, second, 0)


def _is_rounded(log: Log, excerpts: Mapping[str, Excerpt], signals: Mapping[str, Signal]) -> bool:
    """Whether the log holds every excerpt row for row, when aligned by any one piece."""

    def holds(name: str, lag: float) -> bool:
        (time, kept), new = signals[name], log[name]
        rows = np.interp(time + lag, new.time, np.arange(len(new.time)), left=-1, right=-1)
        values = np.where(rows < 0, np.nan, new.values[np.round(rows).astype(int)])
        return near_duplicates.is_rounded_copy(kept, values, excerpts[name].step / 2)

    for name, excerpt in excerpts.items():
        values = log[name].bridged()
        for piece in excerpt.pieces:
            shift = near_duplicates.best_shift(values, piece.bridged())
            lag = log[name].time[max(shift, 0)] - piece.time[max(-shift, 0)]
            if all(holds(other, lag) for other in excerpts):
                return True
    return False
