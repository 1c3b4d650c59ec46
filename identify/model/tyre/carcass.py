"""A transient tyre: any steady-state model behind a compliant carcass, from rest to sliding.

The carcass is a spring and damper in series with the contact patch. Its three states per wheel are
its longitudinal, lateral and twist deflections, each stored as force or moment per unit load. Each
relaxes to its steady value over a distance rolled or slid. So at rest the carcass is a spring that
holds the car, and at speed it gives the relaxation length.
"""

from typing import NamedTuple

from identify.deferred import Array, ArrayLike, jnp
from identify.model.parameter import Values
from identify.model.tyre import scaling, structure
from identify.model.tyre.interface import Forces, OperatingPoint, Tyre
from identify.model.tyre.magic_formula import MagicFormula
from identify.model.tyre.surfaces import Surface

STATES = 3
DRY_ROAD = Surface()

DAMPING_TIME = 0.005
"""Carcass damping per stiffness, in s. It adds no mean lag, and bounds every state's decay."""
RESTING_DAMPING = 0.04
"""The damping time added at rest, in s per m of radius. Rolling then no longer damps the car."""
CREEP_SPEED = 1e-3
"""The least speed that slip refers to, in m/s. A parked tyre creeps at this times its slip."""
WALKING_SPEED = 0.2
"""The speed, in m/s, below which the moments that come from rolling fade out."""
RESTING_SPEED = 2.0
"""The speed, in m/s, below which damping grows and every tyre gets some relaxation length."""
MAX_SLIP = 2.0
SLIDING_SLIP = 0.06
"""The slip at which sliding relaxes the carcass as fast as rolling: friction per stiffness."""
SLIDING_TWIST = 0.06
"""The corresponding twist about the vertical, in rad."""
STIFF_SLIP_STIFFNESS = 30.0
"""Slip stiffness per load of a stiff tyre. It serves the solver only."""
MIN_LOAD = 0.01
"""The smallest load at which the steady-state model is evaluated, per nominal load."""


class WheelMotion(NamedTuple):
    """Each wheel's motion in its road frame: x along its heading, z normal to the road."""

    vx: Array
    vy: Array
    """The velocity of the contact point as a point of the wheel carrier, in m/s."""
    spin: Array
    turn_rate: Array
    """The body's yaw rate plus the steer rate, in rad/s."""
    inclination: Array
    deflection: Array
    """Unloaded radius less the wheel centre's height; negative in the air."""
    deflection_rate: Array
    side: ArrayLike
    """1 on the left of the car, -1 on the right."""


class Contact(NamedTuple):
    forces: Forces
    rolling_radius: Array
    loaded_radius: Array
    slip_ratio: Array
    slip_angle: Array
    rate: Array
    """The rates of the carcass's states, as [STATES, wheel]."""
    decay: Array
    settled: Array
    """The states that this motion leads to, for a start in equilibrium."""
    slip_damping: Array
    """The approximate d(fx)/d(tread speed) in N s/m, from which the spin's decay follows."""


def contact(
    tyre: Tyre, values: Values, motion: WheelMotion, state: Array, road: Surface = DRY_ROAD
) -> Contact:
    """The forces on each wheel, and the motion of its carcass. `state` is [STATES, wheel]."""
    load = structure.load(values, motion.deflection, motion.deflection_rate)
    model_load = jnp.maximum(load, MIN_LOAD * values["nominal_load"])
    radius = structure.rolling_radius(values, motion.deflection)
    tread_speed = motion.spin * radius
    sliding = _Sliding.of(values, road, tread_speed - motion.vx, motion.vy)
    steady = _steady_per_load(tyre, values, motion, road, tread_speed, model_load)

    # Tread passes through the contact patch by rolling, and is renewed by sliding.
    renewal = jnp.sqrt(motion.vx**2 + sliding.squared / SLIDING_SLIP**2 + CREEP_SPEED**2)
    resting = 1 / (1 + (motion.vx / RESTING_SPEED) ** 4)
    damping_time = DAMPING_TIME + RESTING_DAMPING * values["unloaded_radius"] * resting
    length_x, length_y = _relaxation_lengths(tyre, values, resting, model_load)
    twisting = motion.turn_rate / SLIDING_TWIST
    bore_radius = values["bore_radius"] * jnp.sqrt(model_load / values["nominal_load"])
    bore_share = twisting / jnp.sqrt(twisting**2 + (renewal / bore_radius) ** 2)
    bore = -sliding.friction_y * bore_radius * bore_share

    renewal_z = jnp.sqrt(renewal**2 + (twisting * length_y) ** 2)
    decay_x = renewal / (damping_time * renewal + length_x)
    decay_y = renewal / (damping_time * renewal + length_y)
    decay_z = renewal_z / (damping_time * renewal_z + length_y)
    decay = jnp.stack([decay_x, decay_y, decay_z])
    settled = jnp.stack([steady.fx, steady.fy, steady.mz + bore])
    rate = decay * (settled - state)
    fx, fy, mz = load * (state + damping_time * rate)

    # In fourth powers, so that the fade is over before it can pass for drag in a coast-down.
    rolling = tread_speed / jnp.sqrt(jnp.sqrt(tread_speed**4 + WALKING_SPEED**4))
    stiffness = STIFF_SLIP_STIFFNESS * values["scale_slip_stiffness"] * road.slip_stiffness * load
    speed = jnp.sqrt(motion.vx**2 + WALKING_SPEED**4)
    return Contact(
        forces=Forces(fx, fy, load, load * steady.mx * rolling**2, load * steady.my * rolling, mz),
        rolling_radius=radius,
        loaded_radius=values["unloaded_radius"] - motion.deflection,
        slip_ratio=(tread_speed - motion.vx) / speed,
        slip_angle=jnp.arctan(motion.vy / speed),
        rate=rate,
        decay=decay,
        settled=settled,
        slip_damping=stiffness * damping_time * decay_x / renewal,
    )


class _Sliding(NamedTuple):
    """Slip velocities scaled by the similarity method: friction scales the peak, not the slope."""

    x: Array
    y: Array
    squared: Array
    friction_x: Array
    friction_y: Array

    @classmethod
    def of(cls, values: Values, road: Surface, x: Array, y: Array) -> "_Sliding":
        friction = jnp.maximum(road.friction, 1e-3)
        friction_x = values["scale_friction_x"] * friction
        friction_y = values["scale_friction_y"] * friction
        x = x * (values["scale_slip_stiffness"] * road.slip_stiffness / friction_x)
        y = y * (values["scale_cornering_stiffness"] * road.slip_stiffness / friction_y)
        return cls(x, y, x * x + y * y, friction_x, friction_y)


def _steady_per_load(
    tyre: Tyre, values: Values, motion: WheelMotion, road: Surface, tread_speed: Array, load: Array
) -> Forces:
    """The model's forces per load: scaled, mirrored to the wheel's side, in either direction."""
    if isinstance(tyre, MagicFormula):
        values = scaling.in_magic_formula(values, tyre.version)
    sliding = _Sliding.of(values, road, tread_speed - motion.vx, motion.vy)
    fourth_powers = motion.vx**4 + (sliding.squared / MAX_SLIP**2) ** 2 + CREEP_SPEED**4
    speed = jnp.sqrt(jnp.sqrt(fourth_powers))
    mirror = motion.side * values["side"]
    camber_scale = values["scale_camber_stiffness"] / values["scale_friction_y"]
    point = OperatingPoint(
        slip_ratio=sliding.x / speed,
        slip_angle=mirror * jnp.arctan(sliding.y / speed),
        inclination=mirror * camber_scale * motion.inclination,
        load=load,
        pressure=values["pressure"],
        speed=speed,
    )
    model = tyre.forces(values, point)
    lateral = mirror * sliding.friction_y / load
    return Forces(
        fx=model.fx * sliding.friction_x / load,
        fy=model.fy * lateral,
        fz=jnp.ones_like(load),
        mx=model.mx * lateral,
        my=model.my * values["scale_rolling_resistance"] * road.rolling_resistance / load,
        mz=model.mz * lateral * values["scale_aligning_moment"] * motion.vx / speed,
    )


def _relaxation_lengths(
    tyre: Tyre, values: Values, resting: Array, load: Array
) -> tuple[Array, Array]:
    length_x, length_y = tyre.relaxation_lengths(values, load, values["pressure"])
    at_rest = 0.5 * values["unloaded_radius"] * resting
    length_y = length_y * values["scale_relaxation"]
    return jnp.sqrt(length_x**2 + at_rest**2), jnp.sqrt(length_y**2 + at_rest**2)
