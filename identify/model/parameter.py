"""A parameter is declared once; the schema, the priors, the report and the docs derive from it."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

GRAVITY = 9.80665
AIR_DENSITY = 1.205

Values = Mapping[str, Any]
"""Parameter values by name: floats, arrays for tables, or JAX tracers of either."""


@dataclass(frozen=True)
class Parameter:
    """What a parameter means, and what is believed of it before any test.

    Only scalars are fitted by gradient. A table is an array-valued parameter without a spread.
    """

    name: str
    unit: str
    """The SI unit, as pint reads it. "1" is a pure number."""
    meaning: str
    typical: Any | Callable[[Values], Any] = field(default=None, compare=False)
    """The prior's centre, or a function of the parameters declared earlier. None: must be given."""
    spread: float = 0.0
    """The prior's standard deviation, of the logarithm if `log`. Zero: fixed unless set free."""
    limits: tuple[float, float] = (-math.inf, math.inf)
    """The physically possible range. A stated value outside it is refused."""
    log: bool = False
    """Whether it is a positive scale with a log-normal prior."""
    axle_correlation: float = 0.0
    """The prior's correlation with the same parameter of the other axle. Both axles run on one road
    and on similar tyres, so data on one also inform the other."""
    partner: tuple[str, float] | None = None
    """The short name of a correlated parameter of the same part, and the priors' correlation."""
    tolerance: float = 0.0
    """The relative uncertainty of a typical value that stays fixed. Unless the value is stated, it
    widens the intervals of the fitted parameters."""
    neutral: float | None = None
    """The value that switches its effect off. A parameter file that lacks it takes this value, so
    that a car which was fitted without the effect drives as it was fitted."""

    @property
    def other_axle(self) -> str:
        """The name of the same parameter on the other axle, or its own name if it has no axle."""
        own, other = ("front", "rear") if "front" in self.name else ("rear", "front")
        return self.name.replace(own, other)

    def centre(self, earlier: Values) -> Any:
        return self.typical(earlier) if callable(self.typical) else self.typical

    def within(self, part: str) -> "Parameter":
        """The same parameter as a member of `part`, named `part.name`."""
        return replace(self, name=f"{part}.{self.name}")


def members(values: Values, part: str) -> dict[str, Any]:
    """The values named `part.*`, under their short names."""
    prefix = f"{part}."
    return {name.removeprefix(prefix): v for name, v in values.items() if name.startswith(prefix)}
