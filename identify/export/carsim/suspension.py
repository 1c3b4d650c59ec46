"""An axle as CarSim's generic independent suspension, with every element at the wheel."""

import numpy as np

from identify.export.carsim.parsfile import DEG, MM, carpet, coefficients, settings, table
from identify.export.common.corner import Corner

STEERED_SHARE = 0.8
"""The steered fraction of a front wheel's unsprung mass."""


def axle(corner: Corner, index: int) -> list[str]:
    wheel = corner.wheel
    shared = {"L_TRACK": 2 * wheel.y * MM, "LX_AXLE": -wheel.x * MM, "Y_CL_SUSP": 0, "DAUX": 0}
    bar = corner.anti_roll_rate * 2 * wheel.y**2 / DEG
    lines = settings({"OPT_IND_KIN": 0, "OPT_JNC_DESIGN": 1, **shared}, f"({index})")
    lines += coefficients({"MX_AUX": bar, "STEER_COMP": 0}, f"({index})")
    for side in (1, 2):
        at = f"({index},{side})"
        lines += [*_wheel(corner, at), *_kinematics(corner, at), *_compliance(corner, at)]
        lines += _forces(corner, at)
    return lines


def _wheel(corner: Corner, at: str) -> list[str]:
    """The wheel's settings. Its mass and inertia include the tyre's."""
    wheel, rest = corner.wheel, corner.placement(0.0)
    steered = STEERED_SHARE if corner.axle == "front" else 0.0
    values = {
        "H_WC": wheel.loaded_radius * MM,
        "JNC_DESIGN": 0,
        "A_TOE": float(rest.toe) * DEG,
        "A_CAMBER": float(rest.camber) * DEG,
        "M_US_IND": (1 - steered) * wheel.unsprung_mass,
        "M_US_STR": steered * wheel.unsprung_mass,
        "IW": wheel.spin_inertia,
        "IW_XXZZ": wheel.spin_inertia / 2,
        **dict.fromkeys(("M_TIRE", "IT", "IT_XXZZ"), 0),
        **dict.fromkeys(("OPT_EXT_SP", "CMP_OFFSET", "FS_OFFSET", "L_SPG_ADJ"), 0),
    }
    return settings(values, at)


def _kinematics(corner: Corner, at: str) -> list[str]:
    """The kinematic maps. Toe-in, top-out camber and inward movement are positive on both sides."""
    travel, rest = corner.travels, corner.placement(0.0)
    moved = corner.placement(travel[:, None], travel[None, :])
    maps = {
        "TOE": (moved.toe - rest.toe) * DEG,
        "CAMBER": (moved.camber - rest.camber) * DEG,
        "SUSP_DIVE": moved.pitch * DEG,
        "SUSP_X": moved.x * MM,
        "SUSP_LAT": -moved.y * MM,
    }
    return [
        line
        for name, cells in maps.items()
        for line in carpet(name, at, travel * MM, travel * MM, cells, "2D_SPLINE")
    ]


def _compliance(corner: Corner, at: str) -> list[str]:
    """The compliances. Each depends on one wheel, so both are given the same side force."""
    fx, fy, mz = map(corner.compliance_angles, ("fx", "fy", "mz"))
    values = {
        "CT_FX": -fx.steer * DEG,
        "CC_FX": -fx.inclination * DEG,
        "CS_FY": (fy.steer + corner.compliance_angles("fy", opposite=True).steer) * DEG,
        "CI_FY": fy.inclination * DEG,
        "C_LAT": fy.y * MM,
        "CS_MZ": mz.steer * DEG,
        "CI_MZ": mz.inclination * DEG,
        "C_LONG": 0,
        "CD_MY": 0,
    }
    return coefficients(values, at)


def _forces(corner: Corner, at: str) -> list[str]:
    ratios = dict.fromkeys(("CMP_SPR_SEAT", "CMP_DAMP", "CMP_JSTOP", "CMP_RSTOP"), 1)
    spring = corner.spring()
    curves = {
        **dict.fromkeys(("FS_COMP", "FS_EXT"), spring - spring[0]),
        "FD": corner.damper(),
        # A level piece keeps the extrapolation towards the design position at zero.
        "F_JNC_STOP": np.vstack([[0, 0], corner.stop(1)]),
        "F_REB_STOP": np.vstack([corner.stop(-1)[::-1], [0, 0]]),
    }
    tables = (table(name, at, rows * [MM, 1]) for name, rows in curves.items())
    return coefficients(ratios, at) + [line for lines in tables for line in lines]
