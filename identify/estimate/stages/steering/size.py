"""How heavy a steering system is, as its rig shows it, where the car's priors are for another."""

import math
from dataclasses import replace

import numpy as np

from identify.estimate.rig.fit import RigFit
from identify.model.parameter_set import Estimate, ParameterSet

PLAUSIBLE = 2.0
"""Within this factor in mass, the priors are those of this car."""


def resized(known: ParameterSet, fit: RigFit) -> ParameterSet:
    """The system's priors for a car of the mass that `fit` suggests; none if that is `known`'s.

    Some values trade against each other, such as the frictions of rack and motor. Only the priors
    part them, so those of a car must not be left to part a truck's.
    """
    car = known.values()
    names = [n for n in known.free() if n.startswith("steering.") and known[n].is_prior]

    def growth(name: str, size: float) -> float:
        centre = known[name].parameter.centre
        return centre({**car, "mass": size * car["mass"]}) / centre(car) if centre(car) else 1.0

    votes = [
        math.log(fit.values[name] / car[name]) / math.log(growth(name, math.e))
        for name in names
        if name in fit.fitted and fit.pins(name) and fit.values[name] > 0 and growth(name, 2) > 1
    ]
    if not votes or abs(log_size := float(np.median(votes))) < math.log(PLAUSIBLE):
        return ParameterSet()
    return ParameterSet({n: _grown(known[n], growth(n, math.exp(log_size))) for n in names})


def _grown(prior: Estimate, factor: float) -> Estimate:
    spread = prior.std * (1 if prior.parameter.log else factor)
    return Estimate.from_prior(replace(prior.parameter, spread=spread), factor * prior.value)
