"""The work of each kind of job."""

import math
import zipfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from identify.campaign.document import read_document
from identify.campaign.sources import confined_to
from identify.estimate import least_squares
from identify.service.jobs.records import BUNDLE, Attempt, Ending, JobProgress, WorkOrder
from identify.service.references import refuse_references
from identify.service.screening import screened


def carry_out(order: WorkOrder, attempt: Attempt) -> Ending:
    with confined_to(attempt.upload):
        refuse_references(attempt.upload)
    ending = {"fit": _fit, "draft": _draft, "export": _export}[order.kind](order, attempt)
    return ending.model_copy(update={"files": _bundle(attempt.result)})


def _fit(order: WorkOrder, attempt: Attempt) -> Ending:
    from identify.report.writing import as_json
    from identify.tracking.store import Store
    from identify.workflow.calibration import FitSettings, calibrate

    campaign = attempt.upload / order.source
    settings = TypeAdapter(FitSettings).validate_python(order.settings)
    with screened(read_document(campaign), attempt.upload):
        outcome = calibrate(campaign, settings, attempt.result, _reporter(attempt))
    client = Store(settings.tracking).client
    client.set_tag(str(outcome.mlflow_run_id), "vehid.service_job", attempt.job_folder.name)
    return Ending(
        state="done",
        message=outcome.assessment.statement,
        verdict=outcome.assessment.verdict,
        model=outcome.car.vehicle.name,
        accuracy=as_json(outcome.assessment.worst_accuracies()),
        mlflow_run_id=outcome.mlflow_run_id,
        mlflow_experiment_id=client.get_run(str(outcome.mlflow_run_id)).info.experiment_id,
    )


def _draft(order: WorkOrder, attempt: Attempt) -> Ending:
    from identify.service.jobs.drafting import draft

    JobProgress(step="reading").write(attempt.progress)
    return draft(order, attempt)


def _export(order: WorkOrder, attempt: Attempt) -> Ending:
    from identify.workflow.exporting import ExportSettings, export

    settings = ExportSettings(platforms=order.settings["platforms"])
    JobProgress(step="exporting").write(attempt.progress)
    with confined_to(attempt.upload):
        export(attempt.upload / order.source, order.settings["format"], settings, attempt.result)
    return Ending(state="done")


def _reporter(attempt: Attempt) -> least_squares.Progress:
    iterations: Counter[str] = Counter()

    def report(step: str, cost: float) -> None:
        iterations[step] += 1
        known = cost if math.isfinite(cost) else None
        # Windows cannot replace a file that is being read. The next iteration will.
        with suppress(PermissionError):
            JobProgress(step=step, iteration=iterations[step], cost=known).write(attempt.progress)

    return report


def _bundle(result: Path) -> tuple[str, ...]:
    """Adds an archive of the whole result, and lists the files."""
    names = sorted(p.relative_to(result).as_posix() for p in result.rglob("[!.]*") if p.is_file())
    with zipfile.ZipFile(result / BUNDLE, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.write(result / name, name)
    return (*names, BUNDLE)
