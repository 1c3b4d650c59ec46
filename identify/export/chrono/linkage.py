"""Hardpoints of a double wishbone that matches the car's K&C maps near rest.

A link keeps its length, so it must be perpendicular to the velocity of its outer joint. That
velocity follows from the maps' slopes. The points are those of the left side, measured from the
road below the middle of the axle.
"""

import math
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from identify.export.common.corner import Corner

FORWARD, LEFT = np.eye(3)[:2]
STEP = 1e-3  # m of travel, for central differences
TURNS = np.linspace(0, 1.3, 131)
"""The turns about the kingpin, in rad, among which full lock is looked for."""
USABLE_RACK = 0.95
"""The rack stops at this share of the travel at which a tie rod and its arm would lie in line."""


class Arm(NamedTuple):
    outer: np.ndarray
    front: np.ndarray
    back: np.ndarray


class Lock(NamedTuple):
    rack: float
    """The rack's travel from the centre, in m."""
    angle: float
    """The mean of both road wheels' angles."""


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

    def lock(self, wanted: float) -> Lock:
        """Full lock at the road-wheel angle `wanted`, or as near as the tie rods reach."""
        inner, outer = self._steered(1), self._steered(-1)
        rack = np.linspace(0, USABLE_RACK * min(inner[0][-1], outer[0][-1]), len(TURNS))
        mean = (np.interp(rack, *inner) + np.interp(rack, *outer)) / 2
        angle = min(wanted, float(mean[-1]))
        return Lock(float(np.interp(angle, mean, rack)), angle)

    def _steered(self, side: int) -> tuple[np.ndarray, np.ndarray]:
        """The sizes of rack travel and wheel angle, at ride height. `side` is 1 to the left."""
        kingpin = self.upper.outer - self.lower.outer
        turns = Rotation.from_rotvec(np.outer(side * TURNS, kingpin / np.linalg.norm(kingpin)))
        joint = self.lower.outer + turns.apply(self.tie_rod_outer - self.lower.outer)
        x, y, z = (joint - self.tie_rod_inner).T
        length = math.dist(self.tie_rod_outer, self.tie_rod_inner)
        rack = np.sqrt(np.maximum(length**2 - x**2 - z**2, 0)) - y
        spindle = turns.apply(LEFT)
        angle = np.arctan2(-spindle[:, 0], spindle[:, 1])
        end = np.argmax(side * rack) + 1
        return side * rack[:end], side * angle[:end]


def _twist(corner: Corner) -> tuple[np.ndarray, np.ndarray]:
    """The patch's velocity and the carrier's angular velocity per travel, as the body rolls."""
    travel = np.array([-STEP, STEP])
    toe, camber, x, y, z, pitch = np.diff(corner.patch(travel, -travel))[:, 0] / (2 * STEP)
    return np.array([x, y, z]), np.array([-camber, pitch, -toe])
