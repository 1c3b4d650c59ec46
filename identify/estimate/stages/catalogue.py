"""The stages of a calibration: which runs each takes, and what it builds on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from identify.campaign.run import CalibrationSet, Run
from identify.engine.stepper import Engine
from identify.estimate.assembly import on_the_road, tyre_runs
from identify.estimate.least_squares import Progress
from identify.estimate.settings import Method
from identify.estimate.stage import StageResult
from identify.estimate.stages.damper import fit_damper
from identify.estimate.stages.kc.stage import fit_kc
from identify.estimate.stages.longitudinal.stage import fit_longitudinal
from identify.estimate.stages.ride import fit_ride
from identify.estimate.stages.steering.stage import fit_steering
from identify.estimate.stages.targets import STAGE as TARGETS
from identify.estimate.stages.targets import fit_targets
from identify.estimate.stages.tyre.stage import fit_tyre
from identify.estimate.stages.vehicle import fit_vehicle
from identify.model.common.basics import AXLES
from identify.model.parameter_set import ParameterSet


class Task(NamedTuple):
    """All that a stage is given."""

    engine: Engine
    vehicle: Any
    calibration: CalibrationSet
    """The stage's own runs; and what the campaign states, with what earlier stages found."""
    method: Method

    @property
    def known(self) -> ParameterSet:
        return ParameterSet.declared(self.vehicle.parameters(), self.calibration.vehicle)


@dataclass(frozen=True)
class Stage:
    name: str
    takes: Callable[[Run], bool]
    builds_on: tuple[str, ...]
    fit: Callable[[Task, Progress], StageResult]

    def share_of(self, calibration: CalibrationSet) -> CalibrationSet:
        """Its own runs or targets."""
        runs = tuple(filter(self.takes, calibration.runs))
        targets = calibration.targets if self.name == TARGETS else ()
        return CalibrationSet(calibration.vehicle, runs, targets)


def _fit_tyres(task: Task, progress: Progress) -> StageResult:
    """Each axle's tyre, fitted once where both have the same model, runs and stated values."""
    parameters, details = ParameterSet(), {}
    notes: dict[str, None] = {}
    results: dict[str, StageResult] = {}
    for axle in AXLES:
        if runs := tyre_runs(task.calibration.runs, axle):
            part = f"tyre_{axle}"
            tyre, stated = getattr(task.vehicle, part), task.calibration.vehicle.members(part)
            key = repr((tyre, [run.name for run in runs], stated))
            result = results[key] = results.get(key) or fit_tyre(tyre, runs, stated, progress)
            fitted = on_the_road(stated.updated(result.parameters.without_priors()), "tyre")
            parameters = parameters.updated(fitted.within(part))
            notes |= {f"{axle.title()}: {n}" if runs[0].axle else n: None for n in result.notes}
            details[axle] = result.details
    return StageResult(parameters, tuple(notes), details)


def _on_rig(fit: Callable[..., StageResult]) -> Callable[[Task, Progress], StageResult]:
    return lambda task, progress: fit(
        task.engine, task.vehicle, task.calibration.runs, task.known, progress
    )


def _on_road(fit: Callable[..., StageResult]) -> Callable[[Task, Progress], StageResult]:
    return lambda task, progress: fit(
        task.engine, task.vehicle, task.calibration, task.method, progress
    )


def _of_test(test: str) -> Callable[[Run], bool]:
    return lambda run: run.test == test


def _fit_targets(task: Task, progress: Progress) -> StageResult:
    given = task.calibration
    return fit_targets(task.engine, task.vehicle, given.targets, given.vehicle, progress)


PARTS = ("tyre", "kc", "damper", "steering", "ride", "longitudinal")
STAGES = (
    Stage("tyre", _of_test("tyre_rig"), (), _fit_tyres),
    Stage("kc", _of_test("kc_rig"), (), _on_rig(fit_kc)),
    Stage("damper", _of_test("damper_rig"), ("kc",), _on_rig(fit_damper)),
    Stage("steering", _of_test("steering_rig"), ("kc",), _on_rig(fit_steering)),
    Stage("ride", _of_test("ride"), ("tyre", "kc", "damper"), _on_road(fit_ride)),
    Stage("longitudinal", lambda run: run.is_straight, ("tyre",), _on_road(fit_longitudinal)),
    Stage("vehicle", lambda run: run.is_steered, PARTS, _on_road(fit_vehicle)),
    Stage(TARGETS, lambda run: False, (*PARTS, "vehicle"), _fit_targets),
)
