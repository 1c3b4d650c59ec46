"""An open MLflow store, which any number of processes can share.

Its methods take and return plain data, so that another process can call them.
"""

import logging
import os
import re
import shutil
import sqlite3
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial, wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import pandas as pd
from filelock import FileLock, Timeout
from mlflow import MlflowClient
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric, Param, RunTag, ViewType
from mlflow.environment_variables import MLFLOW_HTTP_REQUEST_MAX_RETRIES
from mlflow.exceptions import MlflowException
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from identify.errors import WRITE_FAILURES, InputError
from identify.locations import cache_folder
from identify.tracking import model
from identify.tracking.migration import (
    ARTIFACTS,
    follow_moved_folder,
    from_template,
    require_current_schema,
)
from identify.tracking.settings import SQLITE, TrackingSettings

logging.getLogger("mlflow").setLevel(logging.WARNING)

LONGEST_NAME = 250
"""The longest name that MLflow takes for an experiment or a run."""
EXPERIMENT_TAGS = {"mlflow.experimentKind": "custom_model_development"}
"""The tags that keep the dashboard from opening on its pages for language models."""
SQLITE_FAILURES = ("database or disk is full", "disk I/O error", "readonly database")
CANNOT_WRITE = re.compile("|".join((*SQLITE_FAILURES, *map(os.strerror, WRITE_FAILURES))))
"""Matches the error of a full or read-only disk, of which MLflow passes on only the text."""
# It would print a traceback before the message that `_writing` gives.
logging.getLogger("mlflow.store.db.utils").addFilter(
    lambda record: not CANNOT_WRITE.search(record.getMessage())
)


OPENING_ERRORS = (OSError, ImportError, ValueError, sqlite3.Error, SQLAlchemyError, MlflowException)
P = ParamSpec("P")
T = TypeVar("T")


def _writing(
    method: Callable[Concatenate["Connection", P], T],
) -> Callable[Concatenate["Connection", P], T]:
    """Turns a full or read-only disk under the store into an InputError."""

    @wraps(method)
    def checked(connection: "Connection", /, *arguments: P.args, **named: P.kwargs) -> T:
        try:
            return method(connection, *arguments, **named)
        except (SQLAlchemyError, MlflowException, shutil.Error) as error:
            if not (cause := CANNOT_WRITE.search(str(error))):
                raise
            raise InputError(
                f"The store {connection.settings.shown} cannot be written: {cause[0]}. Make room "
                "there, or name another with tracking.uri=."
            ) from error

    return checked


class Connection:
    def __init__(self, settings: TrackingSettings) -> None:
        self.settings = settings
        self._locks = (settings.folder or cache_folder()) / "locks"
        self._alive: dict[str, FileLock] = {}
        try:
            self._locks.mkdir(parents=True, exist_ok=True)
            # Processes that meet a fresh database together would each create its schema.
            self._setup_lock = FileLock(self._locks / "setup")
            with self._setup_lock:
                self.client = _connected(settings)
                self._close_abandoned_runs()
        except OPENING_ERRORS as error:
            raise InputError(
                f"The store {settings.shown} cannot be opened ({_cause(error)}). tracking.uri= "
                f"takes a folder, {SQLITE}FILE, or the URL of a database or an MLflow server."
            ) from error

    @_writing
    def start_run(self, campaign: str, name: str, tags: dict[str, str], time: int) -> str:
        """The id of a new run. `time` is in ms since 1970, as everywhere in MLflow."""
        with self._setup_lock:
            experiment = self._experiment(campaign)
            run_id = self.client.create_run(experiment, time, tags, name[:LONGEST_NAME]).info.run_id
            self._alive[run_id] = FileLock(self._locks / f"{run_id}.running")
            self._alive[run_id].acquire()
        return run_id

    @_writing
    def end_run(self, run_id: str, status: str, time: int) -> None:
        with self._setup_lock:
            self.client.set_terminated(run_id, status, time)
            alive = self._alive.pop(run_id)
            alive.release()
            Path(alive.lock_file).unlink(missing_ok=True)

    @_writing
    def log_tags(self, run_id: str, tags: Mapping[str, str]) -> None:
        self.client.log_batch(run_id, tags=[RunTag(*tag) for tag in tags.items()])

    @_writing
    def log_settings(self, run_id: str, flat: Mapping[str, str], whole: dict[str, Any]) -> None:
        self.client.log_batch(run_id, params=[Param(*pair) for pair in flat.items()])
        self.client.log_dict(run_id, whole, "config.yaml")

    @_writing
    def log_metrics(self, run_id: str, metrics: Sequence[tuple[str, float, int, int]]) -> None:
        """Each metric is its name, value, time and step."""
        self.client.log_batch(run_id, metrics=[Metric(*metric) for metric in metrics])

    @_writing
    def log_inputs(self, run_id: str, files: Sequence[tuple[str, str, str, str]]) -> None:
        """Each file is its name, digest, source as JSON, and use."""
        inputs = [
            DatasetInput(
                Dataset(name, digest, "local", source), [InputTag("mlflow.data.context", use)]
            )
            for name, digest, source, use in files
        ]
        self.client.log_inputs(run_id, inputs)

    @_writing
    def log_table(self, run_id: str, rows: Sequence[Mapping[str, Any]], name: str) -> None:
        # MLflow looks for pictures in columns of objects, and pandas warns at a column of str.
        self.client.log_table(run_id, pd.DataFrame(rows, dtype=object), name)

    @_writing
    def log_text(self, run_id: str, text: str, name: str) -> None:
        self.client.log_text(run_id, text, name)

    @_writing
    def log_file(self, run_id: str, path: Path, into: str | None) -> None:
        self.client.log_artifact(run_id, str(path), into)

    @_writing
    def log_folder(self, run_id: str, folder: Path) -> None:
        self.client.log_artifacts(run_id, str(folder))

    @_writing
    def log_model(
        self,
        run_id: str,
        file: tuple[str, bytes],
        loader: str,
        inputs: Sequence[str],
        tags: Mapping[str, str],
    ) -> str:
        """The id of a new model, whose data is a `file` with this name and content."""
        name, content = file
        with tempfile.TemporaryDirectory() as folder:
            (data := Path(folder, name)).write_bytes(content)
            return model.log_model(self.client, run_id, data, loader, inputs, tags).model_id

    @_writing
    def find(self, campaign: str, tag: str, digest: str) -> str | None:
        with self._setup_lock:
            experiment = self._experiment(campaign)
        query = f"tags.`{tag}` = '{digest}' and attributes.status = 'FINISHED'"
        runs = self.client.search_runs([experiment], query, max_results=1)
        return runs[0].info.run_id if runs else None

    def tags_of_runs_with(self, tag: str) -> list[Mapping[str, str]]:
        experiments = [e.experiment_id for e in _pages(self.client.search_experiments)]
        query = f"tags.`{tag}` != '' and attributes.status = 'FINISHED'"
        search = partial(self.client.search_runs, experiments, query, ViewType.ALL)
        return [run.data.tags for run in _pages(search)]

    def download(self, run_id: str, artifact: str, folder: Path) -> Path:
        try:
            return Path(self.client.download_artifacts(run_id, artifact, str(folder)))
        except (MlflowException, OSError) as error:
            raise InputError(
                f"The store has no run '{run_id}' with a {artifact}. Check the id, and that "
                "'tracking.uri' or the working folder is the one used for the fit."
            ) from error

    def download_model(self, address: str, file: str, folder: Path) -> Path:
        return model.download(self.client, address, file, folder)

    def _experiment(self, campaign: str) -> str:
        name = (self.settings.experiment or campaign)[:LONGEST_NAME]
        found = self.client.get_experiment_by_name(name)
        if found is None:
            folder = self.settings.folder
            artifacts = (folder / ARTIFACTS).as_uri() if folder else None
            return self.client.create_experiment(name, artifacts, EXPERIMENT_TAGS)
        if found.lifecycle_stage == "deleted":
            raise InputError(
                f"The MLflow experiment '{name}' was deleted, and its name is still taken. "
                "Restore it, or choose another with tracking.experiment=NAME."
            )
        return found.experiment_id

    def _close_abandoned_runs(self) -> None:
        """Marks as KILLED the runs of dead processes, whose files are no longer locked."""
        for path in self._locks.glob("*.running"):
            with suppress(Timeout, MlflowException):
                with FileLock(path, timeout=0):
                    self.client.set_terminated(path.stem, "KILLED")
                path.unlink(missing_ok=True)


def _connected(settings: TrackingSettings) -> MlflowClient:
    with from_template(settings.database):
        if not settings.is_tracking_server:
            require_current_schema(settings)
        client = MlflowClient(settings.resolved_uri, settings.resolved_uri)
        with _few_retries():
            client.search_experiments(max_results=1)
    if settings.database:
        follow_moved_folder(settings.database)
    return client


@contextmanager
def _few_retries() -> Iterator[None]:
    """Limits MLflow's retries, which would take minutes for a wrong URL."""
    if MLFLOW_HTTP_REQUEST_MAX_RETRIES.is_set():
        yield
        return
    MLFLOW_HTTP_REQUEST_MAX_RETRIES.set(2)
    try:
        yield
    finally:
        MLFLOW_HTTP_REQUEST_MAX_RETRIES.unset()


def _cause(error: Exception) -> str:
    """Why the store cannot be opened, without the password that MLflow's message may hold."""
    if isinstance(error, DBAPIError):
        return str(error.orig).strip().partition("\n")[0]
    if isinstance(error, sqlite3.Error):
        return str(error)
    if isinstance(error, OSError):
        return str(error.strerror)
    if isinstance(error, ImportError):
        return f"its driver {error.name} is not installed"
    return "it does not answer as a store" if isinstance(error, MlflowException) else "unknown URL"


def _pages(search: Callable[..., Any]) -> Iterator[Any]:
    page = search()
    yield from page
    while page.token:
        page = search(page_token=page.token)
        yield from page
