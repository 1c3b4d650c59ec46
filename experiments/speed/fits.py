"""Whole fits: in this process with a warm cache, and as the command that a user types."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import jax
import numpy as np
import scipy.optimize

from experiments.speed.measure import Line, best_time, on_cores, race, run_python, run_vehid
from experiments.speed.workload import CAR, FREE, PRIOR, STATED, synthetic_run
from identify.campaign.load import load_campaign
from identify.campaign.run import CalibrationSet
from identify.engine.native.engine import NativeEngine
from identify.engine.stepper import Drive, Response, Stepper
from identify.engine.xla import XlaEngine, rollout
from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.least_squares import SearchSpace, solve
from identify.estimate.settings import Method, OptimizerSettings
from identify.estimate.stage import StageInput
from identify.estimate.stages.vehicle import fit_vehicle
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter_set import Source
from identify.procedures.simulate.replay import predict

SEDAN = "multibody-sedan/campaign.yaml"
SAME_COST = 1.001
PATIENCE = 8
GRADIENT = Method(OptimizerSettings("gradient"))
ONE_PASS = Method(OptimizerSettings("gradient", rounds=1, iterations=1))
"""Meets every array and every compiled function of a fit, once."""


class Jitted:
    """An `Engine` without sensitivities: plain `jax.jit` of the model."""

    name = "jit"

    def __init__(self) -> None:
        self._rollout = jax.jit(
            lambda stepper, substeps, *rest: rollout(stepper, Drive(*rest, substeps)),
            static_argnums=(0, 1),
        )

    def run(self, stepper: Stepper, drives: Sequence[Drive], free: tuple = ()) -> list[Response]:
        outputs = (np.asarray(self._rollout(stepper, d.substeps, *d[:3])) for d in drives)
        return [Response(y, np.empty((*y.shape, 0))) for y in outputs]


def fit() -> Iterator[Line]:
    runs = [synthetic_run(8)]
    native = partial(
        solve, DrivingObjective.of(NativeEngine(1), CAR, runs), PRIOR, FREE, source=Source.VEHICLE
    )
    goal = SAME_COST * native().cost
    objective, space = DrivingObjective.of(Jitted(), CAR, runs), SearchSpace(PRIOR, FREE)

    def residuals(point: np.ndarray) -> np.ndarray:
        return np.concatenate([objective.residuals(space.values(point)), space.whitener @ point])

    def stop_at_goal(intermediate_result: scipy.optimize.OptimizeResult) -> None:
        if intermediate_result.cost <= goal:
            raise StopIteration

    def by_differences() -> None:
        result = scipy.optimize.least_squares(
            residuals, np.zeros(len(FREE)), bounds=space.bounds(), callback=stop_at_goal
        )
        if result.cost > goal:
            raise RuntimeError(f"SciPy ended at a cost of {result.cost}, above {goal}.")

    residuals(np.zeros(len(FREE)))
    against = "SciPy's finite differences on the jitted model, to the same cost"
    ours, theirs = best_time(native, 3), best_time(by_differences, 1)
    yield race("Fit an 8 s run, one core", ours, against, theirs, "10×")


def cores(data: Path) -> Iterator[Line]:
    calibration = load_campaign(data / SEDAN).calibration_set()
    fit_vehicle(StageInput(NativeEngine(), FullVehicle(), calibration, ONE_PASS))
    times = []
    for count in (2, 1):
        with on_cores(count):
            work = partial(
                fit_vehicle, StageInput(NativeEngine(), FullVehicle(), calibration, GRADIENT)
            )
            times.append(best_time(work, 2, time.perf_counter))
    yield race("Fit `multibody-sedan`, two cores", times[0], "one core", times[1], "1.7×")


def command(data: Path) -> Iterator[Line]:
    """XLA would need a quarter of an hour or more, so it is stopped well past the target."""
    campaign = data / SEDAN
    options = (f"campaign={campaign}", "model=full", "optimizer=gradient")
    run_vehid("fit", *options, "engine=native", "optimizer.rounds=1", "optimizer.iterations=1")
    ours = run_vehid("fit", *options, "engine=native").seconds
    _warm_xla(campaign)
    limit = PATIENCE * ours
    theirs = run_vehid("fit", *options, "engine=xla", limit=limit).seconds
    line = race("`vehid fit model=full` on it, warm", ours, "`engine=xla`", theirs, "4×")
    if theirs > limit:
        line = line._replace(theirs=f"stopped at {line.theirs}", result=f"over {PATIENCE}×")
    yield line


def _warm_xla(path: Path) -> None:
    """A pass over the shortest run of each kind compiles all that the whole campaign needs."""
    campaign = load_campaign(path)
    longest_first = sorted(campaign.runs, key=lambda run: -len(run.log["speed"].time))
    kinds = {(run.use, frozenset(run.log)): run for run in longest_first}
    calibration = replace(campaign, runs=tuple(kinds.values())).calibration_set()
    fitted = fit_vehicle(StageInput(XlaEngine(), FullVehicle(), calibration, ONE_PASS)).parameters
    predict(XlaEngine(), FullVehicle(), list(kinds.values()), fitted.values())


def length() -> Iterator[Line]:
    short, long = (CalibrationSet(STATED, (synthetic_run(seconds),)) for seconds in (30, 300))

    def work(calibration: CalibrationSet) -> None:
        fit_vehicle(StageInput(NativeEngine(1), CAR, calibration, ONE_PASS))

    work(short)
    brief, lengthy = best_time(partial(work, short), 3), best_time(partial(work, long), 1)
    yield race("One pass of a fit over 30 s", brief, "the same over 300 s", lengthy, "at most 12×")


def hour() -> Iterator[Line]:
    fit_once(10)
    usage = run_python("-c", f"import {__name__} as fits; fits.fit_once(3600)")
    yield Line("One pass over an hour at 100 Hz", str(usage), target="4 GB")


def fit_once(seconds: float) -> None:
    fit_vehicle(
        StageInput(NativeEngine(), CAR, CalibrationSet(STATED, (synthetic_run(seconds),)), ONE_PASS)
    )
