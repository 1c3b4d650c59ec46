"""The demo's straight-line runs: coast-downs, pedals, requests by wire, and an urban cycle."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter1d

from identify.campaign.run import Run, Sensor, Use
from identify.demo.driving_runs import GUSTS, wander
from identify.demo.recording import Columns, DemoLog, noisy
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.procedures.simulate.cycles import nedc
from identify.procedures.simulate.plan import clock
from identify.procedures.simulate.replay import INTERVAL, Replay, read_sensors
from identify.signals.log import Log

SENSORS = {"ax": Sensor(offset=0.07)}
NOISE = {"speed": 0.01, "ax": 0.04, "energy": 100.0}
UNDULATION = 2e-4
"""The standard deviation of the grade, in rad."""
URBAN_CYCLE = 195.0
EVERY = 2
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


PROGRAMMES = (
    *(
        Programme(f"coast_{km_h}_{way}", "calibration", "coast_down", km_h, 30, {}, direction)
        for km_h in (125, 38)
        for way, direction in (("north", 1), ("south", -1))
    ),
    Programme(
        "pedals",
        "calibration",
        None,
        0,
        56,
        {
            "throttle": {
                1: 0.15,
                4: 0.4,
                7: 0.7,
                10: 1.0,
                14: 0.3,
                18: 0,
                25: 0.6,
                27: 0.08,
                31: 0,
            },
            "brake_pedal": {20: 0.2, 22: 0.35, 24: 0, 32: 0.3},
        },
    ),
    Programme(
        "requests",
        "calibration",
        None,
        30,
        24,
        {"ax_request": {2: 1, 5: 0, 7: 2.5, 9: -2, 12: 0.5, 15: 0, 18: -1}},
    ),
    Programme(
        "overtaking",
        "validation",
        None,
        50,
        22,
        {
            "throttle": {0: 0.1, 2: 0.8, 8: 0.22, 13: 0},
            "brake_pedal": {15: 0.3, 19: 0.12},
        },
    ),
)


def straight_recordings(engine: Engine, car: Car, rng: np.random.Generator) -> Iterator[DemoLog]:
    for programme in PROGRAMMES:
        time = clock(programme.duration)
        commands = {name: _stepped(time, steps) for name, steps in programme.commands.items()}
        yield _recorded(engine, car, programme, time, commands, rng)
    time = clock(URBAN_CYCLE)
    cycle = Programme("urban_cycle", "validation", "drive_cycle", 0, URBAN_CYCLE, {})
    wanted = {"ax_request": np.gradient(nedc().at(time), INTERVAL)}
    yield _recorded(engine, car, cycle, time, wanted, rng)


def _stepped(time: np.ndarray, steps: Steps) -> np.ndarray:
    levels = np.array([0.0, *steps.values()])[np.searchsorted(list(steps), time, side="right")]
    return gaussian_filter1d(levels, 0.03 / INTERVAL)


def _recorded(
    engine: Engine,
    car: Car,
    programme: Programme,
    time: np.ndarray,
    commands: Columns,
    rng: np.random.Generator,
) -> DemoLog:
    unrecorded = {
        "speed": np.full_like(time, programme.km_h / 3.6),
        "grade": UNDULATION * wander(time, rng),
        "wind_speed": GUSTS * wander(time, rng),
    }
    log, site = Log.from_columns(time, commands | unrecorded), programme.direction or 0
    conditions = {"site.direction": float(site)}
    run = Run("truth", "validation", log, SENSORS, programme.test, conditions=conditions)
    (readings,) = read_sensors(engine, [Replay.of(car.vehicle, run)], car.parameters.values())
    measured = {name: readings[name].values for name in (NOISE if commands else ["speed"])}
    columns = noisy({"time": time} | commands | measured, NOISE, rng)
    thinned = {name: samples[::EVERY] for name, samples in columns.items()}
    return DemoLog(
        programme.name, programme.use, thinned, programme.test, direction=programme.direction
    )
