"""TMeasy parameters as JSON, in the dialects of Project Chrono and of the SBEL vehicle models."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from identify.campaign.document import error_context
from identify.errors import InputError
from identify.model.parameter import GRAVITY
from identify.model.tyre.tmeasy import TMeasy
from identify.parts.tyre_text import TyreFile, notes_on, number, read_text, stated_tyre
from identify.words.phrase import joined, phrase

_SCALARS = {
    "nominal_load": ("Nominal Vertical Force [N]", "pn"),
    "unloaded_radius": ("Unloaded Radius [m]", "r0"),
    "width": ("Width [m]", "width"),
    "vertical_stiffness": ("Vertical Tire Stiffness [N/m]", "kt"),
    "vertical_damping": ("Vertical Tire Damping [Ns/m]", "Tire Vertical Damping [Ns/m]"),
    "rolling_resistance": ("Rolling Resistance Coefficient", "rr"),
    "carcass_stiffness_x": ("cx",),
    "carcass_stiffness_y": ("cy",),
}
_CURVES = {
    f"{name}_{axis}": (long.replace("#", axis), short.replace("#", axis))
    for axis in "xy"
    for name, long, short in (
        ("slope", "Initial Slopes dF#/ds# [N]", "df#0"),
        ("peak", "Maximum F# Load [N]", "f#m"),
        ("sliding", "Sliding F# Load [N]", "f#s"),
        ("peak_slip", "Slip s# at Maximum F#", "s#m"),
        ("sliding_slip", "Slip s# where sliding begins", "s#s"),
    )
}
_TRAIL = {
    "trail": ("Normalized Trail at Zero Slip sy", "nL0"),
    "trail_zero_slip": ("Slip sy where Trail Changes Sign", "sq0"),
    "trail_end_slip": ("Slip sy where Trail Tends to Zero", "sqe"),
}
_STRING_OR_COMMENT = re.compile(r'("(?:[^"\\\n]|\\.)*")|//[^\r\n]*')
RATED_DEFLECTION = 0.16
"""The deflection at the rated load, as a fraction of the section height."""


class _Fields:
    """The file's values by key, at whatever depth and in whatever letter case."""

    def __init__(self, path: Path) -> None:
        text = _STRING_OR_COMMENT.sub(lambda match: match[1] or "", read_text(path))
        try:
            leaves = list(_leaves(json.loads(text, object_pairs_hook=tuple)))
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path}: not JSON ({error}). Correct the file there.") from error
        self._values: dict[str, list[Any]] = {}
        for key, value in leaves:
            self._values.setdefault(key.casefold(), []).append(value)
        self._unread = {key.casefold(): key for key, value in leaves if not isinstance(value, str)}

    @property
    def unread(self) -> list[str]:
        """The keys of numbers that nothing has asked for."""
        return list(self._unread.values())

    def numbers(self, key: str) -> np.ndarray | None:
        value, *others = self._values.get(key.casefold(), [None])
        if any(other != value for other in others):
            raise InputError(f"'{key}' has two values. Delete one.")
        if value is None:
            return None
        self._unread.pop(key.casefold(), None)
        with error_context(f"'{key}'"):
            return np.vectorize(number, otypes=[float])(np.array(value, dtype=object))

    def scalar(self, *keys: str) -> float | None:
        for key in keys:
            if (value := self.numbers(key)) is not None:
                if value.ndim or value < 0:
                    raise InputError(f"'{key}' is {value}. Give one number, not below zero.")
                return float(value)
        return None

    def pair(self, long: str, short: str) -> list[float]:
        """The values at the nominal load and at twice that load, or none if the key is absent."""
        both, apart = self.numbers(long), [self.scalar(short + end) for end in ("Pn", "P2n")]
        pair = [v for v in apart if v is not None] if both is None else both.ravel().tolist()
        if len(pair) not in (0, 2):
            key = short if both is None else long
            raise InputError(f"'{key}' needs two values: at the nominal load and at twice that.")
        return pair


def read_tmeasy(path: Path) -> TyreFile:
    fields = _Fields(path)
    with error_context(str(path)):
        scalars = {name: fields.scalar(*keys) for name, keys in _SCALARS.items()}
        stated = {name: value for name, value in scalars.items() if value is not None}
        if load := stated.get("nominal_load"):
            stated |= _curves(fields, load) | _spring(fields, load)
            notes = [] if "trail_1" in stated else [phrase("parts.no_trail")]
        else:
            stated |= _from_rating(fields, stated.get("unloaded_radius", 0.0))
            notes = [phrase("parts.rating_only")]
        weight = fields.scalar("rdyncoPn")
    if fields.unread:
        notes.append(phrase("parts.unused_keys", keys=joined(fields.unread)))
    stated |= {"rolling_radius_d": 0.0, "rolling_radius_f": 1 / 3 if weight is None else 1 - weight}
    return TyreFile(TMeasy(), stated_tyre(TMeasy(), stated, path), notes_on(path, notes))


def _leaves(tree: Any) -> Iterator[tuple[str, Any]]:
    """Each key with its value. A JSON object is a tuple of pairs, which keeps repeated keys."""
    for key, value in tree if isinstance(tree, tuple) else ():
        yield from _leaves(value) if isinstance(value, tuple) else [(key.strip(), value)]


def _curves(fields: _Fields, load: float) -> dict[str, float]:
    stated = {}
    for name, keys in (_CURVES | _TRAIL).items():
        pair = fields.pair(*keys)
        if not pair and name in _CURVES:
            raise InputError(
                f"'{keys[0]}' (or '{keys[1]}Pn' and '{keys[1]}P2n') is missing. Add it."
            )
        for n, value in enumerate(pair, 1):
            stated[f"{name}_{n}"] = value / (n * load) if keys[0].endswith("[N]") else value
    return stated


def _spring(fields: _Fields, load: float) -> dict[str, float]:
    """The vertical stiffness and progression of a parabola fitted to the load-deflection curve."""
    curve = fields.numbers("Tire Spring Curve Data")
    if curve is None or fields.scalar(*_SCALARS["vertical_stiffness"]):
        return {}
    if curve.shape[1:] != (2,) or not (curve > 0).all(axis=1).any():
        raise InputError("'Tire Spring Curve Data' must be rows of [deflection, load], above zero.")
    deflection, force = curve.T
    linear, quadratic = np.linalg.lstsq(np.c_[deflection, deflection**2], force)[0]
    if quadratic <= 0 or linear <= 0 or np.count_nonzero(deflection) <= 1:
        linear, quadratic = deflection @ force / (deflection @ deflection), 0.0
    squared = linear**2 + 4 * quadratic * load
    return {
        "vertical_stiffness": float(np.sqrt(squared)),
        "vertical_progression": float(min(4 * quadratic * load / squared, 0.99)),
    }


def _from_rating(fields: _Fields, radius: float) -> dict[str, float]:
    index = fields.scalar("Load Index", "loadIndex")
    rated = fields.scalar("Maximum Bearing Capacity [N]", "bearingCapacity")
    if index is not None:
        # The load index is a geometric series: 45 kg at 0, and ten times more every 80.
        rated = GRAVITY * 45 * 10 ** (min(index, 400) / 80)
    if not rated:
        raise InputError(
            "not a TMeasy tyre: add 'Nominal Vertical Force [N]', 'pn' or a load index."
        )
    rim = fields.scalar("Rim Radius [m]", "rimRadius")
    if rim is None or rim >= radius:
        return {"nominal_load": rated / 2}
    stiffness = rated / (RATED_DEFLECTION * (radius - rim))
    return {"nominal_load": rated / 2, "vertical_stiffness": stiffness}
