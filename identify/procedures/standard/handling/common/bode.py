"""The frequency response to steering, which the pulse and the sweep tests share."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
import scipy
from scipy.ndimage import uniform_filter1d

from identify.procedures.simulate.plan import LEAD_IN
from identify.procedures.standard.metrics import Axis, Chart, Metric, Series, UnreachedError
from identify.procedures.standard.motion import STEERING_WHEEL, Motion
from identify.procedures.standard.traces import crossing
from identify.signals.frequency_response import FrequencyResponse, frequency_response
from identify.signals.log import Signal
from identify.signals.noise import noise_of
from identify.signals.peaks import interpolated_peak
from identify.signals.transfer_function import TransferFunction, fit_transfer_function
from identify.words.phrase import phrase

INTERVAL, MIN_DURATION, MAX_DURATION = 0.02, 2.0, 1200.0  # s
MIN_STEERING_RANGE = 12.0
"""The smallest range of the steering, in standard deviations of its noise."""
MAX_MISFIT = 0.5
BELOW_LOWEST = 0.01
"""The fraction of the steering's power that lies below its lowest excited frequency."""
SMOOTHING, ABOVE_NOISE, MIN_POWER = 0.5, 8.0, 1e-5
"""A frequency is excited if the steering's density, averaged over this many Hz, exceeds this
multiple of the noise floor and this fraction of its own peak."""
NOISE_BAND = 0.6
"""The noise floor is read above this fraction of the Nyquist frequency."""
MAX_LOWEST = 0.6
"""The excitation must begin below this frequency, in Hz, to give the low-frequency gain."""
MIN_RESONANCE = 1.005
FREQUENCY = Axis(phrase("metrics.frequency"), "Hz", logarithmic=True)


class Bode:
    def __init__(self, motion: Motion, low: float, high: float, transient: float = 0.0) -> None:
        """Without a lead-in, the first `transient` seconds depend on an unknown state."""
        if not MIN_DURATION <= motion.time[-1] - motion.time[0] <= MAX_DURATION:
            raise UnreachedError(
                phrase("reasons.log_duration", shortest=MIN_DURATION, longest=MAX_DURATION)
            )
        self.motion = motion.zeroed()
        self._interval = max(INTERVAL, motion.interval)
        # More straight running would only bias the fit of a slightly nonlinear car.
        begin = max(motion.time[motion.lead_in].max(initial=-np.inf) - LEAD_IN, motion.time[0])
        self._time = np.arange(begin, motion.time[-1], self._interval)
        self._steering = self._resampled(STEERING_WHEEL)
        if np.ptp(self._steering) <= MIN_STEERING_RANGE * noise_of(self._steering):
            raise UnreachedError(phrase("reasons.steering_still"))
        self._skipped = 0
        if not motion.lead_in.stop:
            self._steering -= np.median(self._steering)
            self._skipped = round(transient / self._interval)
        self._lowest, highest = self._excited()
        if highest <= low:
            raise UnreachedError(phrase("reasons.no_content_above", frequency=low))
        self.frequency = np.geomspace(low, min(high, highest), 600)
        self._fits: dict[str, TransferFunction] = {}

    def response(self, name: str) -> np.ndarray:
        if name not in self._fits:
            values = self._resampled(name)
            if not np.ptp(values):
                raise UnreachedError(phrase("reasons.channel_still", channel=name))
            self._fits[name] = fit_transfer_function(
                self._steering, values, self._interval, self._skipped
            )
        if self._fits[name].misfit > MAX_MISFIT:
            raise UnreachedError(phrase("reasons.not_linear", channel=name))
        return self._fits[name].at(self.frequency)

    @cached_property
    def gain(self) -> np.ndarray:
        return np.abs(self.response("yaw_rate"))

    @property
    def low_gain(self) -> float:
        if self._lowest > max(MAX_LOWEST, self.frequency[0]):
            raise UnreachedError(phrase("reasons.no_content_below", frequency=self._lowest))
        return float(self.gain[0])

    @property
    def resonance(self) -> float:
        ends = max(self.gain[0], self.gain[-1])
        # A fit to a noisy log ripples by a fraction of its misfit.
        if self.gain.max() < (MIN_RESONANCE + self._fits["yaw_rate"].misfit / 4) * ends:
            raise UnreachedError(phrase("reasons.no_resonance", frequency=self.frequency[-1]))
        return interpolated_peak(self.frequency, self.gain)[0]

    @property
    def bandwidth(self) -> float:
        never = phrase("reasons.no_bandwidth", frequency=self.frequency[-1])
        return crossing(self.frequency, -self.gain, -self.low_gain / np.sqrt(2), never)

    def phase(self, name: str, frequency: float) -> float:
        if not max(self._lowest, self.frequency[0]) <= frequency <= self.frequency[-1]:
            raise UnreachedError(phrase("reasons.no_content_at", frequency=frequency))
        return float(np.interp(frequency, self.frequency, _phase(self.response(name))))

    def chart(self, name: str, title: str, gain_unit: str | None = None) -> Chart:
        """The chart of the gain in this unit or, without a unit, of the phase."""
        windowed, response = self._windowed(name), self.response(name)
        y, points, fit = Axis(phrase("metrics.phase"), "deg"), windowed.phase, _phase(response)
        if gain_unit:
            y, points, fit = Axis(phrase("metrics.gain"), gain_unit), windowed.gain, abs(response)
        shown = windowed.trusted()
        estimate = Series(windowed.frequency[shown], points[shown], "points")
        guide = Series(self.frequency, fit, "guide", phrase("metrics.fit"))
        return Chart(title, FREQUENCY, y, (estimate, guide))

    def coherence_chart(self) -> Chart:
        windowed, y = self._windowed("yaw_rate"), Axis(phrase("metrics.coherence"), "")
        series = Series(windowed.frequency, windowed.coherence)
        return Chart(phrase("metrics.steering_coherence"), FREQUENCY, y, (series,))

    def _windowed(self, name: str) -> FrequencyResponse:
        values, frequencies = self._resampled(name), self.frequency[::12]
        return frequency_response(self._steering, values, self._interval, frequencies)

    def _resampled(self, name: str) -> np.ndarray:
        return Signal(self.motion.time, self.motion[name]).at(self._time)

    def _excited(self) -> tuple[float, float]:
        frequency, power = scipy.signal.periodogram(
            self._steering, 1 / self._interval, ("tukey", 0.02)
        )
        floor = np.median(power[frequency > NOISE_BAND * frequency[-1]]) / np.log(2)
        below = np.cumsum(power - floor)
        lowest = frequency[np.argmax(below >= BELOW_LOWEST * below.max())]
        smooth = uniform_filter1d(power, max(round(SMOOTHING / frequency[1]), 1))
        excited = frequency[smooth > max(ABOVE_NOISE * floor, MIN_POWER * smooth.max())]
        return float(lowest), float(excited.max(initial=0.0))


def _phase(response: np.ndarray) -> np.ndarray:
    return np.unwrap(np.angle(response))


METRICS: tuple[Metric[Bode], ...] = (
    Metric("yaw_rate_gain", "1/s", lambda b: b.low_gain),
    Metric("resonance_frequency", "Hz", lambda b: b.resonance),
    Metric("peak_gain", "1/s", lambda b: b.gain.max()),
    Metric("peak_ratio", "", lambda b: b.gain.max() / b.low_gain),
    Metric("bandwidth", "Hz", lambda b: b.bandwidth),
    Metric("phase_at_0_5_hz", "deg", lambda b: b.phase("yaw_rate", 0.5)),
    Metric("phase_at_1_hz", "deg", lambda b: b.phase("yaw_rate", 1.0)),
    Metric("ay_phase_at_1_hz", "deg", lambda b: b.phase("ay", 1.0)),
)
CHARTS: tuple[Callable[[Bode], Chart], ...] = (
    lambda b: b.chart("yaw_rate", phrase("metrics.yaw_rate_gain"), "1/s"),
    lambda b: b.chart("yaw_rate", phrase("metrics.yaw_rate_phase")),
    lambda b: b.chart("ay", phrase("metrics.ay_gain"), "g/100 deg"),
    lambda b: b.chart("ay", phrase("metrics.ay_phase")),
    Bode.coherence_chart,
    lambda b: b.motion.history(STEERING_WHEEL),
)
