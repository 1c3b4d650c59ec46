"""The sensor model: position on the body, gravity, offsets and delays.

A delay is a shift in time, so it is declared here and applied to whole signals afterwards.
"""

import math
from dataclasses import dataclass
from functools import cache
from types import ModuleType
from typing import Any

from identify.deferred import Array, jnp
from identify.model.common.planar import CREEP_SPEED
from identify.model.dynamics import Evaluation, Signals, Vehicle
from identify.model.parameter import GRAVITY, Parameter, Values

ANGULAR_RATES = ("roll_rate", "pitch_rate", "yaw_rate")
ACCELEROMETERS = ("ax", "ay", "az")
PLACED = (*ACCELEROMETERS, "vy", "sideslip")
"""Channels whose reading depends on where the sensor is."""

OFFSET_STD = {
    "steering_wheel_angle": ("rad", math.radians(3)),
    "road_wheel_angle": ("rad", math.radians(0.2)),
    "rear_wheel_angle": ("rad", math.radians(0.02)),
    "steering_torque": ("N*m", 0.2),
    "sensor_torque": ("N*m", 0.2),
    "rack_force": ("N", 50.0),
    "rack": ("m", 0.0005),
    "yaw_rate": ("rad/s", math.radians(0.5)),
    "roll_rate": ("rad/s", math.radians(0.5)),
    "pitch_rate": ("rad/s", math.radians(0.5)),
    "roll": ("rad", math.radians(1)),
    "pitch": ("rad", math.radians(1)),
    "sideslip": ("rad", math.radians(0.5)),
    "vy": ("m/s", 0.2),
    **{f"travel_{wheel}": ("m", 0.005) for wheel in ("fl", "fr", "rl", "rr")},
    **{f"fz_{wheel}": ("N", 100.0) for wheel in ("fl", "fr", "rl", "rr")},
    # An accelerometer mounted two degrees out of level.
    **dict.fromkeys(ACCELEROMETERS, ("m/s^2", 0.35)),
}
"""The sensors that a model is fitted to and scored on: the unit, and a typical offset."""
STRAIGHT_LINE_ERROR = {
    "speed": ("m/s", 0.1),
    "ax": OFFSET_STD["ax"],
    **{f"wheel_speed_{wheel}": ("rad/s", 0.3) for wheel in ("fl", "fr", "rl", "rr")},
    **dict.fromkeys(("engine_speed", "motor_speed"), ("rad/s", 5.0)),
    "drive_torque": ("N*m", 30.0),
    "brake_pressure": ("Pa", 1e5),
    "battery_power": ("W", 500.0),
    **dict.fromkeys(("energy", "fuel_energy", "electric_energy"), ("J", 1e4)),
    "fuel": ("kg", 2e-4),
}
"""The sensors of a straight-line run: the unit, and a typical error. Only `ax` has an offset."""
TYPICAL_ERROR = OFFSET_STD | STRAIGHT_LINE_ERROR
WIDENING = 10
"""The factor on an offset's prior std when the campaign says `offset: identify`."""
DELAY_STD, WIDE_DELAY_STD = 0.03, 0.1
"""A delay's prior std in s: by default, and with `delay: identify`."""


def offset_parameter(channel: str, wide: bool = False) -> Parameter:
    unit, std = OFFSET_STD[channel]
    meaning = f"What the {channel} sensor reads when the true value is zero"
    return Parameter(f"{channel}.offset", unit, meaning, 0.0, std * (WIDENING if wide else 1))


def delay_parameter(channel: str, wide: bool = False) -> Parameter:
    meaning = f"How late the {channel} sensor's reading is"
    std = WIDE_DELAY_STD if wide else DELAY_STD
    return Parameter(f"{channel}.delay", "s", meaning, 0.0, std, limits=(-10, 10))


# Roads are banked into their bends, and an accelerometer reads that as less acceleration. Without
# a gain on the sensor, the fit would put this into the car's roll gradient.
AY_GAIN = Parameter(
    "ay.gain",
    "1",
    "The ay sensor's reading per true value: its scale error, and the banking of bends",
    typical=1.0,
    spread=0.05,
    limits=(0.5, 2),
)


# A sensor's height counts from the centre of gravity, which is itself hard to find. An error in
# it adds roll acceleration to `ay`, which would otherwise be fitted as yaw inertia.
HEIGHT = Parameter(
    "sensors.height",
    "m",
    "How much higher the sensors sit than their stated positions say",
    typical=0.0,
    spread=0.03,
    limits=(-1, 1),
)


ROAD_WHEEL_GAIN = Parameter(
    "road_wheel_angle.gain",
    "1",
    "The logged road-wheel angle per true one. It is often a steering angle over a nominal ratio",
    typical=1.0,
    spread=0.06,
    limits=(0.2, 5),
    log=True,
)
VY_MISALIGNMENT = Parameter(
    "vy.misalignment",
    "rad",
    "The sideslip angle that the vy sensor reads when the car goes straight",
    typical=0.0,
    spread=OFFSET_STD["sideslip"][1],
    limits=(-0.5, 0.5),
)
LOCATED = ("ay", "vy", "sideslip")
"""The channels whose sensor position can be identified from driving."""
POSITION_STD = {"x": 0.25, "z": 0.1}
"""The standard deviation of a position that is not stated, as a share of the wheelbase."""
POSITION_TOLERANCE = 0.05
"""The standard deviation of a stated position along x, in m."""


def position_parameters(channel: str, wheelbase: float = 2.7) -> tuple[Parameter, ...]:
    """The position of a sensor in the runs that do not state it."""
    meanings = {
        "x": f"How far the {channel} sensor is ahead of the centre of gravity, if not stated",
        "z": f"How far the {channel} sensor is above the centre of gravity, if not stated",
    }
    return tuple(
        Parameter(
            f"{channel}.position_{axis}", "m", meanings[axis], 0.0, share * wheelbase, (-30, 30)
        )
        for axis, share in POSITION_STD.items()
    )


def position_error(channel: str) -> Parameter:
    meaning = f"How far the {channel} sensor is ahead of its stated position"
    return Parameter(f"{channel}.position_error", "m", meaning, 0.0, POSITION_TOLERANCE, (-30, 30))


def sensor_declarations() -> tuple[Parameter, ...]:
    return (
        *map(offset_parameter, OFFSET_STD),
        *map(delay_parameter, OFFSET_STD),
        *(parameter for channel in LOCATED for parameter in position_parameters(channel)),
        *map(position_error, LOCATED),
        *(AY_GAIN, ROAD_WHEEL_GAIN, VY_MISALIGNMENT, HEIGHT),
    )


@cache
def sensor_names() -> frozenset[str]:
    return frozenset(parameter.name for parameter in sensor_declarations())


def with_ideal_sensors(values: Values, but: tuple[str, ...] = ()) -> Values:
    """`values` with every sensor error at its neutral value, except names that end in `but`.

    No name is removed, because another set of names would need other compiled code.
    """
    neutral = {p.name: p.typical for p in sensor_declarations() if not p.name.endswith(but)}
    return {name: neutral.get(name, value) for name, value in values.items()}


def lever_velocity(position: Any, rates: Any, xp: ModuleType = jnp) -> Any:
    """ω × r: a body point's velocity less the centre of gravity's. `xp` is jax.numpy or numpy."""
    return xp.cross(rates, position)


def lever_acceleration(position: Any, rates: Any, accelerations: Any, xp: ModuleType = jnp) -> Any:
    """dω/dt × r + ω × (ω × r): a body point's acceleration less the centre of gravity's."""
    return xp.cross(accelerations, position) + xp.cross(rates, lever_velocity(position, rates, xp))


@dataclass(frozen=True)
class Instrumented:
    """A vehicle seen through its sensors.

    Besides the vehicle's own values it reads `CHANNEL.offset` for any input that has one,
    `CHANNEL.position` for each placed output and `CHANNEL.on_body` (1 or 0) for accelerometers.
    """

    vehicle: Vehicle

    @property
    def inputs(self) -> tuple[str, ...]:
        return self.vehicle.inputs

    @property
    def outputs(self) -> tuple[str, ...]:
        return (*self.vehicle.outputs, "sideslip")

    def start(self, values: Values, inputs: Signals) -> Array:
        return self.vehicle.start(values, _true_inputs(values, inputs))

    def evaluate(self, values: Values, state: Array, inputs: Signals) -> Evaluation:
        evaluation = self.vehicle.evaluate(values, state, _true_inputs(values, inputs))
        motion = evaluation.outputs
        placed = [name for name in PLACED if f"{name}.position" in values]
        readings = {name: _reading(name, values, motion) for name in placed}
        return evaluation._replace(outputs={**motion, **readings})


def _true_inputs(values: Values, inputs: Signals) -> Signals:
    true = {name: logged - values.get(f"{name}.offset", 0.0) for name, logged in inputs.items()}
    if "road_wheel_angle" in true:
        true["road_wheel_angle"] /= values.get(ROAD_WHEEL_GAIN.name, 1.0)
    return true


def _position(channel: str, values: Values) -> Array:
    x, z, error = (values.get(f"{channel}.position_{part}", 0.0) for part in ("x", "z", "error"))
    height = z + values.get(HEIGHT.name, 0.0)
    return values[f"{channel}.position"] + jnp.array([x + error, 0, height])


def _reading(channel: str, values: Values, motion: Signals) -> Array:
    position, rates = _position(channel, values), _vector(motion, *ANGULAR_RATES)
    if channel in ACCELEROMETERS:
        specific_force = _acceleration_at(position, motion, values[f"{channel}.on_body"])
        return specific_force[ACCELEROMETERS.index(channel)] * values.get(f"{channel}.gain", 1.0)
    vx, vy, _ = _vector(motion, "vx", "vy", "vz") + lever_velocity(position, rates)
    if channel == "vy":
        return vy + vx * values.get(VY_MISALIGNMENT.name, 0.0)
    # atan(vy / vx), without the pole at rest.
    return jnp.arctan(vy * vx / (vx**2 + CREEP_SPEED**2))


def _acceleration_at(position: Array, motion: Signals, on_body: Array) -> Array:
    """A body point's specific force in body axes or, if not `on_body`, its level acceleration."""
    level = _vector(motion, "ax", "ay", "az")
    specific_force = _into_body_axes(level + jnp.array([0, 0, GRAVITY]), motion)
    changes = _vector(motion, "roll_acceleration", "pitch_acceleration", "yaw_acceleration")
    lever = lever_acceleration(position, _vector(motion, *ANGULAR_RATES), changes)
    return on_body * specific_force + (1 - on_body) * level + lever


def _into_body_axes(level: Array, motion: Signals) -> Array:
    roll, pitch = _vector(motion, "roll", "pitch")
    x, y, z = level
    x, z = x * jnp.cos(pitch) - z * jnp.sin(pitch), x * jnp.sin(pitch) + z * jnp.cos(pitch)
    y, z = y * jnp.cos(roll) + z * jnp.sin(roll), z * jnp.cos(roll) - y * jnp.sin(roll)
    return jnp.array([x, y, z])


def _vector(motion: Signals, *names: str) -> Array:
    return jnp.array([motion.get(name, 0.0) for name in names])
