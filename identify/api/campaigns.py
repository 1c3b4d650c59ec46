"""Campaigns from a file, from DataFrames, or the demo's."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from identify.campaign import load
from identify.campaign.document import Document
from identify.campaign.run import Campaign
from identify.errors import InputError
from identify.locations import user_path


def load_campaign(path: str | Path) -> Campaign:
    """Read a campaign file and its logs, and check their signs, units and split.

    Args:
        path: A `campaign.yaml`.
    """
    return load.load_campaign(user_path(path))


def make_campaign(
    vehicle: Mapping[str, Any],
    runs: Sequence[Mapping[str, Any]],
    channels: Mapping[str, Any] | None = None,
    name: str = "campaign",
    **more: Any,
) -> Campaign:
    """Make a campaign from DataFrames. It takes a campaign file's keys, and gets the same checks.

    Args:
        vehicle: What is known of the car, such as `{"mass": "1530 kg", "wheelbase": 2.78}`. A bare
            number is in SI.
        runs: One dict for each run, with its `name`, its `use` and either a DataFrame under `data`
            or a path under `file`. The time may be a column or the index.
        channels: Which column holds each channel, and in what unit. Plain logs need none.
        name: The name in reports and in MLflow.
        **more: Any other key of a campaign file, such as `synthetic` or `targets`.
    """
    frames: dict[str, pd.DataFrame] = {}
    listed = [_with_file_name(run, frames) for run in runs]
    content = {"name": name, "vehicle": vehicle, "runs": listed, **more}
    if channels:
        content["channels"] = channels
    document = Document(Path("make_campaign()"), _as_text(content), frames=frames)
    return load.review_document(document).accepted()


def demo_campaign(seed: int = 0) -> Campaign:
    """The synthetic campaign that `vehid fit` uses when it is given none.

    Its logs are simulated on first use, and kept in vehid's cache folder.

    Args:
        seed: The seed of the sensors' noise.
    """
    from identify.demo import campaign as demo

    return load.load_campaign(demo.demo_campaign(seed, "auto"))


def _with_file_name(run: Mapping[str, Any], frames: dict[str, pd.DataFrame]) -> dict[str, Any]:
    """The run as a file would list it. Its DataFrame goes into `frames`."""
    if not isinstance(run, Mapping):
        raise InputError("runs is a list of dicts such as {'name': ..., 'data': ..., 'use': ...}.")
    own = dict(run)
    if (frame := own.pop("data", None)) is None:
        return own
    if not isinstance(frame, pd.DataFrame) or "file" in own:
        raise InputError(
            f"The run '{own.get('name')}' takes either a DataFrame under 'data' or a path under "
            "'file'."
        )
    label = f"DataFrame {len(frames) + 1}"
    frames[label] = frame
    return {"name": f"run_{len(frames)}"} | own | {"file": label}


def _as_text(content: Any) -> Any:
    """With every scalar as text, which is how a campaign file is read."""
    if isinstance(content, Mapping):
        return {str(key): _as_text(value) for key, value in content.items()}
    if isinstance(content, list | tuple | np.ndarray):
        return [_as_text(item) for item in content]
    return None if content is None else str(content)
