"""The interface of a driver's longitudinal or lateral controller."""

from typing import Protocol

from identify.deferred import Array, jnp
from identify.model.dynamics import Signals
from identify.model.parameter import Values


class Control(Protocol):
    """A controller, written as a frozen dataclass.

    Its commands depend on its state and not on the car's present motion, so there is no algebraic
    loop.
    """

    @property
    def inputs(self) -> tuple[str, ...]:
        """The setpoints that it follows."""

    @property
    def drives(self) -> tuple[str, ...]:
        """The vehicle's inputs that it can supply."""

    @property
    def size(self) -> int:
        """The number of its states."""

    def start(self, values: Values, setpoints: Signals) -> Array: ...

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals: ...

    def rate(self, values: Values, state: Array, setpoints: Signals, motion: Signals) -> Array: ...


class Stateless:
    """The base of an open-loop controller."""

    size = 0

    def start(self, values: Values, setpoints: Signals) -> Array:
        return jnp.zeros(0)

    def rate(self, values: Values, state: Array, setpoints: Signals, motion: Signals) -> Array:
        return jnp.zeros(0)


def limited(value: Array, limit: Array | float) -> Array:
    """A smooth saturation at ± `limit`. Up to half of the limit it changes the value by 0.1 %."""
    return value / (1 + (value / limit) ** 8) ** 0.125
