"""The steering system's parameters, by short name. Torques and angles are at the steering shaft."""

import math

from identify.model.common.basics import front_axle_load
from identify.model.common.declare import Typical, amount
from identify.model.full.steering.assist import by_load
from identify.model.parameter import Parameter, Values


def _scale(name: str, unit: str, meaning: str, typical: Typical, spread: float) -> Parameter:
    return Parameter(name, unit, meaning, typical, spread, (0, math.inf), log=True)


def _road_wheel_inertia(car: Values) -> float:
    return 3.3e-5 * front_axle_load(car) * car["wheelbase"] ** 2


PARAMETERS = (
    _scale("wheel_inertia", "kg*m^2", "Inertia of the steering wheel", by_load(0.04, 0.5), 0.4),
    _scale("column_inertia", "kg*m^2", "Inertia of the column", by_load(0.002, 0.5), 0.0),
    _scale("rack_mass", "kg", "Mass of the rack and tie rods", by_load(4.0, 0.5), 0.0),
    _scale(
        "road_wheel_inertia",
        "kg*m^2",
        "Inertia of both road wheels about their kingpins",
        _road_wheel_inertia,
        0.5,
    ),
    _scale("torsion_bar_stiffness", "N*m/rad", "Torsion bar's rate", by_load(130.0, 0.5), 0.4),
    _scale("hardy_disc_stiffness", "N*m/rad", "Hardy disc's rate", by_load(1500.0), 0.7),
    amount("backlash", "rad", "Free play between column and rack, end to end", 0.001, 0.004),
    amount("flexibility", "1", "Factor on all twist and play: zero is a rigid column", 1.0, 0.6),
    Parameter("joint_angle", "rad", "Bend of the universal joint", 0.0, limits=(0, 0.8)),
    Parameter("joint_phase", "rad", "Column angle at which the joint turns fastest", 0.0),
    amount("column_friction", "N*m", "Friction of the wheel and column", by_load(0.2, 0.5), 0.2),
    amount("rack_friction", "N", "Friction of the rack without load", by_load(120.0), 100.0),
    amount("column_damping", "N*m*s/rad", "Damping of wheel and column", by_load(0.2, 0.5), 0.2),
    amount("rack_damping", "N*s/m", "Damping of the rack", by_load(8000.0, 0.5), 6000.0),
    _scale("presliding", "rad", "Turn over which friction builds up", 0.015, 0.7),
    Parameter("forward_efficiency", "1", "Of the gear, driving the rack", 0.92, 0.04, (0.2, 1)),
    Parameter("reverse_efficiency", "1", "Of the gear, driven by the rack", 0.88, 0.06, (0, 1)),
)
