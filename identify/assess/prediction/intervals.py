"""The intervals of a test's metrics, and of their differences, from the metrics of the draws."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from identify.assess.prediction.draws import Draw
from identify.model.parameter_set import Z_95
from identify.procedures.standard.metrics import Metrics
from identify.words.phrase import joined, phrase

Deviations = Mapping[str, np.ndarray]
"""For each metric, each draw's part of its standard deviation. NaN: that draw lacks the metric."""
Interval = tuple[float, float]

MAX_UNIDENTIFIED_SHARE = 0.5
"""A difference rests on unidentified parameters if more of its variance comes from them."""
NARROW = 0.5
"""That does not matter if the margin of its interval is within this fraction of it."""
NEGLIGIBLE = 0.005
"""Nor does it if its whole interval is within this fraction of the baseline's value."""
NAMED_FROM, MAX_NAMED = 0.5, 3
"""A parameter is named from this fraction of the strongest correlation with the difference."""


@dataclass(frozen=True)
class Difference:
    """The changed car's metric less the baseline's, in SI."""

    value: float | None
    interval95: Interval | None = None
    reason: str | None = None
    """Why there is no value or no interval, or why the interval is wide."""
    rests_on: tuple[str, ...] = ()
    """The unidentified parameters that cause most of its uncertainty. The value is withheld if
    they leave its sign open, or if the first of them is what was changed."""
    prior_range95: Interval | None = None
    """The range that their priors leave to a value that is withheld."""


class Spread(NamedTuple):
    """The deviations of two cars that took the same draws, so that what they share cancels."""

    draws: Sequence[Draw]
    baseline: Deviations
    changed: Deviations
    difference: Deviations


def with_intervals(metrics: Metrics, deviations: Deviations) -> Metrics:
    """The metrics, with the 95 % interval of each that the car and all its draws have."""
    intervals = {
        key: around(value, deviations[key])
        for key, value in metrics.values.items()
        if value is not None and np.isfinite(deviations[key]).all()
    }
    return replace(metrics, intervals=intervals)


def differences(
    baseline: Metrics, variant: Metrics, spread: Spread | None, changed: Collection[str]
) -> dict[str, Difference]:
    """Each metric's difference. `changed` names the parameters that the variant sets."""
    found = {}
    for key, before in baseline.values.items():
        after = variant.values[key]
        if before is None or after is None:
            found[key] = Difference(None, reason=_lack(key, baseline, variant))
        elif spread is None:
            found[key] = Difference(after - before)
        else:
            found[key] = _difference(key, after - before, before, spread, changed)
    return found


def _difference(
    key: str, value: float, baseline: float, spread: Spread, changed: Collection[str]
) -> Difference:
    deviations, draws = spread.difference[key], spread.draws
    is_lost = ~np.isfinite(deviations)
    known = np.where(is_lost, 0.0, deviations)
    low, high = interval = around(value, known)
    is_vague = np.array([bool(draw.unidentified) for draw in draws], bool)
    matters = max(-low, high) > NEGLIGIBLE * abs(baseline)
    if matters and np.sum(known[is_vague] ** 2) > MAX_UNIDENTIFIED_SHARE * np.sum(known**2):
        # Mixed draws name no parameter. What was changed is then the likely one.
        suspects = (n for n in changed if any(n in draw.unidentified for draw in draws))
        names = most_correlated(known, draws) or tuple(suspects)
        is_open = low < 0 < high and not _is_as_sharp(known, spread.baseline[key][~is_vague])
        if is_open or (names and names[0] in changed) or is_lost.any():
            prior_range = None if is_lost.any() else interval
            return Difference(None, None, resting_on(names, True), names, prior_range)
        if high - value > NARROW * abs(value):
            return Difference(value, interval, resting_on(names, False), names)
    if is_lost.any():
        return Difference(value, reason=phrase("what_if.no_interval"))
    return Difference(value, interval)


def _is_as_sharp(difference: np.ndarray, measured: np.ndarray) -> bool:
    """Whether a difference is known as well as the calibration's data give the metric itself.

    If its interval includes zero, that is then a finding: the change is small.
    """
    return bool(np.linalg.norm(difference) <= np.linalg.norm(measured))


def resting_on(names: Sequence[str], is_withheld: bool) -> str:
    key = "what_if.unidentified" if is_withheld else "what_if.size_unidentified"
    return phrase(key, names=joined(names, "and") if names else phrase("what_if.some_parameters"))


def most_correlated(deviations: np.ndarray, draws: Sequence[Draw]) -> tuple[str, ...]:
    """The unidentified parameters that explain most of a result, the strongest first."""
    covariance = Counter[str]()
    for deviation, draw in zip(deviations.tolist(), draws, strict=True):
        covariance.update({n: deviation * draw.direction.get(n, 0.0) for n in draw.unidentified})
    strongest = Counter({name: abs(x) for name, x in covariance.items()}).most_common(MAX_NAMED)
    return tuple(name for name, x in strongest if x and x >= NAMED_FROM * strongest[0][1])


def _lack(key: str, baseline: Metrics, variant: Metrics) -> str:
    before, after = baseline.reasons.get(key), variant.reasons.get(key)
    if before and not after:
        return phrase("what_if.baseline_lacks", reason=before)
    return after if before == after and after else phrase("what_if.variant_lacks", reason=after)


def around(value: float, deviations: np.ndarray) -> Interval:
    margin = Z_95 * float(np.linalg.norm(deviations))
    return value - margin, value + margin
