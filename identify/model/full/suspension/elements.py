"""Springs, dampers, stops and anti-roll bars, all as forces at the wheel that resist bump."""

from collections.abc import Sequence

from identify.deferred import Array, jnp
from identify.model.common.basics import AXLES
from identify.model.common.curve import Point, look_up, ramp
from identify.model.full.corners import by_wheel, on_both_wheels, opposite, scaled_in_roll, sides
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
    bump, rebound, ratio = (
        axles[n] for n in ("bump_travel", "rebound_travel", "spring_track_ratio")
    )
    # A rigid axle's springs and stops sit inboard, so roll moves them less, and at a shorter arm.
    stroke = scaled_in_roll(travel, ratio)
    into_bump_stop = ramp(stroke - bump, STOP_CORNER * bump)
    into_stop = into_bump_stop - ramp(-stroke - rebound, STOP_CORNER * rebound)
    spring = axles["wheel_rate"] * look_up(axles, "spring", stroke).value
    stop = axles["stop_rate"] * look_up(axles, "stop", into_stop).value
    bar = look_up(axles, "anti_roll", (travel - opposite(travel)) / 2).value
    # A bar pushes one wheel as hard as it pulls the other, whatever its curve says.
    return (
        scaled_in_roll(spring + stop, ratio) + axles["anti_roll_rate"] * (bar - opposite(bar)) / 2
    )


def propshaft_force(axles: Values, drive_torque: Array) -> Array:
    """The force in N with which a live axle's propeller shaft resists each wheel's bump."""
    torque = axles["propshaft_torque"] * (drive_torque + opposite(drive_torque))
    return sides(torque) * torque / axles["track"]


def auxiliary_roll_rate(axle: Values) -> Array:
    """The wheel rate in roll less that in bounce, in N/m, at rest and on straight curves."""
    return axle["anti_roll_rate"] - axle["wheel_rate"] * (1 - axle["spring_track_ratio"] ** 2)


def damping_force(axles: Values, travel_rate: Array) -> Point:
    """The dampers' force at each wheel in N, and its slope by that wheel's velocity."""
    ratio = axles["damper_track_ratio"]
    force, slope = damper_force(axles, scaled_in_roll(travel_rate, ratio))
    return Point(scaled_in_roll(force, ratio), slope * (1 + ratio**2) / 2)


def damper_force(axles: Values, velocity: Array) -> Point:
    """One damper's force at a bump velocity, and its slope. `axles` may be one axle's values."""
    shape = look_up(axles, "damper", velocity)
    return Point(axles["damping"] * shape.value, axles["damping"] * shape.slope)
