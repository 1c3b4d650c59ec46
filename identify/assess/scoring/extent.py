"""A run's range of speed and its peak lateral acceleration, which bound what it can show."""

from collections.abc import Collection

import numpy as np

from identify.assess.scoring.excitation import slow_part
from identify.signals.log import Log, Signal

PEAK_PERCENTILE = 99.5


def scored_speeds(log: Log, least_speed: float) -> tuple[float, float] | None:
    if "speed" not in log or not log["speed"].is_usable:
        return None
    speed = np.abs(log["speed"].values)
    moving = speed[speed > least_speed]
    low, high = np.nanpercentile(moving if moving.size else speed, [1, 99])
    return float(low), float(high)


def peak_ay(log: Log, dead: Collection[str], zero: float, excess: Signal | None) -> float | None:
    """The peak lateral acceleration of the centre of gravity, without gravity.

    `excess` is how much more the accelerometer reads, according to a model with roll. Without it,
    the reading is capped by speed times yaw rate. `zero` is the yaw rate sensor's offset.
    """
    usable = {name for name, signal in log.items() if signal.is_usable and name not in dead}
    if "ay" in usable and excess is not None:
        time = log["ay"].time
        return _peak(Signal(time, log["ay"].bridged() - excess.bridged(time)))
    peaks = [_peak(log["ay"])] if "ay" in usable else []
    if {"yaw_rate", "speed"} <= usable:
        time, yaw_rate = log["yaw_rate"].time, log["yaw_rate"].bridged() - zero
        peaks.append(_peak(Signal(time, yaw_rate * log["speed"].bridged(time))))
    return min(peaks, default=None)


def _peak(signal: Signal) -> float:
    return float(np.percentile(np.abs(slow_part(signal)), PEAK_PERCENTILE))
