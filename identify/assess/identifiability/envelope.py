"""The range of driving that a car was calibrated on. Beyond it, a prediction is extrapolation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy.signal

from identify.procedures.simulate.replay import INTERVAL, STEERING
from identify.signals.filters import low_pass
from identify.signals.log import Log, Signal

Quantity = Literal["speed", "ay", "ax", "frequency"]
Envelope = dict[Quantity, tuple[float, float]]
"""The least and the most of each, in SI. `ay` is a magnitude, and `frequency` the steering's."""

SHOWN = {
    "speed": ("km/h", 3.6),
    "ay": ("m/s²", 1.0),
    "ax": ("m/s²", 1.0),
    "frequency": ("Hz", 1.0),
}
MARGIN = 0.1
MIN_MARGIN = {"speed": 1.0, "ay": 0.3, "ax": 0.5, "frequency": 0.25}
"""A run is outside when it passes a limit by more than both: that share, and this much."""
SMOOTHING = 2.0
"""In Hz. A kerb or a vibration does not widen the envelope."""
SEGMENT = 4.0
POWER_SHARE = 0.99
"""The steering's frequency is that below which this share of its power lies."""
MIN_STEERING_AY = 0.3
"""In m/s². With less, the steering signal is mostly noise, whose frequency means nothing."""
STRAIGHT_AY = 1.0
"""In m/s²: up to here, a driver is only keeping to the lane."""


@dataclass(frozen=True)
class Excess:
    quantity: Quantity
    reached: float
    limit: float

    def shown(self) -> dict[str, str]:
        unit, factor = SHOWN[self.quantity]
        return {n: f"{getattr(self, n) * factor:.3g} {unit}" for n in ("reached", "limit")}

    @property
    def sentence(self) -> str:
        text = "Extrapolation: {quantity} reaches {reached}; the calibration runs end at {limit}."
        return text.format(quantity=self.quantity, **self.shown())


def envelope_of(logs: Iterable[Log]) -> Envelope:
    found: Envelope = {}
    for log in logs:
        for quantity, (low, high) in _ranges(log).items():
            least, most = found.get(quantity, (low, high))
            found[quantity] = (min(low, least), max(high, most))
    return found


def excesses(envelope: Envelope, log: Log) -> tuple[Excess, ...]:
    found = []
    for quantity, ends in _ranges(log).items():
        for side, reached, limit in zip((-1, 1), ends, envelope.get(quantity, ends), strict=True):
            if side * (reached - limit) > max(MARGIN * abs(limit), MIN_MARGIN[quantity]):
                found.append(Excess(quantity, reached, limit))
    return tuple(found)


def goes_straight(log: Log) -> bool:
    return _ranges(log).get("ay", (0, 0))[1] < STRAIGHT_AY


def _ranges(log: Log) -> Envelope:
    if "speed" not in log:
        return {}
    time = np.arange(log["speed"].time[0], log["speed"].time[-1], INTERVAL)

    def smooth(channel: str, cutoff: float = SMOOTHING) -> np.ndarray:
        return low_pass(log[channel].at(time), INTERVAL, cutoff)

    speed = smooth("speed", SMOOTHING / 2)
    if np.isfinite(speed).sum() < 2:
        return {}
    # From the speed, because an accelerometer also reads the grade and its own offset.
    signals: dict[Quantity, np.ndarray] = {"speed": speed, "ax": np.gradient(speed, INTERVAL)}
    # An accelerometer also reads gravity through roll, and speed times yaw rate a change of slip.
    lateral = [np.abs(k * smooth(n)) for n, k in (("ay", 1), ("yaw_rate", speed)) if n in log]
    if alive := [x for x in lateral if np.nan_to_num(x).any()] or lateral:
        signals["ay"] = min(alive, key=lambda x: np.nan_to_num(x).max())
    ranges: Envelope = {
        name: (0.0 if name == "ay" else float(np.nanmin(x)), float(np.nanmax(x)))
        for name, x in signals.items()
        if np.isfinite(x).any()
    }
    if steering := next((name for name in STEERING if name in log), None):
        turns = "ay" not in ranges or np.nanstd(signals["ay"]) > MIN_STEERING_AY / 2
        ranges["frequency"] = (0.0, _bandwidth(log[steering].at(time)) if turns else 0.0)
    return ranges


def _bandwidth(steering: np.ndarray) -> float:
    if np.isfinite(steering).sum() < 2:
        return 0.0
    length = round(SEGMENT / INTERVAL)
    # Held at both ends, so that a step counts the same wherever in its run it comes.
    samples = np.arange(-length, len(steering) + length)
    bridged = Signal(np.arange(len(steering)), steering).bridged(samples)
    frequency, power = scipy.signal.welch(bridged, 1 / INTERVAL, nperseg=length)
    below = np.cumsum(power)
    return float(np.interp(POWER_SHARE * below[-1], below, frequency)) if below[-1] else 0.0
