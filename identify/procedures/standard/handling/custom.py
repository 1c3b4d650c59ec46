"""Any drive: one control along the road and one across it, each with its own profile."""

from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from scipy.integrate import cumulative_trapezoid

from identify.errors import InputError
from identify.procedures.simulate import plan
from identify.procedures.simulate.course import Path
from identify.procedures.simulate.profile import Order, Profile
from identify.procedures.simulate.track import Track
from identify.procedures.standard.definition import StandardTest
from identify.procedures.standard.handling.common.peaks import histories, peak_of
from identify.procedures.standard.metrics import Chart, Metric, Series, UnreachedError
from identify.procedures.standard.motion import STEERING, Motion, axis
from identify.procedures.standard.settings import within
from identify.signals.log import Log

PACE = {
    **dict.fromkeys(plan.SPEEDS, ("m/s", 120)),
    **dict.fromkeys(("acceleration", "ax_request"), ("m/s^2", 40)),
    **dict.fromkeys(("torque", "torque_request"), ("N*m", 1e6)),
    **dict.fromkeys(("accelerator", "brake", "pedals", "pedal_request"), ("1", 1)),
}
STEER = {"angle": ("rad", 5 * np.pi), "torque": ("N*m", 200), "path": ("m", 1e4)}
"""By control: the unit of its order, and the largest."""
KNOTS = 8192
BRISK = 3.0
"""In m/s²: the acceleration allowed for when sizing a table over distance."""


@dataclass(frozen=True)
class Longitudinal(Profile):
    control: plan.Longitudinal = "speed"


@dataclass(frozen=True)
class Lateral(Profile):
    control: plan.Lateral = "angle"


@dataclass(frozen=True)
class CustomSettings:
    duration: Annotated[float, within("s", 0.5, plan.LONGEST_DRIVE)] = 10.0
    speed: Annotated[float, within("m/s", -30, 120)] = 80 / 3.6
    """At the start. Negative is in reverse."""
    longitudinal: Longitudinal = field(default_factory=Longitudinal)
    lateral: Lateral = field(default_factory=Lateral)

    @property
    def pace(self) -> Order:
        given = self.longitudinal
        rest = self.speed * (given.control in plan.SPEEDS)
        unit = PACE[given.control][0]
        return Order(given, "test.longitudinal", unit, rest, given.over == "distance")

    @property
    def steer(self) -> Order:
        given = self.lateral
        over_distance = given.over == "distance" or given.control == "path"
        return Order(given, "test.lateral", STEER[given.control][0], 0.0, over_distance)

    @property
    def distances(self) -> np.ndarray:
        """As far as the car can get."""
        pace = self.pace.at(np.linspace(0, 1e4 if self.pace.over_distance else self.duration, 2000))
        fastest = np.abs(pace).max(initial=abs(self.speed))
        if self.longitudinal.control not in plan.SPEEDS:
            fastest = min(abs(self.speed) + BRISK * self.duration, PACE["speed"][1])
        return np.linspace(0, 1.1 * fastest * self.duration + 20, KNOTS)

    @property
    def reverse(self) -> bool:
        """From rest, the first order says which way."""
        pace = self.pace.at(
            self.distances if self.pace.over_distance else plan.clock(self.duration)
        )
        signed = self.longitudinal.control in (*plan.SPEEDS, "acceleration", "torque")
        return bool((self.speed or signed * pace[np.argmax(pace != 0)]) < 0)

    @property
    def path(self) -> Path:
        """A table's points are places on the ground; any other shape is y along the x axis."""
        if self.lateral.shape == "table":
            return Path.through(*self.steer.table())
        return Path.through(
            self.distances * (-1 if self.reverse else 1), self.steer.at(self.distances)
        )


def drive(track: Track, settings: CustomSettings) -> Log:
    time, follows_path = plan.clock(settings.duration), settings.lateral.control == "path"
    wanted = {"pace": (settings.pace, PACE[settings.longitudinal.control][1])}
    if not follows_path:
        wanted["steer"] = settings.steer, STEER[settings.lateral.control][1]
    orders, tables = {}, {}
    for name, (order, largest) in wanted.items():
        values = order.at(settings.distances if order.over_distance else time)
        if np.abs(values).max() > largest:
            raise InputError(
                f"{order.key} reaches {np.abs(values).max():.4g} {order.unit}, and the most is "
                f"{largest:.4g}. A bare number is in {order.unit}; write any other unit after it."
            )
        orders[name] = 0 * time if order.over_distance else values
        if order.over_distance:
            tables[name] = np.stack([settings.distances, values])
    if "pace" in tables and settings.longitudinal.control in plan.SPEEDS:
        distance, speed = tables["pace"]
        tables["pace_rate"] = np.stack([distance, np.abs(speed) * np.gradient(speed, distance)])
    controls = settings.longitudinal.control, settings.lateral.control
    path = settings.path if follows_path else None
    return track.drive(
        plan.Plan(time, settings.speed, orders, *controls, path, tables, settings.reverse)
    )


class CustomDrive:
    def __init__(self, motion: Motion, settings: CustomSettings) -> None:
        self.motion, self.settings = motion, settings

    @property
    def distance(self) -> np.ndarray:
        return np.asarray(
            cumulative_trapezoid(np.abs(self.motion["speed"]), self.motion.time, initial=0)
        )

    def error(self, control: str, channel: str) -> float:
        """The RMS of the difference from the order."""
        if PACE[self.settings.longitudinal.control] != PACE[control]:
            raise UnreachedError(f"the driver was not controlling {control}")
        order, time = self.settings.pace, self.motion.time - self.motion.time[0]
        wanted = order.at(self.distance if order.over_distance else time)
        return float(np.sqrt(np.mean((self.motion[channel] - wanted) ** 2)))

    @property
    def path_error(self) -> float:
        if self.settings.lateral.control != "path":
            raise UnreachedError("the driver was not following a path")
        return float(np.abs(self.settings.path.offsets(self.motion["x"], self.motion["y"])).max())

    def chart(self) -> Chart:
        series = [Series("Centre of gravity", self.motion["x"], self.motion["y"])]
        if self.settings.lateral.control == "path":
            points = self.settings.path.points
            series.append(Series("Path", points.real, points.imag, "guide"))
        return Chart("Path", axis("x"), axis("y"), tuple(series))


TEST: StandardTest[CustomSettings, CustomDrive] = StandardTest(
    "custom",
    "Custom drive",
    "",
    CustomSettings,
    drive,
    CustomDrive,
    (
        Metric("distance", "Distance", "m", lambda d: d.distance[-1]),
        Metric(
            "final_speed", "Final speed", "km/h", lambda d: d.motion.at("speed", d.motion.time[-1])
        ),
        Metric("speed_error", "RMS speed error", "km/h", lambda d: d.error("speed", "speed")),
        Metric(
            "acceleration_error",
            "RMS acceleration error",
            "m/s²",
            lambda d: d.error("acceleration", "ax"),
        ),
        Metric("path_error", "Largest path error", "m", lambda d: d.path_error),
        *map(peak_of, (STEERING, "yaw_rate", "ay", "roll", "sideslip")),
    ),
    (CustomDrive.chart, *histories("speed", "ax", STEERING, "yaw_rate", "ay")),
)
