"""What the readers of tyre files share."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from identify.campaign.readers import cells
from identify.campaign.readers.text import encoding_of
from identify.errors import InputError
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.tyre.declaration import tyre_parameters
from identify.model.tyre.interface import Tyre
from identify.words.phrase import phrase

MAX_BYTES = 2**25


class TyreFile(NamedTuple):
    tyre: Tyre
    parameters: ParameterSet
    """The parameters by short name. Those in the file are fixed, and the rest are priors."""
    notes: tuple[str, ...] = ()


def read_text(path: Path) -> str:
    """The file's text, with its own line ends."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: too large for a tyre file ({MAX_BYTES >> 20} MB at most).")
        return path.read_bytes().decode(encoding_of(path), errors="replace")
    except OSError as error:
        raise InputError(f"{path} cannot be opened ({error.strerror}). Check the path.") from error


def notes_on(path: Path, notes: Iterable[str]) -> tuple[str, ...]:
    """The notes, each with the file's name in front."""
    return tuple(phrase("parts.in_file", file=path.name, note=note) for note in notes)


def has_decimal_commas(values: Iterable[str]) -> bool:
    return "," in cells.decimal_marks(value for value in values if "," in value)


def number(text: object, decimal_commas: bool = False) -> float:
    """A number as Fortran or a spreadsheet may write it: 1.5D-3, or 0,25."""
    written = str(text).strip()
    try:
        value = cells.number(written.replace(",", ".") if decimal_commas else written)
    except cells.AmbiguousError:
        whole, decimal = written.replace(",", ""), written.replace(",", ".")
        raise InputError(f"'{written}' is ambiguous. Write {whole} or {decimal}.") from None
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise InputError(f"'{written[:40]}' is not a number. Write it like 1.25 or 1.25e-3.")
    return value


def stated_tyre(tyre: Tyre, stated: Mapping[str, Any], path: Path) -> ParameterSet:
    """All of the tyre's parameters, with those that the file states held fixed."""
    estimates = {}
    for parameter in tyre_parameters(tyre):
        if parameter.name in stated:
            value = stated[parameter.name]
            low, high = parameter.limits
            if parameter.spread and not parameter.log:
                # These limits only constrain our own fits. Another tool's values may exceed them.
                parameter = replace(parameter, limits=(min(low, value), max(high, value)))
            elif not np.all((low <= value) & (value <= high)):
                raise InputError(
                    f"{path}: {parameter.name.replace('_', ' ')} comes to {value:g}, outside "
                    f"{low:g} to {high:g} {parameter.unit}. Check the value and the file's units."
                )
            estimates[parameter.name] = Estimate(parameter, value, Source.FILE, file=path.name)
    return ParameterSet.declared(tyre_parameters(tyre), ParameterSet(estimates))
