"""The K&C rig: one axle is moved and loaded slowly, and its left wheel is measured."""

from typing import Literal

import numpy as np

from identify.campaign.run import Run
from identify.deferred import Array, jnp
from identify.engine.rowwise import Rowwise
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.model.common.basics import AXLES
from identify.model.dynamics import Signals
from identify.model.full.corners import on_both_wheels, sides, wheel_load
from identify.model.full.suspension.elements import elastic_force
from identify.model.full.suspension.kinematics import Pose, compliance, kinematics
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import Parameter, Values, members
from identify.procedures.rigs import common as rig
from identify.procedures.rigs.common import Columns
from identify.procedures.simulate.prediction import Prediction

INPUTS = ("travel", "opposite_travel", "rack", "fx", "fy", "opposite_fy", "mz")
MAPS = ("toe", "camber", "patch_x", "patch_y")
OUTPUTS = (*MAPS, "fz")
PLOTS = (
    *(("travel", output) for output in ("fz", *MAPS)),
    *(("rack", "toe"), ("rack", "camber")),
    *(("fy", "toe"), ("fy", "camber"), ("fy", "patch_y"), ("fx", "toe"), ("mz", "toe")),
)
MAX_VALUES = {
    **dict.fromkeys(("travel", "opposite_travel", "rack", "patch_x", "patch_y"), (1.0, "m", "mm")),
    "toe": (1.5, "rad", "deg"),
    "camber": (0.7, "rad", "deg"),
}
"""Each channel's largest plausible value, its unit, and the unit that a larger one suggests."""

OWN = (
    Parameter("load", "N", "Vertical force on the K&C rig at zero travel", 0.0, 1.0),
    Parameter("friction", "N", "Half the width of the vertical force's loop", 0.0, 1.0, (0, 1e9)),
    Parameter("presliding", "m", "Travel over which that friction builds up", 0.002),
    Parameter("lift_off", "m", "Rebound beyond which the wheel leaves the rig's pad", 1.0, 1.0),
)
"""The rig's own parameters, under `kc_AXLE`. The moving car does not have them."""
PARAMETERS = tuple(parameter.within(f"kc_{axle}") for axle in AXLES for parameter in OWN)

Test = Literal["bounce", "roll", "steer", "compliance"]


def predict(engine: Engine, vehicle: FullVehicle, values: Values, run: Run) -> Prediction:
    """The predicted outputs in each of the run's rows."""
    time, rows = rig.row_times(run), inputs_of(run)
    trusted = rig.complete(rows)
    read = measure(values, axle_of(run), rows, engine)
    shown = [name for name in OUTPUTS if name in run.log or not name.startswith("patch")]
    outputs = {name: np.where(trusted, read[name], np.nan) for name in shown}
    return rig.prediction(run, time, rows, outputs, trusted, row_by_row=True)


def measure(values: Values, axle: str, inputs: Columns, engine: Engine | None = None) -> Columns:
    """Every output of the rig, for rows of any of its inputs."""
    rows, on_rig = _filled(inputs), mounted(values, axle)
    rows["sliding"] = sliding(rows["travel"], on_rig["presliding"])
    rowwise = Rowwise(readings, tuple(rows), OUTPUTS)
    outputs = rowwise.run(engine, on_rig, np.column_stack(list(rows.values()))).outputs
    return dict(zip(OUTPUTS, outputs.T, strict=True))


def axle_of(run: Run) -> str:
    """The axle that a run describes: the front, unless it says otherwise."""
    return run.axle or "front"


def inputs_of(run: Run) -> Columns:
    rig.require(run, INPUTS, "imposes")
    logged = rig.columns(run, (*INPUTS, *OUTPUTS), rig.row_times(run))
    for name in sorted(MAX_VALUES.keys() & logged.keys()):
        limit, unit, likelier = MAX_VALUES[name]
        if (reached := np.abs(np.nan_to_num(logged[name])).max()) > limit:
            raise InputError(
                f"Run '{run.name}': {name} reaches {reached:.4g} {unit}, which no suspension does. "
                f"State its unit, as in the header '{name} [{likelier}]'."
            )
    return _filled(logged)


def mounted(values: Values, axle: str) -> dict[str, np.ndarray]:
    """All that `readings` needs of one axle and the rig, by short name."""
    own = {p.name: p.typical for p in OWN} | {"load": wheel_load(values, axle)}
    size = {"track": values[f"track_{axle}"], "wheelbase": values["wheelbase"]}
    size["steering_progression"] = values["steering_progression"] if axle == "front" else 0.0
    named = members(values, axle) | size | own | members(values, f"kc_{axle}")
    return {name: np.asarray(value, float) for name, value in named.items()}


def readings(on_rig: Values, row: Signals) -> dict[str, Array]:
    """The left wheel in one row. `sliding`, from -1 to 1, is the state of its friction."""
    axles = {name: on_both_wheels([value]) for name, value in on_rig.items()}
    pads = jnp.stack([row["travel"], row["opposite_travel"]])
    travel = jnp.maximum(pads, -on_rig["lift_off"])
    rack, fx, mz = (jnp.stack([row[name]] * 2) for name in ("rack", "fx", "mz"))
    fy = jnp.stack([row["fy"], row["opposite_fy"]])
    motion = kinematics(axles, travel, rack)
    toe, camber = compliance(axles, fx, fy, mz)
    side, zero = sides(travel), jnp.zeros(2)
    jacking = motion.lifting_force(Pose(-side * mz, zero, fx, side * fy, zero, zero))
    vertical = on_rig["load"] + on_rig["friction"] * row["sliding"] + elastic_force(axles, travel)
    pose = motion.pose
    shift = axles["lateral_compliance"] * side * fy
    both = (pose.toe + toe, pose.camber + camber, pose.x, pose.y + shift, vertical - jacking)
    return {name: wheels[0] for name, wheels in zip(OUTPUTS, both, strict=True)}


def sliding(travel: np.ndarray, presliding: float | np.ndarray) -> np.ndarray:
    """Friction's state from -1 to 1: a spring in series with a slider, which ignores noise."""
    state, states = 0.0, []
    for step in np.nan_to_num(np.diff(travel, prepend=travel[0]) / presliding).tolist():
        state = min(max(state + step, -1.0), 1.0)
        states.append(state)
    return np.array(states)


def programme(
    kind: Test, *, travel: float = 0.09, rack: float = 0.07, force: float = 3000.0, rows: int = 241
) -> Columns:
    """A rig's usual cycle of inputs, with its time. The amplitudes suit a passenger car."""
    phase = np.linspace(0, 1, rows)
    cycle = np.sin(2 * np.pi * phase)
    fx, fy, mz = (np.sin(6 * np.pi * phase) * (np.floor(3 * phase) == i) for i in range(3))
    # Steering at three heights shows how bump steer changes with lock.
    height = 0.4 * travel * np.interp(phase, [0.3, 1 / 3, 0.63, 2 / 3], [0, 1, 1, -1])
    moved = {
        "bounce": {"travel": travel * cycle},
        "roll": {"travel": 0.6 * travel * cycle, "opposite_travel": -0.6 * travel * cycle},
        "steer": {"travel": height, "rack": rack * (fx + fy + mz)},
        "compliance": {"fx": force * fx, "fy": force * fy, "mz": 0.05 * force * mz},
    }[kind]
    filled = _filled(moved)
    return {"time": 60 * phase} | {name: filled[name] for name in INPUTS if name != "opposite_fy"}


def _filled(given: Columns) -> Columns:
    """Every input. A missing one is zero, or for the opposite wheel the measured wheel's."""
    zero = np.zeros(len(next(iter(given.values()))))
    return {n: given.get(n, given.get(n.removeprefix("opposite_"), zero)) for n in INPUTS}
