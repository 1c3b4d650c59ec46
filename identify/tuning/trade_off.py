"""Why a goal is missed: the bounds keep it out of reach, or other goals pull against it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from identify.estimate.least_squares import Progress, titled
from identify.estimate.settings import OptimizerSettings
from identify.tuning.descent import LIMIT_WEIGHTS, DesignCost, descend
from identify.tuning.space import DesignSpace

Minimiser = Callable[[DesignCost, np.ndarray], np.ndarray]
"""Finds a cost's minimum from a starting point."""
FRONT_POINTS = 7
HELD_WEIGHTS = 10 * LIMIT_WEIGHTS
"""The weights that are tried in turn to hold a metric at a level, against every other goal."""
LEVEL_ERROR = 0.005
"""How near a metric is held to its level, as a fraction of its range along the front."""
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
    """What is known of the goals that a design misses, and of its objectives."""

    best_alone: dict[int, float]
    """The nearest that each one's metric comes to it, with every other goal set aside."""
    trade_offs: tuple[TradeOff, ...]


def shortfall(
    space: DesignSpace, chosen: np.ndarray, settings: OptimizerSettings, progress: Progress
) -> Shortfall:
    minimum = partial(
        descend, space, settings=settings, progress=titled(progress, "the trade-offs")
    )
    cost = replace(DesignCost.of(space), home=chosen)
    best_alone: dict[int, float] = {}
    trade_offs: list[TradeOff] = []
    for goal in np.flatnonzero(~space.met(chosen) | (cost.pull != 0)).tolist():
        alone = cost.of_one(goal)
        start = min(map(np.array, space.tried), key=lambda x: alone(x, space.metrics(x)))
        best_alone[goal] = float(space.metrics(minimum(alone, start))[goal])
        if any(goal in shown.rivals for shown in trade_offs):
            continue
        front = list(_front(space, minimum, cost, goal, best_alone[goal]))
        if rivals := _rivals(space, goal, front):
            designs = tuple(map(space.values, front))
            trade_offs.append(TradeOff(goal, rivals, designs, space.metrics_of_all(front)))
    return Shortfall(best_alone, tuple(trade_offs))


def _front(
    space: DesignSpace, minimum: Minimiser, cost: DesignCost, goal: int, best: float
) -> Iterator[np.ndarray]:
    """The epsilon-constraint method: the metric is held at levels from where the other goals would
    leave it to its `best`. There is no front if those two are the same."""
    point = cost.home
    if np.delete(~space.met(point) | (cost.pull != 0), goal).any():
        without = minimum(cost.with_target(goal, 0.0, weight=0.0), point)
        point = point if np.isnan(space.metrics(without)[goal]) else without
    conceded = space.metrics(point)[goal]
    if not abs(best - conceded) > NOTABLE * space.tolerances[goal]:
        return
    yield point
    for level in np.linspace(conceded, best, FRONT_POINTS)[1:]:
        for weight in HELD_WEIGHTS:
            point = minimum(cost.with_target(goal, level, weight), point)
            if abs(space.metrics(point)[goal] - level) <= LEVEL_ERROR * abs(best - conceded):
                break
        yield point


def _rivals(space: DesignSpace, goal: int, front: Sequence[np.ndarray]) -> tuple[int, ...]:
    """The other goals whose miss grows along a front, or whose metric is lost on the way."""
    if not front:
        return ()
    misses = np.array([space.misses(point) for point in front])
    grows = misses.max(axis=0) > misses[0] + NOTABLE
    return tuple(other for other in np.flatnonzero(grows).tolist() if other != goal)
