"""One step of a tyre fit: the misfit of some cells, and a penalty for leaving physics."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from identify.estimate.stages.tyre.cells import Cells
from identify.estimate.stages.tyre.physics import Physics
from identify.estimate.stages.tyre.readings import Readings, TyreBench
from identify.model.parameter import Values
from identify.model.tyre.structure import RIG_ZERO

NOISE_FLOOR = 1e-3
"""Of a channel's root mean square: no rig is trusted further."""
TOLERANCE = 2e-3
"""The shortfall, in force per load, that costs as much as one standard deviation of misfit."""


@dataclass(frozen=True)
class TyreObjective:
    bench: TyreBench
    readings: Readings
    measured: np.ndarray
    sigmas: np.ndarray
    physics: Physics

    @classmethod
    def of(
        cls,
        bench: TyreBench,
        cells: Cells,
        chosen: Mapping[str, np.ndarray],
        physics: Physics,
        values: Values,
        most_correlation: float,
    ) -> "TyreObjective":
        """For the `chosen` cells of each channel, weighted by the errors that `values` leave."""
        parts, measured, sigmas = [], [], []
        for channel, mask in chosen.items():
            parts.append(Readings.of(cells.points[mask], channel))
            measured.append(cells[channel][mask])
            errors = _on_rig(bench, values, parts[-1]) - measured[-1]
            floor = NOISE_FLOOR * np.sqrt(np.mean(measured[-1] ** 2)) + 1e-9
            sigmas.append(cells.sigmas(mask, errors, floor, most_correlation))
        joined = Readings.joined(parts), np.concatenate(measured), np.concatenate(sigmas)
        return cls(bench, *joined, physics)

    def residuals(self, values: Values) -> np.ndarray:
        misfit = (_on_rig(self.bench, values, self.readings) - self.measured) / self.sigmas
        return np.append(misfit, self.shortfall(values) / TOLERANCE)

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        by_zero = np.outer(self.readings.are("mx"), [name == RIG_ZERO for name in free])
        misfit = (self.bench.slopes(values, self.readings, free) + by_zero) / self.sigmas[:, None]
        return np.vstack([misfit, self._shortfall_slopes(values, free) / TOLERANCE])

    def shortfall(self, values: Values) -> np.ndarray:
        scaled = self._scaled(values)
        return self.physics.bounds(scaled).shortfall(scaled)

    def _scaled(self, values: Values) -> np.ndarray:
        return self.bench.read(values, self.physics.readings) * self.physics.scale

    def _shortfall_slopes(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        scaled = self._scaled(values)
        bound = self.physics.bounds(scaled)
        broken = bound.shortfall(scaled) > 0
        slopes = np.zeros((len(broken), len(free)))
        if broken.any():
            pair = np.concatenate([bound.first[broken], bound.second[broken]])
            factors = np.concatenate([bound.first_factor[broken], bound.second_factor[broken]])
            rows = self.bench.slopes(values, self.physics.readings.only(pair), free)
            slopes[broken] = -sum(np.split(rows * (factors * self.physics.scale[pair])[:, None], 2))
        return slopes


def _on_rig(bench: TyreBench, values: Values, readings: Readings) -> np.ndarray:
    """The physical bounds are on the tyre alone, but the cells hold the rig's zero too."""
    return bench.read(values, readings) + values[RIG_ZERO] * readings.are("mx")
