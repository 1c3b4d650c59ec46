"""Recognises the results of vehid 0.1.0, which kept no record of the files that it wrote.

Its summary has the digests of a few. For the others, the file system's times must show that they
were written just before the summary, and that none was touched afterwards.
"""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from identify.campaign.sources import source_of

KEYS = {
    "fit": {"vehid", "mlflow_run_id", "stages", "parameters", "runs"},
    "compare": {"vehid", "measured", "simulated", "clock_shift", "runs"},
    "simulate": {"params", "engine", "extrapolation", "log_sha256"},
    "evaluate": {"facts", "notes"},
    "inspect": {"name", "format", "objections", "runs"},
    "suggest": {"campaign", "weak", "suggestions"},
}
"""The keys of each command's summary. That of `validate` is a fit's without stages."""
WITH_DIGESTS = {"fit": ("parameters.yaml", "parts/"), "simulate": ("log.csv",)}
WRITTEN_WITHIN = 120.0
"""How long writing one result may have taken, in s."""
WRITTEN_TOGETHER = 1.0
"""The same for a sweep's page and its table."""
PAGE_MARK = b"Plotly.newPlot(plot, data, layout"
SCRATCH = re.compile(r"\.unfinished-[a-z0-9_]{8}")
IN_SCRATCH = {"summary.json", "report.html", "parameters.yaml", "log.csv"}
IN_SCRATCH |= {"predictions", "plots", "parts", "inputs"}


def unrecorded_result(out: Path) -> tuple[str, dict[str, list[str]]] | None:
    """The command that wrote it, and each file's digest: none where it may have been changed."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        summary = json.loads((out / "summary.json").read_bytes())
        command = next((name for name, keys in KEYS.items() if keys <= summary.keys()), None)
        if command is None or PAGE_MARK not in (out / "report.html").read_bytes():
            return None
        if command == "fit" and not summary["stages"]:
            command = "validate"
        stated = summary.get("sha256", {}).items()
        files = {n: [x] for n, x in stated if n.startswith(WITH_DIGESTS.get(command, ()))}
        for name in _undigested(command, summary):
            if (out / name).is_file():
                is_unchanged = _came_with(out / name, out / "summary.json")
                files[name] = [source_of(out / name).sha256] if is_unchanged else []
        return command, files
    return None


def unrecorded_sweep(out: Path) -> tuple[str, dict[str, list[str]]] | None:
    """The same for the files that a sweep leaves beside its jobs' folders."""
    with suppress(OSError, ValueError):
        settings, page, table = (
            out / name for name in ("multirun.yaml", "comparison.html", "comparison.json")
        )
        command = re.search(r"(?m)^    config_name: (\w+)$", settings.read_text("utf-8"))
        jobs = [path.stat().st_mtime for path in out.glob("[0-9]*/*") if path.is_file()]
        if not command or settings.stat().st_mtime > min(jobs):
            return None
        own = [settings]
        if page.is_file() and table.is_file():
            begun, ended = page.stat().st_mtime, table.stat().st_mtime
            if 0 <= begun - max(jobs) < WRITTEN_WITHIN and 0 <= ended - begun < WRITTEN_TOGETHER:
                own += [page, table]
        return f"{command[1]} -m", {path.name: [source_of(path).sha256] for path in own}
    return None


def is_abandoned_scratch(folder: Path) -> bool:
    return bool(SCRATCH.fullmatch(folder.name)) and {p.name for p in folder.iterdir()} <= IN_SCRATCH


def _undigested(command: str, summary: dict[str, Any]) -> list[str]:
    runs = summary["runs"] if command in ("fit", "validate", "compare") else ()
    names = ["summary.json", "report.html", *(f"plots/{run}.png" for run in runs)]
    names += [f"predictions/{run}.csv" for run in runs if command != "compare"]
    return names + [test["inputs"] for test in summary.get("suggestions", ()) if "inputs" in test]


def _came_with(path: Path, summary: Path) -> bool:
    """Files were written, then the summary, and then all were renamed, which set their ctime."""
    own, written = path.stat(), summary.stat().st_mtime
    return written - WRITTEN_WITHIN <= own.st_mtime <= written <= own.st_ctime
