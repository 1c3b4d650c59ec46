"""Drive cycles: a speed to follow, over time."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from identify.campaign.plain import read_plain_log
from identify.errors import InputError
from identify.procedures.simulate.plan import MAX_DURATION
from identify.signals.log import Signal

BUILT_IN = "nedc"
MAX_SPEED, MAX_ACCELERATION = 80.0, 7.0
"""Limits in m/s and m/s². A cycle beyond either one is in km/h and does not say so."""
MIN_SPEED = -0.1
"""The lowest speed that noise at rest can explain, in m/s."""
MAX_GRADE = 0.6  # rad

# The operations of UN Regulation 83, annex 4a, as (seconds, km/h at their end).
_URBAN = (
    *((11, 0), (4, 15), (8, 15), (2, 10), (3, 0)),
    *((21, 0), (5, 15), (2, 15), (5, 32), (24, 32), (8, 10), (3, 0)),
    *((21, 0), (5, 15), (2, 15), (9, 35), (2, 35), (8, 50), (12, 50), (8, 35), (13, 35)),
    *((2, 32), (7, 10), (3, 0), (7, 0)),
)
_EXTRA_URBAN = (
    *((20, 0), (5, 15), (2, 15), (9, 35), (2, 35), (8, 50), (2, 50), (13, 70), (50, 70)),
    *((8, 50), (69, 50), (13, 70), (50, 70), (35, 100), (30, 100), (20, 120), (10, 120)),
    *((16, 80), (8, 50), (10, 0), (20, 0)),
)


@dataclass(frozen=True)
class Cycle:
    time: np.ndarray
    """The times from zero, in s. The speed is linear between the points."""
    speed: np.ndarray
    grade: np.ndarray | None = None

    @property
    def duration(self) -> float:
        return float(self.time[-1])

    @property
    def length(self) -> float:
        return float(np.trapezoid(self.speed, self.time))

    def at(self, time: np.ndarray) -> np.ndarray:
        return np.interp(time, self.time, self.speed)


def nedc() -> Cycle:
    """Four urban cycles and the extra-urban one."""
    seconds, speeds = np.array([(0, 0), *_URBAN * 4, *_EXTRA_URBAN], float).T
    return Cycle(np.cumsum(seconds), speeds / 3.6)


def read_cycle(path: str | Path) -> Cycle:
    """Read a plain log of `time` and `speed`, with `grade` if the road is not level."""
    log = read_plain_log(path)
    if "speed" not in log:
        raise InputError(f"{path}: a cycle needs the columns 'time [s]' and 'speed [km/h]'.")
    time, speed = log["speed"]
    if (missing := time[~np.isfinite(speed)]).size:
        raise InputError(f"{path}: there is no speed at {missing[0]:g} s. Fill it in.")
    if not time.size or not 1 <= np.ptp(time) <= MAX_DURATION or speed.max() <= 0:
        raise InputError(
            f"{path}: a cycle must move, and last from 1 s to {MAX_DURATION:g} s. Check its units."
        )
    if speed.min() < MIN_SPEED:
        raise InputError(f"{path}: the speed is negative at {time[speed.argmin()]:g} s. Fix it.")
    rate = np.abs(np.diff(speed) / np.maximum(np.diff(time), 1)).max()
    if speed.max() > MAX_SPEED or rate > MAX_ACCELERATION:
        raise InputError(
            f"{path}: the speed reaches {speed.max():.3g} m/s and changes by {rate:.2g} m/s². "
            "State its unit in the header, as in 'speed [km/h]'."
        )
    grade = _grade(path, time, *log["grade"]) if "grade" in log else None
    return Cycle(time - time[0], np.maximum(speed, 0), grade)


def _grade(path: str | Path, time: np.ndarray, at: np.ndarray, grade: np.ndarray) -> np.ndarray:
    known = np.isfinite(grade)
    if not known.any() or np.abs(grade[known]).max() > MAX_GRADE:
        raise InputError(
            f"{path}: the grade must be an angle within {MAX_GRADE:g} rad. State its unit in the "
            "header, as in 'grade [deg]'."
        )
    return Signal(at, grade).bridged(time)
