"""One evaluation a step against two: the error of each solver where the full vehicle is stiff."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from experiments.speed.measure import Line, best_time, duration, race
from experiments.speed.step_size import MOTION
from experiments.speed.workload import CAR, FREE, PRIOR, STEPPER, clock, drive_of, ten_seconds
from identify.engine.native.engine import NativeEngine
from identify.engine.stepper import Stepper
from identify.model.full.corners import WHEELS
from identify.model.full.vehicle import FullVehicle

SOLVERS = ("multistep", "exponential")
OUTPUTS = (*MOTION, "steering_torque")
CARS = 16
STEPS, REFERENCE_STEP = (0.005, 0.002, 0.001), 0.00025
TIME = clock(4)
BRAKING = {f"brake_torque_{wheel}": 3000 * np.clip(5 * (TIME - 1), 0, 1) for wheel in WHEELS}
MANOEUVRES = {
    "Step steer": {"speed": 28, "steering_wheel_angle": np.clip(8.7 * (TIME - 1), 0, 0.6)},
    "Parking": {"speed": 0.3, "steering_wheel_angle": 6 * np.sin(TIME)},
    "Lock-up": {"speed": 15, "steering_wheel_angle": 0.3 * np.clip(TIME, 0, 1), **BRAKING},
}


def solvers() -> Iterator[Line]:
    for name, signals in MANOEUVRES.items():
        reference = _simulate(signals, "exponential", REFERENCE_STEP)
        for step in STEPS:
            one, two = (_error(_simulate(signals, solver, step), reference) for solver in SOLVERS)
            yield Line(
                f"{name} at {duration(step)}: error of `multistep`", one, "`exponential`", two
            )
    steppers = (Stepper(CAR, STEPPER.outputs, solver) for solver in SOLVERS)
    runs = (partial(NativeEngine(1).run, stepper, [ten_seconds(0.001)]) for stepper in steppers)
    one_time, two_time = (best_time(run, 20) for run in runs)
    yield race("Simulate 10 s at 1 ms with `multistep`", one_time, "`exponential`", two_time)


def _simulate(signals: dict, solver: str, step: float) -> np.ndarray:
    """The outputs of cars drawn from the prior, as [car, sample, output]."""
    car = FullVehicle(torque_driven=BRAKING.keys() <= signals.keys()).driven_by(signals)
    drive = drive_of(car, {name: signals.get(name, 0) + 0 * TIME for name in car.inputs}, step)
    random = np.random.default_rng(0)
    draws = ({name: PRIOR[name].around(random.normal())[1] for name in FREE} for _ in range(CARS))
    drives = [drive._replace(values=drive.values | draw) for draw in draws]
    return np.array([r.outputs for r in NativeEngine().run(Stepper(car, OUTPUTS, solver), drives)])


def _error(outputs: np.ndarray, reference: np.ndarray) -> str:
    """The median car's largest error in any output, as a share of that output's peak."""
    errors = (np.abs(outputs - reference).max(1) / np.abs(reference).max(1)).max(1)
    median = np.median(np.where(np.isnan(errors), np.inf, errors))
    return f"{median:.2%}" if median < 1 else "unstable"
