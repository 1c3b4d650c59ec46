"""The range of driving that a car was calibrated on. Beyond it, a prediction is extrapolation."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from identify.procedures.simulate.replay import INTERVAL, STEERING
from identify.signals.filters import low_pass
from identify.signals.log import Log, Signal
from identify.signals.spectrum import welch
from identify.words.phrase import phrase

Quantity = Literal["speed", "ay", "ax", "frequency"]
Envelope = dict[Quantity, tuple[float, float]]
"""The range of each quantity, in SI. `ay` is a magnitude, and `frequency` is the steering's."""

DISPLAY_UNITS = {
    "speed": ("km/h", 3.6),
    "ay": ("m/s²", 1.0),
    "ax": ("m/s²", 1.0),
    "frequency": ("Hz", 1.0),
}
MARGIN = 0.1
MIN_MARGIN = {"speed": 1.0, "ay": 0.3, "ax": 0.5, "frequency": 0.25}
"""Relative and absolute margins. A run extrapolates if it exceeds a limit by more than both."""
CUTOFF = 2.0
"""Low-pass cutoff in Hz, so that a kerb or a vibration does not widen the envelope."""
SEGMENT = 4.0  # s, of the steering's spectrum
POWER_SHARE = 0.99
"""Fraction of the steering's power that lies below its bandwidth."""
MIN_STEERING_AY = 0.3
"""Lateral acceleration in m/s² below which the steering is mostly noise, and has no bandwidth."""
STRAIGHT_AY = 1.0
"""Lateral acceleration in m/s² up to which a run counts as straight."""


@dataclass(frozen=True)
class Excess:
    quantity: Quantity
    reached: float
    limit: float

    def shown(self) -> dict[str, str]:
        unit, factor = DISPLAY_UNITS[self.quantity]
        sizes = {n: f"{getattr(self, n) * factor:.3g} {unit}" for n in ("reached", "limit")}
        return {"quantity": phrase(f"scoring.{self.quantity}"), **sizes}

    @property
    def sentence(self) -> str:
        return phrase("scoring.extrapolation", **self.shown())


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

    def smooth(channel: str, cutoff: float = CUTOFF) -> np.ndarray:
        return low_pass(log[channel].at(time), INTERVAL, cutoff)

    speed = smooth("speed", CUTOFF / 2)
    if np.isfinite(speed).sum() <= 1:
        return {}
    # ax comes from the speed, because an accelerometer also reads grade and its own offset.
    signals: dict[Quantity, np.ndarray] = {"speed": speed, "ax": np.gradient(speed, INTERVAL)}
    # The smaller counts: ay includes gravity through roll, and v r the rate of sideslip.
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
    if np.isfinite(steering).sum() <= 1:
        return 0.0
    length = round(SEGMENT / INTERVAL)
    # The ends are held, so that a step counts the same wherever it comes in its run.
    samples = np.arange(-length, len(steering) + length)
    bridged = Signal(np.arange(len(steering)), steering).bridged(samples)
    frequency, power = welch(bridged, INTERVAL, length)
    below = np.cumsum(power)
    return float(np.interp(POWER_SHARE * below[-1], below, frequency)) if below[-1] else 0.0
