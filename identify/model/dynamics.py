"""What the engine asks of anything that it integrates: a vehicle, or a subsystem on a rig."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Protocol

from identify.deferred import Array
from identify.model.parameter import Parameter, Values

Signals = Mapping[str, Array]
"""Scalars at one instant, by channel name."""


class Evaluation(NamedTuple):
    rate: Array
    """The time derivative of the flat state."""
    decay: Array
    """Each state's approximate -d(rate)/d(state) in 1/s where that is large, and otherwise zero.

    The default solver treats this part implicitly. It need not be exact, but must not be negative.
    """
    outputs: Signals


class Dynamics(Protocol):
    """A frozen dataclass that holds structure only: every number is in `values`."""

    @property
    def inputs(self) -> tuple[str, ...]: ...

    @property
    def outputs(self) -> tuple[str, ...]: ...

    def start(self, values: Values, inputs: Signals) -> Array:
        """A state near equilibrium with these inputs."""

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation: ...


class Vehicle(Dynamics, Protocol):
    """A whole car.

    Its outputs describe the body-fixed point at the static centre of gravity, in level axes that
    yaw with the car: `vx vy vz`, `ax ay az` (without gravity), `roll pitch`, and `roll_rate
    pitch_rate yaw_rate` with `roll_acceleration pitch_acceleration yaw_acceleration`. It leaves
    out those that it does not model, and may add any other channel.
    """

    @property
    def name(self) -> str: ...

    @property
    def time_step(self) -> float:
        """The longest step that the default solver should take, in s."""

    def parameters(self) -> tuple[Parameter, ...]: ...

    def refined_by(self, channels: Collection[str]) -> tuple[str, ...]:
        """The parameters that a whole-vehicle fit frees when these channels are measured."""

    def driven_by(self, channels: Collection[str]) -> "Vehicle":
        """The same model, with those of `channels` that it can use as its inputs.

        `speed_rate`, the smoothed derivative of `speed`, is available whenever `speed` is.
        """
