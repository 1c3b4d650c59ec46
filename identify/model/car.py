"""A model together with its parameters: all that it takes to simulate."""

from dataclasses import dataclass

from identify.model.dynamics import Vehicle
from identify.model.parameter_set import ParameterSet, Source
from identify.words.phrase import phrase


@dataclass(frozen=True)
class Car:
    vehicle: Vehicle
    parameters: ParameterSet


def caveats(parameters: ParameterSet) -> tuple[str, ...]:
    """The warnings to show wherever these values are used as a whole car's."""
    if all(estimate.source is not Source.STAND_IN for estimate in parameters.estimates.values()):
        return ()
    return (phrase("fitting.stand_in"),)
