"""Turns a client's request into a job."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fastapi import HTTPException

from identify.errors import InputError
from identify.service.choices import ExportRequest, FitRequest
from identify.service.jobs.dispatch import Dispatcher
from identify.service.jobs.job_store import JobStore
from identify.service.jobs.records import Job, StoredJob, WorkOrder
from identify.service.jobs.worker import as_uploaded
from identify.service.screening import screen
from identify.service.settings import Groups, ServiceSettings
from identify.service.upload import TooLargeError, unpack
from identify.storage.results.folder import PARAMETERS


@dataclass(frozen=True)
class Submitter:
    settings: ServiceSettings
    groups: Groups
    job_store: JobStore
    dispatcher: Dispatcher
    dashboard: str

    def fit(self, request: FitRequest) -> StoredJob:
        files, limits = [(f.filename or "", f.file) for f in request.files], self.settings.limits
        with self.job_store.arrival() as folder:
            try:
                campaign = unpack(files, folder, limits)
                name = screen(campaign)
            except InputError as error:
                status = 413 if isinstance(error, TooLargeError) else 422
                raise HTTPException(status, as_uploaded(error, folder)) from error
            source = campaign.relative_to(folder).as_posix()
            order = WorkOrder(
                kind="fit", source=source, settings=self._settings(request), limits=limits
            )
            options = request.model_dump(exclude={"files"})
            return self._accept(folder, order, name=name, options=options)

    def export(self, fit: StoredJob, request: ExportRequest) -> StoredJob:
        if (fit.kind, fit.state) != ("fit", "done"):
            raise HTTPException(409, "Only a fit that is done can be exported.")
        limits = self.settings.limits
        order = WorkOrder(
            kind="export", source=PARAMETERS, settings=request.settings(), limits=limits
        )
        options = request.model_dump(exclude={"platforms"} if request.format != "fmu" else None)
        with self.job_store.arrival() as folder:
            # Its own copy, so that the fit may be deleted meanwhile.
            shutil.copyfile(self.file(fit, PARAMETERS), folder / PARAMETERS)
            return self._accept(folder, order, name=fit.name, options=options, of=fit.id)

    def file(self, job: StoredJob, name: str) -> Path:
        """The path of a job's file. Only a name that the worker has listed is accepted."""
        if name not in job.files:
            raise HTTPException(404, f"The job has no such file. It is {job.state}; see its files.")
        return self.job_store.attempt(job).result / name

    def shown(self, job: StoredJob) -> Job:
        link = f"{self.dashboard}/#/experiments/{job.mlflow_experiment_id}/runs/{job.mlflow_run_id}"
        return Job.model_validate(dict(job) | {"mlflow_url": link if job.mlflow_run_id else None})

    def _settings(self, request: FitRequest) -> dict[str, Any]:
        chosen = request.settings(self.groups)
        return chosen | {
            "optimizer": {**chosen["optimizer"], "storage": self.settings.studies},
            "tracking": {"experiment": self.settings.tracking.experiment},
        }

    def _accept(self, folder: Path, order: WorkOrder, **fields: Any) -> StoredJob:
        with self.job_store.lock:
            if len(self.job_store.unfinished()) >= (limit := self.settings.limits.waiting):
                message = f"The service is at its limit of {limit} unfinished jobs. Try later."
                raise HTTPException(429, message, {"Retry-After": "60"})
            job = self.job_store.accept(folder, kind=order.kind, order=order, **fields)
            self.dispatcher.enqueue(job)
        return job
