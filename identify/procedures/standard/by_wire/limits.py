"""How an answer to a request is read, and what passes."""

from dataclasses import dataclass
from typing import Annotated, Literal

from identify.procedures.standard.settings import Acceleration, Duration, Share, within

Torque = Annotated[float, within("N*m", 0.1, 1e6)]
Kind = Literal["acceleration", "torque"]
GENTLE_ACCELERATION, GENTLE_TORQUE = 1.0, 500.0
"""Requests below these have their own limits on the steady error."""


@dataclass(frozen=True)
class ByWireLimits:
    response_time: Duration = 0.3
    execution_time: Duration = 0.5
    overshoot: Acceleration = 0.5
    gentle_acceleration_error: Acceleration = 0.3
    acceleration_error: Acceleration = 0.5
    gentle_torque_error: Torque = 15.0
    torque_error: Share = 0.03
    amplitude_error: Share = 0.03
    shift_time: Duration = 0.5

    def steady_error(self, asked: float, of_torque: bool) -> float:
        # Rounded, so that noise on a request of exactly 1 m/s² does not choose the limit.
        asked = float(f"{abs(asked):.2g}") if not of_torque else abs(asked)
        if of_torque:
            return self.gentle_torque_error if asked < GENTLE_TORQUE else self.torque_error * asked
        gentle = asked < GENTLE_ACCELERATION
        return self.gentle_acceleration_error if gentle else self.acceleration_error


@dataclass(frozen=True)
class ResponseThresholds:
    request: Kind = "acceleration"
    """What a simulation asks for. A log says for itself."""
    response_level: Share = 0.1
    execution_level: Share = 0.9
    limits: ByWireLimits = ByWireLimits()
