"""Searches the shift points and the ABS threshold, whose cost has no useful gradient."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.driving.result import SearchRecord
from identify.estimate.driving.search import SEARCH_RADIUS, digest_of
from identify.estimate.least_squares import SearchSpace
from identify.locations import code_digest
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet
from identify.model.powertrain.refinement import SHIFT_POINTS, SWITCHING

SIGNIFICANT = 2.0
"""The smallest significant change in cost: that of two standard deviations."""
PROBES = (0.25, 0.5, 1.0, 2.0)
"""The half-widths that are tried for an interval, in prior standard deviations."""


class Switching(NamedTuple):
    parameters: ParameterSet
    """The switching parameters that the runs depend on."""
    record: SearchRecord | None = None


def search_switching(problem: DrivingProblem, near: Values, turn: int) -> Switching:
    """Search with every other parameter held at `near`. The intervals are conditional on those."""
    prior, method = problem.space.prior, problem.method
    sees_slip = any(name.startswith("wheel_speed") for name in problem.whole.observations)
    names = tuple(n for n in (SWITCHING if sees_slip else SHIFT_POINTS) if n in prior.free())
    if not names or method.optimizer.name == "gradient":
        return Switching(ParameterSet())
    surface = _CostSurface(problem, problem.whole.reweighted(near, method.weighting), near)
    sensitive = tuple(filter(surface.depends_on, names))
    if not sensitive:
        return Switching(ParameterSet())
    best, record = surface.search(SearchSpace(prior, sensitive), turn)
    return Switching(
        ParameterSet({name: surface.estimate(name, best) for name in sensitive}), record
    )


@dataclass(frozen=True)
class _CostSurface:
    problem: DrivingProblem
    objective: DrivingObjective
    near: Values

    def cost(self, moved: Values) -> float:
        return self.problem.cost(self.objective, {**self.near, **moved})

    def depends_on(self, name: str) -> bool:
        here = self.cost({})
        ends = self._around(name, self.near[name], PROBES[-1])
        return any(abs(self.cost({name: end}) - here) > SIGNIFICANT for end in ends)

    def search(self, space: SearchSpace, turn: int) -> tuple[Values, SearchRecord]:
        # Importing Optuna takes a second, which most fits do not need.
        from identify.estimate.study import Study

        method, names = self.problem.method, space.free
        ranges = np.clip(np.transpose(space.bounds()), -SEARCH_RADIUS, SEARCH_RADIUS)

        def values_at(drawn: Values) -> Values:
            values = space.values(np.array([drawn[name] for name in names]))
            return {name: values[name] for name in names}

        def try_out(drawn: Values) -> float:
            cost = self.cost(values_at(drawn)) + sum(x**2 for x in drawn.values()) / 2
            self.problem.progress("search", cost)
            return cost

        identity = digest_of(names, [f"{np.sum(value):.4g}" for value in self.near.values()])
        title = method.optimizer.study or digest_of(identity, self.cost({}), code_digest(), method)
        study = Study.join(f"{title}-switching-{turn}", identity, method.optimizer, method.seed)
        first = dict(zip(names, space.point(self.near), strict=True))
        study.search_box(try_out, dict(zip(names, ranges, strict=True)), first)
        return values_at(study.best()[0].params), study.record()

    def estimate(self, name: str, best: Values) -> Estimate:
        """The best value, with an interval that ends where the cost has risen on both sides."""
        prior, enough = self.problem.space.prior[name], self.cost(best) + SIGNIFICANT

        def has_risen(distance: float) -> bool:
            ends = self._around(name, best[name], distance)
            return all(self.cost({**best, name: end}) > enough for end in ends)

        std = prior.std * next(filter(has_risen, PROBES), PROBES[-1]) / 2
        return replace(prior, value=best[name], std=std, source=self.problem.stage)

    def _around(self, name: str, value: float, distance: float) -> np.ndarray:
        prior = self.problem.space.prior[name]
        return np.clip(replace(prior, value=value).around(distance), *prior.bounds)
