"""The car's motion at its centre of gravity, apart from what its sensors add."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.parameter import Values
from identify.model.sensors import PLACED, sensor_declarations
from identify.procedures.simulate.prediction import Prediction
from identify.procedures.simulate.replay import predict
from identify.signals.log import Signal

AS_DRIVEN = (".delay", "_angle.offset", "_angle.gain")
"""The endings of the sensor parameters that decide how the car was steered, and when."""


def with_ideal_sensors(values: Values, but: Sequence[str] = ()) -> Values:
    """Each sensor parameter at its neutral value, but those that end in one of `but`. They stay
    in, so that the compiled code does."""
    neutral = {p.name: p.typical for p in sensor_declarations() if not p.name.endswith(tuple(but))}
    return {name: neutral.get(name, value) for name, value in values.items()}


def accelerometer_excess(
    engine: Engine, car: Car, runs: Sequence[Run], predictions: Sequence[Prediction]
) -> dict[str, Signal]:
    """By run: what `ay` reads beyond the car's own acceleration, from gravity through roll and
    from the sensor's place, gain and offset. Empty for a model that does not roll."""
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
        name: replace(run.sensor(name), position=(0.0, 0.0, 0.0), frame="level", offset=None)
        for name in PLACED
    }
    return replace(run, sensors={**run.sensors, **moved})
