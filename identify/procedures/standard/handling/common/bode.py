"""The yaw rate's response to steering by frequency, which the pulse and the sweep share."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from scipy.ndimage import uniform_filter1d
from scipy.signal import periodogram

from identify.procedures.simulate.plan import LEAD_IN
from identify.procedures.standard.metrics import Axis, Chart, Metric, Series, UnreachedError
from identify.procedures.standard.motion import STEERING, Motion
from identify.procedures.standard.traces import crossing
from identify.signals.frequency_response import FrequencyResponse, frequency_response
from identify.signals.log import Signal
from identify.signals.noise import noise_of
from identify.signals.peaks import interpolated_peak
from identify.signals.transfer_function import TransferFunction, fit_transfer_function

INTERVAL = 0.02
SHORTEST_LOG, LONGEST_LOG = 2.0, 1200.0
LARGEST_MISFIT = 0.5
BELOW_LOWEST = 0.01
"""The share of the steering's power below the lowest frequency that counts as excited."""
SMOOTHING, ABOVE_NOISE, MIN_POWER = 0.5, 8.0, 1e-5
"""The highest is where its density, averaged over so many Hz, falls to the noise or to nothing."""
HIGHEST_START = 0.6
"""In Hz. From above this, the low-frequency gain would be a guess."""
MIN_RESONANCE = 1.005
FREQUENCY = Axis("Frequency", "Hz", logarithmic=True)


class Bode:
    def __init__(self, motion: Motion, low: float, high: float, forgetting: float = 0.0) -> None:
        """Without a lead-in, the first `forgetting` seconds hold a past that is not known."""
        if not SHORTEST_LOG <= motion.time[-1] - motion.time[0] <= LONGEST_LOG:
            raise UnreachedError(f"the log must last from {SHORTEST_LOG:g} to {LONGEST_LOG:g} s")
        self.motion = motion.zeroed()
        self._interval = max(INTERVAL, motion.interval)
        # More straight running would only weigh on the fit of a car that is not quite linear.
        begin = max(motion.time[motion.lead_in].max(initial=-np.inf) - LEAD_IN, motion.time[0])
        self._time = np.arange(begin, motion.time[-1], self._interval)
        self._steering = self._resampled(STEERING)
        if np.ptp(self._steering) <= 12 * noise_of(self._steering):
            raise UnreachedError("the steering does not move")
        self._skipped = 0
        if not motion.lead_in.stop:
            self._steering -= np.median(self._steering)
            self._skipped = round(forgetting / self._interval)
        self._lowest, highest = self._excited()
        if highest <= low:
            raise UnreachedError(f"the steering has no content above {low:g} Hz")
        self.frequency = np.geomspace(low, min(high, highest), 600)
        self._fits: dict[str, TransferFunction] = {}

    def response(self, name: str) -> np.ndarray:
        if name not in self._fits:
            values = self._resampled(name)
            if not np.ptp(values):
                raise UnreachedError(f"{name} does not move")
            self._fits[name] = fit_transfer_function(
                self._steering, values, self._interval, self._skipped
            )
        if self._fits[name].misfit > LARGEST_MISFIT:
            raise UnreachedError(f"{name} does not follow the steering linearly")
        return self._fits[name].at(self.frequency)

    @cached_property
    def gain(self) -> np.ndarray:
        return np.abs(self.response("yaw_rate"))

    @property
    def low_gain(self) -> float:
        if self._lowest > max(HIGHEST_START, self.frequency[0]):
            raise UnreachedError(f"the steering has no content below {self._lowest:.2g} Hz")
        return float(self.gain[0])

    @property
    def resonance(self) -> float:
        ends = max(self.gain[0], self.gain[-1])
        # A fit to a noisy log ripples by a share of its misfit.
        if self.gain.max() < (MIN_RESONANCE + self._fits["yaw_rate"].misfit / 4) * ends:
            raise UnreachedError(f"the gain has no peak up to {self.frequency[-1]:.2g} Hz")
        return interpolated_peak(self.frequency, self.gain)[0]

    @property
    def bandwidth(self) -> float:
        never = f"the gain has not fallen by 3 dB at {self.frequency[-1]:.2g} Hz"
        return crossing(self.frequency, -self.gain, -self.low_gain / np.sqrt(2), never)

    def phase(self, name: str, frequency: float) -> float:
        if not max(self._lowest, self.frequency[0]) <= frequency <= self.frequency[-1]:
            raise UnreachedError(f"the steering has no content at {frequency:g} Hz")
        return float(np.interp(frequency, self.frequency, _phase(self.response(name))))

    def chart(self, name: str, title: str, y: Axis, of_phase: bool = False) -> Chart:
        windowed, fitted = self._windowed(name), self.response(name)
        shown, points = windowed.trusted(), windowed.phase if of_phase else windowed.gain
        series = (
            Series("Windowed estimate", windowed.frequency[shown], points[shown], "points"),
            Series("Fit", self.frequency, _phase(fitted) if of_phase else np.abs(fitted), "guide"),
        )
        return Chart(title, FREQUENCY, y, series)

    def coherence_chart(self) -> Chart:
        windowed = self._windowed("yaw_rate")
        series = Series("Yaw rate", windowed.frequency, windowed.coherence)
        return Chart("Coherence with the steering", FREQUENCY, Axis("Coherence", ""), (series,))

    def _windowed(self, name: str) -> FrequencyResponse:
        frequencies = self.frequency[::12]
        return frequency_response(
            self._steering, self._resampled(name), self._interval, frequencies
        )

    def _resampled(self, name: str) -> np.ndarray:
        return Signal(self.motion.time, self.motion[name]).at(self._time)

    def _excited(self) -> tuple[float, float]:
        frequency, power = periodogram(self._steering, 1 / self._interval, ("tukey", 0.02))
        floor = np.median(power[frequency > 0.6 * frequency[-1]]) / np.log(2)
        below = np.cumsum(power - floor)
        lowest = frequency[np.argmax(below >= BELOW_LOWEST * below.max())]
        smooth = uniform_filter1d(power, max(round(SMOOTHING / frequency[1]), 1))
        excited = frequency[smooth > max(ABOVE_NOISE * floor, MIN_POWER * smooth.max())]
        return float(lowest), float(excited.max(initial=0.0))


def _phase(response: np.ndarray) -> np.ndarray:
    return np.unwrap(np.angle(response))


METRICS: tuple[Metric[Bode], ...] = (
    Metric("yaw_rate_gain", "Yaw rate gain at low frequency", "1/s", lambda b: b.low_gain),
    Metric("resonance_frequency", "Yaw resonance", "Hz", lambda b: b.resonance),
    Metric("peak_gain", "Highest yaw rate gain", "1/s", lambda b: b.gain.max()),
    Metric(
        "peak_ratio", "Highest over low-frequency gain", "", lambda b: b.gain.max() / b.low_gain
    ),
    Metric("bandwidth", "Yaw bandwidth", "Hz", lambda b: b.bandwidth),
    Metric("phase_at_0_5_hz", "Yaw phase at 0.5 Hz", "deg", lambda b: b.phase("yaw_rate", 0.5)),
    Metric("phase_at_1_hz", "Yaw phase at 1 Hz", "deg", lambda b: b.phase("yaw_rate", 1.0)),
    Metric("ay_phase_at_1_hz", "Lateral phase at 1 Hz", "deg", lambda b: b.phase("ay", 1.0)),
)
CHARTS: tuple[Callable[[Bode], Chart], ...] = (
    lambda b: b.chart("yaw_rate", "Yaw rate gain", Axis("Gain", "1/s")),
    lambda b: b.chart("yaw_rate", "Yaw rate phase", Axis("Phase", "deg"), of_phase=True),
    lambda b: b.chart("ay", "Lateral acceleration gain", Axis("Gain", "g/100 deg")),
    lambda b: b.chart("ay", "Lateral acceleration phase", Axis("Phase", "deg"), of_phase=True),
    Bode.coherence_chart,
    lambda b: b.motion.history(STEERING),
)
