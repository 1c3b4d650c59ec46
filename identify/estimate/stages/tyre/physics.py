"""Physical constraints on a tyre, as inequalities over a range well beyond the tested one.

Without them, a fit gains a little accuracy inside the test and gives nonsense just outside it.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from identify.estimate.stages.tyre.cells import Cells
from identify.estimate.stages.tyre.readings import Readings

LOAD_REACH, INCLINATION_REACH, PRESSURE_REACH = 1.5, 2.0, 1.05
MIN_INCLINATION = np.radians(5)
"""The smallest range of inclination, in rad: what a rolling car body reaches."""
ANGLES = np.radians([0, 1, 2.5, 4.5, 7, 10, 14, 20, 30, 45])
RATIOS = np.array([0, 0.01, 0.03, 0.06, 0.1, 0.15, 0.25, 0.4, 0.65, 1.0])
COMBINED_ANGLES, COMBINED_RATIOS = np.radians([7, 15, 30, 45]), np.array([0.1, 0.35, 1.0])

MIN_GRIP, MAX_GRIP = 0.4, 1.5
"""Bounds on a curve's peak, as multiples of the greatest friction in the test."""
MIN_SLIDING = 0.55
"""The smallest sliding force, as a fraction of the curve's peak."""
MIN_SLOPE = 1.5
"""The smallest slip stiffness, in force per load and slip."""
MAX_RESULTANT = 1.25
"""The largest resultant force in combined slip, as a multiple of the greater pure-slip peak."""
MAX_MOMENT = 2.5
"""The largest moment per load, as a multiple of the greatest in the test."""
SLIDING_ANGLE = np.radians(17)
MAX_SLIDING_MOMENT = 0.7
"""The largest aligning moment beyond SLIDING_ANGLE, as a fraction of its peak."""
MARGIN = 0.003
"""The margin on a sign constraint, in force per load. A penalty is always violated a little."""


class Envelope(NamedTuple):
    """The conditions over which the tyre is held physical."""

    loads: np.ndarray
    inclinations: np.ndarray
    pressures: np.ndarray
    speed: float

    @classmethod
    def around(cls, cells: Cells) -> "Envelope":
        lean = max(INCLINATION_REACH * abs(cells["inclination"]).max(), MIN_INCLINATION)
        low, high = cells["pressure"].min(), cells["pressure"].max()
        return cls(
            cells["load"].max() * LOAD_REACH * np.array([0.04, 0.3, 0.6, 0.82, 1.02]),
            1.02 * lean * np.array([-1, 0, 1]),
            np.array([low / PRESSURE_REACH, high * PRESSURE_REACH]),
            float(np.median(cells["speed"])),
        )

    def points(self, slips: np.ndarray) -> np.ndarray:
        """Operating points as [condition, *slips.shape[:-1], field]. The load varies fastest."""
        conditions = product(self.pressures, self.inclinations, self.loads)
        held = [(gamma, load, pressure, self.speed) for pressure, gamma, load in conditions]
        shape = (*slips.shape[:-1], 4)
        return np.array([np.concatenate([slips, np.broadcast_to(h, shape)], -1) for h in held])


class Bound(NamedTuple):
    """Inequalities: reading[first] * first_factor + reading[second] * second_factor >= minimum."""

    first: np.ndarray
    first_factor: np.ndarray
    second: np.ndarray
    second_factor: np.ndarray
    minimum: np.ndarray

    @classmethod
    def of(
        cls, first: np.ndarray, factor: object, second: object, other: object, minimum: object
    ) -> "Bound":
        arrays = np.broadcast_arrays(first, *map(np.asarray, (factor, second, other, minimum)))
        return cls(*(array.ravel() for array in arrays))

    def violation(self, readings: np.ndarray) -> np.ndarray:
        reached = (
            readings[self.first] * self.first_factor + readings[self.second] * self.second_factor
        )
        return np.maximum(self.minimum - reached, 0)


@dataclass(frozen=True)
class Constraints:
    """The readings to take, and the bounds on them once each is multiplied by its `scale`."""

    readings: Readings
    scale: np.ndarray
    """The factors to a force per load in its expected direction, or to a moment per limit."""
    blocks: dict[str, np.ndarray]
    """Indices of the readings: [condition, side, slip] for the pure curves."""
    grip: float
    loads: np.ndarray

    @classmethod
    def of(cls, cells: Cells, channels: Collection[str], combined: bool) -> "Constraints":
        envelope = Envelope.around(cells)
        parts, scales, blocks = [], list[np.ndarray](), {}
        for name, channel, slips, sign in _grids(channels, combined):
            points = envelope.points(slips)
            unit = 1.0 if channel[0] == "f" else MAX_MOMENT * _greatest(cells, channel)
            first = sum(len(scale) for scale in scales)
            scales.append((sign / unit / points[..., 3]).ravel())
            blocks[name] = first + np.arange(len(scales[-1])).reshape(points.shape[:-1])
            parts.append(Readings.of(points.reshape(-1, 6), channel))
        grip = max(_greatest(cells, "fx"), _greatest(cells, "fy"))
        return cls(Readings.joined(parts), np.concatenate(scales), blocks, grip, envelope.loads)

    def bounds(self, scaled: np.ndarray) -> Bound:
        """The inequalities. Their number is fixed, but they follow the curves' present peaks."""
        found: list[Bound] = []
        for name, block in self.blocks.items():
            if name in ("fx", "fy"):
                found += self._pure_force(block, scaled)
            elif name in ("mx", "my", "mz"):
                found += [Bound.of(block, sign, 0, 0, -1) for sign in (-1, 1)]
        if "mz" in self.blocks:
            found += self._aligning(self.blocks["mz"], scaled)
        if "combined fx" in self.blocks:
            found += self._combined(scaled)
        return Bound(*map(np.concatenate, zip(*found, strict=True)))

    def _pure_force(self, block: np.ndarray, scaled: np.ndarray) -> Iterator[Bound]:
        place = scaled[block].argmax(axis=-1)[..., None]
        peak = np.take_along_axis(block, place, axis=-1)
        rising = np.where(np.arange(block.shape[-1] - 1) < place, 1, -1)
        yield Bound.of(block[..., 1:], rising, block[..., :-1], -rising, 0)
        yield Bound.of(block[..., 1], 1, block[..., 0], -1, MIN_SLOPE * ANGLES[1])
        yield Bound.of(block[..., 3], 1, 0, 0, MARGIN)
        yield Bound.of(block[..., -1:], 1, peak, -MIN_SLIDING, 0)
        # The grip that a test saw says little where it stopped short of the peak.
        yield Bound.of(peak, 1, 0, 0, MIN_GRIP * self.grip)
        yield Bound.of(peak, -1, 0, 0, -MAX_GRIP * max(self.grip, 1))
        by_load = peak.reshape(-1, len(self.loads), 2)
        growth = (self.loads[1:] / self.loads[:-1])[:, None]
        yield Bound.of(by_load[:, 1:], growth, by_load[:, :-1], -1, 0)

    def _aligning(self, block: np.ndarray, scaled: np.ndarray) -> Iterator[Bound]:
        """The force trails the wheel centre at small slip, and moves up to it in sliding."""
        yield Bound.of(block[:, 0, 1], 1, block[:, 1, 1], 1, MARGIN)
        gripping = block[..., ANGLES < SLIDING_ANGLE].reshape(len(block), -1)
        peak = np.take_along_axis(gripping, scaled[gripping].argmax(axis=1)[:, None], axis=1)
        for sign in (-1, 1):
            sliding = block[..., ANGLES > SLIDING_ANGLE]
            yield Bound.of(sliding, sign, peak[..., None], MAX_SLIDING_MOMENT, 0)

    def _combined(self, scaled: np.ndarray) -> Iterator[Bound]:
        x, y = self.blocks["combined fx"], self.blocks["combined fy"]
        yield from (Bound.of(block, 1, 0, 0, MARGIN) for block in (x, y))
        peaks = np.maximum(*(scaled[self.blocks[name]].max(axis=(1, 2)) for name in ("fx", "fy")))
        size = np.hypot(scaled[x], scaled[y]) + 1e-12
        yield Bound.of(x, -scaled[x] / size, y, -scaled[y] / size, -MAX_RESULTANT * peaks[:, None])


def _grids(
    channels: Collection[str], combined: bool
) -> Iterator[tuple[str, str, np.ndarray, np.ndarray]]:
    """Name, channel, (slip ratio, slip angle) pairs, and the sign that each reading should have."""
    sides = np.array([[1.0], [-1.0]])
    along = np.stack([sides * RATIOS, 0 * sides * RATIOS], axis=-1)
    across = np.stack([0 * sides * ANGLES, sides * ANGLES], axis=-1)
    for channel in channels:
        slips = along if channel in ("fx", "my") else across
        yield channel, channel, slips, -sides if channel == "fy" else sides
    if combined:
        ratios, angles = ((sides * slip).ravel() for slip in (COMBINED_RATIOS, COMBINED_ANGLES))
        pairs = np.array(list(product(ratios, angles)))
        yield "combined fx", "fx", pairs, np.sign(pairs[:, 0])
        yield "combined fy", "fy", pairs, -np.sign(pairs[:, 1])


def _greatest(cells: Cells, channel: str) -> float:
    """A channel's greatest value per load. Light loads are left out, as noise dominates there."""
    chosen = cells.has(channel) & (cells["load"] >= 0.8 * np.median(cells["load"]))
    return float(np.max(abs(cells[channel] / cells["load"])[chosen], initial=1e-9))
