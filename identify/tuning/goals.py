"""What a design may change, and what it is to achieve."""

import math
from dataclasses import dataclass

import numpy as np

from identify.model.parameter import Parameter
from identify.procedures.standard.requested import RequestedMetric

ROUNDING = 1e-9
"""The distance within which a coordinate stands for exactly the start or a bound."""


@dataclass(frozen=True)
class DesignVariable:
    """A scalar parameter and its bounds, in SI.

    A search sees it as a coordinate from 0 to 1, which is logarithmic for a positive scale.
    """

    parameter: Parameter
    start: float
    """The value in the car that is tuned. It may lie outside the bounds."""
    low: float
    high: float
    unmodelled: str | None = None
    """Why the model cannot show what it does to these goals. Such a variable is not tuned."""

    @property
    def name(self) -> str:
        return self.parameter.name

    @property
    def nearest_to_start(self) -> float:
        return min(max(self.start, self.low), self.high)

    @property
    def home(self) -> float:
        """The coordinate that is nearest to the start."""
        if self._is_logarithmic:
            return math.log(self.nearest_to_start / self.low) / math.log(self.high / self.low)
        return (self.nearest_to_start - self.low) / (self.high - self.low)

    def value_at(self, coordinate: float) -> float:
        for place, exact in ((self.home, self.nearest_to_start), (0, self.low), (1, self.high)):
            if abs(coordinate - place) < ROUNDING:
                return exact
        if self._is_logarithmic:
            return float(self.low * (self.high / self.low) ** coordinate)
        return float(self.low + (self.high - self.low) * coordinate)

    @property
    def _is_logarithmic(self) -> bool:
        return self.parameter.log and self.low > 0


@dataclass(frozen=True)
class Goal:
    """A target for a metric, where `low` equals `high`, or else limits on it. All in SI."""

    request: RequestedMetric
    test: str
    """The test with the settings that were written for it, as a label."""
    low: float
    high: float
    tolerance: float
    """The unit in which a miss is counted. A target is met within one; a limit allows none."""

    @property
    def is_target(self) -> bool:
        return self.low == self.high

    @property
    def accepted(self) -> tuple[float, float]:
        """The lowest and the highest value that meet the goal."""
        slack = self.tolerance if self.is_target else 0.0
        return self.low - slack, self.high + slack

    def is_met_by(self, value: float) -> bool:
        """False for NaN, which stands for a metric that the car does not yield."""
        return bool(self.accepted[0] <= value <= self.accepted[1])

    def miss(self, value: float) -> float:
        """The distance from the target, or beyond the limits, in tolerances."""
        return float(abs(value - np.clip(value, self.low, self.high)) / self.tolerance)


@dataclass(frozen=True)
class DesignBrief:
    """The content of a goals file."""

    variables: tuple[DesignVariable, ...]
    goals: tuple[Goal, ...]
