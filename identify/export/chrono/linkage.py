"""Hardpoints of a double wishbone that matches the car's K&C maps near rest.

A link keeps its length, so it must be perpendicular to the velocity of its outer joint. That
velocity follows from the maps' slopes. The points are those of the left side, measured from the
road below the middle of the axle.
"""

import math
from typing import NamedTuple

import numpy as np

from identify.export.common.corner import Corner

FORWARD, LEFT = np.eye(3)[:2]
STEP = 1e-3  # m of travel, for central differences


class Arm(NamedTuple):
    outer: np.ndarray
    front: np.ndarray
    back: np.ndarray


class Linkage(NamedTuple):
    centre: np.ndarray
    upper: Arm
    lower: Arm
    tie_rod_outer: np.ndarray
    tie_rod_inner: np.ndarray
    motion_ratio: float
    """Rise of the lower ball joint per wheel travel."""
    rack_per_steer: float

    @classmethod
    def of(cls, corner: Corner) -> "Linkage":
        own, wheel = corner.own, corner.wheel
        patch, height = np.array([0, wheel.y, 0]), wheel.loaded_radius
        shift, turn = _twist(corner)

        def link(outer: np.ndarray, heading: np.ndarray) -> np.ndarray:
            """`heading`, tilted up or down until it is perpendicular to the joint's velocity."""
            velocity = shift + np.cross(turn, outer - patch)
            return heading - [0, 0, heading @ velocity / velocity[2]]

        def arm(outer: np.ndarray) -> Arm:
            # Links of one length swing alike, which keeps the maps nearly straight.
            pivots = (
                link(outer, wheel.y * (0.25 * end * FORWARD - 0.55 * LEFT)) for end in (1, -1)
            )
            return Arm(outer, *(outer + pivot for pivot in pivots))

        foot = patch + np.array([own["caster_trail"], -own["scrub_radius"], 0])
        kingpin = np.array([-math.tan(own["caster"]), -math.tan(own["kingpin_inclination"]), 1])
        lower, upper = foot + 0.5 * height * kingpin, foot + 1.7 * height * kingpin
        inwards = own["ackermann"] * wheel.y / corner.values["wheelbase"]
        lever = -own["steering_arm"] * (FORWARD + inwards * LEFT)
        outer = foot + height * kingpin + lever
        rod = link(outer, -0.55 * wheel.y * LEFT)
        return cls(
            centre=np.array([0, wheel.y, height]),
            upper=arm(upper),
            lower=arm(lower),
            tie_rod_outer=outer,
            tie_rod_inner=outer + rod,
            motion_ratio=float((shift + np.cross(turn, lower - patch))[2]),
            rack_per_steer=float(-np.cross(kingpin, lever) @ rod / rod[1]),
        )


def _twist(corner: Corner) -> tuple[np.ndarray, np.ndarray]:
    """The patch's velocity and the carrier's angular velocity per travel, as the body rolls."""
    travel = np.array([-STEP, STEP])
    toe, camber, x, y, z, pitch = np.diff(corner.patch(travel, -travel))[:, 0] / (2 * STEP)
    return np.array([x, y, z]), np.array([-camber, pitch, -toe])
