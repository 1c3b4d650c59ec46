"""Magic Formula `.tir` files: 5.2 and 6.1 whole, and 6.2 and PAC2002 as far as they agree."""

import math
import re
from collections.abc import Mapping
from pathlib import Path

from identify.errors import InputError
from identify.model.parameter import Values
from identify.model.tyre import scaling
from identify.model.tyre.interface import Tyre
from identify.model.tyre.magic_coefficients import MF52, MF61, terms
from identify.model.tyre.magic_formula import MagicFormula, MagicFormula52, MagicFormula61
from identify.model.tyre.structure import LEFT, RIGHT
from identify.parts.tir_document import TirDocument
from identify.parts.tir_keys import STRUCTURE, Entries, keys
from identify.parts.tyre_text import TyreFile, number, read_text, stated_tyre

_NEEDED = {
    "longitudinal force": ("PCX1", "PDX1", "PKX1"),
    "lateral force": ("PCY1", "PDY1", "PKY1", "PKY2"),
    "loss of fx in combined slip": ("RBX1", "RCX1", "RBX2"),
    "loss of fy in combined slip": ("RBY1", "RCY1", "RBY2"),
    "longitudinal relaxation": ("PTX1", "LONGITUDINAL_STIFFNESS"),
    "lateral relaxation": ("PTY1", "PTY2", "LATERAL_STIFFNESS"),
    "vertical stiffness": ("vertical_stiffness",),
}
"""A file that gives zero for one of these leaves the effect out, and a typical one stands in."""
_ALIGNING = "ALIGNING_COEFFICIENTS"
_MAY_BE_ZERO = ("RBX2", "RBY2")
_ZERO_IS_UNSET = ("LONGVL", "PKY4", "nominal_pressure", "pressure", "width")
_RANGES = (("FZMIN", "FZMAX"), ("CAMMIN", "CAMMAX"), ("PRESMIN", "PRESMAX"))
_TYPICAL_IF_ABSENT = ("QSY1", "QSY7", "PKY4")
_ALSO_READ = ("LCZ", "Q_FZ2", "FITTYP", "TYRESIDE", "PROPERTY_FILE_FORMAT")
_AS_MODELLED = {"USE_MODE": ("4", "14"), "VXLOW": ("1",)}
"""Switches whose usual setting is what the model does anyway."""

_SIDES = ("LEFT", "RIGHT", "SYMMETRIC", "UNKNOWN", "")

_HEADER: dict[str, Mapping[str, float | str]] = {
    "MDI_HEADER": {"FILE_TYPE": "tir", "FILE_VERSION": 3, "FILE_FORMAT": "ASCII"},
    "UNITS": {
        "LENGTH": "meter",
        "FORCE": "newton",
        "ANGLE": "radians",
        "MASS": "kg",
        "TIME": "second",
    },
}
MIN_RELAXATION = 0.01


def read_tir(path: Path) -> TyreFile:
    document = TirDocument(read_text(path))
    entries = Entries(document, path)
    version = entries.version()
    _refuse_damage(document, entries, version)
    found = {k.parameter: entries.value(k.name, k.section, k.unit) for k in keys(version)}
    stated = {name: value for name, value in found.items() if value is not None}
    for key in STRUCTURE:
        if key.name in ("FNOMIN", "UNLOADED_RADIUS") and key.parameter not in stated:
            raise InputError(f"{path}: {key.name} is missing. Add it under [{key.section}].")
    notes = (
        _absent(stated, version) + _drop_placeholders(stated, version) + _unused(entries, version)
    )
    if lines := [str(line) for line, _ in document.strays()]:
        notes.append(
            f"these lines are not 'KEY = VALUE', and were not read: {', '.join(lines[:20])}."
        )
    if (side := entries.word("TYRESIDE")) not in _SIDES:
        raise InputError(f"{path}: TYRESIDE is '{side}'. Write 'LEFT' or 'RIGHT'.")
    if stated.get("PKY1", -1) * stated.get("PKY2", 1) * stated.get("LKY", 1) > 0:
        raise InputError(
            f"{path}: PKY1 is {stated['PKY1']:g}, so a positive slip angle would push the tyre "
            "further to that side. The file is not in ISO (TYDEX W) axes: export it in those."
        )
    stated |= _vertical(entries, stated, version)
    stated["side"] = RIGHT if side == "RIGHT" else LEFT
    tyre = MagicFormula61() if version == MF61 else MagicFormula52()
    return TyreFile(
        tyre, stated_tyre(tyre, stated, path), tuple(f"{path.name}: {n}" for n in notes)
    )


def write_tir(tyre: Tyre, values: Values, path: Path, template: Path | None = None) -> None:
    """Write the tyre as it is on the road, with the belt-to-road factors in the file's own.

    Of a `template`, the file that the tyre was read from, only the values that changed are touched.
    """
    if not isinstance(tyre, MagicFormula):
        raise InputError(f"A .tir file holds a Magic Formula tyre, and this one is '{tyre.name}'.")
    document = TirDocument(read_text(template)) if template else _empty(tyre.version)
    entries = Entries(document, template or path)
    if entries.version() != tyre.version:
        raise InputError(f"{template}: not a '{tyre.name}' file. Write without a template.")
    implied = _in_file_terms(read_tir(template).parameters.values(), entries) if template else {}
    wanted = _in_file_terms(_on_the_road(values, tyre.version), entries)
    meanings = {term.name: term.meaning for _, term in terms(tyre.version)}
    changed = {key: value for key, value in wanted.items() if implied.get(key) != value}
    found = {key: entries.find(key[1], key[0]) for key in changed}
    for key, value in changed.items():
        if entry := found[key]:
            document.replace(entry, value)
    for (section, name), value in changed.items():
        if not found[section, name]:
            document.add(section, name, value, meanings.get(name, ""))
    path.write_text(document.text(), encoding="utf-8", newline="")


def _refuse_damage(document: TirDocument, entries: Entries, version: int) -> None:
    """An absent term counts as zero, so a lost line would silently make another tyre."""
    names = {key.name for key in keys(version)} | {*_ALSO_READ, "LENGTH", "FORCE", "ANGLE"}
    for line, text in document.strays():
        word = next(iter(re.findall(r"\w+", text)), "").upper()
        if word in names and (re.search(r"\W\d|=|'", text) or not entries.find(word)):
            raise InputError(
                f"{entries.path}, line {line}: {word} lacks its '=', or has a stray sign before "
                f"it. Write the line as '{word} = VALUE'."
            )
    # Every tool writes the aligning moment after the forces.
    if not entries.find("QDZ1") and not document.text().rstrip(" \t").endswith(("\n", "\r")):
        raise InputError(
            f"{entries.path}: the file is truncated: it stops within a line, before "
            "[ALIGNING_COEFFICIENTS]. Copy it again; or, if it is whole, end its last line."
        )


def _absent(stated: Mapping[str, float], version: int) -> list[str]:
    given = {section for section, term in terms(version) if term.name in stated}
    wanted = dict.fromkeys(section for section, term in terms(version) if term.spread)
    return [
        f"it has no [{section}]. If it is truncated, copy it again."
        for section in wanted
        if section not in given
    ]


def _drop_placeholders(stated: dict[str, float], version: int) -> list[str]:
    """Leave in `stated` what the file means: an absent term is zero, and a zero may be absent."""
    aligning = tuple(term.name for section, term in terms(version) if section == _ALIGNING)
    lacks_moment = not stated.keys() & set(aligning)
    for section, term in terms(version):
        if section == "SCALING_COEFFICIENTS":
            stated.setdefault(term.name, 1.0)
        elif not section.endswith("_RANGE") and term.name not in _TYPICAL_IF_ABSENT:
            stated.setdefault(term.name, 0.0)
    stated.setdefault("vertical_stiffness", 0.0)
    unset = [name for name in _ZERO_IS_UNSET if stated.get(name) == 0]
    for low, high in _RANGES:
        if stated.get(low, 0) >= stated.get(high, math.inf):
            unset += [low, high]
    notes = []
    for effect, names in (
        _NEEDED | ({"aligning moment": aligning} if lacks_moment else {})
    ).items():
        if any(stated.get(name) == 0 for name in names if name not in _MAY_BE_ZERO):
            unset += names
            notes.append(f"the file gives no {effect}, so a typical tyre's is used.")
    for name in unset:
        stated.pop(name, None)
    return notes


def _vertical(entries: Entries, stated: Mapping[str, float], version: int) -> dict[str, float]:
    if "vertical_stiffness" not in stated:
        return {}
    stiffness = stated["vertical_stiffness"] * _stiffness_factor(entries)
    quadratic = (entries.value("Q_FZ2") or 0.0) if version == MF61 else 0.0
    progression = quadratic * _progression_per_quadratic(
        {**stated, "vertical_stiffness": stiffness}
    )
    return {"vertical_stiffness": stiffness, "vertical_progression": min(max(progression, 0), 0.99)}


def _stiffness_factor(entries: Entries) -> float:
    return entries.value("LCZ") or 1.0


def _progression_per_quadratic(values: Values) -> float:
    span = values["vertical_stiffness"] * values["unloaded_radius"]
    return (2 * values["nominal_load"] / span) ** 2 if span else 0.0


def _unused(entries: Entries, version: int) -> list[str]:
    used = {key.name for key in keys(version)} | set(_ALSO_READ)
    used -= set() if version == MF61 else {"Q_FZ2"}
    by_section: dict[str, list[str]] = {}
    for entry in entries.all():
        is_idle = entry.key not in used and entry.value not in _AS_MODELLED.get(entry.key, ())
        if is_idle and not entry.key.startswith("FILE_") and _acts(entry.value):
            by_section.setdefault(entry.section, []).append(entry.key)
        elif entry.key in used and not entry.value:
            by_section.setdefault(entry.section, []).append(f"{entry.key} (no value)")
    listed = [f"[{section}] {', '.join(names)}" for section, names in by_section.items()]
    listed += [f"the table [{s}]" for s in entries.sections if s.endswith("_CURVE")]
    read_as = f"read as Magic Formula {version / 10}"
    return [f"{read_as}, which leaves unused: {'; '.join(listed)}."] if listed else []


def _acts(text: str) -> bool:
    try:
        return number(text) != 0
    except InputError:
        return bool(text)


def _empty(version: int) -> TirDocument:
    document = TirDocument()
    model = {"FITTYP": 61 if version == MF61 else 6, "USE_MODE": 14, "VXLOW": 1}
    for section, lines in (_HEADER | {"MODEL": model}).items():
        for name, value in lines.items():
            document.add(section, name, value)
    return document


def _in_file_terms(values: Values, entries: Entries) -> dict[tuple[str, str], float | str]:
    """Values by section and key, in the file's units."""
    version = entries.version()
    written: dict[tuple[str, str], float | str] = {
        (key.section, key.name): float(values[key.parameter]) / entries.size_of(key.unit)
        for key in keys(version)
    }
    per_unit = _stiffness_factor(entries) * entries.size_of("N/m")
    written["VERTICAL", "VERTICAL_STIFFNESS"] = float(values["vertical_stiffness"]) / per_unit
    written["MODEL", "TYRESIDE"] = "RIGHT" if values["side"] == RIGHT else "LEFT"
    if version == MF61:
        quadratic = values["vertical_progression"] / _progression_per_quadratic(values)
        written["VERTICAL", "Q_FZ2"] = float(quadratic)
    return written


def _on_the_road(values: Values, version: int) -> Values:
    relaxation = max(values.get("scale_relaxation", 1.0), MIN_RELAXATION)
    values = scaling.in_magic_formula(values, version)
    if version == MF52:
        return {**values, "LSGAL": values["LSGAL"] * relaxation}
    return {**values, "LATERAL_STIFFNESS": values["LATERAL_STIFFNESS"] / relaxation}
