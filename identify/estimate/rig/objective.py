"""The misfit between a subsystem and its rig's runs, each weighted by its own residuals."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from identify.engine.rowwise import RowFunction, Rowwise
from identify.engine.stepper import Engine
from identify.model.parameter import Values
from identify.procedures.rigs.common import Columns, complete

Reader = Callable[[Values, tuple[str, ...]], Sequence[Columns]]
"""Gives each run's channels: the prediction in the first column, then its derivatives."""

FIRST_NOISE = 0.01
MIN_NOISE = 1e-5
"""The first and the smallest noise level, as fractions of a channel's standard deviation."""
POOLED_ROWS = 10
"""The weight, in rows, of all runs' noise level in the estimate of one run's."""
MIN_INDEPENDENT = 10
"""The fewest independent rows that a run counts as, however correlated its residuals are."""
MAX_ROWS = 1500
"""The most rows fitted of one quasi-static run. The rig's systematic error outweighs any more."""


@dataclass(frozen=True)
class RigObjective:
    read: Reader
    measured: Mapping[tuple[int, str], np.ndarray]
    """The measurements by run and channel. NaN is left out."""
    noise: Mapping[tuple[int, str], float]
    """The effective noise level: that of independent rows with the same information."""

    @classmethod
    def of(cls, read: Reader, runs: Sequence[Columns]) -> "RigObjective":
        measured = {
            (i, channel): column
            for i, run in enumerate(runs)
            for channel, column in run.items()
            if np.isfinite(column).any()
        }
        return cls(read, measured, {k: FIRST_NOISE * _scale(measured, k[1]) for k in measured})

    def reweighted(self, values: Values) -> "RigObjective":
        errors = self.errors(values)
        rmse, noise = _rmse(errors), {}
        for (i, channel), error in errors.items():
            squares = error @ error + POOLED_ROWS * rmse[channel] ** 2
            variance = squares / (len(error) + POOLED_ROWS) * _rows_per_independent(error)
            floor = MIN_NOISE * _scale(self.measured, channel)
            noise[i, channel] = max(float(np.sqrt(variance)), floor)
        return replace(self, noise=noise)

    def errors(self, values: Values) -> dict[tuple[int, str], np.ndarray]:
        return {key: misfit[:, 0] for key, misfit in self._misfits(values, ()).items()}

    def rmse(self, values: Values) -> dict[str, float]:
        return _rmse(self.errors(values))

    def scale(self, channel: str) -> float:
        return _scale(self.measured, channel)

    def residuals(self, values: Values) -> np.ndarray:
        return np.concatenate([e / self.noise[key] for key, e in self.errors(values).items()])

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        misfits = self._misfits(values, free)
        return np.vstack([misfit[:, 1:] / self.noise[key] for key, misfit in misfits.items()])

    def _misfits(self, values: Values, free: tuple[str, ...]) -> dict[tuple[int, str], np.ndarray]:
        runs, misfits = self.read(values, free), {}
        for (i, channel), measured in self.measured.items():
            seen = np.isfinite(measured)
            misfits[i, channel] = runs[i][channel][seen]
            misfits[i, channel][:, 0] -= measured[seen]
        return misfits


@dataclass(frozen=True)
class RowReader:
    """Reads a quasi-static rig, whose rows do not depend on each other."""

    engine: Engine | None
    function: RowFunction
    outputs: tuple[str, ...]
    runs: Sequence[Columns]

    def __call__(self, values: Values, free: tuple[str, ...]) -> list[Columns]:
        inputs = tuple(sorted(self.runs[0]))
        runs = [np.column_stack([run[name] for name in inputs]) for run in self.runs]
        rowwise = Rowwise(self.function, inputs, self.outputs)
        table = np.dstack(rowwise.run(self.engine, values, np.vstack(runs), free))
        by_run = np.split(table, np.cumsum([len(rows) for rows in runs])[:-1])
        return [dict(zip(self.outputs, run.swapaxes(0, 1), strict=True)) for run in by_run]


def usable_rows(inputs: Columns, outputs: Columns) -> np.ndarray:
    """The rows to fit: those with every input and some output, thinned where there are many."""
    measured = np.any([np.isfinite(column) for column in outputs.values()], axis=0)
    rows = np.flatnonzero(complete(inputs) & measured)
    if len(rows) <= MAX_ROWS:
        return rows
    # A regular stride could keep the same few positions of each block of a table.
    drawn = np.random.default_rng(0).choice(rows, MAX_ROWS, replace=False)
    ends = [rows[np.argsort(column[rows])[[0, -1]]] for column in inputs.values()]
    return np.union1d(drawn, ends)


def _scale(measured: Mapping[tuple[int, str], np.ndarray], channel: str) -> float:
    pooled = np.concatenate([column for (_, name), column in measured.items() if name == channel])
    # A channel that never moves, such as a rigid axle's toe, still needs a finite weight.
    return max(float(np.nanstd(pooled)), 1e-3 * float(np.nanmax(np.abs(pooled))), 1e-6)


def _rmse(errors: Mapping[tuple[int, str], np.ndarray]) -> dict[str, float]:
    channels = dict.fromkeys(channel for _, channel in errors)
    pooled = {c: np.concatenate([e for (_, n), e in errors.items() if n == c]) for c in channels}
    return {channel: float(np.sqrt(np.mean(error**2))) for channel, error in pooled.items()}


def _rows_per_independent(error: np.ndarray) -> float:
    """The integrated autocorrelation time in rows, summed to the first zero crossing."""
    spectrum = np.fft.rfft(error, 2 * len(error))
    covariance = np.fft.irfft(np.abs(spectrum) ** 2)[: len(error)]
    positive = covariance[np.cumprod(covariance > 0, dtype=bool)]
    rows = 2 * positive.sum() / positive[0] - 1 if len(positive) else 1.0
    return max(min(float(rows), len(error) / MIN_INDEPENDENT), 1.0)
