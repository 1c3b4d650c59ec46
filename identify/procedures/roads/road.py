"""A road as the user states it, and the vehicle inputs that follow from it."""

from dataclasses import dataclass, field, replace
from typing import Annotated

import numpy as np
from pydantic import Field

from identify.errors import InputError
from identify.model.full.corners import WHEELS
from identify.model.parameter import Values
from identify.procedures.roads.opencrg import read_crg
from identify.procedures.roads.unevenness import RoadClass, random_road
from identify.procedures.roads.wind import Wind, wind_inputs
from identify.procedures.simulate.plan import Plan
from identify.procedures.standard.settings import within

MAX_SECTIONS = 255
FRICTION_BLEND, GRADE_BLEND = 0.2, 5.0
"""The lengths over which one section blends into the next, in m."""

Grade = Annotated[float, within("1", -1.5, 1.5)]
"""Rise over run."""
Friction = Annotated[float, within("1", 0.02, 2)]
"""A factor on the friction of the road on which the tyres were calibrated."""


@dataclass(frozen=True)
class Section:
    """The road from `start` on. A value that is left out stays as it was."""

    start: Annotated[float, within("m", 0, 1e6)]
    grade: Grade | None = None
    friction: Friction | None = None
    friction_left: Friction | None = None
    friction_right: Friction | None = None


@dataclass(frozen=True)
class Road:
    grade: Grade = 0.0
    friction: Friction = 1.0
    sections: Annotated[tuple[Section, ...], Field(max_length=MAX_SECTIONS)] = ()
    roughness: RoadClass | None = None
    crg: str | None = None
    """An OpenCRG file."""
    wind: Wind = field(default_factory=Wind)
    seed: Annotated[int, Field(ge=0)] = 0
    """The random seed of the roughness and the gusts."""

    def __post_init__(self) -> None:
        if self.roughness and self.crg:
            raise InputError("road.roughness and road.crg each give the unevenness. Keep one.")
        if np.any(np.diff([section.start for section in self.sections]) <= GRADE_BLEND):
            raise InputError(
                f"road.sections must each start over {GRADE_BLEND:g} m after the last."
            )

    @property
    def is_uneven(self) -> bool:
        return bool(self.roughness or self.crg)

    @property
    def is_split(self) -> bool:
        return self._varies("friction_left", "friction_right")

    def other_way(self) -> "Road":
        """The same road in the opposite direction: grade and wind are reversed."""
        wind = replace(self.wind, angle=self.wind.angle - np.copysign(np.pi, self.wind.angle))
        return replace(self, grade=-self.grade, wind=wind)

    def under(self, plan: Plan, values: Values) -> Plan:
        """The plan with this road's grade, friction and wind added to its own."""
        commands, tables = dict(plan.commands), dict(plan.by_distance)
        if self.grade or self._varies("grade"):
            commands["grade"] = commands.get("grade", 0.0) + np.arctan(self.grade)
        if self._varies("grade"):
            distance, grade = self._profile(self.grade, GRADE_BLEND, "grade")
            tables["grade"] = np.stack([distance, np.arctan(grade) - np.arctan(self.grade)])
        varies = self._varies("friction", "friction_left", "friction_right")
        for wheel, ahead in ahead_of_centre(values).items():
            name, side = f"friction_{wheel}", "friction_" + {"l": "left", "r": "right"}[wheel[1]]
            own = commands.get(name, 1.0)
            if varies or self.friction != 1:
                commands[name] = own * self.friction
            if varies:
                distance, friction = self._profile(self.friction, FRICTION_BLEND, side, "friction")
                lead = -ahead if plan.reverse else ahead
                tables[name] = np.stack(
                    [distance - lead, np.mean(own) * (friction - self.friction)]
                )
        if self.wind.blows:
            own = commands.get("wind_speed", 0.0) * np.exp(1j * commands.get("wind_angle", 0.0))
            commands |= wind_inputs(own + self.wind.sampled(len(plan.time), self._random(0)))
        return replace(plan, commands=commands, by_distance=tables)

    def heights(self, distance: np.ndarray, values: Values) -> dict[str, np.ndarray]:
        """The road height under each wheel, with the centre of gravity at `distance` in each
        sample. The unevenness begins under the front wheels at distance zero."""
        length, front = float(distance.max()) + 1, values["cg_to_front_axle"]
        if self.roughness:
            surface = random_road(self.roughness, length, self._random(1))
        else:
            surface = read_crg(str(self.crg), values["track_front"], length)
        return {
            f"road_height_{wheel}": surface.under_tyre(
                "lr".index(wheel[1]), distance + ahead - front
            )
            for wheel, ahead in ahead_of_centre(values).items()
        }

    def _random(self, purpose: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, purpose])

    def _varies(self, *names: str) -> bool:
        return any(getattr(s, name) is not None for s in self.sections for name in names)

    def _profile(self, level: float, blend: float, *names: str) -> np.ndarray:
        """A table [distance or value, knot]. Its size is fixed, so roads share compiled code."""
        knots = []
        for section in self.sections:
            stated = (getattr(section, name) for name in names)
            before, level = level, next((value for value in stated if value is not None), level)
            knots += [(section.start - blend / 2, before), (section.start + blend / 2, level)]
        knots += [(knots[-1][0] + 1 + i, level) for i in range(2 * MAX_SECTIONS - len(knots))]
        return np.array(knots).T


def ahead_of_centre(values: Values) -> dict[str, float]:
    """How far each wheel is in front of the centre of gravity."""
    front = values["cg_to_front_axle"]
    return {wheel: front if wheel[0] == "f" else front - values["wheelbase"] for wheel in WHEELS}
