"""A tyre as CarSim's own tables, which hold magnitudes for positive slip."""

import numpy as np

from identify.export.carsim.parsfile import DEG, MM, carpet, coefficients, settings, table
from identify.export.common.dimensions import Wheel
from identify.export.common.tyre_curves import (
    MIN_RELAXATION,
    on_the_road,
    relaxation_lengths,
    traction,
)
from identify.model.parameter import Values
from identify.model.tyre.interface import Tyre

LOADS = np.array([0.2, 0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5])
SLIP_ANGLES = np.radians([*np.arange(0.25, 4, 0.25), *np.arange(4, 12), 12, 15, 20, 30, 45, 60])
SLIP_RATIOS = np.array([*np.arange(0.005, 0.06, 0.005), *np.arange(6, 20, 2) / 100, 0.3, 0.5, 1])
CAMBER = 0.03  # rad


def tyre(model: Tyre, values: Values, wheel: Wheel, at: str) -> list[str]:
    load = wheel.load * LOADS
    general = {
        "OPT_TIRE_MODEL": 1,
        "R0": wheel.free_radius * MM,
        "RRE": wheel.rolling_radius * MM,
        "FZ_REF": wheel.load,
        "FZ_MAX": 20 * wheel.load,
        "MU_REF_X": 1,
        "MU_REF_Y": 1,
        "RR_C": traction(model, values, wheel.load).resistance,
        "RR_V": 0,
    }
    lines = settings(general, at) + coefficients({"FZ_TIRE": wheel.vertical_stiffness / MM}, at)
    for name, output, slip, slips, sign, unit in (
        ("FX_TIRE", "fx", "slip_ratio", SLIP_RATIOS, 1, 1),
        ("FY_TIRE", "fy", "slip_angle", SLIP_ANGLES, -1, DEG),
        ("MZ_TIRE", "mz", "slip_angle", SLIP_ANGLES, 1, DEG),
    ):
        cells = sign * _odd_part(model, values, load, output, slip, slips)
        lines += carpet(name, at, slips * unit, load, cells, "2D_FROM_ZERO")
    thrust = _odd_part(model, values, load, "fy", "inclination", np.array([CAMBER]))[0]
    lines += table("KGAMMA", at, [(0, 0), *zip(load, thrust / (CAMBER * DEG), strict=True)])
    lengths = np.maximum(relaxation_lengths(model, values, load), MIN_RELAXATION)
    for name, length, reach in zip(("L_RELAX_X", "L_RELAX_Y"), lengths, (1, 90), strict=True):
        lines.append(f"SET_UNITS {name}_CARPET{at} m ;")
        lines += carpet(name, at, [-reach, reach], load, [length, length], "2D_LINEAR")
    return lines


def _odd_part(
    model: Tyre, values: Values, load: np.ndarray, output: str, name: str, sizes: np.ndarray
) -> np.ndarray:
    """[size, load]: half the difference between the two directions."""
    forces = on_the_road(model, values, load, **{name: np.array([sizes, -sizes])[..., None]})
    one_way, other_way = getattr(forces, output)
    return np.asarray((one_way - other_way) / 2)
