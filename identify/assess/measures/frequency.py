"""Gain and phase of a simulation against a measurement, frequency by frequency."""

from dataclasses import dataclass

import numpy as np

from identify.assess.scoring.pairing import Pair, busiest
from identify.signals.frequency_response import frequency_response
from identify.signals.log import Signal

LONGEST = 300.0
"""Seconds of a longer run that are analysed, where it is busiest."""
FEWEST_POINTS = 3
LARGEST_NET_CHANGE = 0.3
"""Of the range. A step or a ramp does not end where it began, and the cut swamps its spectrum."""


@dataclass(frozen=True)
class FrequencyMatch:
    """At the frequencies that the run holds, and at which the two signals are coherent."""

    frequency: tuple[float, ...]
    gain_ratio: tuple[float, ...]
    """Simulated over measured."""
    phase_difference: tuple[float, ...]
    """In rad; negative where the simulation is late."""
    coherence: tuple[float, ...]
    """Of the two signals with each other."""


def match_frequencies(pair: Pair) -> FrequencyMatch | None:
    """The measurement is taken as a response to the simulation, which is free of noise. That is
    the ratio of their responses to the steering, and it needs no steering in the log."""
    # The same straight line crosses each gap in both, so a gap adds no difference between them.
    samples = np.arange(len(pair.scored))
    is_gap = ~pair.scored & (samples > pair.scored.argmax())
    both = (np.where(is_gap, np.nan, x) for x in (pair.simulated, pair.measured))
    signals = [Signal(samples, x).bridged() for x in both]
    part = busiest(np.gradient(signals[0]) ** 2 * pair.scored, round(LONGEST / pair.interval))
    simulated, measured = (signal[part] for signal in signals)
    first, *_, last = np.array_split(simulated, min(10, len(simulated)))
    if abs(first.mean() - last.mean()) >= LARGEST_NET_CHANGE * np.ptp(simulated):
        return None
    found = frequency_response(simulated, measured, pair.interval)
    kept = found.trusted()
    if kept.sum() < FEWEST_POINTS:
        return None
    phase = np.unwrap(np.angle(np.exp(-1j * found.phase[kept])))
    columns = (found.frequency[kept], 1 / found.gain[kept], phase, found.coherence[kept])
    return FrequencyMatch(*(tuple(np.round(column, 5).tolist()) for column in columns))
