"""Withholds a simulated test's metrics where the calibration gives no basis for them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace

from identify.procedures.standard.metrics import Facts, Metrics
from identify.procedures.standard.motion import STEERING_WHEEL
from identify.signals.log import Log, Signal
from identify.storage.parameters.notices import Aspect
from identify.words.phrase import phrase

OTHER_RATIO = 2.0
"""A trial factor on the steering ratio. A power of two adds no rounding error."""
TOLERANCE = 1e-3


def without(metrics: Metrics, keys: Iterable[str], reason: str) -> Metrics:
    gone = [key for key in keys if metrics.values[key] is not None]
    return replace(
        metrics,
        values={**metrics.values, **dict.fromkeys(gone)},
        reasons={**metrics.reasons, **dict.fromkeys(gone, reason)},
        intervals={key: ends for key, ends in metrics.intervals.items() if key not in gone},
    )


def supported(
    measure: Callable[[Log, Facts], Metrics], log: Log, facts: Facts, guesses: Iterable[Aspect]
) -> Metrics:
    """The log's metrics, without those that depend on one of the `guesses`."""
    metrics = whole = measure(log, facts)
    for aspect in guesses:
        if not any(channel in log for channel in aspect.channels):
            continue
        if STEERING_WHEEL in aspect.channels:
            other = measure(*_with_other_ratio(log, facts))
        else:
            other = measure(without_channels(log, [aspect]), facts)
            titles = {chart.title for chart in other.charts}
            metrics = replace(metrics, charts=tuple(c for c in metrics.charts if c.title in titles))
        differing = (key for key, x in whole.values.items() if not _is_same(x, other.values[key]))
        metrics = without(metrics, differing, phrase("reasons.never_logged", aspect=aspect.name))
    return metrics


def without_channels(log: Log, guesses: Iterable[Aspect]) -> Log:
    """The log without the guessed channels. The steering stays, because it drove the car."""
    gone = {channel for aspect in guesses for channel in aspect.channels} - {STEERING_WHEEL}
    return Log({name: signal for name, signal in log.items() if name not in gone})


def _with_other_ratio(log: Log, facts: Facts) -> tuple[Log, Facts]:
    """The same drive in a car with another steering ratio."""
    wheel, ratio = log[STEERING_WHEEL], facts.steering_ratio
    scaled = Log({**log, STEERING_WHEEL: Signal(wheel.time, OTHER_RATIO * wheel.values)})
    return scaled, replace(facts, steering_ratio=ratio and OTHER_RATIO * ratio)


def _is_same(first: float | None, second: float | None) -> bool:
    return first is None or (second is not None and math.isclose(first, second, rel_tol=TOLERANCE))
