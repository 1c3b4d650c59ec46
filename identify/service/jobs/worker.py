"""One attempt at a job, in a process of its own, held to its limits."""

import _thread
import os
import signal
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from threading import Event, Lock, Thread

import psutil

from identify.errors import InputError
from identify.service.jobs.records import Attempt, Ending, JobProgress, WorkOrder
from identify.service.settings import GB, ServiceLimits

WATCH_EVERY = 0.25
GRACE = 10.0
"""The time that a stopped worker gets to close its MLflow run, in s."""


def work(attempt: Attempt) -> None:
    """Does the job and records its ending. If the process is killed, the job is run again."""
    order = WorkOrder.read(attempt.order)
    if order is None:
        return
    # The watchdog stops the work as Ctrl-C does, which a background process is born deaf to.
    signal.signal(signal.SIGINT, _interrupt_unless_stopping)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    JobProgress(step="preparing").write(attempt.progress)
    watchdog = Watchdog(attempt, order.limits)
    watchdog.start()
    try:
        watchdog.end(_carry_out(order, attempt))
        signal.signal(signal.SIGINT, _ignore)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, _ignore)
        print("Stopped.", flush=True)


def _interrupt_unless_stopping(*_: object) -> None:
    """Raises an interrupt, unless that would cut short the cleanup after an earlier one."""
    error = sys.exception()
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    if error is None:
        raise KeyboardInterrupt


def _ignore(*_: object) -> None:
    """A handler that does nothing. With SIG_IGN, Python reports a pending interrupt as an error."""


def _carry_out(order: WorkOrder, attempt: Attempt) -> Ending:
    try:
        # Only now: these imports take seconds and hundreds of megabytes, which count as well.
        from identify.service.jobs.tasks import carry_out

        return carry_out(order, attempt)
    except InputError as error:
        message = as_uploaded(error, attempt.upload)
    except Exception as error:
        # Its text may be about the database or the server's files, so clients do not get it.
        traceback.print_exc()
        message = (
            f"vehid met an error of its own ({type(error).__name__}). Ask whoever runs the "
            f"service for the log of job {attempt.job_folder.name}."
        )
    return Ending(state="failed", message=message)


def as_uploaded(message: InputError | str, upload: Path) -> str:
    """The message, with files named as the client knows them."""
    return str(message).replace(f"{upload}{os.sep}", "").replace(str(upload), ".")


class Watchdog(Thread):
    """It reads resident memory. A limit on address space would be simpler, but JAX reserves
    several times what it uses."""

    def __init__(self, attempt: Attempt, limits: ServiceLimits) -> None:
        super().__init__(daemon=True)
        self.attempt, self.limits = attempt, limits
        self._deadline = time.monotonic() + 60 * limits.minutes
        self._ended, self._ending = Event(), Lock()

    def end(self, ending: Ending) -> bool:
        """Records the ending unless there is one already, and returns whether it did."""
        with self._ending:
            if self._ended.is_set():
                return False
            with suppress(FileNotFoundError):  # The job has been deleted.
                ending.write(self.attempt.ending)
            self._ended.set()
            return True

    def run(self) -> None:
        while not self._ended.wait(WATCH_EVERY):
            if _resident_bytes() > self.limits.memory_gb * GB:
                self._stop(_over(f"{self.limits.memory_gb:g} GB of memory", "memory_gb"), 0)
            elif time.monotonic() > self._deadline:
                self._stop(_over(f"{self.limits.minutes:g} minutes", "minutes"), GRACE)
            elif not self.attempt.order.exists():
                self._stop(Ending(state="cancelled"), GRACE)

    def _stop(self, ending: Ending, grace: float) -> None:
        if not self.end(ending):
            return
        deadline = time.monotonic() + grace
        _thread.interrupt_main()
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
        # Python drops an interrupt that lands in a finaliser or a callback, so one is not enough.
        while time.monotonic() < deadline:
            time.sleep(WATCH_EVERY)
            _thread.interrupt_main()
        os._exit(1)


def _over(limit: str, key: str) -> Ending:
    message = (
        f"It was stopped at the limit of {limit}. Choose a simpler model or shorter runs, or have "
        f"the service's limits.{key} raised."
    )
    return Ending(state="failed", message=message)


def _resident_bytes() -> int:
    own = psutil.Process()
    total = own.memory_info().rss
    for child in own.children(recursive=True):
        with suppress(psutil.Error):
            # Between fork and exec, a child still counts all of this process's memory as its own.
            if child.cmdline() != own.cmdline():
                total += child.memory_info().rss
    return total


if __name__ == "__main__":
    work(Attempt(Path(sys.argv[1]), int(sys.argv[2])))
