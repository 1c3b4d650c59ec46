"""Prediction bands: where a held-out run's measurements should lie, 95 times in 100."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from identify.assess.identifiability.support import Support
from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.estimate.driving.objective import DrivingObjective
from identify.model.car import Car
from identify.model.parameter_set import Z_95


@dataclass(frozen=True)
class PredictionBand:
    """For the means over 40 ms that a fit sees. Nothing in its width comes from the run itself."""

    time: np.ndarray
    low: np.ndarray
    high: np.ndarray
    share: float
    """Of the measured means that it holds."""

    @property
    def half_width(self) -> float:
        """Its mean reach to each side of the prediction."""
        return float(np.mean(self.high - self.low)) / 2


def prediction_bands(
    engine: Engine, car: Car, support: Support, runs: Sequence[Run]
) -> dict[str, dict[str, PredictionBand]]:
    """By run and channel: the parameters' uncertainty, and the calibration runs' errors."""
    free, covariance = support.covariance(car.parameters)
    values = car.parameters.values()
    bands: dict[str, dict[str, PredictionBand]] = {}
    for run in runs if support.errors else ():
        objective = DrivingObjective.of(engine, car.vehicle, [run])
        turning = objective.lateral_accelerations(values)
        for channel, misfit in objective.misfits(values, free).items():
            if channel not in support.errors:
                continue
            seen, error, slopes = objective.observations[channel][0], misfit[:, 0], misfit[:, 1:]
            with np.errstate(over="ignore", invalid="ignore"):
                variance = np.maximum(np.sum(slopes @ covariance * slopes, axis=1), 0)
                errors = support.errors[channel]
                variance += errors.variance * errors.factor(turning[channel]) ** 2
                reach = Z_95 * np.sqrt(variance)
                predicted = seen.measured + error
                bands.setdefault(run.name, {})[channel] = PredictionBand(
                    seen.averaging @ objective.replays[0].time,
                    predicted - reach,
                    predicted + reach,
                    float(np.mean(np.isfinite(reach) & (np.abs(error) <= reach))),
                )
    return bands
