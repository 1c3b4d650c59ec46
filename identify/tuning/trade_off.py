"""Why a goal is missed: the bounds keep it out of reach, or other goals pull against it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from identify.estimate.settings import OptimizerSettings
from identify.tuning.descent import LIMIT_WEIGHT, DesignCost, descend
from identify.tuning.space import DesignSpace

FRONT_POINTS = 7
HELD_WEIGHT = 10 * LIMIT_WEIGHT
"""The weight that holds a metric at a level, against every other goal."""
NOTABLE = 0.25
"""The smallest change of a miss that counts as a conflict, in tolerances."""


@dataclass(frozen=True)
class TradeOff:
    """A Pareto front: designs that come ever nearer to one goal, each the best for the others."""

    goal: int
    rivals: tuple[int, ...]
    """The goals that lose as this one gains. Like `goal`, each is an index of the goals."""
    designs: tuple[dict[str, float], ...]
    metrics: np.ndarray
    """[design, goal], in SI."""


@dataclass(frozen=True)
class Shortfall:
    """What is known of the goals that a design misses."""

    best_alone: dict[int, float]
    """The nearest that each one's metric comes to it, with every other goal set aside."""
    trade_offs: tuple[TradeOff, ...]


def shortfall(space: DesignSpace, chosen: np.ndarray, settings: OptimizerSettings) -> Shortfall:
    cost = replace(DesignCost.of(space), home=chosen)
    best_alone: dict[int, float] = {}
    trade_offs: list[TradeOff] = []
    for goal in np.flatnonzero(~space.met(chosen)).tolist():
        own = np.arange(len(space.goals)) == goal
        alone = replace(cost, weight=1.0 * own)
        start = min(space.tried, key=lambda point: alone(np.array(point), space.tried[point]))
        best_alone[goal] = float(
            space.metrics(descend(space, alone, np.array(start), settings))[goal]
        )
        if any(goal in shown.rivals for shown in trade_offs):
            continue
        front = list(_front(space, cost, goal, best_alone[goal], settings))
        metrics = space.metrics_of_all(front)
        if rivals := _rivals(space, goal, metrics):
            trade_offs.append(TradeOff(goal, rivals, tuple(map(space.values, front)), metrics))
    return Shortfall(best_alone, tuple(trade_offs))


def _front(
    space: DesignSpace, cost: DesignCost, goal: int, best: float, settings: OptimizerSettings
) -> Iterator[np.ndarray]:
    """The epsilon-constraint method: the metric is held at levels from where the other goals would
    leave it to its `best`. There is no front if those two are the same."""
    point = descend(space, cost.with_target(goal, 0.0, weight=0.0), cost.home, settings)
    conceded = space.metrics(point)[goal]
    if np.isnan(conceded):
        point, conceded = cost.home, space.metrics(cost.home)[goal]
    if abs(best - conceded) > NOTABLE * cost.tolerance[goal]:
        yield point
        for level in np.linspace(conceded, best, FRONT_POINTS)[1:]:
            point = descend(space, cost.with_target(goal, level, HELD_WEIGHT), point, settings)
            yield point


def _rivals(space: DesignSpace, goal: int, metrics: np.ndarray) -> tuple[int, ...]:
    """The other goals whose miss grows along a front, or whose metric is lost on the way."""
    if not len(metrics):
        return ()
    misses = np.array([each.miss(x) for each, x in zip(space.goals, metrics.T, strict=True)])
    growth = np.nan_to_num(misses, nan=np.inf).max(axis=1) - misses[:, 0]
    return tuple(other for other in np.flatnonzero(growth > NOTABLE).tolist() if other != goal)
