"""How often each optimiser finds the best fit, from starts drawn across the bounds.

    python -m experiments.estimation.starts [STARTS [OPTIMISER...]]

A start is given as a user would give it, as `{value: START, bounds: [LOW, HIGH]}`. That also moves
the prior, so all results are costed alike afterwards: by the data alone, under one set of weights.
"""

import sys
import time

import numpy as np

from experiments.estimation.synthetic import STATED, limit_runs, measured
from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.driving.search import find_best
from identify.estimate.settings import Method, OptimizerSettings, Weighting
from identify.model.catalogue import declarations
from identify.model.parameter import GRAVITY
from identify.model.parameter_set import Estimate, ParameterSet
from identify.model.single_track import SingleTrackVehicle

TRUTH_AND_BOUNDS = {
    "yaw_inertia": (2600.0, (800.0, 6000.0)),
    "cornering_stiffness_front": (105e3, (25e3, 400e3)),
    "cornering_stiffness_rear": (135e3, (25e3, 400e3)),
    "friction_front": (0.92, (0.3, 2.0)),
    "friction_rear": (1.08, (0.3, 2.0)),
    "steering_ratio": (15.5, (8.0, 30.0)),
    "relaxation_length_front": (0.5, (0.1, 2.0)),
    "relaxation_length_rear": (0.6, (0.1, 2.0)),
}
OFFSETS = {"steering_wheel_angle.offset": 0.02, "yaw_rate.offset": 0.004, "ay.offset": -0.1}
OPTIMISERS = {
    "auto": OptimizerSettings(),
    "hybrid": OptimizerSettings("hybrid"),
    "gradient": OptimizerSettings("gradient"),
    "tpe": OptimizerSettings("bayes", trials=100, searched=12),
    "cmaes": OptimizerSettings("bayes", sampler="cmaes", trials=100, searched=12),
}
ENGINE, VEHICLE = select_engine(), SingleTrackVehicle()
TRUTH = (
    ParameterSet.declared(VEHICLE.parameters(), STATED).values()
    | {name: value for name, (value, _) in TRUTH_AND_BOUNDS.items()}
    | OFFSETS
)


def start(seed: int) -> ParameterSet:
    rng, drawn = np.random.default_rng(seed), {}
    for name, (_, bounds) in TRUTH_AND_BOUNDS.items():
        value = float(np.exp(rng.uniform(*np.log(bounds))))
        drawn[name] = Estimate.bounded(declarations()[name], value, bounds)
    return STATED.updated(ParameterSet(drawn))


def main(starts: int = 20, *names: str) -> None:
    runs = measured(ENGINE, VEHICLE, TRUTH, limit_runs(TRUTH), np.random.default_rng(0))
    peak = max(np.abs(run.log["ay"].values).max() for run in runs) / GRAVITY
    print(f"The runs reach {peak:.2f} g; the front axle's friction is {TRUTH['friction_front']}.")
    common = DrivingObjective.of(ENGINE, VEHICLE, runs).reweighted(TRUTH, Weighting())

    def cost(name: str, seed: int) -> float:
        method = Method(OPTIMISERS[name], seed=seed)
        problem = DrivingProblem.of(ENGINE, VEHICLE, CalibrationSet(start(seed), runs), method)
        try:
            residuals = common.residuals(find_best(problem).fit.values)
        except InputError:
            return np.inf
        return float(np.nan_to_num(residuals @ residuals / 2, nan=np.inf))

    costs, seconds = {}, {}
    for name in names or OPTIMISERS:
        began = time.process_time()
        costs[name] = np.array([cost(name, seed) for seed in range(starts)])
        seconds[name] = (time.process_time() - began) / starts
    best = min(found.min() for found in costs.values())
    for name, found in costs.items():
        print(
            f"{name:9} within 1 %: {np.sum(found < 1.01 * best)} of {starts}; cost over the best: "
            f"median {np.median(found) / best:.3f}, worst {found.max() / best:.3f}; "
            f"{seconds[name]:.1f} s of CPU a fit"
        )


if __name__ == "__main__":
    main(*(int(word) if word.isdigit() else word for word in sys.argv[1:]))
