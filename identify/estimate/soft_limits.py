"""Keeps an estimate off the limits of what is physically possible.

Where the runs push a value against such a limit, the posterior's peak lies on the limit and all
its mass lies inside. A logarithmic barrier moves the estimate to about the mean of that mass.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from identify.estimate.least_squares import Objective, SearchSpace
from identify.model.parameter import Values

BARRIER_WIDTH = 0.5
"""The distance from a limit at which the barrier begins, in prior standard deviations."""
TINY = 1e-12


@dataclass(frozen=True)
class WithSoftLimits:
    """An objective with one more residual for each limit. A user's own bounds stay hard."""

    objective: Objective
    space: SearchSpace

    def residuals(self, values: Values) -> np.ndarray:
        return np.concatenate([self.objective.residuals(values), self._barrier(values)[0]])

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        index, _, _ = self._limits
        barrier = np.zeros((len(index), len(free)))
        barrier[np.arange(len(index)), index] = self._barrier(values)[1]
        return np.vstack(
            [self.objective.jacobian(values, free), barrier / self.space.jacobian(values)]
        )

    def _barrier(self, values: Values) -> tuple[np.ndarray, np.ndarray]:
        """Residuals whose cost is u - 1 - log u, and their derivatives by the coordinate."""
        index, limit, width = self._limits
        u = np.clip((self.space.point(values)[index] - limit) / width, TINY, 1)
        residuals = np.sqrt(2 * np.maximum(u - 1 - np.log(u), 0))
        return residuals, (1 - 1 / u) / np.maximum(residuals, np.sqrt(TINY)) / width

    @cached_property
    def _limits(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each limit's parameter, coordinate and width. No barrier covers a prior's centre."""
        estimates = [self.space.prior[name] for name in self.space.free]
        found = [
            (i, limit, -np.clip(limit, -BARRIER_WIDTH, BARRIER_WIDTH))
            for side, limits in enumerate(self.space.bounds())
            for i, (estimate, limit) in enumerate(zip(estimates, limits, strict=True))
            if estimate.bounds[side] == estimate.parameter.limits[side]
            and abs(limit) > BARRIER_WIDTH / 10
            if np.isfinite(limit)
        ]
        index, limit, width = np.reshape(found, (-1, 3)).T
        return index.astype(int), limit, width
