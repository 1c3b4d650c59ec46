"""Shortens a car's time step during a fit, until the solver's error cannot bias it."""

import numpy as np

from identify.estimate.driving.objective import DrivingObjective
from identify.model.common.time_step import DIVISOR
from identify.model.parameter import Values

MAX_CHANGE = 0.005
"""Of any signal's RMS: half the default threshold of verification, which has harder runs too."""
MAX_SHARE_OF_MISFIT = 0.25
"""A change that is so small beside the fit's own error moves no parameter."""


def step_divisor(objective: DrivingObjective, values: Values) -> float:
    """The least power of two at which halving the step hardly matters, within the limits."""
    divisor = values[DIVISOR.name]
    rough = objective.misfits(values)
    while 2 * divisor <= DIVISOR.limits[1]:
        fine = objective.misfits({**values, DIVISOR.name: 2 * divisor})
        if not any(_changes(objective, c, fine[c][:, 0], rough[c][:, 0]) for c in fine):
            break
        divisor, rough = 2 * divisor, fine
    return float(divisor)


def _changes(
    objective: DrivingObjective, channel: str, fine: np.ndarray, rough: np.ndarray
) -> bool:
    size = max(
        np.linalg.norm(objective.measured(channel)), objective.scale(channel) * len(fine) ** 0.5
    )
    allowed = max(MAX_CHANGE * size, MAX_SHARE_OF_MISFIT * np.linalg.norm(rough))
    return bool(np.linalg.norm(fine - rough) > allowed)
