"""Control across the road: the steering wheel's angle or torque as ordered, or a path followed."""

from dataclasses import dataclass
from typing import NamedTuple

import jax.numpy as jnp
from jax import Array

from identify.model.common.basics import cg_to_rear_axle
from identify.model.driver.control import Stateless, limited
from identify.model.dynamics import Signals
from identify.model.parameter import Values, members

ARM_LAG = 0.04
FASTEST_STEERING = 20.0
LOCK = 0.7
"""Of the road wheels, in rad."""
REACH_WHEELBASES, REACH_TIME = 1.5, 0.4
"""An error is taken out over so many wheelbases, plus the road covered in so many seconds."""
REACH_IN_REVERSE = 1.4
MIN_UNDERSTEER = 0.002
"""In rad per m/s². The driver steers against the yaw rate for as much as the car lacks of it."""
GLANCE = 0.2
"""How far to either side, in s, the driver looks to see how the bend changes."""
DAMPING, RESET, YAW_DAMPING = 1.8, 0.2, 0.8


@dataclass(frozen=True)
class SteeringAngle(Stateless):
    """`steer` is the angle. While `hands_off` is 1 the wheel is free, where the car has one."""

    inputs = ("steer", "hands_off")
    drives = ("steering_wheel_angle", "steering_torque", "torque_steered")

    def commands(self, values: Values, state: Array, orders: Signals) -> Signals:
        given = (orders["steer"], jnp.zeros(()), orders["hands_off"])
        return dict(zip(self.drives, given, strict=True))


@dataclass(frozen=True)
class SteeringTorque(Stateless):
    inputs = ("steer",)
    drives = ("steering_torque",)

    def commands(self, values: Values, state: Array, orders: Signals) -> Signals:
        return {"steering_torque": orders["steer"]}


class OnPath(NamedTuple):
    """The centre of gravity against the path, looking the way that the car travels."""

    along: Array
    across: Array
    heading: Array
    trim: Array
    """A curvature: the integral of the error."""
    wheel: Array


@dataclass(frozen=True)
class PathFollower:
    """Steers as the path's curvature needs, and corrects by offset, course and yaw rate.

    Under `driver.` it reads `curvature` (a table, every `path_spacing`), `path_start` (across and
    heading), `direction`, and what the driver knows of the car: `understeer`, `rear_compliance`
    and `lead`.
    """

    inputs = ()
    drives = ("steering_wheel_angle",)
    size = len(OnPath._fields)

    def start(self, values: Values, orders: Signals) -> Array:
        across, heading = values["driver.path_start"]
        return jnp.array([0.0, across, heading, 0.0, 0.0])

    def commands(self, values: Values, state: Array, orders: Signals) -> Signals:
        return {"steering_wheel_angle": OnPath(*state).wheel}

    def rate(self, values: Values, state: Array, orders: Signals, motion: Signals) -> Array:
        driver, now = members(values, "driver"), OnPath(*state)
        way = driver["direction"]
        forward, leftward = way * motion["vx"], way * motion["vy"]
        cos, sin = jnp.cos(now.heading), jnp.sin(now.heading)
        bend = _curvature(driver, now.along)
        along = (forward * cos - leftward * sin) / jnp.maximum(1 - bend * now.across, 0.2)
        across = forward * sin + leftward * cos

        speed = jnp.sqrt(forward**2 + 0.1)
        reach = REACH_WHEELBASES * values["wheelbase"] + REACH_TIME * speed
        # In reverse the centre of gravity first swings the wrong way, so corrections must be slow.
        reach *= jnp.where(way < 0, REACH_IN_REVERSE, 1.0)
        correction = now.trim - (now.across / reach + DAMPING * across / speed) / reach
        rear_axle = now.along + ARM_LAG * speed - way * cg_to_rear_axle(values)
        angle = _road_wheel_angle(values, rear_axle, speed, correction, motion["yaw_rate"])
        given = limited(angle, LOCK)
        wheel = limited((given * values["steering_ratio"] - now.wheel) / ARM_LAG, FASTEST_STEERING)
        unwinding = way * (given - angle) / values["wheelbase"]
        trim = (unwinding - RESET * now.across / reach**2) * jnp.abs(forward) / reach
        return jnp.array([along, across, motion["yaw_rate"] - bend * along, trim, wheel])


def _road_wheel_angle(
    values: Values, rear_axle: Array, speed: Array, correction: Array, yaw_rate: Array
) -> Array:
    """The single-track car solved backwards from its rear axle's path, and yaw damping."""
    driver, wheelbase = members(values, "driver"), values["wheelbase"]
    way, understeer, rear = driver["direction"], driver["understeer"], driver["rear_compliance"]
    before, bend, after = (
        _curvature(driver, rear_axle + glance * speed) for glance in (-GLANCE, 0.0, GLANCE)
    )
    bend_rate = (after - before) / (2 * GLANCE)
    bend_acceleration = (after - 2 * bend + before) / GLANCE**2
    wanted = bend + correction
    steady = jnp.arctan(way * wheelbase * wanted) + understeer * speed**2 * wanted
    # The tyres need time to build their slip, and the body to swing into it.
    building = way * driver["lead"] * speed * bend_rate
    swinging = wheelbase * (rear + understeer) * rear * speed**2 * bend_acceleration
    # The nose turns into a bend before the path does, by the time that the rear slip takes.
    excess = yaw_rate / speed - wanted - (rear * speed - ARM_LAG) * bend_rate
    # Yaw damping matters at speed; at a crawl the car's yaw follows the wheel at once.
    damping = YAW_DAMPING * speed**2 / (speed**2 + 100)
    lacking = jnp.maximum(MIN_UNDERSTEER - understeer, 0.0) * speed**2
    firmness = lacking + damping * (way * wheelbase + understeer * speed**2 + lacking)
    return steady + building + swinging - firmness * excess


def _curvature(driver: Values, along: Array) -> Array:
    table = jnp.asarray(driver["curvature"])
    place = jnp.clip(along / driver["path_spacing"], 0, len(table) - 1)
    before = jnp.minimum(jnp.floor(place), len(table) - 2)
    index = before.astype(int)
    return table[index] + (place - before) * (table[index + 1] - table[index])
