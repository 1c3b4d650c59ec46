"""Springs, dampers, stops and anti-roll bars, all as forces at the wheel that resist bump."""

from collections.abc import Sequence

import jax.numpy as jnp
from jax import Array

from identify.model.common.basics import AXLES
from identify.model.common.curve import Point, look_up, ramp
from identify.model.full.corners import by_wheel, on_both_wheels, opposite
from identify.model.parameter import Values, members

STOP_CORNER = 0.1
"""The travel over which a stop reaches its full rate, as a fraction of its free travel."""


def of_axles(values: Values, axles: Sequence[str] = AXLES) -> dict[str, Array]:
    """The axles' values by short name, each with one entry per wheel along its last axis."""
    return {
        **by_wheel(values, axles, members(values, axles[0])),
        "track": on_both_wheels(values[f"track_{axle}"] for axle in axles),
        "steering_progression": on_both_wheels(
            values["steering_progression"] if axle == "front" else 0.0 for axle in axles
        ),
        "wheelbase": jnp.asarray(values["wheelbase"]),
    }


def elastic_force(axles: Values, travel: Array) -> Array:
    """The force in N that the spring, stops and bar add to the static load."""
    bump, rebound = axles["bump_travel"], axles["rebound_travel"]
    into_bump_stop = ramp(travel - bump, STOP_CORNER * bump)
    into_stop = into_bump_stop - ramp(-travel - rebound, STOP_CORNER * rebound)
    bar = look_up(axles, "anti_roll", (travel - opposite(travel)) / 2).value
    return (
        axles["wheel_rate"] * look_up(axles, "spring", travel).value
        + axles["stop_rate"] * look_up(axles, "stop", into_stop).value
        # A bar pushes one wheel as hard as it pulls the other, whatever its curve says.
        + axles["anti_roll_rate"] * (bar - opposite(bar)) / 2
    )


def damper_force(axles: Values, velocity: Array) -> Point:
    """The force at a bump velocity, and its slope. `axles` may also be one axle's own values."""
    shape = look_up(axles, "damper", velocity)
    return Point(axles["damping"] * shape.value, axles["damping"] * shape.slope)
