"""The parameters that every vehicle model shares, and from which other priors are scaled."""

from typing import Literal

from identify.deferred import Array
from identify.model.parameter import GRAVITY, Parameter, Values

AXLES: tuple[Literal["front", "rear"], ...] = ("front", "rear")
FULL_LOCK = 0.7
"""A typical road-wheel angle at full lock, in rad. The steering's progression levels off there."""


def cg_to_rear_axle(car: Values) -> float:
    return car["wheelbase"] - car["cg_to_front_axle"]


def front_axle_load(car: Values) -> float:
    return car["mass"] * GRAVITY * cg_to_rear_axle(car) / car["wheelbase"]


def rear_axle_load(car: Values) -> float:
    return car["mass"] * GRAVITY * car["cg_to_front_axle"] / car["wheelbase"]


def progressive(car: Values, angle: Array) -> Array:
    """The front wheels' steer angle in rad, from the angle that the on-centre ratio gives."""
    return angle * (1 + car["steering_progression"] * angle**2 / (1 + (angle / FULL_LOCK) ** 2))


MASS = Parameter("mass", "kg", "Mass of the whole vehicle", limits=(0.1, 1e6), log=True)
WHEELBASE = Parameter("wheelbase", "m", "Distance between the axles", limits=(0.05, 20), log=True)
CG_TO_FRONT_AXLE = Parameter(
    "cg_to_front_axle",
    "m",
    "Distance from the front axle back to the centre of gravity",
    typical=lambda car: 0.46 * car["wheelbase"],
    spread=0.1,
    limits=(0.01, 20),
    log=True,
)
CG_HEIGHT = Parameter(
    "cg_height",
    "m",
    "Height of the whole vehicle's centre of gravity above the road",
    typical=lambda car: 0.2 * car["wheelbase"],
    spread=0.2,
    limits=(0.005, 5),
    log=True,
)
YAW_INERTIA = Parameter(
    "yaw_inertia",
    "kg*m^2",
    "Yaw inertia of the whole vehicle about its centre of gravity",
    # Road cars have a dynamic index, I / (m a b), close to one.
    typical=lambda car: car["mass"] * car["cg_to_front_axle"] * cg_to_rear_axle(car),
    spread=0.15,
    limits=(1e-4, 1e8),
    log=True,
)
STEERING_RATIO = Parameter(
    "steering_ratio",
    "1",
    "Steering-wheel angle per road-wheel angle, on centre",
    typical=15.0,
    spread=0.3,
    limits=(0.5, 60),
    log=True,
)
STEERING_PROGRESSION = Parameter(
    "steering_progression",
    "1/rad^2",
    "Growth of the steering's gain with the squared road-wheel angle, from rack and linkage",
    typical=0.0,
    spread=0.5,
    limits=(-1.5, 20),
    neutral=0.0,
)
TORQUE_STEER = Parameter(
    "torque_steer",
    "rad/(m/s^2)",
    "Front steer angle per ax: the pull to one side under power, and the other under braking",
    typical=0.0,
    spread=3e-4,
    limits=(-0.02, 0.02),
    neutral=0.0,
)
TRACK_FRONT, TRACK_REAR = (
    Parameter(
        f"track_{axle}",
        "m",
        f"Distance between the {axle} contact patches",
        # Beyond a car's size, vehicles grow longer but hardly wider.
        typical=lambda car: min(0.57 * car["wheelbase"], 1.12 + 0.16 * car["wheelbase"]),
        limits=(0.02, 5),
        log=True,
        tolerance=0.06,
    )
    for axle in AXLES
)
