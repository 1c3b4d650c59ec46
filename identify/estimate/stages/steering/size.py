"""Rescales the steering's priors where the rig shows a much heavier or lighter vehicle."""

import math
from dataclasses import replace

import numpy as np

from identify.estimate.rig.fit import RigFit
from identify.model.parameter_set import Estimate, ParameterSet

MAX_MASS_RATIO = 2.0
"""The factor in mass within which the priors are kept as they are."""


def resized(known: ParameterSet, fit: RigFit) -> ParameterSet:
    """The steering's priors for the mass that `fit` suggests. Empty if that is near the known mass.

    The rig sees some values only as a sum, such as the frictions of rack and motor. Their priors
    decide the split, so a truck needs a truck's priors.
    """
    car = known.values()
    names = [n for n in known.free() if n.startswith("steering.") and known[n].is_prior]

    def growth(name: str, size: float) -> float:
        centre = known[name].parameter.centre
        return centre({**car, "mass": size * car["mass"]}) / centre(car) if centre(car) else 1.0

    log_ratios = [
        math.log(fit.values[name] / car[name]) / math.log(growth(name, math.e))
        for name in names
        if name in fit.fitted
        and fit.identifies(name)
        and fit.values[name] > 0
        and growth(name, 2) > 1
    ]
    if not log_ratios or abs(log_size := float(np.median(log_ratios))) < math.log(MAX_MASS_RATIO):
        return ParameterSet()
    return ParameterSet({n: _grown(known[n], growth(n, math.exp(log_size))) for n in names})


def _grown(prior: Estimate, factor: float) -> Estimate:
    std = prior.std * (1 if prior.parameter.log else factor)
    return Estimate.from_prior(replace(prior.parameter, spread=std), factor * prior.value)
