"""Synthetic rig runs, from cars that are far from the stand-in which a fit starts with."""

import numpy as np
from scipy.signal import lfilter

from identify.assess.result import assess
from identify.assess.scoring.score import Thresholds
from identify.campaign.run import Run
from identify.engine.select import select_engine
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter_set import ParameterSet
from identify.procedures.simulate.prediction import Prediction
from identify.signals.log import Log
from tests.cars import stated

CAR = FullVehicle()
SIZES = {
    "formula": {"mass": 280.0, "wheelbase": 1.55, "cg_to_front_axle": 0.8, "steering_ratio": 5.0},
    "saloon": {"mass": 1700.0, "wheelbase": 2.85, "cg_to_front_axle": 1.3, "steering_ratio": 14.0},
    "truck": {"mass": 16000.0, "wheelbase": 4.5, "cg_to_front_axle": 2.6, "steering_ratio": 22.0},
}


def stand_in(vehicle=CAR, **values):
    """What is known of a 1500 kg, 2.7 m car, and `values` as a campaign would state them."""
    given = stated(**values).only(["mass", "wheelbase", *values])
    return ParameterSet.declared(vehicle.parameters(), given)


def rig_run(test, columns, axle=None, name="run"):
    columns = {n: np.asarray(column, float) for n, column in columns.items()}
    time = columns.pop("time", np.arange(len(next(iter(columns.values()))), dtype=float))
    return Run(name, "calibration", Log.from_columns(time, columns), test=test, axle=axle)


def tyre_sweeps(loads, cambers):
    """A noisy sweep of the slip angle at each load and camber, whose side force tells both."""
    slip, random = np.radians(np.linspace(-10, 10, 61)), np.random.default_rng(0)
    camber, load, angle = (x.ravel() for x in np.meshgrid(cambers, loads, slip, indexing="ij"))
    return {
        "slip_angle": angle,
        "inclination": np.radians(camber + random.normal(0, 0.01, len(load))),
        "fz": load + random.normal(0, 3, len(load)),
        "fy": 30 * camber - load * np.tanh(15 * angle),
    }


def assessed_on_rig(test, columns, output):
    """A rig run, scored against a prediction that is the run itself."""
    run = rig_run(test, columns)
    prediction = Prediction(run.log, (output,), np.ones(len(columns[output]), bool), True)
    return assess([run], [prediction], Thresholds()).runs[0]


def predicted(procedure, values, run, vehicle=CAR):
    log = procedure.predict(select_engine("auto"), vehicle, values, run).log
    return {name: signal.values for name, signal in log.items()}


def synthetic(procedure, values, inputs, noise, axle=None, seed=0, vehicle=CAR):
    """A run that measures the channels of `noise`, with white noise and as much slow drift."""
    test, random = procedure.__name__.rpartition(".")[2], np.random.default_rng(seed)
    wanted = dict.fromkeys(noise, np.zeros(len(next(iter(inputs.values())))))
    true = predicted(procedure, values, rig_run(test, inputs | wanted, axle), vehicle)
    measured = {}
    for name, size in noise.items():
        white, fresh = random.normal(0, size, (2, len(true[name])))
        measured[name] = true[name] + white + lfilter([np.sqrt(1 - 0.9**2)], [1, -0.9], fresh)
    return rig_run(test, inputs | measured, axle, name=f"run {seed}")


def rms(error):
    return float(np.sqrt(np.mean(np.square(error))))


def deviations(fitted, truth):
    """For each fitted scalar, how many of its spreads it lies from the truth."""
    return {
        name: abs(np.log(e.value / truth[name]) if e.parameter.log else e.value - truth[name])
        / e.std
        for name, e in fitted.estimates.items()
        if e.is_free and name in truth
    }


def assert_exact_jacobian(fit, names):
    """Against central differences."""
    values = fit.values
    for name, column in zip(names, fit.objective.jacobian(values, tuple(names)).T, strict=True):
        step = 1e-6 * (abs(values[name]) or 1.0)
        up, down = (
            fit.objective.residuals(values | {name: values[name] + s}) for s in (step, -step)
        )
        assert np.linalg.norm(column) > 0, name
        assert np.linalg.norm((up - down) / (2 * step) - column) < 1e-4 * np.linalg.norm(column), (
            name
        )
