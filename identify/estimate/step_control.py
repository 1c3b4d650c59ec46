"""Shortens a car's time step until halving it no longer changes the calibration runs."""

import numpy as np

from identify.estimate.driving_objective import DrivingObjective
from identify.model.parameter import Values
from identify.model.time_step import DIVISOR

MAX_CHANGE = 0.005
"""Of any signal's RMS: half the default threshold of verification, which has harder runs too."""


def step_divisor(objective: DrivingObjective, values: Values) -> float:
    """The least power of two at which step halving passes, or the largest that is allowed."""
    divisor = values[DIVISOR.name]
    rough = objective.misfits(values)
    while 2 * divisor <= DIVISOR.limits[1]:
        fine = objective.misfits({**values, DIVISOR.name: 2 * divisor})
        if not any(_changes(objective, c, fine[c][:, 0] - rough[c][:, 0]) for c in fine):
            break
        divisor, rough = 2 * divisor, fine
    return float(divisor)


def _changes(objective: DrivingObjective, channel: str, difference: np.ndarray) -> bool:
    size = max(np.sqrt(np.mean(objective.measured(channel) ** 2)), objective.scale(channel))
    return not np.sqrt(np.mean(difference**2)) <= MAX_CHANGE * size
