"""Calibration runs that no one car fits together."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from identify.estimate.driving.information import Linearisation
from identify.model.parameter_set import Z_95

MIN_RATIO = 2.0
"""A run's error is at stake where it changes by this factor."""
MIN_ERROR = 0.05
"""An error below this share of the signal is no conflict, however it changes."""
CHANNELS = ("yaw_rate", "ay")
"""The signals that every model follows closely, so that their errors say something of the car."""


class Conflict(NamedTuple):
    run: str
    others: tuple[str, ...]
    """The runs that a fit of `run` alone would spoil."""
    step: np.ndarray
    """From the joint estimate to that of `run` alone."""

    @property
    def covariance(self) -> np.ndarray:
        """What it takes for the intervals to reach the other car."""
        return np.outer(self.step, self.step) / Z_95**2


def find_conflicts(linear: Linearisation) -> Iterator[Conflict]:
    """Runs that fit much better alone, with values under which other runs fit much worse."""
    names = np.array([replay.name for replay in linear.objective.replays])
    run_of_row, runs = names[linear.rows.replay], list(dict.fromkeys(names.tolist()))
    together = _errors(linear, linear.misfits, run_of_row)
    for run in (run for run in runs if len(runs) > 1 and together.get(run, 0) > MIN_ERROR):
        own = run_of_row == run
        jacobian = linear.jacobian[own] * np.sqrt(linear.objective.inflation)
        pull = jacobian.T @ linear.residuals[own] * np.sqrt(linear.objective.inflation)
        step = -np.linalg.solve(jacobian.T @ jacobian + linear.space.precision, pull)
        alone = _errors(linear, linear.objective.misfits(linear.moved(step)), run_of_row)
        spoilt = tuple(
            other
            for other, error in alone.items()
            if not error < together[other] + max(MIN_ERROR, together[run] / MIN_RATIO)
        )
        if spoilt and MIN_RATIO * alone[run] < together[run]:
            yield Conflict(run, spoilt, step)


def _errors(
    linear: Linearisation, misfits: dict[str, np.ndarray], run_of_row: np.ndarray
) -> dict[str, float]:
    """By run: the RMS error of the first of CHANNELS that was measured, over the signal's RMS."""
    channel = next((name for name in CHANNELS if name in misfits), None)
    if channel is None:
        return {}
    runs = run_of_row[linear.rows.channel == list(misfits).index(channel)]
    measured, scale = linear.objective.measured(channel), linear.objective.scale(channel)
    with np.errstate(over="ignore", invalid="ignore"):
        return {
            run: float(
                np.sqrt(np.mean(misfits[channel][runs == run, 0] ** 2))
                / max(np.sqrt(np.mean(measured[runs == run] ** 2)), scale / MIN_RATIO)
            )
            for run in dict.fromkeys(runs.tolist())
        }
