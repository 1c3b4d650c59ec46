"""The HTTP interface. These docstrings are the OpenAPI page."""

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Form, HTTPException, Query, Request, Response
from fastapi.responses import FileResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, Field

from identify.service.choices import ExportRequest, FitOptions, FitRequest, LabelRequest, words_of
from identify.service.guard import keep_in_cookie
from identify.service.jobs.records import Job, StoredJob
from identify.service.outline import CampaignOutline
from identify.service.submission import Submitter

REPORT = "report.html"
SANDBOX = (
    "sandbox allow-scripts allow-downloads allow-modals; default-src 'none'; "
    "script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
"""The policy for a report, which holds users' text: it may draw plots, and fetch nothing."""

# The guard checks the token. This gives the OpenAPI page its Authorize button.
bearer = HTTPBearer(auto_error=False, description="From the printed link, or VEHID_TOKEN.")


class Refusal(BaseModel):
    detail: str = Field(description="The cause and the remedy.")


router = APIRouter(
    prefix="/api",
    tags=["jobs"],
    dependencies=[Depends(bearer)],
    responses={"4XX": {"model": Refusal}},
)


def _submitter(request: Request) -> Submitter:
    return request.app.state.submitter


WithSubmitter = Annotated[Submitter, Depends(_submitter)]


def _job(job_id: str, submitter: WithSubmitter) -> StoredJob:
    return submitter.job_store[job_id]


Found = Annotated[StoredJob, Depends(_job)]


@router.get("/options")
def list_options(submitter: WithSubmitter) -> dict[str, dict[str, Any]]:
    """The words that each option takes, the default first, and the service's limits."""
    words = {"fit": words_of(FitOptions), "export": words_of(ExportRequest)}
    return {**words, "limits": asdict(submitter.settings.limits)}


@router.post("/jobs", status_code=202)
def submit_campaign(
    request: Annotated[FitRequest, Form(media_type="multipart/form-data")], submitter: WithSubmitter
) -> Job:
    """Calibrate a campaign, or draft one. The job is on disk by the time of the answer."""
    return submitter.shown(submitter.submit(request))


@router.get("/jobs")
def list_jobs(
    submitter: WithSubmitter,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    skip: Annotated[int, Query(ge=0)] = 0,
) -> list[Job]:
    """List the jobs, the newest first."""
    return [submitter.shown(job) for job in submitter.job_store.jobs()[::-1][skip : skip + limit]]


@router.get("/jobs/{job_id}")
def follow_job(job: Found, submitter: WithSubmitter) -> Job:
    """Ask until `ended` is set. The state is then `done`, `failed` or `cancelled`."""
    return submitter.shown(job)


@router.get("/jobs/{job_id}/campaign")
def read_campaign(job: Found, submitter: WithSubmitter) -> CampaignOutline:
    """The job's campaign. To run an edited one, submit it with this job as `upload`."""
    return submitter.campaign(job)


@router.put("/jobs/{job_id}/label")
def label_job(job: Found, request: LabelRequest, submitter: WithSubmitter) -> Job:
    """Change a job's label."""
    return submitter.shown(submitter.job_store.relabel(job.id, request.label))


@router.post("/jobs/{job_id}/cancel")
def cancel_job(job: Found, submitter: WithSubmitter) -> Job:
    """Cancel a job. One that has ended stays as it is."""
    return submitter.shown(submitter.dispatcher.cancel(job.id))


@router.post("/jobs/{job_id}/exports", status_code=202)
def export_car(job: Found, request: ExportRequest, submitter: WithSubmitter) -> Job:
    """Write a fit's car for another simulator. This is a job of its own, and is not repeated."""
    return submitter.shown(submitter.export(job, request))


@router.get("/jobs/{job_id}/files/{name:path}", response_class=FileResponse)
def fetch_file(job: Found, name: str, submitter: WithSubmitter) -> FileResponse:
    """One of the job's `files`, such as `report.html`, `parameters.yaml` or `all.zip`."""
    path = submitter.file(job, name)
    return FileResponse(
        path,
        headers={"Content-Security-Policy": SANDBOX},
        filename=submitter.download_name(job, name),
        content_disposition_type="inline" if name == REPORT else "attachment",
    )


@router.delete("/jobs/{job_id}", status_code=204)
def delete_job(job: Found, submitter: WithSubmitter) -> None:
    """Remove an ended job's upload and results. Its MLflow run stays."""
    if not job.ended:
        raise HTTPException(409, "The job has not ended. Cancel it first.")
    submitter.job_store.remove(job.id)


@router.post("/sign-in", status_code=204, include_in_schema=False)
def sign_in(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(bearer)],
    request: Request,
    response: Response,
) -> None:
    """Trade the token for a cookie, since a browser cannot add a header to a link."""
    if given:
        keep_in_cookie(given.credentials, request, response)
