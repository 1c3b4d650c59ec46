"""Steady cornering against a tolerance band round the simulation, modelled on ISO 19364."""

import math
from dataclasses import dataclass

import numpy as np

POINTS = 200
"""The number of time segments into which a signal is cut. Each one's mean is one point."""
STEPS_BETWEEN = 10
MIN_AY = 1.0
"""Lowest lateral acceleration that counts, in m/s². Below it, every model is inside the band."""


@dataclass(frozen=True)
class Tolerance:
    offset: float
    gain: float

    def at(self, value: np.ndarray) -> np.ndarray:
        return self.offset + self.gain * np.abs(value)


@dataclass(frozen=True)
class Tolerances:
    ay: Tolerance = Tolerance(0.1, 0.06)
    steering_wheel_angle: Tolerance = Tolerance(round(math.radians(5), 5), 0.03)
    sideslip: Tolerance = Tolerance(round(math.radians(0.3), 5), 0.04)
    roll: Tolerance = Tolerance(round(math.radians(0.2), 5), 0.2)


@dataclass(frozen=True)
class BandCheck:
    curve: str
    """The channel that is drawn against ay."""
    inside: float
    """The share of measured points in the band."""
    farthest: float
    """The largest distance of a point from the simulation. The band's edge is at 1."""


def check_band(
    curve: str, simulated: np.ndarray, measured: np.ndarray, tolerances: Tolerances
) -> BandCheck | None:
    """Check two arrays of [sample, (ay, curve)]. An ellipse of the tolerances sweeps the band."""
    line, points = _points(simulated), _points(measured)
    points = points[np.abs(points[:, 0]) >= MIN_AY]
    if not len(points) or not len(line):
        return None
    between = np.linspace(0, len(line) - 1, STEPS_BETWEEN * len(line))
    ay, values = (np.interp(between, np.arange(len(line)), column) for column in line.T)
    distances = np.hypot(
        (points[:, :1] - ay) / tolerances.ay.at(ay),
        (points[:, 1:] - values) / getattr(tolerances, curve).at(values),
    ).min(axis=1)
    return BandCheck(curve, float(np.mean(distances <= 1)), float(distances.max()))


def _points(samples: np.ndarray) -> np.ndarray:
    known = samples[np.isfinite(samples).all(axis=1)]
    segments = np.array_split(known, POINTS)
    return np.array([segment.mean(axis=0) for segment in segments if len(segment)]).reshape(-1, 2)
