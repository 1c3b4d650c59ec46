"""Writes into one MLflow run."""

import hashlib
import json
import re
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, RunTag

from identify.campaign.run import Run
from identify.dotted import leaves
from identify.estimate.driving.result import SearchRecord

DIGEST_LENGTH = 32
"""MLflow keeps at most 36 characters; the whole digest is in the dataset's source."""


class Recorder:
    def __init__(self, client: MlflowClient, run_id: str) -> None:
        self.client = client
        self.run_id = run_id
        self._steps: Counter[str] = Counter()

    def tags(self, tags: Mapping[str, str]) -> None:
        self.client.log_batch(self.run_id, tags=[RunTag(*tag) for tag in tags.items()])

    def settings(self, settings: Mapping[str, Any]) -> None:
        """Logs settings as parameters under dotted names, and whole as `config.yaml`."""
        params = [Param(name, str(value)) for name, value in leaves(settings)]
        self.client.log_batch(self.run_id, params=params)
        self.client.log_dict(self.run_id, dict(settings), "config.yaml")

    def data(self, runs: Iterable[Run]) -> None:
        """Logs each file of each run, with its digest and whether it was fitted or held out."""
        inputs = [
            DatasetInput(
                Dataset(
                    name=run.name,
                    digest=source.sha256[:DIGEST_LENGTH],
                    source_type="local",
                    source=json.dumps({"uri": str(source.path), "sha256": source.sha256}),
                ),
                [InputTag("mlflow.data.context", run.use)],
            )
            for run in runs
            for source in run.sources
        ]
        self.client.log_inputs(self.run_id, inputs)

    def metrics(self, metrics: Mapping[tuple[str, ...], float]) -> None:
        """Logs metrics, each keyed by the parts of its name."""
        self._log(("/".join(map(_metric_word, parts)), value) for parts, value in metrics.items())

    def history(self, name: str, values: Iterable[float]) -> None:
        """Logs further steps of one metric."""
        self._log((name, value) for value in values)

    def search(self, name: str, record: SearchRecord) -> None:
        """Logs a study's history and importances. A trial that diverged has no cost."""
        costs = np.array(record.costs, float)
        self.history(f"{name}/cost", costs.tolist())
        self.history(f"{name}/best", np.fmin.accumulate(costs).tolist())
        self.metrics({(name, "importance", n): x for n, x in record.importances.items()})
        self.tags({f"vehid.{name}_study": record.study})

    def table(self, rows: Sequence[Mapping[str, Any]], name: str) -> None:
        # MLflow looks for pictures in columns of objects, and pandas warns at a column of str.
        self.client.log_table(self.run_id, pd.DataFrame(rows, dtype=object), name)

    def files(self, folder: Path) -> None:
        self.client.log_artifacts(self.run_id, str(folder))

    def _log(self, values: Iterable[tuple[str, float]]) -> None:
        now = round(time.time() * 1000)
        batch = []
        for name, value in values:
            batch.append(Metric(name, value, now, self._steps[name]))
            self._steps[name] += 1
        self.client.log_batch(self.run_id, metrics=batch)


def _metric_word(word: str) -> str:
    """A word in the characters that MLflow allows, with a digest if any were replaced."""
    allowed = re.sub(r"[^\w\-. ]|^\.", "_", word)[:100]
    return word if allowed == word else f"{allowed}_{hashlib.sha256(word.encode()).hexdigest()[:6]}"
