"""The settings of each job, with the same defaults as `conf/`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import Field, NonNegativeInt

from identify.assess.reproducibility import MonteCarlo
from identify.assess.scoring.score import Thresholds
from identify.estimate.settings import Method, OptimizerSettings, UncertaintySettings, Weighting
from identify.report.settings import ReportSettings
from identify.tracking.settings import TrackingSettings

EngineName = Literal["auto", "native", "xla"]
StageName = Literal[
    "tyre", "kc", "damper", "steering", "ride", "longitudinal", "vehicle", "targets"
]


@dataclass(frozen=True)
class Settings:
    engine: EngineName = "auto"
    thresholds: Thresholds = field(default_factory=Thresholds)
    tracking: TrackingSettings = field(default_factory=TrackingSettings)
    report: ReportSettings = field(default_factory=ReportSettings)
    monte_carlo: MonteCarlo = field(default_factory=MonteCarlo)
    baseline: str | None = None
    """An earlier calibration to compare with: a parameters.yaml, or `runs:/RUN_ID`."""


@dataclass(frozen=True)
class ModelSettings:
    name: Literal["auto", "linear", "single_track", "full", "straight_line", "ladder"] = "auto"


@dataclass(frozen=True)
class FitSettings(Settings):
    model: ModelSettings = field(default_factory=ModelSettings)
    optimizer: OptimizerSettings = field(default_factory=OptimizerSettings)
    weighting: Weighting = field(default_factory=Weighting)
    uncertainty: UncertaintySettings = field(default_factory=UncertaintySettings)
    stages: Annotated[tuple[StageName, ...], Field(min_length=1)] = get_args(StageName)
    """Those to fit. Each runs only if the campaign has calibration runs for it."""
    tyre_model: str | None = None
    """In place of the campaign's."""
    choose: tuple[str, ...] = ()
    """What Optuna chooses by cross-validation: `weighting`, or keys such as `tyre_model`."""
    choose_trials: NonNegativeInt = 12
    """Beyond the trials that change one word at a time."""
    cross_validate: bool | None = None
    """Score this one fit by cross-validation too. None: only as a job of a sweep."""
    folds: Annotated[int, Field(ge=2)] = 3
    leave_out: Annotated[str | None, Field(coerce_numbers_to_str=True)] = None
    """A calibration run to predict from the others, and not to fit."""
    reuse: bool = True
    """Take a stage's result from the MLflow store when its inputs have not changed."""
    seed: NonNegativeInt = 0
    params: str | None = None
    """An earlier calibration to carry on from: a parameters.yaml, or `runs:/RUN_ID`."""

    @property
    def method(self) -> Method:
        return Method(self.optimizer, self.weighting, self.uncertainty, self.seed)
