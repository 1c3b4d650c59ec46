"""A request to the drive and the car's answer to it, both counted along the way that it travels."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.ndimage import median_filter

from identify.procedures.standard.metrics import Chart, Series, UnreachedError
from identify.procedures.standard.motion import Motion, axis
from identify.procedures.standard.traces import first_side
from identify.signals.log import stretches
from identify.signals.noise import noise_of

ANSWERS = {"ax_request": "ax", "torque_request": "drive_torque"}
MIN_CHANGE = 0.04
"""Of the request's range, within `GLANCE`."""
GLANCE = 0.1
SHORTEST_LEVEL = 0.15
ROLLING = 0.5
"""In m/s."""


class Level(NamedTuple):
    """A stretch over which the request stays as it is."""

    start: int
    stop: int
    value: float


@dataclass(frozen=True)
class Request:
    motion: Motion
    channel: str

    @classmethod
    def of(cls, motion: Motion) -> "Request":
        """A log may hold both kinds. The one that changes is the one in use."""
        logged = [name for name, answer in ANSWERS.items() if name in motion and answer in motion]
        if not logged:
            raise UnreachedError("it needs ax_request and ax, or torque_request and drive_torque")
        for name in logged:
            if np.ptp(motion[name]) > 10 * noise_of(motion[name]):
                return cls(motion, name)
        raise UnreachedError(f"{logged[0]} does not change")

    @property
    def of_torque(self) -> bool:
        return self.channel == "torque_request"

    @cached_property
    def reversing(self) -> bool:
        if "speed" not in self.motion:
            return False
        speed = self.motion["speed"]
        return bool(-speed.min() > max(speed.max(), ROLLING))

    @cached_property
    def asked(self) -> np.ndarray:
        """Some cars take a negative request for speeding up in reverse, and some a positive one."""
        logged = self.motion[self.channel]
        return logged * (first_side(logged - logged[0]) if self.reversing else 1)

    @cached_property
    def given(self) -> np.ndarray:
        answer = self.motion[ANSWERS[self.channel]]
        given = (answer - self._offset(answer)) * (-1 if self.reversing else 1)
        if self.of_torque and "brake_torque" in self.motion:
            return given - np.abs(self.motion["brake_torque"]) * (self.asked < 0)
        return given

    @cached_property
    def levels(self) -> list[Level]:
        reach = max(round(GLANCE / 2 / self.motion.interval), 1)
        steady = np.pad(median_filter(self.asked, 2 * reach + 1, mode="nearest"), reach, "edge")
        least = max(MIN_CHANGE * np.ptp(steady), 3 * noise_of(self.asked))
        still = stretches(np.abs(steady[2 * reach :] - steady[: -2 * reach]) <= least)
        levels: list[Level] = []
        for start, stop in still.tolist():
            value = float(np.median(self.asked[start:stop]))
            if (
                levels
                and abs(value - levels[-1].value) <= least
                and start - levels[-1].stop < reach
            ):
                levels[-1] = levels[-1]._replace(stop=stop)
            elif start == 0 or (stop - start) * self.motion.interval >= SHORTEST_LEVEL:
                levels.append(Level(start, stop, value))
        return levels

    @property
    def steps(self) -> list[tuple[Level, Level]]:
        least = 2 * MIN_CHANGE * np.ptp(self.asked)
        return [(a, b) for a, b in pairwise(self.levels) if abs(b.value - a.value) > least]

    def chart(self) -> Chart:
        time, answer = self.motion.time, axis(ANSWERS[self.channel])
        series = (
            Series(answer.label, time, self.given),
            Series("Request", time, self.asked, "guide"),
        )
        return Chart(answer.label, axis("time"), answer, series)

    def _offset(self, answer: np.ndarray) -> float:
        """What an accelerometer reads of its mounting and of the grade, before any request."""
        first = self.levels[0] if self.levels else None
        if self.of_torque or not first or first.start or first.stop < 10:
            return 0.0
        time, lead_in = self.motion.time[: first.stop], slice(first.stop)
        if "speed" in self.motion:
            true = np.polyfit(time, self.motion["speed"][lead_in], 1)[0]
            return float(answer[lead_in].mean() - true)
        at_rest = abs(first.value) < MIN_CHANGE * np.ptp(self.asked)
        return float(answer[lead_in].mean()) * at_rest
