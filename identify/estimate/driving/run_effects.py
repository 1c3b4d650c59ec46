"""Random effects between runs: the sensors' offsets, the road's friction and the pad's slope.

Each effect is linearised and integrated out of the likelihood. So it is not a parameter of the car,
and a held-out run never needs one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy

UPDATES = 30
"""Steps of MacKay's iteration for the standard deviations."""
NEGLIGIBLE = 1e-3
"""The variance below which a direction is dropped, as a fraction of one residual's."""


class RunEffect(NamedTuple):
    """A quantity that takes a different value on each day or in each run."""

    name: str
    sensitivity: np.ndarray
    """The whitened residuals' change per unit of the effect."""
    group: np.ndarray
    """The label of the day or run that each residual belongs to."""
    max_std: float


class _Day(NamedTuple):
    rows: np.ndarray
    design: np.ndarray
    """[row, value]: the residuals' sensitivity to each of the day's values."""
    effects: np.ndarray
    """The index of each value's effect."""


@dataclass(frozen=True)
class RunEffects:
    """Turns whitened residuals into ones that stay independent under the effects."""

    stds: dict[str, float]
    blocks: tuple[tuple[np.ndarray, np.ndarray, np.ndarray], ...] = ()
    """Each day's rows, orthonormal directions, and the fraction to remove along each."""

    @classmethod
    def estimated(
        cls,
        effects: Sequence[RunEffect],
        day: np.ndarray,
        residuals: np.ndarray,
        jacobian: np.ndarray,
        prior_precision: np.ndarray,
    ) -> "RunEffects":
        """Estimate each effect's standard deviation by maximum marginal likelihood.

        It is zero for an effect that the runs do not show. `day` labels each residual.
        """
        days = [_day(effects, np.flatnonzero(day == label)) for label in np.unique(day)]
        if not effects:
            return cls({})
        largest = np.array([effect.max_std for effect in effects])
        stds = _estimate_stds(days, largest, residuals, jacobian, prior_precision)
        blocks = tuple((one.rows, *_directions(one.design * stds[one.effects])) for one in days)
        return cls({e.name: float(std) for e, std in zip(effects, stds, strict=True)}, blocks)

    def __call__(self, white: np.ndarray) -> np.ndarray:
        """Decorrelates the rows of a matrix, in place."""
        for rows, directions, removed in self.blocks:
            white[rows] -= directions @ (removed[:, None] * (directions.T @ white[rows]))
        return white


def _day(effects: Sequence[RunEffect], rows: np.ndarray) -> _Day:
    columns = [
        (index, effect.sensitivity[rows] * (effect.group[rows] == label))
        for index, effect in enumerate(effects)
        for label in np.unique(effect.group[rows])
    ]
    design = np.reshape([column for _, column in columns], (-1, len(rows))).T
    return _Day(rows, design, np.array([index for index, _ in columns], int))


def _estimate_stds(
    days: Sequence[_Day],
    largest: np.ndarray,
    residuals: np.ndarray,
    jacobian: np.ndarray,
    prior_precision: np.ndarray,
) -> np.ndarray:
    shared = np.linalg.inv(jacobian.T @ jacobian + prior_precision)
    cross = np.hstack([jacobian[one.rows].T @ one.design for one in days])
    # The information on the effects, with the shared parameters integrated out.
    information = scipy.linalg.block_diag(*(one.design.T @ one.design for one in days))
    information -= cross.T @ shared @ cross
    gradient = np.concatenate([one.design.T @ residuals[one.rows] for one in days])
    gradient -= cross.T @ shared @ (jacobian.T @ residuals)
    effect, stds = np.concatenate([one.effects for one in days]), largest
    for _ in range(UPDATES):
        scale = stds[effect]
        covariance = np.linalg.inv(information * np.outer(scale, scale) + np.eye(len(scale)))
        squares = np.bincount(effect, (scale * (covariance @ (scale * gradient))) ** 2)
        determined = np.bincount(effect, 1 - np.diag(covariance))
        stds = np.minimum(np.sqrt(squares / np.maximum(determined, NEGLIGIBLE)), largest)
    return stds


def _directions(design: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The inverse root of I + Z Z' is I - U diag(removed) U'."""
    variances, mixtures = np.linalg.eigh(design.T @ design)
    kept = variances > NEGLIGIBLE
    variances, mixtures = variances[kept], mixtures[:, kept]
    return design @ mixtures / np.sqrt(variances), 1 - 1 / np.sqrt(1 + variances)
