"""Propulsion by wire: a request is delayed, lagged and limited in rate, and then made torque."""

from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jax import Array
from jax.typing import ArrayLike

from identify.model.common.curve import dead_zone, saturate, step
from identify.model.common.declare import amount, lag, scale, share
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.dynamics import Signals
from identify.model.parameter import Parameter, Values
from identify.model.powertrain import delay_line
from identify.model.powertrain.driveline import Reach

REQUESTS = ("ax_request", "torque_request", "speed_request", "pedal_request")
"""Of several on offer, the first drives."""
STATES = {
    **delay_line.STATES,
    **{f"by_wire.{name}": () for name in ("speed", "command", "expected", "trim")},
    **{"by_wire.stopped": (), "by_wire.overridden": ()},
}
FULL_PEDAL = 5.0
"""In m/s²: what a whole pedal counts as in the rate limit."""
LARGEST_ERROR = 0.2
"""In m/s²: the most that feedback heeds. More is a shift or a start, which would wind it up."""
LARGEST_TRIM = 1.5
HOLDING = 3.0
"""In m/s²: the most that feedback adds, and how hard the brakes hold a car that has stopped."""
EASING = 0.1
"""The share of that with which they end its crawl."""
HANDOVER = 0.08
"""The lag, in s, with which the drive takes a hill over from the brakes."""
SPEED_LAG = 0.03
"""In s: of the filter that differentiates a speed request."""

_PARAMETERS = (
    Parameter("delay", "s", "Dead time of a request", 0.08, 0.12, (0, delay_line.LONGEST)),
    lag("lag", "Its lag after that", 0.06, 0.8),
    scale("rate_limit", "m/s^3", "The fastest change, as an acceleration", 20.0, 0.8),
    scale("feedback", "1/s", "Integral gain on the error in acceleration or torque", 1.2, 0.8),
    amount("speed_gain", "1/s", "Acceleration per error in speed", 1.5),
    amount("acceleration_limit", "m/s^2", "The most that a speed request may ask for", 4.0),
    share("override", "Travel of either pedal at which the driver takes over", 0.05),
)
PARAMETERS = tuple(parameter.within("by_wire") for parameter in _PARAMETERS)
LIMP_HOME = (
    share("limp_home.torque", "Share left at fault levels 0 to 3", np.array([1, 0.5, 0.25, 0.0])),
    amount("limp_home.speed", "m/s", "Top speed at those levels", np.array([200, 30, 12, 0.0])),
)


class TorqueRequest(NamedTuple):
    """Torques at the wheels, along the selected direction."""

    torque: Array
    holding: Array
    """Of the brakes, at rest."""


def start(request: str, inputs: Signals) -> dict[str, ArrayLike]:
    asked = inputs[request]
    command = 0.0 if request == "speed_request" else asked
    return {**delay_line.start(asked), "by_wire.speed": jnp.abs(asked), "by_wire.command": command}


def command(
    values: Values, flow: Flow, request: str, asked: Array, car: Rolling, way: Array
) -> Array:
    """The request as the powertrain gets it. A speed has become an acceleration."""
    target = delay_line.delayed(flow, asked, values["by_wire.delay"])
    if request == "speed_request":
        speed = flow.follow("by_wire.speed", jnp.abs(target), SPEED_LAG)
        correction = values["by_wire.speed_gain"] * (speed - way * car.speed)
        wanted = (jnp.abs(target) - speed) / SPEED_LAG + correction
        target = saturate(wanted, values["by_wire.acceleration_limit"])
    unit = {"torque_request": car.torque_per_acceleration(), "pedal_request": 1 / FULL_PEDAL}
    fastest = values["by_wire.rate_limit"] * unit.get(request, 1.0)
    free = (target - flow["by_wire.command"]) / values["by_wire.lag"]
    rate = saturate(free, fastest)
    flow.move("by_wire.command", rate, (jnp.abs(free) < fastest) / values["by_wire.lag"])
    return flow["by_wire.command"]


def order(
    values: Values,
    flow: Flow,
    request: str,
    car: Rolling,
    way: Array,
    reach: Reach,
    braking: Array,
    in_control: Array,
) -> TorqueRequest:
    """Feed-forward from the car's mass and resistance, and integral feedback on what is left.

    `braking` is the brakes' present torque.
    """
    resisting, unit = way * car.resistance * car.mean_radius, car.torque_per_acceleration()
    if request == "torque_request":
        wish, reached = flow["by_wire.command"] / unit, (reach.given - braking) / unit
        acceleration = wish - resisting / unit
    else:
        acceleration = wish = flow["by_wire.command"]
        reached = way * car.acceleration
    trim = flow["by_wire.trim"]
    torque = resisting + (acceleration + trim) * car.torque_per_acceleration(reach.inertia)

    slow = 1 - step(jnp.abs(car.speed), 0.1, 0.4)
    stopped = slow * (1 - step(wish, 0.02, 0.08))
    # Feedback that expected any other lag than the source's would eat into every change.
    expected = flow.follow("by_wire.expected", wish, reach.lag)
    error = saturate(expected - reached, LARGEST_ERROR)
    learning = in_control * (1 - stopped)
    can_act = (error < 0) | (torque < reach.highest)
    forgetting = (1 - learning) * trim + dead_zone(trim, LARGEST_TRIM)
    flow.move(
        "by_wire.trim", values["by_wire.feedback"] * error * learning * can_act - 5 * forgetting
    )
    # On a hill the drive takes the load gently, and the brakes let go only as it does.
    waiting = jnp.maximum(flow.follow("by_wire.stopped", stopped, HANDOVER) - stopped, 0.0)
    torque -= waiting * jnp.maximum(resisting, 0.0)
    firmness = 1 - (1 - EASING) * step(jnp.abs(car.speed), 0.01, 0.06)
    holding = stopped * firmness * HOLDING * unit + slow * jnp.maximum(resisting - reach.given, 0.0)
    return TorqueRequest(torque - stopped * jnp.maximum(torque, 0.0), holding)


def overridden(values: Values, flow: Flow, inputs: Signals, asked: Array) -> Array:
    """A pedal takes the car from the wire, until it is released and the request is zero."""
    travel = jnp.maximum(inputs.get("throttle", 0.0), inputs.get("brake_pedal", 0.0))
    return flow.latch("by_wire.overridden", travel > values["by_wire.override"], asked == 0)


def limp_home(values: Values, level: Array, speed: Array) -> Array:
    """The share of its torque that a powertrain may give at this fault level."""
    index = jnp.clip(jnp.floor(level + 0.5), 0, 3).astype(int)
    torque, top = (jnp.asarray(values[f"limp_home.{name}"])[index] for name in ("torque", "speed"))
    return torque * (1 - step(jnp.abs(speed), top - 1, top))
