"""Steering sweep: a sine of rising frequency at constant speed."""

from dataclasses import dataclass

from identify.errors import InputError
from identify.procedures.simulate.plan import LEAD_IN, Plan, clock, ramp, sweep
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common import bode
from identify.procedures.standard.handling.common.amplitude import Amplitude
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.settings import Acceleration, Duration, Frequency, Share
from identify.signals.log import Log

TRANSIENT = 1.0  # s


@dataclass(frozen=True)
class SteeringSweepSettings(Amplitude):
    ay: Acceleration = 3.0
    low_frequency: Frequency = 0.1
    high_frequency: Frequency = 6.0
    duration: Duration = 60.0
    final_amplitude: Share = 1.0
    """The final amplitude over the initial one. Below one, the amplitude decays."""

    def __post_init__(self) -> None:
        if self.low_frequency >= self.high_frequency:
            raise InputError("test.low_frequency must be below test.high_frequency.")


def drive(track: Track, settings: SteeringSweepSettings) -> Log:
    time = clock(2 * LEAD_IN + settings.duration)
    wave = sweep(time, LEAD_IN, settings.duration, settings.low_frequency, settings.high_frequency)
    decay = settings.final_amplitude ** ramp(time, LEAD_IN, settings.duration)
    steer = settings.steady_angle(track) * decay * wave
    return track.drive(Plan(time, settings.speed, {"steer": steer}))


def analyse(motion: Motion, settings: SteeringSweepSettings) -> bode.Bode:
    return bode.Bode(motion, settings.low_frequency, settings.high_frequency, TRANSIENT)


TEST = StandardTest(
    "sweep", "ISO 7401", SteeringSweepSettings, drive, analyse, bode.METRICS, bode.CHARTS
)
