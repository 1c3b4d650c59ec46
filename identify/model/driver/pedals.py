"""Longitudinal control of a car with a powertrain: by its pedals, or by wire."""

from dataclasses import dataclass

from identify.deferred import Array, jnp
from identify.model.driver.control import Stateless
from identify.model.dynamics import Signals
from identify.model.parameter import GRAVITY, Values
from identify.model.powertrain.selector import REVERSE

PEDALS = ("throttle", "brake_pedal", "start_speed")
SPEED_GAIN, INTEGRAL_GAIN, FEED_FORWARD = 0.5, 0.3, 0.15
"""Accelerator travel per m/s of speed error, per m of its integral, and per m/s² expected."""
ACCELERATION_GAIN = 0.06
"""Travel per m/s² of acceleration error. It offsets the pedal's higher gain in a low gear."""
BRAKE_GAIN = 0.4
"""Brake travel per accelerator travel. It is below 1 because the brakes are stronger."""
FOOT_LAG = 0.05
ANTI_WINDUP_TIME = 0.3
HOLDING_TRAVEL = -0.9
STOP_SPEED = 0.05
"""Speed setpoint in m/s below which the driver holds the brake at `HOLDING_TRAVEL`."""


@dataclass(frozen=True)
class Pedals(Stateless):
    """Open-loop pedals. Each one's travel is `pace` times its factor, where that is positive."""

    accelerator: float = 1.0
    brake: float = -1.0

    inputs = ("pace",)
    drives = PEDALS

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals:
        return _pressed(
            values, self.accelerator * setpoints["pace"], self.brake * setpoints["pace"]
        )


@dataclass(frozen=True)
class SpeedByPedals:
    """Follows a speed with one foot, in the direction that the `selector` sets.

    While `open_loop` is 1 it follows `pedal` instead: positive is the accelerator, and negative the
    brake. The states are the integrator and the foot's position, both as accelerator travel.
    """

    inputs = ("pace", "pace_rate", "pedal", "open_loop")
    drives = PEDALS
    size = 2

    def start(self, values: Values, setpoints: Signals) -> Array:
        return jnp.array([0.0, HOLDING_TRAVEL * _stopping(setpoints)])

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals:
        scripted, own = (
            setpoints["open_loop"] * setpoints["pedal"],
            (1 - setpoints["open_loop"]) * state[1],
        )
        return _pressed(values, scripted + own, -scripted - BRAKE_GAIN * own)

    def rate(self, values: Values, state: Array, setpoints: Signals, motion: Signals) -> Array:
        direction, stopping = (
            jnp.where(setpoints["selector"] == REVERSE, -1.0, 1.0),
            _stopping(setpoints),
        )
        error = direction * (setpoints["pace"] - motion["speed"])
        expected_ax = setpoints["pace_rate"] + GRAVITY * jnp.sin(setpoints.get("grade", 0.0))
        wanted = state[0] + SPEED_GAIN * error + FEED_FORWARD * direction * expected_ax
        wanted += ACCELERATION_GAIN * direction * (setpoints["pace_rate"] - motion["ax"])
        given = jnp.clip(wanted, -1 / BRAKE_GAIN, 1)
        resting = jnp.maximum(stopping, setpoints["open_loop"])
        integrator_rate = INTEGRAL_GAIN * error + (given - wanted) / ANTI_WINDUP_TIME
        foot = jnp.where(stopping > 0, jnp.minimum(given, HOLDING_TRAVEL * stopping), given)
        return jnp.array(
            [
                (1 - resting) * integrator_rate - resting * state[0] / ANTI_WINDUP_TIME,
                (foot - state[1]) / FOOT_LAG,
            ]
        )


@dataclass(frozen=True)
class ByWire(Stateless):
    """Passes `pace` to the car as a by-wire request."""

    request: str

    inputs = ("pace",)

    @property
    def drives(self) -> tuple[str, ...]:
        return self.request, "start_speed"

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals:
        return {self.request: setpoints["pace"], "start_speed": values["driver.start_speed"]}


def _stopping(setpoints: Signals) -> Array:
    return jnp.maximum(1 - jnp.abs(setpoints["pace"]) / STOP_SPEED, 0)


def _pressed(values: Values, accelerator: Array, brake: Array) -> Signals:
    travels = jnp.clip(accelerator, 0, 1), jnp.clip(brake, 0, 1)
    return dict(zip(PEDALS, (*travels, values["driver.start_speed"]), strict=True))
