"""What the JSON, CSV and MATLAB files hold: values, units, intervals and tables."""

import tempfile
from typing import Any

import numpy as np
import pandas as pd

from identify.campaign.channels import CHANNELS
from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.model.catalogue import choices_of
from identify.model.full.vehicle import FullVehicle
from identify.parts.kc_table import write_tables


def heading(subject: Subject) -> dict[str, Any]:
    return {
        "name": subject.name,
        "model": subject.vehicle.name,
        "choices": choices_of(subject.vehicle),
        "origin": {str(key): _text(value) for key, value in subject.origin.items()},
    }


def entries(subject: Subject) -> dict[str, dict[str, Any]]:
    return {
        name: {
            "value": np.asarray(estimate.value, float).tolist(),
            "unit": estimate.parameter.unit,
            "interval95": estimate.interval95,
            "status": estimate.status,
            "source": estimate.label,
            "meaning": estimate.parameter.meaning,
        }
        for name, estimate in subject.parameters.estimates.items()
    }


def tables(subject: Subject) -> dict[str, dict[str, list[float]]]:
    """Each axle's K&C maps and force curves, by column in SI units. Only `full` has them."""
    if not isinstance(subject.vehicle, FullVehicle):
        return {}
    with tempfile.TemporaryDirectory() as folder:
        paths = write_tables(subject.values, folder)
        shown = {path.stem: pd.read_csv(path).rename(columns=_channel) for path in paths}
    return {
        table: {name: (frame[name] / CHANNELS[name].display_factor).tolist() for name in frame}
        for table, frame in shown.items()
    }


def note(target: str, use: str, reader: str) -> Note:
    return Note(
        target=target,
        checked=f"Read back with {reader}, it gives the same values.",
        use=f"{use} Units are SI and axes ISO 8855.",
        carried=[
            "Every parameter of the model, with its unit, 95 % interval, status and source.",
            "For the full model, each axle's K&C maps and its spring, damper, stop and bar curves.",
        ],
        lost=["The equations that give the values their meaning: `format=fmu` has them."],
    )


def _text(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _channel(header: str) -> str:
    return header.partition(" [")[0]
