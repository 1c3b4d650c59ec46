"""Opens an MLflow store so that any number of processes can share it."""

import logging
import os
import re
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from mlflow import MlflowClient
from mlflow.entities import ViewType
from mlflow.environment_variables import MLFLOW_HTTP_REQUEST_MAX_RETRIES
from mlflow.exceptions import MlflowException
from sqlalchemy.engine import make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, SQLAlchemyError

from identify.errors import WRITE_FAILURES, InputError
from identify.locations import cache_folder
from identify.tracking.migration import ARTIFACTS, follow_moved_folder, require_current_schema
from identify.tracking.recorder import Recorder
from identify.tracking.settings import SQLITE, TrackingSettings, sqlite_uri

logging.getLogger("mlflow").setLevel(logging.WARNING)

LONGEST_NAME = 250
"""The longest name that MLflow takes for an experiment or a run."""
EXPERIMENT_TAGS = {"mlflow.experimentKind": "custom_model_development"}
"""The tags that keep the dashboard from opening on its pages for language models."""
SQLITE_FAILURES = ("database or disk is full", "disk I/O error", "readonly database")
CANNOT_WRITE = re.compile("|".join((*SQLITE_FAILURES, *map(os.strerror, WRITE_FAILURES))))
"""Matches the error of a full or read-only disk, of which MLflow passes on only the text."""
# It would print a traceback before the message that `Store.run` gives.
logging.getLogger("mlflow.store.db.utils").addFilter(
    lambda record: not CANNOT_WRITE.search(record.getMessage())
)


class Store:
    def __init__(self, settings: TrackingSettings) -> None:
        self.settings = settings
        database = settings.database
        self.folder = database.parent if database else None
        self._locks = (self.folder or cache_folder()) / "locks"
        try:
            self._locks.mkdir(parents=True, exist_ok=True)
            # Processes that meet a fresh database together would each create its schema.
            self._setup_lock = FileLock(self._locks / "setup")
            with self._setup_lock:
                self.client = _connected(settings)
                self._close_abandoned_runs()
        except (OSError, ImportError, ValueError, SQLAlchemyError, MlflowException) as error:
            raise InputError(
                f"The store {settings.shown} cannot be opened ({_cause(error)}). tracking.uri= "
                f"takes a folder, {SQLITE}FILE, or the URL of a database or an MLflow server."
            ) from error

    @contextmanager
    def run(
        self, campaign: str, name: str, tags: Mapping[str, str], parent: Recorder | None = None
    ) -> Iterator[Recorder]:
        """A run that ends as FINISHED, FAILED with the reason, or KILLED if interrupted."""
        try:
            with self._run(campaign, name, tags, parent) as recorder:
                yield recorder
        except (SQLAlchemyError, MlflowException, shutil.Error) as error:
            if not (cause := CANNOT_WRITE.search(str(error))):
                raise
            raise InputError(
                f"The store {self.settings.shown} cannot be written: {cause[0]}. Make room there, "
                "or name another with tracking.uri=."
            ) from error

    @contextmanager
    def _run(
        self, campaign: str, name: str, tags: Mapping[str, str], parent: Recorder | None
    ) -> Iterator[Recorder]:
        nesting = {"mlflow.parentRunId": parent.run_id} if parent else {}
        with self._setup_lock:
            experiment = self._experiment(campaign)
            run = self.client.create_run(experiment, None, {**tags, **nesting}, name[:LONGEST_NAME])
            alive = FileLock(self._liveness_file(run.info.run_id))
            alive.acquire()
        recorder = Recorder(self.client, run.info.run_id)
        status = "KILLED"
        try:
            yield recorder
            status = "FINISHED"
        except Exception as error:
            status = "FAILED"
            recorder.tags({"vehid.failure": f"{type(error).__name__}: {error}"[:5000]})
            raise
        finally:
            with self._setup_lock:
                self.client.set_terminated(recorder.run_id, status)
                alive.release()
                Path(alive.lock_file).unlink(missing_ok=True)

    def find(self, campaign: str, tag: str, digest: str) -> str | None:
        """The newest finished run of the campaign's experiment whose `tag` is this hex digest."""
        with self._setup_lock:
            experiment = self._experiment(campaign)
        query = f"tags.`{tag}` = '{digest}' and attributes.status = 'FINISHED'"
        runs = self.client.search_runs([experiment], query, max_results=1)
        return runs[0].info.run_id if runs else None

    def tags_of_runs_with(self, tag: str) -> Iterator[Mapping[str, str]]:
        """The tags of every finished run that has `tag`, in any experiment, even a deleted one."""
        experiments = [e.experiment_id for e in _pages(self.client.search_experiments)]
        query = f"tags.`{tag}` != '' and attributes.status = 'FINISHED'"
        search = partial(self.client.search_runs, experiments, query, ViewType.ALL)
        return (run.data.tags for run in _pages(search))

    def study_storage(self, given: str | None) -> str:
        """The URL for Optuna's studies: by default a database beside this one."""
        if given is None:
            folder = self.folder or cache_folder()
            return sqlite_uri(folder / "studies.db")
        try:
            shared = _place(given) == _place(self.settings.resolved_uri)
        except (ArgumentError, ValueError) as error:
            raise InputError(
                "optimizer.storage is not a database URL. Give one such as sqlite:///studies.db."
            ) from error
        if shared:
            raise InputError(
                "optimizer.storage is MLflow's own database, which Optuna cannot share. "
                "Give it another."
            )
        return given

    def download(self, run_id: str, artifact: str, folder: Path) -> Path:
        try:
            return Path(self.client.download_artifacts(run_id, artifact, str(folder)))
        except (MlflowException, OSError) as error:
            raise InputError(
                f"The store has no run '{run_id}' with a {artifact}. Check the id, and that "
                "'tracking.uri' or the working folder is the one used for the fit."
            ) from error

    def _experiment(self, campaign: str) -> str:
        name = (self.settings.experiment or campaign)[:LONGEST_NAME]
        found = self.client.get_experiment_by_name(name)
        if found is None:
            artifacts = (self.folder / ARTIFACTS).as_uri() if self.folder else None
            return self.client.create_experiment(name, artifacts, EXPERIMENT_TAGS)
        if found.lifecycle_stage == "deleted":
            raise InputError(
                f"The MLflow experiment '{name}' was deleted, and its name is still taken. "
                "Restore it, or choose another with tracking.experiment=NAME."
            )
        return found.experiment_id

    def _liveness_file(self, run_id: str) -> Path:
        return self._locks / f"{run_id}.running"

    def _close_abandoned_runs(self) -> None:
        """Marks as KILLED the runs of dead processes, whose files are no longer locked."""
        for path in self._locks.glob("*.running"):
            with suppress(Timeout, MlflowException):
                with FileLock(path, timeout=0):
                    self.client.set_terminated(path.stem, "KILLED")
                path.unlink(missing_ok=True)


def _connected(settings: TrackingSettings) -> MlflowClient:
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


def _place(uri: str) -> object:
    """A key that is equal for any two URIs of one database, whatever the user or the driver."""
    url = make_url(uri)
    if url.get_backend_name() == "sqlite":
        return Path(url.database or "").resolve()
    return url.get_backend_name(), url.host, url.port, url.database
