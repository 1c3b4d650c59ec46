"""Sensors that stand still while the car moves.

A flat signal proves nothing by itself: a run may be straight, a simulation has no noise, and a
coarse sensor rests on one count. A sensor is dead only where the other channels show that it
should have moved.
"""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

import numpy as np

from identify.campaign.channels import STEERING, WHEELS, setup_of
from identify.campaign.run import Run
from identify.campaign.test_kinds import kind_of
from identify.signals.log import Log, Signal, plateaus, stretches
from identify.signals.regression import STEP, fit_line, smoothed

Motion = Literal["turning", "accelerating", "rolling"]
"""Lateral and longitudinal acceleration in m/s², and speed in m/s."""


class ExpectedResponse(NamedTuple):
    follows: Motion
    gain: float
    """Its swing for each unit of that motion, on a stiff and fast car."""
    least_swing: float
    """Of the motion. Less could go unseen by a coarse sensor."""


RESPONSES = {
    "yaw_rate": ExpectedResponse("turning", 0.01, 0.6),
    "ay": ExpectedResponse("turning", 0.3, 0.6),
    "roll": ExpectedResponse("turning", 0.003, 1.0),
    "roll_rate": ExpectedResponse("turning", 0.002, 1.0),
    "sideslip": ExpectedResponse("turning", 0.001, 1.0),
    "vy": ExpectedResponse("turning", 0.01, 1.0),
    "steering_torque": ExpectedResponse("turning", 0.2, 1.0),
    "ax": ExpectedResponse("accelerating", 0.3, 1.0),
    "pitch": ExpectedResponse("accelerating", 0.001, 2.0),
    "pitch_rate": ExpectedResponse("accelerating", 0.001, 2.0),
    **{f"travel_{wheel}": ExpectedResponse("turning", 0.001, 1.0) for wheel in WHEELS},
    **{f"fz_{wheel}": ExpectedResponse("turning", 30.0, 1.0) for wheel in WHEELS},
    **{f"wheel_speed_{wheel}": ExpectedResponse("rolling", 1.0, 2.0) for wheel in WHEELS},
}
STEADY = ("yaw_rate", "ay", "roll")
"""These follow a steady turn at any speed, so neither zero nor mere noise is honest in one."""
STEADY_TURN = 2.0
"""In m/s². The offsets of other sensors cannot feign this much."""
RIG_SWEEPS = {
    "slip_ratio": (0.02, ("fx", "mz")),
    "slip_angle": (0.02, ("fy", "mz", "mx")),
    "travel": (0.01, ("fz", "force")),
    "rack": (0.005, ("toe",)),
    "velocity": (0.02, ("force",)),
    "steering_wheel_angle": (0.2, ("steering_torque", "sensor_torque", "rack")),
}
"""For a rig's input: a swing in SI, and the outputs that cannot stay quite still over it."""
SMOOTHING, STEERING_SMOOTHING, RATE_SMOOTHING = 0.2, 0.06, 0.5
"""In seconds. The second leaves the quick end of a sweep."""
EDGE = 0.6
"""In seconds. At each end of a flat stretch, a sensor may only be late, or the smoothing early."""
NOISE_WINDOW = 5.0
"""In seconds: the shortest stretch of mere noise that is found."""
UNRELATED = 0.4
"""A correlation below this may be chance."""
UNSATURATED = 0.75
"""Steering that swings by this share of its peak has also been where the tyres grip."""
WHEELBASE, RATIO, UNDERSTEER = 2.7, 15.0, 0.001
"""Of a typical car, which turns steering into a lateral acceleration."""
OTHER_WAYS_TO_TURN = ("rear_wheel_angle", "wind_speed", "drive_torque_fl", "brake_torque_fl")


class Witnesses(NamedTuple):
    """What each channel that can says of the car's motion."""

    time: np.ndarray
    raw: Mapping[Motion, Mapping[str, np.ndarray]]
    slow: Mapping[Motion, Mapping[str, np.ndarray]]

    @classmethod
    def of(cls, log: Log) -> "Witnesses":
        begin, end = min(s.time[0] for s in log.values()), max(s.time[-1] for s in log.values())
        time = np.arange(begin, end + 2 * STEP, STEP)
        read = {n: log[n].at(time) for n in ("speed", "yaw_rate", "ay", *STEERING) if n in log}
        turning = {name: read[name] for name in ("ay",) if name in read}
        raw: dict[Motion, dict[str, np.ndarray]] = {"turning": turning}
        if (speed := read.get("speed")) is not None:
            asked = speed**2 / (WHEELBASE * (1 + UNDERSTEER * speed**2))
            if "yaw_rate" in read:
                turning["yaw_rate"] = speed * read["yaw_rate"]
            for name, ratio in zip(STEERING, (RATIO, 1.0), strict=True):
                if name in read:
                    turning["steering"] = asked * read[name] / ratio
            raw["rolling"] = {"speed": speed}
            raw["accelerating"] = {"speed": np.gradient(smoothed(speed, RATE_SMOOTHING), STEP)}
        slow = {m: {n: smoothed(x, SMOOTHING) for n, x in of.items()} for m, of in raw.items()}
        return cls(time, raw, slow)

    def with_quick_steering(self) -> "Witnesses":
        """A car answers quick steering weakly, but not so weakly that a sensor holds one value."""
        if "steering" not in self.raw["turning"]:
            return self
        quick = {"steering": smoothed(self.raw["turning"]["steering"], STEERING_SMOOTHING)}
        return self._replace(slow={**self.slow, "turning": {**self.slow["turning"], **quick}})

    def rows(self, begin: float, end: float) -> slice:
        return slice(*np.searchsorted(self.time, [begin + EDGE, end - EDGE]))

    def swing(self, name: str, rows: slice, from_zero: bool = False) -> float:
        """How far the motion that `name` follows surely swings, by the other channels."""
        others = {
            other: known
            for other, trace in self.slow.get(RESPONSES[name].follows, {}).items()
            if other != name and (known := trace[rows][np.isfinite(trace[rows])]).size
        }
        swings = {n: np.ptp(np.append(x, 0.0) if from_zero else x) for n, x in others.items()}
        # A bank moves ay alone, and at the limit the wheel turns on and the car does not.
        agreed = sorted(swings.values())[-2:][0] if swings else 0.0
        if "steering" not in others:
            return float(agreed)
        grips = swings["steering"] > UNSATURATED * np.abs(others["steering"]).max()
        return float(max(agreed * (len(swings) > 1 and name in STEADY), swings["steering"] * grips))


def dead_samples(run: Run, lent: float = 0.0) -> dict[str, np.ndarray]:
    """For each response that is dead for all or a long part of the run, where.

    Its first `lent` seconds are dead only if they hold one value.
    """
    log = Log({name: signal for name, signal in run.log.items() if signal.is_usable})
    if not run.is_driving:
        return {name: ~np.isnan(log[name].values) for name in _dead_on_rig(run, log)}
    names = [name for name in log if name in RESPONSES and len(log[name].time) > 2]
    if not names:
        return {}
    witnesses, found = Witnesses.of(log), {}
    quick = witnesses.with_quick_steering()
    for name in names:
        dead = _stuck(name, log[name], quick)
        if name in STEADY:
            is_later = log[name].time >= log[name].time[0] + lent
            dead |= _mere_noise(name, log[name], witnesses) & is_later
        if (dead := dead & ~np.isnan(log[name].values)).any():
            found[name] = dead
    return found


def dead_inputs(run: Run) -> Iterator[tuple[str, str]]:
    """Each input that never changes although the responses show that it did, and how they do."""
    log = Log({name: signal for name, signal in run.log.items() if signal.is_usable})
    if not run.is_driving or kind_of(run.test).disturbed or "speed" not in log:
        return
    flat = [name for name in ("speed", *STEERING) if name in log and _range(log[name].values) == 0]
    if not flat:
        return
    witnesses = Witnesses.of(log)
    raw = witnesses.raw["turning"]
    turning = {n: slow for n, slow in witnesses.slow["turning"].items() if _is_clear(raw[n], slow)}
    is_disturbed = any(name in log and _range(log[name].values) for name in OTHER_WAYS_TO_TURN)
    if "yaw_rate" in turning and not is_disturbed:
        # On a fixed lock, a path's curvature changes little with speed.
        speed = log["speed"].at(witnesses.time)
        is_turning = np.abs(turning["yaw_rate"]) > STEADY_TURN
        curvature = turning["yaw_rate"] / np.where(np.abs(speed) > 2, speed, np.nan) ** 2
        if is_turning.any() and _range(curvature) > 0.9 * _peak(curvature):
            yield from ((name, "the car turns and straightens") for name in flat if name != "speed")
    if "speed" not in flat:
        return
    if _peak(log["speed"].values) == 0 and _range(turning.get("ay", np.zeros(1))) > STEADY_TURN:
        yield "speed", "ay shows that the car corners"
    elif "ax" in log:
        ax = log["ax"].at(witnesses.time)
        if _is_clear(ax, slow := smoothed(ax, RATE_SMOOTHING)) and _range(slow) > 2 * STEADY_TURN:
            yield "speed", "ax shows that the car speeds up or brakes"


def _is_clear(raw: np.ndarray, slow: np.ndarray) -> bool:
    """Whether its slow part stands above its noise."""
    return _range(slow) > _range(raw - slow)


def _range(values: np.ndarray) -> float:
    known = values[np.isfinite(values)]
    return float(np.ptp(known)) if known.size else 0.0


def _peak(values: np.ndarray) -> float:
    return float(np.nanmax(np.abs(values), initial=0))


def _dead_on_rig(run: Run, log: Log) -> list[str]:
    setup = setup_of(run.test)
    swept = (name for name in setup.inputs if name in RIG_SWEEPS and name in log)
    moved = {
        output
        for name in swept
        if _range(log[name].values) > RIG_SWEEPS[name][0]
        for output in RIG_SWEEPS[name][1]
    }
    return [n for n in setup.outputs if n in moved and n in log and _range(log[n].values) == 0]


def _stuck(name: str, signal: Signal, witnesses: Witnesses) -> np.ndarray:
    """Stretches of one value, over which the sensor should have moved by two of its counts."""
    (time, values), response = signal, RESPONSES[name]
    known = np.flatnonzero(~np.isnan(values))
    levels = np.unique(values[known])
    count = np.diff(levels).min() if len(levels) > 2 else 0.0
    least = max(response.least_swing, 2 * count / response.gain)
    stuck, interval = np.zeros(len(time), dtype=bool), signal.interval
    # It may have moved, and come back, in a gap.
    for piece in np.split(known, np.flatnonzero(np.diff(time[known]) > EDGE + interval) + 1):
        for start, stop in plateaus(values[piece], 2 * EDGE / interval):
            rows = witnesses.rows(time[piece[start]], time[piece[stop - 1]])
            is_zero = values[piece[start]] == 0
            if is_zero and response.follows == "rolling" and len(levels) > 1:
                continue  # A locked wheel.
            misses_turn = (
                is_zero
                and name in STEADY
                and witnesses.swing(name, rows, from_zero=True) > max(least, STEADY_TURN)
            )
            stuck[piece[start:stop]] = misses_turn or witnesses.swing(name, rows) > least
    return stuck


def _mere_noise(name: str, signal: Signal, witnesses: Witnesses) -> np.ndarray:
    """Stretches that hold noise and no trace of the manoeuvre, as from an unplugged input."""
    raw, response = signal.at(witnesses.time), RESPONSES[name]
    slow, size = smoothed(raw, SMOOTHING), round(NOISE_WINDOW / STEP)
    dead = np.zeros(len(signal.time), dtype=bool)
    for first in range(0, max(len(raw) - size, 0) + 1, size // 5):
        rows = slice(first, first + size)
        if _is_clear(raw[rows], slow[rows]):
            continue
        begin, end = witnesses.time[rows][[0, -1]]
        swing = witnesses.swing(name, witnesses.rows(begin, end))
        if swing < response.least_swing or not 0 < _range(slow[rows]) < response.gain * swing / 2:
            continue
        others = (x for other, x in witnesses.raw["turning"].items() if other != name)
        fits = (fit_line(raw[rows], trace[rows], range(-2, 7)) for trace in others)
        if all(abs(fit.correlation) < UNRELATED for fit in fits):
            dead |= _as_flat_as(slow, rows, witnesses.time, signal.time)
    return dead


def _as_flat_as(slow: np.ndarray, rows: slice, time: np.ndarray, at: np.ndarray) -> np.ndarray:
    """Which of the times `at` are in the unbroken stretch that stays level with these rows."""
    leaves = np.abs(slow - np.nanmean(slow[rows])) > 2 * _range(slow[rows])
    start, stop = next((a, b) for a, b in stretches(~leaves) if a <= rows.start < b)
    return (at >= time[start] - EDGE) & (at <= time[stop - 1] + EDGE)
