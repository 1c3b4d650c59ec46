"""The damper dynamometer: a velocity is imposed and the force is measured, both at the wheel."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from identify.campaign.run import Run
from identify.deferred import Array, in_numpy
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.model.common.basics import AXLES
from identify.model.dynamics import Signals
from identify.model.full.suspension.elements import damper_force
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import Parameter, Values, members
from identify.procedures.rigs import common as rig
from identify.procedures.rigs.common import Columns
from identify.procedures.simulate.prediction import Prediction

PLOTS = (("velocity", "force"), ("travel", "force"))
MAX_VELOCITY = 15.0
"""The highest plausible velocity, in m/s. A higher one means that the unit is wrong."""

OWN = (
    Parameter("gas_force", "N", "Force of the damper at rest and at zero travel", 0.0, 1.0),
    Parameter("gas_rate", "N/m", "Rise of that force with travel", 0.0, 1.0),
)
"""The rig's own parameters, under `damper_AXLE`. On the car the gas is part of the spring."""
PARAMETERS = tuple(parameter.within(f"damper_{axle}") for axle in AXLES for parameter in OWN)


def predict(engine: Engine, vehicle: FullVehicle, values: Values, run: Run) -> Prediction:
    """The predicted force in each of the run's rows. It needs no integration, and so no engine."""
    rows = inputs_of(run)
    trusted = rig.complete(rows)
    with in_numpy():
        read = readings(mounted(values, axles_of(run)[0]), cast(Signals, rows))
    outputs = {"force": np.where(trusted, read["force"], np.nan)}
    return rig.prediction(run, rig.row_times(run), rows, outputs, trusted, row_by_row=True)


def axles_of(run: Run) -> tuple[str, ...]:
    """The axles that a run describes: both, unless it names one."""
    return (run.axle,) if run.axle else AXLES


def inputs_of(run: Run) -> Columns:
    rig.require(run, ("velocity",), "imposes")
    rows = rig.columns(run, ("velocity", "travel"), rig.row_times(run))
    if (reached := np.nanmax(np.abs(rows["velocity"]))) > MAX_VELOCITY:
        raise InputError(
            f"Run '{run.name}': velocity reaches {reached:.4g} m/s, which no damper does. "
            "State its unit, as in the header 'velocity [mm/s]'."
        )
    return {"travel": np.zeros_like(rows["velocity"])} | rows


def mounted(values: Values, axle: str) -> dict[str, np.ndarray]:
    """All that `readings` needs of one damper, by short name."""
    named = {n: v for n, v in members(values, axle).items() if n.startswith("damp")}
    named |= {p.name: p.typical for p in OWN} | members(values, f"damper_{axle}")
    return {name: np.asarray(value, float) for name, value in named.items()}


def readings(on_rig: Values, row: Signals) -> dict[str, Array]:
    gas = on_rig["gas_force"] + on_rig["gas_rate"] * row["travel"]
    return {"force": gas + damper_force(on_rig, row["velocity"]).value}


def programme(
    peaks: Sequence[float] = (0.05, 0.13, 0.26, 0.52, 1.05), stroke: float = 0.1, rows: int = 80
) -> Columns:
    """One cycle of a crank at each peak velocity, in `rows` rows each, with their time."""
    angle = 2 * np.pi * np.arange(rows * len(peaks)) / rows
    peak = np.repeat(peaks, rows)
    steps = np.pi * stroke / peak / rows
    return {
        "time": np.cumsum(steps) - steps,
        "velocity": peak * np.sin(angle),
        "travel": -stroke / 2 * np.cos(angle),
    }
