"""The base of a user's own vehicle model."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

import numpy as np

from identify.deferred import Array, jnp
from identify.errors import InputError
from identify.model.car import Car
from identify.model.common import basics
from identify.model.common.time_step import DIVISOR
from identify.model.dynamics import Evaluation, Signals
from identify.model.parameter import Parameter, Values

SHARED = (
    basics.MASS,
    basics.WHEELBASE,
    basics.CG_TO_FRONT_AXLE,
    basics.YAW_INERTIA,
    basics.STEERING_RATIO,
    DIVISOR,
)
SAMPLE_SPEED, SAMPLE_INPUT, SAMPLE_STATE = 20.0, 0.1, 0.01
"""An arbitrary operating point, in SI, at which two versions of a model are compared."""


class Model:
    """Your own vehicle model. Subclass it, set the attributes, and write `equations` in JAX.

    Every model has the parameters `mass`, `wheelbase`, `cg_to_front_axle`, `yaw_inertia` and
    `steering_ratio`. vehid adds the sensors, with their offsets, delays and positions.

    Attributes:
        name: The name in reports and in `parameters.yaml`.
        states: The names of the states. Each starts at zero, and settles on a run's first inputs.
        inputs: The channels that drive the model.
        outputs: The channels that it predicts, at the centre of gravity. They must include `vx`,
            `vy`, `ay` and `yaw_rate`. Add `yaw_acceleration`, `roll` and `roll_rate` if it has
            them, since an accelerometer reads those too.
        own_parameters: Its further `Parameter`s. Each one that has a `spread` is fitted.
        time_step: The longest step that the solver may take, in s.
    """

    name: ClassVar[str] = ""
    states: ClassVar[tuple[str, ...]] = ()
    inputs: ClassVar[tuple[str, ...]] = ("speed", "steering_wheel_angle")
    outputs: ClassVar[tuple[str, ...]] = ("vx", "vy", "ay", "yaw_rate")
    own_parameters: ClassVar[tuple[Parameter, ...]] = ()
    time_step: ClassVar[float] = 0.002

    def equations(self, values: Values, state: Signals, inputs: Signals) -> Mapping[str, Any]:
        """The equations of motion at one instant, in SI units and ISO 8855 axes.

        Args:
            values: Each parameter's value, by name.
            state: Each state, by name.
            inputs: Each input, by name.

        Returns:
            The time derivative of each state `NAME` under `d_NAME`, and each output that is not a
            state under its own name.
        """
        raise NotImplementedError(f"{type(self).__name__} must define equations().")

    def parameters(self) -> tuple[Parameter, ...]:
        if not isinstance(self.own_parameters, tuple | list):
            raise InputError(f"{self.name}: own_parameters is a tuple. Put a comma after the one.")
        return tuple({p.name: p for p in (*SHARED, *self.own_parameters)}.values())

    def refined_by(self, channels: Collection[str]) -> tuple[str, ...]:
        return tuple(parameter.name for parameter in self.parameters())

    def driven_by(self, channels: Collection[str]) -> "Model":
        return self

    def start(self, values: Values, inputs: Signals) -> Array:
        return jnp.zeros(len(self.states))

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation:
        named = dict(zip(self.states, state, strict=True))
        found = {**named, **(self.equations(values, named, inputs) or {})}
        rates = [f"d_{name}" for name in self.states]
        if missing := [name for name in (*rates, *self.outputs) if name not in found]:
            raise InputError(f"{self.name}: equations() must also return {', '.join(missing)}.")
        return Evaluation(
            rate=jnp.array([found[name] for name in rates], float),
            decay=jnp.zeros(len(rates)),
            outputs={name: jnp.asarray(found[name], float) for name in self.outputs},
        )


def sample_response(car: Car) -> list[float]:
    """The rates and outputs at one operating point. They change when the equations do."""
    vehicle, values = car.vehicle, car.parameters.values()
    inputs = {name: jnp.array(SAMPLE_INPUT) for name in vehicle.inputs}
    inputs["speed"] = jnp.array(SAMPLE_SPEED)
    start = vehicle.start(values, inputs)
    found = vehicle.evaluate(values, start + SAMPLE_STATE * (1 + jnp.arange(len(start))), inputs)
    return [*found.rate.tolist(), *(float(found.outputs[name]) for name in vehicle.outputs)]


def has_response(car: Car, stored: Sequence[float | str]) -> bool:
    now, before = sample_response(car), np.array(stored, float)
    return len(now) == len(before) and np.allclose(now, before, equal_nan=True)
