"""TYDEX 1.3 measurement files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from identify.campaign.document import error_context
from identify.campaign.units import convert, measures
from identify.errors import InputError
from identify.parts.tyre_text import has_decimal_commas, notes_on, number, read_text
from identify.words.phrase import joined, phrase

_CONDITIONS = {
    "SLIPANGL": ("slip_angle", "rad"),
    "LONGSLIP": ("slip_ratio", "1"),
    "INCLANGL": ("inclination", "rad"),
    "INFLPRES": ("pressure", "Pa"),
    "TRAJVELW": ("speed", "m/s"),
    "TRAJVELH": ("speed", "m/s"),
}
_LOADS = {
    f"{kind}{axis}{frame}": (f"{kind}{axis}".lower(), unit)
    for kind, unit in (("F", "N"), ("M", "N*m"))
    for axis in "XYZ"
    for frame in ("", "C", "H", "W")
}
_CHANNELS = _CONDITIONS | _LOADS
_PROPERTIES = {
    "OVALLDIA": ("unloaded_radius", "m", 0.5),
    "NOMWIDTH": ("width", "m", 1.0),
    "INFLPRES": ("nominal_pressure", "Pa", 1.0),
}
_MODEL_PARAMETERS = {
    "ITVS": "vertical_stiffness",
    "ITVD": "vertical_damping",
    "ITRLLO": "relaxation_x",
    "ITRLLA": "relaxation_y",
}

_CONVERSION = (1.0, 0.0, 0.0)
"""The defaults of a channel's three conversion numbers: value = a * (measured + b) + c."""

Lines = list[tuple[int, str]]


class _Channel(NamedTuple):
    key: str
    gain: float = 1.0
    offset: float = 0.0


@dataclass(frozen=True)
class Tydex:
    columns: Mapping[str, np.ndarray]
    """Tyre channels in SI units and ISO axes at the contact point, NaN where not measured."""
    properties: Mapping[str, float]
    """The properties of the tyre that the file states, by parameter name."""
    notes: tuple[str, ...]


def read_tydex(path: Path) -> Tydex:
    text = read_text(path)
    sections = list(_sections(text))
    if sections[-1][0] == "MEASURDATA":
        raise InputError(
            f"{path}: the file is truncated: no **END follows its data. Copy it again; or, if it "
            "is whole, add that line."
        )
    if has_decimal_commas(_measured_cells(sections)):
        sections = list(_sections(text.replace(",", ".")))
    constants = [line for name, lines in sections if name == "CONSTANTS" for line in lines]
    settings = [line for name, lines in sections if name == "MODELPARAMETERS" for line in lines]
    properties = _properties(constants, settings, path)
    held = _constants(constants, {key: unit for key, (_, unit) in _CHANNELS.items()}, path)
    channels: list[_Channel] = []
    blocks, unused = [], set()
    for name, lines in sections:
        if name == "MEASURCHANNELS":
            channels = [_channel(line, f"{path}, line {index}") for index, line in lines]
        elif name == "MEASURDATA" and lines:
            by_key = _block(lines, channels, path)
            by_key = {key: np.full(len(lines), value) for key, value in held.items()} | by_key
            block, left = _at_contact(by_key, properties.get("unloaded_radius", 0.0))
            blocks.append(block)
            unused |= left
    if not blocks or not all("fz" in block for block in blocks):
        raise InputError(
            f"{path}: no measurement with a load. A TYDEX file needs **MEASURCHANNELS, with one of "
            "FZW, FZH and FZC, followed by **MEASURDATA."
        )
    columns = {
        name: np.concatenate([block.get(name, _absent(name, block)) for block in blocks])
        for name in dict.fromkeys(name for block in blocks for name in block)
    }
    notes = [phrase("parts.unused_channels", channels=joined(sorted(unused)))] if unused else []
    read = {*_CHANNELS, *_PROPERTIES, *_MODEL_PARAMETERS}
    read |= {"ITRORETL"} if "rolling_resistance" in properties else set()
    keys = dict.fromkeys(line.split()[0].upper() for _, line in (*constants, *settings))
    if idle := [key for key in keys if key not in read]:
        notes.append(phrase("parts.unused_keys", keys=joined(idle)))
    return Tydex(columns, properties, notes_on(path, notes))


def _sections(text: str) -> Iterator[tuple[str, Lines]]:
    name, lines = "", Lines()
    for index, line in enumerate(text.splitlines(), 1):
        line = line.strip()
        if line.startswith("**"):
            yield name, lines
            name, lines = (line.lstrip("* ").upper().split() or [""])[0], []
        elif line and not line.startswith("!"):
            lines.append((index, line.partition("!")[0]))
    yield name, lines


def _measured_cells(sections: list[tuple[str, Lines]]) -> Iterator[str]:
    for name, lines in sections:
        for _, line in lines if name == "MEASURDATA" else ():
            yield from line.replace(";", " ").split()


def _constants(lines: Lines, units: Mapping[str, str], path: Path) -> dict[str, float]:
    """The constants in SI units. A line is read from its end, as files ignore the columns."""
    found = {}
    for index, line in lines:
        key, *words = line.split()
        if (key := key.upper()) in units:
            with error_context(f"{path}, line {index}, {key}"):
                if len(words) <= 1:
                    raise InputError("it needs a unit and then a value. Add them.")
                found[key] = float(convert(number(words[-1]), words[-2], units[key]))
    return found


def _properties(constants: Lines, settings: Lines, path: Path) -> dict[str, float]:
    stated = _constants(constants, {key: unit for key, (_, unit, _) in _PROPERTIES.items()}, path)
    found = {_PROPERTIES[key][0]: value * _PROPERTIES[key][2] for key, value in stated.items()}
    for index, line in settings:
        key, *words = line.split()
        with error_context(f"{path}, line {index}, {key}"):
            if words and key.upper() in _MODEL_PARAMETERS:
                found[_MODEL_PARAMETERS[key.upper()]] = number(words[-1])
            elif words and key.upper() == "ITRORETL" and "unloaded_radius" in found:
                found["rolling_resistance"] = number(words[-1]) / found["unloaded_radius"]
    return found


def _channel(line: str, place: str) -> _Channel:
    key, *words = line.split()
    if (key := key.upper()) not in _CHANNELS:
        return _Channel(key)
    si_unit = _CHANNELS[key][1]
    numbers: list[str] = []
    while words and len(numbers) < len(_CONVERSION) and any(map(str.isdigit, words[-1][:2])):
        numbers.insert(0, words.pop())
    with error_context(f"{place}, {key}"):
        factor, inner, outer = [*map(number, numbers), *_CONVERSION[len(numbers) :]]
        unit, two_words = words[-1] if words else "", " ".join(words[-2:])
        if not measures(unit, si_unit) and measures(two_words, si_unit):
            unit = two_words
        size = float(convert(1.0, unit, si_unit))
    return _Channel(key, size * factor, size * (factor * inner + outer))


def _block(lines: Lines, channels: list[_Channel], path: Path) -> dict[str, np.ndarray]:
    """A block of measurements by key. A short row's last channels were not measured."""
    table = np.full((len(lines), len(channels)), np.nan)
    for row, (index, line) in zip(table, lines, strict=True):
        cells = line.replace(";", " ").split()
        with error_context(f"{path}, line {index}"):
            if len(cells) > len(channels):
                raise InputError(
                    f"{len(cells)} values, but **MEASURCHANNELS lists {len(channels)}. "
                    "List one channel for each column."
                )
            row[: len(cells)] = [number(cell) for cell in cells]
    return {c.key: c.gain * column + c.offset for c, column in zip(channels, table.T, strict=True)}


def _at_contact(
    by_key: Mapping[str, np.ndarray], radius: float
) -> tuple[dict[str, np.ndarray], set[str]]:
    """The channels in W axes, and the keys that cannot be used.

    H axes are level at the wheel centre, and C axes incline with the wheel. Their mx and my are
    mostly force times loaded radius, which is not known well enough to subtract.
    """
    unused = {key for key in by_key if key not in _CHANNELS or key[:2] in ("MX", "MY")}
    unused -= {"MXW", "MYW"}
    by_preference = sorted(by_key.keys() - unused, key=lambda key: (" CHW".find(key[2:3]), key))
    chosen = {_CHANNELS[key][0]: key for key in by_preference}
    block = {name: by_key[key] for name, key in chosen.items()}
    gamma = block.get("inclination", 0.0)
    cos, sin = np.cos(gamma), np.sin(gamma)
    if chosen.get("fy") == "FYC" and chosen.get("fz") == "FZC":
        block["fy"] = cos * by_key["FYC"] - sin * by_key["FZC"]
        block["fz"] = sin * np.nan_to_num(by_key["FYC"]) + cos * by_key["FZC"]
    elif chosen.get("fy") == "FYC" and "fz" in block:
        block["fy"] = (by_key["FYC"] - sin * block["fz"]) / cos
    if chosen.get("mz") == "MZH":
        block["mz"] = block["mz"] + radius * sin * np.nan_to_num(block.get("fx", 0.0))
    elif chosen.get("mz") == "MZC":
        block["mz"] = block["mz"] / cos
    return block, unused


def _absent(name: str, block: Mapping[str, np.ndarray]) -> np.ndarray:
    is_zero = name in ("slip_angle", "slip_ratio", "inclination")
    return np.full(len(block["fz"]), 0.0 if is_zero else np.nan)
