"""Sees each job through to its end. One thread follows one job, so the pool's size is the limit
on how many run at once."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from identify.service.jobs.executors import Executor
from identify.service.jobs.job_store import JobStore, NoSuchJobError
from identify.service.jobs.records import Attempt, Ending, JobProgress, StoredJob
from identify.service.settings import ServiceLimits

log = logging.getLogger(__name__)


class _ClosingError(Exception):
    """The service is stopping. Its workers go on, and the next start finds them."""


class Dispatcher:
    def __init__(self, job_store: JobStore, executor: Executor, limits: ServiceLimits) -> None:
        self.job_store, self.executor, self.limits = job_store, executor, limits
        self._pool = ThreadPoolExecutor(limits.at_once, "job")
        self._closing = Event()

    def resume(self) -> None:
        """Takes up what an earlier service left, first the jobs that may still have a worker."""
        for job in sorted(self.job_store.unfinished(), key=lambda job: not job.attempt):
            self.enqueue(job)

    def enqueue(self, job: StoredJob) -> None:
        self._pool.submit(self._see_through, job.id)

    def cancel(self, job_id: str) -> StoredJob:
        job = self.job_store.end(job_id, Ending(state="cancelled"))
        if job.state == "cancelled" and job.attempt:
            self.executor.cancel(self.job_store.attempt(job))
        return job

    def close(self) -> None:
        self._closing.set()
        self._pool.shutdown(cancel_futures=True)

    def _see_through(self, job_id: str) -> None:
        try:
            job = self.job_store[job_id]
            while not job.ended:
                job = self._conclude(job) if job.attempt else self._start(job)
        except (_ClosingError, NoSuchJobError):
            pass
        except Exception:
            log.exception("Job %s could not be run.", job_id)
            message = "The service could not run it. The service's log says why."
            job = self.job_store.end(job_id, Ending(state="failed", message=message))
            self.executor.cancel(self.job_store.attempt(job))

    def _start(self, job: StoredJob) -> StoredJob:
        with self.job_store.lock:
            job = self.job_store.update(
                job.id, attempt=job.attempt + 1, state="queued", ticket=None, progress=None
            )
            if job.ended:
                return job
            attempt = self.job_store.attempt(job)
            attempt.folder.mkdir()
            job.order.write(attempt.order)
        return self.job_store.update(job.id, ticket=self.executor.start(attempt, job.order.limits))

    def _conclude(self, job: StoredJob) -> StoredJob:
        attempt = self.job_store.attempt(job)
        if ending := self._await_ending(job, attempt):
            return self.job_store.end(job.id, ending)
        self.executor.cancel(attempt)
        if job.attempt < self.limits.attempts:
            return self._start(job)
        message = (
            f"Its worker was lost in each of {job.attempt} attempts: it was killed, or its "
            "machine went down or ran out of memory. Run it again."
        )
        return self.job_store.end(job.id, Ending(state="failed", message=message))

    def _await_ending(self, job: StoredJob, attempt: Attempt) -> Ending | None:
        """Waits for the attempt's ending. None if the worker died without writing one."""
        last_seen = time.monotonic()
        while not (ending := Ending.read(attempt.ending)):
            if job.ticket and self.executor.is_alive(attempt, job.ticket):
                last_seen = time.monotonic()
                self._relay_progress(job, attempt)
            elif (
                self.job_store[job.id].ended
                or time.monotonic() > last_seen + self.executor.patience
            ):
                return Ending.read(attempt.ending)
            if self._closing.wait(self.executor.interval):
                raise _ClosingError
        return ending

    def _relay_progress(self, job: StoredJob, attempt: Attempt) -> None:
        # Windows and NFS refuse a file for the moment in which it is replaced.
        with suppress(OSError):
            if progress := JobProgress.read(attempt.progress):
                self.job_store.update(job.id, state="running", progress=progress)
