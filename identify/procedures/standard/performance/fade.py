"""Stop after stop at one pedal travel: how much deceleration hot brakes lose."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.signal import find_peaks

from identify.campaign.channels import WHEELS
from identify.errors import InputError
from identify.procedures.simulate.plan import clock
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.peaks import histories
from identify.procedures.standard.metrics import Axis, Chart, Facts, Metric, Series, UnreachedError
from identify.procedures.standard.motion import Motion
from identify.procedures.standard.performance import braking
from identify.procedures.standard.performance.pedalling import RANGES, SETTLING, by_pedals
from identify.procedures.standard.performance.progress import StraightProgress
from identify.procedures.standard.settings import Acceleration, Count, Duration, Speed
from identify.signals.log import Log

JUDGED = (0.8, 0.3)
"""Of the fall in speed: the part over which a stop's deceleration is taken."""
SLACK = 1.6
"""The brakes stay on for so many times as long as a cold stop takes."""
REGAINING = 2.0
"""In m/s²."""
SIZING_STOPS = 6


@dataclass(frozen=True)
class FadeSettings:
    speed: Speed = 100 / 3.6
    deceleration: Acceleration = 5.0
    """Of the first stop."""
    stops: Count = 15
    interval: Duration = 35.0


def drive(track: Track, settings: FadeSettings) -> Log:
    braked = SLACK * settings.speed / settings.deceleration
    if (shortest := braked + settings.speed / REGAINING) > settings.interval:
        raise InputError(f"test.interval must be {np.ceil(shortest):g} s or more for these stops.")
    time = clock(SETTLING + settings.stops * settings.interval)
    since = np.where(time < SETTLING, np.inf, (time - SETTLING) % settings.interval)
    since[-1] = np.inf
    speed = np.clip((since - braked) * REGAINING, 0, settings.speed)
    pedal = np.where(since < braked, -_pedal_for(track, settings), np.nan)
    return by_pedals(
        track, time, speed, pedal, selector=np.where(since < braked, RANGES["N"], RANGES["D"])
    )


def _pedal_for(track: Track, settings: FadeSettings) -> float:
    def reached(pedal: float) -> float:
        stop = braking.BrakingSettings(settings.speed, pedal)
        metrics = braking.TEST.only(["mean_deceleration"])
        found = metrics.measure(braking.drive(track, stop), Facts(), stop)
        return found.values["mean_deceleration"] or 0.0

    last, last_reached, pedal = 0.0, 0.0, 0.3
    for _ in range(SIZING_STOPS):
        if (now := reached(pedal)) == last_reached:
            break
        step = (settings.deceleration - now) * (pedal - last) / (now - last_reached)
        last, last_reached, pedal = pedal, now, float(np.clip(pedal + step, pedal / 2, 1.0))
    if abs(last_reached / settings.deceleration - 1) > 0.05:
        raise InputError(
            f"No pedal travel stops the car at {settings.deceleration:g} m/s². "
            "Lower test.deceleration."
        )
    return last


class Stops(StraightProgress):
    def __init__(self, motion: Motion, settings: FadeSettings) -> None:
        super().__init__(motion)
        padded = np.concatenate([[0.0], self.speed, [self.speed[-1]]])
        tops = find_peaks(padded, prominence=np.ptp(self.speed) / 3)[0] - 1
        self._falls = [slice(*ends) for ends in zip(tops, [*tops[1:], None], strict=False)]
        if len(self._falls) < 2:
            raise UnreachedError("the log holds fewer than two stops")

    @cached_property
    def decelerations(self) -> np.ndarray:
        return np.array([self.mean_deceleration(*self._judged(fall)) for fall in self._falls])

    @cached_property
    def effect(self) -> np.ndarray:
        """Each stop's deceleration per line pressure, if that is logged, over the first's."""
        effect = self.decelerations.copy()
        for i, fall in enumerate(self._falls if "brake_pressure" in self.motion else ()):
            begin, *speeds = self._judged(fall)
            first, last = (self.falls_to(speed, begin) for speed in speeds)
            effect[i] /= self.motion["brake_pressure"][
                (self.time >= first) & (self.time <= last)
            ].mean()
        return np.asarray(effect / effect[0])

    @property
    def hottest(self) -> float:
        discs = [name for wheel in WHEELS if (name := f"brake_temperature_{wheel}") in self.motion]
        return max(float(self.motion[name].max()) for name in discs or ["brake_temperature_fl"])

    def chart(self) -> Chart:
        series = Series("Stops", 1.0 + np.arange(len(self._falls)), self.decelerations, "points")
        return Chart("Each stop", Axis("Stop", ""), Axis("Deceleration", "m/s²"), (series,))

    def _judged(self, fall: slice) -> tuple[float, float, float]:
        speed = self.speed[fall]
        high, low = (speed.min() + share * (speed[0] - speed.min()) for share in JUDGED)
        return self.time[fall][0], high, low


TEST: StandardTest[FadeSettings, Stops] = StandardTest(
    "fade",
    "Brake fade",
    "UN Regulation 13-H, type I",
    FadeSettings,
    drive,
    Stops,
    (
        Metric("fade", "Loss in the weakest stop", "%", lambda s: 1 - s.effect.min()),
        Metric("first_deceleration", "First stop", "m/s²", lambda s: s.decelerations[0]),
        Metric("last_deceleration", "Last stop", "m/s²", lambda s: s.decelerations[-1]),
        Metric("peak_temperature", "Hottest disc", "K", lambda s: s.hottest),
        Metric("stops", "Stops found", "", lambda s: len(s.decelerations)),
    ),
    (Stops.chart, *histories("speed", "brake_temperature_fl", "brake_temperature_rl")),
)
