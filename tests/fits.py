"""Synthetic driving runs with coloured noise, and their fits, without a store or a report."""

import numpy as np

from experiments.estimation.synthetic import NOISE, gentle_runs, measured
from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.estimate.settings import Method
from identify.estimate.stage import StageInput, StageRecord
from identify.estimate.stages.vehicle import fit_vehicle
from identify.model.car import Car
from identify.model.linear import LinearVehicle
from tests.campaigns import TRUTH
from tests.cars import stated, values_of

LINEAR = LinearVehicle()
TRUE = values_of(LINEAR, **TRUTH) | {"yaw_rate.offset": 0.004, "ay.offset": -0.1}
RATIO_UNKNOWN = stated().only(("mass", "wheelbase", "cg_to_front_axle"))


def logged(runs=None, seed=0, truth=TRUE, vehicle=LINEAR, noise=NOISE):
    rng = np.random.default_rng(seed)
    return measured(select_engine(), vehicle, truth, runs or gentle_runs(truth), rng, noise)


def fitted(runs, known=RATIO_UNKNOWN, vehicle=LINEAR, **method):
    """The car, what supports it, and the stage's result."""
    result = fit_vehicle(
        StageInput(select_engine(), vehicle, CalibrationSet(known, runs), Method(**method))
    )
    stage = StageRecord("vehicle", tuple(run.name for run in runs), known, result)
    return Car(vehicle, result.parameters), FitStatistics.of([stage], runs), result
