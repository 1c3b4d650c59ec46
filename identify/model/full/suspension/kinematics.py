"""K&C maps: a wheel carrier's pose from its travel, the opposite wheel's, and the rack.

The maps describe a left wheel. A right wheel is its mirror image, except as a rigid beam forbids.
Toe is positive inwards, camber with the top outwards, travel in bump and `y` outwards.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from identify.deferred import Array, jnp
from identify.model.full.corners import opposite, sides
from identify.model.parameter import Values

TERMS = (
    (0, 0, 0),
    (1, 0, 0),
    (0, 1, 0),
    (0, 0, 1),
    (2, 0, 0),
    (3, 0, 0),
    (0, 2, 0),
    (1, 1, 0),
    (0, 0, 2),
    (0, 0, 3),
    (0, 0, 4),
    (1, 0, 1),
    (1, 0, 2),
    (1, 0, 3),
    (2, 0, 1),
)
"""The powers of travel, opposite travel and steer in each term of a map."""
SHAPE_TERMS = TERMS[4:]
"""The terms that the `*_shape` arrays hold. The constant and linear terms have their own names."""


class Pose(NamedTuple):
    """A wheel carrier's pose relative to the body. `x y z` move the point at the static patch."""

    toe: Array
    camber: Array
    x: Array
    y: Array
    z: Array
    pitch: Array
    """The rotation about the wheel's axis, positive in the sense of rolling forwards."""


class Kinematics(NamedTuple):
    pose: Pose
    by_travel: Pose
    by_opposite: Pose
    by_rack: Pose

    def rates(self, travel_rate: Array, rack_rate: Array) -> Pose:
        other = opposite(travel_rate)
        slopes = zip(self.by_travel, self.by_opposite, self.by_rack, strict=True)
        return Pose(*(a * travel_rate + b * other + c * rack_rate for a, b, c in slopes))

    def lifting_force(self, load: Pose) -> Array:
        """The force along each travel, by virtual work, from a generalised force on the pose."""
        return _work(self.by_travel, load) + opposite(_work(self.by_opposite, load))

    def rack_force(self, load: Pose) -> Array:
        """The force on each wheel's tie rod, by virtual work. Positive steers to the left."""
        return _work(self.by_rack, load)


def kinematics(axles: Values, travel: Array, rack: Array) -> Kinematics:
    """Each wheel's pose and its derivatives.

    `axles` comes from `elements.of_axles`. `rack` has one entry per wheel, and positive steers
    left.
    """
    steer_per_rack = sides(travel) / axles["steering_arm"]
    ranges = _ranges(axles)
    coordinates = (travel, opposite(travel), rack * steer_per_rack)
    scaled = [at / extent for at, extent in zip(coordinates, ranges, strict=True)]
    saturated, fading = zip(*map(_saturated, scaled), strict=True)
    powers = [[jnp.ones_like(u), u, u * u, u * u * u, (u * u) ** 2] for u in saturated]

    def term(exponents: tuple[int, ...] | list[int]) -> Array:
        factors = [powers[axis][n] for axis, n in enumerate(exponents) if n]
        return factors[0] * factors[1] if len(factors) > 1 else factors[0]

    def slope(axis: int, exponents: tuple[int, ...]) -> Array:
        return exponents[axis] * term([n - (i == axis) for i, n in enumerate(exponents)])

    def polynomial(linear: Sequence[Array], shape: Sequence[tuple[Array, Any]]) -> Array:
        """The value, and its slopes by travel, opposite travel and rack."""
        first = sum(gain * at for gain, at in zip(linear, coordinates, strict=True))
        value = first + sum(weight * term(exponents) for weight, exponents in shape)
        by_travel, by_opposite, by_steer = (
            linear[i] + sum(w * slope(i, e) for w, e in shape if e[i]) * (fading[i] / ranges[i])
            for i in range(3)
        )
        return jnp.stack([value, by_travel, by_opposite, by_steer * steer_per_rack])

    static, *linear = _linear(axles)
    shape = list(zip(_shape(axles), SHAPE_TERMS, strict=True))
    none = jnp.zeros_like(static)
    of_travel = polynomial([*linear[:2], none], [(w, e) for w, e in shape if any(e[:2])])
    of_steer = polynomial([none, none, linear[2]], [(w, e) for w, e in shape if not any(e[:2])])
    pose, *slopes = of_travel + of_steer
    mirrored = Kinematics(Pose(*(static + pose)), *(Pose(*slope) for slope in slopes))
    toe = [Pose(*part).toe for part in of_travel]
    y = [Pose(*part).y for part in polynomial([*linear[:2], none], [])]
    return _on_beam(axles, mirrored, toe, y)


def _on_beam(axles: Values, mirrored: Kinematics, toe: list[Array], y: list[Array]) -> Kinematics:
    """The maps with a rigid axle's right wheel made to follow the left one.

    A beam and its tie rod keep the wheels parallel and the track constant. So where a drag link
    steers the left wheel in bump, or a Panhard rod shifts it, the right one moves the same way.
    """
    on_right = axles["rigid_beam"] * (sides(toe[0]) < 0)

    def excess(parts: list[Array]) -> list[Array]:
        value, by_travel, by_opposite, by_rack = parts
        of_left = (value, by_opposite, by_travel, by_rack)
        return [on_right * (own + opposite(left)) for own, left in zip(parts, of_left, strict=True)]

    scrub = axles["scrub_radius"]
    return Kinematics._make(
        pose._replace(toe=pose.toe - turn, x=pose.x - scrub * turn, y=pose.y - shift)
        for pose, turn, shift in zip(mirrored, excess(toe), excess(y), strict=True)
    )


def compliance(axles: Values, fx: Array, fy: Array, mz: Array) -> tuple[Array, Array]:
    """The toe and camber that contact forces add. The forces are in ISO axes, on either side."""
    inward, toeing_in = -sides(fy) * fy, -sides(mz) * mz
    toe = (
        axles["longitudinal_force_steer"] * fx
        + axles["lateral_force_steer"] * inward
        + axles["opposite_force_steer"] * opposite(inward)
        + axles["aligning_torque_steer"] * toeing_in
    )
    camber = (
        axles["longitudinal_force_camber"] * fx
        + axles["lateral_force_camber"] * inward
        + axles["aligning_torque_camber"] * toeing_in
    )
    return toe, camber


def _ranges(axles: Values) -> tuple[Array, Array, Array]:
    return axles["travel_range"], axles["travel_range"], axles["steer_range"]


def _saturated(scaled: Array) -> tuple[Array, Array]:
    """A coordinate that levels off at 1.5 once it is past 1, and its slope."""
    inside = jnp.clip(scaled, -1.0, 1.0)
    fade = 1 / (1 + 2 * jnp.abs(scaled - inside))
    return inside + (scaled - inside) * fade, fade * fade


def _linear(axles: Values) -> list[Array]:
    """The pose at rest, and its slopes by travel, opposite travel and steer: [pose, wheel]."""
    caster, inclination = axles["caster"], axles["kingpin_inclination"]
    trail, scrub = axles["caster_trail"], axles["scrub_radius"]
    roll_centre_slope = 2 * axles["roll_centre_height"] / axles["track"]
    opposite_toe, opposite_camber = axles["opposite_bump_steer"], axles["opposite_camber_gain"]
    zero = jnp.zeros_like(caster)
    poses = (
        Pose(axles["static_toe"], axles["static_camber"], zero, zero, zero, zero),
        Pose(
            toe=axles["bump_steer"],
            camber=axles["camber_gain"],
            x=axles["anti_dive"],
            y=roll_centre_slope + axles["opposite_track_change"],
            z=zero + 1,
            pitch=-axles["caster_gain"],
        ),
        Pose(opposite_toe, opposite_camber, zero, axles["opposite_track_change"], zero, zero),
        # A turn about the kingpin axis, whose top leans rearwards and inwards.
        Pose(zero - 1, caster, -scrub, -trail, -caster * scrub - inclination * trail, -inclination),
    )
    return [jnp.stack(pose) for pose in poses]


def _shape(axles: Values) -> Array:
    """The higher terms, as [term, pose, wheel].

    They hold the tables' shapes, the kingpin's second order in steer, and the steering's
    progression.
    """
    inclination, trail = axles["kingpin_inclination"], axles["caster_trail"]
    curvature = Pose(
        toe=-axles["ackermann"] * axles["track"] / axles["wheelbase"],
        camber=inclination,
        x=trail,
        y=-axles["scrub_radius"],
        z=axles["caster"] * trail - inclination * axles["scrub_radius"],
        pitch=axles["caster"],
    )
    tables = [axles[f"{name}_shape"] for name in ("toe", "camber", "x", "y")]
    tabled = jnp.stack([*tables, *[jnp.zeros_like(tables[0])] * 2], axis=1)
    is_steer_squared = np.array([term == (0, 0, 2) for term in SHAPE_TERMS])[:, None, None]
    bend = jnp.stack(curvature) * axles["steer_range"] ** 2 / 2
    is_toe = np.array([part == "toe" for part in Pose._fields])[:, None]
    is_steer_cubed = np.array([term == (0, 0, 3) for term in SHAPE_TERMS])[:, None, None]
    progression = -axles["steering_progression"] * axles["steer_range"] ** 3
    tabled = jnp.where(is_steer_cubed & is_toe, tabled + progression, tabled)
    return jnp.where(is_steer_squared, tabled + bend, tabled)


def _work(slopes: Pose, load: Pose) -> Array:
    return jnp.asarray(sum(slope * part for slope, part in zip(slopes, load, strict=True)))
