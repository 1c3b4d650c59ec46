"""What a tyre model must provide. The carcass, the rig and the fit work with any such model."""

from typing import NamedTuple, Protocol

import numpy as np

from identify.deferred import Array, in_numpy, jax
from identify.model.parameter import Parameter, Values


class OperatingPoint(NamedTuple):
    """Steady rolling, forwards, in ISO axes. Arrays of one shape."""

    slip_ratio: Array
    """Positive when driving; -1 is a locked wheel."""
    slip_angle: Array
    """Positive when the wheel moves to the left of its heading, which gives a negative `fy`."""
    inclination: Array
    """Positive when the top of the wheel leans to the right."""
    load: Array
    """The vertical force in N, above zero."""
    pressure: Array
    speed: Array
    """The forward speed in m/s, above zero."""


class Forces(NamedTuple):
    """The road's forces and moments on the tyre at the contact point: x forward, z up."""

    fx: Array
    fy: Array
    fz: Array
    mx: Array
    my: Array
    mz: Array


class Tyre(Protocol):
    """A frozen dataclass that holds structure only: every number is in `values`.

    `values` holds this model's parameters and those of `structure.PARAMETERS`, by short name. The
    methods work element by element, and a scalar parameter may arrive as one value per wheel.
    """

    @property
    def name(self) -> str: ...

    def parameters(self) -> tuple[Parameter, ...]:
        """The model's own coefficients. A rig fit frees those that have a spread."""

    def forces(self, values: Values, point: OperatingPoint) -> Forces: ...

    def relaxation_lengths(
        self, values: Values, load: Array, pressure: Array
    ) -> tuple[Array, Array]:
        """The longitudinal and lateral relaxation lengths at zero slip, in m."""


def forces_at(tyre: Tyre, values: Values, point: OperatingPoint) -> Forces:
    """A tyre's forces for plain numbers, outside any simulation.

    vehid's own tyres need no JAX for this. A user's tyre may use all of it.
    """
    # Python's own numbers would raise an error at a division by zero.
    arrays = {name: np.asarray(value, float) for name, value in values.items()}
    if not type(tyre).__module__.startswith("identify."):
        return jax.jit(type(tyre).forces, static_argnums=0)(tyre, arrays, point)
    with in_numpy():
        return tyre.forces(arrays, point)
