"""What one axle's K&C runs move and measure, which decides what they can identify."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.rig.objective import usable_rows
from identify.procedures.rigs import common as rig
from identify.procedures.rigs import kc_rig
from identify.procedures.rigs.common import Columns

MIN_RANGE = {
    **{"travel": 0.004, "opposite_travel": 0.004, "rack": 0.002},
    **{"fx": 150.0, "fy": 150.0, "opposite_fy": 150.0, "mz": 12.0},
}
"""The smallest range, in SI, over which an input counts as moved and not as noise."""
ONE_WHEEL = 0.3
"""The difference between two wheels' distances from rest, as a fraction of the greatest travel,
above which a test is neither bounce nor roll."""


@dataclass(frozen=True)
class Survey:
    """The usable rows of those runs that measure any of some outputs."""

    names: tuple[str, ...]
    inputs: tuple[Columns, ...]
    outputs: tuple[Columns, ...]
    paths: tuple[tuple[np.ndarray, np.ndarray], ...]
    """Each run's whole travel and the rows that are kept. Friction depends on the whole history."""
    engine: Engine | None

    @classmethod
    def of(
        cls, runs: Sequence[Run], channels: Sequence[str], engine: Engine | None = None
    ) -> "Survey":
        names, inputs, outputs, paths = [], [], [], []
        for run in runs:
            imposed, seen = kc_rig.inputs_of(run), rig.columns(run, channels, rig.row_times(run))
            if not seen or not len(rows := usable_rows(imposed, seen)):
                continue
            names.append(run.name)
            inputs.append({name: column[rows] for name, column in imposed.items()})
            outputs.append({name: column[rows] for name, column in seen.items()})
            paths.append((imposed["travel"], rows))
        return cls(tuple(names), tuple(inputs), tuple(outputs), tuple(paths), engine)

    @cached_property
    def pooled(self) -> Columns:
        """Every run's rows together. An output that a run lacks is NaN there."""
        runs = [
            dict.fromkeys(kc_rig.OUTPUTS, np.full(len(inputs["travel"]), np.nan)) | inputs | outputs
            for inputs, outputs in zip(self.inputs, self.outputs, strict=True)
        ]
        return {name: np.concatenate([run[name] for run in runs]) for name in runs[0]}

    def rows(self, presliding: float) -> list[Columns]:
        """Each run's inputs, with the state of its friction."""
        return [
            inputs | {"sliding": kc_rig.sliding(travel, presliding)[kept]}
            for inputs, (travel, kept) in zip(self.inputs, self.paths, strict=True)
        ]

    def where(self, output: str, name: str) -> np.ndarray:
        """A column, in the rows that measure `output`."""
        return self.pooled[name][np.isfinite(self.pooled[output])]

    def shows(self, output: str, name: str | None) -> bool:
        """Whether `output` is measured while the input `name` moves.

        The opposite wheel's inputs count only as far as they do not follow the measured wheel's.
        """
        column = self.where(output, name or output)
        if name is None or not len(column):
            return bool(len(column))
        own = name.removeprefix("opposite_")
        if own != name:
            column = unexplained(column, [self.where(output, own)])
        usual = np.ptp(np.percentile(column, [0.5, 99.5]))
        # A few rows of a long table count too, if they stand well clear of any noise.
        return bool(max(usual, np.ptp(column) / 4) >= MIN_RANGE[name])

    def moves_one_wheel(self, output: str) -> bool:
        """Whether `output` is measured with the wheels at clearly unequal distances from rest."""
        own, other = (np.abs(self.where(output, n)) for n in ("travel", "opposite_travel"))
        return bool(np.abs(own - other).max() > ONE_WHEEL * max(own.max(), other.max()))

    def levels(self, output: str, name: str) -> int:
        """How many distinct positions an input takes."""
        return len(np.unique(np.round(4 * self.where(output, name) / MIN_RANGE[name])))

    def slope(self, output: str, name: str) -> float:
        """A first guess at d(output) / d(input) at zero, allowing for the other inputs."""
        own = self.where(output, name)
        others = [n for n in ("travel", "rack", "fx", "fy", "mz") if n != name]
        powers = range(1, min(self.levels(output, name), 5 if name == "rack" else 2))
        terms = [own**power for power in powers]
        terms += [self.where(output, other) for other in others if self.shows(output, other)]
        table = np.column_stack([*terms, np.ones_like(own)])
        return float(np.linalg.lstsq(table, self.where(output, output))[0][0])

    def refusal(self, cause: str) -> InputError:
        return InputError(f"Run {', '.join(repr(name) for name in self.names)}: {cause}")


def unexplained(column: np.ndarray, by: Sequence[np.ndarray]) -> np.ndarray:
    table = np.column_stack([np.ones_like(column), *by])
    return column - table @ np.linalg.lstsq(table, column)[0]
