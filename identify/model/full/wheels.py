"""Drive and brake torques on the wheels: given as inputs, or found so as to follow a speed."""

from types import MappingProxyType
from typing import NamedTuple

import jax.numpy as jnp
from jax import Array

from identify.model.common.basics import AXLES, cg_to_rear_axle
from identify.model.common.curve import saturate
from identify.model.dynamics import Signals
from identify.model.full.corners import WHEELS, on_both_wheels
from identify.model.parameter import GRAVITY, Parameter, Values
from identify.model.tyre.carcass import Contact

DRIVEN_AXLES = ("all", "front", "rear")

GRIPPING = 100.0
"""In rad/s: how fast a wheel rings on a brake that holds it."""
SPEED_GAIN = 6.0
"""Acceleration per speed error, in 1/s."""
RESET_TIME = 0.6
LARGEST_CORRECTION = 4.0
LARGEST_DEMAND = 40.0
"""Both in m/s²: for what the feed-forward missed, and in all."""
SLIP_LIMIT, SLIP_ANGLE_LIMIT = 0.1, 0.2
"""Either halves a wheel's torque."""
REAR_BRAKING_LIMIT = 0.06
"""The slip angle that halves a rear brake's torque: braking in a bend falls to the front wheels."""
SLIP_SPEED = 3.0
"""Below this, in m/s, the limits are on sliding speed and not on slip."""


class Torques(NamedTuple):
    drive: Array
    """From the body, through a shaft."""
    brake: Array
    """From the wheel carrier, positive forwards."""
    damping: Array
    """About -d(torque)/d(spin)."""
    rate: Array
    decay: Array | float = 0.0
    """These two are of the states of whatever gave the torques."""
    outputs: Signals = MappingProxyType({})


def parameters(driven_axle: str) -> tuple[Parameter, ...]:
    def inertia(axle: str) -> Parameter:
        def typical(car: Values) -> float:
            radius = car[f"tyre_{axle}.unloaded_radius"]
            return 0.33 * car[f"{axle}.unsprung_mass"] * radius**2

        meaning = "Spin inertia of one wheel"
        return Parameter(f"wheel_inertia_{axle}", "kg*m^2", meaning, typical, 0, (1e-8, 1e4), True)

    def braking_load_share(car: Values) -> float:
        return min((cg_to_rear_axle(car) + 0.9 * car["cg_height"]) / car["wheelbase"], 0.9)

    share, spread = {"all": (0.5, 0.25), "front": (1.0, 0.0), "rear": (0.0, 0.0)}[driven_axle]
    return (
        *map(inertia, AXLES),
        Parameter("drive_share_front", "1", "Front share of drive torque", share, spread, (0, 1)),
        Parameter(
            "brake_share_front", "1", "Front share of braking", braking_load_share, 0.07, (0, 1)
        ),
    )


def given_torques(inputs: Signals, inertia: Array, spin: Array, wind_up: Array) -> Torques:
    """A brake is a spring and damper that slip at the brake torque, so it holds without creep.

    `spin` is against the wheel carrier, and `wind_up` is that spring's angle.
    """
    drive, limit = (
        jnp.array([inputs.get(f"{kind}_torque_{wheel}", 0.0) for wheel in WHEELS])
        for kind in ("drive", "brake")
    )
    stiffness, damping = inertia * GRIPPING**2, inertia * GRIPPING
    held = saturate(stiffness * wind_up + damping * spin, jnp.abs(limit))
    return Torques(drive, -held, jnp.zeros(len(WHEELS)), (held - stiffness * wind_up) / damping)


class Pace(NamedTuple):
    """What the speed follower knows of the car."""

    speed: Array
    coasting: Array
    """The rate of that speed which gravity, air and turning would cause alone."""
    mass: Array
    """With the wheels' spin inertia."""


def following_torques(
    values: Values, inputs: Signals, pace: Pace, tyres: Contact, wheel_vx: Array, trim: Array
) -> Torques:
    """Feed-forward and a PI controller, whose state `trim` is an acceleration.

    A sliding wheel gets less torque, and the integrator is fed only what the wheels were given.
    """
    correction = saturate(SPEED_GAIN * (inputs["speed"] - pace.speed) + trim, LARGEST_CORRECTION)
    wanted = inputs.get("speed_rate", 0.0) - pace.coasting + correction
    demand = saturate(wanted, LARGEST_DEMAND)
    power = demand * pace.speed
    driving = (1 + power / jnp.sqrt(power**2 + 0.25)) / 2

    speed = jnp.sqrt(wheel_vx**2 + SLIP_SPEED**2)
    pace_of_slip = jnp.abs(wheel_vx) / speed
    spinning = tyres.slip_ratio * pace_of_slip / SLIP_LIMIT
    drifting = jnp.tan(tyres.slip_angle) * pace_of_slip
    allowed = 1 / (1 + spinning**4 + (drifting / SLIP_ANGLE_LIMIT) ** 4)
    torque = pace.mass * demand * tyres.loaded_radius * allowed
    drive_share = driving * _shares(values["drive_share_front"])
    brake_share = (1 - driving) * _brake_shares(values["brake_share_front"], drifting)
    share = drive_share + brake_share
    slope = 4 * allowed * jnp.abs(spinning**3 * torque) * tyres.rolling_radius / SLIP_LIMIT / speed
    rate = (correction * (share * allowed).sum() - trim) / RESET_TIME
    return Torques(torque * drive_share, torque * brake_share, share * slope, rate)


def rolling_trim(speed: Array) -> Array:
    """The follower's state on a car with typical rolling resistance."""
    return jnp.array([0.01 * GRAVITY * jnp.tanh(speed)])


def _shares(front: Array) -> Array:
    return on_both_wheels([front, 1 - front]) / 2


def _brake_shares(front: Array, drifting: Array) -> Array:
    rear = (1 - front) / (1 + ((drifting[2] + drifting[3]) / 2 / REAR_BRAKING_LIMIT) ** 4)
    return _shares(1 - rear)
