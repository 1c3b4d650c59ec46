"""Finds whether a logged `ay` holds the gravity that roll adds.

An accelerometer on the body reads about 7 % more than the car's path needs. A simulator's or an
inertial navigator's `ay` often does not.
"""

from typing import Literal

import numpy as np

from identify.campaign.checks.relations import MIN_SPEED, traces_of
from identify.campaign.run import Run
from identify.model.parameter import GRAVITY
from identify.signals.regression import STEP, regress

Frame = Literal["body", "level"]

STEADY_JERK = 0.3  # m/s³. In faster changes, the rate of sideslip adds to ay.
MIN_SECONDS, MIN_RANGE = 3.0, 1.0  # The steady time, and its range of ay in m/s².
MIN_GRAVITY = 0.01  # Gravity's part in ay. A smaller one is lost among other errors.
TOLERANCE = 0.3  # How far ay may be from either frame's value, as a fraction of their difference.
MAX_UNEXPLAINED = 0.01  # The fraction of ay's variance that the path may leave.
LINEAR_AY = 4.0  # m/s². Up to here, steering rises in proportion to ay.


def frame_of_ay(run: Run, wheelbase: float | None, steering_ratio: float | None) -> Frame | None:
    """The frame in which `ay` agrees with the car's path, or None if the run does not show it."""
    if not all(name in run.log and run.log[name].is_usable for name in ("ay", "roll", "speed")):
        return None
    traces = traces_of(run)
    if len(traces["ay"]) < MIN_SECONDS / STEP:
        return None
    is_steady = np.abs(np.gradient(traces["ay"], STEP)) < STEADY_JERK
    is_steady &= (traces["speed"] > MIN_SPEED) & np.isfinite(traces["roll"])
    steady = {name: trace[is_steady] for name, trace in traces.items()}
    if is_steady.sum() < MIN_SECONDS / STEP or np.ptp(steady["ay"]) < MIN_RANGE:
        return None
    if "yaw_rate" in steady:
        path = steady["speed"] * steady["yaw_rate"]
    elif run.test == "steady_circle" and wheelbase:
        path = steady["speed"] ** 2 * _kinematic_angle(steady, steering_ratio) / wheelbase
    else:
        return None
    lateral = regress(steady["ay"], [path])
    gravity = regress(GRAVITY * np.sin(steady["roll"]), [path]).gains[0]
    if gravity < MIN_GRAVITY or lateral.unexplained > MAX_UNEXPLAINED:
        return None
    share = (lateral.gains[0] - 1) / gravity
    return "level" if abs(share) < TOLERANCE else "body" if abs(share - 1) < TOLERANCE else None


def _kinematic_angle(steady: dict[str, np.ndarray], steering_ratio: float | None) -> float:
    """The road-wheel angle in rad at zero ay: on a circle, the wheelbase over the radius."""
    if "road_wheel_angle" in steady:
        angle = steady["road_wheel_angle"]
    elif "steering_wheel_angle" in steady and steering_ratio:
        angle = steady["steering_wheel_angle"] / steering_ratio
    else:
        return np.nan
    is_linear = (np.abs(steady["ay"]) < LINEAR_AY) & np.isfinite(angle)
    if not is_linear.any():
        return np.nan
    angle, ay = angle[is_linear], steady["ay"][is_linear]
    return float(angle.mean() - regress(angle, [ay]).gains[0] * ay.mean())
