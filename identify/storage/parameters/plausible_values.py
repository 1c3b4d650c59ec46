"""Refuses values in a `parameters.yaml` that are possible, but are likely typing errors."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from identify.campaign.document import Document
from identify.campaign.vehicle import MIN_DENSITY
from identify.errors import InputError
from identify.model.parameter import Parameter, Values
from identify.model.parameter_set import ParameterSet

THOUSANDS = re.compile(r"\s*([1-9]\d{0,2}\.\d{3})(?![\deE.])")
"""Matches a number such as 2.400, which much of the world writes for 2400."""
NEAR_TYPICAL = 10.0
"""Within this factor of its typical value, a reading is the likely one."""


def check_values(parameters: ParameterSet, typed: Mapping[str, Any], document: Document) -> None:
    """Raises InputError for a likely error. `typed` holds what a person wrote, as written."""
    values = parameters.values()
    with document.error_context("parameters", "mass"):
        check_mass(values)
    for name, written in typed.items():
        with document.error_context("parameters", name):
            check_separator(parameters[name].parameter, str(written), values)


def check_mass(values: Values) -> None:
    mass, wheelbase = values["mass"], values["wheelbase"]
    if mass < MIN_DENSITY * wheelbase**3:
        raise InputError(
            f"{mass:g} kg is too light for a wheelbase of {wheelbase:g} m. Give both with their "
            "units and without a thousands separator, as in '1530 kg'."
        )


def check_separator(parameter: Parameter, written: str, values: Values) -> None:
    if not (match := THOUSANDS.match(written)):
        return
    typical, as_thousands = parameter.centre(values), 1000 * values[parameter.name]
    if (
        np.ndim(typical) == 0
        and typical
        and 1 / NEAR_TYPICAL < as_thousands / typical < NEAR_TYPICAL
    ):
        raise InputError(
            f"'{match[1]}' is ambiguous, since {typical:.3g} {parameter.unit} is typical. "
            f"Write {match[1].replace('.', '')}, or {match[1]}0."
        )
