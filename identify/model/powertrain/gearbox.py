"""A stepped gearbox and its shift logic. The gear is a real number, and whole between shifts."""

from typing import NamedTuple

import numpy as np

from identify.deferred import Array, ArrayLike, jnp
from identify.model.common.curve import saturate
from identify.model.common.declare import scale, share, times, wheel_radius
from identify.model.common.flow import Flow
from identify.model.dynamics import Signals
from identify.model.parameter import Parameter, Values

STATES = {"gearbox.gear": (), "gearbox.chosen": (), "gearbox.load": ()}
RATIOS = (3.8, 2.2, 1.5, 1.12, 0.88, 0.72)
SETTLING_TIME = 0.02
"""Time constant with which the gear settles on its target, in s."""
LOAD_RISE_LAG, LOAD_FALL_LAG = 0.1, 4.0
"""Time constants of the load that the shift logic sees, in s. The slow fall prevents hunting."""
IN_GEAR = 0.01
"""Distance from a whole gear within which a shift is complete."""


def parameters(coupling: str) -> tuple[Parameter, ...]:
    top, interruption = "engine.max_speed", 0.7 if coupling == "clutch" else 0.2
    own = (
        scale("ratios", "1", "Of the forward gears, any number", lambda _: np.array(RATIOS)),
        scale("reverse_ratio", "1", "Of the reverse gear", 3.5),
        scale("final_drive", "1", "Its ratio", lambda car: 12 * wheel_radius(car), 0.2),
        scale("input_inertia", "kg*m^2", "Of the input shaft", times(0.15, "engine.inertia")),
        scale("output_inertia", "kg*m^2", "Of the rest, at the wheels", times(6e-4, "mass")),
        scale("upshift_light", "rad/s", "Input speed of a shift up, no load", times(0.3, top), 0.2),
        scale("upshift_full", "rad/s", "The same at full load", times(0.92, top), 0.08),
        Parameter(
            "downshift",
            "1",
            "It shifts down when the lower gear would turn below this share of the upshift speed",
            0.78,
            0.07,
            (0.3, 0.95),
        ),
        Parameter("shift_time", "s", "Duration of a shift", 0.3, 0, (0.05, 5)),
        share("interruption", "Share of the torque that is missing in mid-shift", interruption),
    )
    return tuple(parameter.within("gearbox") for parameter in own)


class Gearing(NamedTuple):
    ratio: Array
    """Engine per wheel speed; negative in reverse."""
    slope: Array
    """The change of the ratio from one gear to the next."""
    torque_fraction: Array
    """The fraction of the torque that is transmitted, which dips during a shift."""

    @classmethod
    def of(cls, values: Values, gear: Array, direction: Array) -> "Gearing":
        lower = jnp.floor(gear)
        begin, part = _ratio(values, lower), gear - lower
        slope = jnp.where(direction > 0, _ratio(values, lower + 1) - begin, 0.0)
        reverse = -values["gearbox.reverse_ratio"] * values["gearbox.final_drive"]
        torque_fraction = 1 - values["gearbox.interruption"] * 4 * part * (1 - part)
        return cls(jnp.where(direction > 0, begin + part * slope, reverse), slope, torque_fraction)


def starting_gear(values: Values, inputs: Signals, spin: Array, load: ArrayLike) -> Array:
    if "gear" in inputs:
        return _logged_gear(values, inputs)
    speeds = spin * values["gearbox.final_drive"] * jnp.atleast_1d(values["gearbox.ratios"])[:-1]
    return 1.0 + (speeds > _upshift_speed(values, load)).sum()


def shift(values: Values, flow: Flow, inputs: Signals, spin: Array, load: Array) -> Array:
    """Set the gear's rate, and return it. A shift that has begun is always completed."""
    gear = flow["gearbox.gear"]
    if "gear" in inputs:
        target = _logged_gear(values, inputs)
    else:
        target = jnp.floor(flow["gearbox.chosen"] + 0.5)
        load = jnp.clip(load, 0.0, 1.0)
        load_lag = jnp.where(load > flow["gearbox.load"], LOAD_RISE_LAG, LOAD_FALL_LAG)
        limit = _upshift_speed(values, flow.follow("gearbox.load", load, load_lag))
        up = (spin * _ratio(values, target) > limit) & (jnp.abs(gear - target) < IN_GEAR)
        down = spin * _ratio(values, target - 1) < values["gearbox.downshift"] * limit
        # A kick-down goes straight to the gear that it needs, without a pause in those between.
        down &= gear > target - IN_GEAR
        choice = jnp.clip(target + up - down, 1, jnp.size(values["gearbox.ratios"]))
        flow.follow("gearbox.chosen", choice, SETTLING_TIME)
    rate = saturate((target - gear) / SETTLING_TIME, 1 / values["gearbox.shift_time"])
    flow.move("gearbox.gear", rate)
    return rate


def _ratio(values: Values, gear: Array) -> Array:
    ratios = jnp.atleast_1d(values["gearbox.ratios"])
    index = jnp.clip(gear - 1, 0, len(ratios) - 1).astype(int)
    return values["gearbox.final_drive"] * ratios[index]


def _logged_gear(values: Values, inputs: Signals) -> Array:
    return jnp.clip(jnp.floor(inputs["gear"] + 0.5), 1, jnp.size(values["gearbox.ratios"]))


def _upshift_speed(values: Values, load: ArrayLike) -> Array:
    light = values["gearbox.upshift_light"]
    return light + (values["gearbox.upshift_full"] - light) * jnp.clip(load, 0.0, 1.0)
