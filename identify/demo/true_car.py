"""The demo's true car. It differs from every prior, and has effects that the fitted model lacks."""

import math
from dataclasses import dataclass

import numpy as np

from identify.deferred import jnp
from identify.model.car import Car
from identify.model.common.basics import AXLES
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.powertrain.layout import PRESETS
from identify.model.tyre.interface import Forces, OperatingPoint
from identify.model.tyre.magic_formula import MagicFormula61

GRIP_LOST_PER_SLIDING_SPEED = 0.008

STATED = {
    "mass": 1620.0,
    "wheelbase": 2.78,
    "cg_to_front_axle": 1.21,
    "cg_height": 0.54,
    "track_front": 1.58,
    "track_rear": 1.57,
}
"""What an engineer would weigh and measure. The fit is told only this and the powertrain's kind."""
POWERTRAIN_KIND = "electric_rear"

TYRE = {
    **{"nominal_load": 4200.0, "PCY1": 1.42, "PDY1": 1.08, "PDY2": -0.15, "PEY1": -0.55},
    **{"PKY1": -23.0, "PKY2": 1.65, "PKY6": -1.1, "PDX1": 1.2, "PKX1": 26.0, "PEX1": 0.35},
    **{"RBY1": 9.5, "RBX1": 14.5, "QDZ1": 0.092, "QBZ1": 10.5, "QSX3": 0.05},
    # The road is not the rig's belt.
    **{"scale_friction_y": 0.9, "scale_cornering_stiffness": 0.88, "scale_relaxation": 1.2},
    "scale_aligning_moment": 1.08,
}
CHASSIS = {
    **{"yaw_inertia": 2750.0, "sprung_roll_inertia": 520.0, "steering_ratio": 15.8},
    **{"front.wheel_rate": 25e3, "front.anti_roll_rate": 33e3, "front.damping": 2600.0},
    **{"rear.wheel_rate": 27e3, "rear.anti_roll_rate": 11e3, "rear.damping": 2000.0},
    **{"front.bump_steer": -0.08, "front.camber_gain": -0.32, "front.static_camber": -0.012},
    **{"rear.bump_steer": 0.04, "rear.camber_gain": -0.45, "rear.static_camber": -0.022},
    **{"front.roll_centre_height": 0.06, "front.lateral_force_steer": -9e-7},
    **{"rear.roll_centre_height": 0.12, "rear.lateral_force_steer": 1e-7},
    **{"steering.column_friction": 0.28, "steering.rack_friction": 110.0},
    **{"steering.assist_gain": 0.9, "steering.torsion_bar_stiffness": 120.0},
}
POWERTRAIN = {
    **{"motor_rear.torque": 310.0, "motor_rear.power": 150e3, "motor_rear.loss_scale": 1.2},
    **{"motor_rear.shaft_stiffness": 9500.0, "battery.auxiliary_power": 450.0},
    **{"accelerator.progression": 0.45, "regeneration.coasting": 0.7},
    **{"by_wire.delay": 0.145, "by_wire.lag": 0.09, "brakes.gain": 7e-4},
    **{"aero.drag": 0.29, "wheel_drag": 0.025, "pitch_gradient": 0.003},
    **{f"tyre_{axle}.scale_rolling_resistance": 1.15 for axle in AXLES},
    # The straight on which it coasts.
    **{"site.grade": 0.003, "site.wind": 1.5},
}
UNMODELLED = {
    # A universal joint that turns unevenly, and a driver who sits on one side.
    "steering.joint_angle": math.radians(6),
    "payload_mass": np.pad([30.0], (0, 9)),
    "payload_position": np.pad([[0.0, 0.35, 0.1]], ((0, 9), (0, 0))),
}


@dataclass(frozen=True)
class RubberTyre(MagicFormula61):
    """A tyre that loses friction with sliding speed. The fitted Magic Formula cannot do that."""

    def forces(self, values: Values, point: OperatingPoint) -> Forces:
        sliding = point.speed * jnp.sqrt(point.slip_ratio**2 + point.slip_angle**2 + 1e-6)
        grip = 1 / (1 + GRIP_LOST_PER_SLIDING_SPEED * sliding)
        return super().forces({**values, **{n: values[n] * grip for n in ("LMUX", "LMUY")}}, point)


def true_car() -> Car:
    vehicle = FullVehicle(
        tyre_front=RubberTyre(), tyre_rear=RubberTyre(), powertrain=PRESETS[POWERTRAIN_KIND]
    )
    tyres = {f"tyre_{axle}.{name}": value for axle in AXLES for name, value in TYRE.items()}
    declared = {parameter.name: parameter for parameter in vehicle.parameters()}
    values = {**STATED, **tyres, **CHASSIS, **POWERTRAIN, **UNMODELLED}
    known = {name: Estimate(declared[name], value, Source.STATED) for name, value in values.items()}
    return Car(vehicle, ParameterSet.declared(declared.values(), ParameterSet(known)))
