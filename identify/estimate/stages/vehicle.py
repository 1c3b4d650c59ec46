"""The whole-vehicle stage: refines the car and its sensors on all driving runs at once."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from identify.estimate.driving.atypical import is_widened
from identify.estimate.driving.conflicts import Conflict, find_conflicts
from identify.estimate.driving.error_model import ErrorModel
from identify.estimate.driving.information import Linearisation
from identify.estimate.driving.problem import DrivingProblem, Fit
from identify.estimate.driving.result import (
    DrivingResult,
    FittedParameter,
    SearchRecord,
    Uncertainty,
)
from identify.estimate.driving.search import find_best, refine_until_stable
from identify.estimate.driving.simulated_logs import with_roll_scrub
from identify.estimate.selection.cross_validation import (
    CrossValidation,
    as_fitted,
    by_segments,
    harmful_channel,
    is_far_better,
)
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.uncertainty.refined_intervals import Intervals, Posterior, check_request
from identify.estimate.uncertainty.unfitted import added_variance, unfitted_gradients
from identify.model.parameter_set import Z_95, ParameterSet
from identify.words.phrase import joined, phrase


def fit_vehicle(given: StageInput) -> StageResult:
    """Fit the model and its sensors to all steered runs at once."""
    problem = DrivingProblem.of(
        given.engine, given.vehicle, given.calibration, given.method, given.progress
    )
    check_request(problem)
    problem, fit, search = find_best(problem)
    notes: list[str] = []
    if space := with_roll_scrub(fit.linear):
        problem, fit = refine_until_stable(replace(problem, space=space), fit.values)
        notes.append(phrase("fitting.roll_scrub"))
    problem, fit, validation = _cross_validated(problem, fit)
    notes += [phrase("fitting.ignored", channel=channel) for channel in problem.ignored]
    conflicts = list(find_conflicts(fit.linear))
    notes += [phrase("fitting.conflict", run=c.run, others=joined(c.others)) for c in conflicts]
    result = result_of(problem, fit, search, conflicts, validation)
    figures = {
        "ignored": problem.ignored,
        "conflicts": {conflict.run: conflict.others for conflict in conflicts},
        "run_to_run_std": fit.objective.run_effects.stds,
    }
    return replace(result, notes=(*notes, *result.notes), figures=figures)


def _cross_validated(
    problem: DrivingProblem, fit: Fit
) -> tuple[DrivingProblem, Fit, CrossValidation]:
    """The fit and its score, or else those without a channel that misleads it."""
    if fit.in_segments:
        return problem, fit, as_fitted(problem.whole, fit.values)
    validation, may_drop = by_segments(fit.linear), problem.method.weighting.drop_channel
    if may_drop and (harmful := harmful_channel(fit.linear, validation)):
        without, refit = refine_until_stable(replace(problem, ignored=(harmful,)), fit.values)
        if not refit.in_segments and is_far_better(score := by_segments(refit.linear), validation):
            return without, refit, score
    return problem, fit, validation


def result_of(
    problem: DrivingProblem,
    fit: Fit,
    search: SearchRecord | None,
    conflicts: Sequence[Conflict] = (),
    validation: CrossValidation | None = None,
) -> StageResult:
    """The fitted values with their intervals."""
    space, linear = problem.space, fit.linear
    posterior = Posterior(problem, fit, linear.covariance)
    covariance = sum((conflict.covariance for conflict in conflicts), linear.covariance)
    laplace = space.posterior(posterior.centre, covariance, problem.stage)
    parameters, uncertainty = _as_requested(posterior, laplace)
    fitted = {
        name: FittedParameter(space.prior[name].value, space.prior[name].std, laplace[name].std)
        for name in space.free
    }
    driving = DrivingResult(
        cost=fit.cost,
        errors=_of_a_new_run(linear),
        fitted=fitted,
        variance_inflation=fit.objective.inflation,
        uncertainty=uncertainty,
        search=search,
        folds=tuple(map(dict, validation.folds)) if validation else (),
    )
    notes = _notes(problem, fit, uncertainty)
    return StageResult(_with_unfitted(parameters, linear), notes, driving=driving)


def _of_a_new_run(linear: Linearisation) -> dict[str, ErrorModel]:
    """The errors of a new run: the fitted runs' own, plus the mean that the fit absorbed."""
    factor = np.sqrt(1 + 1 / len(set(linear.objective.days)))
    return {c: replace(e, disturbance=factor * e.disturbance) for c, e in linear.errors().items()}


def _with_unfitted(parameters: ParameterSet, linear: Linearisation) -> ParameterSet:
    """`parameters` with intervals widened by the unfitted values, up to their priors' widths."""
    space, estimates = linear.space, dict(parameters.estimates)
    variances = added_variance(linear.covariance, unfitted_gradients(linear))
    for name, added in zip(space.free, variances, strict=True):
        own, prior = estimates[name].std, space.prior[name].std
        widened = min(float(np.hypot(own, prior * np.sqrt(added))), prior)
        estimates[name] = replace(estimates[name], std=max(own, widened))
    return ParameterSet(estimates, parameters.correlations)


def _as_requested(posterior: Posterior, laplace: ParameterSet) -> tuple[ParameterSet, Uncertainty]:
    """The estimates with the kind of interval that the settings ask for."""
    name = posterior.problem.method.uncertainty.name
    if name == "laplace":
        return laplace, Uncertainty(name)
    intervals, chains = posterior.sampled() if name == "mcmc" else (posterior.profiles(), None)
    prior = posterior.problem.space.prior
    ends = {n: (prior[n].around(a)[1], prior[n].around(b)[1]) for n, (a, b) in intervals.items()}
    trusted = chains is None or chains.converged
    parameters = _covering(posterior, laplace, intervals) if trusted else laplace
    return parameters, Uncertainty(name, ends, chains)


def _covering(posterior: Posterior, laplace: ParameterSet, intervals: Intervals) -> ParameterSet:
    """`laplace` with each symmetric interval set to the longer side of an asymmetric one."""
    space, estimates = posterior.problem.space, dict(laplace.estimates)
    for name, ends in intervals.items():
        arm = np.abs(np.array(ends) - posterior.centre[space.free.index(name)]).max()
        shrinkage = max(float(arm) / Z_95, 1e-9)
        estimates[name] = replace(laplace[name], std=shrinkage * space.prior[name].std)
    return ParameterSet(estimates, laplace.correlations)


def _notes(problem: DrivingProblem, fit: Fit, uncertainty: Uncertainty) -> tuple[str, ...]:
    notes, method = list[str](), problem.method
    if fit.in_segments:
        notes.append(phrase("fitting.in_segments", time=method.optimizer.first_horizon))
    if not fit.converged:
        notes.append(phrase("fitting.not_converged"))
    priors = (problem.space.prior[name] for name in problem.space.free)
    if atypical := [e.parameter.name for e in priors if is_widened(e)]:
        notes.append(phrase("fitting.atypical", names=joined(atypical)))
    if (chains := uncertainty.chains) and not chains.converged:
        notes.append(phrase("fitting.chains", r_hat=chains.r_hat, count=chains.effective_samples))
    return tuple(notes)
