"""The driveline from a torque source to the wheels: gear losses, shafts and differentials.

Speeds, torques and inertias are all referred to the wheels.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from identify.deferred import Array, ArrayLike, jnp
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

MAX_NATURAL_FREQUENCY = 180.0
"""Highest torsional frequency that the solver can follow, in rad/s. A stiffer shaft is softened."""
LOCKING_TIME = 0.02
"""Time constant with which the slip of a closed clutch decays, in s."""
CREEP_SPIN = 1.0
"""Wheel speed below which gear friction fades out, in rad/s."""
LOCKING_PATTERN = {
    "front": np.array([1.0, -1.0, 0.0, 0.0]),
    "rear": np.array([0.0, 0.0, 1.0, -1.0]),
    "centre": np.array([0.5, 0.5, -0.5, -0.5]),
}
"""The torque on each wheel per unit of locking torque, for each differential."""


class TorqueCapability(NamedTuple):
    """The torque range of a source at this instant, at the wheels and in the selected direction."""

    lowest: Array
    highest: Array
    delivered: Array
    """The torque that its shafts carry now."""
    inertia: Array
    """Its own rotating inertia."""
    lag: Array


def shaft_parameters(part: str, wheels: float, gears: float) -> tuple[Parameter, ...]:
    """The shaft parameters of a source with this many `wheels`. `gears` is an efficiency."""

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
    """Each wheel's share of a source's torque, and so of its speed: [source, wheel]."""
    if count > 1:
        return jnp.asarray(np.eye(4)[:2] if place == "front" else np.eye(4)[2:])
    front = float(place == "front") if place in AXLES else values["drive_share_front"]
    return on_both_wheels([front, 1 - front])[None] / 2


class Shafts(NamedTuple):
    """The state of the drive shafts, with one entry for each source."""

    torque: Array
    load: Array
    """The load on the source: the shaft torque plus gear friction."""
    twist_rate: Array
    damping_power: Array
    stored_energy: Array
    speed: Array

    @classmethod
    def of(
        cls, values: Values, flow: Flow, part: str, car: Rolling, shares: Array, inertia: ArrayLike
    ) -> "Shafts":
        speed, twist = flow[f"{part}.spin"], flow[f"{part}.twist"]
        reduced = 1 / (1 / inertia + shares**2 @ (1 / car.inertia))
        stiffness = saturate(values[f"{part}.shaft_stiffness"], reduced * MAX_NATURAL_FREQUENCY**2)
        damping = saturate(values[f"{part}.shaft_damping"], reduced * MAX_NATURAL_FREQUENCY)
        strain, rate = dead_zone(twist, values[f"{part}.backlash"] / 2), speed - shares @ car.spin
        torque = stiffness * strain + damping * rate
        friction = (1 / values[f"{part}.efficiency"] - 1) * magnitude(torque, 1.0)
        load = torque + friction * speed / jnp.sqrt(speed**2 + CREEP_SPIN**2)
        return cls(torque, load, rate, damping * rate**2, stiffness * strain**2 / 2, speed)

    def record(self, flow: Flow, part: str) -> None:
        flow.move(f"{part}.twist", self.twist_rate)
        flow.add("loss_driveline", self.damping_power + (self.load - self.torque) * self.speed)
        flow.add("stored_energy", self.stored_energy)


def through_gears(values: Values, part: str, torque: Array, exponent: int = 1) -> Array:
    """A source's torque after the gear losses. With `exponent` -1, the inverse."""
    gear_efficiency = values[f"{part}.efficiency"]
    return (
        torque
        * jnp.where(torque > 0, gear_efficiency, 1 / (2 - 1 / jnp.maximum(gear_efficiency, 0.6)))
        ** exponent
    )


def clutch_torque(
    slip: Array, slip_rate: Array, inverse_inertia: Array, capacity: ArrayLike
) -> Array:
    """The torque that would end the slip, limited to the clutch's capacity.

    `slip_rate` is the rate without the clutch. It falls by `inverse_inertia` per unit of torque.
    """
    return saturate((slip_rate + slip / LOCKING_TIME) / inverse_inertia, capacity)


def with_locking(
    values: Values, flow: Flow, layout: Powertrain, car: Rolling, drive: Array
) -> Array:
    """The wheel torques after each limited-slip differential has moved some to its slower side."""
    spin_rate = (drive + car.road_torque) / car.inertia
    locked = drive
    for place in _limited(layout):
        across, part = LOCKING_PATTERN[place], f"limited_slip_{place}"
        passing = magnitude((across != 0) @ drive, 1.0)
        capacity = values[f"{part}.preload"] + values[f"{part}.locking"] * passing / 2
        slip = across @ car.spin
        torque = clutch_torque(slip, across @ spin_rate, across**2 @ (1 / car.inertia), capacity)
        flow.add("loss_driveline", torque * slip)
        locked -= torque * across
    return locked


def _limited(layout: Powertrain) -> list[str]:
    return [
        place for place in LOCKING_PATTERN if getattr(layout, f"differential_{place}") != "open"
    ]
