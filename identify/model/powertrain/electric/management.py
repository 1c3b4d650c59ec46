"""A hybrid's energy management: it spends the battery first, and then holds its charge."""

import jax.numpy as jnp
from jax import Array

from identify.model.common.curve import step
from identify.model.common.declare import amount, share, times
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.parameter import Values
from identify.model.powertrain.driveline import Reach

STATES = {"hybrid.sustaining": (), "hybrid.engine_wanted": ()}
MOTOR_RESERVE = 0.85
"""The engine helps once the motors are asked for more than this share of what they have."""
STARTING, LINGERING = 0.1, 3.0
"""Lags in s, of the wish for the engine as it comes and as it goes."""

PARAMETERS = (
    share("hybrid.held_charge", "State of charge that is held once it is reached", 0.25),
    share("hybrid.charge_band", "How far the charge may stray from that", 0.03),
)
PARALLEL_PARAMETERS = (
    amount("hybrid.engine_speed", "m/s", "While charge is held, the engine drives above this", 7.0),
    amount("hybrid.charging_power", "W", "What it then adds for the battery", times(4, "mass")),
)


def sustaining(values: Values, flow: Flow) -> Array:
    """1 from when the charge has fallen below its band until it has risen above it."""
    excess, band = (
        flow["battery.charge"] - values["hybrid.held_charge"],
        values["hybrid.charge_band"],
    )
    return flow.latch("hybrid.sustaining", excess < -band, excess > band)


def engine_switched_on(flow: Flow) -> Array:
    return step(flow["hybrid.engine_wanted"], 0.2, 0.3)


def engine_demand(values: Values, flow: Flow, car: Rolling, demand: Array, motors: Reach) -> Array:
    """The engine's part of the torque at the wheels. The motors make up whatever it leaves."""
    speed = jnp.abs(car.speed)
    brisk = step(speed, values["hybrid.engine_speed"], values["hybrid.engine_speed"] + 1)
    charging = sustaining(values, flow) * brisk * step(demand / car.mass, 0.0, 0.01)
    extra = values["hybrid.charging_power"] * car.mean_radius / jnp.maximum(speed, 1.0)
    helping = jnp.maximum(demand - MOTOR_RESERVE * motors.highest, 0.0)
    wanted = (charging > 0.5) | (helping > 0)
    flow.follow("hybrid.engine_wanted", 1.0 * wanted, jnp.where(wanted, STARTING, LINGERING))
    return jnp.maximum(charging * (demand + extra), helping)
