"""The jobs that have been accepted. Every change is on disk before a client hears of it."""

import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Any

from pydantic import ValidationError

from identify.errors import InputError
from identify.service.jobs.records import INPUT, Attempt, Ending, StoredJob, now

RECORD = "job.json"
IN_SCRATCH = "vehid-job-"
"""The prefix of the store's own entries in `.scratch`, which may hold a user's files too."""


class NoSuchJobError(LookupError):
    pass


class JobStore:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = RLock()
        self._scratch = folder / ".scratch"
        self._scratch.mkdir(exist_ok=True)
        for leftover in self._scratch.glob(f"{IN_SCRATCH}*"):
            shutil.rmtree(leftover, ignore_errors=True)
        found = filter(None, map(_read, folder.glob(f"*/{RECORD}")))
        self._jobs = {job.id: job for job in sorted(found, key=lambda job: job.submitted)}

    def __getitem__(self, job_id: str) -> StoredJob:
        try:
            return self._jobs[job_id]
        except KeyError:
            raise NoSuchJobError("There is no such job.") from None

    def jobs(self) -> list[StoredJob]:
        """All jobs, the oldest first."""
        with self.lock:
            return list(self._jobs.values())

    def unfinished(self) -> list[StoredJob]:
        return [job for job in self.jobs() if not job.ended]

    def attempt(self, job: StoredJob) -> Attempt:
        return Attempt(self.folder / job.id, job.attempt)

    @contextmanager
    def arrival(self) -> Iterator[Path]:
        """A folder for a new job's input. It is removed unless `accept` takes it."""
        with tempfile.TemporaryDirectory(prefix=IN_SCRATCH, dir=self._scratch) as scratch:
            folder = Path(scratch, "job", INPUT)
            # The service's own folder may be one that other users can read.
            folder.parent.mkdir(0o700)
            folder.mkdir()
            yield folder

    def accept(self, arrival: Path, **fields: Any) -> StoredJob:
        job = StoredJob(id=secrets.token_hex(8), state="queued", **fields)
        job.write(arrival.parent / RECORD)
        with self.lock:
            arrival.parent.rename(self.folder / job.id)
            self._jobs[job.id] = job
        return job

    def update(self, job_id: str, **changes: Any) -> StoredJob:
        """Changes a job and stores it. A job that has ended stays as it is."""
        with self.lock:
            job = self[job_id]
            changed = job.model_copy(update=changes)
            return job if job.ended or changed == job else self._store(changed)

    def relabel(self, job_id: str, label: str) -> StoredJob:
        with self.lock:
            return self._store(self[job_id].model_copy(update={"label": label}))

    def end(self, job_id: str, ending: Ending) -> StoredJob:
        return self.update(job_id, **dict(ending), ended=now(), progress=None)

    def remove(self, job_id: str) -> None:
        removed = self._scratch / f"{IN_SCRATCH}{job_id}"
        with self.lock:
            (self.folder / self[job_id].id).rename(removed)
            del self._jobs[job_id]
        shutil.rmtree(removed, ignore_errors=True)

    def _store(self, job: StoredJob) -> StoredJob:
        job.write(self.folder / job.id / RECORD)
        self._jobs[job.id] = job
        return job


def _read(path: Path) -> StoredJob | None:
    try:
        return StoredJob.read(path)
    except ValidationError as error:
        raise InputError(
            f"{path} is damaged, or a newer vehid wrote it. Move its folder away, or upgrade."
        ) from error
