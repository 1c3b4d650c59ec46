"""How well a column agrees with a car's other signals, whatever their units and signs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from identify.campaign.channels import STEERING
from identify.campaign.draft.traces import Traces
from identify.signals.regression import MIN_RANGE, MIN_SAMPLES, STEP, regress, smoothed

QUICK, SLOW = 0.1, 0.3  # s. The smoothing that keeps a car's response, and that hides its lags.
MOVING_SHARE = 0.15  # The car moves above this fraction of its high speeds, in any unit.
AGREES = 0.5  # A column agrees if the others leave less than this fraction of its variance.


class Proportion(NamedTuple):
    """How one trace follows another, without regard to sign."""

    gain: float
    correlation: float


def rate_of(trace: np.ndarray) -> np.ndarray:
    return np.gradient(trace, STEP)


def while_moving(speed: np.ndarray) -> np.ndarray:
    """The speed, with NaN where the car stands or creeps."""
    known = np.abs(speed[np.isfinite(speed)])
    least = MOVING_SHARE * np.percentile(known, 95) if known.size else 0.0
    return np.where(np.abs(speed) > least, speed, np.nan)


def proportion(signal: np.ndarray, reference: np.ndarray) -> Proportion:
    """The ratio of two traces' standard deviations, and their correlation."""
    both = np.isfinite(signal + reference)
    x, y = reference[both], signal[both]
    if len(x) < MIN_SAMPLES or min(np.ptp(x), np.ptp(y)) < MIN_RANGE:
        return Proportion(1.0, 0.0)
    return Proportion(float(y.std() / x.std()), abs(float(np.corrcoef(x, y)[0, 1])))


def steering_in(traces: Traces) -> np.ndarray | None:
    return next((traces[name] for name in STEERING if name in traces), None)


def disagreement(channel: str, trace: np.ndarray, others: Traces) -> float | None:
    """The fraction of the trace's variance that the other signals do not explain, as `channel`.

    The trace's own noise counts against it. None if no other signal bears on the channel.
    """
    same = STEERING if channel in STEERING else (channel,)
    known = {name: smoothed(x, QUICK) for name, x in others.items() if name not in same}
    if channel == "speed":
        shares = list(_speed_disagreements(trace, known))
        return float(np.mean(shares)) if shares else None
    terms = list(_predictors(channel, known)) if "speed" in known else []
    return _unexplained(trace, terms) if terms else None


def _unexplained(trace: np.ndarray, terms: list[np.ndarray]) -> float:
    """The share that the terms and their rates leave. The rates absorb a lag.

    A sample that the trace lacks is not explained either.
    """
    terms = [*terms, *map(rate_of, terms)]
    usable = np.isfinite(terms).all(axis=0)
    both = usable & np.isfinite(trace)
    if both.sum() < MIN_SAMPLES or np.ptp(trace[both]) < MIN_RANGE:
        return 1.0
    scaled = [term / (term[both].std() or 1.0) for term in terms]
    return float(1 - (1 - regress(trace, scaled).unexplained) * both.sum() / usable.sum())


def _speed_disagreements(speed: np.ndarray, known: Traces) -> Iterator[float]:
    steering = steering_in(known)
    if "ax" in known:
        yield _unexplained(rate_of(smoothed(speed, QUICK)), [known["ax"]])
    if "yaw_rate" in known and "ay" in known:
        yield _unexplained(speed * known["yaw_rate"], [known["ay"]])
    elif "yaw_rate" in known and steering is not None:
        yield _unexplained(speed * steering, [known["yaw_rate"]])


def _predictors(channel: str, known: Traces) -> Iterator[np.ndarray]:
    """The terms of the channel's equation in a single-track model."""
    speed, steering = while_moving(known["speed"]), steering_in(known)
    turning = [speed * known["yaw_rate"]] if "yaw_rate" in known else []
    turning += [known["ay"]] if "ay" in known else []
    # The lateral acceleration that the steering commands, at low speed and at high speed.
    commanded = [] if steering is None else [steering * speed**2, steering * speed]
    if channel == "yaw_rate":
        yield from (x / speed for x in (*turning, *commanded))
    elif channel == "ay":
        yield from (*turning, *commanded)
    elif channel in (*STEERING, "sideslip", "vy"):
        scale = speed if channel == "vy" else 1.0
        yield from (scale * x / divisor for x in turning for divisor in (1.0, speed**2))
    elif channel in ("roll", "roll_rate", "steering_torque"):
        yield from turning
    elif channel in ("ax", "pitch", "pitch_rate"):
        yield rate_of(smoothed(known["speed"], SLOW))
