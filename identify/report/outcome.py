"""Everything that a calibration or a validation found: the car, and the results about it."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from identify.assess.result import Assessment, Identifiability
from identify.campaign.run import Campaign, Run
from identify.estimate.selection.result import Selection
from identify.estimate.stage import StageRecord
from identify.model.car import Car
from identify.procedures.simulate.runs import why_left_out


@dataclass(frozen=True)
class Outcome:
    campaign: Campaign
    car: Car
    assessment: Assessment
    engine: str
    notes: tuple[str, ...] = ()
    stages: tuple[StageRecord, ...] = ()
    """Empty when stored parameters were scored and nothing was fitted."""
    identifiability: Identifiability = field(default_factory=Identifiability)
    selection: Selection | None = None
    """What cross-validation tried, if it ran."""
    mlflow_run_id: str | None = None
    folder: Path | None = None
    """None for a job that ran in memory, and then `mlflow_run_id` is None too."""

    def __post_init__(self) -> None:
        """Record the held-out runs that were not scored, since they affect the verdict."""
        assessed = {assessed.run.name for assessed in self.assessment.runs}
        left_out = {
            run.name: why_left_out(self.car.vehicle, run)
            for run in self.campaign.runs
            if run.use == "validation" and run.name not in assessed
        }
        object.__setattr__(self, "assessment", replace(self.assessment, left_out=left_out))

    @property
    def runs(self) -> list[Run]:
        """The runs that were scored."""
        return [assessed.run for assessed in self.assessment.runs]

    def tracked_as(self, run_id: str, folder: Path, earlier_scorings: int) -> "Outcome":
        identifiability = replace(self.identifiability, earlier_scorings=earlier_scorings)
        return replace(self, identifiability=identifiability, mlflow_run_id=run_id, folder=folder)
