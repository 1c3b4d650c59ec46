"""A stage of a calibration: it refines what is known, from the runs of one kind of test."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from identify.campaign.run import CalibrationSet, Run
from identify.engine.stepper import Engine
from identify.estimate.driving.result import DrivingResult
from identify.estimate.least_squares import Progress, silent
from identify.estimate.settings import Method
from identify.model.parameter_set import ParameterSet


@dataclass(frozen=True)
class StageInput:
    """All that a stage is given. Every stage is a function from this to a `StageResult`."""

    engine: Engine
    vehicle: Any
    """The model. Each stage needs its own kind: a rig stage, for one, needs the full vehicle."""
    calibration: CalibrationSet
    """The stage's own runs, and the values that were stated or that earlier stages fitted."""
    method: Method = field(default_factory=Method)
    progress: Progress = silent

    @property
    def runs(self) -> tuple[Run, ...]:
        return self.calibration.runs

    @property
    def prior(self) -> ParameterSet:
        """Every parameter of the model, as it is known before this stage."""
        return ParameterSet.declared(self.vehicle.parameters(), self.calibration.vehicle)


@dataclass(frozen=True)
class StageResult:
    parameters: ParameterSet
    """What the stage fitted, under the vehicle's names for it, with its covariance."""
    notes: tuple[str, ...] = ()
    """Sentences for the report: what the data supported, and what it did not."""
    figures: Mapping[str, Any] = field(default_factory=dict)
    """Plain JSON values that go to summary.json as they are. No later step reads them."""
    driving: DrivingResult | None = None
    """The posterior and the error model, for a stage that fits driving runs."""


@dataclass(frozen=True)
class StageRecord:
    """A stage as it ran in one calibration."""

    name: str
    runs: tuple[str, ...]
    known: ParameterSet
    """What the campaign stated and earlier stages had found."""
    result: StageResult
    reused_from: str | None = None
    """The MLflow run that had already fitted the same inputs."""
