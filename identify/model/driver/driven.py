"""A vehicle with a driver in it. Every back end integrates the two together."""

from dataclasses import dataclass

import jax.numpy as jnp
from jax import Array

from identify.model.common import rear_steer
from identify.model.common.planar import CREEP_SPEED
from identify.model.driver.control import Control
from identify.model.dynamics import Evaluation, Signals, Vehicle
from identify.model.parameter import Values
from identify.model.powertrain.system import COMMANDS

OWN = ("distance", "x", "y", "heading")
"""The states kept here."""


@dataclass(frozen=True)
class Driven:
    """The inputs are the controls' orders and the `surroundings`, which go straight to the car.

    Tables among the values are [abscissa or ordinate, knot]. `driver.ORDER_table`, if there is
    one, adds to that order by distance.
    """

    vehicle: Vehicle
    longitudinal: Control
    lateral: Control
    surroundings: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        vehicle: Vehicle,
        longitudinal: Control,
        lateral: Control,
        surroundings: tuple[str, ...] = (),
    ) -> "Driven":
        # A car that is told its steering torque is read takes a step short enough for it.
        offered = {*longitudinal.drives, *lateral.drives, *surroundings, "sensor_torque"}
        return cls(vehicle.driven_by(offered), longitudinal, lateral, surroundings)

    @property
    def inputs(self) -> tuple[str, ...]:
        return (*self.longitudinal.inputs, *self.lateral.inputs, *self.surroundings)

    @property
    def outputs(self) -> tuple[str, ...]:
        by_torque = "drive_torque_fl" in self.vehicle.inputs
        given: tuple[str, ...] = ("steering_wheel_angle", "drive_torque" if by_torque else "ax")
        given += tuple(n for n in self.vehicle.inputs if n in (*COMMANDS, *self.surroundings))
        derived = ("sideslip", *OWN, "rear_wheel_angle")
        return tuple(dict.fromkeys(("speed", *given, *self.vehicle.outputs, *derived)))

    def start(self, values: Values, inputs: Signals) -> Array:
        own = jnp.zeros(len(OWN))
        orders = orders_at(values, inputs, own[0])
        pace, hands = self.longitudinal.start(values, orders), self.lateral.start(values, orders)
        commands = self._commands(values, pace, hands, orders)
        car = self.vehicle.start(values, {**commands, "speed": values["driver.start_speed"]})
        return _joined(own, pace, hands, car)

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation:
        first, second = len(OWN), len(OWN) + self.longitudinal.size
        third = second + self.lateral.size
        own, pace, hands = state[:first], state[first:second], state[second:third]
        orders = orders_at(values, inputs, own[0])
        commands = self._commands(values, pace, hands, orders)
        car = self.vehicle.evaluate(
            values, state[third:], {name: commands[name] for name in self.vehicle.inputs}
        )
        motion = {**commands, **car.outputs, **dict(zip(OWN, own, strict=True))}
        vx, vy = motion["vx"], motion["vy"]
        motion |= {"speed": vx, "sideslip": jnp.arctan(vy * vx / (vx**2 + CREEP_SPEED**2))}
        front = motion["steering_wheel_angle"] / values["steering_ratio"]
        motion["rear_wheel_angle"] = rear_steer.angle(values, commands, vx, front)
        rate = _joined(
            _own_rate(motion),
            self.longitudinal.rate(values, pace, orders, motion),
            self.lateral.rate(values, hands, orders, motion),
            car.rate,
        )
        return Evaluation(rate, _joined(jnp.zeros(third), car.decay), motion)

    def _commands(self, values: Values, pace: Array, hands: Array, orders: Signals) -> Signals:
        return {
            **{name: orders[name] for name in self.surroundings},
            **self.longitudinal.commands(values, pace, orders),
            **self.lateral.commands(values, hands, orders),
        }


def orders_at(values: Values, inputs: Signals, distance: Array) -> Signals:
    """The inputs, with what their tables add at this distance."""
    tabled = {
        name: order + jnp.interp(distance, *values[f"driver.{name}_table"])
        for name, order in inputs.items()
        if f"driver.{name}_table" in values
    }
    return {**inputs, **tabled}


def _own_rate(motion: Signals) -> Array:
    vx, vy = motion["vx"], motion["vy"]
    cos, sin = jnp.cos(motion["heading"]), jnp.sin(motion["heading"])
    return jnp.array(
        [
            jnp.sqrt(vx**2 + vy**2 + 1e-12),
            vx * cos - vy * sin,
            vx * sin + vy * cos,
            motion["yaw_rate"],
        ]
    )


def _joined(*parts: Array) -> Array:
    return jnp.concatenate([part for part in parts if part.size])
