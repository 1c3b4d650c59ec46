"""The coupling of engine and gearbox: an automated clutch, or a torque converter with lock-up."""

from typing import NamedTuple

from identify.deferred import Array, jnp
from identify.model.common.curve import curve_parameters, look_up, step
from identify.model.common.declare import scale, times
from identify.model.parameter import Parameter, Values

LOCK_UP_RANGE = 1.15
"""Speed at which the lock-up clutch is fully closed, relative to where it begins to close."""


def parameters(kind: str) -> tuple[Parameter, ...]:
    capacity = scale(
        "clutch.capacity", "N*m", "The most that it carries", times(1.4, "engine.torque")
    )
    if kind == "clutch":
        meaning = "Speed at which it has closed fully; it begins to bite just above idle"
        return capacity, scale(
            "clutch.closed_speed", "rad/s", meaning, times(2.6, "engine.idle_speed")
        )
    stall, lock = (times(share, "engine.max_speed") for share in (0.38, 0.19))
    own = (
        scale("stall_speed", "rad/s", "Engine speed at its peak torque, car held", stall, 0.2),
        *curve_parameters(
            "capacity",
            "Pump torque per that at stall and the same speed, against turbine per pump speed",
            ("1", "1"),
            (-1.0, 0.0, 0.4, 0.7, 0.88, 1.0, 1.2, 2.0),
            (1.1, 1.0, 0.97, 0.82, 0.5, 0.0, -0.6, -2.0),
        ),
        *curve_parameters(
            "torque_ratio",
            "Turbine per pump torque, against turbine per pump speed",
            ("1", "1"),
            (-1.0, 0.0, 0.45, 0.88, 2.0),
            (2.0, 2.0, 1.5, 1.0, 1.0),
        ),
        scale("lock_up_speed", "rad/s", "Turbine speed at which the clutch begins to close", lock),
    )
    return capacity, *(parameter.within("converter") for parameter in own)


class Coupling(NamedTuple):
    capacity: Array
    """The torque that the clutch can carry."""
    locking: Array
    """A factor that rises from 0 to 1 as the gearbox turns fast enough for the slip to end."""
    pump: Array | float = 0.0
    """The torque that the fluid takes from the engine."""
    torque_ratio: Array | float = 1.0
    damping: Array | float = 0.0
    """About -d(turbine torque)/d(turbine speed)."""

    @classmethod
    def of(
        cls, values: Values, kind: str, engine: Array, gearbox: Array, closed: Array, gear: Array
    ) -> "Coupling":
        """The coupling at these speeds of the engine and the gearbox's input shaft.

        `closed` is 0 in neutral. A converter stays unlocked in the launch gears, where it damps
        driveline shuffle.
        """
        max_torque = closed * values["clutch.capacity"]
        if kind == "clutch":
            # Capacity falls with speed, so a load that would stall the engine slips instead.
            closing = 1.05 * values["engine.idle_speed"], values["clutch.closed_speed"]
            capacity = max_torque * step(jnp.maximum(engine, gearbox), *closing)
            return cls(capacity, closed * step(gearbox, *closing))
        ratio = jnp.clip(gearbox * engine / (engine**2 + 1.0), -1.0, 2.0)
        size = closed * values["engine.torque"] * engine / values["converter.stall_speed"] ** 2
        capacity_factor, slope = look_up(values, "converter.capacity", ratio)
        begins = values["converter.lock_up_speed"]
        locking = step(gearbox, begins, LOCK_UP_RANGE * begins) * step(gear, 1.5, 2.0)
        return cls(
            max_torque * locking,
            closed * locking,
            size * engine * capacity_factor,
            look_up(values, "converter.torque_ratio", ratio).value,
            jnp.abs(size * slope),
        )
