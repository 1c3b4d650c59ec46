"""ABS and traction control. Both act on how much faster a tread slides than it should."""

import jax.numpy as jnp
import numpy as np
from jax import Array

from identify.model.common.curve import ramp, step
from identify.model.common.declare import amount, scale, share
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.full.corners import opposite
from identify.model.parameter import Parameter, Values

STATES = {"traction_cut": (4,)}
IS_REAR = np.array([False, False, True, True])

SLIDING_ALLOWED = 0.6
"""In m/s, on top of the slip: at a crawl, a slip ratio is mostly noise."""
ABS_BANDWIDTH = 35.0
"""In rad/s: how fast a wheel is brought back to its slip."""
ABS_SPEEDS = (1.0, 2.0)
"""ABS fades in between these, in m/s, so that the brakes can hold a car at rest."""
QUICK_CUT, SLOW_CUT, CUT_LAG = 0.5, 8.0, 0.5
"""Traction control divides torque by 1 + cut. Per m/s of excess, the cut is the first at once,
and the second more after the lag in s."""

PARAMETERS = (
    share("abs.enabled", "1 on, 0 off", 1.0),
    Parameter("abs.slip", "1", "Slip ratio that ABS holds", 0.11, 0.03, (0.02, 0.5)),
    scale("abs.dump_rate", "Pa/s", "The fastest that it lets pressure out", 2e8),
    amount(
        "abs.front_difference",
        "Pa",
        "The most pressure that a front wheel gets beyond the one that ABS holds back",
        20e5,
    ),
    share("traction_control.enabled", "1 on, 0 off", 1.0),
    Parameter("traction_control.slip", "1", "Slip ratio where it acts", 0.08, 0.03, (0.02, 0.5)),
    amount(
        "traction_control.braking",
        "Pa*s/m",
        "Pressure on a wheel per speed by which it outspins the opposite one",
        15e5,
    ),
)


def pressure_rates(
    values: Values, car: Rolling, offered: Array, pressure: Array, spin_rate: Array, gains: Array
) -> Array:
    """How each wheel's pressure changes. The rear wheels share the lower of their two limits, and
    the front ones stay near each other: on split friction, both hold the yaw moment down."""
    way, speed = jnp.sign(car.speed), jnp.abs(car.ground_speed)
    active = values["abs.enabled"] * step(jnp.abs(car.speed), *ABS_SPEEDS)
    margin = values["abs.slip"] * speed + SLIDING_ALLOWED + way * car.sliding
    margin_rate = way * (spin_rate * car.radius - (1 - values["abs.slip"]) * car.acceleration)
    # The torque rate that would close the margin as a critically damped spring does.
    torque_rate = ABS_BANDWIDTH * (ABS_BANDWIDTH * margin + 2 * margin_rate) * car.inertia
    valve = torque_rate / (car.radius * gains + 1e-12)
    valve = jnp.where(IS_REAR, jnp.minimum(valve, opposite(valve)), valve)

    lag = values["brakes.lag"]
    unaided = (offered - pressure) / lag
    withheld = jnp.maximum(opposite(offered - pressure) - values["abs.front_difference"], 0.0)
    evened = unaided - jnp.where(IS_REAR, 0.0, withheld) / lag
    emptying = -jnp.minimum(values["abs.dump_rate"], pressure * 2 * ABS_BANDWIDTH)
    controlled = jnp.minimum(unaided, jnp.maximum(jnp.minimum(valve, evened), emptying))
    return unaided + active * (controlled - unaided)


def torque_allowed(values: Values, flow: Flow, car: Rolling, way: Array) -> Array:
    """The share of its drive or regeneration that each wheel may have."""
    spinning = way * car.sliding > 0
    enabled = jnp.where(spinning, values["traction_control.enabled"], values["abs.enabled"])
    excess = enabled * _excess(values, car, jnp.abs(car.sliding))
    return 1 / (1 + QUICK_CUT * excess + flow.follow("traction_cut", SLOW_CUT * excess, CUT_LAG))


def traction_pressures(values: Values, car: Rolling, way: Array) -> Array:
    """Braking the wheel that spins sends torque across an open differential to the other."""
    excess = _excess(values, car, way * car.sliding)
    gain = values["traction_control.enabled"] * values["traction_control.braking"]
    return gain * ramp(excess - opposite(excess), 0.1)


def _excess(values: Values, car: Rolling, sliding: Array) -> Array:
    allowed = values["traction_control.slip"] * jnp.abs(car.ground_speed) + SLIDING_ALLOWED
    return ramp(sliding - allowed, 0.1)
