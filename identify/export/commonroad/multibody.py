"""The lateral motion of CommonRoad's multi-body car, at a steady speed and small roll angles.

Names in `values` are CommonRoad's. Its tyre force is proportional to load, so load transfer
drops out and an axle is one tyre. Its roll has the opposite sign to ISO's.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

import jax.numpy as jnp
from jax import Array

from identify.model.dynamics import Evaluation, Signals
from identify.model.parameter import Values

GRAVITY = 9.81


class MultibodyState(NamedTuple):
    body: Array
    """Lateral velocity, yaw rate, roll and roll rate."""
    tilt: Array
    tilt_rate: Array
    """Each axle's roll angle and roll rate on its tyres."""
    sway: Array
    """Each axle's lateral velocity."""
    offset: Array
    """The body's lateral displacement from each axle."""


@dataclass(frozen=True)
class Multibody:
    inputs: ClassVar[tuple[str, ...]] = ("speed", "road_wheel_angle")
    outputs: ClassVar[tuple[str, ...]] = ("yaw_rate", "ay", "sideslip", "roll")

    def start(self, values: Values, inputs: Signals) -> Array:
        return jnp.zeros(12)

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation:
        def axles(name: str) -> Array:
            return jnp.array([values[f"{name}f"], values[f"{name}r"]])

        now, speed = MultibodyState(state[:4], *state[4:].reshape(4, 2)), inputs["speed"]
        vy, yaw_rate, roll, roll_rate = now.body
        steer = jnp.array([inputs["road_wheel_angle"], 0.0])
        position, track, radius = jnp.array([values["a"], -values["b"]]), axles("T_"), values["R_w"]
        weight = values["m_s"] * GRAVITY * jnp.abs(position[::-1]) / (values["a"] + values["b"])
        load = weight + axles("m_u") * GRAVITY
        hub = radius - load / (2 * values["K_zt"])
        twist, twist_rate = roll - now.tilt, roll_rate - now.tilt_rate

        slip = jnp.arctan((vy + position * yaw_rate - hub * now.tilt_rate) / speed) - steer
        camber = roll + axles("D_") * track / 2 * twist
        tyre = load * _force_per_load(values, slip + values["p_hy3"] * camber)
        side = tyre * jnp.cos(steer)

        above, pivot = values["h_s"] - radius, axles("h_ra") - radius
        offset_rate = vy + position * yaw_rate - now.sway
        link = values["K_ras"] * (above * roll - now.offset - pivot * twist)
        link += values["K_rad"] * (above * roll_rate - offset_rate - pivot * twist_rate)
        springs = (axles("K_s") * twist + axles("K_sd") * twist_rate) * track**2 / 2
        springs -= axles("K_ts") * twist
        transfer = values["K_zt"] * track * now.tilt
        axle_moment = springs - link * pivot - side * hub - transfer * track / 2
        axle_moment += load * (radius * now.tilt - values["K_lt"] * tyre / 2)

        ay = (link + weight * roll).sum() / values["m_s"]
        yaw_moment = position @ side + (tyre * transfer / load * track / 2) @ jnp.sin(steer)
        roll_moment = -(springs + link * (above - pivot)).sum()
        body = (
            ay - speed * yaw_rate,
            yaw_moment / values["I_z"],
            roll_rate,
            roll_moment / values["I_Phi_s"],
        )
        sway = (side - link - weight * roll) / axles("m_u") - speed * yaw_rate
        rate = MultibodyState(
            jnp.array(body), now.tilt_rate, axle_moment / axles("I_u"), sway, offset_rate
        )
        still = MultibodyState(jnp.zeros(4), *jnp.zeros((4, 2)))
        return Evaluation(
            jnp.concatenate(rate),
            jnp.concatenate(still._replace(sway=values["K_rad"] / axles("m_u"))),
            {"yaw_rate": yaw_rate, "ay": ay, "sideslip": jnp.arctan(vy / speed), "roll": -roll},
        )


def _force_per_load(values: Values, slip: Array) -> Array:
    scaled = -values["slope"] / (values["p_cy1"] * values["p_dy1"]) * slip
    bent = scaled - values["p_ey1"] * (scaled - jnp.arctan(scaled))
    return values["p_dy1"] * jnp.sin(values["p_cy1"] * jnp.arctan(bent))
