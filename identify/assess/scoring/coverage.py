"""Whether enough of a signal can be scored for a verdict on it to speak for its run."""

import math

import numpy as np

from identify.assess.scoring.pairing import ROUNDING, is_constant
from identify.campaign.channels import STEERING
from identify.campaign.ingest.cleaning import stretches
from identify.signals.log import Log

DEAD = "the reading never changes or is only noise, so the sensor is dead or stuck"
NO_SAMPLE = "it has no usable sample"
FEWEST_ROWS = 5
MIN_RESPONSE = 0.75
"""Of the simulated response, by its size and by its movement: the share that must be judged."""
HELD = 0.1
"""Of the largest steering angle: a wheel that moves less is held."""
TURNED = 0.5
"""Of the steering's range."""
SLOWEST_RESPONSE = 1.0
"""In s."""
LONGEST_HOLD = 0.25
"""Of a run: a steady turn at its end that lasts no longer shows nothing new."""


def beyond(log: Log, time: np.ndarray, channel: str) -> float:
    """The seconds of a run outside `time`, but for those before and after its manoeuvre."""
    signal = log[channel]
    ends = signal.time < time[0] - signal.interval, signal.time > time[-1] + signal.interval
    steering = next((log[n] for n in STEERING if n in log and log[n].is_usable), None)
    if steering is None:
        return float(np.sum(ends) * signal.interval)
    angle, held = steering.at(signal.time), HELD * np.nanmax(np.abs(steering.values))

    def is_idle(end: np.ndarray) -> bool:
        is_steady = np.ptp(angle[end]) < held and end.mean() <= LONGEST_HOLD
        return bool(is_steady or np.abs(angle[end]).max() < held)

    return float(sum(end.sum() for end in ends if end.any() and not is_idle(end)) * signal.interval)


def frozen(measured: np.ndarray, log: Log, time: np.ndarray, coverage: float) -> str | None:
    """Why a reading that cornering must move cannot be judged, if it stands still for long while
    the wheel is turned."""
    steering = next((log[n] for n in STEERING if n in log and log[n].is_usable), None)
    if steering is None:
        return None
    angle, interval = steering.bridged(time), float(time[1] - time[0])
    for start, stop in stretches(np.abs(np.diff(measured)) <= ROUNDING):
        answered = angle[start : max(stop - round(SLOWEST_RESPONSE / interval), start + 1)]
        if stop - start > (1 - coverage) * len(time) and np.ptp(answered) > TURNED * np.ptp(angle):
            return f"the reading is stuck for {(stop - start) * interval:.1f} s"
    return None


def too_few_rows(judged: np.ndarray, coverage: float) -> str | None:
    """Why a rig's table cannot be judged, if it cannot."""
    if judged.sum() < FEWEST_ROWS:
        return f"only {judged.sum()} rows can be scored, and {FEWEST_ROWS} are needed"
    return _partly(float(judged.mean()), coverage)


def too_little(
    judged: np.ndarray,
    due: np.ndarray,
    response: np.ndarray,
    interval: float,
    beyond: float,
    shortest: float,
    coverage: float,
) -> str | None:
    """Why a signal in time cannot be judged, if it cannot. `due` marks the samples that should
    have been, and `beyond` counts the seconds of the run that the simulation does not reach."""
    seconds = judged.sum() * interval
    if reason := _partly(seconds / max(due.sum() * interval + beyond, interval), coverage):
        return reason
    if seconds + interval < shortest:
        return f"only {seconds:.1f} s can be scored, and {shortest:g} s are needed"
    # A short gap may hide all that matters: the rise of a step, or the peaks that were clipped.
    for weight in np.nan_to_num([response**2, np.abs(np.gradient(response))]):
        if weight[judged].sum() < MIN_RESPONSE * weight[due].sum() and not is_constant(response):
            return (
                f"its gaps hide {1 - weight[judged].sum() / weight[due].sum():.0%} of the response"
            )
    return None


def _partly(share: float, coverage: float) -> str | None:
    if share >= coverage:
        return None
    if not share:
        return NO_SAMPLE
    return f"only {math.floor(100 * share)}% of the run can be scored, and {coverage:.0%} is needed"
