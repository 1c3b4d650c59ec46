"""How far driving data moved the values that a rig or a part's file had given."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from identify.estimate.stage import StageRecord
from identify.model.parameter_set import Z_95, Estimate, Source


@dataclass(frozen=True)
class ShiftFromRig:
    rig: Estimate
    road: Estimate

    @property
    def deviations(self) -> float:
        """The move, in standard deviations of the rig's estimate."""
        if self.rig.parameter.log:
            return math.log(self.road.value / self.rig.value) / self.rig.std
        return (self.road.value - self.rig.value) / self.rig.std

    @property
    def conflicts(self) -> bool:
        return abs(self.deviations) > Z_95


def shifts_from_rig(stages: Sequence[StageRecord]) -> list[ShiftFromRig]:
    """The shifts, the largest first."""
    shifts = [
        ShiftFromRig(before, stage.result.parameters[name])
        for stage in stages
        if stage.name == "vehicle"
        for name, before in stage.known.estimates.items()
        if not before.is_stated
        and name in stage.result.parameters
        and stage.result.parameters[name].source is Source.VEHICLE
    ]
    return sorted(shifts, key=lambda shift: -abs(shift.deviations))
