"""Metrics of standard tests as the targets of a fit, for a car with a test report but no logs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from identify.campaign.run import StatedMetric
from identify.campaign.units import quantity
from identify.engine.stepper import Engine
from identify.errors import InputError, suggestion
from identify.estimate.least_squares import solve
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.uncertainty.unfitted import left_by_rigs
from identify.model.dynamics import Vehicle
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source
from identify.procedures.simulate.track import Track
from identify.procedures.standard.catalogue import settings_of, standard_test
from identify.procedures.standard.metrics import Facts, Metric
from identify.words.phrase import phrase

STAGE = Source.TARGETS
DEFAULT_TOLERANCE = "5 %"
STEP = 0.02
"""The step of a finite difference, in standard deviations of the parameter."""
UNREACHED = 10.0
"""The smallest residual given to a metric that the car does not yield."""
MISSED = 2.0
"""The miss, in tolerances, above which a target is reported as missed."""
FULL_TESTS = ("returnability", "steering_effort", "crosswind")
FULL_METRICS = "torque|stiffness|wheel_l|(angle|ay)_hysteresis|yaw_rate_deadband"


@dataclass(frozen=True)
class Target:
    test: str
    settings: Any
    metric: Metric[Any]
    value: float
    tolerance: float
    """One standard deviation, in SI."""

    @classmethod
    def of(cls, stated: StatedMetric) -> "Target":
        try:
            metrics = {metric.key: metric for metric in standard_test(stated.test).metrics}
            if stated.metric not in metrics:
                advice = suggestion(stated.metric, metrics)
                raise InputError(f"{stated.test} has no such metric. {advice}")
            metric = metrics[stated.metric]
            value = quantity(stated.value, metric.unit)
            tolerance = _tolerance(stated.tolerance or DEFAULT_TOLERANCE, value, metric)
            return cls(
                stated.test, settings_of(stated.test, stated.settings), metric, value, tolerance
            )
        except InputError as error:
            raise InputError(f"{stated.place}: {stated.metric}: {error}") from error


def _tolerance(written: str, value: float, metric: Metric[Any]) -> float:
    """The tolerance in SI. A percentage is relative, unless the metric is itself a percentage."""
    is_share = written.rstrip().endswith("%") and metric.display_unit != "%"
    tolerance = abs(value) * quantity(written, "1") if is_share else quantity(written, metric.unit)
    if tolerance <= 0:
        raise InputError(f"the tolerance must be above zero. Give one in {metric.unit}.")
    return tolerance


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
        found = np.full(len(self.targets), np.nan)
        for case in dict.fromkeys((target.test, target.settings) for target in self.targets):
            members = [i for i, t in enumerate(self.targets) if (t.test, t.settings) == case]
            try:
                read = self.measured(values, *case)
            except InputError:
                continue  # A trial car that cannot do the test is only a poor trial.
            found[members] = [read[self.targets[i].metric.key] for i in members]
        return found

    def measured(self, values: Values, name: str, settings: Any) -> dict[str, float | None]:
        test = standard_test(name)
        log = test.drive(Track(self.engine, self.vehicle, values), settings)
        keys = {target.metric.key for target in self.targets if target.test == name}
        return dict(test.only(keys).measure(log, Facts.of(values), settings).values)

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
    channels = _channels(objective, prior.values(), stated)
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
        {"test": t.test, "metric": t.metric.key, "target": t.value, "tolerance": t.tolerance}
        | {"fitted": None if np.isnan(value) else float(value)}
        for t, value in rows
    ]
    notes = tuple(_note(target, value) for target, value in rows)
    return StageResult(
        solution.parameters.only(free), notes, {"cost": solution.cost, "targets": figures}
    )


def _channels(
    objective: TargetObjective, values: Values, stated: Sequence[StatedMetric]
) -> set[str]:
    """The channels that the metrics read. Refuses a test or channel that the model lacks."""
    track, read = Track(objective.engine, objective.vehicle, values), {"speed"}
    for target, written in zip(objective.targets, stated, strict=True):
        test = standard_test(target.test).only({target.metric.key})
        try:
            log = test.drive(track, target.settings)
        except InputError as error:
            raise InputError(f"{written.place}: {error}") from error
        wanted = test.channels_read(log, Facts.of(values), target.settings)
        if lacking := ", ".join(sorted(wanted - log.keys())):
            raise InputError(
                f"{written.place}: {target.metric.key} needs {lacking}, which the "
                f"{objective.vehicle.name} model does not have. Use model=full, or remove it."
            )
        read |= wanted
    return read


def _note(target: Target, value: float) -> str:
    def shown(figure: float) -> str:
        return f"{figure * target.metric.display_factor:.4g} {target.metric.display_unit}".strip()

    aim = {"metric": f"{target.test} {target.metric.key}", "target": shown(target.value)}
    if np.isnan(value):
        return phrase("fitting.target_unreached", **aim)
    if abs(value - target.value) > MISSED * target.tolerance:
        return phrase("fitting.target_missed", **aim, value=shown(value))
    return phrase("fitting.target_met", **aim, value=shown(value))
