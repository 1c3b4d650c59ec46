"""The credibility matrix: a row for each manoeuvre and level of ay, a column for each signal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.assess.scoring.run import RunAssessment
from identify.assess.scoring.score import WORST_FIRST, Score, Verdict, worst
from identify.campaign.channels import CHANNELS, RIGS
from identify.model.parameter import GRAVITY


class Cell(NamedTuple):
    """The worst of a row's runs in one signal."""

    run: str
    score: Score


@dataclass(frozen=True)
class MatrixRow:
    manoeuvre: str
    level: float | None
    """The peak lateral acceleration to the nearest 0.1 g, in g. None on a rig."""
    runs: tuple[RunAssessment, ...]
    cells: Mapping[str, Cell]

    @property
    def is_driving(self) -> bool:
        return self.manoeuvre not in RIGS

    @property
    def is_straight(self) -> bool:
        return all(assessed.run.is_straight for assessed in self.runs)

    @property
    def verdict(self) -> Verdict:
        return worst(cell.score.verdict for cell in self.cells.values())

    @property
    def speeds(self) -> tuple[float, float] | None:
        return speed_range(self.runs)


def matrix(runs: Sequence[RunAssessment]) -> list[MatrixRow]:
    """The rows, driving before rigs. Pass runs of one use, so that no row mixes the two uses."""
    groups: dict[tuple[str, float | None], list[RunAssessment]] = {}
    for assessed in runs:
        if assessed.scores:
            level = None if assessed.peak_ay is None else round(assessed.peak_ay / GRAVITY, 1)
            groups.setdefault((assessed.manoeuvre, level), []).append(assessed)
    rows = [MatrixRow(*key, tuple(group), _cells(group)) for key, group in groups.items()]
    return sorted(rows, key=lambda row: (not row.is_driving, row.manoeuvre, row.level or 0.0))


def speed_range(runs: Sequence[RunAssessment]) -> tuple[float, float] | None:
    ends = [speed for assessed in runs for speed in assessed.speeds or ()]
    return (min(ends), max(ends)) if ends else None


def _cells(runs: Sequence[RunAssessment]) -> dict[str, Cell]:
    def badness(cell: Cell) -> tuple[int, bool, float]:
        accuracy = np.nan_to_num(cell.score.accuracy, nan=-np.inf)
        return WORST_FIRST.index(cell.score.verdict), cell.score.is_at_rest, float(accuracy)

    by_channel = {
        c: [Cell(a.run.name, a.scores[c]) for a in runs if c in a.scores] for c in CHANNELS
    }
    return {channel: min(cells, key=badness) for channel, cells in by_channel.items() if cells}
