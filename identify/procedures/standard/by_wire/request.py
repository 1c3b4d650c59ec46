"""A request to the drive and the car's response, both positive in the direction of travel."""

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
from identify.words.phrase import phrase

RESPONSES = {"ax_request": "ax", "torque_request": "drive_torque"}
MIN_CHANGE, CHANGE_TIME = 0.04, 0.1
"""A request changes if it moves by this fraction of its range within this time, in s."""
MIN_RANGE_NOISE, MIN_CHANGE_NOISE = 10.0, 3.0
"""The smallest range and change of a request, in standard deviations of its noise."""
MIN_LEVEL_TIME = 0.15  # s
MIN_OFFSET_SAMPLES = 10
ROLLING = 0.5  # m/s


class Level(NamedTuple):
    """A segment in which the request is constant."""

    start: int
    stop: int
    value: float


@dataclass(frozen=True)
class Request:
    motion: Motion
    channel: str

    @classmethod
    def of(cls, motion: Motion) -> "Request":
        """The request that changes, since a log may hold both kinds."""
        logged = [name for name in RESPONSES if name in motion and RESPONSES[name] in motion]
        if not logged:
            raise UnreachedError(phrase("reasons.no_request"))
        for name in logged:
            if np.ptp(motion[name]) > MIN_RANGE_NOISE * noise_of(motion[name]):
                return cls(motion, name)
        raise UnreachedError(phrase("reasons.request_constant", channel=logged[0]))

    @property
    def is_torque(self) -> bool:
        return self.channel == "torque_request"

    @cached_property
    def reversing(self) -> bool:
        if "speed" not in self.motion:
            return False
        speed = self.motion["speed"]
        return bool(-speed.min() > max(speed.max(), ROLLING))

    @cached_property
    def requested(self) -> np.ndarray:
        """The request. Cars differ in the sign that speeds them up in reverse, so it is unified."""
        logged = self.motion[self.channel]
        return logged * (first_side(logged - logged[0]) if self.reversing else 1)

    @cached_property
    def response(self) -> np.ndarray:
        reading = self.motion[RESPONSES[self.channel]]
        response = (reading - self._offset(reading)) * (-1 if self.reversing else 1)
        if self.is_torque and "brake_torque" in self.motion:
            return response - np.abs(self.motion["brake_torque"]) * (self.requested < 0)
        return response

    @cached_property
    def levels(self) -> list[Level]:
        reach = max(round(CHANGE_TIME / 2 / self.motion.interval), 1)
        steady = np.pad(median_filter(self.requested, 2 * reach + 1, mode="nearest"), reach, "edge")
        least = max(MIN_CHANGE * np.ptp(steady), MIN_CHANGE_NOISE * noise_of(self.requested))
        still = stretches(np.abs(steady[2 * reach :] - steady[: -2 * reach]) <= least)
        levels: list[Level] = []
        for start, stop in still.tolist():
            value = float(np.median(self.requested[start:stop]))
            continues = bool(levels) and start - levels[-1].stop < reach
            if continues and abs(value - levels[-1].value) <= least:
                levels[-1] = levels[-1]._replace(stop=stop)
            elif start == 0 or (stop - start) * self.motion.interval >= MIN_LEVEL_TIME:
                levels.append(Level(start, stop, value))
        return levels

    @property
    def steps(self) -> list[tuple[Level, Level]]:
        least = 2 * MIN_CHANGE * np.ptp(self.requested)
        return [(a, b) for a, b in pairwise(self.levels) if abs(b.value - a.value) > least]

    def chart(self) -> Chart:
        time, y = self.motion.time, axis(RESPONSES[self.channel])
        guide = Series(time, self.requested, "guide", phrase("metrics.request"))
        return Chart(y.label, axis("time"), y, (Series(time, self.response), guide))

    def _offset(self, reading: np.ndarray) -> float:
        """The accelerometer's offset from its mounting and the grade, before the first request."""
        first = self.levels[0] if self.levels else None
        if self.is_torque or not first or first.start or first.stop < MIN_OFFSET_SAMPLES:
            return 0.0
        time, lead_in = self.motion.time[: first.stop], slice(first.stop)
        if "speed" in self.motion:
            true = np.polyfit(time, self.motion["speed"][lead_in], 1)[0]
            return float(reading[lead_in].mean() - true)
        at_rest = abs(first.value) < MIN_CHANGE * np.ptp(self.requested)
        return float(reading[lead_in].mean()) if at_rest else 0.0
