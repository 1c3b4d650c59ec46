"""A single-track model with a target's own tyre law, for targets without a suspension."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar

import jax.numpy as jnp
from jax import Array

from identify.export.reduce.refit import Guess
from identify.model.common import planar
from identify.model.dynamics import Evaluation, Signals
from identify.model.parameter import Values

AxleForce = Callable[[Values, Array, Array, Array], Array]
"""Each axle's side force, positive in the direction of its slip. The arguments are the values, the
tangents of the slip angles, the speed and the yaw rate."""


@dataclass(frozen=True)
class Bicycle:
    axle_force: AxleForce
    lags: bool = False
    """The road wheels follow their input with the time constant `steering_lag`."""

    inputs: ClassVar[tuple[str, ...]] = ("speed", "road_wheel_angle")
    outputs: ClassVar[tuple[str, ...]] = ("yaw_rate", "ay", "sideslip")

    def start(self, values: Values, inputs: Signals) -> Array:
        return jnp.zeros(3)

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation:
        (vy, yaw_rate, lagged), speed, command = state, inputs["speed"], inputs["road_wheel_angle"]
        steer = jnp.array([lagged if self.lags else command, 0.0])
        position = planar.axle_positions(values)
        slip = jnp.tan(steer - jnp.arctan((vy + position * yaw_rate) / speed))
        force = self.axle_force(values, slip, speed, yaw_rate) * jnp.cos(steer)
        ay, decay = force.sum() / values["mass"], 1 / values.get("steering_lag", 1.0)
        rates = ay - speed * yaw_rate, position @ force / values["yaw_inertia"]
        return Evaluation(
            rate=jnp.array([*rates, (command - lagged) * decay]),
            decay=jnp.array([0.0, 0.0, decay]),
            outputs={"yaw_rate": yaw_rate, "ay": ay, "sideslip": jnp.arctan(vy / speed)},
        )


def axle_guesses(friction: float) -> Mapping[str, Guess]:
    """Priors of each axle's cornering stiffness and friction, both per load. The front limits."""
    return {
        "slope_front": Guess.within_factor(11.0, 0.7),
        "slope_rear": Guess.within_factor(18.0, 0.7),
        "grip_front": Guess.within_factor(friction, 0.01),
        "grip_rear": Guess.within_factor(1.15 * friction, 0.025),
    }
