"""The demo's straight-line runs: coast-downs, pedals, requests by wire, and an urban cycle."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.run import Sensor, Use
from identify.demo.driving_runs import GUSTS, slow_noise
from identify.demo.recording import Columns, DemoLog, noisy
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.powertrain.selector import NEUTRAL
from identify.procedures.simulate.cycles import nedc
from identify.procedures.simulate.open_loop import OpenLoop
from identify.procedures.simulate.plan import INTERVAL, Inputs, clock

SENSORS = {"ax": Sensor(offset=0.07)}
NOISE = {"speed": 0.01, "ax": 0.04, "energy": 100.0}
GRADE_STD = 2e-4  # rad
URBAN_CYCLE = 195.0  # s
DECIMATION = 2
"""These runs are logged at half the rate of the others."""

Steps = Mapping[float, float]
"""The level that holds from each time on."""


class Programme(NamedTuple):
    name: str
    use: Use
    test: str | None
    km_h: float
    duration: float
    commands: Mapping[str, Steps]
    direction: int | None = None


PEDALS: dict[str, Steps] = {
    "throttle": {1: 0.15, 4: 0.4, 7: 0.7, 10: 1, 14: 0.3, 18: 0, 25: 0.6, 27: 0.08, 31: 0},
    "brake_pedal": {20: 0.2, 22: 0.35, 24: 0, 32: 0.3},
}
REQUESTS: dict[str, Steps] = {"ax_request": {2: 1, 5: 0, 7: 2.5, 9: -2, 12: 0.5, 15: 0, 18: -1}}
OVERTAKING: dict[str, Steps] = {
    "throttle": {0: 0.1, 2: 0.8, 8: 0.22, 13: 0},
    "brake_pedal": {15: 0.3, 19: 0.12},
}
PROGRAMMES = (
    *(
        Programme(f"coast_{km_h}_{way}", "calibration", "coast_down", km_h, 30, {}, direction)
        for km_h in (125, 38)
        for way, direction in (("north", 1), ("south", -1))
    ),
    Programme("pedals", "calibration", None, 0, 56, PEDALS),
    Programme("requests", "calibration", None, 30, 24, REQUESTS),
    Programme("overtaking", "validation", None, 50, 22, OVERTAKING),
)


def straight_recordings(engine: Engine, car: Car, rng: np.random.Generator) -> Iterator[DemoLog]:
    for programme in PROGRAMMES:
        time = clock(programme.duration)
        commands = {name: _stepped(time, steps) for name, steps in programme.commands.items()}
        yield _recorded(engine, car, programme, commands, rng)
    cycle = Programme("urban_cycle", "validation", "drive_cycle", 0, URBAN_CYCLE, {})
    wanted = {"ax_request": np.gradient(nedc().at(clock(URBAN_CYCLE)), INTERVAL)}
    yield _recorded(engine, car, cycle, wanted, rng)


def _stepped(time: np.ndarray, steps: Steps) -> np.ndarray:
    levels = np.array([0.0, *steps.values()])[np.searchsorted(list(steps), time, side="right")]
    return gaussian_filter1d(levels, 0.03 / INTERVAL)


def _recorded(
    engine: Engine, car: Car, programme: Programme, commands: Columns, rng: np.random.Generator
) -> DemoLog:
    time = clock(programme.duration)
    inputs: Inputs = {
        **(commands or {"throttle": 0.0, "selector": NEUTRAL}),
        "speed": programme.km_h / 3.6,
        "grade": GRADE_STD * slow_noise(time, rng),
        "wind_speed": GUSTS * slow_noise(time, rng),
    }
    values = {**car.parameters.values(), "site.direction": float(programme.direction or 0)}
    outputs = OpenLoop(car.vehicle, sensors=SENSORS).simulate(engine, values, time, inputs)
    measured = {name: outputs[name] for name in (NOISE if commands else ["speed"])}
    columns = noisy({"time": time} | commands | measured, NOISE, rng)
    decimated = {name: samples[::DECIMATION] for name, samples in columns.items()}
    return DemoLog(
        programme.name, programme.use, decimated, programme.test, direction=programme.direction
    )
