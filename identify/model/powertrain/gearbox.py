"""A stepped gearbox and its shift logic. The gear is a real number that rests on whole ones."""

from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.typing import ArrayLike

from identify.model.common.curve import saturate
from identify.model.common.declare import scale, share, times, wheel_radius
from identify.model.common.flow import Flow
from identify.model.dynamics import Signals
from identify.model.parameter import Parameter, Values

STATES = {"gearbox.gear": (), "gearbox.chosen": (), "gearbox.load": ()}
RATIOS = (3.8, 2.2, 1.5, 1.12, 0.88, 0.72)
ARRIVAL = 0.02
"""In s: how soon a gear is reached."""
KICKING, EASING = 0.1, 4.0
"""In s: how soon the shift logic sees more load, and how long it remembers it. Without that
memory it would hunt between gears under a pedal that comes and goes."""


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
    """Per gear."""
    kept: Array
    """The share of the torque that a shift leaves."""

    @classmethod
    def of(cls, values: Values, gear: Array, way: Array) -> "Gearing":
        lower = jnp.floor(gear)
        begin, part = _ratio(values, lower), gear - lower
        slope = jnp.where(way > 0, _ratio(values, lower + 1) - begin, 0.0)
        reverse = -values["gearbox.reverse_ratio"] * values["gearbox.final_drive"]
        kept = 1 - values["gearbox.interruption"] * 4 * part * (1 - part)
        return cls(jnp.where(way > 0, begin + part * slope, reverse), slope, kept)


def starting_gear(values: Values, inputs: Signals, spin: Array, load: ArrayLike) -> Array:
    if "gear" in inputs:
        return _logged_gear(values, inputs)
    speeds = spin * values["gearbox.final_drive"] * jnp.atleast_1d(values["gearbox.ratios"])[:-1]
    return 1.0 + (speeds > _upshift_speed(values, load)).sum()


def shift(values: Values, flow: Flow, inputs: Signals, spin: Array, load: Array) -> Array:
    """Moves the gear, and returns its rate. A shift that has begun is finished."""
    gear = flow["gearbox.gear"]
    if "gear" in inputs:
        target = _logged_gear(values, inputs)
    else:
        target = jnp.floor(flow["gearbox.chosen"] + 0.5)
        load = jnp.clip(load, 0.0, 1.0)
        memory = jnp.where(load > flow["gearbox.load"], KICKING, EASING)
        limit = _upshift_speed(values, flow.follow("gearbox.load", load, memory))
        up = (spin * _ratio(values, target) > limit) & (jnp.abs(gear - target) < 0.01)
        down = spin * _ratio(values, target - 1) < values["gearbox.downshift"] * limit
        # A kick-down goes on to the gear that it needs, without resting on those between.
        down &= gear > target - 0.01
        choice = jnp.clip(target + up - down, 1, jnp.size(values["gearbox.ratios"]))
        flow.follow("gearbox.chosen", choice, ARRIVAL)
    rate = saturate((target - gear) / ARRIVAL, 1 / values["gearbox.shift_time"])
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
