"""Gathers the jobs of a sweep under one MLflow run, ranked by cross-validation."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from identify.estimate.selection.cross_validation import CrossValidation, shared_channels
from identify.report.page import write_page
from identify.report.summary import write_json
from identify.storage.results.folder import SUMMARY
from identify.storage.results.sweep_folder import PAGE, TABLE
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store


@dataclass(frozen=True)
class FinishedJob:
    options: tuple[str, ...]
    """The job's options, each as key=value."""
    folder: Path
    tracking: TrackingSettings


@dataclass(frozen=True)
class SweepRow:
    """One job in a sweep's table. It has no validation score, so none can steer the choice."""

    campaign: str
    rank: int | None
    """The rank among the jobs on the same campaign."""
    options: str
    cross_validation: float | None
    """The mean accuracy of the channels that all those jobs predict."""
    model: str
    folder: str
    mlflow_run_id: str


def compare_jobs(
    jobs: Sequence[FinishedJob], out: Path, language: str = "en"
) -> tuple[SweepRow, ...]:
    """Writes the table to `out`, and makes the jobs' runs the children of a new one."""
    summaries = [json.loads((job.folder / SUMMARY).read_text(encoding="utf-8")) for job in jobs]
    rows = _ranked(jobs, summaries)
    title = f"sweep over {', '.join(dict.fromkeys(_keys(jobs)))}"
    write_page("sweep.html", out / PAGE, {}, language, rows=rows)
    write_json([asdict(row) for row in rows], out / TABLE)
    for tracking in dict.fromkeys(job.tracking for job in jobs):
        own = [s for job, s in zip(jobs, summaries, strict=True) if job.tracking == tracking]
        with Store(tracking).run(own[0]["campaign"], title, {"vehid.job": "sweep"}) as parent:
            parent.table([asdict(row) for row in rows], TABLE)
            parent.file(out / PAGE)
            for summary in own:
                child = parent.store.recorder(summary["mlflow_run_id"])
                child.tags({"mlflow.parentRunId": parent.run_id})
    return rows


def _ranked(
    jobs: Sequence[FinishedJob], summaries: Sequence[dict[str, Any]]
) -> tuple[SweepRow, ...]:
    rows = []
    for campaign in dict.fromkeys(summary["campaign"] for summary in summaries):
        group = {i: _folds(s) for i, s in enumerate(summaries) if s["campaign"] == campaign}
        channels = shared_channels([result for result in group.values() if result])
        scores = {i: result.accuracy(channels) for i, result in group.items() if result}
        order = sorted(group, key=lambda i: -scores.get(i, -1.0))
        for rank, i in enumerate(order, start=1):
            rows.append(
                SweepRow(
                    campaign,
                    rank if i in scores else None,
                    " ".join(_varied(jobs[i], jobs)),
                    scores.get(i),
                    summaries[i]["model"],
                    jobs[i].folder.name,
                    summaries[i]["mlflow_run_id"],
                )
            )
    return tuple(rows)


def _folds(summary: dict[str, Any]) -> CrossValidation | None:
    found = summary["cross_validation"]
    return CrossValidation(tuple(found["tried"][found["chosen"]]["folds"])) if found else None


def _varied(job: FinishedJob, jobs: Sequence[FinishedJob]) -> list[str]:
    # A URI may hold a password.
    varied = [option for option in job.options if any(option not in j.options for j in jobs)]
    return [option.partition("=")[0] if "://" in option else option for option in varied]


def _keys(jobs: Sequence[FinishedJob]) -> list[str]:
    return [option.partition("=")[0] for job in jobs for option in _varied(job, jobs)] or [
        "one job"
    ]
