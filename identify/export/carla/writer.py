"""CARLA 0.9.15, whose cars are PhysX's: values for its `VehiclePhysicsControl`, and a script that
applies them."""

import math
from importlib.resources import files
from pathlib import Path
from typing import Any

import jax.numpy as jnp
import numpy as np
from jax import Array

from identify.export.common.dimensions import BodyOutline, Wheel, brake_torque
from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.common.text import write_json
from identify.export.common.tyre_curves import traction
from identify.export.reduce.bicycle import Bicycle, axle_guesses
from identify.export.reduce.equivalent import Equivalent, completed
from identify.export.reduce.manoeuvres import manoeuvres
from identify.export.reduce.refit import Guess, accuracy_remark, refit, scores_of
from identify.model.common import planar
from identify.model.common.basics import AXLES
from identify.model.parameter import GRAVITY, Values
from identify.model.single_track import static_axle_load

VERSION = "0.9.15"
SATURATING_LOAD = 3.0
"""The load at which a tyre's cornering stiffness stops growing, in static loads."""
ROAD_FRICTION = 0.7
"""The friction of Unreal's default material, by which `tire_friction` is multiplied."""
BLUEPRINT = ("wheelbase", "track_front", "track_rear", "cg_to_front_axle", "cg_height")


def write(subject: Subject, folder: Path) -> Note:
    car, drives = completed(subject), manoeuvres(subject)
    model = Bicycle(_axle_force)
    inertia = Guess.within_factor(car.values["yaw_inertia"], 0.05)
    guesses = {**axle_guesses(drives.friction), "yaw_inertia": inertia}
    values = refit(subject, drives, model, car.values, guesses)
    content = {
        "name": subject.name,
        "carla_version": VERSION,
        "physics_control": physics_control(car, values),
        "blueprint": {name: values[name] for name in (*BLUEPRINT, "yaw_inertia", "aero.area")},
    }
    script = folder / f"{subject.stem}_physics_control.py"
    write_json(script.with_suffix(".json"), content)
    # The script is the same for every car, so no text of the user's becomes code.
    script.write_bytes(files(__package__).joinpath("apply_physics.py.in").read_bytes())
    scores = scores_of(subject, drives.scoring, model, values)
    per_steer = math.degrees(_inner_lock(values) * values["steering_ratio"])
    return Note(
        target=f"CARLA {VERSION}",
        checked=f"Only checked against the attribute names and units of CARLA {VERSION}, and the "
        "tyre, steering and friction laws in PhysX's and Unreal's sources. The script has run "
        "only on a stand-in for CARLA's Python classes. Not run in CARLA. CARLA 0.10 has other "
        "physics.",
        use="Choose or build a blueprint with the sizes under `blueprint` (SI), and spawn it. Then "
        f"run `python {script.name} ACTOR_ID`, or call that script's `apply(vehicle)`. Keep the "
        "JSON file beside it. Set `center_of_mass` yourself, from the blueprint's origin. CARLA's "
        "steer turns the inner wheel, and the outer follows by Ackermann's rule. Near the centre, "
        f"a steer of -0.1 is {0.1 * per_steer:.1f}° to the left at the steering wheel.",
        carried=["Mass, drag coefficient, wheel radii, slip stiffness and brake balance."],
        approximated=[
            *car.remarks,
            "Lateral stiffness and friction are refitted as whole axles, so they hold the "
            "compliance and roll steer, and the blueprint's yaw inertia holds the lags. The road's "
            f"friction is taken to be {ROAD_FRICTION}, that of Unreal's default material. On "
            "another, scale `tire_friction` so that their product stays.",
            accuracy_remark(
                "vehid's planar copy of PhysX's car, with the blueprint's sizes,", scores, drives
            ),
            "The steering lock and the brakes' size are typical values.",
        ],
        lost=[
            "Wheelbase, track, inertias and suspension: CARLA takes them from the blueprint.",
            "Tyre relaxation, K&C and steering torque. Engine and gears stay the blueprint's.",
        ],
    )


def physics_control(car: Equivalent, values: Values) -> dict[str, Any]:
    """The attributes to set. `values` has each axle's refitted slope and grip."""
    return {
        "mass": values["mass"],
        "drag_coefficient": values["aero.drag"],
        "steering_curve": [[0.0, 1.0], [300.0, 1.0]],
        "wheels": [_wheel(car, values, axle) for axle in AXLES for _ in range(2)],
    }


def _inner_lock(values: Values) -> float:
    """The inner wheel's angle when the car turns as a single-track one does at full lock."""
    radius = values["wheelbase"] / math.tan(BodyOutline.of(values).lock)
    return math.atan2(values["wheelbase"], radius - values["track_front"] / 2)


def _brush(x: Array | float) -> Array:
    """PhysX's curve for force against slip, and for stiffness against load. It is flat from 3."""
    return 1 - (1 - jnp.minimum(x, 3.0) / 3) ** 3


def _axle_force(values: Values, slip: Array, speed: Array, yaw_rate: Array) -> Array:
    transfer = (
        2 * speed * yaw_rate * values["cg_height"] / GRAVITY / planar.per_axle(values, "track")
    )
    load = 1 + np.array([[-1.0], [1.0]]) * jnp.clip(transfer, -0.99, 0.99)
    stiffness = planar.per_axle(values, "slope") * _brush(3 * load / SATURATING_LOAD)
    stiffness /= _brush(3 / SATURATING_LOAD)
    peak, size = planar.per_axle(values, "grip") * load, jnp.sqrt(slip**2 + 1e-12)
    per_load = (peak * _brush(stiffness * size / peak)).mean(axis=0)
    return static_axle_load(values) * per_load * slip / size


def _wheel(car: Equivalent, values: Values, axle: str) -> dict[str, Any]:
    wheel, front = Wheel.of(values, axle), axle == "front"
    return {
        "tire_friction": values[f"grip_{axle}"] / ROAD_FRICTION,
        "lat_stiff_max_load": SATURATING_LOAD,
        "lat_stiff_value": values[f"slope_{axle}"] / _brush(3 / SATURATING_LOAD),
        "long_stiff_value": traction(*car.tyre(axle), wheel.load).slope * wheel.load / GRAVITY,
        "radius": 100 * wheel.rolling_radius,
        "max_steer_angle": math.degrees(_inner_lock(values)) if front else 0.0,
        "max_brake_torque": brake_torque(values, axle),
    }
