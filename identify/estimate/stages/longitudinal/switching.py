"""Shift points and the ABS threshold. They decide when events happen, so Optuna searches them."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.driving.result import SearchRecord
from identify.estimate.driving.search import REACH, digest_of
from identify.estimate.least_squares import SearchSpace
from identify.locations import code_digest
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet
from identify.model.powertrain.refinement import SHIFT_POINTS, SWITCHING

NOTICEABLE = 2.0
"""A change in cost that the data can tell: that of two standard deviations."""
PROBES = (0.25, 0.5, 1.0, 2.0)
"""Distances from the best trial, in prior standard deviations. A search resolves no less."""


class Switching(NamedTuple):
    parameters: ParameterSet
    """Those that the runs bear on."""
    record: SearchRecord | None = None


def search_switching(problem: DrivingProblem, near: Values, turn: int) -> Switching:
    """With every other parameter as `near` has it, so the spreads hold only for those values."""
    prior, method = problem.space.prior, problem.method
    sees_slip = any(name.startswith("wheel_speed") for name in problem.whole.observations)
    names = tuple(n for n in (SWITCHING if sees_slip else SHIFT_POINTS) if n in prior.free())
    if not names or method.optimizer.name == "gradient":
        return Switching(ParameterSet())
    landscape = _Landscape(problem, problem.whole.reweighted(near, method.weighting), near)
    felt = tuple(filter(landscape.feels, names))
    if not felt:
        return Switching(ParameterSet())
    best, record = landscape.search(SearchSpace(prior, felt), turn)
    return Switching(ParameterSet({name: landscape.estimate(name, best) for name in felt}), record)


@dataclass(frozen=True)
class _Landscape:
    problem: DrivingProblem
    objective: DrivingObjective
    near: Values

    def cost(self, moved: Values) -> float:
        return self.problem.cost(self.objective, {**self.near, **moved})

    def feels(self, name: str) -> bool:
        here = self.cost({})
        ends = self._around(name, self.near[name], PROBES[-1])
        return any(abs(self.cost({name: end}) - here) > NOTICEABLE for end in ends)

    def search(self, space: SearchSpace, turn: int) -> tuple[Values, SearchRecord]:
        # Importing Optuna takes a second, which most fits do not need.
        from identify.estimate.study import Study

        method, names = self.problem.method, space.free
        ranges = np.clip(np.transpose(space.bounds()), -REACH, REACH)

        def values_at(drawn: Values) -> Values:
            values = space.values(np.array([drawn[name] for name in names]))
            return {name: values[name] for name in names}

        def try_out(trial: Any) -> float:
            drawn = {
                n: trial.suggest_float(n, *ends) for n, ends in zip(names, ranges, strict=True)
            }
            cost = self.cost(values_at(drawn)) + sum(x**2 for x in drawn.values()) / 2
            self.problem.progress("search", cost)
            return cost

        meaning = digest_of(names, [f"{np.sum(value):.4g}" for value in self.near.values()])
        title = method.optimizer.study or digest_of(meaning, self.cost({}), code_digest(), method)
        study = Study.join(f"{title}-switching-{turn}", meaning, method.optimizer, method.seed)
        first = np.clip(space.point(self.near), *ranges.T)
        study.run(try_out, [dict(zip(names, first.tolist(), strict=True))])
        return values_at(study.best()[0].params), study.record()

    def estimate(self, name: str, best: Values) -> Estimate:
        """Its interval reaches as far as the cost does not rise noticeably on both sides."""
        prior, enough = self.problem.space.prior[name], self.cost(best) + NOTICEABLE

        def has_risen(distance: float) -> bool:
            ends = self._around(name, best[name], distance)
            return all(self.cost({**best, name: end}) > enough for end in ends)

        spread = prior.std * next(filter(has_risen, PROBES), PROBES[-1]) / 2
        return replace(prior, value=best[name], std=spread, source=self.problem.stage)

    def _around(self, name: str, value: float, distance: float) -> np.ndarray:
        prior = self.problem.space.prior[name]
        return np.clip(replace(prior, value=value).around(distance), *prior.bounds)
