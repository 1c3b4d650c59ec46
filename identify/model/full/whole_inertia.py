"""The whole vehicle's roll and pitch inertia, as an inertia rig measures them.

The model's own parameters are the sprung mass's, so these are converted before a fit.
"""

import math
from collections.abc import Iterable
from dataclasses import replace

from identify.errors import InputError
from identify.model.full.statics import Statics
from identify.model.parameter import Parameter
from identify.model.parameter_set import Z_95, Estimate, ParameterSet, Source

WHOLE_INERTIAS = tuple(
    Parameter(
        f"{axis}_inertia",
        "kg*m^2",
        f"{axis.title()} inertia of the whole vehicle about its centre of gravity",
        limits=(1e-5, 1e8),
        log=True,
    )
    for axis in ("roll", "pitch")
)
SPRUNG_INERTIAS = {parameter.name: f"sprung_{parameter.name}" for parameter in WHOLE_INERTIAS}


def with_sprung_inertias(parameters: Iterable[Parameter], stated: ParameterSet) -> ParameterSet:
    """`stated` with each whole inertia replaced by the sprung mass's."""
    if not SPRUNG_INERTIAS.keys() & set(stated):
        return stated
    car, found = ParameterSet.declared(parameters, stated), {}
    unladen = car.values() | {"payload_mass": 0 * car["payload_mass"].value}
    inertia = Statics.of(unladen | {"payload_inertia": 0 * unladen["payload_inertia"]}).body.inertia
    masses = (car[f"{axle}.unsprung_mass"] for axle in ("front", "rear"))
    tolerance = max(m.parameter.tolerance if m.is_prior else m.std for m in masses)
    for axis, (name, own) in enumerate(SPRUNG_INERTIAS.items()):
        if name in stated:
            unsprung = float(inertia[axis, axis]) - car[own].value
            found[own] = _sprung(stated[name], car[own].parameter, unsprung, tolerance)
    return stated.only(n for n in stated if n not in SPRUNG_INERTIAS).updated(ParameterSet(found))


def _sprung(whole: Estimate, parameter: Parameter, unsprung: float, tolerance: float) -> Estimate:
    """The whole less the unsprung masses' part, whose relative uncertainty is `tolerance`."""
    if whole.value <= unsprung:
        raise InputError(
            f"vehicle: {whole.parameter.name} is {whole.value:.4g} kg m², but the unsprung masses "
            f"alone give {unsprung:.4g} kg m². Check it, or state each axle's unsprung_mass."
        )
    own = whole.std * (whole.value if whole.parameter.log else 1)
    if not (std := math.hypot(own, tolerance * unsprung)):
        return Estimate(parameter, whole.value - unsprung, Source.STATED)
    sprung = Estimate.measured(parameter, whole.value - unsprung, std)
    # Stated bounds hold for the whole, so they widen by what is unknown of the unsprung part.
    slack = Z_95 * tolerance * unsprung
    low, high = whole.bounds[0] - unsprung - slack, whole.bounds[1] - unsprung + slack
    bounds = (max(low, sprung.bounds[0]), min(high, sprung.bounds[1])) if whole.is_free else None
    return replace(sprung, bounds=bounds or sprung.bounds)
