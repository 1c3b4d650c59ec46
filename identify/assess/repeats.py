"""The scatter of a test that was repeated, on the road or in a simulator."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.assess.scoring.pairing import cutoff_of
from identify.campaign.channels import STEERING
from identify.campaign.run import Run
from identify.signals.filters import low_pass, rms
from identify.signals.lag import find_lag
from identify.signals.log import Log, Signal

FEWEST = 3
SIGMAS = 3.0
SAME_SPEED, SAME_STEERING = 0.05, 0.15
"""How far the inputs of two runs may differ, as shares, for one to repeat the other."""
MATCHING_INTERVAL = 0.01
MAX_MATCHED = 400_000


@dataclass(frozen=True)
class Repeats:
    count: int
    mean: float
    """The RMS of the repeats' mean."""
    standard_deviation: float
    """Between the repeats, as an RMS over time."""
    band: float
    """The 3-sigma band's half width."""
    inside: float
    """The share of the other side's samples that lie in the band."""


class ScatterBand(NamedTuple):
    count_of_repeats: int
    mean: np.ndarray
    deviation: np.ndarray

    @classmethod
    def of(cls, signals: Sequence[Signal], time: np.ndarray, cutoff: float) -> "ScatterBand":
        """Of signals on one clock. It is NaN wherever one of them is."""
        interval = float(time[1] - time[0])
        repeats = np.array([low_pass(signal.at(time), interval, cutoff) for signal in signals])
        return cls(len(signals), repeats.mean(axis=0), repeats.std(axis=0, ddof=1))

    def holding(self, other: np.ndarray) -> Repeats | None:
        known = np.isfinite(self.mean) & np.isfinite(other)
        if not known.any():
            return None
        mean, deviation = self.mean[known], self.deviation[known]
        inside = float(np.mean(np.abs(other[known] - mean) <= SIGMAS * deviation))
        scatter = rms(deviation)
        return Repeats(self.count_of_repeats, rms(mean), scatter, SIGMAS * scatter, inside)


def scatter_round(signal: Signal, logs: Sequence[Log], channel: str) -> Repeats | None:
    """Of `logs`, which are on the clock of `signal`, and how much of it they enclose."""
    signals, cutoff = [log[channel] for log in logs if channel in log], cutoff_of(channel)
    if len(signals) < FEWEST:
        return None
    band = ScatterBand.of(signals, signal.time, cutoff)
    return band.holding(low_pass(signal.values, signal.interval, cutoff))


def clock_offset(log: Log, reference: Log, channel: str) -> float | None:
    """How much later the same event is on the clock of `log`. None if the two are not alike."""
    both = log[channel], reference[channel]
    span = max(float(np.ptp(signal.time)) for signal in both)
    step = max(MATCHING_INTERVAL, span / MAX_MATCHED)
    a, b = (
        low_pass(s.at(np.arange(s.time[0], s.time[-1], step)), step, cutoff_of(channel))
        for s in both
    )
    lag = find_lag(a, b, step, max_lag=span)
    return None if lag is None else lag + float(both[0].time[0] - both[1].time[0])


def shifted(log: Log, seconds: float) -> Log:
    return Log({name: Signal(signal.time + seconds, signal.values) for name, signal in log.items()})


def find_repeats(runs: Sequence[Run]) -> dict[str, list[Log]]:
    """For each run that is one of three or more repeats: all their logs, on its own clock.

    Repeats share a standard test, their conditions, their speed and their steering.
    """
    groups: list[list[tuple[Run, float]]] = []
    for run in (run for run in runs if run.test and run.is_driving):
        for group in groups:
            if (offset := _offset_if_repeat(run, group[0][0])) is not None:
                group.append((run, offset))
                break
        else:
            groups.append([(run, 0.0)])
    return {
        run.name: [shifted(other.log, own - theirs) for other, theirs in group]
        for group in groups
        if len(group) >= FEWEST
        for run, own in group
    }


def _offset_if_repeat(run: Run, first: Run) -> float | None:
    steering = next((name for name in STEERING if name in run.log and name in first.log), None)
    if not steering or run.test != first.test or not _same_conditions(run, first):
        return None
    if (offset := clock_offset(run.log, first.log, steering)) is None:
        return None
    time = first.log[steering].time
    for name, allowed in (("speed", SAME_SPEED), (steering, SAME_STEERING)):
        if name in run.log and name in first.log:
            expected = first.log[name].at(time)
            difference = run.log[name].at(time + offset) - expected
            known = np.isfinite(difference)
            if not known.any() or rms(difference[known]) > allowed * rms(expected[known]):
                return None
    return offset


def _same_conditions(a: Run, b: Run) -> bool:
    return a.conditions.keys() == b.conditions.keys() and all(
        np.array_equal(np.asarray(value), np.asarray(b.conditions[name]))
        for name, value in a.conditions.items()
    )
