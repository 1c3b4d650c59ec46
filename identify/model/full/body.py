"""The body, its payloads and four unsprung masses that slide along its vertical axis.

Positions are from the body-fixed point at the unladen car's static centre of gravity.
"""

from typing import NamedTuple

import numpy as np

from identify.deferred import Array, jnp
from identify.model.full import payloads
from identify.model.full.corners import on_both_wheels, scaled_in_roll, sides
from identify.model.full.vectors import cross, dot, inverse, vector
from identify.model.parameter import Parameter, Values

PARAMETERS = (
    Parameter(
        "sprung_roll_inertia",
        "kg*m^2",
        "Roll inertia of the sprung mass about its own centre",
        typical=lambda car: car["mass"] * (0.33 * car["track_front"]) ** 2,
        spread=0.3,
        limits=(1e-5, 1e7),
        log=True,
    ),
    Parameter(
        "sprung_pitch_inertia",
        "kg*m^2",
        "Pitch inertia of the sprung mass about its own centre",
        typical=lambda car: 0.8 * car["yaw_inertia"],
        spread=0.2,
        limits=(1e-5, 1e8),
        log=True,
    ),
    Parameter(
        "roll_yaw_product",
        "1",
        "The whole vehicle's integral of x z dm, per geometric mean of roll and yaw inertia",
        typical=0.0,
        spread=0.06,
        limits=(-0.5, 0.5),
    ),
)


class Body(NamedTuple):
    mass: Array
    first_moment: Array
    inertia: Array
    """The mass, first moment and inertia are the whole laden vehicle's, at zero travel."""
    unsprung_mass: Array
    wheel_centres: Array
    """The wheel centres at rest in m, as [3, wheel]."""
    roll_share: Array
    """Each axle's roll inertia over that of its two masses at the wheel centres."""

    @classmethod
    def of(cls, values: Values, axles: Values, wheel_radius: Array) -> "Body":
        ahead, unsprung = values["cg_to_front_axle"], axles["unsprung_mass"]
        centres = vector(
            on_both_wheels([ahead, ahead - values["wheelbase"]]),
            sides(unsprung) * axles["track"] / 2,
            wheel_radius - values["cg_height"],
        )
        mass, first_moment, inertia = payloads.mass_properties(values)
        inertia += _unladen_inertia(values, unsprung, centres)
        # A beam's mass lies nearer the middle than its wheels do. Yaw inertia is given whole.
        roll_share = axles["unsprung_roll_share"]
        inertia = inertia.at[0, 0].add(((roll_share - 1) * unsprung * centres[1] ** 2).sum())
        return cls(values["mass"] + mass, first_moment, inertia, unsprung, centres, roll_share)

    def accelerations(
        self, angular_velocity: Array, force: Array, moment: Array, lifting: Array
    ) -> tuple[Array, Array, Array]:
        """The specific force, the angular acceleration, and each wheel travel's acceleration.

        `force` and `moment` act on the whole vehicle, and `lifting` along each travel. All are in
        body axes, without gravity.
        """
        x, y, z = self.wheel_centres
        centripetal = angular_velocity[2] * dot(angular_velocity, self.wheel_centres) - z * dot(
            angular_velocity, angular_velocity
        )
        lifting = lifting - self.unsprung_mass * scaled_in_roll(centripetal, self.roll_share)
        force = force - cross(angular_velocity, cross(angular_velocity, self.first_moment))
        moment = moment - cross(angular_velocity, self.inertia @ angular_velocity)
        force -= vector(0.0, 0.0, lifting.sum())
        moment -= vector((y * lifting).sum(), -(x * lifting).sum(), 0.0)

        masses, coupling, inertia = self._without_travel()
        lever = coupling / masses[:, None]
        angular = inverse(inertia - coupling.T @ lever) @ (moment - force @ lever)
        specific_force = force / masses - lever @ angular
        body_acceleration = specific_force[2] + angular[0] * y - angular[1] * x
        absolute = scaled_in_roll(lifting, 1 / self.roll_share) / self.unsprung_mass
        return specific_force, angular, absolute - body_acceleration

    def _without_travel(self) -> tuple[Array, Array, Array]:
        """The blocks of the mass matrix, less the unsprung masses' share along their travel."""
        x, y, _ = self.wheel_centres
        arms, unsprung = vector(y, -x, 0.0), self.unsprung_mass
        masses = self.mass - vector(0.0, 0.0, unsprung.sum())
        coupling = cross(jnp.eye(3), self.first_moment)
        coupling -= np.array([[0.0], [0.0], [1.0]]) * (arms @ unsprung)
        inertial_arms = vector(y * self.roll_share, -x, 0.0)
        return masses, coupling, self.inertia - (inertial_arms * unsprung) @ arms.T


def _unladen_inertia(values: Values, unsprung: Array, centres: Array) -> Array:
    sprung = values["mass"] - unsprung.sum()
    sprung_centre = -(centres @ unsprung) / sprung
    points = payloads.point_inertia(unsprung, centres.T)
    points += payloads.point_inertia(sprung[None], sprung_centre[None])
    roll = values["sprung_roll_inertia"] + points[0, 0]
    pitch = values["sprung_pitch_inertia"] + points[1, 1]
    yaw = values["yaw_inertia"]
    product = -values["roll_yaw_product"] * jnp.sqrt(roll * yaw)
    return jnp.array([[roll, 0.0, product], [0.0, pitch, 0.0], [product, 0.0, yaw]])
