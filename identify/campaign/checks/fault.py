"""A mistake of sign or unit in how a channel was mapped."""

import math
from dataclasses import dataclass

FLIPPED = "its sign is flipped"
DEGREE = math.pi / 180


@dataclass(frozen=True)
class Fault:
    channel: str
    factor: float
    """The factor that corrects the channel."""
    cause: str
    actual_channel: str | None = None
    """The channel that the column holds, if it was mapped to the wrong one."""
    actual_unit: str | None = None
    """The unit that the column holds, if it was read in the wrong one."""
    runs: tuple[str, ...] = ()
    unproven: tuple[str, ...] = ()
    """Those of the runs that only share the mapping, and show neither the fault nor its absence."""
    evidence: str = ""
    alternative: str | None = None
    """Something else that would explain the data about as well if it were wrong."""
    steering_gain: float | None = None
    """The logged steering over what the stated wheelbase and steering ratio predict. It is set
    where no known mistake fits, so that those values are in doubt."""
