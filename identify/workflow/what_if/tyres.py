"""A car on the tyres of another file."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from identify.campaign.document import error_context
from identify.errors import InputError
from identify.model.car import Car
from identify.model.catalogue import build_vehicle, choices_of
from identify.model.parameter_set import ParameterSet, Source
from identify.model.tyre import scaling
from identify.model.tyre.simple import SimpleTyre
from identify.parts.tyre_file import read_tyre
from identify.words.phrase import phrase

SIZE = ("unloaded_radius", "nominal_load")
"""What the old tyre lends to a `.tir` file that lacks it."""
SHARED = (*SIZE, "width", "vertical_stiffness", "vertical_damping", "bore_radius")
"""What the car keeps of its old tyre, unless the file states it."""


class Retyred(NamedTuple):
    car: Car
    replaced: frozenset[str]
    """The parameters that no longer have the old tyre's values."""
    unknown: ParameterSet
    """The belt-to-road factors that the calibration says nothing of."""
    notes: tuple[str, ...]


def with_tyre_files(car: Car, files: Mapping[str, Path]) -> Retyred:
    """`files` holds a tyre file for `tyre_front`, `tyre_rear` or both.

    Where the old tyre was measured too, its fitted belt-to-road factors describe the road, and are
    kept. Otherwise they describe the old tyre, and start again from their priors.
    """
    choices, known, kept, notes = choices_of(car.vehicle), car.parameters, set(car.parameters), []
    unknown: list[str] = []
    for part, path in files.items():
        if f"{part}.model" not in choices:
            raise InputError(
                f"change.{part}: the {car.vehicle.name} model has axles in place of tyres, and "
                "cannot take a tyre file. Calibrate the car with model=full, or change "
                "cornering_stiffness_front and cornering_stiffness_rear."
            )
        old = car.parameters.members(part)
        with error_context(f"change.{part}"):
            new = read_tyre(path, old.only(SIZE).values())
        given = new.parameters.without_priors().read_from(path.name)
        factors = [parameter.name for parameter in scaling.PARAMETERS]
        is_measured = _is_measured(car, part)
        lent = [n for n in (*SHARED, *(factors if is_measured else ())) if n not in given]
        kept -= {f"{part}.{name}" for name in old if name not in lent}
        known = known.only(n for n in known if n in kept or not n.startswith(f"{part}."))
        known = known.updated(given.within(part))
        unknown += [] if is_measured else [f"{part}.{name}" for name in factors]
        choices[f"{part}.model"] = new.tyre.name
        notes += [*new.notes, phrase("what_if.same_road" if is_measured else "what_if.new_road")]
    if not files:
        return Retyred(car, frozenset(), ParameterSet(), ())
    vehicle = build_vehicle(car.vehicle.name, choices)
    parameters = ParameterSet.declared(vehicle.parameters(), known)
    parameters = parameters.updated(known.only(n for n in known if n not in parameters))
    replaced = frozenset({*parameters, *car.parameters} - kept)
    unknown_factors = parameters.only(n for n in unknown if parameters[n].is_prior)
    return Retyred(
        replace(car, vehicle=vehicle, parameters=parameters),
        replaced,
        unknown_factors,
        tuple(dict.fromkeys(notes)),
    )


def _is_measured(car: Car, part: str) -> bool:
    """Whether the tyre's curves came from a rig or a file, and not from the driving runs."""
    tyre, own = getattr(car.vehicle, part), car.parameters.members(part)
    sources = {own[parameter.name].source for parameter in tyre.parameters()}
    return Source.TYRE in sources or (Source.FILE in sources and not isinstance(tyre, SimpleTyre))
