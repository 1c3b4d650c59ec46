"""Averages the rig's rows into cells along each sweep, which cuts noise and cancels hysteresis."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from identify.campaign.run import Run
from identify.errors import InputError
from identify.model.parameter import Values
from identify.model.tyre.interface import OperatingPoint
from identify.procedures.rigs.common import Columns
from identify.procedures.rigs.tyre_rig import OUTPUTS, columns_of, find_sweeps, operating_point

ANGLE_CELL, RATIO_CELL = np.radians(0.3), 0.005
MIN_LOAD = 0.02
"""The lightest load that is fitted, as a fraction of the greatest. Below it the wheel lifts off."""


@dataclass(frozen=True)
class Cells:
    table: Columns
    """The operating point, the outputs, `sweep` and `rows`; in order along each sweep."""
    sweeps: Counter[str]
    """The number of sweeps of each kind."""

    @classmethod
    def of(cls, runs: Sequence[Run], values: Values) -> "Cells":
        tables, kinds = [], list[str]()
        for run in runs:
            rows = _usable_rows(run, values)
            sweeps = find_sweeps(OperatingPoint._make(rows[n] for n in OperatingPoint._fields))
            lengths = [sweep.rows.stop - sweep.rows.start for sweep in sweeps]
            labels = np.repeat(len(kinds) + np.arange(len(sweeps)), lengths)
            tables.append({**rows, "sweep": labels})
            kinds += [sweep.kind for sweep in sweeps]
        rows = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
        kind = np.array(kinds)[rows["sweep"]]
        # The noise of a held slip must not split a cell.
        angle = (rows["slip_angle"] / ANGLE_CELL).round() * (kind != "slip_ratio")
        ratio = (rows["slip_ratio"] / RATIO_CELL).round() * (kind != "slip_angle")
        places = np.column_stack([rows["sweep"], angle, ratio]).astype(int)
        cell = np.unique(places, axis=0, return_inverse=True)[1].ravel()
        table = {name: _means(cell, x) for name, x in rows.items()} | {"rows": np.bincount(cell)}
        return cls(table, Counter(kinds))

    def __getitem__(self, name: str) -> np.ndarray:
        return self.table[name]

    @property
    def points(self) -> np.ndarray:
        """The operating points, as [cell, field of OperatingPoint]."""
        return np.column_stack([self[name] for name in OperatingPoint._fields])

    def has(self, channel: str) -> np.ndarray:
        return np.isfinite(self[channel])

    def by_sweep(self, name: str, chosen: np.ndarray) -> np.ndarray:
        """A column's mean over the chosen cells, for each sweep that has any."""
        return _means(np.unique(self["sweep"][chosen], return_inverse=True)[1], self[name][chosen])

    def sigmas(
        self, chosen: np.ndarray, errors: np.ndarray, floor: float, max_correlation: float
    ) -> np.ndarray:
        """Standard deviations that let the chosen cells count as independent.

        A model's error changes slowly along a sweep, so neighbouring cells are correlated. As for
        an AR(1) process with coefficient r, the variance is inflated by (1 + r) / (1 - r).
        """
        weights = self["rows"][chosen] / self["rows"][chosen].mean()
        variance = np.mean(weights * errors**2) + floor**2
        neighbours = np.diff(self["sweep"][chosen]) == 0
        shared = np.sum((errors[1:] * errors[:-1])[neighbours]) / np.sum(errors**2 + floor**2)
        correlation = np.clip(shared, 0, max_correlation)
        return np.sqrt(variance * (1 + correlation) / (1 - correlation) / weights)


def _means(cell: np.ndarray, column: np.ndarray) -> np.ndarray:
    """Each cell's mean over the rows that have a value. NaN where none has."""
    known = ~np.isnan(column)
    with np.errstate(invalid="ignore"):
        return np.bincount(cell, np.where(known, column, 0)) / np.bincount(cell, known)


def _usable_rows(run: Run, values: Values) -> Columns:
    columns = columns_of(run)
    rows = operating_point(columns, values)._asdict()
    usable = np.isfinite(list(rows.values())).all(axis=0)
    usable &= rows["load"] > MIN_LOAD * np.fmax.reduce(rows["load"])
    usable &= rows["pressure"] > 0
    if not usable.any():
        raise InputError(
            f"run '{run.name}': no row has all of its inputs, with load and pressure above zero. "
            "Leave out the channel that is empty."
        )
    rows |= {name: columns.get(name, np.full(len(usable), np.nan)) for name in OUTPUTS}
    return {name: column[usable] for name, column in rows.items()}
