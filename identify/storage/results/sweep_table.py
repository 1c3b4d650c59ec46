"""Gathers the jobs of a sweep under one MLflow run, and ranks them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from identify.estimate.selection.cross_validation import CrossValidation, shared_channels
from identify.report.page import write_page
from identify.report.writing import write_json
from identify.storage.results.folder import SUMMARY
from identify.storage.results.sweep_folder import PAGE, TABLE
from identify.tracking.settings import TrackingSettings
from identify.tracking.store import Store

Summary = Mapping[str, Any]


@dataclass(frozen=True)
class FinishedJob:
    options: tuple[str, ...]
    """The job's options, each as key=value."""
    folder: Path
    tracking: TrackingSettings


@dataclass(frozen=True)
class FailedJob:
    """A job that left no result."""

    number: int
    options: tuple[str, ...]
    reason: str


@dataclass(frozen=True)
class SweepRow:
    """One job in a sweep's table. A fit has no held-out score, so none can steer the choice."""

    campaign: str | None
    """None, like the model, the folder and the run, for a job that failed."""
    rank: int | None
    """The rank among the jobs on the same campaign."""
    options: str
    cross_validation: float | None
    """A fit's mean accuracy in the channels that all those jobs predict."""
    model: str | None
    folder: str | None
    mlflow_run_id: str | None
    held_out_accuracy: float | None = None
    """A validation's mean accuracy in the held-out signals that all those jobs were judged on."""
    worst_held_out_accuracy: float | None = None
    """The lowest of all its own, or None if the simulation diverged."""
    verdict: str | None = None
    failure: str | None = None
    """Why the job left no result."""

    @property
    def score(self) -> float | None:
        """The figure by which it is ranked."""
        return self.cross_validation if self.held_out_accuracy is None else self.held_out_accuracy


def compare_jobs(
    jobs: Sequence[FinishedJob],
    failed: Sequence[FailedJob],
    out: Path,
    fitted: bool,
    language: str = "en",
) -> tuple[SweepRow, ...]:
    """Writes the table to `out`, and makes the jobs' runs the children of a new one.

    Jobs that `fitted` are ranked by cross-validation, and the others by held-out accuracy.
    """
    summaries = [json.loads((job.folder / SUMMARY).read_text(encoding="utf-8")) for job in jobs]
    given = [job.options for job in jobs] + [job.options for job in failed if job.options]
    rows = _ranked(jobs, summaries, given, fitted)
    keys = (option.partition("=")[0] for options in given for option in _varied(options, given))
    title = f"sweep over {', '.join(dict.fromkeys(keys)) or 'one job'}"
    failures = [(job.number, " ".join(_varied(job.options, given)), job.reason) for job in failed]
    write_page("sweep.html", out / PAGE, {}, language, rows=rows, failures=failures, fitted=fitted)
    table = [asdict(row) for row in (*rows, *(_unranked(job, given) for job in failed))]
    write_json(table, out / TABLE)
    for tracking in dict.fromkeys(job.tracking for job in jobs):
        own = [s for job, s in zip(jobs, summaries, strict=True) if job.tracking == tracking]
        with Store(tracking).run(own[0]["campaign"], title, {"vehid.job": "sweep"}) as parent:
            parent.table(table, TABLE)
            parent.file(out / PAGE)
            for summary in own:
                child = parent.store.recorder(summary["mlflow_run_id"])
                child.tags({"mlflow.parentRunId": parent.run_id})
    return rows


def _ranked(
    jobs: Sequence[FinishedJob],
    summaries: Sequence[Summary],
    given: Sequence[Sequence[str]],
    fitted: bool,
) -> tuple[SweepRow, ...]:
    rows = []
    for campaign in dict.fromkeys(summary["campaign"] for summary in summaries):
        group = {
            i: summary for i, summary in enumerate(summaries) if summary["campaign"] == campaign
        }
        scores = _cross_validated(group) if fitted else _held_out(group)
        for rank, i in enumerate(sorted(group, key=lambda i: -scores.get(i, -1.0)), start=1):
            row = SweepRow(
                campaign,
                rank if i in scores else None,
                " ".join(_varied(jobs[i].options, given)),
                scores.get(i) if fitted else None,
                group[i]["model"],
                jobs[i].folder.name,
                group[i]["mlflow_run_id"],
            )
            rows.append(row if fitted else _with_held_out(row, group[i], scores.get(i)))
    return tuple(rows)


def _unranked(job: FailedJob, given: Sequence[Sequence[str]]) -> SweepRow:
    options = " ".join(_varied(job.options, given))
    return SweepRow(None, None, options, None, None, None, None, failure=job.reason)


def _cross_validated(summaries: Mapping[int, Summary]) -> dict[int, float]:
    results = {
        i: CrossValidation(tuple(found["tried"][found["chosen"]]["folds"]))
        for i, summary in summaries.items()
        if (found := summary["cross_validation"])
    }
    channels = shared_channels(list(results.values()))
    return {i: result.accuracy(channels) for i, result in results.items()}


def _held_out(summaries: Mapping[int, Summary]) -> dict[int, float]:
    """Each job's mean accuracy. As in cross-validation, a signal counts as zero at the worst."""
    jobs = {i: found for i, summary in summaries.items() if (found := _accuracies(summary))}
    signals = (signal for found in jobs.values() for signal in found)
    shared = {signal for signal in signals if all(signal in found for found in jobs.values())}
    return {
        i: fmean(max(found[signal] or 0.0, 0.0) for signal in shared)
        for i, found in jobs.items()
        if shared
    }


def _with_held_out(row: SweepRow, summary: Summary, score: float | None) -> SweepRow:
    own = list(_accuracies(summary).values())
    worst = None if None in own else min((x for x in own if x is not None), default=None)
    verdict = summary["verdict"]
    return replace(row, held_out_accuracy=score, worst_held_out_accuracy=worst, verdict=verdict)


def _accuracies(summary: Summary) -> dict[tuple[str, str], float | None]:
    """The accuracy of each held-out run and channel that was judged on it. None has diverged."""
    return {
        (name, channel): score["accuracy"]
        for name, run in summary["runs"].items()
        for channel, score in run["channels"].items()
        if run["use"] == "validation" and score["judged_on"] == "accuracy"
    }


def _varied(options: Sequence[str], given: Sequence[Sequence[str]]) -> list[str]:
    """Those of a job's options that not every job has."""
    # A URI may hold a password.
    varied = [option for option in options if any(option not in other for other in given)]
    return [option.partition("=")[0] if "://" in option else option for option in varied]
