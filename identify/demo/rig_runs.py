"""The demo's rig tests: tyre, K&C, damper and steering, each with runs held out."""

import math
from collections.abc import Iterator
from itertools import product

import numpy as np

from identify.campaign.run import Run, Use
from identify.demo.recording import Columns, DemoLog, noisy
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.common.basics import AXLES
from identify.procedures.rigs import damper_rig, kc_rig, steering_rig
from identify.procedures.rigs.catalogue import RIG_PROCEDURES
from identify.signals.log import Log

RigRun = tuple[str, Use, str, str | None, Columns]
"""Name, use, rig, axle and inputs."""

NOISE = {
    "tyre_rig": {"fx": 25.0, "fy": 25.0, "mz": 1.0},
    "kc_rig": {
        **{"toe": math.radians(0.003), "camber": math.radians(0.005)},
        **{"fz": 10.0, "patch_x": 2e-5, "patch_y": 2e-5},
    },
    "damper_rig": {"force": 8.0},
    "steering_rig": {"steering_torque": 0.03, "sensor_torque": 0.02, "rack": 2e-5},
}
"""Each rig's measured channels."""
RIG_FRICTION = {f"kc_{axle}.friction": 60.0 for axle in AXLES}


def rig_recordings(engine: Engine, car: Car, rng: np.random.Generator) -> Iterator[DemoLog]:
    values = car.parameters.values() | RIG_FRICTION
    for name, use, rig, axle, inputs in (*_tyre(), *_kc(), *_damper(), *_steering()):
        time = inputs.pop("time")
        log = Log.from_columns(time, inputs | dict.fromkeys(NOISE[rig], np.zeros_like(time)))
        run = Run(name, use, log, test=rig, axle=axle)  # type: ignore[arg-type]
        read = RIG_PROCEDURES[rig].predict(engine, car.vehicle, values, run).log
        outputs = {channel: read[channel].values for channel in NOISE[rig]}
        yield DemoLog(
            name, use, noisy({"time": time} | inputs | outputs, NOISE[rig], rng), rig, axle
        )


def _tyre() -> Iterator[RigRun]:
    fitted = _tyre_sweeps(loads=(1500, 3000, 4500, 6000, 7500), cambers=(-3, 0, 3), held=(0, 2, 5))
    yield "tyre_sweeps", "calibration", "tyre_rig", None, fitted
    yield "tyre_between", "validation", "tyre_rig", None, _tyre_sweeps((3700, 6700), (1.5,), (3,))


def _tyre_sweeps(
    loads: tuple[float, ...], cambers: tuple[float, ...], held: tuple[float, ...]
) -> Columns:
    """Slip-angle sweeps at each camber, then slip-ratio sweeps at each held slip angle (deg)."""
    sweep = np.linspace(-1, 1, 97)
    cornering = [(0, 12 * sweep, camber, load) for camber, load in product(cambers, loads)]
    braking = [(0.25 * sweep, angle, 0, load) for angle, load in product(held, loads)]
    ratio, angle, camber, load = np.hstack([np.broadcast_arrays(*s) for s in cornering + braking])
    return {
        "time": 0.05 * np.arange(len(load)),
        "speed": np.full(len(load), 60 / 3.6),
        "slip_ratio": ratio,
        "slip_angle": np.radians(angle),
        "inclination": np.radians(camber),
        "fz": load,
    }


def _kc() -> Iterator[RigRun]:
    for axle in AXLES:
        tests: list[kc_rig.Test] = ["bounce", "roll", "compliance"]
        for test in [*tests, "steer"] if axle == "front" else tests:
            yield f"kc_{axle}_{test}", "calibration", "kc_rig", axle, kc_rig.programme(test)
        # One wheel alone, under side force: no calibration run has this case.
        mixed = kc_rig.programme("bounce", travel=0.05)
        mixed |= {"opposite_travel": 0 * mixed["travel"], "fy": -3e4 * mixed["travel"]}
        yield f"kc_{axle}_one_wheel", "validation", "kc_rig", axle, mixed


def _damper() -> Iterator[RigRun]:
    for axle in AXLES:
        yield f"damper_{axle}", "calibration", "damper_rig", axle, damper_rig.programme()
    between = damper_rig.programme(peaks=(0.09, 0.39, 0.8), stroke=0.06)
    yield "damper_front_between", "validation", "damper_rig", "front", between


def _steering() -> Iterator[RigRun]:
    for kind in ("parking", "town", "highway"):
        yield f"steering_{kind}", "calibration", "steering_rig", None, steering_rig.programme(kind)
    other = steering_rig.programme("town", angle=0.6, force=0.8)
    other["speed"] = np.full_like(other["speed"], 70 / 3.6)
    yield "steering_70", "validation", "steering_rig", None, other
