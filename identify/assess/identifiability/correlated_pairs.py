"""Parameters that a fit cannot separate, or that end at a bound or far from their prior."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import combinations

import numpy as np

from identify.assess.identifiability.envelope import Quantity
from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.model.parameter import GRAVITY, Parameter, Values
from identify.model.parameter_set import Z_95, Estimate, ParameterSet

CORRELATED_ABOVE = 0.9
"""Correlation, plain or partial, above which a pair is reported."""
MIN_CORRELATION = 0.6  # plain, which a pair needs in any case
PRIOR_MARGIN = 0.01  # by which a correlation may exceed the prior's and still be due to it
ONE_SPEED = 1.3
"""Ratio of the highest to the lowest speed below which the runs count as one speed."""
GENTLE_AY = 0.7 * GRAVITY
SLOW_STEERING = 1.0  # Hz

STIFFNESS = ("*cornering_stiffness*",)
ELASTIC = (*STIFFNESS, "steering_compliance", "steering.flexibility", "roll_steer_*", "*bump_steer")
GRIP = ("friction_*", "*scale_friction_y", "*curvature*", "*.shape", "*_load_loss")
LAG = ("*.delay", "*relaxation*")
INERTIA = ("yaw_inertia", *LAG, *STIFFNESS)
CAUSES = (
    ("one_speed", ("steering_ratio",), ELASTIC),
    ("one_speed", ("*.delay",), ("*relaxation*",)),
    ("no_sideslip", STIFFNESS, STIFFNESS),
    ("no_roll", ("roll_gradient", "roll_arm", "*anti_roll_rate"), ("ay.gain", "roll_*", *ELASTIC)),
    ("gentle", GRIP, GRIP),
    ("slow_steering", ("yaw_inertia", *LAG), INERTIA),
    ("in_series", ELASTIC, ELASTIC),
    ("offsets", ("*.offset",), ("*.offset",)),
)
"""Each cause, with the patterns of two names that it correlates. The first match is reported."""


@dataclass(frozen=True)
class CorrelatedPair:
    first: str
    second: str
    correlation: float
    cause: str
    """One of CAUSES, or "unknown"."""


def find_correlated_pairs(
    parameters: ParameterSet, statistics: FitStatistics
) -> tuple[CorrelatedPair, ...]:
    """The pairs with at least one parameter that is not identified, the most correlated first.

    Where three or more parameters trade off, no two of them need be highly correlated. So a pair
    also counts if its partial correlation, given one further parameter, is high.
    """
    names, covariance = statistics.covariance(parameters)
    stds = np.sqrt(np.diag(covariance))
    correlation = covariance / np.outer(stds, stds)
    causes = _causes_present(statistics)
    correlated_pairs = [
        CorrelatedPair(
            names[i], names[j], float(correlation[i, j]), _cause(names[i], names[j], causes)
        )
        for i, j in combinations(range(len(names)), 2)
        if abs(correlation[i, j]) > MIN_CORRELATION
        and {parameters[names[i]].status, parameters[names[j]].status} != {"identified"}
        and _largest_correlation(correlation, i, j) > CORRELATED_ABOVE
        and not _correlated_in_prior(parameters[names[i]].parameter, names[j], correlation[i, j])
        and not _correlated_in_prior(parameters[names[j]].parameter, names[i], correlation[i, j])
    ]
    return tuple(sorted(correlated_pairs, key=lambda pair: -abs(pair.correlation)))


def _correlated_in_prior(first: Parameter, other: str, correlation: float) -> bool:
    """Whether two values are correlated because of their prior, and not because of the runs."""
    if first.partner and other.endswith(first.partner[0]):
        return correlation > 0
    return other == first.other_axle and 0 < correlation <= first.axle_correlation + PRIOR_MARGIN


def at_bounds(parameters: ParameterSet) -> tuple[str, ...]:
    """The fitted values that ended on a bound, where an interval says little."""
    fitted = parameters.without_priors()
    return tuple(n for n in fitted.free() if fitted[n].is_at_bound and not fitted[n].is_stated)


def outside_prior(parameters: ParameterSet, prior: Values) -> tuple[str, ...]:
    """Unidentified values outside the prior's 95 % interval. They have absorbed model error."""
    return tuple(
        name
        for name in prior
        if name in parameters
        and parameters[name].status == "unidentified"
        and abs(_distance(parameters[name], prior[name])) > Z_95
    )


def _distance(estimate: Estimate, other: float) -> float:
    if not estimate.parameter.log:
        return (estimate.value - other) / estimate.prior_std
    return math.log(estimate.value / other) / estimate.prior_std if other > 0 else math.inf


def _largest_correlation(correlation: np.ndarray, i: int, j: int) -> float:
    """The pair's correlation, or its largest partial correlation given one other parameter."""
    first, second = (np.delete(correlation[k], [i, j]) for k in (i, j))
    left = np.sqrt(np.maximum((1 - first**2) * (1 - second**2), 1e-12))
    partial = np.abs(correlation[i, j] - first * second) / left
    return float(partial.max(initial=abs(correlation[i, j])))


def _causes_present(statistics: FitStatistics) -> Collection[str]:
    def top(quantity: Quantity) -> float:
        return statistics.envelope.get(quantity, (0, math.inf))[1]

    slowest = statistics.envelope.get("speed", (0, 0))[0]
    holds = {
        "one_speed": top("speed") < ONE_SPEED * slowest,
        "no_sideslip": not {"sideslip", "vy"} & statistics.errors.keys(),
        "no_roll": not {"roll", "roll_rate"} & statistics.errors.keys(),
        "gentle": top("ay") < GENTLE_AY,
        "slow_steering": top("frequency") < SLOW_STEERING,
    }
    return {cause for cause, _, _ in CAUSES if holds.get(cause, True)}


def _cause(first: str, second: str, present: Collection[str]) -> str:
    return next((cause for cause in _causes_of(first, second) if cause in present), "unknown")


def _causes_of(first: str, second: str) -> Iterator[str]:
    def among(name: str, patterns: tuple[str, ...]) -> bool:
        return any(fnmatchcase(name, pattern) for pattern in patterns)

    for cause, some, others in CAUSES:
        if any(among(a, some) and among(b, others) for a, b in ((first, second), (second, first))):
            yield cause
