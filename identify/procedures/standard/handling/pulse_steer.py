"""Pulse steer: one triangular steering pulse at constant speed."""

from dataclasses import dataclass

import numpy as np

from identify.procedures.simulate.plan import LEAD_IN, clock
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common import bode
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.settings import Duration, Frequency
from identify.signals.log import Log
from identify.words.phrase import joined


@dataclass(frozen=True)
class PulseSteerSettings(Amplitude):
    width: Duration = 0.4
    hold_time: Duration = 6.0
    low_frequency: Frequency = 0.1
    high_frequency: Frequency = 6.0


def drive(track: Track, settings: PulseSteerSettings) -> Log:
    time = clock(LEAD_IN + settings.width + settings.hold_time)
    pulse = np.interp(time, LEAD_IN + settings.width * np.array([0, 0.5, 1]), [0, 1, 0])
    return settings.drive_to_peak(track, time, pulse, lambda ay: np.abs(ay).max())


def analyse(motion: Motion, settings: PulseSteerSettings) -> bode.Bode:
    return bode.Bode(motion, settings.low_frequency, settings.high_frequency)


TEST = StandardTest(
    "pulse_steer",
    joined(["GB/T 6323", "ISO 7401"], "and"),
    PulseSteerSettings,
    drive,
    analyse,
    bode.METRICS,
    bode.CHARTS,
    one_event=True,
)
