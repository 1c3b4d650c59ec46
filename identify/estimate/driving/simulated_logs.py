"""Frees `roll_scrub` for logs from a simulator whose tyres ignore the body's roll."""

from dataclasses import replace

import numpy as np

from identify.estimate.driving.atypical import ATYPICAL_CAR
from identify.estimate.driving.information import Linearisation
from identify.estimate.least_squares import SearchSpace
from identify.model.full.suspension.carriers import ROLL_SCRUB
from identify.model.parameter_set import ParameterSet

AS_SIMULATED = replace(ROLL_SCRUB, spread=0.6)
STEP = 0.01
MAX_ROLL_ERROR = 0.1
"""The roll error, as a fraction of the signal, below which logs may be simulated. Real roads are
too uneven for a model to follow roll so well."""


def with_roll_scrub(linear: Linearisation) -> SearchSpace | None:
    """The space with `roll_scrub` free, if a score test rejects a real tyre's value. Else None."""
    space, objective, name = linear.space, linear.objective, ROLL_SCRUB.name
    if name not in space.prior or name in space.free or not space.prior[name].is_prior:
        return None
    roll = [channel for channel in ("roll", "roll_rate") if channel in linear.misfits]
    if not any(linear.misfits[c][:, 0].std() < MAX_ROLL_ERROR * objective.scale(c) for c in roll):
        return None
    moved = objective.residuals({**linear.values, name: linear.values[name] + STEP})
    sensitivity = (moved - linear.residuals) / STEP
    shared = linear.jacobian.T @ sensitivity
    information = (
        sensitivity @ sensitivity - shared @ linear.covariance @ shared + AS_SIMULATED.spread**-2
    )
    if not abs(sensitivity @ linear.residuals) > ATYPICAL_CAR * np.sqrt(information):
        return None
    freed = ParameterSet.declared([AS_SIMULATED])
    return SearchSpace(space.prior.updated(freed), (*space.free, name))
