"""What the driver's pedals, or the wire, ask of the sources and of the brakes."""

from typing import NamedTuple

import jax.numpy as jnp
from jax import Array
from jax.typing import ArrayLike

from identify.model.brakes import actuation, calipers
from identify.model.common import pedal
from identify.model.common.declare import amount, scale, share
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.dynamics import Signals
from identify.model.parameter import Parameter, Values
from identify.model.powertrain import by_wire
from identify.model.powertrain.driveline import Reach
from identify.model.powertrain.layout import Powertrain
from identify.model.powertrain.selector import Range


class Demand(NamedTuple):
    torque: Array
    """Of the sources: at the wheels, along the selected direction."""
    line: Array
    """The pressure for the brakes."""
    accelerator: Array
    """That pedal's effect."""
    brake_pedal: ArrayLike
    unmet: ArrayLike = 0.0
    """What the wire asks for beyond that torque, and a lower gear might give."""


def parameters(layout: Powertrain) -> tuple[Parameter, ...]:
    blends = float(layout.brake_booster == "electric")
    regeneration = (
        scale("regeneration.coasting", "m/s^2", "Deceleration with no pedal pressed", 0.5, 0.8),
        amount("regeneration.limit", "m/s^2", "The most deceleration from the motors", 2.0),
        share("regeneration.blending", "Share of the pedal's braking that they may take", blends),
    )
    return (
        *pedal.pedal_parameters(
            "accelerator", free_travel=0.02, progression=0.2 if layout.motors else -0.4
        ),
        *(regeneration if layout.motors else ()),
        *by_wire.PARAMETERS,
        *by_wire.LIMP_HOME,
    )


def request_among(inputs: Signals) -> str | None:
    return next((name for name in by_wire.REQUESTS if name in inputs), None)


def demand(
    values: Values, flow: Flow, inputs: Signals, car: Rolling, selected: Range, reach: Reach
) -> Demand:
    if "regeneration.limit" in values:
        limit = values["regeneration.limit"] * car.torque_per_acceleration()
        reach = reach._replace(lowest=jnp.maximum(reach.lowest, -limit))
    if "fault_level" in inputs:
        left = by_wire.limp_home(values, inputs["fault_level"], car.speed)
        reach = reach._replace(highest=jnp.maximum(left * reach.highest, reach.lowest))
    pedals = inputs.get("throttle", 0.0), inputs.get("brake_pedal", 0.0)
    if (request := request_among(inputs)) is None:
        return _of_pedals(values, flow, inputs, car, reach, pedals)

    asked, way = inputs[request], selected.way
    command = by_wire.command(values, flow, request, asked, car, way)
    driver = flow.outputs["overridden"] = by_wire.overridden(values, flow, inputs, asked)
    if request == "pedal_request":
        throttle, brake = (
            driver * own + (1 - driver) * jnp.maximum(sign * command, 0.0)
            for own, sign in zip(pedals, (1, -1), strict=True)
        )
        return _of_pedals(values, flow, inputs, car, reach, (throttle, brake))

    in_control = (1 - driver) * selected.engaged * (1 - inputs.get("speed_held", 0.0))
    braking = calipers.capacities(values, flow).sum()
    order = by_wire.order(values, flow, request, car, way, reach, braking, in_control)
    torque = jnp.clip(order.torque, reach.lowest, reach.highest)
    lacking = jnp.maximum(selected.engaged * reach.lowest - order.torque, 0.0)
    line = calipers.pressure_for(values, lacking + order.holding)
    own = _of_pedals(values, flow, inputs, car, reach, pedals)
    return own._replace(
        torque=driver * own.torque + (1 - driver) * torque,
        line=jnp.maximum(own.line, (1 - driver) * line),
        unmet=(1 - driver) * jnp.maximum(order.torque - torque, 0.0),
    )


def line_pressure(values: Values, flow: Flow, inputs: Signals) -> Array:
    """From the pedal, unless a pressure or a torque was logged in its place."""
    if "brake_pressure" in inputs:
        return jnp.maximum(inputs["brake_pressure"], 0.0)
    if "brake_torque" in inputs:
        torque = jnp.abs(inputs["brake_torque"]) * values["brakes.logged_torque_scale"]
        return calipers.pressure_for(values, torque)
    return actuation.master_pressure(flow)


def _of_pedals(
    values: Values,
    flow: Flow,
    inputs: Signals,
    car: Rolling,
    reach: Reach,
    pedals: tuple[ArrayLike, ArrayLike],
) -> Demand:
    accelerator = pedal.effect(values, "accelerator", pedals[0])
    line, released = line_pressure(values, flow, inputs), reach.lowest
    if "regeneration.coasting" in values:
        coasting = values["regeneration.coasting"] * car.torque_per_acceleration()
        released = jnp.maximum(reach.lowest, -coasting)
    torque = released + accelerator * (reach.highest - released)
    # A logged pressure or torque is what the friction brakes got, after any blending.
    if "regeneration.blending" in values and not {"brake_pressure", "brake_torque"} & set(inputs):
        wanted = calipers.cold_torque(values, line)
        taken = jnp.minimum(values["regeneration.blending"] * wanted, released - reach.lowest)
        torque, line = torque - taken, line * (1 - taken / (wanted + 1e-9))
    return Demand(torque, line, accelerator, pedals[1])
