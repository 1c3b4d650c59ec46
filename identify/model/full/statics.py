"""The car at rest: its loads and radii without payloads, and where payloads and air then put it."""

from typing import NamedTuple

from identify.deferred import Array, jnp
from identify.model.common.basics import AXLES
from identify.model.full import tyres
from identify.model.full.body import Body
from identify.model.full.corners import on_both_wheels, opposite, wheel_load
from identify.model.full.suspension import elements as suspension
from identify.model.full.vectors import inverse, vector
from identify.model.parameter import GRAVITY, Values
from identify.model.tyre import structure


class Statics(NamedTuple):
    """Everything that follows from the parameters alone, one entry per wheel."""

    axles: Values
    tyres: Values
    body: Body
    load: Array
    deflection: Array
    preload: Array
    """The spring force that holds the unladen car at zero travel."""
    spin_inertia: Array

    @classmethod
    def of(cls, values: Values) -> "Statics":
        axles, built = suspension.of_axles(values), tyres.construction(values)
        load = on_both_wheels(wheel_load(values, axle) for axle in AXLES)
        deflection = structure.static_deflection(built, load)
        body = Body.of(values, axles, built["unloaded_radius"] - deflection)
        preload = load - body.unsprung_mass * GRAVITY
        inertia = on_both_wheels(values[f"wheel_inertia_{axle}"] for axle in AXLES)
        return cls(axles, built, body, load, deflection, preload, inertia)

    def equilibrium(self, force: Array, moment: Array) -> tuple[Array, Array, Array]:
        """The attitude, travels and tyre deflections under an added vertical force and moment.

        The springs are taken as linear.
        """
        x, y, _ = self.body.wheel_centres
        tyre, spring = self.tyres["vertical_stiffness"], self.axles["wheel_rate"]
        in_bounce, in_roll = (
            1 / (1 / spring + 1 / tyre),
            spring + suspension.auxiliary_roll_rate(self.axles),
        )
        in_roll = 1 / (1 / in_roll + 1 / tyre)

        def supported(compression: Array) -> Array:
            other = opposite(compression)
            return (in_bounce * (compression + other) + in_roll * (compression - other)) / 2

        arms = vector(1.0, y, -x)
        stiffness = arms @ jnp.stack([supported(arm) for arm in arms], axis=1)
        attitude = inverse(stiffness) @ vector(force, moment[0], moment[1])
        compression = -attitude @ arms
        in_tyre = supported(compression) / tyre
        return attitude, compression - in_tyre, self.deflection + in_tyre
