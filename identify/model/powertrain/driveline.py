"""Between a source of torque and the wheels: gears that lose, shafts that twist, differentials.

Speeds, torques and inertias are all referred to the wheels.
"""

from collections.abc import Callable
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.typing import ArrayLike

from identify.model.common.basics import AXLES
from identify.model.common.curve import dead_zone, magnitude, saturate
from identify.model.common.declare import (
    amount,
    efficiency,
    scale,
    share,
    times,
    torque_for,
    wheel_radius,
)
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.full.corners import on_both_wheels
from identify.model.parameter import Parameter, Values
from identify.model.powertrain.layout import Powertrain

FASTEST_RINGING = 180.0
"""In rad/s. A shaft that would ring faster is made softer, since the solver could not follow."""
LOCKING_TIME = 0.02
"""The lag, in s, with which the slip of a clutch that grips dies away."""
CREEP = 1.0
"""Below this spin, in rad/s, the friction of gears fades out."""
ACROSS = {
    "front": np.array([1.0, -1.0, 0.0, 0.0]),
    "rear": np.array([0.0, 0.0, 1.0, -1.0]),
    "centre": np.array([0.5, 0.5, -0.5, -0.5]),
}
"""What a unit of locking torque in each differential does to the wheels."""


class Reach(NamedTuple):
    """What a source can do now, as torque at the wheels along the selected direction."""

    lowest: Array
    highest: Array
    given: Array
    """What its shafts carry."""
    inertia: Array
    """What it must accelerate of its own."""
    lag: Array


def shaft_parameters(part: str, wheels: float, gears: float) -> tuple[Parameter, ...]:
    """For a source that drives so many `wheels`, through gears of this efficiency."""

    def stiffness(car: Values) -> float:
        return 40 * wheels * car["mass"] * wheel_radius(car) ** 2

    damping: Callable[[Values], float] = times(0.005, f"{part}.shaft_stiffness")
    own = (
        efficiency("efficiency", "Of all gears between it and the wheels", gears, 0.02),
        scale(
            "shaft_stiffness", "N*m/rad", "Of its shafts together, at the wheels", stiffness, 0.5
        ),
        scale("shaft_damping", "N*m*s/rad", "Of its shafts together, at the wheels", damping, 0.7),
        amount("backlash", "rad", "Free play from drive to overrun, at the wheels", 0.01),
    )
    return tuple(parameter.within(part) for parameter in own)


def differential_parameters(layout: Powertrain) -> tuple[Parameter, ...]:
    return tuple(
        parameter.within(f"limited_slip_{place}")
        for place in _limited(layout)
        for parameter in (
            amount("preload", "N*m", "Locking torque without load", torque_for(0.05)),
            share("locking", "Difference between its two torques, per their sum", 0.35),
        )
    )


def shares_of(values: Values, place: str, count: int = 1) -> Array:
    """[source, wheel]: each wheel's share of a source's torque, and so of its speed."""
    if count == 2:
        return jnp.asarray(np.eye(4)[:2] if place == "front" else np.eye(4)[2:])
    front = float(place == "front") if place in AXLES else values["drive_share_front"]
    return on_both_wheels([front, 1 - front])[None] / 2


class Shafts(NamedTuple):
    """One entry per source."""

    torque: Array
    load: Array
    """On the source: that torque and the friction of the gears."""
    twist_rate: Array
    damped: Array
    stored: Array
    speed: Array

    @classmethod
    def of(
        cls, values: Values, flow: Flow, part: str, car: Rolling, shares: Array, inertia: ArrayLike
    ) -> "Shafts":
        speed, twist = flow[f"{part}.spin"], flow[f"{part}.twist"]
        reduced = 1 / (1 / inertia + shares**2 @ (1 / car.inertia))
        stiffness = saturate(values[f"{part}.shaft_stiffness"], reduced * FASTEST_RINGING**2)
        damping = saturate(values[f"{part}.shaft_damping"], reduced * FASTEST_RINGING)
        strain, rate = dead_zone(twist, values[f"{part}.backlash"] / 2), speed - shares @ car.spin
        torque = stiffness * strain + damping * rate
        friction = (1 / values[f"{part}.efficiency"] - 1) * magnitude(torque, 1.0)
        load = torque + friction * speed / jnp.sqrt(speed**2 + CREEP**2)
        return cls(torque, load, rate, damping * rate**2, stiffness * strain**2 / 2, speed)

    def record(self, flow: Flow, part: str) -> None:
        flow.move(f"{part}.twist", self.twist_rate)
        flow.add("loss_driveline", self.damped + (self.load - self.torque) * self.speed)
        flow.add("stored_energy", self.stored)


def through_gears(values: Values, part: str, torque: Array, way: int = 1) -> Array:
    """What reaches the wheels of a source's torque. With `way` -1, the inverse."""
    kept = values[f"{part}.efficiency"]
    return torque * jnp.where(torque > 0, kept, 1 / (2 - 1 / jnp.maximum(kept, 0.6))) ** way


def clutch_torque(slip: Array, slip_rate: Array, mobility: Array, capacity: ArrayLike) -> Array:
    """The torque that would end the slip, as far as the clutch can carry it.

    `slip_rate` is what it would be without the clutch, and `mobility` its fall per torque.
    """
    return saturate((slip_rate + slip / LOCKING_TIME) / mobility, capacity)


def with_locking(
    values: Values, flow: Flow, layout: Powertrain, car: Rolling, drive: Array
) -> Array:
    """The wheels' torques, once each limited-slip differential has favoured its slower side."""
    spin_rate = (drive + car.road_torque) / car.inertia
    locked = drive
    for place in _limited(layout):
        across, part = ACROSS[place], f"limited_slip_{place}"
        passing = magnitude((across != 0) @ drive, 1.0)
        capacity = values[f"{part}.preload"] + values[f"{part}.locking"] * passing / 2
        slip = across @ car.spin
        torque = clutch_torque(slip, across @ spin_rate, across**2 @ (1 / car.inertia), capacity)
        flow.add("loss_driveline", torque * slip)
        locked -= torque * across
    return locked


def _limited(layout: Powertrain) -> list[str]:
    return [place for place in ACROSS if getattr(layout, f"differential_{place}") != "open"]
