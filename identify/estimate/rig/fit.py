"""Fits a subsystem to its rig's runs, and prepares the result as the next stage's prior."""

from collections.abc import Callable, Iterable, Mapping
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
from identify.words.phrase import joined, phrase

SEARCH_WIDTH = 15.0
"""The bounds' half-width, in prior standard deviations: enough to reach a truck from a car."""
POOR_FIT = 0.15
"""The RMSE above which a fit is reported as poor, as a fraction of the channel's spread."""
MIN_AUTOCORRELATION = 0.5
"""The lag-one autocorrelation above which residuals are systematic, and not noise."""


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
        """The fit at its most probable values, under the present weights."""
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
        """The fit solved again, with weights from its residuals and priors widened to reach it."""
        fit = self
        for _ in range(rounds):
            values = fit.values
            widened = {name: _widened_to(fit.prior[name], values[name]) for name in fit.free}
            prior = ParameterSet({**fit.prior.estimates, **widened}, fit.prior.correlations)
            fit = replace(fit, objective=fit.objective.reweighted(values), prior=prior).solved()
        return fit

    def freeing(self, unknowns: ParameterSet) -> "RigFit":
        """The fit with `unknowns` free and at their priors. It is not solved yet."""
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

    def identifies(self, name: str) -> bool:
        """Whether the runs, and not its prior, have set a free value."""
        return self.estimates[name].std < IDENTIFIED_BELOW * self.prior[name].std

    def fits_table(self, table: str) -> bool:
        return any(n.startswith(f"{table}[") and self.prior[n].is_free for n in self.free)

    def with_systematic_error(
        self, known: ParameterSet, systematic: Callable[[str], float]
    ) -> ParameterSet:
        """The fitted scalars, each with an independent `systematic` standard deviation added."""
        names = self.fitted
        random = np.array([self.estimates[name].std for name in names])
        total = np.hypot(random, [systematic(name) for name in names])
        correlation = self.estimates.correlation(names) * np.outer(random / total, random / total)
        pairs = zip(*np.triu_indices(len(names), 1), strict=True)
        return ParameterSet(
            {
                name: measured(known[name], self.values[name], float(std), self.source)
                for name, std in zip(names, total, strict=True)
            },
            {frozenset((names[i], names[j])): float(correlation[i, j]) for i, j in pairs},
        )

    def tables(self, known: ParameterSet, values: Values) -> ParameterSet:
        """`values` as fixed results of this stage."""
        return ParameterSet(
            {n: Estimate(known[n].parameter, _plain(v), self.source) for n, v in values.items()}
        )

    def misfit_notes(self, part: str) -> list[str]:
        return [
            phrase("rigs.poor_fit", part=part, channel=name, error=shown(rmse, name))
            for name, rmse in self.objective.rmse(self.values).items()
            if rmse > POOR_FIT * self.objective.scale(name) and self._is_systematic(name)
        ]

    def _is_systematic(self, channel: str) -> bool:
        errors = self.objective.errors(self.values).items()
        error = np.concatenate([e for (_, name), e in errors if name == channel])
        return bool(error[1:] @ error[:-1] > MIN_AUTOCORRELATION * (error @ error))


def loosened(estimate: Estimate, centre: float | None = None, std: float = 0.0) -> Estimate:
    """A default prior, moved to `centre` and widened to `std`. Others are unchanged."""
    if not estimate.is_prior or not estimate.is_free:
        return estimate
    value = estimate.value if centre is None else float(centre)
    loose = replace(estimate, value=value, std=max(estimate.std, std))
    (low, high), limits = loose.around(SEARCH_WIDTH), estimate.parameter.limits
    return replace(loose, bounds=(max(low, limits[0]), min(high, limits[1])))


def rig_prior(parameter: Parameter, centre: float, std: float) -> Estimate:
    """The prior of one of a rig's own parameters, whose size only the data can suggest."""
    return loosened(Estimate.from_prior(replace(parameter, spread=float(std)), centre))


def constants(values: Values) -> ParameterSet:
    """Constants that a fit needs, and that are not part of its result."""
    return ParameterSet(
        {n: Estimate(Parameter(n, "1", n), v, Source.TABLE) for n, v in values.items()}
    )


def with_full_names(
    fitted: ParameterSet, part: str, rig: str, own: Iterable[Parameter]
) -> ParameterSet:
    """`fitted` as `rig.NAME` for the rig's `own` parameters, and `part.NAME` for the rest."""
    names = {parameter.name for parameter in own}
    of_part = fitted.only(name for name in fitted if name not in names)
    return of_part.within(part).updated(fitted.only(n for n in fitted if n in names).within(rig))


def support_notes(part: str, fitted: ParameterSet, possible: Mapping[str, str]) -> list[str]:
    """Notes on what was fitted. `possible` names the test that each parameter needs."""
    free = [name for name in fitted.free() if name in possible]
    weak = [n for n in free if fitted[n].std > WEAK_BELOW * fitted[n].prior_std]
    found = [name for name in free if name not in weak]
    notes: list[str] = []
    if found:
        notes.append(phrase("rigs.identified", part=part, names=joined(found, "and")))
    if weak:
        notes.append(phrase("rigs.weak", part=part, names=joined(weak, "and")))
    lacking: dict[str, list[str]] = {}
    for name, test in possible.items():
        if name not in fitted and test:
            lacking.setdefault(test, []).append(name)
    if lacking:
        needs = (phrase("rigs.need", names=joined(n, "and"), test=t) for t, n in lacking.items())
        notes.append(phrase("rigs.not_fitted", part=part, needs=joined(needs, "semicolon")))
    return notes


def shown(value: float, channel: str) -> str:
    return f"{value * CHANNELS[channel].display_factor:.3g} {CHANNELS[channel].display_unit}"


def _widened_to(prior: Estimate, value: float) -> Estimate:
    """A default prior, widened to reach `value`. If the data lie far off, it suited another car."""
    if not prior.is_prior or not prior.is_free:
        return prior
    distance = np.log(value / prior.value) if prior.parameter.log else value - prior.value
    return loosened(prior, std=abs(float(distance)))


def _plain(value: Any) -> Any:
    return np.array(value, float) if np.ndim(value) else float(value)
