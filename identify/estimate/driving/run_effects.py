"""What differs from run to run: the sensors' offsets, the road's friction and the pad's slope.

Each is a random effect round the shared value. It is linearised and integrated out of the
likelihood, so it is no parameter of the car and a held-out run never needs one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy.linalg

UPDATES = 30
"""Steps of MacKay's iteration for the standard deviations."""
NEGLIGIBLE = 1e-3
"""A direction whose variance is below this share of a residual's is left out."""


class RunEffect(NamedTuple):
    """One quantity that each day or run has its own value of."""

    name: str
    sensitivity: np.ndarray
    """Of the whitened residuals, per unit of the effect."""
    group: np.ndarray
    """For each residual, a label for the day or run whose value it feels."""
    largest_std: float


class _Day(NamedTuple):
    rows: np.ndarray
    design: np.ndarray
    """[row, value]: the residuals' sensitivity to each of the day's values."""
    effects: np.ndarray
    """For each value, the index of its effect."""


@dataclass(frozen=True)
class RunEffects:
    """Turns whitened residuals into ones that stay independent under the effects."""

    stds: dict[str, float]
    blocks: tuple[tuple[np.ndarray, np.ndarray, np.ndarray], ...] = ()
    """For each day: its rows, orthonormal directions, and the share to remove along each."""

    @classmethod
    def estimated(
        cls,
        effects: Sequence[RunEffect],
        day: np.ndarray,
        residuals: np.ndarray,
        jacobian: np.ndarray,
        prior_precision: np.ndarray,
    ) -> "RunEffects":
        """With the standard deviations that maximise the marginal likelihood, which are zero for
        an effect that the runs do not show. `day` labels each residual."""
        days = [_day(effects, np.flatnonzero(day == label)) for label in np.unique(day)]
        if not effects:
            return cls({})
        largest = np.array([effect.largest_std for effect in effects])
        stds = _likeliest(days, largest, residuals, jacobian, prior_precision)
        blocks = tuple((one.rows, *_directions(one.design * stds[one.effects])) for one in days)
        return cls({e.name: float(std) for e, std in zip(effects, stds, strict=True)}, blocks)

    def __call__(self, white: np.ndarray) -> np.ndarray:
        """Along the first axis of a matrix, in place."""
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


def _likeliest(
    days: Sequence[_Day],
    largest: np.ndarray,
    residuals: np.ndarray,
    jacobian: np.ndarray,
    prior_precision: np.ndarray,
) -> np.ndarray:
    shared = np.linalg.inv(jacobian.T @ jacobian + prior_precision)
    cross = np.hstack([jacobian[one.rows].T @ one.design for one in days])
    # What the residuals say of the effects, once the shared parameters have taken their part.
    information = scipy.linalg.block_diag(*(one.design.T @ one.design for one in days))
    information -= cross.T @ shared @ cross
    pull = np.concatenate([one.design.T @ residuals[one.rows] for one in days])
    pull -= cross.T @ shared @ (jacobian.T @ residuals)
    effect, stds = np.concatenate([one.effects for one in days]), largest
    for _ in range(UPDATES):
        scale = stds[effect]
        covariance = np.linalg.inv(information * np.outer(scale, scale) + np.eye(len(scale)))
        squares = np.bincount(effect, (scale * (covariance @ (scale * pull))) ** 2)
        determined = np.bincount(effect, 1 - np.diag(covariance))
        stds = np.minimum(np.sqrt(squares / np.maximum(determined, NEGLIGIBLE)), largest)
    return stds


def _directions(design: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The inverse root of I + Z Z' is I - U diag(removed) U'."""
    variances, mixtures = np.linalg.eigh(design.T @ design)
    kept = variances > NEGLIGIBLE
    variances, mixtures = variances[kept], mixtures[:, kept]
    return design @ mixtures / np.sqrt(variances), 1 - 1 / np.sqrt(1 + variances)
