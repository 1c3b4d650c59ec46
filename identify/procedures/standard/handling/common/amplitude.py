"""The size of a steering input: an angle, or a lateral acceleration to reach."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from identify.procedures.simulate.plan import Plan
from identify.procedures.simulate.track import Track
from identify.procedures.standard.settings import Acceleration, Speed, SteeringAngle
from identify.signals.log import Log

Turn = Literal["left", "right"]
SIDES: dict[Turn, float] = {"left": 1.0, "right": -1.0}


@dataclass(frozen=True)
class Amplitude:
    speed: Speed = 100 / 3.6
    ay: Acceleration = 4.0
    steering_angle: SteeringAngle | None = None
    """At the steering wheel. If given, it takes the place of `ay`."""
    turn: Turn = "left"

    def steady_angle(self, track: Track, multiple: float = 1.0) -> float:
        """Signed. `multiple` scales the angle that holds `ay`, but not one that was given."""
        angle = self.steering_angle or multiple * track.steering_for(self.speed, self.ay)
        return SIDES[self.turn] * angle

    def drive_to_peak(
        self, track: Track, time: np.ndarray, shape: np.ndarray, peak: Callable[[np.ndarray], float]
    ) -> Log:
        """Steers in this shape, so far that the `peak` of the lateral acceleration is `ay`."""

        def drive(angle: float) -> Log:
            return track.drive(Plan(time, self.speed, {"steer": SIDES[self.turn] * angle * shape}))

        def reached(angle: float) -> float:
            ay = drive(angle)["ay"].values
            return peak(ay) if len(ay) == len(time) else np.nan

        return drive(self.steering_angle or track.sized(reached, self.speed, self.ay))
