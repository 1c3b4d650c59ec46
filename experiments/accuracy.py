"""Fits campaigns with default settings, and prints what docs/figures.md states of each.

python -m experiments.accuracy CAMPAIGN.yaml[:MODEL] ...
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np

CHANNELS = ("yaw_rate", "ay", "sideslip", "vy", "roll")
COLUMNS = (
    *("campaign", "model", *CHANNELS, "in band", "yaw rate band, deg/s", "dynamic index"),
    *("height / wheelbase", "at a bound", "verified", "time"),
)


def summary_of(campaign: Path, model: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "identify.commands.main", "fit", "out=fit"]
        command += [f"campaign={campaign.resolve()}", f"model={model}", "tracking.uri=mlruns"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return json.loads((Path(folder) / "fit" / "summary.json").read_text(encoding="utf-8"))


def accuracy_cell(scores: list[dict[str, Any]]) -> str:
    """The worst run's accuracy, with what its sensor's noise would allow."""
    judged = [score for score in scores if score["judged_on"] == "accuracy"]
    if not judged:
        return ""
    worst = min(judged, key=lambda score: score["accuracy"] or -np.inf)
    return (
        f"{100 * (worst['accuracy'] or -np.inf):.1f} ({100 * (worst['accuracy_limit'] or 0):.0f})"
    )


def row(campaign: Path, model: str) -> str:
    began = time.perf_counter()
    summary = summary_of(campaign, model)
    seconds = time.perf_counter() - began
    held_out = [run["channels"] for run in summary["runs"].values() if run["use"] == "validation"]
    banded = [s for run in held_out for s in run.values() if s.get("share_in_band") is not None]
    share = np.average([s["share_in_band"] for s in banded], weights=[s["samples"] for s in banded])
    widths = [run["yaw_rate"]["band_half_width"] for run in held_out if "yaw_rate" in run]
    car = {name: entry["value"] for name, entry in summary["parameters"].items()}
    a, wheelbase = car["cg_to_front_axle"], car["wheelbase"]
    cells = [
        *(summary["campaign"], summary["model"]),
        *(accuracy_cell([run[c] for run in held_out if c in run]) for c in CHANNELS),
        f"{100 * share:.1f}",
        f"±{np.degrees(min(widths)):.1f} to ±{np.degrees(max(widths)):.1f}",
        f"{car['yaw_inertia'] / (car['mass'] * a * (wheelbase - a)):.2f}",
        f"{car['cg_height'] / wheelbase:.2f}" if "cg_height" in car else "",
        ", ".join(name for name, entry in summary["parameters"].items() if entry["at_bound"]),
        "yes" if summary["verification"]["passed"] else "no",
        f"{seconds:.0f} s",
    ]
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    print("|", " | ".join(COLUMNS), "|")
    for argument in sys.argv[1:]:
        path, _, model = argument.partition(".yaml")
        print(row(Path(f"{path}.yaml"), model.removeprefix(":") or "auto"), flush=True)
