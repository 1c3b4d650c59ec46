"""K&C tables as CSV: the rows of a K&C rig, whether a rig or a kinematics program made them."""

from pathlib import Path
from typing import Literal

import numpy as np

from identify.campaign.channels import CHANNELS, RIGS
from identify.campaign.plain import read_whole_table, write_columns
from identify.campaign.run import Run
from identify.errors import InputError
from identify.model.common.basics import AXLES
from identify.model.full.corners import wheel_load
from identify.model.parameter import Values
from identify.parts.curve_table import PARTS, curve_columns
from identify.procedures.rigs import kc_rig
from identify.procedures.rigs.common import Columns

LEVELS = 9
"""Positions along each coordinate of an exported map."""


def table_as_run(path: str | Path, axle: Literal["front", "rear"]) -> Run:
    setup = RIGS["kc_rig"]
    log = read_whole_table(path, "kc_rig", (*setup.inputs, *setup.outputs))
    for names in (setup.inputs, setup.outputs):
        if not any(name in log for name in names):
            raise InputError(
                f"{path}: a K&C table needs one of the columns {', '.join(names)}. "
                "Head them as in 'travel [mm], toe [deg], camber [deg]'."
            )
    return Run(str(path), "calibration", log, test="kc_rig", axle=axle)


def write_tables(values: Values, folder: str | Path) -> list[Path]:
    """Write each axle's `kc_AXLE.csv`, and a `PART_AXLE.csv` for each kind of curve."""
    tables = {f"kc_{axle}": _map_columns(values, axle) for axle in AXLES}
    tables |= {f"{p}_{axle}": curve_columns(values, p, axle) for p in PARTS for axle in AXLES}
    Path(folder).mkdir(parents=True, exist_ok=True)
    return [_write(columns, Path(folder) / f"{name}.csv") for name, columns in tables.items()]


def _map_columns(values: Values, axle: str) -> Columns:
    """A grid over both travels and the rack, then each force alone in both directions."""
    own, steps = kc_rig.mounted(values, axle), np.linspace(-1, 1, LEVELS)
    travel = own["travel_range"] * steps
    rack = own["steer_range"] * own["steering_arm"] * steps if axle == "front" else [0.0]
    grid = np.stack(np.meshgrid(travel, travel, rack, indexing="ij"), axis=-1).reshape(-1, 3)
    loads = wheel_load(values, axle) * np.diag([1, 1, 1, 0.05])
    rows = np.vstack([np.pad(grid, ((0, 0), (0, 4))), np.pad([*loads, *-loads], ((0, 0), (3, 0)))])
    inputs = dict(zip(kc_rig.INPUTS, rows.T, strict=True))
    # The car's own maps, without what a rig added to them.
    of_car = {name: value for name, value in values.items() if not name.startswith("kc_")}
    read = kc_rig.measure(of_car, axle, inputs)
    return inputs | {name: read[name] for name in kc_rig.MAPS}


def _write(columns: Columns, path: Path) -> Path:
    shown = {
        # Adding zero turns -0 into 0.
        f"{name} [{CHANNELS[name].display_unit}]": column * CHANNELS[name].display_factor + 0.0
        for name, column in columns.items()
    }
    write_columns(shown, path, digits=10)
    return path
