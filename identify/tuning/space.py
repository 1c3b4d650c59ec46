"""The designs that the bounds allow, and the metrics of each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from identify.engine.lockstep import in_lockstep
from identify.engine.stepper import Engine
from identify.model.parameter import Values
from identify.procedures.simulate.track import Track
from identify.procedures.standard.requested import read_metrics
from identify.tuning.goals import DesignVariable, Goal

Variation = Callable[[Mapping[str, float]], Values]
"""Gives a car's values from those of its design variables."""
DIFFERENCE_STEP = 0.005
"""The step of a finite difference, as a fraction of a variable's range. It is long enough that the
small jumps of a metric, which is read from samples, do not count."""
NEGLIGIBLE = 0.1
"""The change of a metric, in tolerances, below which a variable has no effect on it."""


class DesignSpace:
    """A design is a point in the unit cube, with one coordinate for each variable.

    Each design is simulated once. Its metrics are in SI and in the goals' order, with NaN for one
    that the car does not yield.
    """

    def __init__(
        self,
        track: Track,
        varied: Variation,
        variables: Sequence[DesignVariable],
        goals: Sequence[Goal],
    ) -> None:
        self.track, self.variables, self.goals = track, tuple(variables), tuple(goals)
        self.varied = varied
        self.home = np.array([variable.home for variable in variables])
        self.tolerances = np.array([goal.tolerance for goal in goals])
        self.tried: dict[tuple[float, ...], np.ndarray] = {}

    def values(self, point: np.ndarray) -> dict[str, float]:
        return {v.name: v.value_at(x) for v, x in zip(self.variables, point, strict=True)}

    def track_at(self, point: np.ndarray) -> Track:
        return self.track.with_values(self.varied(self.values(point)))

    def metrics(self, point: np.ndarray) -> np.ndarray:
        if tuple(point) not in self.tried:
            self.tried[tuple(point)] = self._simulated(self.track.engine, point)
        return self.tried[tuple(point)]

    def metrics_of_all(self, points: Iterable[np.ndarray]) -> np.ndarray:
        """The metrics as [design, goal]. The designs are simulated as one batch."""
        keys = [tuple(point) for point in points]
        new = [key for key in dict.fromkeys(keys) if key not in self.tried]
        found = in_lockstep(self.track.engine, self._simulated, map(np.array, new))
        self.tried.update(zip(new, found, strict=True))
        return np.array([self.tried[key] for key in keys]).reshape(len(keys), len(self.goals))

    def met(self, point: np.ndarray) -> np.ndarray:
        """Whether each goal is met."""
        pairs = zip(self.goals, self.metrics(point), strict=True)
        return np.array([goal.is_met_by(value) for goal, value in pairs])

    def misses(self, point: np.ndarray) -> np.ndarray:
        """Each goal's miss, in tolerances. It is infinite for a metric that is not yielded."""
        misses = [g.miss(value) for g, value in zip(self.goals, self.metrics(point), strict=True)]
        return np.where(np.isnan(misses), np.inf, misses)

    def jacobian(self, point: np.ndarray) -> np.ndarray:
        """The metrics' derivatives as [goal, variable], by finite differences within the bounds.

        A step that loses a metric, as at the edge of stability, is taken the other way. A
        negligible derivative is zero, or a goal out of reach would drive variables to their bounds
        for no gain.
        """
        steps = np.where(point + DIFFERENCE_STEP <= 1, DIFFERENCE_STEP, -DIFFERENCE_STEP)
        here, moved = self.metrics(point), self.metrics_of_all(point + np.diag(steps))
        loses = (np.isnan(moved) & ~np.isnan(here)).any(axis=1)
        steps[loses & (point >= DIFFERENCE_STEP)] = -DIFFERENCE_STEP
        moved = self.metrics_of_all(point + np.diag(steps))
        jacobian = (moved - here).T / steps
        return np.where(np.abs(jacobian) > NEGLIGIBLE * self.tolerances[:, None], jacobian, 0.0)

    def along(self, point: np.ndarray, coordinates: Sequence[float]) -> np.ndarray:
        """The metrics as [variable, coordinate, goal], as each variable alone leaves `point`."""
        axes = np.eye(len(point), dtype=bool)
        points = (np.where(axis, x, point) for axis in axes for x in coordinates)
        return self.metrics_of_all(points).reshape(len(point), len(coordinates), len(self.goals))

    def _simulated(self, engine: Engine, point: np.ndarray) -> np.ndarray:
        track = replace(self.track_at(point), engine=engine)
        return read_metrics(track, [goal.request for goal in self.goals])
