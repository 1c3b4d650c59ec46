"""The cost of a design, and its minimisation by Gauss-Newton steps in a trust region.

A limit makes the cost piecewise quadratic, and a general least-squares solver would not see it
before a step had crossed it. Here each step solves the linearised problem exactly, limits included.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import lsq_linear

from identify.estimate.least_squares import Progress, silent
from identify.estimate.settings import OptimizerSettings
from identify.tuning.space import DesignSpace

LIMIT_WEIGHTS = np.array([1e1, 1e2, 1e3, 1e4])
"""The weight of a limit's miss, where a target's is 1. A search takes each in turn, until the
targets no longer pull the design past a limit, nor an objective off a target."""
LIMIT_MARGIN = 0.02
"""How far inside a limit the search aims, in tolerances."""
CHANGE_WEIGHT = 0.05
"""The weight of a variable's change over its whole range. It is too small to cause a miss. Among
the designs that meet the goals, it picks the one nearest to the start."""
UNREACHED = 1e4
"""The miss, in tolerances, that is counted for a metric which the car does not yield."""
MIN_STEP = 1e-5
"""The step, as a fraction of the variables' ranges, below which a descent ends."""


@dataclass(frozen=True)
class DesignCost:
    """Half the sum of the squares of the weighted misses and of the weighted changes, plus each
    objective's metric, in tolerances, times its pull.

    Each array but `home` has one entry for each goal. Those of metrics are in SI.
    """

    low: np.ndarray
    high: np.ndarray
    tolerance: np.ndarray
    weight: np.ndarray
    pull: np.ndarray
    home: np.ndarray
    """The design from which changes are counted."""

    @classmethod
    def of(cls, space: DesignSpace, limit_weight: float = LIMIT_WEIGHTS[0]) -> "DesignCost":
        low, high = np.array([(goal.low, goal.high) for goal in space.goals]).T
        margin = np.minimum(LIMIT_MARGIN * space.tolerances, (high - low) / 4)
        weight = np.where(low == high, 1.0, limit_weight)
        pull = np.array([goal.sense for goal in space.goals]) / limit_weight
        return cls(low + margin, high - margin, space.tolerances, weight, pull, space.home)

    def of_one(self, goal: int) -> "DesignCost":
        """The cost with every other goal set aside."""
        own = np.eye(len(self.weight))[goal]
        return replace(self, weight=own, pull=own * self.pull)

    def with_target(self, goal: int, value: float, weight: float) -> "DesignCost":
        """The same cost with another target in place of one goal."""
        own = np.arange(len(self.weight)) == goal
        low, high = (np.where(own, value, ends) for ends in (self.low, self.high))
        weights, pull = np.where(own, weight, self.weight), np.where(own, 0.0, self.pull)
        return replace(self, low=low, high=high, weight=weights, pull=pull)

    def __call__(self, point: np.ndarray, metrics: np.ndarray) -> float:
        misses = (metrics - np.clip(metrics, self.low, self.high)) / self.tolerance
        misses = self.weight * np.nan_to_num(misses, nan=UNREACHED)
        changes = CHANGE_WEIGHT * (point - self.home)
        objectives = self.pull @ np.nan_to_num(metrics / self.tolerance)
        return float((misses @ misses + changes @ changes) / 2 + objectives)

    def linear_minimum(
        self, intercept: np.ndarray, jacobian: np.ndarray, box: tuple[np.ndarray, np.ndarray]
    ) -> np.ndarray:
        """The best point in `box`, if the metrics were `intercept + jacobian @ point`.

        Each pair of limits gets a slack variable, which is the allowed value nearest to the metric.
        That makes it a linear least-squares problem with bounds. An objective is linear in the
        point, so it only shifts the design from which changes are counted.
        """
        counted = (self.weight > 0) & ~np.isnan(intercept)
        has_slack = counted & (self.low < self.high)
        low, high, offset = (x / self.tolerance for x in (self.low, self.high, intercept))
        slacks = np.eye(len(low))[:, has_slack]
        misses = np.hstack([jacobian / self.tolerance[:, None], -slacks]) * self.weight[:, None]
        wanted = (np.where(self.low < self.high, 0.0, low) - offset) * self.weight
        count = len(self.home)
        home = self.home - self.pull / self.tolerance @ jacobian / CHANGE_WEIGHT**2
        solution = lsq_linear(
            np.vstack([misses[counted], CHANGE_WEIGHT * np.eye(count, misses.shape[1])]),
            np.concatenate([wanted[counted], CHANGE_WEIGHT * home]),
            (np.append(box[0], low[has_slack]), np.append(box[1], high[has_slack])),
            method="bvls",
            tol=np.finfo(float).eps,
        )
        return np.asarray(np.clip(solution.x[:count], *box))


def descend(
    space: DesignSpace,
    cost: DesignCost,
    point: np.ndarray,
    settings: OptimizerSettings,
    progress: Progress = silent,
) -> np.ndarray:
    """The local minimum of the cost that is reached from `point`."""
    radius = 1.0
    for _ in range(settings.iterations):
        better, radius = _step(space, cost, point, radius, settings.tolerance)
        if better is None:
            break
        point = better
        progress("the design", cost(point, space.metrics(point)))
    return point


def _step(
    space: DesignSpace, cost: DesignCost, point: np.ndarray, radius: float, tolerance: float
) -> tuple[np.ndarray | None, float]:
    """A better design and the next trust radius. None if no step gains `tolerance` of the cost."""
    jacobian, present = space.jacobian(point), cost(point, space.metrics(point))

    def intercept_at(known: np.ndarray) -> np.ndarray:
        return np.asarray(space.metrics(known) - jacobian @ known)

    while radius > MIN_STEP:
        box = np.maximum(point - radius, 0), np.minimum(point + radius, 1)
        trial = cost.linear_minimum(intercept_at(point), jacobian, box)
        length = float(np.abs(trial - point).max(initial=0))
        expected = cost(trial, intercept_at(point) + jacobian @ trial)
        if length < MIN_STEP or present - expected <= tolerance * abs(present):
            break
        if cost(trial, space.metrics(trial)) >= present:
            # A second-order correction, for a step along a curved limit that has left it.
            trial = cost.linear_minimum(intercept_at(trial), jacobian, box)
        if cost(trial, space.metrics(trial)) < present:
            return trial, min(2 * radius, 1.0)
        radius = length / 4
    return None, radius
