"""All of a tyre's parameters, alone or on an axle."""

from collections.abc import Callable
from dataclasses import replace

from identify.model.parameter import Parameter, Values, members
from identify.model.tyre import scaling, structure
from identify.model.tyre.interface import Tyre

CURVE_SHAPE = ("friction_load_loss", "stiffness_load_loss", "shape", "curvature")
"""The default tyre's parameters that no scale factor can replace."""


def tyre_parameters(tyre: Tyre) -> tuple[Parameter, ...]:
    """Structure, coefficients and scale factors, by short name."""
    return (*structure.PARAMETERS, *tyre.parameters(), *scaling.PARAMETERS)


def axle_parameters(
    tyre: Tyre, part: str, wheel_load: Callable[[Values], float]
) -> tuple[Parameter, ...]:
    """A tyre's parameters as `part.name`, with priors sized for the static `wheel_load(car)`."""

    def on_axle(parameter: Parameter) -> Parameter:
        member = parameter.within(part)
        if parameter.name == "nominal_load":
            return replace(member, typical=wheel_load)
        if parameter.name in CURVE_SHAPE:
            return replace(member, axle_correlation=scaling.AXLE_CORRELATION)
        if callable(parameter.typical):
            return replace(member, typical=lambda car: parameter.centre(members(car, part)))
        return member

    return tuple(on_axle(parameter) for parameter in tyre_parameters(tyre))
