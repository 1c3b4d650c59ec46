"""What ties a car's channels to each other, and how well one run bears that out."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from identify.campaign.channels import STEERING
from identify.campaign.ingest.cleaning import LENT_SECONDS
from identify.campaign.run import Run
from identify.campaign.test_kinds import kind_of
from identify.model.common import rear_steer
from identify.model.parameter import GRAVITY
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Signal
from identify.signals.regression import STEP, Evidence, LinearFit, PassBand, fit_line, smoothed

SMOOTHING = 0.2
"""Of the Gaussian that leaves the handling band, in seconds."""
SLOWEST, FASTEST_REVERSE = 2.0, 8.5
STRONG = 0.9
"""The least correlation that counts as evidence."""
FASTEST = 0.8
"""In Hz. Above it, an honest lag can pass for a flipped sign."""
TYPICAL_RATIO, USUAL_RATIOS = 15.0, (7.0, 28.0)
SENSOR_LAGS, STEERING_LEADS = range(-3, 4), range(-6, 1)
"""In steps."""
EQUAL = PassBand(0.7, 1.0, 1.4)
ROLL_GRADIENTS = PassBand(0.0004, 0.008, 0.035)
"""In rad per m/s²: from a racing car to a loaded lorry."""
TURNING = 0.6
"""In m/s². A run that swings less is nearly straight."""
RATES = (("ax", "speed", 1.0), ("yaw_rate", "heading", 0.02), ("roll_rate", "roll", 0.02))
"""A channel, what it is the rate of, and the least swing that counts."""
SLIPS = ("sideslip", "vy")
GRIPPING_SLIP = 0.1
"""In rad: the most that a rear axle slips while yaw keeps in proportion to steering."""
COMPLIANCES = (0.02, 0.08)
"""In rad per m/s²: the softest rear axle on a dry road, and on ice."""


class Reference(NamedTuple):
    """What a channel is held against; the fields are as in `Evidence`."""

    values: np.ndarray
    label: str
    powers: Mapping[str, int]
    least_size: float


def gather_evidence(run: Run, vehicle: ParameterSet) -> list[Evidence]:
    """Every relation that the run bears out strongly, be its gain right or wrong."""
    if "speed" not in run.log:
        return []
    traces = traces_of(run)
    if np.sum(np.abs(traces["speed"]) > SLOWEST) < 2 / STEP:
        return []
    comparison = _Comparison(run, vehicle, traces)
    return [e for e in (*comparison.cornering(), *comparison.rates()) if e is not None]


def wheelbase_of(vehicle: ParameterSet) -> float:
    return float(vehicle["wheelbase"].value) if "wheelbase" in vehicle else 2.7


def has_rear_steer(run: Run, vehicle: ParameterSet) -> bool:
    if "rear_wheel_angle" in run.log:
        return bool(np.nanmax(np.abs(run.log["rear_wheel_angle"].values), initial=0) > 1e-3)
    return rear_steer.is_present(vehicle.values())


def traces_of(run: Run) -> dict[str, np.ndarray]:
    """Every channel, smoothed and on one clock."""
    start = min(signal.time[0] for signal in run.log.values())
    if run.use == "validation":
        start += LENT_SECONDS + STEP  # What it lends is kept apart from what follows, here too.
    time = np.arange(start, max(signal.time[-1] for signal in run.log.values()), STEP)
    traces = {}
    for name, signal in run.log.items():
        if not signal.is_usable and name != "speed":
            continue
        delay = run.sensor(name).delay
        if name == "heading":
            known = ~np.isnan(signal.values)
            signal = Signal(signal.time[known], np.unwrap(signal.values[known]))
        values = signal.at(time + (delay if isinstance(delay, float) else 0.0))
        traces[name] = smoothed(values, SMOOTHING)
    return traces


def _is_slow_only(
    signal: np.ndarray, reference: np.ndarray, overall: LinearFit, lags: range
) -> bool:
    """A wrong sign or unit is wrong at every frequency; a bank or a hill only at the lowest."""
    quick = fit_line(signal - smoothed(signal, 0.5), reference - smoothed(reference, 0.5), lags)
    if abs(quick.correlation) > 0.6:
        return not 0.4 < quick.gain / overall.gain < 2.5
    return quick.size > 0.08 * overall.size


class _Comparison:
    """One run's smoothed traces, put side by side."""

    def __init__(self, run: Run, vehicle: ParameterSet, traces: dict[str, np.ndarray]) -> None:
        self.run, self.vehicle, self.traces = run, vehicle, traces
        self.speed = np.where(np.abs(traces["speed"]) > SLOWEST, traces["speed"], np.nan)
        self.mean_speed = float(np.sqrt(np.nanmean(self.speed**2)))
        self.wheelbase = wheelbase_of(vehicle)

    def cornering(self) -> Iterator[Evidence | None]:
        if "yaw_rate" in self.traces:
            # Lateral acceleration from the gyro, where there is one: a bank does not fool it.
            product = self.speed * self.traces["yaw_rate"]
            turning = Reference(product, "speed × yaw_rate", {"speed": 1, "yaw_rate": 1}, TURNING)
            lateral = self._lateral(turning)
        elif "ay" in self.traces:
            turning = Reference(self._while_moving(self.traces["ay"]), "ay", {"ay": 1}, TURNING)
            lateral = None
        else:
            return
        roll = self._weigh("roll", turning, lambda _: ROLL_GRADIENTS)
        yield from (e for e in (lateral, roll) if e and (e.holds({}) or not self._is_banked()))
        steering = self._steering(turning)
        yield from (steering, *(self._sideslip(name, turning, steering) for name in SLIPS))

    def rates(self) -> Iterator[Evidence | None]:
        for name, integral, least_size in RATES:
            if integral in self.traces:
                rate = self._while_moving(np.gradient(self.traces[integral], STEP))
                reference = Reference(rate, f"the rate of {integral}", {integral: 1}, least_size)
                yield self._weigh(name, reference, lambda _: EQUAL)

    def _while_moving(self, trace: np.ndarray) -> np.ndarray:
        return np.where(np.isnan(self.speed), np.nan, trace)

    def _weigh(
        self,
        channel: str,
        reference: Reference,
        band: Callable[[float], PassBand],
        signal: np.ndarray | None = None,
        lags: range = SENSOR_LAGS,
    ) -> Evidence | None:
        if channel not in self.traces:
            return None
        signal = self.traces[channel] if signal is None else signal
        fit = fit_line(signal, reference.values, lags)
        if abs(fit.correlation) < STRONG or fit.frequency > FASTEST:
            return None
        _, label, powers, least_size = reference
        found = Evidence(
            self.run.name, channel, label, powers, fit, band, self.mean_speed, least_size
        )
        # Sideslip's gain changes with frequency by nature.
        is_road = channel not in SLIPS and _is_slow_only(signal, reference.values, fit, lags)
        return None if is_road and not found.holds({}) else found

    def _lateral(self, turning: Reference) -> Evidence | None:
        # In quick steering the car yaws more than its path curves.
        frequency = fit_line(turning.values, turning.values, range(1)).frequency
        band = EQUAL._replace(low=EQUAL.low / (1 + (frequency / 0.5) ** 2))
        return self._weigh("ay", turning, lambda _: band)

    def _is_banked(self) -> bool:
        """Whether the road leans: logged so, or ay lacks just the gravity that roll shows."""
        if np.nanmax(np.abs(self.traces.get("bank", 0.0)), initial=0) > 0.02:
            return True
        if not {"ay", "roll", "yaw_rate"} <= self.traces.keys():
            return False
        lacking = self.traces["ay"] - self.speed * self.traces["yaw_rate"]
        fit = fit_line(lacking, GRAVITY * self.traces["roll"], range(1))
        return fit.correlation > STRONG and 0.7 < fit.gain < 1.4

    def _steering(self, turning: Reference) -> Evidence | None:
        name = next((name for name in STEERING if name in self.traces), None)
        rear = np.nanmax(np.abs(self.traces.get("rear_wheel_angle", 0.0)), initial=0)
        if not name or rear > 1e-3 or kind_of(self.run.test).countersteered:
            return None
        least, ratio, most = self._ratios() if name == "steering_wheel_angle" else (1.0, 1.0, 1.0)

        def band(speed: float) -> PassBand:
            """From strong oversteer to heavy understeer near the limit."""
            return PassBand(
                0.4 * least, ratio * (1 + 0.001 * speed**2), 4 * most * (1 + 0.002 * speed**2)
            )

        # Weighted by speed squared, so that both sides stay finite and are an acceleration.
        asked = self.traces[name] * (1 - self._rear_ratio()) * self.speed**2 / self.wheelbase
        found = self._weigh(name, turning, band, asked, STEERING_LEADS)
        if found is None or (found.fit.gain < 0 and self._is_drifting(asked, turning.values)):
            return None
        return replace(found, speed_power=2)

    def _rear_ratio(self) -> np.ndarray | float:
        stated = self.vehicle.values()
        if "rear_wheel_angle" in self.traces or not rear_steer.is_present(stated):
            return 0.0
        rear_steer.check(stated)
        speeds, ratios = (np.atleast_1d(stated.get(p.name, 0.0)) for p in rear_steer.PARAMETERS)
        return np.interp(np.abs(self.speed), speeds, ratios)

    def _ratios(self) -> tuple[float, float, float]:
        if "steering_ratio" not in self.vehicle:
            return USUAL_RATIOS[0], TYPICAL_RATIO, USUAL_RATIOS[1]
        ratio = self.vehicle["steering_ratio"]
        least, most = ratio.bounds if ratio.is_free else (ratio.value, ratio.value)
        return least, ratio.value, most

    def _is_drifting(self, steering: np.ndarray, turning: np.ndarray) -> bool:
        """Opposite lock is honest in a slide, and a slide begins with steering into the turn."""
        geometric = np.abs(turning) * 0.7 * self.wheelbase / self.speed**2
        slip = np.percentile(np.nan_to_num(np.abs(self.traces.get("sideslip", 0)) - geometric), 90)
        both = ~np.isnan(steering + turning)
        steering, turning = steering[both], turning[both]
        active = (np.abs(steering) > 0.1 * np.abs(steering).max()) & (
            np.abs(turning) > 0.1 * np.abs(turning).max()
        )
        begins_straight = not active[0]
        onset = (steering * turning)[active][:4]
        return bool(slip > 0.15 or (begins_straight and np.all(onset > 0)))

    def _sideslip(
        self, name: str, turning: Reference, steering: Evidence | None
    ) -> Evidence | None:
        if name not in self.traces or np.nanmin(self.speed) < 0:
            return None
        angle = self.traces[name] / self.speed if name == "vy" else self.traces[name]
        grips = self._rear_follows_front(steering)
        is_possible = np.nanmax(np.abs(angle), initial=0) < np.pi / 2
        if not grips and is_possible and np.nanmax(self.speed) < FASTEST_REVERSE:
            return None
        # The geometric part, which turns the sensor's path into the bend, with room for a sensor
        # that is further forward than stated.
        cg = self.vehicle.values().get("cg_to_front_axle", 0.45 * self.wheelbase)
        arm = self.wheelbase - cg + self.run.sensor(name).nominal_position[0]
        slowest = np.nanpercentile(self.speed, 10) / self.mean_speed

        def band(speed: float) -> PassBand:
            most = (max(arm, 0) + 0.7 * self.wheelbase) / (slowest * speed) ** 2 + 0.001
            least = min(arm, 0) / (slowest * speed) ** 2 - (COMPLIANCES[1] if grips else 0.4)
            return PassBand(least, arm / speed**2 - 0.006 or 1e-9, most)

        found = self._weigh(name, turning, band, angle)
        if found is None:
            return None
        found = replace(found, speed_power=-(name == "vy"))
        peak = float(np.nanmax(np.abs(turning.values)))
        return self._in_slow_bend(found, arm, peak) if grips else found

    def _rear_follows_front(self, steering: Evidence | None) -> bool:
        """False in a slide, and where the car turns more tightly than its front wheels ask."""
        if steering is None or has_rear_steer(self.run, self.vehicle):
            return False
        least = self._ratios()[0] if steering.channel == "steering_wheel_angle" else 1.0
        return abs(steering.fit.correlation) > 0.95 and abs(steering.fit.gain) > 0.8 * least

    def _in_slow_bend(self, found: Evidence, arm: float, peak: float) -> Evidence:
        """The same with a tighter band, if it mirrors what geometry gives and tyres cannot."""
        softest = np.clip(GRIPPING_SLIP / peak, *COMPLIANCES)
        geometric = arm / self.mean_speed**2
        mirrors = 0.7 * geometric - 0.01 < -found.fit.gain < 1.4 * geometric
        if not (mirrors and found.fit.gain < min(geometric - softest, 0)):
            return found
        return replace(found, band=lambda speed: found.band(speed)._replace(low=0.0))
