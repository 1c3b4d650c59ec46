"""An axle's kinematics and compliance, as in a `.skc` file.

Both describe the wheel centre in ISO axes. Spring, damper and stops act at the wheel.
"""

from typing import Any

import numpy as np

from identify.export.carmaker.infofile import within
from identify.export.common.corner import Corner

POSE = "tx ty tz rx ry rz"
MIRROR = np.array([1, -1, 1, -1, 1, -1])
LOADS = {"Frc.x": "fx", "Frc.y": "fy", "Trq.x": None, "Trq.y": None, "Trq.z": "mz"}
MIRRORED_LOADS = ("Frc.y", "Trq.x", "Trq.z")


def entries(corner: Corner) -> dict[str, Any]:
    both = {"ValidSide": "left+right", "InputSide": "left+right"}
    kinematics, compliance = {"Kind": "MapNL", **both}, {"Kind": "CoeffConstFr1", **both}
    for letter, side in (("L", 1), ("R", -1)):
        kinematics |= within(letter, _map(corner, side))
        compliance |= within(letter, _compliance(corner, side))
    return {"Kin.N": 1, **within("Kin.0", kinematics), "Com.N": 1, **within("Com.0", compliance)}


def _map(corner: Corner, side: int) -> dict[str, Any]:
    """One side's kinematics. A map has two arguments, so a steered axle's is that of roll."""
    steered, travel = corner.axle == "front", corner.travels
    second = corner.racks if steered else travel
    rows, columns = np.indices((len(travel), len(second))).reshape(2, -1)
    own = travel[rows]
    if steered:
        at = corner.placement(own, -own, side * second[columns])
    else:
        at = corner.placement(own, second[columns])
    pose = np.column_stack([at.x, at.y, at.z, -at.camber, at.pitch, -at.toe])
    lengths = np.column_stack([-own, -own, -own, own])
    return {
        "Arg": "comp steer" if steered else "comp comp",
        "Arg0": travel,
        "Arg0.Fac2SI": 1,
        "Arg1": second,
        "Arg1.Fac2SI": 1,
        "Data.Name": f"%i0 %i1 {POSE} lSpring lDamp lBuf lStabi",
        "Data.Fac2SI": np.ones(12),
        "Data": np.column_stack([rows, columns, pose * (MIRROR if side < 0 else 1), lengths]),
    }


def _compliance(corner: Corner, side: int) -> dict[str, Any]:
    """One side's compliance. Force rows act at the contact patch, so their moment rows are zero."""
    rows: dict[str, Any] = {"Data.Name": POSE, "Frc.Fac2SI": np.ones(6), "Trq.Fac2SI": np.ones(6)}
    for opposite in (False, True):
        for key, load in LOADS.items():
            y, inclination, steer = corner.compliance_angles(load, opposite) if load else (0, 0, 0)
            row = np.array([0, y, 0, inclination, 0, steer])
            if side < 0:
                row = row * MIRROR * (-1 if key in MIRRORED_LOADS else 1)
            rows[key.replace(".", "Opp.") if opposite else key] = row
    return rows
