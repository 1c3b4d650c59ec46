"""ABS and traction control. Both act on the sliding speed of a tyre in excess of a target."""

import numpy as np

from identify.deferred import Array, jnp
from identify.model.common.curve import ramp, step
from identify.model.common.declare import amount, scale, share
from identify.model.common.flow import Flow
from identify.model.common.rolling import Rolling
from identify.model.full.corners import opposite
from identify.model.parameter import Parameter, Values

STATES = {"traction_cut": (4,)}
IS_REAR = np.array([False, False, True, True])

SLIDING_ALLOWED = 0.6
"""Sliding speed allowed on top of the slip, in m/s. At low speed a slip ratio is mostly noise."""
ABS_BANDWIDTH = 35.0
"""Bandwidth of the ABS's slip control, in rad/s."""
ABS_SPEEDS = (1.0, 2.0)
"""Speeds between which ABS fades in, in m/s, so that the brakes can hold a car at rest."""
QUICK_CUT, SLOW_CUT, SLOW_CUT_LAG = 0.5, 8.0, 0.5
"""Traction control divides the torque by 1 + cut. The cut per m/s of excess sliding has an
immediate part, and a slow part with this time constant in s."""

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
    values: Values, car: Rolling, supplied: Array, pressure: Array, spin_rate: Array, gains: Array
) -> Array:
    """The rate of each wheel's pressure.

    The rear axle is select-low, and the difference between the front pressures is limited. Both
    reduce the yaw moment on split friction.
    """
    direction, speed = jnp.sign(car.speed), jnp.abs(car.ground_speed)
    active = values["abs.enabled"] * step(jnp.abs(car.speed), *ABS_SPEEDS)
    margin = values["abs.slip"] * speed + SLIDING_ALLOWED + direction * car.sliding
    margin_rate = direction * (spin_rate * car.radius - (1 - values["abs.slip"]) * car.acceleration)
    # The torque rate that would close the margin as a critically damped spring does.
    torque_rate = ABS_BANDWIDTH * (ABS_BANDWIDTH * margin + 2 * margin_rate) * car.inertia
    valve = torque_rate / (car.radius * gains + 1e-12)
    valve = jnp.where(IS_REAR, jnp.minimum(valve, opposite(valve)), valve)

    lag = values["brakes.lag"]
    without_abs = (supplied - pressure) / lag
    withheld = jnp.maximum(opposite(supplied - pressure) - values["abs.front_difference"], 0.0)
    balanced = without_abs - jnp.where(IS_REAR, 0.0, withheld) / lag
    max_dump_rate = -jnp.minimum(values["abs.dump_rate"], pressure * 2 * ABS_BANDWIDTH)
    controlled = jnp.minimum(without_abs, jnp.maximum(jnp.minimum(valve, balanced), max_dump_rate))
    return without_abs + active * (controlled - without_abs)


def torque_allowed(values: Values, flow: Flow, car: Rolling, direction: Array) -> Array:
    """The fraction of its driving or regenerating torque that each wheel is allowed."""
    spinning = direction * car.sliding > 0
    enabled = jnp.where(spinning, values["traction_control.enabled"], values["abs.enabled"])
    excess = enabled * _excess(values, car, jnp.abs(car.sliding))
    return 1 / (
        1 + QUICK_CUT * excess + flow.follow("traction_cut", SLOW_CUT * excess, SLOW_CUT_LAG)
    )


def traction_pressures(values: Values, car: Rolling, direction: Array) -> Array:
    """The pressure on a spinning wheel, which moves torque across an open differential."""
    excess = _excess(values, car, direction * car.sliding)
    gain = values["traction_control.enabled"] * values["traction_control.braking"]
    return gain * ramp(excess - opposite(excess), 0.1)


def _excess(values: Values, car: Rolling, sliding: Array) -> Array:
    allowed = values["traction_control.slip"] * jnp.abs(car.ground_speed) + SLIDING_ALLOWED
    return ramp(sliding - allowed, 0.1)
