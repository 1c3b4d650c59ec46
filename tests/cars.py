"""Small synthetic cars and runs that several tests share."""

import numpy as np

from identify.campaign.run import Run
from identify.engine.select import select_engine
from identify.model.catalogue import declarations
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.procedures.simulate.replay import predict
from identify.signals.log import Log

BASICS = {"mass": 1500.0, "wheelbase": 2.7, "cg_to_front_axle": 1.2, "steering_ratio": 16.0}


def stated(**values):
    """What a campaign with these plain values would state."""
    given = BASICS | values
    return ParameterSet(
        {n: Estimate(declarations()[n], v, Source.STATED) for n, v in given.items()}
    )


def values_of(vehicle, **values):
    return ParameterSet.declared(vehicle.parameters(), stated(**values)).values()


def clock(duration):
    return np.arange(round(duration * 100) + 1) / 100


def run_of(time, sensors=None, name="run", use="calibration", **columns):
    filled = {n: np.broadcast_to(np.asarray(x, float), time.shape) for n, x in columns.items()}
    return Run(name, use, Log.from_columns(time, filled), sensors or {})


def simulate(vehicle, values, run):
    """Each predicted channel's samples."""
    (prediction,) = predict(select_engine("auto"), vehicle, [run], values)
    return {name: signal.values for name, signal in prediction.log.items()}
