"""A least-squares curve through steady points, with 95 % intervals from their scatter."""

import math

import numpy as np
import scipy

from identify.procedures.standard.metrics import Bounded

UPPER_QUANTILE = 0.975
NORMAL_95 = 1.96
"""The half-width of a 95 % interval, in standard deviations."""
PARTS_OF_A_LEVEL = 4
"""The parts into which each level is cut, where the levels are too few to scatter."""
MAX_LEVERAGE = 0.95


class Curve:
    """The weighted fit of `values` by the columns of `terms`.

    Points of one level share their errors: the same gust, tyre temperature and offset. An interval
    therefore comes from the scatter between levels, with Student's t. It is the wider of two
    estimates: the classical one, and a cluster-robust one that lets some levels be noisier.
    """

    def __init__(
        self, terms: np.ndarray, values: np.ndarray, weights: np.ndarray, levels: np.ndarray
    ) -> None:
        """`terms` has a row for each point. A point of zero weight is ignored."""
        used = weights > 0
        self._terms, self._weights, self._used = terms[used], weights[used], used
        root = np.sqrt(weights[used])
        self._solver = np.linalg.pinv(self._terms * root[:, None]) * root
        self.coefficients = self._solver @ values[used]
        self._residuals = values[used] - self._terms @ self.coefficients
        self._levels = np.unique(levels[used], return_inverse=True)[1]
        self.misfit = float(weights[used] @ self._residuals**2)

    def influence(self, index: int) -> np.ndarray:
        """The derivative of a coefficient by each point's value."""
        influence = np.zeros(len(self._used))
        influence[self._used] = self._solver[index]
        return influence

    def term(self, index: int, errors: np.ndarray | None = None) -> Bounded:
        return self.combined(np.eye(index + 1)[index], errors)

    def combined(self, factors: np.ndarray, errors: np.ndarray | None = None) -> Bounded:
        """The sum of the first coefficients, each times its factor.

        `errors` are those that points share, so that their scatter does not show them. Each column
        is one independent error of one standard deviation.
        """
        influence = factors @ self._solver[: len(factors)]
        shared = 0.0 if errors is None else float(np.linalg.norm(influence @ errors[self._used]))
        value = float(factors @ self.coefficients[: len(factors)])
        return Bounded(value, math.hypot(self._scatter(influence), NORMAL_95 * shared))

    def _scatter(self, influence: np.ndarray) -> float:
        """The 95 % margin of `influence @ values` that the residuals show."""
        rank = np.linalg.matrix_rank(self._terms)
        members = indicators(self._levels if self._levels.max() >= rank else _cut(self._levels)).T
        counts, weights = members.sum(axis=1), members @ self._weights
        means, shares = members @ self._residuals / counts, members @ influence
        freedom = max(len(counts) - rank, 1)
        pooled = math.sqrt(weights @ means**2 / freedom * np.sum(shares**2 / weights))
        leverage = np.einsum("gp,pg->g", members @ self._terms, self._solver @ members.T) / counts
        errors = members @ (influence * self._residuals)
        robust = np.linalg.norm(errors / np.sqrt(1 - np.minimum(leverage, MAX_LEVERAGE)))
        # A few levels may agree by chance more closely than their own noise allows.
        within = np.linalg.norm(influence * (self._residuals - means @ members))
        return float(
            max(
                scipy.special.stdtrit(freedom, UPPER_QUANTILE) * max(pooled, robust),
                NORMAL_95 * within,
            )
        )


def indicators(labels: np.ndarray) -> np.ndarray:
    """A column for each label, which is one at its points. As terms, these are intercepts."""
    return np.asarray(labels[:, None] == np.unique(labels), dtype=float)


def _cut(levels: np.ndarray) -> np.ndarray:
    """Labels for consecutive parts of each level."""
    members = indicators(levels)
    share = ((members.cumsum(axis=0) - 1) / members.sum(axis=0))[members > 0]
    return np.asarray(PARTS_OF_A_LEVEL * levels + (PARTS_OF_A_LEVEL * share).astype(int))
