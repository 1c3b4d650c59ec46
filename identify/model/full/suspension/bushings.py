"""Lateral compliance of the links: a spring and damper in series with each tyre's carcass."""

from identify.deferred import Array
from identify.model.full.state import FullState
from identify.model.full.statics import Statics
from identify.model.full.vectors import cross, vector
from identify.model.tyre import carcass, structure


def shift_rate(car: Statics, now: FullState, motion: carcass.WheelMotion) -> Array:
    """The rate of each carrier's lateral displacement, in m/s.

    Only the carcass's spring force drives it, because its damping force depends on this rate.
    """
    force = now.carcass[1] * structure.load(car.tyres, motion.deflection, motion.deflection_rate)
    return (car.axles["lateral_compliance"] * force - now.shift) / car.axles["lateral_lag"]


def inertial_wrench(car: Statics, shift_acceleration: Array) -> tuple[Array, Array]:
    """The inertial force and moment of the wheels as they accelerate on their bushings."""
    forces = vector(0.0, -car.body.unsprung_mass * shift_acceleration, 0.0)
    return forces.sum(axis=1), cross(car.body.wheel_centres, forces).sum(axis=1)


def carcass_decay(car: Statics, contact: carcass.Contact) -> Array:
    """The decay of the carcass's states in 1/s. The bushings add to the lateral one."""
    stiffness = contact.slip_damping / carcass.DAMPING_TIME * contact.decay[1] / contact.decay[0]
    return contact.decay.at[1].add(
        stiffness * car.axles["lateral_compliance"] / car.axles["lateral_lag"]
    )
