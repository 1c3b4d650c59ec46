"""A path on the ground for the driver to follow. The car starts at the origin, facing along x."""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import CubicSpline
from scipy.ndimage import gaussian_filter1d
from scipy.spatial import KDTree

from identify.errors import InputError
from identify.model.parameter import Values

KNOTS = 8192
"""Always as many, so that all paths share compiled code."""
ROUNDING = 0.7
"""In m: a kink becomes a bend of a few times this length."""
LONGEST = 20e3


@dataclass(frozen=True)
class Path:
    points: np.ndarray
    """x + iy, evenly spaced along it. Past the last, its curvature stays as it is."""

    @classmethod
    def through(cls, x: np.ndarray, y: np.ndarray) -> "Path":
        given = np.asarray(x) + 1j * np.asarray(y)
        given = given[np.abs(np.diff(given, prepend=np.inf)) > 1e-9]
        if len(given) < 2 or _along(given)[-1] > LONGEST:
            raise InputError(f"A path needs two different points, and at most {LONGEST:g} m.")
        for _ in range(2):
            # The second pass spaces the points by arc and no longer by the chords given.
            along = _along(given)
            given = CubicSpline(along, given, bc_type="natural")(np.linspace(0, along[-1], KNOTS))
        return cls(given)

    @property
    def length(self) -> float:
        return float(_along(self.points)[-1])

    @property
    def curvature(self) -> np.ndarray:
        spacing = self.length / (KNOTS - 1)
        turns = np.pad(np.diff(np.unwrap(np.angle(np.diff(self.points)))), 1, mode="edge")
        return np.asarray(gaussian_filter1d(turns / spacing, ROUNDING / spacing, mode="nearest"))

    def values(self, direction: float) -> Values:
        tangent = np.exp(1j * np.angle(self.points[1] - self.points[0]))
        start = [(-self.points[0] / tangent).imag, np.angle(direction / tangent)]
        return {
            "driver.curvature": self.curvature,
            "driver.path_spacing": self.length / (KNOTS - 1),
            "driver.path_start": np.array(start),
        }

    def offsets(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """How far to the path's left each position is."""
        tree = KDTree(np.column_stack([self.points.real, self.points.imag]))
        nearest = tree.query(np.column_stack([x, y]))[1]
        tangent = np.exp(1j * np.angle(np.gradient(self.points)))[nearest]
        return np.asarray(((x + 1j * y - self.points[nearest]) / tangent).imag)


def _along(points: np.ndarray) -> np.ndarray:
    return np.cumsum(np.abs(np.diff(points, prepend=points[0])))
