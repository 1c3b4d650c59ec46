"""Writes into one MLflow run."""

import hashlib
import json
import re
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from identify.dotted import leaves

if TYPE_CHECKING:
    from identify.campaign.run import Run
    from identify.estimate.driving.result import SearchRecord
    from identify.tracking.store import Store

DIGEST_LENGTH = 32
"""MLflow keeps at most 36 characters; the whole digest is in the dataset's source."""


class Recorder:
    """Its methods queue a record and return at once. A file must last until the run has ended."""

    def __init__(self, store: "Store", run_id: Future[str]) -> None:
        self.store, self._run_id = store, run_id
        self._steps: Counter[str] = Counter()

    @property
    def run_id(self) -> str:
        """The run's id. This waits until the store has made the run."""
        return self._run_id.result()

    def tags(self, tags: Mapping[str, str]) -> None:
        self.store.submit(lambda mlflow: mlflow.log_tags(self.run_id, tags))

    def settings(self, settings: Mapping[str, Any]) -> None:
        """Logs settings as parameters under dotted names, and whole as `config.yaml`."""
        flat, whole = {name: str(value) for name, value in leaves(settings)}, dict(settings)
        self.store.submit(lambda mlflow: mlflow.log_settings(self.run_id, flat, whole))

    def data(self, runs: Iterable["Run"]) -> None:
        """Logs each file of each run, with its digest and whether it was fitted or held out."""
        files = [
            (
                run.name,
                source.sha256[:DIGEST_LENGTH],
                json.dumps({"uri": str(source.path), "sha256": source.sha256}),
                run.use,
            )
            for run in runs
            for source in run.sources
        ]
        self.store.submit(lambda mlflow: mlflow.log_inputs(self.run_id, files))

    def metrics(self, metrics: Mapping[tuple[str, ...], float]) -> None:
        """Logs metrics, each keyed by the parts of its name."""
        self._log(("/".join(map(_metric_word, parts)), value) for parts, value in metrics.items())

    def history(self, name: str, values: Iterable[float]) -> None:
        """Logs further steps of one metric."""
        self._log((name, value) for value in values)

    def search(self, name: str, record: "SearchRecord") -> None:
        """Logs a study's history and importances. A trial that diverged has no cost."""
        costs = np.array(record.costs, float)
        self.history(f"{name}/cost", costs.tolist())
        self.history(f"{name}/best", np.fmin.accumulate(costs).tolist())
        self.metrics({(name, "importance", n): x for n, x in record.importances.items()})
        self.tags({f"vehid.{name}_study": record.study})

    def table(self, rows: Sequence[Mapping[str, Any]], name: str) -> None:
        self.store.submit(lambda mlflow: mlflow.log_table(self.run_id, rows, name))

    def text(self, text: str, name: str) -> None:
        self.store.submit(lambda mlflow: mlflow.log_text(self.run_id, text, name))

    def file(self, path: Path, into: str | None = None) -> None:
        self.store.submit(lambda mlflow: mlflow.log_file(self.run_id, path.absolute(), into))

    def files(self, folder: Path) -> None:
        self.store.submit(lambda mlflow: mlflow.log_folder(self.run_id, folder.absolute()))

    def model(
        self, file: tuple[str, bytes], loader: str, inputs: Sequence[str], tags: Mapping[str, str]
    ) -> Future[str]:
        """Logs a `file`, by name and content, as a model that `loader` loads. Gives its id."""
        return self.store.submit(
            lambda mlflow: mlflow.log_model(self.run_id, file, loader, inputs, tags)
        )

    def _log(self, values: Iterable[tuple[str, float]]) -> None:
        now, batch = milliseconds(), []
        for name, value in values:
            batch.append((name, float(value), now, self._steps[name]))
            self._steps[name] += 1
        self.store.submit(lambda mlflow: mlflow.log_metrics(self.run_id, batch))


def milliseconds() -> int:
    """The present time, as MLflow keeps it."""
    return round(time.time() * 1000)


def _metric_word(word: str) -> str:
    """A word in the characters that MLflow allows, with a digest if any were replaced."""
    allowed = re.sub(r"[^\w\-. ]|^\.", "_", word)[:100]
    return word if allowed == word else f"{allowed}_{hashlib.sha256(word.encode()).hexdigest()[:6]}"
