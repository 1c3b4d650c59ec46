"""Longitudinal control. The setpoint `pace` is a speed, an acceleration or a torque.

The values include `driver.start_speed` and `driver.direction` (1 forward, -1 in reverse).
"""

from dataclasses import dataclass

from identify.deferred import Array, jnp
from identify.model.driver.control import Stateless, limited
from identify.model.dynamics import Signals
from identify.model.full.corners import WHEELS, on_both_wheels
from identify.model.parameter import Values

WHEEL_TORQUES = tuple(f"{kind}_torque_{wheel}" for kind in ("drive", "brake") for wheel in WHEELS)
FOOT_LAG = 0.03  # s
SPEED_GAINS = (4.0, 4.0)
ACCELERATION_GAINS = (0.2, 5.0)
"""Proportional and integral gains, from the error to an acceleration."""
ANTI_WINDUP_TIME = 0.25
"""Time constant of the back-calculation that unwinds the integrator, in s."""
MAX_ACCELERATION = 14.0  # m/s²
SLIP_LIMIT = 0.15
"""The slip ratio at which the driver halves the demand."""
CREEP_SPEED = 0.5
"""Speed in m/s below which the drive holds the car, and the brakes release."""


@dataclass(frozen=True)
class ImposedSpeed(Stateless):
    """Passes the speed setpoint to a car that takes its speed as an input."""

    inputs = ("pace", "pace_rate")
    drives = ("speed", "ax")

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals:
        return {"speed": setpoints["pace"], "ax": setpoints["pace_rate"]}


@dataclass(frozen=True)
class ImposedAcceleration:
    """Integrates an acceleration setpoint, for a car that takes its speed as an input."""

    inputs = ("pace",)
    drives = ("speed", "ax")
    size = 1

    def start(self, values: Values, setpoints: Signals) -> Array:
        return jnp.array([values["driver.start_speed"]])

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals:
        return {"speed": state[0], "ax": setpoints["pace"]}

    def rate(self, values: Values, state: Array, setpoints: Signals, motion: Signals) -> Array:
        return jnp.array([setpoints["pace"]])


@dataclass(frozen=True)
class WheelTorque(Stateless):
    """Open-loop total wheel torque: drive in the direction of travel, and braking against it."""

    inputs = ("pace",)
    drives = WHEEL_TORQUES

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals:
        driving = setpoints["pace"] * values["driver.direction"] > 0
        drive = jnp.where(driving, setpoints["pace"], 0.0)
        return _wheel_torques(values, drive, jnp.abs(setpoints["pace"] - drive))


@dataclass(frozen=True)
class PaceControl:
    """Feed-forward and PI control of speed or acceleration, by wheel torques.

    `coasting` sets the demand to zero. The states are the integrator, and the accelerations
    demanded of the drive and of the brakes.
    """

    of_speed: bool = True

    inputs = ("pace", "pace_rate", "coasting")
    drives = WHEEL_TORQUES
    size = 3

    def start(self, values: Values, setpoints: Signals) -> Array:
        return jnp.zeros(self.size)

    def commands(self, values: Values, state: Array, setpoints: Signals) -> Signals:
        torque = values["mass"] * values["tyre_rear.unloaded_radius"] * state
        return _wheel_torques(values, torque[1], torque[2])

    def rate(self, values: Values, state: Array, setpoints: Signals, motion: Signals) -> Array:
        error = setpoints["pace"] - motion["vx" if self.of_speed else "ax"]
        proportional, integral = SPEED_GAINS if self.of_speed else ACCELERATION_GAINS
        wanted = (
            setpoints["pace_rate" if self.of_speed else "pace"] + proportional * error + state[0]
        )
        slips = jnp.array([motion[f"slip_ratio_{wheel}"] for wheel in WHEELS]) / SLIP_LIMIT
        given = (
            (1 - setpoints["coasting"]) * limited(wanted, MAX_ACCELERATION) / (1 + (slips**4).max())
        )
        against = jnp.maximum(-jnp.sign(given) * motion["vx"] / CREEP_SPEED, 0.0)
        braking = against**2 / (1 + against**2)
        asked = jnp.array([given * (1 - braking), jnp.abs(given) * braking])
        integrator_rate = integral * error + (given - wanted) / ANTI_WINDUP_TIME
        return jnp.concatenate([jnp.array([integrator_rate]), (asked - state[1:]) / FOOT_LAG])


def _wheel_torques(values: Values, drive: Array, brake: Array) -> Signals:
    def per_wheel(total: Array, front: Array) -> Array:
        return total * on_both_wheels([front, 1 - front]) / 2

    torques = (
        *per_wheel(drive, values["drive_share_front"]),
        *per_wheel(brake, values["brake_share_front"]),
    )
    return dict(zip(WHEEL_TORQUES, torques, strict=True)) | {"drive_torque": drive}
