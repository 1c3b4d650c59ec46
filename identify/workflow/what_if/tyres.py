"""A car on the tyres of another file."""

import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from identify.campaign.document import error_context
from identify.errors import InputError
from identify.model.car import Car
from identify.model.catalogue import build_vehicle, choices_of
from identify.model.full.tyres import PARTS
from identify.model.parameter import members
from identify.model.parameter_set import ParameterSet, Source
from identify.model.tyre import scaling
from identify.model.tyre.magic_formula import MagicFormula
from identify.model.tyre.simple import SimpleTyre
from identify.parts.tir import with_road_factors
from identify.parts.tyre_file import read_tyre
from identify.parts.tyre_text import TyreFile
from identify.words.phrase import phrase

SIZE = ("unloaded_radius", "nominal_load")
"""What the old tyre lends to a `.tir` file that lacks it."""
STRUCTURE = (*SIZE, "width", "vertical_stiffness", "vertical_damping", "bore_radius")
"""What the car keeps of its old tyre, unless the file states another value."""
FACTORS = tuple(parameter.name for parameter in scaling.PARAMETERS)
SAME = 1e-5
"""The relative difference within which a file repeats a value."""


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
    if not files:
        return Retyred(car, frozenset(), ParameterSet(), ())
    choices, given, replaced = choices_of(car.vehicle), ParameterSet(), set[str]()
    notes: list[str] = []
    for part, path in files.items():
        new = _read(car, part, path)
        old, is_measured = car.parameters.members(part), _is_measured(car, part)
        stated = _as_on_the_rig(car, part, new).read_from(path.name)
        lent = (*STRUCTURE, *(FACTORS if is_measured else ()))
        kept = [n for n in lent if n not in stated or _is_same(stated[n].value, old[n].value)]
        replaced |= {f"{part}.{name}" for name in old if name not in kept}
        given = given.updated(stated.only(n for n in stated if n not in kept).within(part))
        choices[f"{part}.model"] = new.tyre.name
        notes += [*new.notes, phrase("what_if.same_road" if is_measured else "what_if.new_road")]
    vehicle = build_vehicle(car.vehicle.name, choices)
    known = car.parameters.only(n for n in car.parameters if n not in replaced).updated(given)
    parameters = known.updated(ParameterSet.declared(vehicle.parameters(), known))
    factors = (f"{part}.{name}" for part in files for name in FACTORS)
    unknown = parameters.only(n for n in factors if n in replaced and parameters[n].is_prior)
    return Retyred(Car(vehicle, parameters), frozenset(replaced), unknown, (*dict.fromkeys(notes),))


def _read(car: Car, part: str, path: Path) -> TyreFile:
    with error_context(f"change.{part}"):
        if not hasattr(car.vehicle, part):
            raise InputError(
                f"the {car.vehicle.name} model has axles in place of tyres, and cannot take a tyre "
                "file. Calibrate the car with model=full, or change cornering_stiffness_front and "
                "cornering_stiffness_rear."
            )
        return read_tyre(path, car.parameters.members(part).only(SIZE).values())


def _is_measured(car: Car, part: str) -> bool:
    """Whether the tyre's curves came from a rig or a file, and not from the driving runs."""
    tyre, own = getattr(car.vehicle, part), car.parameters.members(part)
    sources = {own[parameter.name].source for parameter in tyre.parameters()}
    return Source.TYRE in sources or (Source.FILE in sources and not isinstance(tyre, SimpleTyre))


def _as_on_the_rig(car: Car, axle: str, new: TyreFile) -> ParameterSet:
    """What the file states. If vehid wrote it from this car, the road's factors are taken out.

    Such a file is known by those factors, even after an edit. They would otherwise count twice.
    """
    stated = new.parameters.without_priors()
    if not isinstance(new.tyre, MagicFormula):
        return stated
    for part in (p for p in dict.fromkeys([axle, *PARTS]) if getattr(car.vehicle, p) == new.tyre):
        rig = members(car.parameters.values(), part)
        road = with_road_factors(rig, new.tyre.version)
        scaled = [n for n in stated if road[n] and not _is_same(road[n], rig[n])]
        if any(_is_same(stated[name].value, road[name]) for name in scaled):
            plain = {
                n: replace(stated[n], value=stated[n].value * rig[n] / road[n]) for n in scaled
            }
            return stated.updated(ParameterSet(plain))
    return stated


def _is_same(first: float, second: float) -> bool:
    return math.isclose(first, second, rel_tol=SAME)
