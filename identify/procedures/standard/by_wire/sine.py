"""A few periods of a sine in the acceleration or torque that is requested."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy.optimize import least_squares

from identify.procedures.simulate.plan import clock, sine
from identify.procedures.simulate.track import Track
from identify.procedures.standard.by_wire.actuator import after_wave
from identify.procedures.standard.by_wire.limits import ResponseThresholds
from identify.procedures.standard.by_wire.request import Request
from identify.procedures.standard.by_wire.requesting import STEADY, as_request, drive_requesting
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.peaks import histories
from identify.procedures.standard.metrics import Metric, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.settings import Acceleration, Count, Duration, Speed
from identify.procedures.standard.traces import crossing, first_side
from identify.signals.filters import denoised
from identify.signals.log import Log
from identify.signals.noise import noise_of

FEWEST_PERIODS = 2
LARGEST_DISTORTION = 0.2
"""Of the request's amplitude: the RMS by which it may differ from a sine."""
STARTING = AFTERWARDS = 1.5
MIN_GAIN = 0.02


@dataclass(frozen=True)
class RequestSineSettings(ResponseThresholds):
    speed: Speed = 60 / 3.6
    acceleration: Acceleration = 0.5
    period: Duration = 1.0
    periods: Count = 5


def drive(track: Track, settings: RequestSineSettings) -> Log:
    length = settings.period * settings.periods
    wave = sine(clock(STEADY + length + AFTERWARDS), STEADY, length, 1 / settings.period)
    asked = as_request(track, settings.request, settings.speed, settings.acceleration * wave)
    if settings.request == "torque":
        # Lifted clear of zero, where the brakes and the driveline's play would take part.
        asked += max(np.ptp(asked) / 10 - asked.min(), 0)
    return drive_requesting(track, settings.request, settings.speed, asked)


class Sine:
    def __init__(self, motion: Motion, settings: ResponseThresholds) -> None:
        self.motion, self.settings, self.request = motion, settings, Request.of(motion)
        time, asked = motion.time, self.request.asked
        self.period, self._waving = _period(time, denoised(asked))
        self._asked, middle = self._phasor(asked, self._waving)
        self.amplitude = abs(self._asked)
        wave = middle + (self._asked * np.exp(2j * np.pi * time / self.period)).real
        distortion = np.std((asked - wave)[self._waving])
        if distortion > LARGEST_DISTORTION * self.amplitude + noise_of(asked):
            raise UnreachedError(f"{self.request.channel} is no sine")
        lead_in = time < time[self._waving][0] - self.period
        self._rest = np.median(asked[lead_in]) if lead_in.any() else asked[0]

    @cached_property
    def gain(self) -> complex:
        """Once the start has died away."""
        time = self.motion.time
        first, last = time[self._waving][[0, -1]]
        later = self._waving & (
            time >= min(first + STARTING, (first + last) / 2, last - self.period)
        )
        gain = self._phasor(self.request.given, later)[0] / self._asked
        doubt = 5 * noise_of(self.request.given) * np.sqrt(2 / later.sum()) / self.amplitude
        if abs(gain) < max(MIN_GAIN, doubt):
            raise UnreachedError("the car does not follow the request")
        return complex(gain)

    @cached_property
    def response_time(self) -> float:
        """From the request's first move to the answer's, each at a share of its own amplitude."""
        time, asked, given = self.motion.time, self.request.asked - self._rest, self.request.given
        side, level = first_side(asked) / self.amplitude, self.settings.response_level
        start = crossing(time, side * denoised(asked), level, "")
        rest = time <= max(start, time[3])
        shape = side * (given - given[rest].mean()) / abs(self.gain)
        half = time[np.argmax((time > start) & (denoised(shape) > 0.5))]
        rough = half - crossing(time, side * asked, 0.5, "")
        late = self._lag + self.period * max(round((rough - self._lag) / self.period), 0)
        clean = after_wave(side * asked, shape, self.motion.interval, late)
        clean -= clean[rest][-round(0.2 / self.motion.interval) :].mean()
        after = time >= start - self.motion.interval
        return crossing(time[after], clean[after], level, "the answer never begins") - start

    @property
    def phase_delay(self) -> float:
        """A sine alone cannot tell whole periods of delay. The first response can."""
        return self._lag + self.period * round(
            (self.response_time - self._lag) / self.period - 1e-9
        )

    @property
    def _lag(self) -> float:
        return float(-np.angle(self.gain) / (2 * np.pi) % 1 * self.period)

    def _phasor(self, values: np.ndarray, samples: np.ndarray) -> tuple[complex, float]:
        """The wave at the request's period, and the level that it swings about."""
        time = self.motion.time[samples]
        angle = 2 * np.pi * time / self.period
        columns = np.column_stack([np.cos(angle), -np.sin(angle), time**0, time - time.mean()])
        real, imaginary, middle, _ = np.linalg.lstsq(columns, values[samples])[0]
        return complex(real, imaginary), float(middle)


def _period(time: np.ndarray, asked: np.ndarray) -> tuple[float, np.ndarray]:
    """With the samples from the first swing to the last."""
    swing = 2 * (asked - asked.min()) / np.ptp(asked) - 1
    far = np.flatnonzero(np.abs(swing) > 0.7)
    turns = np.flatnonzero(np.diff(swing[far] > 0))
    if len(turns) < 2 * FEWEST_PERIODS - 1:
        raise UnreachedError(f"the request has fewer than {FEWEST_PERIODS} periods of a sine")
    passes = (time[far[turns]] + time[far[turns + 1]]) / 2
    rough = 2 * float(np.mean(np.diff(passes)))
    waving = (time >= passes[0] - rough / 4) & (time <= passes[-1] + rough / 4)
    since = time[waving] - passes.mean()

    def misfit(period: np.ndarray) -> np.ndarray:
        angle = 2 * np.pi * since / period[0]
        columns = np.column_stack([np.cos(angle), np.sin(angle), since**0])
        return np.asarray(columns @ np.linalg.lstsq(columns, swing[waving])[0] - swing[waving])

    return float(least_squares(misfit, [rough]).x[0]), waving


def adapted(metric: Metric[Sine], wave: Sine) -> Metric[Sine]:
    """The limits hold for torque requests."""
    if not wave.request.of_torque:
        return replace(metric, limits=None)
    return replace(metric, display_unit="N m") if metric.key == "requested" else metric


TEST: StandardTest[RequestSineSettings, Sine] = StandardTest(
    "drive_sine",
    "Sine in the drive request",
    "T/CSAE 284.1",
    RequestSineSettings,
    drive,
    Sine,
    (
        Metric(
            "response_time",
            "Time to first response",
            "s",
            lambda s: s.response_time,
            lambda s: (-np.inf, s.limits.response_time),
        ),
        Metric(
            "amplitude_error",
            "Amplitude error",
            "%",
            lambda s: abs(s.gain) - 1,
            lambda s: (-s.limits.amplitude_error, s.limits.amplitude_error),
        ),
        Metric("phase_delay", "Phase delay", "s", lambda s: s.phase_delay),
        Metric("period", "Period", "s", lambda s: s.period),
        Metric("requested", "Amplitude of the request", "m/s²", lambda s: s.amplitude),
    ),
    (lambda s: s.request.chart(), *histories("speed")),
    adapted,
    one_event=True,
)
