"""commonroad-vehicle-models 3: a vehicle's and a tyre's parameter file."""

from pathlib import Path
from typing import Any

import numpy as np

from identify.export.common.corner import Corner
from identify.export.common.dimensions import MAX_STEERING_RATE, BodyOutline, SprungBody
from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.common.text import write_yaml
from identify.export.common.tyre_curves import traction
from identify.export.commonroad.multibody import GRAVITY, Multibody
from identify.export.reduce.equivalent import Equivalent, completed
from identify.export.reduce.manoeuvres import Manoeuvres, at_given_speed, manoeuvres
from identify.export.reduce.refit import Accuracy, Guess, accuracy_remark, refit, scores_of
from identify.model.common import rear_steer
from identify.model.common.basics import AXLES
from identify.model.full.corners import wheel_load
from identify.model.full.suspension.elements import auxiliary_roll_rate
from identify.model.linear import LinearVehicle
from identify.model.parameter import Values

SLIP_PER_CAMBER = 0.2
"""The tyre's `p_hy3`. It is several times a real tyre's, so that camber can stand in for steer."""
TYRE = ("p_cy1", "p_dy1", "p_ey1", "p_hy3")
UNUSED_TERMS = (
    *("p_dx3", "p_hx1", "p_vx1", "p_dy3", "p_hy1", "p_vy1", "p_vy3", "r_hx1", "r_ex1"),
    *("r_by3", "r_ey1", "r_hy1", "r_vy1", "r_vy3", "r_vy4", "r_vy5", "r_vy6"),
)
"""Offsets and asymmetries. They are zero, since they would make a step in force at zero camber."""


def write(subject: Subject, folder: Path) -> Note:
    car, drives = completed(subject), manoeuvres(subject)
    start = _chassis(car.values)
    values = refit(subject, drives, Multibody(), start, _guesses(start, drives.friction))
    vehicle = {name: value for name, value in values.items() if name not in (*TYRE, "slope")}
    write_yaml(folder / "parameters_vehicle1.yaml", _limits(car.values) | vehicle)
    write_yaml(folder / "parameters_tire.yaml", {"tire": _tyre(car, values)})
    scores = scores_of(subject, drives.scoring, Multibody(), values)
    neutral = _single_track_accuracy(subject, drives, values)
    return Note(
        target="CommonRoad's vehicle models",
        checked="Tried in commonroad-vehicle-models 3.0.2: the files load, and its multi-body "
        "model gives the yaw-rate accuracy stated here to within three points.",
        use="`setup_vehicle_parameters(1, Path(FOLDER))` loads it. Steer it with the "
        f"steering-wheel angle over {car.values['steering_ratio']:.4g}.",
        carried=["Masses, axle positions, tracks, springs, wheels, and drive and brake balance."],
        approximated=[
            *car.remarks,
            "Its four tyres are alike and their force is proportional to load, so only camber can "
            "make it understeer. `D_f`, `D_r` and `p_hy3` are therefore not real camber values: "
            "they stand for the car's roll steer, compliance and axle stiffnesses. They, the "
            "lateral tyre curve, bars, dampers, roll axis and inertias are refitted.",
            accuracy_remark("vehid's reduction of its multi-body model", scores, drives),
            accuracy_remark("Its single-track model, always neutral,", neutral, drives),
            "Length, width, combined slip, and the steering and speed limits are typical values.",
        ],
        lost=["Aerodynamics, tyre relaxation, stops, nonlinear rates, and steering torque."],
    )


def _chassis(values: Values) -> dict[str, float]:
    body, corners = SprungBody.of(values), {axle[0]: Corner(values, axle) for axle in AXLES}
    wheels = [corner.wheel for corner in corners.values()]
    tyre_rate = float(np.mean([wheel.vertical_stiffness for wheel in wheels]))
    chassis = {
        "m": values["mass"],
        "m_s": body.mass,
        "a": -body.x,
        "b": values["wheelbase"] + body.x,
        "h_cg": values["cg_height"],
        "h_s": body.height,
        "I_Phi_s": body.inertia[0],
        "I_y_s": body.inertia[1],
        "I_z": values["yaw_inertia"],
        "I_xz_s": 0.0,
        "I_y_w": float(np.mean([wheel.spin_inertia for wheel in wheels])),
        "R_w": float(np.mean([wheel.rolling_radius for wheel in wheels])),
        "K_zt": tyre_rate,
        "K_lt": 1.5 / tyre_rate,
        # The joint between body and axle: stiff enough not to show, and well damped.
        "K_ras": 200 * body.mass,
        "K_rad": 10 * body.mass,
        "T_sb": values["brake_share_front"],
        "T_se": values["drive_share_front"],
        "p_cy1": 1.35,
        "p_hy3": SLIP_PER_CAMBER,
    }
    for end, corner in corners.items():
        wheel, track = corner.wheel, 2 * corner.wheel.y
        chassis |= {
            f"T_{end}": track,
            f"m_u{end}": 2 * wheel.unsprung_mass,
            f"I_u{end}": 2 * wheel.unsprung_mass * wheel.y**2 * corner.own["unsprung_roll_share"],
            f"K_s{end}": corner.own["wheel_rate"],
            f"K_sd{end}": corner.own["damping"],
            f"K_ts{end}": -float(auxiliary_roll_rate(corner.own)) * track**2 / 2,
            f"h_ra{end}": corner.own["roll_centre_height"],
            f"E_{end}": 0.0,
        }
    return chassis


def _guesses(start: Values, friction: float) -> dict[str, Guess]:
    guesses = {
        "slope": Guess.within_factor(16.0, 0.5),
        "p_dy1": Guess.within_factor(friction, 0.01),
        "p_ey1": Guess(-0.3, 0.5, (-5, 0.9)),
        "I_z": Guess.within_factor(start["I_z"], 0.05),
        "I_Phi_s": Guess.within_factor(start["I_Phi_s"], 0.2),
    }
    for end in "fr":
        track, springs = start[f"T_{end}"], start[f"K_s{end}"] * start[f"T_{end}"] ** 2 / 2
        # A positive K_ts softens the axle in roll. It must leave some of the springs' stiffness.
        softest = (springs + max(start[f"K_ts{end}"], 0)) / 2
        guesses |= {
            # At this centre the wheels stay upright in roll, and the car is neutral.
            f"D_{end}": Guess(-2 / track, 3 / track),
            f"K_ts{end}": Guess(start[f"K_ts{end}"], 0.3 * springs, (-np.inf, softest)),
            f"K_sd{end}": Guess.within_factor(start[f"K_sd{end}"], 0.15),
            f"h_ra{end}": Guess(start[f"h_ra{end}"], 0.05 * start["h_cg"]),
        }
    return guesses


def _single_track_accuracy(subject: Subject, drives: Manoeuvres, values: Values) -> Accuracy:
    wheelbase = values["a"] + values["b"]
    per_lever = values["slope"] * values["m"] * GRAVITY / wheelbase
    linear = {
        "mass": values["m"],
        "wheelbase": wheelbase,
        "cg_to_front_axle": values["a"],
        "yaw_inertia": values["I_z"],
        "cornering_stiffness_front": per_lever * values["b"],
        "cornering_stiffness_rear": per_lever * values["a"],
    }
    linear |= dict.fromkeys((parameter.name for parameter in rear_steer.PARAMETERS), 0.0)
    model = at_given_speed(LinearVehicle(), "road_wheel_angle")
    return {"yaw_rate": scores_of(subject, drives.scoring, model, linear)["yaw_rate"]}


def _limits(values: Values) -> dict[str, Any]:
    outline, rate = BodyOutline.of(values), MAX_STEERING_RATE / values["steering_ratio"]
    curving = rate / values["wheelbase"]
    steering = {"max": outline.lock, "min": -outline.lock, "v_max": rate, "v_min": -rate}
    speed = {"v_max": 60.0, "v_min": -10.0, "v_switch": 7.0}
    return {
        "l": outline.length,
        "w": outline.width,
        "steering": steering | {"kappa_dot_max": curving, "kappa_dot_dot_max": 50 * curving},
        "longitudinal": {"a_max": 1.1 * GRAVITY, "j_max": 1e4, "j_dot_max": 1e4, **speed},
    }


def _tyre(car: Equivalent, values: Values) -> dict[str, float]:
    both = [traction(*car.tyre(axle), wheel_load(car.values, axle)) for axle in AXLES]
    slope, grip, _ = np.mean(both, axis=0)
    return {
        **{"p_cx1": 1.6, "p_dx1": grip, "p_ex1": 0.0, "p_kx1": slope},
        **{name: values[name] for name in TYRE},
        "p_ky1": -values["slope"],
        **{"r_bx1": 13.0, "r_bx2": 11.0, "r_cx1": 1.0, "r_by1": 11.0, "r_by2": 8.0, "r_cy1": 1.0},
        **dict.fromkeys(UNUSED_TERMS, 0.0),
    }
