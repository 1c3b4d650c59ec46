"""Classifies a log as a by-wire case, and measures it. Simulated logs take the same path."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from identify.procedures.standard.by_wire import sine, step
from identify.procedures.standard.by_wire.limits import Kind
from identify.procedures.standard.by_wire.programme import ByWireSettings, Case, cases
from identify.procedures.standard.by_wire.request import ROLLING
from identify.procedures.standard.by_wire.shift import shift_times
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.metrics import Facts, Metric, Metrics, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.words.phrase import phrase

MATCH_TOLERANCE = 0.1
"""A level or period within this fraction of one of the programme's counts as that one."""
GRADE_TOLERANCE = 0.015
TABLED = {
    "drive_step": ("response_time", "execution_time", "overshoot", "steady_error"),
    "drive_sine": ("response_time", "amplitude_error", "phase_delay"),
}
SHIFT_TIME: Metric[Any] = Metric("shift_time", "s", float, label=phrase("wire.shift_time"))


class ByWireTrial(NamedTuple):
    case: Case
    metrics: Metrics
    reached: Mapping[str, float]
    """The `speed` and the `acceleration` that the car reached."""


def trials(
    log: Log, facts: Facts, settings: ByWireSettings, known: Case | None = None
) -> Iterator[ByWireTrial]:
    """The log's trials, or `UnreachedError`. `known` is the case that a simulation drove."""
    motion = Motion(log, facts, one_event=True)
    shifts = list(shift_times(motion))
    for name, seconds in shifts:
        yield ByWireTrial(Case("shift", shift=name), _shift_metrics(seconds, settings), {})
    try:
        yield _requested(motion, settings, known)
    except UnreachedError:
        if not shifts:
            raise


def _requested(motion: Motion, settings: ByWireSettings, known: Case | None) -> ByWireTrial:
    with suppress(UnreachedError):
        wave = sine.Sine(motion, settings)
        case = _case("sine", wave.request.is_torque, wave.amplitude, settings)
        case = case._replace(period=_nearest(wave.period, settings.sine_periods))
        return ByWireTrial(known or case, _measured(sine.TEST, wave, settings), {})
    found = step.RequestStep(motion, settings)
    case = _case(_test_of(found), found.request.is_torque, found.after.value, settings)
    held = slice(found.onset, found.after.stop)
    if "grade" in motion:
        grade = float(np.tan(np.median(motion["grade"][held])))
        listed = (g for g in (0, *settings.launch_grades) if abs(g - grade) <= GRADE_TOLERANCE)
        case = case._replace(grade=next(listed, round(grade, 2)))
    reached = {}
    if "speed" in motion:
        reached["speed"] = float(np.abs(denoised(motion["speed"][held])).max())
    if not found.request.is_torque:
        reached["acceleration"] = found.settled
    elif "ax" in motion:
        reached["acceleration"] = abs(float(np.median(motion["ax"][held])))
    return ByWireTrial(known or case, _measured(step.TEST, found, settings), reached)


def _test_of(found: step.RequestStep) -> Any:
    if found.request.reversing:
        return "reverse"
    if found.before.value < -MATCH_TOLERANCE * abs(found.change):
        return "switch"
    at_rest = "speed" in found.motion and abs(found.motion["speed"][found.onset]) < 2 * ROLLING
    return "launch" if at_rest else "forward"


def _case(test: Any, is_torque: bool, level: float, settings: ByWireSettings) -> Case:
    kind: Kind = "torque" if is_torque else "acceleration"
    listed = [case.level for case in cases(settings) if case.test == test and not is_torque]
    return Case(test, kind, _nearest(level, listed), in_torque=is_torque)


def _nearest(value: float, listed: Iterable[float]) -> float:
    return next((x for x in listed if abs(x - value) <= MATCH_TOLERANCE * x), float(f"{value:.2g}"))


def _measured(test: StandardTest[Any, Any], analysis: Any, settings: ByWireSettings) -> Metrics:
    tabled = replace(test.only(TABLED[test.name]), analyse=lambda *_: analysis)
    return tabled.measure(analysis.motion.log, analysis.motion.facts, settings)


def _shift_metrics(seconds: float | None, settings: ByWireSettings) -> Metrics:
    key = SHIFT_TIME.key
    reasons = {} if seconds is not None else {key: phrase("reasons.range_not_engaged")}
    limits = {key: (-np.inf, settings.limits.shift_time)}
    return Metrics("shift", {key: seconds}, reasons, {key: SHIFT_TIME}, limits=limits)
