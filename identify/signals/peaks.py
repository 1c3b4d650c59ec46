"""Peaks between samples, by the parabola through three points."""

from typing import Any

import numpy as np


def vertex(before: Any, at: Any, after: Any) -> tuple[Any, Any]:
    """The parabola's vertex: its distance from the middle point in samples, and its height."""
    # The differences come first, so that the curvature of a very flat peak cannot round to zero.
    shift = (before - after) / (2 * ((before - at) + (after - at)))
    return shift, at - (before - after) * shift / 4


def interpolated_peak(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The position and the height of the maximum, interpolated between samples."""
    top = int(np.argmax(y))
    if top in (0, len(y) - 1):
        return float(x[top]), float(y[top])
    shift, height = vertex(*y[top - 1 : top + 2])
    return float(x[top] + shift * (x[top + 1] - x[top - 1]) / 2), float(height)
