"""Measured metrics as the targets of a fit, for a car with a test report but no logs.

Any uncertain parameter may move to explain them, so they are no way to a design: `tuning` is.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from identify.campaign.document import error_context
from identify.campaign.run import StatedMetric
from identify.campaign.units import quantity
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.least_squares import SearchSpace, solve
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.uncertainty.unfitted import left_by_rigs
from identify.model.dynamics import Vehicle
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source
from identify.procedures.simulate.track import Track
from identify.procedures.standard.catalogue import settings_of
from identify.procedures.standard.requested import (
    Procedure,
    RequestedMetric,
    channels_needed,
    read_metrics,
)
from identify.words.phrase import joined, phrase

STAGE = Source.TARGETS
DEFAULT_TOLERANCE = "5 %"
STEP = 0.02
"""The step of a finite difference, in standard deviations of the parameter."""
UNREACHED = 10.0
"""The smallest residual given to a metric that the car does not yield."""
MISSED = 2.0
"""The miss, in tolerances, above which a target is reported as missed."""
MOST_MOVED = 4
"""The number of parameters that the stage's note names."""
FULL_TESTS = ("returnability", "steering_effort", "crosswind")
FULL_METRICS = "torque|stiffness|wheel_l|(angle|ay)_hysteresis|yaw_rate_deadband"


@dataclass(frozen=True)
class Target:
    request: RequestedMetric
    value: float
    tolerance: float
    """One standard deviation, in SI."""

    @classmethod
    def of(cls, stated: StatedMetric) -> "Target":
        with error_context(f"{stated.place}: {stated.metric}"):
            procedure = Procedure(stated.test, settings_of(stated.test, stated.settings))
            request = RequestedMetric.of(procedure, stated.metric, stated.place)
            value = quantity(stated.value, request.metric.unit)
            tolerance = request.tolerance(stated.tolerance or DEFAULT_TOLERANCE, value)
        return cls(request, value, tolerance)


@dataclass(frozen=True)
class TargetObjective:
    """The misfit of the targets. Metrics involve searches, so it uses finite differences."""

    engine: Engine
    vehicle: Vehicle
    targets: tuple[Target, ...]
    known: ParameterSet
    """The estimates whose standard deviations size the finite differences."""

    def predictions(self, values: Values) -> np.ndarray:
        """Each target's metric, or NaN where the car does not yield it."""
        track = Track(self.engine, self.vehicle, values)
        return read_metrics(track, [target.request for target in self.targets])

    def residuals(self, values: Values) -> np.ndarray:
        wanted, tolerance = np.array([(t.value, t.tolerance) for t in self.targets]).T
        residuals = (self.predictions(values) - wanted) / tolerance
        return np.where(np.isnan(residuals), UNREACHED + np.abs(wanted) / tolerance, residuals)

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        tolerance, here = np.array([t.tolerance for t in self.targets]), self.predictions(values)
        columns = []
        for name in free:
            known = self.known[name]
            step = STEP * known.std * (values[name] if known.parameter.log else 1)
            step *= 1 if values[name] + step <= known.bounds[1] else -1
            moved = self.predictions({**values, name: values[name] + step})
            columns.append(np.nan_to_num((moved - here) / step / tolerance))
        return np.column_stack(columns)


def need_full_model(stated: Sequence[StatedMetric]) -> bool:
    """Whether any target concerns steering feel, wind or single wheels."""
    return any(t.test in FULL_TESTS or re.search(FULL_METRICS, t.metric) for t in stated)


def fit_targets(given: StageInput) -> StageResult:
    """Fit the car to the metrics that the campaign states as targets."""
    vehicle, stated, prior = given.vehicle, given.calibration.targets, given.prior
    objective = TargetObjective(given.engine, vehicle, tuple(map(Target.of, stated)), prior)
    track = Track(given.engine, vehicle, prior.values())
    channels = channels_needed(track, [target.request for target in objective.targets])
    refined = left_by_rigs(vehicle.refined_by(channels), prior)
    free = tuple(n for n in prior.free() if n in refined or prior[n].is_stated)
    if not free:
        raise InputError(f"{stated[0].place}: every parameter is fixed, so none can meet a target.")
    solution = solve(
        objective, prior, free, source=STAGE, iterations=20, tolerance=1e-3, progress=given.progress
    )
    found = objective.predictions(solution.parameters.values())
    rows = list(zip(objective.targets, found, strict=True))
    figures = [
        {"test": t.request.procedure.test, "metric": t.request.metric.key}
        | {"target": t.value, "tolerance": t.tolerance}
        | {"fitted": None if np.isnan(value) else float(value)}
        for t, value in rows
    ]
    notes = (*(_note(*row) for row in rows), _moved_note(prior, solution.parameters, free))
    return StageResult(
        solution.parameters.only(free), notes, {"cost": solution.cost, "targets": figures}
    )


def _moved_note(prior: ParameterSet, fitted: ParameterSet, free: tuple[str, ...]) -> str:
    shifts = np.abs(SearchSpace(prior, free).point(fitted.values()))
    most = [free[i] for i in np.argsort(-shifts)[:MOST_MOVED]]
    return phrase("fitting.targets_are_measurements", count=len(free), names=joined(most))


def _note(target: Target, value: float) -> str:
    request, shown = target.request, target.request.shown
    aim = {
        "metric": f"{request.procedure.test} {request.metric.key}",
        "target": shown(target.value),
    }
    if np.isnan(value):
        return phrase("fitting.target_unreached", **aim)
    if abs(value - target.value) > MISSED * target.tolerance:
        return phrase("fitting.target_missed", **aim, value=shown(value))
    return phrase("fitting.target_met", **aim, value=shown(value))
