"""The slope of the road and the wind, as the car meets them."""

from identify.deferred import Array, jnp
from identify.model.dynamics import Signals
from identify.model.full.corners import WHEELS
from identify.model.full.vectors import tilt, vector

ROAD_HEIGHTS = tuple(f"road_height_{wheel}" for wheel in WHEELS)


def road_heights(inputs: Signals) -> Array | None:
    """The road's height above its plane under each wheel, in m. None on a smooth road."""
    if not any(name in inputs for name in ROAD_HEIGHTS):
        return None
    return jnp.array([inputs.get(name, 0.0) for name in ROAD_HEIGHTS])


def upward(inputs: Signals) -> Array:
    """The vertical, in road axes. Grade is positive uphill, and bank with the left side high."""
    if "grade" not in inputs and "bank" not in inputs:
        return jnp.array([0.0, 0.0, 1.0])
    return tilt(inputs.get("bank", 0.0), -inputs.get("grade", 0.0))[2]


def through_air(inputs: Signals, velocity: Array, heading: Array) -> Array:
    """The car's velocity relative to the air, in m/s.

    At zero heading, a `wind_angle` of zero is a headwind, and 90° is wind from the left.
    """
    if "wind_speed" not in inputs:
        return velocity
    angle = inputs.get("wind_angle", 0.0) - heading
    return velocity + inputs["wind_speed"] * vector(jnp.cos(angle), jnp.sin(angle), 0.0)
