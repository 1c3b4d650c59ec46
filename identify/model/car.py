"""A model together with its parameters: all that it takes to simulate."""

from dataclasses import dataclass

from identify.model.dynamics import Vehicle
from identify.model.parameter_set import ParameterSet, Source


@dataclass(frozen=True)
class Car:
    vehicle: Vehicle
    parameters: ParameterSet


def caveats(parameters: ParameterSet) -> tuple[str, ...]:
    """What must be said wherever these values are taken for a whole car's."""
    if all(estimate.source is not Source.STAND_IN for estimate in parameters.estimates.values()):
        return ()
    return ("This is no real car: a typical one stands in for all but the parts tested on rigs.",)
