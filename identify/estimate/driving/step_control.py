"""Shortens a car's time step during a fit, until the solver's error cannot bias it."""

import numpy as np

from identify.estimate.driving.objective import DrivingObjective
from identify.model.common.time_step import DIVISOR
from identify.model.parameter import Values

MAX_CHANGE = 0.005
"""The change allowed when the step is halved, as a fraction of a signal's RMS. It is half of
verification's default threshold, because verification includes harder runs."""
MAX_SHARE_OF_MISFIT = 0.25
"""A change below this fraction of the fit's own error moves no parameter."""


def step_divisor(objective: DrivingObjective, values: Values) -> float:
    """The least power of two at which halving the step hardly matters, within the limits."""
    divisor = values[DIVISOR.name]
    coarse = objective.misfits(values)
    while 2 * divisor <= DIVISOR.limits[1]:
        fine = objective.misfits({**values, DIVISOR.name: 2 * divisor})
        if not any(_changes(objective, c, fine[c][:, 0], coarse[c][:, 0]) for c in fine):
            break
        divisor, coarse = 2 * divisor, fine
    return float(divisor)


def _changes(
    objective: DrivingObjective, channel: str, fine: np.ndarray, coarse: np.ndarray
) -> bool:
    size = max(
        np.linalg.norm(objective.measured(channel)), objective.scale(channel) * len(fine) ** 0.5
    )
    allowed = max(MAX_CHANGE * size, MAX_SHARE_OF_MISFIT * np.linalg.norm(coarse))
    return bool(np.linalg.norm(fine - coarse) > allowed)
