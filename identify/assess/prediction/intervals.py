"""The intervals of a test's metrics, and of their differences, from the metrics of the draws."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from identify.assess.prediction.draws import Draw
from identify.model.parameter_set import Z_95
from identify.procedures.standard.metrics import Metrics
from identify.words.phrase import joined, phrase

Drawn = Sequence[Mapping[str, float | None]]
"""Each draw's metrics. A draw that could not be driven has none."""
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


def metric_intervals(metrics: Metrics, draws: Sequence[Draw], drawn: Drawn) -> dict[str, Interval]:
    """The 95 % interval of each metric that the car and all its draws have."""
    return {
        key: around(value, deviations)
        for key, value in metrics.values.items()
        if value is not None
        and np.isfinite(deviations := deviations_of(key, value, draws, drawn)).all()
    }


def differences(
    baseline: tuple[Metrics, Drawn],
    variant: tuple[Metrics, Drawn],
    draws: Sequence[Draw],
    changed: Collection[str],
) -> dict[str, Difference]:
    """Each metric's difference. Both cars take the same draws, so what they share cancels.

    `changed` names the parameters that the variant sets.
    """
    found = {}
    for key, before in baseline[0].values.items():
        after = variant[0].values[key]
        if before is None or after is None:
            found[key] = Difference(None, reason=_lack(key, baseline[0], variant[0]))
            continue
        deviations = deviations_of(key, after, draws, variant[1])
        deviations -= deviations_of(key, before, draws, baseline[1])
        found[key] = _difference(after - before, before, deviations, draws, changed)
    return found


def _difference(
    value: float,
    baseline: float,
    deviations: np.ndarray,
    draws: Sequence[Draw],
    changed: Collection[str],
) -> Difference:
    is_lost = ~np.isfinite(deviations)
    known = np.where(is_lost, 0.0, deviations)
    low, high = interval = around(value, known)
    is_vague = np.array([bool(draw.unidentified) for draw in draws], bool)
    matters = max(-low, high) > NEGLIGIBLE * abs(baseline)
    if matters and np.sum(known[is_vague] ** 2) > MAX_UNIDENTIFIED_SHARE * np.sum(known**2):
        names = most_correlated(known, draws)
        if low < 0 < high or names[0] in changed or is_lost.any():
            prior_range = None if is_lost.any() else interval
            return Difference(None, None, resting_on(names, True), names, prior_range)
        if high - value > NARROW * abs(value):
            return Difference(value, interval, resting_on(names, False), names)
    if is_lost.any():
        return Difference(value, reason=phrase("what_if.no_interval"))
    return Difference(value, interval)


def resting_on(names: Sequence[str], is_withheld: bool) -> str:
    key = "what_if.unidentified" if is_withheld else "what_if.size_unidentified"
    return phrase(key, names=joined(names, "and"))


def most_correlated(deviations: np.ndarray, draws: Sequence[Draw]) -> tuple[str, ...]:
    """The unidentified parameters that explain most of a result, the strongest first."""
    covariance = Counter[str]()
    for deviation, draw in zip(deviations.tolist(), draws, strict=True):
        covariance.update({n: deviation * draw.direction.get(n, 0.0) for n in draw.unidentified})
    strongest = Counter({name: abs(x) for name, x in covariance.items()}).most_common(MAX_NAMED)
    return tuple(name for name, x in strongest if x >= NAMED_FROM * strongest[0][1])


def _lack(key: str, baseline: Metrics, variant: Metrics) -> str:
    before, after = baseline.reasons.get(key), variant.reasons.get(key)
    if before and not after:
        return phrase("what_if.baseline_lacks", reason=before)
    return after if before == after and after else phrase("what_if.variant_lacks", reason=after)


def deviations_of(key: str, value: float, draws: Sequence[Draw], drawn: Drawn) -> np.ndarray:
    """Each draw's part of the metric's standard deviation, or NaN where it lacks the metric."""
    values = np.array([metrics.get(key) for metrics in drawn], float)
    return np.asarray((values - value) * [draw.weight for draw in draws])


def around(value: float, deviations: np.ndarray) -> Interval:
    margin = Z_95 * float(np.linalg.norm(deviations))
    return value - margin, value + margin
