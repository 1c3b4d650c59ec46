"""The stage loop with MLflow: each stage is a nested run, and is not fitted twice."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from identify.estimate.driving.result import SearchRecord
from identify.estimate.pipeline import Pipeline
from identify.estimate.selection.cross_validation import CrossValidation
from identify.estimate.settings import Method
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.stages.catalogue import Stage
from identify.storage import stage_cache
from identify.storage.stage_cache import Costs, FittedStage
from identify.tracking.outcome import parameter_metrics
from identify.tracking.recorder import Recorder
from identify.tracking.store import Store

SIDE_STEPS = ("search", "profile", "mcmc")
"""Steps whose costs are no part of a fit's convergence."""


@dataclass(frozen=True)
class TrackedPipeline(Pipeline):
    store: Store
    parent: Recorder
    campaign_name: str
    reuse: bool

    def fit_stage(self, stage: Stage, given: StageInput) -> tuple[StageResult, str | None]:
        digest = stage_cache.inputs_digest(stage.name, given)
        earlier = stage_cache.find(self.store, self.campaign_name, digest) if self.reuse else None
        reused = {"vehid.reused_from": earlier.run_id} if earlier else {}
        tags = {"vehid.stage": stage.name, **reused}
        with self.store.run(self.campaign_name, stage.name, tags, self.parent) as recorder:
            recorder.data(given.runs)
            fitted = earlier or self._fit(stage, given, recorder)
            if earlier:
                self._record_costs(recorder, earlier.costs)
            else:
                stage_cache.keep(recorder, digest, fitted)
            recorder.metrics(parameter_metrics(fitted.result.parameters))
            if search := fitted.result.driving and fitted.result.driving.search:
                for run in (recorder, self.parent):
                    run.search("search", search)
        return fitted.result, earlier.run_id if earlier else None

    @contextmanager
    def nested(self, name: str) -> Iterator[Pipeline]:
        with self.store.run(self.campaign_name, name, {}, self.parent) as recorder:
            yield replace(self, parent=recorder)

    def with_study_storage(self, method: Method) -> Method:
        """Without reuse, the study is a new one unless it has a name."""
        optimizer = method.optimizer
        study = optimizer.study or (None if self.reuse else self.parent.run_id)
        storage = self.store.study_storage(optimizer.storage)
        return replace(method, optimizer=replace(optimizer, storage=storage, study=study))

    def study_key(self, given: StageInput) -> str:
        return stage_cache.inputs_digest("choices", given) or self.parent.run_id

    def record_search(self, name: str, record: SearchRecord) -> None:
        self.parent.search(name, record)

    def record_score(self, options: Mapping[str, Any], score: CrossValidation) -> None:
        self.parent.settings(options)
        self.parent.metrics({("cross_validation", c): score.of_channel(c) for c in score.channels})

    def _fit(self, stage: Stage, given: StageInput, recorder: Recorder) -> FittedStage:
        costs: Costs = []

        def progress(step: str, cost: float) -> None:
            if step not in SIDE_STEPS:
                costs.append((step, cost))
            self.store.check()
            self.progress(step, cost)

        method = self.with_study_storage(given.method)
        try:
            result = stage.fit(replace(given, method=method, progress=progress))
            return FittedStage(result, costs, recorder.run_id)
        finally:
            self._record_costs(recorder, costs)

    def _record_costs(self, recorder: Recorder, costs: Costs) -> None:
        for run in (recorder, self.parent):
            run.history("cost", [cost for _, cost in costs])
