"""The statements of a parsfile. `at` is a dataset's index, such as "(1,2)", or empty.

The file is read on top of a base vehicle. CarSim gives each function a gain and an offset, and
each of its arguments a scale and a start, and a new table replaces none of these. So every
function is written together with the statements that make them neutral.
"""

import math
from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike

from identify.export.common.text import number

MM, DEG = 1000.0, math.degrees(1)
AIR_LOADS = ("FX", "FY", "FZ", "MX", "MY", "MZ")

ARGUMENTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("TOE", "CAMBER", "SUSP_DIVE", "SUSP_X", "SUSP_LAT"), ("JNC", "JNC2")),
    **dict.fromkeys(("CT_FX", "CC_FX", "CS_FY", "CI_FY", "C_LAT", "C_LONG"), ("F",)),
    **dict.fromkeys(("CS_MZ", "CI_MZ", "CD_MY"), ("M",)),
    **dict.fromkeys(("CMP_SPR_SEAT", "CMP_DAMP", "CMP_JSTOP", "CMP_RSTOP"), ("JNC",)),
    **dict.fromkeys(("FS_COMP", "FS_EXT", "F_JNC_STOP", "F_REB_STOP", "FZ_TIRE"), ("CMP",)),
    **dict.fromkeys(("FY_TIRE", "MZ_TIRE"), ("ALPHA", "FZ")),
    **dict.fromkeys(("ISHAFT_KIN", "M_TBAR", "RACK_KIN", "RACK_TRAVEL"), ()),
    **{f"{load}_AERO_SHAPING": ("SLIP",) for load in AIR_LOADS},
    **{f"{load}_AERO_SHAPING_2": () for load in AIR_LOADS},
    "FD": ("CMP_R",),
    "MX_AUX": ("ROLL",),
    "STEER_COMP": ("M_KP",),
    "F_BOOST_R": ("M_TB", "VX_TB"),
    "FX_TIRE": ("KAPPA", "FZ"),
    "KGAMMA": ("FZ",),
    "L_RELAX_X": ("LAGGED_KAPPA", "FZ"),
    "L_RELAX_Y": ("LAGGED_ALPHA", "FZ"),
}
"""The arguments of each function in the form that is written, as their keywords name them."""
SHORT_NAMES = {"F_BOOST_R": "F_BOOST"} | {f"{x}_AERO_SHAPING": f"{x}_AERO" for x in AIR_LOADS}
"""A function's name within the keywords of its arguments, where that is not its own."""
WITHOUT_START = ("KGAMMA", "L_RELAX_X", "L_RELAX_Y")
SECOND_PARTS = {
    **{name: f"{name}_FSTATIC" for name in ("FS_COMP", "FS_EXT", "MX_AUX")},
    **{f"{load}_AERO_SHAPING_2": f"{load}_AERO_SHAPING_Z" for load in AIR_LOADS},
}
"""The function of another argument that CarSim combines with one that is not a carpet."""
ADDED = ("MX_AUX",)
"""The functions whose second part is added. The others' is a factor."""


def settings(values: Mapping[str, float], at: str = "") -> list[str]:
    return [f"{keyword}{at} {number(value)}" for keyword, value in values.items()]


def constant(name: str, value: float, at: str = "") -> list[str]:
    return settings({f"{name}_CONSTANT": value}, at) + _neutral(name, at)


def coefficients(values: Mapping[str, float], at: str = "") -> list[str]:
    return [
        line
        for name, value in values.items()
        for line in settings({f"{name}_COEFFICIENT": value}, at) + _neutral(name, at)
    ]


def table(name: str, at: str, rows: ArrayLike, kind: str = "LINEAR") -> list[str]:
    return _rows(f"{name}_TABLE{at} {kind}", np.asarray(rows)) + _neutral(name, at)


def carpet(
    name: str, at: str, rows: ArrayLike, columns: ArrayLike, cells: ArrayLike, kind: str
) -> list[str]:
    body = np.vstack([np.append(0, columns), np.column_stack([rows, cells])])
    return _rows(f"{name}_CARPET{at} {kind}", body) + _neutral(name, at)


def _rows(head: str, body: np.ndarray) -> list[str]:
    return [head, *(" " + ", ".join(map(number, row)) for row in body), "ENDTABLE"]


def _neutral(name: str, at: str) -> list[str]:
    """The statements that undo a base vehicle's adjustments of a function."""
    values, short = {f"{name}_GAIN": 1, f"{name}_OFFSET": 0}, SHORT_NAMES.get(name, name)
    for argument in ARGUMENTS[name]:
        values[f"{argument}_SCALE_{short}"] = 1
        if name not in WITHOUT_START:
            values[f"{argument}_START_{short}"] = 0
    if name not in SECOND_PARTS:
        return settings(values, at)
    operation, identity = ("ADD", 0) if name in ADDED else ("MULTIPLY", 1)
    values[f"{SECOND_PARTS[name]}_CONSTANT"] = identity
    return [f"{name}_COMBINE{at} {operation}", *settings(values, at)]
