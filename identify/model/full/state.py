"""The full vehicle's state by name, and as the flat array that solvers take."""

from typing import NamedTuple

from identify.deferred import Array, jnp
from identify.model.tyre import carcass


class FullState(NamedTuple):
    position: Array
    """The x, y and heading on the road, in m and rad."""
    attitude: Array
    """The heave above the static height, the roll and the pitch, relative to the road."""
    velocity: Array
    """The velocity in m/s, in road axes that yaw with the car."""
    angular_velocity: Array
    """The angular velocity in rad/s, in body axes."""
    travel: Array
    travel_rate: Array
    spin: Array
    compliance_angles: Array
    """The angles that compliance adds in rad, as [(toe, camber), wheel]."""
    shift: Array
    """Each wheel carrier's displacement to the left on its bushings, in m."""
    shift_rate: Array
    """The lagged rate of that displacement, from which its acceleration follows."""
    carcass: Array
    drive: Array
    """The speed follower's integrator, each brake's wind-up, or a powertrain's with its brakes."""
    steering: Array
    """The steering's states. There are none when the road-wheel angle is an input."""

    def flat(self) -> Array:
        return jnp.concatenate([jnp.ravel(part) for part in self if part.size])

    @classmethod
    def zeros(cls, drive_states: int) -> "FullState":
        """A state of zeros, without the steering's states."""
        return cls.of(jnp.zeros(sum(_sizes(drive_states))), drive_states)

    @classmethod
    def of(cls, flat: Array, drive_states: int) -> "FullState":
        parts, start = [], 0
        for size in _sizes(drive_states):
            parts.append(flat[start : start + size])
            start += size
        named = cls._make([*parts, flat[start:]])
        return named._replace(
            compliance_angles=named.compliance_angles.reshape(-1, 4),
            carcass=named.carcass.reshape(-1, 4),
        )


def _sizes(drive_states: int) -> tuple[int, ...]:
    return (3, 3, 3, 3, 4, 4, 4, 8, 4, 4, 4 * carcass.STATES, drive_states)
