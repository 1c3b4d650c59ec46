"""A run among cones. Positions count from the course's first cones, along its centre line."""

from dataclasses import replace

import numpy as np

from identify.procedures.simulate.course import Path
from identify.procedures.simulate.plan import Plan, clock
from identify.procedures.simulate.track import Track, until
from identify.procedures.standard.metrics import Chart, Series, UnreachedError
from identify.procedures.standard.motion import Motion, axis
from identify.signals.log import Log
from identify.words.phrase import phrase

MAX_START_OFFSET = 3.0  # m


def drive_course(track: Track, x: np.ndarray, y: np.ndarray, speed: float) -> Log:
    path = Path.through(x - x[0], y)
    log = track.drive(Plan(clock(path.length / speed), speed, lateral="path", path=path))
    placed = log["x"]._replace(values=log["x"].values + x[0])
    spun = np.abs(log["heading"].values) > np.pi / 2
    return until(replace(log, signals={**log, "x": placed}), spun)


def position(motion: Motion) -> np.ndarray:
    """The car's position as x + iy."""
    x, y = motion["x"], motion["y"]
    if x[0] >= 0 or x.max() <= 0 or abs(y[0]) > MAX_START_OFFSET:
        raise UnreachedError(phrase("reasons.wrong_origin"))
    return np.asarray(x + 1j * y)


def course_chart(motion: Motion, cones: np.ndarray, *others: Series) -> Chart:
    place = position(motion)
    marks = Series(cones.real, cones.imag, "marks", phrase("metrics.cones"))
    series = Series(place.real, place.imag), *others, marks
    return Chart(phrase("metrics.path_through_cones"), axis("x"), axis("y"), series)
