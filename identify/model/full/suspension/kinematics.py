"""K&C maps: a wheel carrier's pose from its travel, the opposite wheel's, and the rack.

The maps describe a left wheel. A right wheel is its mirror image, except as a rigid beam forbids.
Toe is positive inwards, camber with the top outwards, travel in bump and `y` outwards.
"""

from collections.abc import Sequence
from typing import NamedTuple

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

    def higher_terms(shape: Sequence[tuple[Array, tuple[int, ...]]]) -> Array:
        """Their sum, and its slopes by travel, opposite travel and steer."""
        value = sum(weight * term(exponents) for weight, exponents in shape)
        slopes = (
            sum(w * slope(i, e) for w, e in shape if e[i]) * (fading[i] / ranges[i])
            for i in range(3)
        )
        return jnp.stack(jnp.broadcast_arrays(value, *slopes))

    linear = _linear(axles)
    in_travel = linear * np.array([0, 1, 1, 0])[:, None, None]
    static, *gains = linear - _beam_forbids(axles, _part(in_travel, "toe"), _part(in_travel, "y"))
    pose = static + sum(gain * at for gain, at in zip(gains, coordinates, strict=True))

    shape = list(zip(_shape(axles), SHAPE_TERMS, strict=True))
    of_travel = higher_terms([(w, e) for w, e in shape if any(e[:2])])
    of_steer = higher_terms([(w, e) for w, e in shape if not any(e[:2])])
    toe = _part(of_travel, "toe")
    of_travel -= _beam_forbids(axles, toe, jnp.zeros_like(toe))
    *maps, by_steer = jnp.stack([pose, *gains]) + of_steer + of_travel
    return Kinematics._make(Pose(*part) for part in (*maps, by_steer * steer_per_rack))


def _part(maps: Array, name: str) -> Array:
    return maps[:, Pose._fields.index(name)]


def _beam_forbids(axles: Values, toe: Array, y: Array) -> Array:
    """What a rigid axle takes off the right wheel's maps, as [(value, slopes), pose, wheel].

    A beam and its tie rod keep the wheels parallel and the track constant. So where a drag link
    steers the left wheel in bump, or a Panhard rod shifts it, the right one moves the same way.
    `toe` and `y` are what travel causes, each as its value and its three slopes.
    """
    on_right = axles["rigid_beam"] * (sides(toe[0]) < 0)

    def excess(parts: Array) -> Array:
        value, by_travel, by_opposite, by_steer = map(opposite, parts)
        return on_right * (parts + jnp.stack([value, by_opposite, by_travel, -by_steer]))

    turn, zero = excess(toe), jnp.zeros_like(toe)
    forbidden = Pose(turn, zero, axles["scrub_radius"] * turn, excess(y), zero, zero)
    return jnp.stack(forbidden, axis=1)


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


def _linear(axles: Values) -> Array:
    """The pose at rest and its slopes by travel, opposite travel and steer: [4, pose, wheel]."""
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
    return jnp.stack([jnp.stack(pose) for pose in poses])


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
