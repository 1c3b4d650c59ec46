"""The work of a draft job: write a campaign if the upload has none, and check it on its logs."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from identify.campaign.channels import CHANNELS, STEERING
from identify.campaign.document import Document, read_document
from identify.campaign.draft.campaign_file import compose_draft
from identify.campaign.inspection import (
    FOLDER,
    InspectedSignal,
    Inspection,
    RunInspection,
    decimated,
    inspect_log,
    inspect_review,
)
from identify.campaign.load import Review, review_document
from identify.campaign.readers.formats import find_logs
from identify.campaign.schema import UNFILLED
from identify.campaign.sources import confined_to
from identify.errors import InputError
from identify.estimate.plan import FitPlan
from identify.report.pages.inspection import write_inspection_page
from identify.report.writing import write_json
from identify.service.jobs.records import CAMPAIGN, Attempt, Ending, WorkOrder
from identify.service.jobs.worker import as_uploaded
from identify.service.screening import screened
from identify.storage.results.folder import REPORT
from identify.workflow.settings import FitSettings

PREVIEW = "preview.json"
SHOWN_FIRST = ("speed", *STEERING, "yaw_rate", "ay")
MAX_CHANNELS, MAX_COLUMNS, POINTS = 4, 12, 400
"""The size of a run's preview, with a mapping and without. The inspection's page has the rest."""


def draft(order: WorkOrder, attempt: Attempt) -> Ending:
    """Its message is what would stop a fit, apart from the vehicle's values still to be given."""
    upload, file = attempt.upload, attempt.upload / order.source
    attempt.result.mkdir()
    left_out: tuple[str, ...] = ()
    if not file.exists():
        with confined_to(upload):
            drafted = compose_draft(_logs(upload) or [upload], upload, order.name)
        file, left_out = attempt.result / CAMPAIGN, drafted.left_out
        file.write_text(as_uploaded(drafted.text, upload), encoding="utf-8")
    inspection = _inspect(file, upload, order)
    inspection = replace(
        inspection,
        name=order.name,
        objections=tuple(as_uploaded(text, upload) for text in inspection.objections),
        left_out=tuple(as_uploaded(text, upload) for text in (*left_out, *inspection.left_out)),
    )
    write_inspection_page(inspection, attempt.result / REPORT)
    write_json(_preview(inspection), attempt.result / PREVIEW)
    return Ending(state="done", message="\n".join(inspection.objections) or None)


def _logs(upload: Path) -> list[Path]:
    """The logs at any depth."""
    logs: list[Path] = []
    for folder in sorted(upload.glob("**/")):
        with suppress(InputError):
            logs += find_logs(folder)
    return list(dict.fromkeys(logs))


def _inspect(file: Path, upload: Path, order: WorkOrder) -> Inspection:
    """The runs as the campaign reads them. If it cannot, the logs as they are, and the reason."""
    try:
        whole = replace(read_document(file), path=upload / order.source)
        document = _without_unfilled_values(whole)
        with screened(document, upload):
            review = review_document(document)
            return inspect_review(_planned(review, order) if document == whole else review)
    except InputError as error:
        reason = str(error).replace(str(file), order.source)
    with confined_to(upload):
        return Inspection(order.name, FOLDER, _as_logged(upload), (reason,))


def _as_logged(upload: Path) -> tuple[RunInspection, ...]:
    """Each log that can be read by itself. One whose name is taken goes by its path."""
    runs: dict[str, RunInspection] = {}
    for log in _logs(upload):
        with suppress(InputError):
            (run,) = inspect_log(log).runs
            name = log.relative_to(upload).as_posix() if run.name in runs else run.name
            runs[name] = replace(run, name=name)
    return tuple(runs.values())


def _planned(review: Review, order: WorkOrder) -> Review:
    """The review with any objection that the chosen model and options raise."""
    try:
        FitPlan.of(review.accepted(), TypeAdapter(FitSettings).validate_python(order.settings))
    except InputError as error:
        return replace(review, objections=review.objections or (str(error),))
    return review


def _without_unfilled_values(document: Document) -> Document:
    """The campaign without the vehicle's placeholders, which reading its logs does not need."""
    vehicle = document.content.get("vehicle") if isinstance(document.content, dict) else None
    if not isinstance(vehicle, dict):
        return document
    given = {key: value for key, value in vehicle.items() if value != UNFILLED}
    return replace(document, content=document.content | {"vehicle": given})


def _preview(inspection: Inspection) -> dict[str, Any]:
    is_mapped = inspection.format != FOLDER
    traces, most = {}, MAX_CHANNELS if is_mapped else MAX_COLUMNS
    for run in inspection.runs:
        varying = [t for t in run.traces if t.channel != "time" and t.minimum != t.maximum]
        varying.sort(key=lambda trace: (trace.channel not in SHOWN_FIRST, not trace.channel))
        traces[run.name] = [_trace(trace, is_mapped) for trace in varying[:most]]
    columns = sorted({trace.column for run in inspection.runs for trace in run.traces})
    return {"traces": traces, "columns": columns, "left_out": inspection.left_out}


def _trace(trace: InspectedSignal, is_mapped: bool) -> dict[str, Any]:
    """A channel as the fit gets it, in its display unit, or else a column as it was logged."""
    time, values = decimated(trace.cleaned or trace.logged, POINTS)
    unit = trace.unit
    if is_mapped:
        channel = CHANNELS[trace.name]
        unit, values = channel.display_unit, values * channel.display_factor
    facts = {"name": trace.name, "unit": unit, "seconds": trace.duration}
    return facts | {"time": time, "values": values}
