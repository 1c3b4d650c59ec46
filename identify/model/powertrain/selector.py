"""P, R, N and D."""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array

from identify.model.common.curve import saturate, step
from identify.model.common.declare import amount, scale, torque_for
from identify.model.common.flow import Flow
from identify.model.dynamics import Signals
from identify.model.parameter import Values

PARK, REVERSE, NEUTRAL, DRIVE = -2.0, -1.0, 0.0, 1.0
STATES = {"selected": ()}
ARRIVAL = 0.02
"""The lag, in s, with which a range is reached."""

PARAMETERS = (
    scale("selector.time", "s", "Time to move from one range to the next", 0.15),
    amount("selector.interlock", "m/s", "Above this speed, P or the opposite range gives N", 1.5),
    amount("selector.parking_torque", "N*m", "What P holds, at all wheels", torque_for(5.0)),
)


class Range(NamedTuple):
    way: Array
    """1 forwards, -1 backwards."""
    engaged: Array
    """1 in D and R."""
    parked: Array


def asked(inputs: Signals) -> Array:
    """Without a selector, a logged gear tells the range."""
    if "selector" in inputs:
        return jnp.clip(jnp.floor(inputs["selector"] + 0.5), PARK, DRIVE)
    return jnp.clip(jnp.floor(inputs.get("gear", DRIVE) + 0.5), REVERSE, DRIVE)


def select(values: Values, flow: Flow, inputs: Signals, speed: Array) -> Range:
    wanted, selected = asked(inputs), flow["selected"]
    against = jnp.where(wanted == PARK, jnp.abs(speed), -wanted * speed)
    refused = (against > values["selector.interlock"]) & (jnp.abs(selected - wanted) > 0.5)
    target = jnp.where(refused, NEUTRAL, wanted)
    flow.move("selected", saturate((target - selected) / ARRIVAL, 1 / values["selector.time"]))
    flow.outputs["selected"] = selected
    arrived = 1 - step(jnp.abs(target - selected), 0.02, 0.5)
    way = jnp.where(selected < -0.5, -1.0, 1.0)
    return Range(way, arrived * (jnp.abs(target) == 1), 1 - step(selected, -1.98, -1.5))
