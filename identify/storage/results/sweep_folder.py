"""The folder of a sweep: its own files, beside a numbered folder for each job."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path

from identify.campaign.sources import source_of
from identify.storage.results.folder import SUMMARY, remove_result, require_room, result_folder
from identify.storage.results.ownership import SWEEP

SETTINGS = "multirun.yaml"
"""Hydra writes it."""
JOBS = "jobs.json"
PAGE, TABLE = "comparison.html", "comparison.json"


@contextmanager
def sweep_folder(out: Path, command: str, ranked: bool) -> Iterator[Path]:
    """A `result_folder` for a sweep. It also removes old job results that it did not replace."""
    for job in takewhile(Path.exists, (out / str(number) for number in count())):
        require_room(job, command)
    coming = (SETTINGS, JOBS, PAGE, TABLE) if ranked else (SETTINGS, JOBS)
    with result_folder(out, f"{command} -m", coming, record=SWEEP) as folder:
        earlier = _listed(out)
        yield folder
    for name in earlier.keys() - _listed(out).keys():
        if earlier[name] and earlier[name] == _summary_digest(out / name):
            remove_result(out / name, command)


def list_jobs(options: Mapping[Path, Sequence[str]], folder: Path, out: Path) -> None:
    """Writes into `folder` which options gave the result in each job's folder under `out`."""
    jobs = [
        {
            "folder": job.relative_to(out.absolute()).as_posix(),
            "options": own,
            "summary_sha256": _summary_digest(job),
        }
        for job, own in options.items()
    ]
    (folder / JOBS).write_text(json.dumps(jobs, indent=1, ensure_ascii=False), encoding="utf-8")


def has_results(out: Path) -> bool:
    """Whether an earlier sweep in `out` had a job that left a result."""
    return bool(_listed(out))


def _listed(out: Path) -> dict[str, str | None]:
    with suppress(FileNotFoundError):
        return {j["folder"]: j["summary_sha256"] for j in json.loads((out / JOBS).read_bytes())}
    return {}


def _summary_digest(job: Path) -> str | None:
    return source_of(job / SUMMARY).sha256 if (job / SUMMARY).is_file() else None
