"""Runs the stages in order. Each hands its estimate and covariance on as the next one's prior."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from identify.engine.stepper import Engine
from identify.estimate.driving.problem import STAGE as DRIVING
from identify.estimate.least_squares import Progress
from identify.estimate.settings import Method
from identify.estimate.stage import StageRecord
from identify.estimate.stages.catalogue import STAGES, Stage, Task
from identify.storage import stage_cache
from identify.storage.results.publish import parameter_metrics
from identify.storage.stage_cache import Costs, FittedStage
from identify.tracking.recorder import Recorder
from identify.tracking.store import Store
from identify.workflow.plan import FitPlan
from identify.workflow.settings import FitSettings

SIDE_STEPS = ("search", "profile", "mcmc")
"""Their costs are no part of a fit's convergence."""


@dataclass(frozen=True)
class Pipeline:
    engine: Engine
    settings: FitSettings
    store: Store
    parent: Recorder
    campaign_name: str
    progress: Progress

    def run(self, plan: FitPlan, stages: Sequence[Stage] = STAGES) -> tuple[StageRecord, ...]:
        """Every chosen stage that has runs or targets."""
        records: list[StageRecord] = []
        for stage in stages:
            task = self._task(plan, stage, records)
            if not task.calibration.is_empty and stage.name in self.settings.stages:
                records.append(self._nested_run(stage, task))
        return tuple(records)

    def driving_task(self, plan: FitPlan) -> Task:
        """What the driving stage would be given, once the stages before it have run."""
        index = [stage.name for stage in STAGES].index(DRIVING)
        return self._task(plan, STAGES[index], self.run(plan, STAGES[:index]))

    @contextmanager
    def nested(self, name: str) -> Iterator["Pipeline"]:
        with self.store.run(self.campaign_name, name, {}, self.parent) as recorder:
            yield replace(self, parent=recorder)

    def stored(self, method: Method) -> Method:
        """With a place for its study. Without reuse, that is a new one unless it has a name."""
        optimizer = method.optimizer
        study = optimizer.study or (None if self.settings.reuse else self.parent.run_id)
        storage = self.store.study_storage(optimizer.storage)
        return replace(method, optimizer=replace(optimizer, storage=storage, study=study))

    def _task(self, plan: FitPlan, stage: Stage, earlier: Sequence[StageRecord]) -> Task:
        known = plan.calibration.vehicle
        for record in earlier:
            if record.name in stage.builds_on:
                known = known.updated(record.result.parameters.without_priors())
        calibration = replace(stage.share_of(plan.calibration), vehicle=known)
        return Task(self.engine, plan.stated.vehicle, calibration, plan.settings.method)

    def _nested_run(self, stage: Stage, task: Task) -> StageRecord:
        digest = stage_cache.inputs_digest(stage.name, task)
        earlier = (
            stage_cache.find(self.store, self.campaign_name, digest)
            if self.settings.reuse
            else None
        )
        tags = {"vehid.stage": stage.name} | (
            {"vehid.reused_from": earlier.run_id} if earlier else {}
        )
        with self.store.run(self.campaign_name, stage.name, tags, self.parent) as recorder:
            recorder.data(task.calibration.runs)
            fitted = earlier or self._fit(stage, task, recorder)
            if earlier:
                self._record_costs(recorder, earlier.costs)
            else:
                stage_cache.keep(recorder, digest, fitted)
            recorder.metrics(parameter_metrics(fitted.result.parameters))
            if isinstance(search := fitted.result.details.get("search"), dict):
                for run in (recorder, self.parent):
                    run.search("search", search)
        names = tuple(run.name for run in task.calibration.runs)
        reused_from = earlier.run_id if earlier else None
        return StageRecord(stage.name, names, task.calibration.vehicle, fitted.result, reused_from)

    def _fit(self, stage: Stage, task: Task, recorder: Recorder) -> FittedStage:
        costs: Costs = []

        def progress(step: str, cost: float) -> None:
            if step not in SIDE_STEPS:
                costs.append((step, cost))
            self.progress(step, cost)

        try:
            result = stage.fit(task._replace(method=self.stored(task.method)), progress)
            return FittedStage(result, costs, recorder.run_id)
        finally:
            self._record_costs(recorder, costs)

    def _record_costs(self, recorder: Recorder, costs: Costs) -> None:
        for run in (recorder, self.parent):
            run.history("cost", [cost for _, cost in costs])
