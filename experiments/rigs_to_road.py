"""Compares a campaign that has rigs with the same one without, on a car whose truth is known.

python -m experiments.rigs_to_road FOLDER ...

Each folder holds `campaign.yaml`, `driving_only.yaml` and `truth.json`. The truth is only printed.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import vehid

CHANNELS = ("yaw_rate", "ay", "roll", "sideslip")
GROUPS = {"laden": "laden", "braking in a turn": "brake_in_turn", "other": ""}
"""The held-out runs are reported in these groups, by the start of their names."""
PARAMETERS = ("yaw_inertia", "cg_height", "steering_ratio", "front.wheel_rate")


def accuracy_rows(title: str, result: vehid.Result) -> Iterator[str]:
    """The worst held-out run of each group, in per cent."""
    scores = result.scores.query("use == 'validation' and channel in @CHANNELS")
    group = scores["run"].map(lambda run: next(g for g, s in GROUPS.items() if run.startswith(s)))
    worst = scores.groupby([group, "channel"])["accuracy"].min()
    for name in GROUPS:
        if name in worst:
            cells = " | ".join(f"{100 * worst[name, channel]:.1f}" for channel in CHANNELS)
            yield f"| {title} | {name} | {cells} |"


def parameter_rows(title: str, result: vehid.Result, truth: dict[str, float]) -> Iterator[str]:
    for name in PARAMETERS:
        if name in result.parameters.index:
            value, low, high = result.parameters.loc[name, ["value", "low95", "high95"]]
            found = f"{value:.4g} ({low:.4g} to {high:.4g})"
            yield f"| {title} | {name} | {found} | {truth[name]:.4g} |"


def compare(folder: Path) -> Iterator[str]:
    truth = json.loads((folder / "truth.json").read_text(encoding="utf-8"))
    for file, label in (("campaign.yaml", "with rigs"), ("driving_only.yaml", "driving only")):
        result, title = vehid.fit(folder / file), f"{folder.name}, {label}"
        yield from accuracy_rows(title, result)
        yield from parameter_rows(title, result, truth)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        for line in compare(Path(argument)):
            print(line, flush=True)
