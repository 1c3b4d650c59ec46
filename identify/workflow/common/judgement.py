"""Judges a car on a campaign's runs. Nothing here changes the car."""

from collections.abc import Sequence
from dataclasses import replace

from identify.assess.centre import accelerometer_excess
from identify.assess.diagnosis.residuals import diagnose
from identify.assess.repeatability import monte_carlo_scatter
from identify.assess.result import Assessment, assess
from identify.assess.scoring.baseline import Baseline, against_baseline
from identify.assess.scoring.score import Thresholds
from identify.assess.verification.checks import verify
from identify.campaign.holdout import seen_in_calibration
from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.procedures.simulate.runs import predict_runs, usable_runs
from identify.storage.parameters.file import StoredCar
from identify.storage.parameters.location import load_car
from identify.workflow.settings import Settings


def load_baseline(settings: Settings) -> StoredCar | None:
    """The baseline car. It is loaded before the fit, so that a wrong path is found early."""
    return load_car(settings.baseline, settings.tracking) if settings.baseline else None


def judge(
    engine: Engine,
    car: Car,
    runs: Sequence[Run],
    settings: Settings,
    baseline: StoredCar | None = None,
) -> Assessment:
    assessment, name = _assessed(engine, car, runs, settings.thresholds), str(settings.baseline)
    return replace(
        assessment,
        diagnoses=diagnose(engine, car, assessment.runs, settings.thresholds),
        verification=verify(engine, car, runs, settings.thresholds),
        baseline=_against(engine, assessment, baseline, name) if baseline else None,
        monte_carlo=monte_carlo_scatter(engine, car, runs, settings.monte_carlo),
    )


def _assessed(engine: Engine, car: Car, runs: Sequence[Run], thresholds: Thresholds) -> Assessment:
    predictions = predict_runs(engine, car, runs)
    excess = accelerometer_excess(engine, car, runs, predictions)
    return assess(runs, predictions, thresholds, car.parameters.values(), excess)


def _against(engine: Engine, now: Assessment, baseline: StoredCar, name: str) -> Baseline:
    """Compare with the baseline on the same runs, whatever its own campaign and thresholds were."""
    runs, _ = usable_runs(baseline.car, [assessed.run for assessed in now.runs])
    earlier = _assessed(engine, baseline.car, runs, now.thresholds)
    seen = seen_in_calibration(runs, baseline.calibration_data)
    return against_baseline(now.runs, earlier.runs, now.thresholds.regression, name, seen)
