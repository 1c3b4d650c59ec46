"""The global search: Optuna tries the influential parameters, and the gradient fit polishes."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from identify.errors import InputError
from identify.estimate.driving.atypical import distant_delays
from identify.estimate.driving.problem import DrivingProblem, Fit
from identify.estimate.driving.result import SearchRecord
from identify.estimate.driving.step_control import step_divisor
from identify.estimate.least_squares import Solution
from identify.locations import code_digest
from identify.model.common.time_step import DIVISOR
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet

SEARCH_RADIUS = 3.0
"""The search's half-width, in prior standard deviations. Twice this covers a user's bounds."""
MIN_DISTANCE = 1.0
"""The distance, in prior standard deviations, below which two trials lead to the same fit."""
SAME_MINIMUM = 0.02
"""The relative difference in cost below which two coarse fits have found the same minimum."""
DELAY_PENALTY = 3.0
"""The cost of a delay far outside its prior: -log(1/20), since one sensor in twenty has one."""
MAX_REPEATS = 3


class BestFit(NamedTuple):
    problem: DrivingProblem
    """The problem as it was finally solved, with any widened priors."""
    fit: Fit
    search: SearchRecord | None = None
    """The study's record, if there was one."""


def find_best(problem: DrivingProblem) -> BestFit:
    """Fit the problem with the optimiser that its method names."""
    name, start = problem.method.optimizer.name, problem.start()
    can_start = np.isfinite(problem.cost(problem.short, start))
    if name == "gradient" and not can_start:
        raise _diverges()
    if name == "bayes":
        starts, record = _Search.of(problem).run()
        return BestFit(problem, problem.accept(starts[0]), record)
    fits, local_minima = [], []
    if can_start:
        problem, coarse = _first_round(problem, start)
        problem, fit = refine_until_stable(problem, coarse.parameters.values())
        fits, local_minima = [fit], [problem.cost(problem.short, coarse.parameters.values())]
        if name == "gradient" or (name == "auto" and not looks_poor(problem, fit)):
            return BestFit(problem, fit)
    starts, record = _Search.of(problem).run()
    for coarse in sorted(map(problem.coarse_fit, starts), key=lambda solution: solution.cost):
        if not any(cost < (1 + SAME_MINIMUM) * coarse.cost for cost in local_minima):
            local_minima.append(coarse.cost)
            fits.append(problem.refine(coarse.parameters.values()))
    # Each fit has its own weights, so all are compared under those of the first.
    best = min(fits, key=lambda f: (f.in_segments, problem.cost(fits[0].objective, f.values)))
    return BestFit(problem, best, replace(record, improved=not can_start or best is not fits[0]))


def refine_until_stable(problem: DrivingProblem, values: Values) -> tuple[DrivingProblem, Fit]:
    """Fit whole runs, and repeat while the fit finds an atypical value or needs a shorter step."""
    fit = problem.refine(values)
    for _ in range(MAX_REPEATS):
        changed = problem.widened_for(fit.values) or _with_shorter_step(problem, fit)
        if changed is None:
            break
        fixed = {n: e.value for n, e in changed.space.prior.estimates.items() if not e.is_free}
        problem, fit = changed, changed.refine({**fit.values, **fixed})
    return problem, fit


def looks_poor(problem: DrivingProblem, fit: Fit) -> bool:
    """Whether a fit calls for a search. Only its best channel counts, as one may be noisy."""
    objective, limit = fit.objective, problem.method.optimizer.poor_above
    best = min(e.disturbance / objective.scale(c) for c, e in objective.errors.items())
    return best > limit or fit.in_segments or not fit.converged


def _first_round(problem: DrivingProblem, start: Values) -> tuple[DrivingProblem, Solution]:
    """The coarse fit from the prior, or from very late sensors where that fits better."""
    coarse = problem.coarse_fit(start)
    late = distant_delays(problem.whole, problem.space, start)
    late |= distant_delays(problem.whole, problem.space, coarse.parameters.values())
    if wider := problem.widened_for({**start, **late}):
        again = wider.coarse_fit({**start, **late})
        if again.cost + DELAY_PENALTY * len(late) < coarse.cost:
            return wider, again
    return problem, coarse


def _with_shorter_step(problem: DrivingProblem, fit: Fit) -> DrivingProblem | None:
    prior = problem.space.prior
    if DIVISOR.name not in prior or prior[DIVISOR.name].is_stated or fit.in_segments:
        return None
    divisor = step_divisor(fit.objective, fit.values)
    if divisor == fit.values[DIVISOR.name]:
        return None
    shorter = ParameterSet({DIVISOR.name: Estimate(DIVISOR, divisor, problem.stage)})
    return replace(problem, space=replace(problem.space, prior=prior.updated(shorter)))


@dataclass(frozen=True)
class _Search:
    problem: DrivingProblem
    ranges: dict[str, tuple[float, float]]
    """The range of each searched coordinate."""

    @classmethod
    def of(cls, problem: DrivingProblem) -> "_Search":
        space, settings = problem.space, problem.method.optimizer
        ranges = {}
        for name, low, high in zip(space.free, *space.bounds(), strict=True):
            reach = 2 * SEARCH_RADIUS if space.prior[name].is_stated else SEARCH_RADIUS
            # An offset enters linearly, so the polishing finds it from anywhere.
            if settings.name == "bayes" or not name.endswith(".offset"):
                ranges[name] = (max(float(low), -reach), min(float(high), reach))
        every = cls(problem, ranges)
        ranked = sorted(ranges, key=every._influences().__getitem__, reverse=True)
        return replace(every, ranges={name: ranges[name] for name in ranked[: settings.searched]})

    def run(self) -> tuple[list[Values], SearchRecord]:
        """The best distinct trials, and the study's record."""
        # Importing Optuna takes a second, which most fits do not need.
        from identify.estimate.study import Study

        problem, method = self.problem, self.problem.method

        def cost(drawn: dict[str, float]) -> float:
            found = problem.cost(problem.short, self._values(drawn))
            problem.progress("search", found)
            return found

        digest = digest_of(*self._identity())
        shaping = (method.optimizer.sampler, method.optimizer.trials, method.seed)
        name = method.optimizer.study or digest_of(digest, code_digest(), shaping)
        study = Study.join(name, digest, method.optimizer, method.seed)
        study.search_box(cost, self.ranges, dict.fromkeys(self.ranges, 0.0))
        best = _distinct([trial.params for trial in study.best()], method.optimizer.polished)
        if not best:
            raise _diverges()
        return [self._values(drawn) for drawn in best], study.record()

    def _values(self, drawn: dict[str, float]) -> Values:
        space = self.problem.space
        return space.values(np.array([drawn.get(name, 0.0) for name in space.free]))

    def _influences(self) -> dict[str, float]:
        """The residuals' change across each range. A derivative would miss an unreached limit."""
        ends = ({name: 2 / 3 * end} for name, both in self.ranges.items() for end in both)
        residuals = self.problem.short.residuals_of_each(map(self._values, ends))
        return {name: _distance(next(residuals), next(residuals)) for name in self.ranges}

    def _identity(self) -> Iterator[object]:
        """The inputs that must be equal for two processes to share trials."""
        short, prior = self.problem.short, self.problem.space.prior
        yield [replay.stepper for replay in short.replays], sorted(self.ranges)
        # Rounded, because rig stages on another machine may differ in the last digits.
        yield [f"{np.sum(e.value):.4g} {e.std:.4g}" for e in prior.estimates.values()]
        for replay in short.replays:
            yield from replay.inputs.values()
            yield replay.own_values
        for by_replay in short.observations.values():
            yield from (seen.measured for seen in by_replay.values())


def _distance(low: np.ndarray, high: np.ndarray) -> float:
    if np.isnan(low).any() and np.isnan(high).any():
        return 0.0
    return float(np.nan_to_num(np.linalg.norm(high - low), nan=np.inf))


def _distinct(trials: list[dict[str, float]], count: int) -> list[dict[str, float]]:
    kept: list[dict[str, float]] = []
    for trial in trials:
        distances = (max(abs(trial[name] - other[name]) for name in trial) for other in kept)
        if len(kept) < count and min(distances, default=np.inf) > MIN_DISTANCE:
            kept.append(trial)
    return kept


def digest_of(*items: object) -> str:
    digest = hashlib.sha256()
    for item in items:
        is_array = isinstance(item, np.ndarray)
        digest.update(np.asarray(item, np.float32).tobytes() if is_array else repr(item).encode())
    return digest.hexdigest()[:16]


def _diverges() -> InputError:
    return InputError(
        "The simulation diverges before any fitting. Check the values under 'vehicle', "
        "and the units of speed and steering."
    )
