"""The keys of a `.tir` file: their units, and the parameters that they stand for."""

import math
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from identify.campaign.document import error_context
from identify.campaign.units import convert
from identify.errors import InputError
from identify.model.tyre.magic_coefficients import MF52, MF61, terms
from identify.parts.tir_document import TirDocument, TirEntry
from identify.parts.tyre_text import has_decimal_commas, number


class Key(NamedTuple):
    section: str
    name: str
    parameter: str
    unit: str = "1"
    only: int | None = None


STRUCTURE = (
    Key("DIMENSION", "UNLOADED_RADIUS", "unloaded_radius", "m"),
    Key("DIMENSION", "WIDTH", "width", "m"),
    Key("OPERATING_CONDITIONS", "INFLPRES", "pressure", "Pa", MF61),
    Key("OPERATING_CONDITIONS", "NOMPRES", "nominal_pressure", "Pa", MF61),
    Key("VERTICAL", "FNOMIN", "nominal_load", "N"),
    Key("VERTICAL", "VERTICAL_STIFFNESS", "vertical_stiffness", "N/m"),
    Key("VERTICAL", "VERTICAL_DAMPING", "vertical_damping", "N*s/m"),
    Key("VERTICAL", "BREFF", "rolling_radius_b"),
    Key("VERTICAL", "DREFF", "rolling_radius_d"),
    Key("VERTICAL", "FREFF", "rolling_radius_f"),
    Key("VERTICAL", "PFZ1", "vertical_pressure_gain", only=MF61),
)

_VERSIONS = {5: MF52, 6: MF52, 21: MF52, 52: MF52, 61: MF61, 62: MF61}
_OLDER_FORMATS = ("PAC2002", "MF_05", "MF-TYRE", "SWIFT-TYRE")
_BASE_UNITS = {"LENGTH": "m", "FORCE": "N", "ANGLE": "rad", "TIME": "s", "PRESSURE": "Pa"}
_SPELLINGS = {"knewton": "kN", "kg_force": "kgf", "kpound_force": "kip", "dekanewton": "daN"}


def keys(version: int) -> list[Key]:
    coefficients = [Key(s, term.name, term.name, term.unit) for s, term in terms(version)]
    return [key for key in STRUCTURE if key.only in (None, version)] + coefficients


class Entries:
    """A file's values by key, in SI units. Tools disagree on sections, so any section will do."""

    def __init__(self, document: TirDocument, path: Path) -> None:
        self.path, self.sections = path, document.sections()
        self._by_key: dict[str, list[TirEntry]] = {}
        self._units = dict.fromkeys(_BASE_UNITS, 1.0)
        self._decimal_commas = has_decimal_commas(entry.value for entry in document.entries())
        stated_units = set()
        for entry in document.entries():
            # A unit is recognised by its value too, in case its heading is damaged.
            is_unit = entry.section == "UNITS" or entry.value[:1].isalpha()
            if not (is_unit and entry.key in (*_BASE_UNITS, "MASS")):
                if entry.section == "UNITS" and (near := get_close_matches(entry.key, _BASE_UNITS)):
                    raise InputError(
                        f"{path}, line {entry.line}: {entry.key} is no unit. Write {near[0]}."
                    )
                self._by_key.setdefault(entry.key, []).append(entry)
            elif entry.key in _BASE_UNITS:
                unit = _SPELLINGS.get(entry.value.lower(), entry.value.lower())
                with error_context(f"{path}, line {entry.line}"):
                    self._units[entry.key] = float(convert(1.0, unit, _BASE_UNITS[entry.key]))
                stated_units.add(entry.key)
        if "PRESSURE" not in stated_units:
            self._units["PRESSURE"] = self._units["FORCE"] / self._units["LENGTH"] ** 2

    def all(self) -> list[TirEntry]:
        return [entries[0] for entries in self._by_key.values()]

    def find(self, name: str, section: str = "") -> TirEntry | None:
        """The entry in `section`, or failing that in another."""
        everywhere = self._by_key.get(name, [])
        entries = [entry for entry in everywhere if entry.section == section] or everywhere
        for other in entries[1:]:
            if other.value != entries[0].value:
                raise InputError(
                    f"{self.path}, lines {entries[0].line} and {other.line}: {name} has two "
                    "values. Delete one."
                )
        return entries[0] if entries else None

    def word(self, name: str) -> str:
        entry = self.find(name, "MODEL")
        return entry.value.upper() if entry else ""

    def value(self, name: str, section: str = "", unit: str = "1") -> float | None:
        entry = self.find(name, section)
        if entry is None or not entry.value:
            return None
        with error_context(f"{self.path}, line {entry.line}, {name}"):
            return number(entry.value, self._decimal_commas) * self.size_of(unit)

    def size_of(self, unit: str) -> float:
        """The file's unit for a quantity, in the SI `unit`."""
        length, force, angle, time, pressure = self._units.values()
        sizes = {"1": 1.0, "m": length, "N": force, "rad": angle, "Pa": pressure}
        rates = {"m/s": length / time, "N/m": force / length, "N*s/m": force * time / length}
        return (sizes | rates)[unit]

    def version(self) -> int:
        fit_type, file_format = self.value("FITTYP", "MODEL"), self.word("PROPERTY_FILE_FORMAT")
        if fit_type in _VERSIONS:
            return _VERSIONS[math.floor(fit_type)]
        if fit_type is None and {"PKY1", "PKX1"} & self._by_key.keys():
            is_newer = file_format not in _OLDER_FORMATS and "PKY6" in self._by_key
            return MF61 if is_newer else MF52
        found = f"FITTYP is {fit_type:g}" if fit_type is not None else "it has no FITTYP or PKY1"
        raise InputError(
            f"{self.path}: not a Magic Formula file that can be read: {found}. Export the tyre as "
            "Magic Formula 5.2, 6.1 or 6.2 (FITTYP 6, 61 or 62), or as PAC2002."
        )
