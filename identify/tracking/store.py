"""The MLflow store as a job sees it. Records are written in order while the job goes on."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from identify.errors import InputError
from identify.locations import cache_folder
from identify.tracking.process import connect
from identify.tracking.recorder import Recorder, milliseconds
from identify.tracking.settings import TrackingSettings, sqlite_uri

if TYPE_CHECKING:
    from mlflow import MlflowClient

    from identify.tracking.connection import Connection

T = TypeVar("T")
LONGEST_TAG = 5000


class Store:
    """Raises InputError for a store that cannot be opened: at once, or else at its first use."""

    def __init__(self, settings: TrackingSettings, wait: bool = True) -> None:
        self.settings, self.folder = settings, settings.folder
        self._thread = ThreadPoolExecutor(1, "tracking")
        self._connection = self._thread.submit(connect, settings.resolved())
        self._pending: deque[Future] = deque([self._connection])
        if wait:
            self.flush()

    def submit(self, task: Callable[["Connection"], T]) -> Future[T]:
        """Queue a task. If it fails, a later `check` or `flush` raises its error."""
        self._pending.append(done := self._thread.submit(lambda: task(self._connection.result())))
        return done

    def check(self) -> None:
        """Raise the error of any task that has failed so far."""
        while self._pending and self._pending[0].done():
            self._pending.popleft().result()

    def flush(self) -> None:
        """Wait for all tasks."""
        while self._pending:
            self._pending.popleft().result()

    @property
    def client(self) -> "MlflowClient":
        """MLflow's own client, in this process. It sees all that has been recorded."""
        from mlflow import MlflowClient

        self.flush()
        return MlflowClient(self.settings.resolved_uri, self.settings.resolved_uri)

    @contextmanager
    def run(
        self, campaign: str, name: str, tags: Mapping[str, str], parent: Recorder | None = None
    ) -> Iterator[Recorder]:
        """A run that ends as FINISHED, FAILED with the reason, or KILLED if interrupted.

        When a run without a parent ends, all its records are in the store.
        """
        began = milliseconds()

        def start(connection: "Connection") -> str:
            nesting = {"mlflow.parentRunId": parent.run_id} if parent else {}
            return connection.start_run(campaign, name, {**tags, **nesting}, began)

        recorder, status = Recorder(self, self.submit(start)), "KILLED"
        settle = self.check if parent else self.flush
        try:
            yield recorder
            settle()
            status = "FINISHED"
        except Exception as error:
            status = "FAILED"
            recorder.tags({"vehid.failure": f"{type(error).__name__}: {error}"[:LONGEST_TAG]})
            raise
        finally:
            now = milliseconds()
            ended = self.submit(lambda connection: connection.end_run(recorder.run_id, status, now))
            if parent is None:
                ended.result()

    def recorder(self, run_id: str) -> Recorder:
        """Writes into a run that exists already."""
        return Recorder(self, self.submit(lambda _: run_id))

    def find(self, campaign: str, tag: str, digest: str) -> str | None:
        """The newest finished run of the campaign's experiment whose `tag` is this hex digest."""
        return self._ask(lambda connection: connection.find(campaign, tag, digest))

    def tags_of_runs_with(self, tag: str) -> list[Mapping[str, str]]:
        """The tags of every finished run that has `tag`, in any experiment, even a deleted one."""
        return self._ask(lambda connection: connection.tags_of_runs_with(tag))

    def download(self, run_id: str, artifact: str, folder: Path) -> Path:
        return self._ask(lambda connection: connection.download(run_id, artifact, folder))

    def download_model(self, address: str, file: str, folder: Path) -> Path:
        """A model's data file. `address` is NAME@ALIAS, NAME/VERSION or a logged model's id."""
        return self._ask(lambda connection: connection.download_model(address, file, folder))

    def study_storage(self, given: str | None) -> str:
        """The URL for Optuna's studies: by default a database beside this one."""
        if given is None:
            folder = self.folder or cache_folder()
            return sqlite_uri(folder / "studies.db")
        from sqlalchemy.exc import ArgumentError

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

    def _ask(self, task: Callable[["Connection"], T]) -> T:
        self.flush()
        return self._thread.submit(task, self._connection.result()).result()


def _place(uri: str) -> object:
    """A key that is equal for any two URIs of one database, whatever the user or the driver."""
    from sqlalchemy.engine import make_url

    url = make_url(uri)
    if url.get_backend_name() == "sqlite":
        return Path(url.database or "").resolve()
    return url.get_backend_name(), url.host, url.port, url.database
