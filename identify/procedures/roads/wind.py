"""Wind over the ground: a mean, and gusts about it."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from scipy.signal import lfilter

from identify.procedures.simulate.plan import INTERVAL
from identify.procedures.standard.settings import within

GUST_TIME = 3.0
"""In s: for how long a gust keeps its strength."""


@dataclass(frozen=True)
class Wind:
    speed: Annotated[float, within("m/s", 0, 60)] = 0.0
    angle: Annotated[float, within("rad", -2 * np.pi, 2 * np.pi)] = 0.0
    """Zero is a headwind at the start, and a quarter turn is wind from the left."""
    gusts: Annotated[float, within("m/s", 0, 20)] = 0.0
    """The standard deviation of each of its two components."""

    @property
    def blows(self) -> bool:
        return bool(self.speed or self.gusts)

    def sampled(self, samples: int, random: np.random.Generator) -> np.ndarray:
        """Headwind + i wind from the left. The gusts are Gauss-Markov."""
        kept = np.exp(-INTERVAL / GUST_TIME)
        # Drawn sample by sample, so that a longer drive meets the same gusts at first.
        shocks = random.normal(size=(samples, 2)) @ np.array([1, 1j])
        shocks[1:] *= np.sqrt(1 - kept**2)
        gusts = lfilter([1], [1, -kept], shocks)
        return np.asarray(self.speed * np.exp(1j * self.angle) + self.gusts * gusts)


def wind_inputs(wind: np.ndarray) -> dict[str, np.ndarray]:
    return {"wind_speed": np.abs(wind), "wind_angle": np.unwrap(np.angle(wind))}
