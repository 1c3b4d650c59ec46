"""Road load, A + B v + C v², from coasting in neutral in both directions."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import scipy
from scipy.ndimage import gaussian_filter1d

from identify.errors import InputError
from identify.model.parameter import GRAVITY
from identify.procedures.roads.road import Road
from identify.procedures.simulate.plan import LEAD_IN, clock
from identify.procedures.simulate.track import Track, until
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.peaks import histories
from identify.procedures.standard.metrics import Axis, Chart, Facts, Metric, Series, UnreachedError
from identify.procedures.standard.motion import Motion, axis
from identify.procedures.standard.performance.pedalling import RANGES, by_pedals
from identify.procedures.standard.settings import Speed
from identify.signals.joining import joined
from identify.signals.log import Log, stretches
from identify.words.phrase import phrase

MIN_COAST, MAX_COAST, SMOOTHING = 8.0, 900.0, 1.0  # s
MIN_DROP = 3.0  # m/s
SLOWING = (0.01, 1.2)
"""The range of a coasting car's deceleration, in m/s²."""
RELEASED = {"throttle": 0.02, "brake_pedal": 0.02, "brake_pressure": 1e5}
MARGIN = 1.05
ROTATING_SHARE = 0.03
"""The rotating mass as a fraction of the mass, if it is not known."""
PROBING_GRADE, PROBING_SPEED, PROBING_TIME = 0.02, 3.0, 1.0  # rad, m/s, s


@dataclass(frozen=True)
class CoastDownSettings:
    from_speed: Speed = 130 / 3.6
    to_speed: Speed = 20 / 3.6

    def __post_init__(self) -> None:
        if self.from_speed < self.to_speed + 2 * MIN_DROP:
            raise InputError("test.from_speed must be at least 6 m/s above test.to_speed.")


def drive(track: Track, settings: CoastDownSettings) -> Log:
    def coast(way: Track) -> Log:
        time = clock(LEAD_IN + MAX_COAST)
        log = by_pedals(way, time, MARGIN * settings.from_speed, 0.0, selector=RANGES["N"])
        return until(log, log["speed"].values < settings.to_speed / MARGIN**2)

    return joined([coast(track), coast(replace(track, road=track.road.other_way()))])


def facts_of(track: Track) -> Facts:
    """The car's data, with its rotating mass. That follows from the acceleration on a grade, which
    pulls on the mass alone but accelerates both."""

    def acceleration(grade: float) -> float:
        calm, time = replace(track, road=Road()), clock(PROBING_TIME)
        # Uphill and downhill are read at the same speed, so that the drag cancels.
        speed = PROBING_SPEED + 0.75 * PROBING_TIME * GRAVITY * grade
        log = by_pedals(calm, time, speed, 0.0, selector=RANGES["N"], grade=grade)
        return float(log["ax"].values[time > PROBING_TIME / 2].mean() / np.cos(grade))

    gained = (acceleration(-PROBING_GRADE) - acceleration(PROBING_GRADE)) / 2
    mass = float(track.values["mass"] + np.sum(track.values["payload_mass"]))
    rotating = mass * max(GRAVITY * np.sin(PROBING_GRADE) / gained - 1, 0)
    return replace(Facts.of(track.values), mass=mass, rotating_mass=float(rotating))


class Coasting:
    """One road-load curve for all coasts in the log, each with its own steady grade and wind.

    The curve's integral is fitted to the speed, so noise is never differentiated.
    """

    def __init__(self, motion: Motion, settings: CoastDownSettings) -> None:
        self.motion, self.settings = motion, settings
        self.coasts = [slice(*ends) for ends in stretches(self._free()).tolist()]
        self.coasts = [coast for coast in self.coasts if self._is_long(coast)]
        if not self.coasts:
            raise UnreachedError(phrase("reasons.no_coasting", time=MIN_COAST))

    @cached_property
    def coefficients(self) -> np.ndarray:
        """A, B and C per mass. Wind and grade cancel in the mean over the coasts."""
        own, shared, speeds = [], [], []
        for coast in self.coasts:
            time, speed = self.motion.time[coast], self.motion["speed"][coast]
            powers = scipy.integrate.cumulative_trapezoid(
                speed ** np.arange(3)[:, None], time, initial=0
            )
            own.append(np.column_stack([time**0, -powers[0], -powers[1]]))
            shared.append(-powers[2])
            speeds.append(speed + self._lost_to_grade(coast))
        columns = np.column_stack([scipy.linalg.block_diag(*own), np.concatenate(shared)])
        size = np.linalg.norm(columns, axis=0)
        found = np.linalg.lstsq(columns / size, np.concatenate(speeds))[0] / size
        _, constant, linear = found[:-1].reshape(-1, 3).mean(axis=0)
        return np.array([constant, linear, found[-1]])

    @property
    def road_load(self) -> np.ndarray:
        return self.coefficients * self.motion.facts.need("mass") * self._inertia

    def force_at(self, speed: float) -> float:
        return float(np.polyval(self.road_load[::-1], speed))

    def chart(self) -> Chart:
        speed = np.concatenate([np.append(self.motion["speed"][c], np.nan) for c in self.coasts])
        slowing = np.concatenate([np.append(self._slowing[c], np.nan) for c in self.coasts])
        span = np.linspace(np.nanmin(speed), np.nanmax(speed))
        fitted, title = np.polyval(self.coefficients[::-1], span), phrase("metrics.deceleration")
        series = Series(speed, slowing), Series(span, fitted, "guide", phrase("metrics.road_load"))
        return Chart(title, axis("speed"), Axis(title, "m/s²"), series)

    @property
    def _inertia(self) -> float:
        """The effective mass, with the rotating parts, over the mass."""
        mass, rotating = self.motion.facts.mass, self.motion.facts.rotating_mass
        return 1 + (rotating / mass if mass and rotating is not None else ROTATING_SHARE)

    @cached_property
    def _slowing(self) -> np.ndarray:
        rate = np.gradient(self.motion["speed"], self.motion.interval)
        return -np.asarray(gaussian_filter1d(rate, SMOOTHING / self.motion.interval, truncate=2))

    def _free(self) -> np.ndarray:
        speed = self.motion["speed"]
        free = (self._slowing > SLOWING[0]) & (self._slowing < SLOWING[1])
        for name, level in RELEASED.items():
            if name in self.motion:
                free &= self.motion[name] < level
        # Leave out the transients at both ends of a coast.
        free = gaussian_filter1d(1.0 * ~free, SMOOTHING / self.motion.interval, truncate=1) == 0
        return free & (speed <= self.settings.from_speed) & (speed >= self.settings.to_speed)

    def _is_long(self, coast: slice) -> bool:
        time, speed = self.motion.time[coast], self.motion["speed"][coast]
        return bool(np.ptp(time) >= MIN_COAST and speed[0] - speed[-1] >= MIN_DROP)

    def _lost_to_grade(self, coast: slice) -> np.ndarray | float:
        if "grade" not in self.motion:
            return 0.0
        pull = GRAVITY * np.sin(self.motion["grade"][coast]) / self._inertia
        return np.asarray(
            scipy.integrate.cumulative_trapezoid(pull, self.motion.time[coast], initial=0)
        )


TEST: StandardTest[CoastDownSettings, Coasting] = StandardTest(
    "coast_down",
    "ISO 10521-1",
    CoastDownSettings,
    drive,
    Coasting,
    (
        Metric("road_load_a", "N", lambda c: c.road_load[0]),
        Metric("road_load_b", "N/(km/h)", lambda c: c.road_load[1]),
        Metric("road_load_c", "N/(km/h)²", lambda c: c.road_load[2]),
        Metric("road_load_80", "N", lambda c: c.force_at(80 / 3.6)),
        Metric("coasts", "", lambda c: len(c.coasts)),
    ),
    (Coasting.chart, *histories("speed")),
    facts=facts_of,
)
