"""Cars drawn from a calibration's posterior, each a short step from the estimate.

The steps go along the columns of a square root of the covariance. The squared slopes of a metric
then add up to its variance, to first order, and no result depends on chance.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.estimate.uncertainty.unfitted import RIGS
from identify.model.car import Car
from identify.model.full.tyres import PARTS
from identify.model.parameter_set import Estimate, ParameterSet
from identify.model.sensors import sensor_names
from identify.model.tyre.simple import SimpleTyre

SHORT_STEP, LONG_STEP = 0.02, 1.0
"""The length of a step, in standard deviations. The cars that fit the data lie on a curved ridge.
A long step leaves it, and so widens an interval, but a metric that moves in jumps needs one."""
ROUNDING = 1e-9
"""The part of a step, in standard deviations, that is too small to move a parameter."""
MIN_MIXED = 3
"""The fewest draws into which a group of parameters is mixed."""
MIN_EIGENVALUE = 1e-9
"""The floor that keeps a correlation matrix positive definite after it was rounded."""


class Draw(NamedTuple):
    values: dict[str, float]
    """The values that differ from the estimate's."""
    weight: float
    """The factor from a metric's change to this draw's part of its standard deviation."""
    direction: dict[str, float]
    """The same part for each parameter, in its own standard deviations. A mixed draw has none,
    since it cannot tell which parameter had the effect."""
    unidentified: tuple[str, ...]
    """The unidentified parameters whose variation the draw stands for, if it stands for any."""


def fitted_to_driving(parameters: ParameterSet, statistics: FitStatistics) -> ParameterSet:
    """The car's parameters that its last driving fit estimated, with their joint posterior."""
    names = [n for n in parameters.free() if n in statistics.fitted and n not in sensor_names()]
    # The prior's width is scaled alike, so that each parameter keeps its status.
    estimates = {
        name: replace(e, std=std, prior_std=e.prior_std * std / e.std)
        for name in names
        for e, std in [(parameters[name], statistics.fitted[name].std)]
    }
    return ParameterSet(estimates, statistics.correlations()).only(names)


def not_fitted_to_driving(parameters: ParameterSet, statistics: FitStatistics) -> ParameterSet:
    """The car's other uncertain parameters, with the correlations of their priors.

    What a rig measured counts as exact. Its errors are small, and without their correlations,
    which are not stored, they would seem large.
    """
    others = {
        name: parameters[name]
        for name in parameters.free()
        if name not in statistics.fitted
        and name not in sensor_names()
        and parameters[name].source not in RIGS
    }
    return ParameterSet.declared((e.parameter for e in others.values()), ParameterSet(others))


def without_tyre_coefficients(car: Car) -> ParameterSet:
    """The car's parameters, less the coefficients of a tyre model that is meant for a rig.

    Their priors only say how far a rig's fit may search. The doubt about such a tyre on the road
    is that of its scale factors.
    """
    tyres = {part: getattr(car.vehicle, part, SimpleTyre()) for part in PARTS}
    coefficients = {
        f"{part}.{parameter.name}"
        for part, tyre in tyres.items()
        if not isinstance(tyre, SimpleTyre)
        for parameter in tyre.parameters()
    }
    return car.parameters.only(name for name in car.parameters if name not in coefficients)


def draws_of(
    uncertain: ParameterSet, most: float | None = None, step: float = SHORT_STEP
) -> list[Draw]:
    """One draw for each parameter, or about the `most` allowed, each of which then mixes them.

    The unidentified parameters come first in the Cholesky factor. Their draws therefore hold all
    the variance that would go if they were known. They are mixed only with each other.
    """
    vague = [name for name in uncertain if uncertain[name].status == "unidentified"]
    names = [*vague, *(name for name in uncertain if name not in vague)]
    root = _cholesky(uncertain.correlation(names))
    share, draws = 1.0 if most is None else most / max(len(names), 1), []
    for axes, unidentified in ((root.T[: len(vague)], tuple(vague)), (root.T[len(vague) :], ())):
        count = max(math.floor(share * len(axes) + 0.5), MIN_MIXED)
        if count < len(axes):
            weight, mixed = (len(axes) / count) ** 0.5, _mixing(len(axes), count).T @ axes
            own = [_draw(uncertain, names, x, step, weight)._replace(direction={}) for x in mixed]
        else:
            own = [_draw(uncertain, names, axis, step) for axis in axes]
        draws += [draw._replace(unidentified=unidentified) for draw in own]
    return draws


def _cholesky(correlation: np.ndarray) -> np.ndarray:
    values, vectors = np.linalg.eigh(correlation)
    return np.linalg.cholesky(vectors * np.maximum(values, MIN_EIGENVALUE) @ vectors.T)


def _mixing(rows: int, count: int) -> np.ndarray:
    """Orthonormal columns whose rows are nearly equal in length, so that no axis is favoured."""
    signs = np.random.default_rng(0).choice([-1.0, 1.0], (rows, count))
    left, _, right = np.linalg.svd(signs, full_matrices=False)
    return np.asarray(left @ right)


def _draw(
    uncertain: ParameterSet,
    names: Sequence[str],
    axis: np.ndarray,
    length: float,
    weight: float = 1.0,
) -> Draw:
    """A step along `axis`, or against it if that passes the bounds less far."""
    along = {name: x for name, x in zip(names, axis.tolist(), strict=True) if abs(x) > ROUNDING}

    def cut_off(step: float) -> float:
        return sum(abs(x) for name, x in along.items() if not _fits(uncertain[name], step * x))

    step = min((length, -length), key=cut_off)
    values = {name: _moved(uncertain[name], step * x) for name, x in along.items()}
    return Draw(values, weight / step, along, ())


def _fits(estimate: Estimate, deviations: float) -> bool:
    return estimate.bounds[0] <= estimate.around(deviations)[1] <= estimate.bounds[1]


def _moved(estimate: Estimate, deviations: float) -> float:
    low, high = estimate.bounds
    return float(min(max(estimate.around(deviations)[1], low), high))
