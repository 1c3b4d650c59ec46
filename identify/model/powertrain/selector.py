"""The gear selector: P, R, N and D."""

from typing import NamedTuple

from identify.deferred import Array, jnp
from identify.model.common.curve import saturate, step
from identify.model.common.declare import amount, scale, torque_for
from identify.model.common.flow import Flow
from identify.model.dynamics import Signals
from identify.model.parameter import Values

PARK, REVERSE, NEUTRAL, DRIVE = -2.0, -1.0, 0.0, 1.0
STATES = {"selected": ()}
SETTLING_TIME = 0.02
"""Time constant with which the selector settles on a position, in s."""
HALF_WAY = 0.5
"""Distance from a position at which the selector is nearer to the next one."""

PARAMETERS = (
    scale("selector.time", "s", "Time to move from one range to the next", 0.15),
    amount("selector.interlock", "m/s", "Above this speed, P or the opposite range gives N", 1.5),
    amount("selector.parking_torque", "N*m", "What P holds, at all wheels", torque_for(5.0)),
)


class SelectorState(NamedTuple):
    direction: Array
    """1 forwards, -1 backwards."""
    engaged: Array
    """1 in D and R."""
    parked: Array


def requested(inputs: Signals) -> Array:
    """The requested position. Without a `selector` input, it follows from a logged gear."""
    if "selector" in inputs:
        return jnp.clip(jnp.floor(inputs["selector"] + 0.5), PARK, DRIVE)
    return jnp.clip(jnp.floor(inputs.get("gear", DRIVE) + 0.5), REVERSE, DRIVE)


def select(values: Values, flow: Flow, inputs: Signals, speed: Array) -> SelectorState:
    wanted, selected = requested(inputs), flow["selected"]
    against = jnp.where(wanted == PARK, jnp.abs(speed), -wanted * speed)
    refused = (against > values["selector.interlock"]) & (jnp.abs(selected - wanted) > HALF_WAY)
    target = jnp.where(refused, NEUTRAL, wanted)
    flow.move(
        "selected", saturate((target - selected) / SETTLING_TIME, 1 / values["selector.time"])
    )
    flow.outputs["selected"] = selected
    arrived = 1 - step(jnp.abs(target - selected), 0.02, 0.5)
    direction = jnp.where(selected < -HALF_WAY, -1.0, 1.0)
    return SelectorState(
        direction, arrived * (jnp.abs(target) == 1), 1 - step(selected, -1.98, -1.5)
    )
