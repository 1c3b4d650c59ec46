"""What the two single-track models share: their steering inputs and their axle stiffnesses."""

from collections.abc import Collection

from identify.deferred import Array, jnp
from identify.model.common import rear_steer
from identify.model.common.basics import AXLES, front_axle_load, rear_axle_load
from identify.model.dynamics import Signals
from identify.model.parameter import Parameter, Values

CREEP_SPEED = 0.1
"""The speed, in m/s, below which slip is no longer divided by speed."""

# The centres are cornering compliances of 4.8 and 3.2 deg/g, so a fit starts on a stable car.
CORNERING_STIFFNESS_FRONT = Parameter(
    "cornering_stiffness_front",
    "N/rad",
    "Side force of the front axle per slip angle, at its static load",
    typical=lambda car: 12 * front_axle_load(car),
    spread=0.4,
    limits=(0.1, 1e8),
    log=True,
    axle_correlation=0.6,
)
CORNERING_STIFFNESS_REAR = Parameter(
    "cornering_stiffness_rear",
    "N/rad",
    "Side force of the rear axle per slip angle, at its static load",
    typical=lambda car: 18 * rear_axle_load(car),
    spread=0.4,
    limits=(0.1, 1e8),
    log=True,
    axle_correlation=0.6,
)


def steering_inputs(channels: Collection[str]) -> tuple[str, ...]:
    """The steering channels that drive the model. A logged road-wheel angle is preferred."""
    front = "road_wheel_angle" if "road_wheel_angle" in channels else "steering_wheel_angle"
    return (front, "rear_wheel_angle") if "rear_wheel_angle" in channels else (front,)


def steer_angles(car: Values, inputs: Signals) -> Array:
    """The front and rear road-wheel angles in rad, before any compliance."""
    if "road_wheel_angle" in inputs:
        front = inputs["road_wheel_angle"]
    else:
        front = inputs["steering_wheel_angle"] / car["steering_ratio"]
    return jnp.array([front, rear_steer.angle(car, inputs, inputs["speed"], front)])


def axle_positions(car: Values) -> Array:
    """The front and rear axles' distances ahead of the centre of gravity, in m."""
    return jnp.array([car["cg_to_front_axle"], car["cg_to_front_axle"] - car["wheelbase"]])


def per_axle(car: Values, name: str) -> Array:
    return jnp.array([car[f"{name}_front"], car[f"{name}_rear"]])


def axle_names(*quantities: str) -> tuple[str, ...]:
    return tuple(f"{quantity}_{axle}" for quantity in quantities for axle in AXLES)


def of_axles(**quantities: Array) -> dict[str, Array]:
    """Outputs by name, from arrays of the front and the rear axle's values."""
    return {f"{n}_{axle}": x[i] for n, x in quantities.items() for i, axle in enumerate(AXLES)}


def rolling_speed(speed: Array) -> Array:
    """The speed's magnitude, smooth and above zero at rest."""
    return jnp.sqrt(speed**2 + CREEP_SPEED**2)
