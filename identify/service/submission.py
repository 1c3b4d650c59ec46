"""Turns a client's request into a job."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from fastapi import HTTPException

from identify.campaign.document import read_document, scalars, spelt
from identify.errors import InputError
from identify.service.choices import ExportRequest, FitRequest
from identify.service.jobs.dispatch import Dispatcher
from identify.service.jobs.job_store import JobStore
from identify.service.jobs.records import BUNDLE, CAMPAIGN, Job, Kind, StoredJob, WorkOrder
from identify.service.jobs.worker import as_uploaded
from identify.service.outline import CampaignOutline, outline
from identify.service.screening import NotDataError, is_fit_to_name, screen
from identify.service.settings import Groups, ServiceSettings
from identify.service.upload import TooLargeError, campaign_among, carry_over, listing, unpack
from identify.storage.results.folder import PARAMETERS

MAX_WORD, ID_DIGITS = 30, 6
"""The lengths of a name or a label, and of a job's id, in the name of a download."""


@dataclass(frozen=True)
class Submitter:
    settings: ServiceSettings
    groups: Groups
    job_store: JobStore
    dispatcher: Dispatcher
    dashboard: str

    def submit(self, request: FitRequest) -> StoredJob:
        with self.job_store.arrival() as folder:
            try:
                source = self._receive(request, folder)
                kind = _kind_of_job(request, folder, source)
            except InputError as error:
                status = 413 if isinstance(error, TooLargeError) else 422
                raise HTTPException(status, as_uploaded(error, folder)) from error
            name = _name(folder, source)
            order = WorkOrder(
                kind=kind,
                source=source or CAMPAIGN,
                settings=self._settings(request),
                limits=self.settings.limits,
                name=name,
            )
            fields = {"name": name, "label": request.label, "options": request.options()}
            return self._accept(folder, order, **fields)

    def export(self, fit: StoredJob, request: ExportRequest) -> StoredJob:
        """The export's job. It is an earlier one if that is the same, and has not failed."""
        if (fit.kind, fit.state) != ("fit", "done"):
            raise HTTPException(409, "Only a fit that is done can be exported.")
        limits = self.settings.limits
        order = WorkOrder(
            kind="export", source=PARAMETERS, settings=request.settings(), limits=limits
        )
        options = request.model_dump(exclude={"platforms"} if request.format != "fmu" else None)
        with self.job_store.lock, self.job_store.arrival() as folder:
            for job in self.job_store.jobs():
                is_same = (job.of, job.options) == (fit.id, options)
                if is_same and job.state not in ("failed", "cancelled"):
                    return job
            # Its own copy, so that the fit may be deleted meanwhile.
            shutil.copyfile(self.file(fit, PARAMETERS), folder / PARAMETERS)
            fields = {"name": fit.name, "label": fit.label, "options": options, "of": fit.id}
            return self._accept(folder, order, **fields)

    def campaign(self, job: StoredJob) -> CampaignOutline:
        upload = self.job_store.attempt(job).upload
        return outline(self._campaign_file(job), upload, job.order.source)

    def file(self, job: StoredJob, name: str) -> Path:
        """The path of a job's file. Only a name that the worker has listed is accepted."""
        if name not in job.files:
            raise HTTPException(404, f"The job has no such file. It is {job.state}; see its files.")
        return self.job_store.attempt(job).result / name

    def download_name(self, job: StoredJob, name: str) -> str:
        """A name that tells a file from those of other fits: CAMPAIGN_LABEL_MODEL_FIT_FILE."""
        fit = next((fit for fit in self.job_store.jobs() if fit.id == job.of), job)
        words = (fit.name, fit.label, fit.model, (job.of or job.id)[:ID_DIGITS])
        stems = [re.sub(r"\W+", "-", word)[:MAX_WORD].strip("-") for word in words if word]
        own = PurePosixPath(name).name.removeprefix(f"{fit.name}_")
        if job.kind == "export" and name == BUNDLE:
            own = f"{job.options['format']}.zip"
        return "_".join(filter(None, [*stems, own]))

    def shown(self, job: StoredJob) -> Job:
        link = f"{self.dashboard}/#/experiments/{job.mlflow_experiment_id}/runs/{job.mlflow_run_id}"
        return Job.model_validate(dict(job) | {"mlflow_url": link if job.mlflow_run_id else None})

    def _receive(self, request: FitRequest, folder: Path) -> str | None:
        """Fills a new job's folder, and returns the campaign's place in it, if there is one."""
        limits = self.settings.limits
        unpack([(file.filename or "", file.file) for file in request.files], folder, limits)
        source = campaign_among(listing(folder))
        if request.upload is None:
            return source
        with self.job_store.lock:  # So that the earlier job is not deleted meanwhile.
            earlier = self.job_store[request.upload]
            campaign, upload = self._campaign_file(earlier), self.job_store.attempt(earlier).upload
            kept = {file: upload / file for file in listing(upload) if file != earlier.order.source}
            if source is None and campaign.is_file():
                source = earlier.order.source
                kept[source] = campaign
            carry_over(kept, folder, limits)
        return source

    def _campaign_file(self, job: StoredJob) -> Path:
        """The campaign that was uploaded, or else the one that the job drafted."""
        if job.kind == "export":
            raise HTTPException(409, "An export has no campaign. Use its fit.")
        attempt = self.job_store.attempt(job)
        return attempt.result / CAMPAIGN if job.has_drafted else attempt.upload / job.order.source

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


def _kind_of_job(request: FitRequest, upload: Path, source: str | None) -> Kind:
    """Raises InputError if the upload does not do for the kind that was asked for."""
    if not listing(upload):
        raise InputError("The upload has no files. Send the logs, and any campaign for them.")
    try:
        if source is None:
            raise InputError(
                f"The upload has no {CAMPAIGN}. Send it with its logs, as files or as one zip "
                "archive. With kind=draft, the service drafts one."
            )
        screen(read_document(upload / source), upload)
    except InputError as error:
        if request.kind == "fit" or isinstance(error, NotDataError):
            raise
        return "draft"
    return "draft" if request.kind == "draft" else "fit"


def _name(upload: Path, source: str | None) -> str:
    """The campaign's name. Without a campaign, that of the first log's folder, or of that log."""
    if source is None:
        first = PurePosixPath(listing(upload)[0])
        name = first.parent.name or first.stem
    else:
        name = PurePosixPath(source).stem
        with suppress(InputError):
            stated = scalars(read_document(upload / source).content)
            name = next((x for at, x in stated if [spelt(str(k)) for k in at] == ["name"]), name)
    return name if is_fit_to_name(name) else PurePosixPath(CAMPAIGN).stem
