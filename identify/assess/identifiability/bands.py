"""The 95 % prediction bands of held-out runs."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.estimate.driving.objective import DrivingObjective
from identify.model.car import Car
from identify.model.parameter_set import Z_95


@dataclass(frozen=True)
class PredictionBand:
    """The band for the 40 ms means that a fit uses. No measurement of the run sets its width."""

    time: np.ndarray
    low: np.ndarray
    high: np.ndarray
    share: float
    """The fraction of the measured means that lie inside."""

    @property
    def half_width(self) -> float:
        return float(np.mean(self.high - self.low)) / 2


def prediction_bands(
    engine: Engine, car: Car, statistics: FitStatistics, runs: Sequence[Run]
) -> dict[str, dict[str, PredictionBand]]:
    """The bands by run and channel, from the parameters' covariance and the error model."""
    free, covariance = statistics.covariance(car.parameters)
    values = car.parameters.values()
    bands: dict[str, dict[str, PredictionBand]] = {}
    for run in runs if statistics.errors else ():
        objective = DrivingObjective.of(engine, car.vehicle, [run])
        ay = objective.lateral_accelerations(values)
        for channel, misfit in objective.misfits(values, free).items():
            if channel not in statistics.errors:
                continue
            observed, error, jacobian = (
                objective.observations[channel][0],
                misfit[:, 0],
                misfit[:, 1:],
            )
            with np.errstate(over="ignore", invalid="ignore"):
                variance = np.maximum(np.sum(jacobian @ covariance * jacobian, axis=1), 0)
                errors = statistics.errors[channel]
                variance += errors.variance * errors.factor(ay[channel]) ** 2
                half_width = Z_95 * np.sqrt(variance)
                predicted = observed.measured + error
                bands.setdefault(run.name, {})[channel] = PredictionBand(
                    observed.averaging @ objective.replays[0].time,
                    predicted - half_width,
                    predicted + half_width,
                    float(np.mean(np.isfinite(half_width) & (np.abs(error) <= half_width))),
                )
    return bands
