"""The objective rating of two time histories, modelled on ISO/TS 18571."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from identify.signals.lag import correlations

INNER_CORRIDOR, OUTER_CORRIDOR = 0.05, 0.5
"""The corridors' half widths, as fractions of the measured peak."""
MAX_SHIFT = 0.2
WARPING_WINDOW = 0.1
"""The largest time shift and the warping window, as fractions of the signals' length."""
MAX_MAGNITUDE_ERROR, MAX_SLOPE_ERROR = 0.5, 2.0
SLOPE_SAMPLES = 9

MAX_WARPED = 2000
"""The most samples for dynamic time warping, whose cost is quadratic. A longer signal is thinned,
at most to `COARSEST_INTERVAL` in s. Beyond that, `MAX_PIECES` segments represent it."""
COARSEST_INTERVAL = 0.04
MAX_PIECES = 4


@dataclass(frozen=True)
class Rating:
    """The overall rating and its parts, each from 0 to 1. A perfect match has 1."""

    overall: float
    corridor: float
    phase: float
    magnitude: float
    slope: float


def rate(simulated: np.ndarray, measured: np.ndarray, interval: float) -> Rating | None:
    """The rating of two finite signals on one clock. None if `measured` is flat or too short."""
    if len(measured) < 2 * SLOPE_SAMPLES or np.ptp(measured) == 0:
        return None
    corridor = _corridor(simulated, measured)
    shift, length = _best_shift(simulated, measured), len(measured)
    phase = max(1 - abs(shift) / (MAX_SHIFT * length), 0.0)
    simulated = simulated[max(shift, 0) : length + min(shift, 0)]
    measured = measured[max(-shift, 0) : length - max(shift, 0)]
    magnitude = _closeness(*_warped(simulated, measured, interval), MAX_MAGNITUDE_ERROR)
    slope = _closeness(_slope(simulated), _slope(measured), MAX_SLOPE_ERROR)
    overall = 0.4 * corridor + 0.2 * (phase + magnitude + slope)
    return Rating(overall, corridor, phase, magnitude, slope)


def _corridor(simulated: np.ndarray, measured: np.ndarray) -> float:
    distance = np.abs(simulated - measured) / np.abs(measured).max()
    closeness = (OUTER_CORRIDOR - distance) / (OUTER_CORRIDOR - INNER_CORRIDOR)
    return float(np.mean(np.clip(closeness, 0, 1) ** 2))


def _best_shift(simulated: np.ndarray, measured: np.ndarray) -> int:
    """The smallest of the shifts with the highest correlation, in samples."""
    shifts, correlation = correlations(simulated, measured)
    allowed = np.abs(shifts) <= MAX_SHIFT * len(measured)
    shifts, correlation = shifts[allowed], np.nan_to_num(correlation[allowed], nan=-1.0)
    return int(min(shifts[correlation >= correlation.max() - 1e-12], key=abs))


def _closeness(simulated: np.ndarray, measured: np.ndarray, max_error: float) -> float:
    error, size = np.abs(simulated - measured).sum(), np.abs(measured).sum()
    return float(max(1 - error / size / max_error, 0.0)) if size else 0.0


def _slope(signal: np.ndarray) -> np.ndarray:
    """The centred moving average of the derivative. Its window narrows towards each end."""
    totals = np.concatenate([[0.0], np.cumsum(np.gradient(signal))])
    at = np.arange(len(signal))
    half_width = np.minimum(np.minimum(at, at[::-1]), SLOPE_SAMPLES // 2)
    return (totals[at + half_width + 1] - totals[at - half_width]) / (2 * half_width + 1)


def _warped(
    simulated: np.ndarray, measured: np.ndarray, interval: float
) -> tuple[np.ndarray, np.ndarray]:
    stride = min(-(-len(measured) // MAX_WARPED), max(round(COARSEST_INTERVAL / interval), 1))
    kept = np.arange(0, len(measured), stride)
    pieces = np.array_split(kept, -(-len(kept) // MAX_WARPED))
    paths = [
        piece[_warping_path(simulated[piece], measured[piece])]
        for piece in pieces[:: -(-len(pieces) // MAX_PIECES)]
    ]
    of_simulated, of_measured = np.vstack(paths).T
    return simulated[of_simulated], measured[of_measured]


def _warping_path(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The pairs of indices with the least sum of squared differences, within the window."""
    length = len(a)
    half_width = int(np.ceil(WARPING_WINDOW * length)) - 1
    # Column k of row i is the pair (i, i + k - half_width). No path enters a pair before the
    # start of b, or returns from one beyond its end.
    band = sliding_window_view(np.pad(b, half_width), 2 * half_width + 1)
    squares = (a[:, None] - band) ** 2
    along = np.cumsum(squares, axis=1)
    # cost[i, k + 1] is the cost of the best path to that pair.
    cost = np.full((length, 2 * half_width + 3), np.inf)
    cost[0, half_width + 1 : -1] = np.cumsum(squares[0, half_width:])
    rows = (cost[:-1, 1:-1], cost[:-1, 2:], (squares - along)[1:], along[1:], cost[1:, 1:-1])
    for diagonals, aboves, less, total, row in zip(*rows, strict=True):
        # A path enters the row somewhere and then runs along it: a running minimum finds where.
        np.add(np.fmin.accumulate(np.minimum(diagonals, aboves) + less), total, out=row)
    i, k, path = length - 1, half_width + 1, []
    while i > 0:
        path.append((i, i + k - 1 - half_width))
        above, left, diagonal = cost.item(i - 1, k + 1), cost.item(i, k - 1), cost.item(i - 1, k)
        if above <= left and above <= diagonal:
            i, k = i - 1, k + 1
        elif left <= diagonal:
            k -= 1
        else:
            i -= 1
    return np.array([*path, *((0, j) for j in range(k - 1 - half_width, -1, -1))])
