"""Parameters that a fit cannot tell apart or has strained, and the likely reason."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import combinations

import numpy as np

from identify.assess.identifiability.envelope import Quantity
from identify.assess.identifiability.support import Support
from identify.model.parameter import GRAVITY, Parameter, Values
from identify.model.parameter_set import Z_95, Estimate, ParameterSet

CORRELATED_ABOVE = 0.9
"""Of a pair's correlation, as it is or with one further parameter known."""
MIN_CORRELATION = 0.6
ONE_SPEED = 1.3
"""Runs whose speeds differ by less than this factor are near one speed."""
GENTLE_AY = 0.7 * GRAVITY
SLOW_STEERING = 1.0
AT_BOUND = 0.01
"""In the parameter's prior standard deviations."""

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
"""A cause, and the patterns of two names that it tangles. The first that holds is given."""


@dataclass(frozen=True)
class CorrelatedPair:
    first: str
    second: str
    correlation: float
    cause: str
    """One of CAUSES, or "unknown"."""


def find_correlated_pairs(parameters: ParameterSet, support: Support) -> tuple[CorrelatedPair, ...]:
    """The pairs of which one at least is not identified, the closest first.

    Where three or more trade off, no two need be closely correlated. So a pair also counts when
    it would be, were one further parameter known.
    """
    names, covariance = support.covariance(parameters)
    spreads = np.sqrt(np.diag(covariance))
    correlation = covariance / np.outer(spreads, spreads)
    causes = _causes_present(support)
    correlated_pairs = [
        CorrelatedPair(
            names[i], names[j], float(correlation[i, j]), _cause(names[i], names[j], causes)
        )
        for i, j in combinations(range(len(names)), 2)
        if abs(correlation[i, j]) > MIN_CORRELATION
        and {parameters[names[i]].status, parameters[names[j]].status} != {"identified"}
        and _closest(correlation, i, j) > CORRELATED_ABOVE
        and not _tied_beforehand(parameters[names[i]].parameter, names[j], correlation[i, j])
        and not _tied_beforehand(parameters[names[j]].parameter, names[i], correlation[i, j])
    ]
    return tuple(sorted(correlated_pairs, key=lambda pair: -abs(pair.correlation)))


def _tied_beforehand(first: Parameter, other: str, correlation: float) -> bool:
    """Two values move together because their prior says so, not because of the runs."""
    if first.partner and other.endswith(first.partner[0]):
        return correlation > 0
    return other == first.other_axle and 0 < correlation <= first.axle_correlation + 0.01


def at_bounds(parameters: ParameterSet) -> tuple[str, ...]:
    """The fitted values that ended on a bound, where an interval says little."""
    fitted = parameters.without_priors()
    return tuple(
        name
        for name in fitted.free()
        if any(
            math.isfinite(bound) and abs(_distance(fitted[name], bound)) < AT_BOUND
            for bound in fitted[name].bounds
        )
        and not fitted[name].is_stated
    )


def outside_prior(parameters: ParameterSet, prior: Values) -> tuple[str, ...]:
    """Unidentified, and yet outside the prior's interval: they have taken up the model's error."""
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


def _closest(correlation: np.ndarray, i: int, j: int) -> float:
    """The pair's correlation, or its largest partial correlation given one other parameter."""
    first, second = (np.delete(correlation[k], [i, j]) for k in (i, j))
    left = np.sqrt(np.maximum((1 - first**2) * (1 - second**2), 1e-12))
    partial = np.abs(correlation[i, j] - first * second) / left
    return float(partial.max(initial=abs(correlation[i, j])))


def _causes_present(support: Support) -> Collection[str]:
    def top(quantity: Quantity) -> float:
        return support.envelope.get(quantity, (0, math.inf))[1]

    slowest = support.envelope.get("speed", (0, 0))[0]
    holds = {
        "one_speed": top("speed") < ONE_SPEED * slowest,
        "no_sideslip": not {"sideslip", "vy"} & support.errors.keys(),
        "no_roll": not {"roll", "roll_rate"} & support.errors.keys(),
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
