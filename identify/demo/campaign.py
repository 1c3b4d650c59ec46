"""Writes the demo's logs and its campaign file."""

from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from ruamel.yaml import YAML

from identify.campaign.channels import CHANNELS
from identify.campaign.plain import write_columns
from identify.demo.driving_runs import SENSORS, driving_recordings
from identify.demo.recording import DemoLog
from identify.demo.rig_runs import rig_recordings
from identify.demo.straight_runs import straight_recordings
from identify.demo.true_car import POWERTRAIN_KIND, STATED, true_car
from identify.engine.select import select_engine
from identify.locations import cache_folder, code_digest

HEADER = "# Synthetic: vehid's demo car, simulated with seed {seed}. Nothing here was measured.\n"


def demo_campaign(seed: int = 0, engine: str = "auto") -> Path:
    """The demo's campaign file, made once for each seed and version of the code."""
    folder = cache_folder() / "demo" / f"{code_digest()}-{seed}"
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        path = folder / "campaign.yaml"
        return path if path.exists() else write_demo(folder, seed, engine)


def write_demo(folder: Path, seed: int = 0, engine: str = "auto") -> Path:
    simulator, car, rng = select_engine(engine), true_car(), np.random.default_rng(seed)
    kinds = (rig_recordings, driving_recordings, straight_recordings)
    recordings = [recording for record in kinds for recording in record(simulator, car, rng)]
    for recording in recordings:
        _write_log(recording, folder / f"{recording.name}.csv")
    stated = {name: f"{x:g} {'kg' if name == 'mass' else 'm'}" for name, x in STATED.items()}
    vehicle, runs = stated | {"powertrain": POWERTRAIN_KIND}, list(map(_run, recordings))
    campaign = {"format": 1, "name": "demo", "synthetic": True, "vehicle": vehicle, "runs": runs}
    # The campaign file appears last and atomically, so a folder that has it is complete.
    with (draft := folder / "campaign.unfinished").open("w", encoding="utf-8") as file:
        file.write(HEADER.format(seed=seed))
        YAML().dump(campaign, file)
    return draft.replace(folder / "campaign.yaml")


def _write_log(recording: DemoLog, path: Path) -> None:
    columns = {}
    for name, values in recording.columns.items():
        channel = CHANNELS[name]
        heading = f"{name} [{channel.display_unit}]" if channel.display_unit else name
        columns[heading] = values * channel.display_factor
    write_columns(columns, path, digits=7)


def _run(recording: DemoLog) -> dict[str, Any]:
    placed = {n: s.position for n, s in SENSORS.items() if s.position and n in recording.columns}
    keys = {
        "name": recording.name,
        "file": f"{recording.name}.csv",
        **{key: getattr(recording, key) for key in ("use", "test", "axle", "direction")},
        "axes": "iso" if recording.test == "tyre_rig" else None,
        "channels": {name: {"position": list(position)} for name, position in placed.items()},
    }
    return {key: value for key, value in keys.items() if value}
