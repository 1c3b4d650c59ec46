"""What a vehicle tells its powertrain and brakes."""

from typing import NamedTuple

from identify.deferred import Array, jnp
from identify.model.tyre.carcass import Contact


class Rolling(NamedTuple):
    speed: Array
    acceleration: Array
    resistance: Array
    """The rearward force of air, slope and rolling together."""
    mass: Array
    spin: Array
    """Each wheel's spin relative to its carrier. This and the following fields are per wheel."""
    ground_speed: Array
    radius: Array
    inertia: Array
    road_torque: Array
    """The tyre's torque about the wheel's axis, in N m."""

    @classmethod
    def of(
        cls,
        speed: Array,
        mass: Array,
        push: Array,
        tyres: Contact,
        wheels: tuple[Array, Array, Array],
    ) -> "Rolling":
        """Gather the motion. `push` is the forward force of air and slope, in N.

        `wheels` holds each wheel's spin, speed over the ground and inertia.
        """
        (spin, ground_speed, inertia), forces, radius = wheels, tyres.forces, tyres.rolling_radius
        acceleration = (forces.fx.sum() + push) / mass
        resistance = -push - (forces.my / radius).sum()
        road_torque = forces.my - forces.fx * radius
        return cls(
            speed, acceleration, resistance, mass, spin, ground_speed, radius, inertia, road_torque
        )

    @property
    def sliding(self) -> Array:
        """How much faster each tread moves than the road, in m/s."""
        return self.spin * self.radius - self.ground_speed

    @property
    def mean_radius(self) -> Array:
        return jnp.mean(self.radius)

    def torque_per_acceleration(self, driveline_inertia: Array | float = 0.0) -> Array:
        """The wheel torque per acceleration, in N m per m/s², rotating inertias included."""
        radius = self.mean_radius
        return self.mass * radius + (self.inertia.sum() + driveline_inertia) / radius
