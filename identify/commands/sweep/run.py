"""The jobs of a `-m` sweep. They may run in other processes, or on other machines."""

import json
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, get_args

from hydra.core.hydra_config import HydraConfig

from identify.commands.common.options import Options
from identify.commands.sweep.job import SweepJob
from identify.errors import SweepError

Task = Callable[[dict[str, Any]], None]
PASSWORD = re.compile(r"://.*@")
TRACKED = ("fit", "validate")
"""The commands whose jobs are MLflow runs."""
LOST = "Slurm lost it: it was cancelled, or its node failed. Run it again."


def run_sweep(command: str, out: Path, launch: Callable[[Task, Path], None]) -> None:
    """`launch` runs a task for each job, and is given a folder for Hydra's own files.

    Raises SweepError after the last job, if any failed.
    """
    from identify.storage.results.sweep_folder import has_results, list_jobs, sweep_folder

    with sweep_folder(out, command, ranked=command in (*TRACKED, "simulate")) as folder:
        with tempfile.TemporaryDirectory(dir=folder) as name:
            notes, scratch = Path(name).resolve(), folder.resolve()
            starter = _Starter(command, str(notes), str(scratch), str(out.absolute()))
            on_slurm = _launched(lambda task: launch(task, scratch), starter.run_job)
            jobs = [SweepJob(**json.loads(p.read_bytes())) for p in sorted(notes.glob("*.json"))]
        failures = [(job.status, f"{job.title}: {job.failure}") for job in jobs if job.status]
        lost = set(range(on_slurm)) - {job.number for job in jobs}
        failures += [(1, f"Job {number}: {LOST}") for number in sorted(lost)]
        with_results = [job for job in jobs if job.has_result]
        is_what_if = any(job.values.get("change") for job in jobs)
        is_compared = command in TRACKED or is_what_if
        if not with_results and (has_results(out) or not is_compared):
            # From inside the block, so that an earlier sweep's files stay.
            _raise_if_any(failures)
        list_jobs({Path(job.values["out"]): job.options for job in with_results}, folder, out)
        if command in TRACKED or not with_results:
            _compare(command, jobs, sorted(lost), folder, out)
        elif is_what_if:
            from identify.commands.sweep.what_if import compare_variants

            compare_variants(with_results, [why for _, why in failures], folder, out)
    _raise_if_any(failures)


def _raise_if_any(failures: list[tuple[int, str]]) -> None:
    if failures:
        statuses, messages = zip(*failures, strict=True)
        raise SweepError("\n".join(["Not every job succeeded.", *messages]), min(statuses))


@dataclass(frozen=True)
class _Starter:
    """The task that a launcher pickles, and sends to wherever a job is to run."""

    command: str
    notes: str
    scratch: str
    """The folder that Hydra is given in place of the real one, since it overwrites files."""
    out: str

    def run_job(self, values: dict[str, Any]) -> None:
        hydra = HydraConfig.get()
        options = [PASSWORD.sub("://***@", option) for option in hydra.overrides.task]
        options = [option.removeprefix("++") for option in options if not option.startswith("out=")]
        own = Path(hydra.runtime.output_dir).relative_to(self.scratch)
        values = values | {"out": str(self.out / own)}
        if values.get("cross_validate") is None:
            values["cross_validate"] = True
        job = SweepJob(self.command, hydra.job.num, options, values, self.notes)
        if hydra.runtime.choices["hydra/launcher"] == "basic":
            job.run()
        else:
            job.run_apart()


def _launched(launch: Callable[[Task], None], task: Task) -> int:
    """Launches the jobs, and returns how many went to Slurm."""
    if not find_spec("submitit"):
        launch(task)
        return 0
    from identify.commands.sweep.slurm import outliving_lost_jobs

    with outliving_lost_jobs() as queue:
        launch(task)
    return queue.submitted


def _compare(command: str, jobs: list[SweepJob], lost: list[int], folder: Path, out: Path) -> None:
    from identify.commands.common.console import say
    from identify.report.display import percent
    from identify.storage.results.sweep_folder import PAGE
    from identify.storage.results.sweep_table import FailedJob, FinishedJob, compare_jobs
    from identify.tracking.settings import TrackingSettings

    results = [
        FinishedJob(
            tuple(job.options),
            Path(job.values["out"]),
            Options(job.values).get("tracking", TrackingSettings),
        )
        for job in jobs
        if job.has_result
    ]
    failed = [
        FailedJob(job.number, tuple(job.options), PASSWORD.sub("://***@", job.failure))
        for job in jobs
        if not job.has_result
    ]
    failed += [FailedJob(number, (), LOST) for number in lost]
    fitted = command == "fit"
    rows = compare_jobs(results, failed, folder, fitted, _language(jobs))
    measure = "in cross-validation" if fitted else "on the held-out runs"
    ranked = [
        f"{row.rank}. {row.options or row.campaign}: {percent(row.score, 2)} {measure}"
        for row in rows
        if row.score is not None
    ]
    say("", *ranked, f"Comparison: {out / PAGE}")


def _language(jobs: list[SweepJob]) -> str:
    """The first language that a job asks for. A job may have failed for naming an unknown one."""
    from identify.report.settings import Language

    asked = (job.values["report"]["language"] for job in jobs)
    return next((word for word in asked if word in get_args(Language)), get_args(Language)[0])
