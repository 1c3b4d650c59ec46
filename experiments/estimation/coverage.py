"""How often the 95 % intervals hold the truth.

    python -m experiments.estimation.coverage [CAMPAIGNS [MODEL [TRUE_MODEL]]]

Each seed draws a true car, its sensors' offsets, delays and positions, and coloured noise. The true
car is by default a `full` one on a road with unlogged bank, so it has effects that the fitted
`single_track` lacks. Counted are the handling figures, and those parameters that mean the same in
both models and that the runs inform.
"""

import sys
from collections import defaultdict
from dataclasses import replace

import numpy as np

from experiments.estimation.fitting import fit, gradients, handling_intervals
from experiments.estimation.synthetic import DEG, STATED, coloured, gentle_runs, measured
from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.campaign.run import CalibrationSet, Run
from identify.engine.select import select_engine
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.settings import Method
from identify.model.car import Car
from identify.model.catalogue import build_vehicle
from identify.model.dynamics import Vehicle
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.signals.log import Log, Signal

BANK, BANK_MEMORY = 0.3 * DEG, 3.0
"""The standard deviation of the road's unlogged bank, and its time constant in s."""


def held(seed: int, model: str, true_model: str) -> dict[str, bool]:
    """Whether the interval of each parameter and handling metric holds the truth."""
    rng, true_vehicle = np.random.default_rng(seed), build_vehicle(true_model, {})
    true_car, figures = _drivable_car(true_vehicle, rng)
    truth = true_car.parameters.values()
    drives = [_banked(run, rng) if true_model != model else run for run in gentle_runs(truth)]
    runs = tuple(map(_without_bank, measured(select_engine(), true_vehicle, truth, drives, rng)))
    car, statistics = fit(build_vehicle(model, {}), CalibrationSet(STATED, runs), Method(seed=seed))
    intervals = {
        name: car.parameters[name].interval95
        for name in statistics.fitted
        if name in truth and car.parameters[name].status != "unidentified"
    }
    intervals |= handling_intervals(car, statistics)
    truth |= figures
    return {name: low <= truth[name] <= high for name, (low, high) in intervals.items()}


def _drivable_car(vehicle: Vehicle, rng: np.random.Generator) -> tuple[Car, dict[str, float]]:
    """One that understeers, drawn from the priors, with its handling figures."""
    typical = ParameterSet.declared(vehicle.parameters(), STATED).values()
    blank = CalibrationSet(STATED, tuple(gentle_runs(typical)))
    problem = DrivingProblem.of(select_engine(), vehicle, blank, Method())
    space = problem.space
    while True:
        drawn = np.linalg.solve(space.whitener, rng.standard_normal(len(space.free)))
        values = space.values(np.clip(drawn, *space.bounds()))
        exact = {n: Estimate(space.prior[n].parameter, x, Source.STATED) for n, x in values.items()}
        car = Car(vehicle, ParameterSet(exact))
        figures = {name: metric.value for name, metric in gradients(car, FitStatistics()).items()}
        sideslip = problem.whole.misfits(values)["sideslip"]
        max_sideslip = 0.1
        is_whole = "cornering_compliance_rear" in figures
        if (
            is_whole
            and figures["understeer_gradient"] > 0
            and np.abs(sideslip).max() < max_sideslip
        ):
            return car, figures


def _banked(run: Run, rng: np.random.Generator) -> Run:
    time = run.log["speed"].time
    bank = Signal(time, BANK * coloured(rng, len(time), BANK_MEMORY, order=2))
    return replace(run, log=Log({**run.log, "bank": bank}))


def _without_bank(run: Run) -> Run:
    return replace(run, log=Log({name: s for name, s in run.log.items() if name != "bank"}))


def main(campaigns: int = 100, model: str = "single_track", true_model: str = "full") -> None:
    hits: dict[str, list[bool]] = defaultdict(list)
    for seed in range(campaigns):
        for name, hit in held(seed, model, true_model).items():
            hits[name].append(hit)
    hits["all"] = [hit for some in hits.values() for hit in some]
    for name, some in hits.items():
        print(f"{name:30}{len(some):6}{100 * np.mean(some):8.1f} %")


if __name__ == "__main__":
    main(*(int(word) if word.isdigit() else word for word in sys.argv[1:]))
