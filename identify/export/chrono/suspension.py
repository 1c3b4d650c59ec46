"""An axle's parts as Chrono's templates."""

import math
from typing import Any

import numpy as np
from scipy.interpolate import make_interp_spline

from identify.export.chrono.linkage import Arm, Linkage, Lock
from identify.export.common.corner import Corner, grid

MASS_SHARES = {"tyre": 0.3, "wheel": 0.3, "spindle": 0.1, "upright": 0.24, "arm": 0.03}
"""Each part's fraction of a wheel's unsprung mass. A wheel has two arms."""
SPIN_SHARES = {"tyre": 0.65, "wheel": 0.3, "spindle": 0.01, "axle": 0.04}
BAR_SHARE = 0.02
"""The mass of half a bar, and of the rack, as a fraction of a wheel's unsprung mass."""
TABLE_REACH = 10
"""A damper's table is continued to this many times its last velocity. Chrono holds the force
constant beyond a table's ends."""

Part = dict[str, Any]


def part(kind: str, template: str, content: Part) -> Part:
    return {"Name": f"vehid {kind.lower()}", "Type": kind, "Template": template, **content}


def spinning(corner: Corner, name: str) -> Part:
    inertia = SPIN_SHARES[name] * corner.wheel.spin_inertia * np.array([0.5, 1, 0.5])
    return {"Mass": MASS_SHARES[name] * corner.wheel.unsprung_mass, "Inertia": inertia}


def double_wishbone(corner: Corner, links: Linkage) -> Part:
    size, ratio = corner.wheel.free_radius, links.motion_ratio
    # Spring and damper are long and vertical, so they keep the ball joint's motion ratio.
    length = 4 * size + corner.travels[-1] * 2
    mounts = {"Location Chassis": links.lower.outer + np.array([0, 0, length])}
    mounts["Location Arm"] = links.lower.outer
    spring, damper = _at_element(_elastic(corner), ratio), _at_element(_viscous(corner), ratio)
    spindle = {"COM": links.centre, "Radius": 0.3 * size, "Width": 0.06 * size}
    content = {
        "Camber Angle (deg)": math.degrees(corner.own["static_camber"]),
        "Toe Angle (deg)": math.degrees(corner.own["static_toe"]),
        "Spindle": spinning(corner, "spindle") | spindle,
        "Upright": _body(corner, "upright", links.centre),
        "Upper Control Arm": _arm(corner, links.upper),
        "Lower Control Arm": _arm(corner, links.lower),
        "Tierod": {
            "Location Chassis": links.tie_rod_inner,
            "Location Upright": links.tie_rod_outer,
        },
        "Spring": {**mounts, "Free Length": length, "Spring Curve Data": spring},
        "Shock": {**mounts, "Damping Curve Data": damper},
        "Axle": {"Inertia": SPIN_SHARES["axle"] * corner.wheel.spin_inertia},
    }
    return part("Suspension", "DoubleWishbone", content)


def anti_roll_bar(corner: Corner, links: Linkage) -> tuple[Part, np.ndarray]:
    """The bar and its position. Its drop links end at the lower ball joints."""
    (x, y, z), lever = links.lower.outer, corner.wheel.free_radius
    drop, mass = -2 * lever, BAR_SHARE * corner.wheel.unsprung_mass
    rate = corner.anti_roll_rate * (lever / links.motion_ratio) ** 2 / 2
    sizes = {"Length": y, "Width": lever, "Radius": 0.03 * lever}
    content = {
        "Arm": {"Mass": mass, "Inertia": np.full(3, mass * y**2 / 12), **sizes},
        "Droplink": {"Height": drop},
        "RSD": {"Spring Coefficient": rate, "Damping Coefficient": 0.0},
    }
    return part("Antirollbar", "AntirollBarRSD", content), np.array([x - lever, 0, z - drop])


def rack_and_pinion(corner: Corner, links: Linkage, lock: Lock) -> Part:
    """The steering. Its pinion turns as the road wheels do near the centre."""
    mass, half = BAR_SHARE * corner.wheel.unsprung_mass, links.tie_rod_inner[1]
    rack = {"Mass": mass, "COM": 0.0, "Inertia": mass * half**2 / 3 * np.array([1, 0.01, 1])}
    turn = math.degrees(lock.rack / links.rack_per_steer)
    content = {
        "Steering Link": rack | {"Radius": 0.05 * corner.wheel.free_radius, "Length": 2 * half},
        "Pinion": {"Radius": links.rack_per_steer, "Maximum Angle (deg)": turn},
    }
    return part("Steering", "RackPinion", content)


def _elastic(corner: Corner) -> np.ndarray:
    """Spring and stops as one curve, to well beyond the stops."""
    spring, stops = corner.spring(), np.vstack([corner.stop(-1)[::-1], corner.stop(1)])
    travel = grid(spring[:, 0], stops[:, 0], 2 * corner.travels[[0, -1]])
    force = np.maximum(_continued(spring, travel), 0) + _continued(stops, travel)
    return np.column_stack([travel, force])


def _viscous(corner: Corner) -> np.ndarray:
    damper = corner.damper()
    velocity = grid(damper[:, 0], TABLE_REACH * damper[[0, -1], 0])
    return np.column_stack([velocity, _continued(damper, velocity)])


def _continued(rows: np.ndarray, at: np.ndarray) -> np.ndarray:
    """A table's values, on straight lines between its rows and beyond its ends."""
    return np.asarray(make_interp_spline(*rows.T, k=1)(at))


def _at_element(at_wheel: np.ndarray, ratio: float) -> np.ndarray:
    """A curve at the wheel as Chrono's curve at the element: tension against extension."""
    return -at_wheel[::-1] * [ratio, 1 / ratio]


def _body(corner: Corner, name: str, centre: np.ndarray) -> Part:
    mass, size = MASS_SHARES[name] * corner.wheel.unsprung_mass, corner.wheel.free_radius
    return {
        "Mass": mass,
        "COM": centre,
        "Moments of Inertia": np.full(3, mass * (0.3 * size) ** 2),
        "Products of Inertia": np.zeros(3),
        "Radius": 0.06 * size,
    }


def _arm(corner: Corner, arm: Arm) -> Part:
    return _body(corner, "arm", (2 * arm.outer + arm.front + arm.back) / 4) | {
        "Location Chassis Front": arm.front,
        "Location Chassis Back": arm.back,
        "Location Upright": arm.outer,
    }
