"""What is known of a job. It is kept in files, which a cluster's nodes can share.

JOB/job.json     written by the service alone
JOB/input/       the upload
JOB/attempt-N/   one worker's own, so that a worker given up for lost can spoil nothing
"""

import os
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, Field

from identify.service.settings import ServiceLimits

Kind = Literal["fit", "draft", "export"]
State = Literal["queued", "running", "done", "failed", "cancelled"]
INPUT = "input"
CAMPAIGN = "campaign.yaml"
BUNDLE = "all.zip"


def now() -> datetime:
    return datetime.now(UTC)


class JobRecord(BaseModel, frozen=True):
    @classmethod
    def read(cls, path: Path) -> Self | None:
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            return None

    def write(self, path: Path) -> None:
        """Writes the record atomically, so that a power failure cannot leave part of it."""
        unfinished = path.with_suffix(".new")
        with unfinished.open("w", encoding="utf-8") as file:
            file.write(self.model_dump_json(indent=1))
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)


class JobProgress(JobRecord, frozen=True):
    step: str
    iteration: int = 0
    cost: float | None = None


class Ending(JobRecord, frozen=True):
    state: State
    message: str | None = Field(
        default=None,
        description="Why it failed, what a fit shows, or what would stop a draft's fit.",
    )
    verdict: str | None = Field(default=None, description="Of the held-out runs.")
    model: str | None = Field(default=None, description="The one that was fitted.")
    accuracy: dict[str, float | None] = Field(
        default={}, description="Each channel's lowest in the held-out runs. 1 is a perfect match."
    )
    mlflow_run_id: str | None = None
    mlflow_experiment_id: str | None = None
    files: tuple[str, ...] = Field(
        default=(), description="Each is at /api/jobs/{id}/files/{file}."
    )


class Job(Ending, frozen=True):
    """A job as clients see it."""

    id: str
    kind: Kind
    name: str = Field(description="The campaign's.")
    label: str = Field(default="", description="The user's own words for it.")
    options: dict[str, str]
    of: str | None = Field(default=None, description="The fit that an export is of.")
    submitted: datetime = Field(default_factory=now)
    ended: datetime | None = None
    attempt: int = Field(default=0, description="How often it has been started.")
    progress: JobProgress | None = None
    mlflow_url: str | None = None


class WorkOrder(JobRecord, frozen=True):
    """What a worker is to do. The tracking URI may hold a password, so it is not here: it
    travels in the environment."""

    kind: Kind
    source: str
    """The campaign or the parameters, within the job's input."""
    settings: dict[str, Any]
    limits: ServiceLimits
    name: str = ""
    """The name for a campaign that the worker drafts."""


class StoredJob(Job, frozen=True):
    order: WorkOrder
    ticket: str | None = None
    """The executor's id for the current attempt."""

    @property
    def has_drafted(self) -> bool:
        """Whether its campaign is among its results, since the upload had none."""
        return self.kind == "draft" and CAMPAIGN in self.files


@dataclass(frozen=True)
class Attempt:
    job_folder: Path
    number: int

    @property
    def name(self) -> str:
        return f"vehid-{self.job_folder.name}-{self.number}"

    @property
    def folder(self) -> Path:
        return self.job_folder / f"attempt-{self.number}"

    @property
    def upload(self) -> Path:
        return self.job_folder / INPUT

    @property
    def order(self) -> Path:
        """The file with the worker's order. Removing it stops the worker."""
        return self.folder / "order.json"

    @property
    def progress(self) -> Path:
        return self.folder / "progress.json"

    @property
    def ending(self) -> Path:
        return self.folder / "ending.json"

    @property
    def result(self) -> Path:
        return self.folder / "result"

    def withdraw(self) -> None:
        self.order.unlink(missing_ok=True)
