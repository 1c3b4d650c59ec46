"""Propulsion by wire: a request passes a delay, a lag and a rate limit, then becomes torque."""

from typing import NamedTuple

import numpy as np

from identify.deferred import Array, ArrayLike, jnp
from identify.model.common.curve import dead_zone, saturate, step
from identify.model.common.declare import amount, lag, scale, share
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.dynamics import Signals
from identify.model.parameter import Parameter, Values
from identify.model.powertrain import delay_line
from identify.model.powertrain.driveline import TorqueCapability

REQUESTS = ("ax_request", "torque_request", "speed_request", "pedal_request")
"""The by-wire inputs. If a log has several, the first one drives the car."""
STATES = {
    **delay_line.STATES,
    **{f"by_wire.{name}": () for name in ("speed", "command", "expected", "trim")},
    **{"by_wire.stopped": (), "by_wire.overridden": ()},
}
FULL_PEDAL_AX = 5.0
"""Acceleration that full pedal travel stands for in the rate limit, in m/s²."""
MAX_ERROR = 0.2
"""Largest error that is integrated, in m/s². A shift or a launch would otherwise cause windup."""
MAX_TRIM = 1.5  # m/s², of the integrator
HOLDING_DECELERATION = 3.0
"""Braking that holds a stopped car, as a deceleration in m/s²."""
FINAL_BRAKING = 0.1
"""Fraction of that braking which is applied while the car still creeps."""
HANDOVER_LAG = 0.08
"""Time constant with which the drive takes over from the brakes on a hill, in s."""
SPEED_LAG = 0.03
"""Time constant of the filter that differentiates a speed request, in s."""
CRAWL_SPEEDS, CREEP_SPEEDS, LAUNCH_REQUESTS = (0.1, 0.4), (0.01, 0.06), (0.02, 0.08)
"""Where the hold at rest blends in and becomes firm, in m/s, and where it is released, in m/s²."""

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
    """The brake torque that holds the car at rest."""


def start(request: str, inputs: Signals) -> dict[str, ArrayLike]:
    requested = inputs[request]
    command = 0.0 if request == "speed_request" else requested
    state = delay_line.start(requested)
    return {**state, "by_wire.speed": jnp.abs(requested), "by_wire.command": command}


def command(
    values: Values, flow: Flow, request: str, requested: Array, car: Rolling, direction: Array
) -> Array:
    """The request after delay, lag and rate limit. A speed request becomes an acceleration."""
    target = delay_line.delayed(flow, requested, values["by_wire.delay"])
    if request == "speed_request":
        speed = flow.follow("by_wire.speed", jnp.abs(target), SPEED_LAG)
        correction = values["by_wire.speed_gain"] * (speed - direction * car.speed)
        wanted = (jnp.abs(target) - speed) / SPEED_LAG + correction
        target = saturate(wanted, values["by_wire.acceleration_limit"])
    unit = {"torque_request": car.torque_per_acceleration(), "pedal_request": 1 / FULL_PEDAL_AX}
    max_rate = values["by_wire.rate_limit"] * unit.get(request, 1.0)
    unlimited_rate = (target - flow["by_wire.command"]) / values["by_wire.lag"]
    rate = saturate(unlimited_rate, max_rate)
    flow.move("by_wire.command", rate, (jnp.abs(unlimited_rate) < max_rate) / values["by_wire.lag"])
    return flow["by_wire.command"]


def control(
    values: Values,
    flow: Flow,
    request: str,
    car: Rolling,
    direction: Array,
    capability: TorqueCapability,
    braking: Array,
    in_control: Array,
) -> TorqueRequest:
    """Feed-forward from the car's mass and resistance, and integral feedback on the remainder.

    `braking` is the present brake torque.
    """
    resisting, unit = direction * car.resistance * car.mean_radius, car.torque_per_acceleration()
    if request == "torque_request":
        setpoint, actual = flow["by_wire.command"] / unit, (capability.delivered - braking) / unit
        acceleration = setpoint - resisting / unit
    else:
        acceleration = setpoint = flow["by_wire.command"]
        actual = direction * car.acceleration
    trim = flow["by_wire.trim"]
    torque = resisting + (acceleration + trim) * car.torque_per_acceleration(capability.inertia)

    slow = 1 - step(jnp.abs(car.speed), *CRAWL_SPEEDS)
    stopped = slow * (1 - step(setpoint, *LAUNCH_REQUESTS))
    # The setpoint is lagged like the source, or the feedback would oppose every change.
    expected = flow.follow("by_wire.expected", setpoint, capability.lag)
    error = saturate(expected - actual, MAX_ERROR)
    integrating = in_control * (1 - stopped)
    can_act = (error < 0) | (torque < capability.highest)
    leak = (1 - integrating) * trim + dead_zone(trim, MAX_TRIM)
    trim_rate = values["by_wire.feedback"] * error * integrating * can_act - 5 * leak
    flow.move("by_wire.trim", trim_rate)
    # On a hill the drive torque builds up slowly, and the brakes release at the same rate.
    waiting = jnp.maximum(flow.follow("by_wire.stopped", stopped, HANDOVER_LAG) - stopped, 0.0)
    torque -= waiting * jnp.maximum(resisting, 0.0)
    firmness = 1 - (1 - FINAL_BRAKING) * step(jnp.abs(car.speed), *CREEP_SPEEDS)
    holding = stopped * firmness * HOLDING_DECELERATION * unit
    holding += slow * jnp.maximum(resisting - capability.delivered, 0.0)
    return TorqueRequest(torque - stopped * jnp.maximum(torque, 0.0), holding)


def overridden(values: Values, flow: Flow, inputs: Signals, requested: Array) -> Array:
    """1 from when a pedal overrides the request, until it is released and the request is zero."""
    travel = jnp.maximum(inputs.get("throttle", 0.0), inputs.get("brake_pedal", 0.0))
    return flow.latch("by_wire.overridden", travel > values["by_wire.override"], requested == 0)


def limp_home(values: Values, level: Array, speed: Array) -> Array:
    """The share of its torque that a powertrain may give at this fault level."""
    index = jnp.clip(jnp.floor(level + 0.5), 0, 3).astype(int)
    torque, top = (jnp.asarray(values[f"limp_home.{name}"])[index] for name in ("torque", "speed"))
    return torque * (1 - step(jnp.abs(speed), top - 1, top))
