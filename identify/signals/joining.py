"""Several runs in one log, with a gap in time between them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from identify.signals.log import Log, Signal

GAP = 2.0  # s


def joined(logs: Sequence[Log]) -> Log:
    """The logs one after another. A channel is NaN during a run that lacks it."""
    names = dict.fromkeys(name for log in logs for name in log)
    parts: dict[str, list[Signal]] = {name: [] for name in names}
    begin = 0.0
    for log in logs:
        first = next(iter(log.values())).time
        shift = begin - min(signal.time[0] for signal in log.values())
        for name in names:
            time, values = log.get(name, Signal(first, np.full(len(first), np.nan)))
            parts[name].append(Signal(time + shift, values))
        begin = max(signal.time[-1] for signal in log.values()) + shift + GAP
    return Log(
        {n: Signal(*map(np.concatenate, zip(*own, strict=True))) for n, own in parts.items()}
    )


def separated(log: Log) -> list[Log]:
    """The inverse of `joined`: the log, split wherever all channels pause."""
    time = np.unique(np.concatenate([signal.time for signal in log.values()]))
    edges = [-np.inf, *time[1:][np.diff(time) > GAP / 2], np.inf]
    return [_between(log, begin, end) for begin, end in pairwise(edges)]


def _between(log: Log, begin: float, end: float) -> Log:
    signals = {}
    for name, (time, values) in log.items():
        inside = slice(*np.searchsorted(time, [begin, end]))
        if np.isfinite(values[inside]).any():
            signals[name] = Signal(time[inside], values[inside])
    return Log(signals)
