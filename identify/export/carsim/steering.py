"""Rack-and-pinion steering of the front axle."""

import math

import jax
import numpy as np

from identify.export.carsim.parsfile import DEG, MM, carpet, coefficients, settings, table
from identify.export.common.corner import Corner
from identify.export.reduce.equivalent import Equivalent
from identify.model.parameter import members

SPEEDS = np.array([0.0, 5, 12, 22, 40, 60])
MIN_FLEXIBILITY = 0.1
BOOST_LAG = 0.002
"""The assist's time constant in s. vehid's has none. This is short, and still longer than
CarSim's usual time step."""


def has_torsion_bar(car: Equivalent) -> bool:
    """Whether CarSim can model the column's twist. Without power assist, its column is rigid."""
    return car.vehicle.assist != "none" and car.values["steering.flexibility"] > MIN_FLEXIBILITY


def steering(car: Equivalent) -> list[str]:
    corner, own = Corner(car.values, "front"), members(car.values, "steering")
    ratio = car.values["steering_ratio"]
    pinion = corner.own["steering_arm"] / ratio
    column = {
        "OPT_M_SW_CALC": 1,
        "OPT_STEER_DEF": 1,
        "OPT_POWER": int(has_torsion_bar(car)),
        "I_COL": own["wheel_inertia"] + own["column_inertia"],
        "D_COL": own["column_damping"] / DEG,
        "HYS_COL": own["column_friction"],
        "OPT_I_GEAR_IN": 0,
        "I_GEAR_IN": own["rack_mass"] * pinion**2 + own["road_wheel_inertia"] / ratio**2,
    }
    rack = {"OPT_STEER_EXT": 0, "OPT_CS": 0, "OPT_RACK": 1, "D_RACK": own["rack_damping"] / MM}
    lines = settings(column) + settings(rack | {"HYS_RACK": own["rack_friction"]}, "(1)")
    lines += settings({"OPT_STEER_EXT": 1}, "(2)")
    lines += coefficients({"ISHAFT_KIN": 1})
    lines += coefficients({"RACK_TRAVEL": pinion * MM / DEG}, "(1)")
    left = corner.placement(0.0).toe - corner.placement(0.0, rack=corner.racks).toe
    for at, steer in (("(1,1)", left), ("(1,2)", -left[::-1])):
        lines += settings(_kingpin(corner), at)
        lines += table("RACK_KIN", at, np.column_stack([corner.racks * MM, steer * DEG]), "SPLINE")
    return lines + (_assist(car, pinion) if has_torsion_bar(car) else [])


def _kingpin(corner: Corner) -> dict[str, float]:
    """The steering axis. CarSim gives its offsets at the height of the wheel centre."""
    own, height = corner.own, corner.wheel.loaded_radius
    return {
        "A_CASTER": own["caster"] * DEG,
        "A_KPI": own["kingpin_inclination"] * DEG,
        "L_KPO": (own["scrub_radius"] + height * math.tan(own["kingpin_inclination"])) * MM,
        "X_KPO": (own["caster_trail"] - height * math.tan(own["caster"])) * MM,
    }


def _assist(car: Equivalent, pinion: float) -> list[str]:
    own = members(car.values, "steering")
    twist = own["flexibility"] * (
        1 / own["torsion_bar_stiffness"] + 1 / own["hardy_disc_stiffness"]
    )
    torques = np.linspace(own["assist_knots"][0], own["assist_knots"][-1], 33)
    assist = jax.jit(lambda t, v: car.vehicle.steering.assist.torque(own, t, v, 0 * v).value)
    boost = np.asarray(assist(torques[:, None], SPEEDS)) / pinion
    return [
        *coefficients({"M_TBAR": 1 / twist / DEG}),
        *settings({"D_TBAR": 0, "TC_BOOST": BOOST_LAG}),
        *settings({"F_BOOST_MAX": own["motor_gearing"] * own["motor_torque"] / pinion}),
        *carpet("F_BOOST_R", "", torques, 3.6 * SPEEDS, boost, "2D_LINEAR"),
    ]
