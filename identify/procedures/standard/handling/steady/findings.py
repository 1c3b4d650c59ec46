"""The charts of a steady circle, and the notes on how its log was read."""

from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from identify.procedures.standard.handling.steady.circle import Angle, Circle
from identify.procedures.standard.handling.steady.readings import roll_range, tangent_speed
from identify.procedures.standard.handling.steady.settling import BLOCK
from identify.procedures.standard.metrics import Axis, Chart, Series, UnreachedError
from identify.procedures.standard.motion import axis
from identify.words.phrase import phrase


def against_ay(
    circle: Circle, title: str, y: Axis, angle: Angle, fitted: np.ndarray | None = None
) -> Chart:
    """An angle on a level pad, with its line through the `fitted` points or the linear range."""
    series = _points(circle, circle.ay, angle.values)
    fitted = (circle.linear if fitted is None else fitted) & np.isfinite(angle.values)
    with suppress(UnreachedError):
        slope, *intercepts = circle.line(angle.values, within=fitted).coefficients
        pieces = []
        for family, intercept in zip(np.unique(circle.family), intercepts, strict=True):
            if (own := circle.ay[fitted & (circle.family == family)]).size:
                ends = np.array([own.min(), own.max(), np.nan])
                pieces.append([ends, intercept + slope * ends])
        ay, line = np.hstack(pieces)[:, :-1]
        series += (Series(ay, line, "guide", phrase("metrics.fitted_line")),)
    return Chart(title, axis("ay"), y, series)


def roll_chart(circle: Circle) -> Chart:
    return against_ay(circle, phrase("metrics.roll"), axis("roll"), circle.roll, roll_range(circle))


def tangent_chart(circle: Circle) -> Chart:
    """Sideslip against speed, with the speed at which it changes sign."""
    tangent, title = tangent_speed(circle).value, phrase("metrics.steady_circle.tangent_speed")
    sideslip = circle.sideslip.values
    points = _points(circle, circle.turns["speed"], sideslip)
    mark = Series(np.array([tangent]), np.zeros(1), "marks", title)
    return Chart(title, axis("speed"), axis("sideslip"), (*points, mark))


def settled_chart(circle: Circle) -> Chart:
    """Every run's ay, one after another, with the parts that are used."""
    turns, pieces = circle.turns, []
    for run in turns.all_runs:
        used = np.where(run.kept, run.ay, np.nan) if run in turns.runs else np.nan * run.ay
        pieces += [np.array([run.time, run.ay, used]), np.full((3, 1), np.nan)]
    time, ay, settled = np.hstack(pieces)[:, :-1]
    series = Series(time, ay), Series(time, settled, "marks", phrase("metrics.settled"))
    return Chart("ay", axis("time"), axis("ay"), series)


def notes(circle: Circle) -> Iterator[str]:
    turns, pad = circle.turns, circle.pad
    ay = circle.ay[circle.turning]
    yield phrase("evaluation.settled", time=BLOCK * len(ay), low=ay.min(), high=ay.max())
    if pad is None:
        yield phrase("evaluation.slope_unknown")
    elif pad.slope:
        yield phrase("evaluation.slope", slope=100 * pad.slope, channel=pad.channel)
    if circle.may_hold_gravity:
        yield phrase("evaluation.gravity_unknown")
    if not turns.has_lead_ins and len(set(turns.side)) == 1:
        yield phrase("evaluation.offsets_unknown")
    with suppress(UnreachedError):
        if offset := circle.sideslip_offset.value:
            yield phrase("evaluation.sideslip_offset", offset=np.degrees(offset))
    with suppress(UnreachedError):
        if (roll_range(circle) != circle.linear).any():
            yield phrase("evaluation.roll_range")


def _points(circle: Circle, x: np.ndarray, y: np.ndarray) -> tuple[Series, ...]:
    """One point for each held turn, and every point of a ramp. Directions are told apart."""
    turns = circle.turns
    shown = ~turns.is_held
    shown[np.unique(turns.level, return_index=True)[1]] = True
    shown &= circle.turning & np.isfinite(y)
    x, y = (np.where(turns.is_held, turns.by_level(v), v) for v in (x, y))
    if len(set(turns.side)) == 1:
        return (Series(x[shown], y[shown], "points"),)
    sides = ((turns.side > 0, "metrics.left_turns"), (turns.side < 0, "metrics.right_turns"))
    return tuple(Series(x[shown & on], y[shown & on], "marks", phrase(key)) for on, key in sides)
