"""Brake actuation: from the pedal through the booster to the master cylinder's pressure."""

from identify.deferred import Array, ArrayLike, jnp
from identify.model.common import pedal
from identify.model.common.curve import dead_zone, ramp, saturate
from identify.model.common.declare import amount, lag, scale
from identify.model.common.flow import Flow
from identify.model.parameter import Parameter, Values

BOOSTERS = ("vacuum", "electric")
STATES = {"master_pressure": (), "vacuum_used": ()}
PRESSURE_ROUNDING = 1e3
"""Pressure over which the kink at zero is smoothed, in Pa."""


def parameters(booster: str) -> tuple[Parameter, ...]:
    is_vacuum = booster == "vacuum"
    common = (
        *pedal.pedal_parameters("brake_pedal", free_travel=0.03, progression=0.4),
        scale("brake_pedal.force", "N", "Force on the pedal at full travel", 500.0),
        scale("brake_pedal.ratio", "1", "Push-rod force per pedal force", 3.5),
        Parameter("booster.gain", "1", "Output force per push-rod force", 4.5, 0, (1, 50)),
        amount("booster.assist", "N", "The most force that it adds", 4000.0 if is_vacuum else 6e3),
        lag("booster.lag", "Lag of the pressure behind the pedal", 0.05 if is_vacuum else 0.025),
        scale("master_cylinder.area", "m^2", "Piston area", 4.5e-4),
        amount("master_cylinder.hysteresis", "Pa", "Friction of seals, as a pressure", 0.5e5),
    )
    vacuum = (
        amount("booster.consumption", "1", "Share of the vacuum that one full stroke uses", 0.25),
        lag("booster.recovery", "Lag with which the vacuum is restored", 1.0),
    )
    return common + vacuum if is_vacuum else common


def press(values: Values, flow: Flow, booster: str, travel: ArrayLike, supply: ArrayLike) -> None:
    """Set the rates of pressure and vacuum. `supply` is 1 while the vacuum is being restored."""
    area, friction = values["master_cylinder.area"], values["master_cylinder.hysteresis"]
    force = values["brake_pedal.force"] * pedal.effect(values, "brake_pedal", travel)
    push_rod = force * values["brake_pedal.ratio"]
    vacuum = 1 - flow["vacuum_used"]
    assist = saturate((values["booster.gain"] - 1) * push_rod, values["booster.assist"] * vacuum)
    # Seal friction costs twice its value when the pedal is pressed, and nothing on release.
    excess = (push_rod + assist) / area - friction - flow["master_pressure"]
    rate = dead_zone(excess, friction) / values["booster.lag"]
    flow.move("master_pressure", rate, 1 / values["booster.lag"])
    if booster == "vacuum":
        stroke = jnp.maximum(rate, 0.0) * area / (values["booster.assist"] + 1.0)
        restored = supply * flow["vacuum_used"] / values["booster.recovery"]
        flow.move("vacuum_used", values["booster.consumption"] * stroke * vacuum - restored)


def master_pressure(flow: Flow) -> Array:
    return ramp(flow["master_pressure"], PRESSURE_ROUNDING)
