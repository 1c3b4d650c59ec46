"""What an accelerometer reads beyond the acceleration at the centre of gravity."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.sensors import with_ideal_sensors
from identify.procedures.simulate.open_loop import at_the_centre
from identify.procedures.simulate.prediction import Prediction
from identify.procedures.simulate.replay import predict
from identify.signals.log import Signal

AS_DRIVEN = (".delay", "_angle.offset", "_angle.gain")
"""The endings of the sensor parameters that decide how the car was steered, and when."""


def accelerometer_excess(
    engine: Engine, car: Car, runs: Sequence[Run], predictions: Sequence[Prediction]
) -> dict[str, Signal]:
    """What `ay` reads beyond the car's own acceleration in each run: gravity through roll, and the
    sensor's lever arm, gain and offset. It is empty for a model without roll."""
    read = [
        (run, prediction.log["ay"])
        for run, prediction in zip(runs, predictions, strict=True)
        if run.is_driving and "ay" in prediction.judged and "roll" in prediction.log
    ]
    values = with_ideal_sensors(car.parameters.values(), but=AS_DRIVEN)
    centred = predict(engine, car.vehicle, [_level_at_centre(run) for run, _ in read], values)
    excess = {
        run.name: Signal(reading.time, reading.values - true.log["ay"].values)
        for (run, reading), true in zip(read, centred, strict=True)
    }
    return {name: signal for name, signal in excess.items() if np.isfinite(signal.values).all()}


def _level_at_centre(run: Run) -> Run:
    moved = {
        name: replace(sensor, delay=run.sensor(name).delay)
        for name, sensor in at_the_centre(run.sensors).items()
    }
    return replace(run, sensors={**run.sensors, **moved})
