"""The shape that the accelerator and the brake pedal share."""

from identify.deferred import Array, ArrayLike, jnp
from identify.model.common.curve import curve_parameters, look_up, ramp
from identify.model.parameter import Parameter, Values

KNOTS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)
CORNER = 0.002


def pedal_parameters(part: str, free_travel: float, progression: float) -> tuple[Parameter, ...]:
    own = (
        Parameter("free_travel", "1", "Travel that has no effect", free_travel, 0.03, (0, 0.5)),
        Parameter(
            "progression",
            "1",
            "Above zero the pedal starts gently, and below zero sharply",
            progression,
            0.4,
            (-1, 1),
        ),
        *curve_parameters("map", "Share of the full effect", ("1", "1"), KNOTS, KNOTS),
    )
    return tuple(parameter.within(part) for parameter in own)


def effect(values: Values, part: str, travel: ArrayLike) -> Array:
    """The pedal's effect, from 0 when it is released to 1 at full travel."""
    free = values[f"{part}.free_travel"]
    past = ramp(jnp.minimum(travel, 1.0) - free, CORNER) / ramp(1 - free, CORNER)
    bent = past * (1 + values[f"{part}.progression"] * (past - 1))
    return look_up(values, f"{part}.map", bent).value
