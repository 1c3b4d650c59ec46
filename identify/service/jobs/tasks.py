"""The work of each kind of job."""

import math
import zipfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from identify.campaign.sources import confined_to
from identify.estimate import least_squares
from identify.service.jobs.records import BUNDLE, INPUT, Attempt, Ending, JobProgress, WorkOrder
from identify.service.references import refuse_references


def carry_out(order: WorkOrder, attempt: Attempt) -> Ending:
    source = attempt.job_folder / INPUT / order.source
    with confined_to(source.parent):
        ending = (_fit if order.kind == "fit" else _export)(source, order, attempt)
    return ending.model_copy(update={"files": _bundle(attempt.result)})


def _fit(campaign: Path, order: WorkOrder, attempt: Attempt) -> Ending:
    from identify.tracking.store import Store
    from identify.workflow.calibration import FitSettings, calibrate

    refuse_references(campaign.parent)
    settings = TypeAdapter(FitSettings).validate_python(order.settings)
    outcome = calibrate(campaign, settings, attempt.result, _reporter(attempt))
    client = Store(settings.tracking).client
    client.set_tag(str(outcome.mlflow_run_id), "vehid.service_job", attempt.job_folder.name)
    return Ending(
        state="done",
        message=outcome.assessment.statement,
        verdict=outcome.assessment.verdict,
        mlflow_run_id=outcome.mlflow_run_id,
        mlflow_experiment_id=client.get_run(str(outcome.mlflow_run_id)).info.experiment_id,
    )


def _export(parameters: Path, order: WorkOrder, attempt: Attempt) -> Ending:
    from identify.workflow.exporting import ExportSettings, export

    settings = ExportSettings(platforms=order.settings["platforms"])
    JobProgress(step="exporting").write(attempt.progress)
    export(parameters, order.settings["format"], settings, attempt.result)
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
