"""Fitting a rig's runs: priors that yield to the data, and a result fit to be the next prior."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from identify.campaign.channels import CHANNELS
from identify.estimate.least_squares import Progress, silent, solve
from identify.estimate.rig.objective import RigObjective
from identify.model.parameter import Parameter, Values
from identify.model.parameter_set import (
    IDENTIFIED_BELOW,
    WEAK_BELOW,
    Estimate,
    ParameterSet,
    Source,
)
from identify.parts.curve_table import measured

SEARCH_WIDTH = 15.0
"""In prior standard deviations: far enough to reach a truck from a car."""
POOR_FIT = 0.15
"""Of a channel's standard deviation, in RMSE."""


@dataclass(frozen=True)
class RigFit:
    """A fit in progress. Each method returns a new one."""

    objective: RigObjective
    prior: ParameterSet
    free: tuple[str, ...]
    source: Source
    progress: Progress = silent
    posterior: ParameterSet | None = None
    cost: float = np.inf

    @property
    def estimates(self) -> ParameterSet:
        return self.prior if self.posterior is None else self.posterior

    @property
    def values(self) -> dict[str, Any]:
        return self.estimates.values()

    def solved(self, start: Values | None = None, iterations: int = 30) -> "RigFit":
        """At the most probable values under the present weights."""
        free = tuple(name for name in self.free if self.prior[name].is_free)
        if not free:
            residuals = self.objective.residuals(self.prior.values())
            return replace(self, posterior=self.prior, cost=float(residuals @ residuals) / 2)
        solution = solve(
            self.objective,
            self.prior,
            free,
            source=self.source,
            start={**self.values, **(start or {})},
            iterations=iterations,
            tolerance=1e-4,
            progress=self.progress,
        )
        return replace(self, posterior=solution.parameters, cost=solution.cost)

    def refined(self, rounds: int = 1) -> "RigFit":
        """Solved again, with the noise that the last solution shows and priors that reach it."""
        fit = self
        for _ in range(rounds):
            values = fit.values
            widened = {name: _reaching(fit.prior[name], values[name]) for name in fit.free}
            prior = ParameterSet({**fit.prior.estimates, **widened}, fit.prior.correlations)
            fit = replace(fit, objective=fit.objective.reweighted(values), prior=prior).solved()
        return fit

    def freeing(self, unknowns: ParameterSet) -> "RigFit":
        """Not yet solved, with `unknowns` free and at their priors."""
        return replace(
            self,
            prior=self.prior.updated(unknowns),
            free=tuple(dict.fromkeys((*self.free, *unknowns))),
            posterior=self.estimates.updated(unknowns),
        )

    @property
    def fitted(self) -> tuple[str, ...]:
        """The free scalars, without the entries of tables."""
        free = (name for name in self.free if self.prior[name].is_free)
        return tuple(name for name in free if self.prior[name].source is not Source.TABLE)

    def pins(self, name: str) -> bool:
        """Whether the runs, and not its prior, have set a free value."""
        return self.estimates[name].std < IDENTIFIED_BELOW * self.prior[name].std

    def moved(self, table: str) -> bool:
        return any(n.startswith(f"{table}[") and self.prior[n].is_free for n in self.free)

    def handed_on(self, known: ParameterSet, systematic: Callable[[str], float]) -> ParameterSet:
        """The fitted scalars, each with a further, independent `systematic` spread."""
        names = self.fitted
        random = np.array([self.estimates[name].std for name in names])
        total = np.hypot(random, [systematic(name) for name in names])
        correlation = self.estimates.correlation(names) * np.outer(random / total, random / total)
        pairs = zip(*np.triu_indices(len(names), 1), strict=True)
        return ParameterSet(
            {
                name: measured(known[name], self.values[name], float(spread), self.source)
                for name, spread in zip(names, total, strict=True)
            },
            {frozenset((names[i], names[j])): float(correlation[i, j]) for i, j in pairs},
        )

    def tables(self, known: ParameterSet, values: Values) -> ParameterSet:
        """`values` as this stage's own, without a spread."""
        return ParameterSet(
            {n: Estimate(known[n].parameter, _plain(v), self.source) for n, v in values.items()}
        )

    def misfit_notes(self, part: str) -> list[str]:
        return [
            f"{part}: the fit misses {name} by {shown(rmse, name)} RMS. Check the signs, the axle "
            "and any values that the campaign states."
            for name, rmse in self.objective.rmse(self.values).items()
            if rmse > POOR_FIT * self.objective.scale(name) and self._is_systematic(name)
        ]

    def _is_systematic(self, channel: str) -> bool:
        errors = self.objective.errors(self.values).items()
        error = np.concatenate([e for (_, name), e in errors if name == channel])
        return bool(error[1:] @ error[:-1] > 0.5 * (error @ error))


def unknown(estimate: Estimate, centre: float | None = None, spread: float = 0.0) -> Estimate:
    """A mere prior moved to where the data point, and set loose. Other knowledge is kept."""
    if not estimate.is_prior or not estimate.is_free:
        return estimate
    value = estimate.value if centre is None else float(centre)
    loose = replace(estimate, value=value, std=max(estimate.std, spread))
    (low, high), limits = loose.around(SEARCH_WIDTH), estimate.parameter.limits
    return replace(loose, bounds=(max(low, limits[0]), min(high, limits[1])))


def sized(parameter: Parameter, centre: float, spread: float) -> Estimate:
    """The prior of one of a rig's own parameters, whose size only the data can suggest."""
    return unknown(Estimate.from_prior(replace(parameter, spread=float(spread)), centre))


def held(values: Values) -> ParameterSet:
    """Values that a fit needs, and neither moves nor hands on."""
    return ParameterSet(
        {n: Estimate(Parameter(n, "1", n), v, Source.TABLE) for n, v in values.items()}
    )


def placed(fitted: ParameterSet, part: str, rig: str, own: Iterable[Parameter]) -> ParameterSet:
    """Short names back under `part`, and the rig's `own` parameters under `rig`."""
    names = {parameter.name for parameter in own}
    of_part = fitted.only(name for name in fitted if name not in names)
    return of_part.within(part).updated(fitted.only(n for n in fitted if n in names).within(rig))


def support_notes(part: str, fitted: ParameterSet, possible: Mapping[str, str]) -> list[str]:
    """What was fitted and how well. `possible` names the test that each of the rest would need."""
    free = [name for name in fitted.free() if name in possible]
    weak = [n for n in free if fitted[n].std > WEAK_BELOW * fitted[n].prior_std]
    found = [name for name in free if name not in weak]
    notes = [f"{part}: the runs gave {_listed(found)}."] if found else []
    if weak:
        notes.append(f"{part}: they said little of {_listed(weak)}.")
    lacking: dict[str, list[str]] = {}
    for name, test in possible.items():
        if name not in fitted and test:
            lacking.setdefault(test, []).append(name)
    if lacking:
        wants = "; ".join(f"{_listed(names)} ({test})" for test, names in lacking.items())
        notes.append(f"{part}: left as before, with what each would take: {wants}.")
    return notes


def shown(value: float, channel: str) -> str:
    return f"{value * CHANNELS[channel].display_factor:.3g} {CHANNELS[channel].display_unit}"


def _reaching(prior: Estimate, value: float) -> Estimate:
    """Where data pull far from a prior, it was another vehicle's: it widens to reach them."""
    if not prior.is_prior or not prior.is_free:
        return prior
    pull = np.log(value / prior.value) if prior.parameter.log else value - prior.value
    return unknown(prior, spread=abs(float(pull)))


def _plain(value: Any) -> Any:
    return np.array(value, float) if np.ndim(value) else float(value)


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
