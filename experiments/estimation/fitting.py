"""A driving fit with its handling figures, without a store or a report."""

from collections.abc import Sequence
from dataclasses import replace

from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.assess.identifiability.handling_metrics import (
    GRADIENTS,
    HandlingMetric,
    handling_metrics,
)
from identify.assess.result import assess
from identify.assess.scoring.score import Thresholds
from identify.campaign.run import CalibrationSet, Run
from identify.engine.select import select_engine
from identify.estimate.settings import Method
from identify.estimate.stage import StageInput, StageRecord
from identify.estimate.stages.vehicle import fit_vehicle
from identify.model.car import Car
from identify.model.dynamics import Vehicle
from identify.procedures.simulate.runs import predict_runs

PROBE_SPEED = 20.0
"""The speed at which every car's handling metrics are taken, in m/s."""


def fit(vehicle: Vehicle, calibration: CalibrationSet, method: Method) -> tuple[Car, FitStatistics]:
    result = fit_vehicle(StageInput(select_engine(), vehicle, calibration, method))
    names = tuple(run.name for run in calibration.runs)
    stage = StageRecord("vehicle", names, calibration.vehicle, result)
    return Car(vehicle, result.parameters), FitStatistics.of([stage], calibration.runs)


def gradients(car: Car, statistics: FitStatistics) -> dict[str, HandlingMetric]:
    """The gradients and compliances that a report would quote."""
    at_speed = replace(statistics, envelope={"speed": (PROBE_SPEED, PROBE_SPEED)})
    quoted = handling_metrics(select_engine(), car, at_speed)
    return {name: metric for name, metric in quoted.items() if name in GRADIENTS}


def handling_intervals(car: Car, statistics: FitStatistics) -> dict[str, tuple[float, float]]:
    """The 95 % intervals of those gradients."""
    return {n: q.interval95 for n, q in gradients(car, statistics).items() if q.interval95}


def worst_accuracies(car: Car, runs: Sequence[Run]) -> dict[str, float]:
    """Each channel's accuracy in the worst of these validation runs."""
    predictions = predict_runs(select_engine(), car, runs)
    scores = assess(runs, predictions, Thresholds(), car.parameters.values()).held_out_scores()
    channels = dict.fromkeys(channel for _, channel, _ in scores)
    return {c: min(score.accuracy for _, name, score in scores if name == c) for c in channels}
