"""Runs the stages in order. Each hands its estimate and covariance on as the next one's prior."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from identify.engine.stepper import Engine
from identify.estimate.driving.result import SearchRecord
from identify.estimate.least_squares import Progress
from identify.estimate.plan import FitPlan
from identify.estimate.selection.cross_validation import CrossValidation
from identify.estimate.settings import Method
from identify.estimate.stage import StageInput, StageRecord, StageResult
from identify.estimate.stages.catalogue import STAGES, Stage
from identify.estimate.stages.vehicle import fit_vehicle


@dataclass(frozen=True)
class Pipeline:
    """The stage loop. It stores nothing: a subclass tracks the work through the hooks below."""

    engine: Engine
    progress: Progress

    def run(self, plan: FitPlan, stages: Sequence[Stage] = STAGES) -> tuple[StageRecord, ...]:
        """Fit every chosen stage that has runs or targets."""
        records: list[StageRecord] = []
        for stage in stages:
            given = self._input(plan, stage, records)
            if not given.calibration.is_empty and stage.name in plan.settings.stages:
                result, reused_from = self.fit_stage(stage, given)
                names, known = tuple(run.name for run in given.runs), given.calibration.vehicle
                records.append(StageRecord(stage.name, names, known, result, reused_from))
        return tuple(records)

    def driving_input(self, plan: FitPlan) -> StageInput:
        """Fit the stages before the whole-vehicle one, and return what that would be given."""
        index = [stage.fit for stage in STAGES].index(fit_vehicle)
        return self._input(plan, STAGES[index], self.run(plan, STAGES[:index]))

    def _input(self, plan: FitPlan, stage: Stage, earlier: Sequence[StageRecord]) -> StageInput:
        known = plan.calibration.vehicle
        for record in earlier:
            if record.name in stage.builds_on:
                known = known.updated(record.result.parameters.without_priors())
        calibration = replace(stage.share_of(plan.calibration), vehicle=known)
        method = plan.settings.method
        return StageInput(self.engine, plan.stated.vehicle, calibration, method, self.progress)

    # Hooks for tracking.

    def fit_stage(self, stage: Stage, given: StageInput) -> tuple[StageResult, str | None]:
        """The stage's result, and the id of the earlier run that it was taken from, if any."""
        return stage.fit(given), None

    @contextmanager
    def nested(self, name: str) -> Iterator["Pipeline"]:
        """The pipeline for a side job, such as one cross-validation."""
        yield self

    def with_study_storage(self, method: Method) -> Method:
        """The method with a place for its Optuna study."""
        return method

    def study_key(self, given: StageInput) -> str:
        """A key that is equal for two searches only if they may share a stored study's trials."""
        return secrets.token_hex()

    def record_search(self, name: str, record: SearchRecord) -> None:
        """Called when a search over a model's options has finished."""

    def record_score(self, options: Mapping[str, Any], score: CrossValidation) -> None:
        """Called when a cross-validation has finished."""
