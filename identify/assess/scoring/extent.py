"""How hard and how fast a run was driven, which bounds what it can show."""

from collections.abc import Collection

import numpy as np

from identify.signals.filters import low_pass
from identify.signals.log import Log, Signal

SMOOTHING = 2.0
PERCENTILE = 99.5


def scored_speeds(log: Log, least_speed: float) -> tuple[float, float] | None:
    if "speed" not in log or not log["speed"].is_usable:
        return None
    speed = np.abs(log["speed"].values)
    moving = speed[speed > least_speed]
    low, high = np.nanpercentile(moving if moving.size else speed, [1, 99])
    return float(low), float(high)


def peak_ay(log: Log, dead: Collection[str], zero: float, excess: Signal | None) -> float | None:
    """The lateral acceleration of the centre of gravity, without gravity.

    `excess` is how much more than that the accelerometer reads, by a model that rolls. Without it
    the reading is capped by speed times yaw rate, whose sensor reads `zero` on a straight.
    """
    sound = {name for name, signal in log.items() if signal.is_usable and name not in dead}
    if "ay" in sound and excess is not None:
        time = log["ay"].time
        return _peak(Signal(time, log["ay"].bridged() - excess.bridged(time)))
    peaks = [_peak(log["ay"])] if "ay" in sound else []
    if {"yaw_rate", "speed"} <= sound:
        time, turning = log["yaw_rate"].time, log["yaw_rate"].bridged() - zero
        peaks.append(_peak(Signal(time, turning * log["speed"].bridged(time))))
    return min(peaks, default=None)


def _peak(signal: Signal) -> float:
    values = signal.bridged()
    smooth = low_pass(values, signal.interval, SMOOTHING)
    return float(np.percentile(np.abs(np.where(np.isnan(smooth), values, smooth)), PERCENTILE))
