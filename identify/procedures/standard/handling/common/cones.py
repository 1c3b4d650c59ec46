"""A run among cones. Positions count from the course's first cones, along its centre line."""

from dataclasses import replace

import numpy as np

from identify.procedures.simulate.course import Path
from identify.procedures.simulate.plan import Plan, clock
from identify.procedures.simulate.track import Track, until
from identify.procedures.standard.metrics import Chart, Series, UnreachedError
from identify.procedures.standard.motion import Motion, axis
from identify.signals.log import Log

OFF_CENTRE = 3.0


def drive_course(track: Track, x: np.ndarray, y: np.ndarray, speed: float) -> Log:
    path = Path.through(x - x[0], y)
    log = track.drive(Plan(clock(path.length / speed), speed, lateral="path", path=path))
    placed = log["x"]._replace(values=log["x"].values + x[0])
    spun = np.abs(log["heading"].values) > np.pi / 2
    return until(replace(log, signals={**log, "x": placed}), spun)


def position(motion: Motion) -> np.ndarray:
    """x + iy"""
    x, y = motion["x"], motion["y"]
    if x[0] >= 0 or x.max() <= 0 or abs(y[0]) > OFF_CENTRE:
        raise UnreachedError("x and y do not count from the first cones, along the course")
    return np.asarray(x + 1j * y)


def course_chart(motion: Motion, cones: np.ndarray, *others: Series) -> Chart:
    place = position(motion)
    series = (
        Series("Centre of gravity", place.real, place.imag),
        *others,
        Series("Cones", cones.real, cones.imag, "marks"),
    )
    return Chart("Path through the cones", axis("x"), axis("y"), series)
