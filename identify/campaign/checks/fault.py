"""A mistake of sign or unit in how a channel was mapped."""

import math
from dataclasses import dataclass

FLIPPED = "its sign is flipped"
DEGREE = math.pi / 180


@dataclass(frozen=True)
class Fault:
    channel: str
    factor: float
    """Multiplying the channel by this mends it."""
    cause: str
    really: str | None = None
    """The channel that it is, if it was mapped to the wrong one."""
    runs: tuple[str, ...] = ()
    evidence: str = ""
    rival: str | None = None
    """What else, were it wrong, would explain the data about as well."""
    steering_gain: float | None = None
    """Where no known mistake fits, so that the stated wheelbase or steering ratio is in doubt:
    how many times as much the car is steered as those ask."""
