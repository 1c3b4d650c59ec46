"""TUM's Open-Car-Dynamics: its single-track car with simple Magic Formula tyres."""

from pathlib import Path
from typing import Any

import numpy as np
from jax import Array

from identify.export.common.dimensions import MAX_STEERING_RATE, BodyOutline, Wheel, air_reference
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
from identify.model.parameter import Values
from identify.model.single_track import magic_formula, static_axle_load

VARIANT = "WHEEL_TORQUE__PT1__SINGLE_TRACK__MF_SIMPLE__DEFAULT"
CAR = "vehicle_dynamics_single_track"
SHAPE, LONGITUDINAL_SHAPE = 1.3, 1.6
MIN_LIFT = 0.01
"""Below this lift coefficient, moving the centre of pressure cannot give the pitch moment."""
STATES = (
    *(f"drivetrain.omega_{wheel}_radps" for wheel in ("FL", "FR", "RL", "RR")),
    "steering_actuator.position_rad",
    *(f"vehicle_dynamics.{n}" for n in ("psi_dot_radps", "psi_rad", "v_x_mps", "v_y_mps")),
    *("vehicle_dynamics.x_m", "vehicle_dynamics.y_m"),
)


def write(subject: Subject, folder: Path) -> Note:
    car, drives = completed(subject), manoeuvres(subject)
    guesses = {
        **axle_guesses(drives.friction),
        **{f"curvature_{axle}": Guess(-0.3, 0.5, (-5, 0.9)) for axle in AXLES},
        "yaw_inertia": Guess.within_factor(car.values["yaw_inertia"], 0.05),
        "steering_lag": Guess(0.02, 0.03, (0.002, 0.3)),
    }
    model = Bicycle(_axle_force, lags=True)
    values = refit(subject, drives, model, {**car.values, **_lift(car.values)}, guesses)
    content = _actuators(values) | {f"{CAR}.{k}": v for k, v in _car(car, values).items()}
    write_json(folder / f"{subject.stem}_{VARIANT}.json", dict(sorted(content.items())))
    scores = scores_of(subject, drives.scoring, model, values)
    return Note(
        target="Open-Car-Dynamics",
        checked="Only checked against samples: the keys are those of its own file for this "
        "variant, and the equations were read from its source (commit 94f8fb1). Not run in it.",
        use=f"Create the variant {VARIANT}, and give the file's content to its parameter "
        "manager's `set_parameters_from_dict`. Steer it with the steering-wheel angle over "
        f"{values['steering_ratio']:.4g}.",
        carried=["Mass, wheelbase, centre of gravity, wheels, drag, lift and rolling resistance."],
        approximated=[
            *car.remarks,
            "The lateral tyre curves are refitted as whole axles, so they hold the compliance, "
            "roll steer and load transfer. The steering actuator's `T_PT1` holds the lag of tyres "
            "and roll: add a real actuator's to it. Yaw inertia is refitted from "
            f"{car.values['yaw_inertia']:.4g} to {values['yaw_inertia']:.4g} kg m².",
            accuracy_remark("vehid's copy of its lateral equations", scores, drives),
            "The steering limits and the engine's inertia are typical values.",
        ],
        lost=["Roll, pitch, combined slip, steering torque, and side wind."],
    )


def _axle_force(values: Values, slip: Array, speed: Array, yaw_rate: Array) -> Array:
    slope, grip, lift = (planar.per_axle(values, name) for name in ("slope", "grip", "lift"))
    per_load = -magic_formula({**values, "shape_factor": SHAPE}, slip, slope, grip)
    return (static_axle_load(values) - lift * speed**2) * per_load


def _lift(values: Values) -> dict[str, float]:
    """Each axle's lift per speed squared, and how far ahead of the centre of gravity it acts."""
    coefficient = values["aero.lift"]
    ahead = air_reference(values)[0] + values["cg_to_front_axle"]
    if abs(coefficient) > MIN_LIFT:
        ahead -= values["aero.pitch_moment"] * values["aero.length"] / coefficient
    whole = values["aero.air_density"] * values["aero.area"] * coefficient / 2
    rear = whole * (values["cg_to_front_axle"] - ahead) / values["wheelbase"]
    return {"lift_front": whole - rear, "lift_rear": rear, "lift_ahead": ahead}


def _actuators(values: Values) -> dict[str, float]:
    return {
        **{f"initial_state.{state}": 0.0 for state in STATES},
        **{f"drivetrain.I_wheel_{a}_kgm2": values[f"wheel_inertia_{a}"] for a in AXLES},
        "drivetrain.I_engine_kgm2": 1.3e-4 * values["mass"],
        "integration_step_size_s": 0.0008,
        "steering_actuator.T_PT1": values["steering_lag"],
        "steering_actuator.angle_max_rad": BodyOutline.of(values).lock,
        "steering_actuator.angle_rate_max_radps": MAX_STEERING_RATE / values["steering_ratio"],
        "steering_actuator.static_offset_rad": 0.0,
    }


def _car(car: Equivalent, values: Values) -> dict[str, Any]:
    air = {
        "A_m2": values["aero.area"],
        "air_density_kgpm3": values["aero.air_density"],
        "c_d": values["aero.drag"],
        "c_l": values["aero.lift"],
        "c_l_velocity_scaling.delta_c_l": [0.0, 0.0],
        "c_l_velocity_scaling.vel_mps": [0.0, 100.0],
        "d_aero_center_cog_m": values["lift_ahead"],
        "pitch_aero_center_translation.aero_center_translation_m": [0.0, 0.0],
        "pitch_aero_center_translation.pitch_rad": [-np.pi, np.pi],
    }
    wheels = {axle: Wheel.of(values, axle) for axle in AXLES}
    along = {axle: traction(*car.tyre(axle), wheels[axle].load) for axle in AXLES}
    content = {
        **{f"aerodynamics.{key}": value for key, value in air.items()},
        **{f"tire.rolling_radius_m.{axle}": wheels[axle].rolling_radius for axle in AXLES},
        "tire.rolling_radius_m.velocity_scaling.factors": [1.0, 1.0],
        "tire.rolling_radius_m.velocity_scaling.velocity_points_mps": [0.0, 100.0],
        "tire.rolling_resistance_coefficient": np.mean([x.resistance for x in along.values()]),
        "cog.distance_from_front_axle_m": values["cg_to_front_axle"],
        "mass_vehicle_kg": values["mass"],
        "moment_of_inertia_kgpm2.z": values["yaw_inertia"],
        "wheelbase_m": values["wheelbase"],
    }
    for axle in AXLES:
        lateral = (values[f"{name}_{axle}"] for name in ("slope", "grip", "curvature"))
        curves = {
            "lateral": _curve(SHAPE, *lateral),
            "longitudinal": _curve(LONGITUDINAL_SHAPE, along[axle].slope, along[axle].grip, 0.0),
        }
        content |= {
            f"z.tire_model.{axle}_{side}.{direction}.{letter}": value
            for side in ("left", "right")
            for direction, curve in curves.items()
            for letter, value in curve.items()
        }
    return content


def _curve(shape: float, slope: float, grip: float, curvature: float) -> dict[str, float]:
    """The Magic Formula's factors. B is positive: the target's slip angle is opposite to ISO's."""
    return {"B": slope / (shape * grip), "C": shape, "D": grip, "E": curvature}
