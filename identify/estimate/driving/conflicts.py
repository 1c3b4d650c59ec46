"""Finds calibration runs that no single set of parameters can fit together."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from identify.estimate.driving.information import Linearisation
from identify.model.parameter_set import Z_95

MIN_RATIO = 2.0
"""The factor by which a run's error must fall when it is fitted alone."""
MIN_ERROR = 0.05
"""The smallest error that counts as a conflict, as a fraction of the signal's RMS."""
CHANNELS = ("yaw_rate", "ay")
"""The signals that every model follows closely, so that a large error points to the data."""


class Conflict(NamedTuple):
    run: str
    others: tuple[str, ...]
    """The runs that a fit of `run` alone would spoil."""
    step: np.ndarray
    """The change of coordinates from the joint estimate to the estimate from `run` alone."""

    @property
    def covariance(self) -> np.ndarray:
        """The added covariance with which the intervals reach the estimate from `run` alone."""
        return np.outer(self.step, self.step) / Z_95**2


def find_conflicts(linear: Linearisation) -> Iterator[Conflict]:
    """Runs that fit much better alone, with values under which other runs fit much worse."""
    names = np.array([replay.name for replay in linear.objective.replays])
    run_of_row, runs = names[linear.rows.replay], list(dict.fromkeys(names.tolist()))
    together = _errors(linear, linear.misfits, run_of_row)
    for run in (run for run in runs if len(runs) > 1 and together.get(run, 0) > MIN_ERROR):
        own = run_of_row == run
        jacobian = linear.jacobian[own] * np.sqrt(linear.objective.inflation)
        gradient = jacobian.T @ linear.residuals[own] * np.sqrt(linear.objective.inflation)
        step = -np.linalg.solve(jacobian.T @ jacobian + linear.space.precision, gradient)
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
    """Each run's RMS error over its signal's RMS, in the first of CHANNELS that was measured."""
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
