"""The objective of one step of a tyre fit: the cells' misfit, and penalties on the constraints."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from identify.estimate.stages.tyre.cells import Cells
from identify.estimate.stages.tyre.physics import Constraints
from identify.estimate.stages.tyre.readings import Readings, TyreBench
from identify.model.parameter import Values
from identify.model.tyre.structure import RIG_ZERO

NOISE_FLOOR = 1e-3
"""The smallest error level, as a fraction of a channel's RMS."""
TOLERANCE = 2e-3
"""The violation, in force per load, that costs as much as one standard deviation of misfit."""


@dataclass(frozen=True)
class TyreObjective:
    bench: TyreBench
    readings: Readings
    measured: np.ndarray
    sigmas: np.ndarray
    constraints: Constraints

    @classmethod
    def of(
        cls,
        bench: TyreBench,
        cells: Cells,
        chosen: Mapping[str, np.ndarray],
        constraints: Constraints,
        values: Values,
        max_correlation: float,
    ) -> "TyreObjective":
        """The objective of each channel's `chosen` cells, weighted by the residuals of `values`."""
        parts, measured, sigmas = [], [], []
        for channel, mask in chosen.items():
            parts.append(Readings.of(cells.points[mask], channel))
            measured.append(cells[channel][mask])
            errors = _on_rig(bench, values, parts[-1]) - measured[-1]
            floor = NOISE_FLOOR * np.sqrt(np.mean(measured[-1] ** 2)) + 1e-9
            sigmas.append(cells.sigmas(mask, errors, floor, max_correlation))
        joined = Readings.joined(parts), np.concatenate(measured), np.concatenate(sigmas)
        return cls(bench, *joined, constraints)

    def residuals(self, values: Values) -> np.ndarray:
        misfit = (_on_rig(self.bench, values, self.readings) - self.measured) / self.sigmas
        return np.append(misfit, self.violation(values) / TOLERANCE)

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        by_zero = np.outer(self.readings.are("mx"), [name == RIG_ZERO for name in free])
        misfit = (self.bench.jacobian(values, self.readings, free) + by_zero) / self.sigmas[:, None]
        return np.vstack([misfit, self._violation_jacobian(values, free) / TOLERANCE])

    def violation(self, values: Values) -> np.ndarray:
        scaled = self._scaled(values)
        return self.constraints.bounds(scaled).violation(scaled)

    def _scaled(self, values: Values) -> np.ndarray:
        return self.bench.read(values, self.constraints.readings) * self.constraints.scale

    def _violation_jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        scaled = self._scaled(values)
        bound = self.constraints.bounds(scaled)
        violated = bound.violation(scaled) > 0
        jacobian = np.zeros((len(violated), len(free)))
        if violated.any():
            pair = np.concatenate([bound.first[violated], bound.second[violated]])
            factors = np.concatenate([bound.first_factor[violated], bound.second_factor[violated]])
            rows = self.bench.jacobian(values, self.constraints.readings.only(pair), free)
            jacobian[violated] = -sum(
                np.split(rows * (factors * self.constraints.scale[pair])[:, None], 2)
            )
        return jacobian


def _on_rig(bench: TyreBench, values: Values, readings: Readings) -> np.ndarray:
    """The readings with the rig's zero offset. The cells include it; the constraints do not."""
    return bench.read(values, readings) + values[RIG_ZERO] * readings.are("mx")
