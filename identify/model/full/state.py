"""The full vehicle's state by name, and as the flat array that solvers take."""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array

from identify.model.tyre import carcass


class FullState(NamedTuple):
    place: Array
    """x, y and heading on the road."""
    attitude: Array
    """Rise above the static height, roll and pitch, all against the road."""
    velocity: Array
    """In road axes that yaw with the car."""
    turning: Array
    """Angular velocity in body axes."""
    travel: Array
    travel_rate: Array
    spin: Array
    give: Array
    """[toe and camber, wheel] that compliance adds."""
    shift: Array
    """Of each wheel carrier on its bushings, to the left."""
    shift_rate: Array
    """That shift's rate, a moment late, so that the difference gives its acceleration."""
    carcass: Array
    drive: Array
    """The speed follower's integrator, each brake's wind-up, or a powertrain's with its brakes."""
    steering: Array
    """Empty when the road-wheel angle is an input."""

    def flat(self) -> Array:
        return jnp.concatenate([jnp.ravel(part) for part in self if part.size])

    @classmethod
    def zeros(cls, drive_states: int) -> "FullState":
        """Without the steering's."""
        return cls.of(jnp.zeros(sum(_sizes(drive_states))), drive_states)

    @classmethod
    def of(cls, flat: Array, drive_states: int) -> "FullState":
        parts, start = [], 0
        for size in _sizes(drive_states):
            parts.append(flat[start : start + size])
            start += size
        named = cls._make([*parts, flat[start:]])
        return named._replace(give=named.give.reshape(-1, 4), carcass=named.carcass.reshape(-1, 4))


def _sizes(drive_states: int) -> tuple[int, ...]:
    return (3, 3, 3, 3, 4, 4, 4, 8, 4, 4, 4 * carcass.STATES, drive_states)
