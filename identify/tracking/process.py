"""Runs MLflow in a process of its own, so that its import and its writes use another core."""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from identify.errors import InputError
from identify.tracking.settings import TrackingSettings

if TYPE_CHECKING:
    from identify.tracking.connection import Connection

OPEN = "open"
"""The request that opens a store. Any other names a method of `Connection`."""


class StoreProcess:
    """A child that answers one request at a time. It ends when this process does."""

    running: "StoreProcess | None" = None

    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._requests = cast(BinaryIO, self._child.stdin)
        self._replies = cast(BinaryIO, self._child.stdout)
        self._turn = threading.Lock()

    def call(self, settings: TrackingSettings, method: str, *arguments: Any) -> Any:
        request = pickle.dumps((settings, method, arguments))
        with self._turn:
            try:
                self._requests.write(request)
                self._requests.flush()
                result, error = pickle.load(self._replies)
            except (OSError, EOFError) as lost:
                raise RuntimeError(
                    f"The process that writes to MLflow ended with status {self._child.wait()}."
                ) from lost
        if error:
            raise error
        return result

    def close(self) -> None:
        """Stop the child, which may still be importing. Each run has waited for its records."""
        # A request that is under way ends first, since a half-made store could not be opened.
        with self._turn:
            self._child.kill()
        self._child.wait()
        with suppress(OSError):
            self._requests.close()
        self._replies.close()


class _RemoteConnection:
    def __init__(self, process: StoreProcess, settings: TrackingSettings) -> None:
        self._call = partial(process.call, settings)
        self._call(OPEN)

    def __getattr__(self, method: str) -> Any:
        return partial(self._call, method)


@contextmanager
def store_process() -> Iterator[None]:
    """Every store that is opened inside this block is served by one child, which starts now."""
    StoreProcess.running = process = StoreProcess()
    try:
        yield
    finally:
        StoreProcess.running = None
        process.close()


def connect(settings: TrackingSettings) -> "Connection":
    """Open a store: in the child if there is one, and otherwise here."""
    if StoreProcess.running:
        return cast("Connection", _RemoteConnection(StoreProcess.running, settings))
    from identify.tracking.connection import Connection

    return Connection(settings)


def _serve(requests: BinaryIO, replies: BinaryIO) -> None:
    # MLflow would load its database code only when the first request comes.
    import mlflow.store.tracking.sqlalchemy_store  # noqa: F401

    from identify.tracking.connection import Connection

    gc.freeze()
    gc.enable()
    connections: dict[TrackingSettings, Connection] = {}
    while True:
        settings, method, arguments = pickle.load(requests)
        result, failure = None, None
        try:
            if method != OPEN:
                result = getattr(connections[settings], method)(*arguments)
            elif settings not in connections:
                connections[settings] = Connection(settings)
        except Exception as error:
            # The parent could not load an error of MLflow's without importing it.
            is_plain = type(error) is InputError or type(error).__module__ == "builtins"
            failure = error if is_plain else RuntimeError(traceback.format_exc())
        pickle.dump((result, failure), replies)
        replies.flush()


def _main() -> None:
    # A stop reaches both processes, and the parent still needs this one to record it.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    gc.disable()
    # Whatever a library prints must not get among the replies.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(EOFError, BrokenPipeError):
        _serve(sys.stdin.buffer, replies)


if __name__ == "__main__":
    _main()
