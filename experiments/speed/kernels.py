"""Simulations and Jacobians."""

import ctypes
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import jax
import numpy as np
from scipy.integrate import odeint
from vehiclemodels.init_mb import init_mb
from vehiclemodels.parameters_vehicle2 import parameters_vehicle2
from vehiclemodels.vehicle_dynamics_mb import vehicle_dynamics_mb

from experiments.speed.casadi_route import CasadiJacobian
from experiments.speed.measure import Line, best_time, duration, race, require_same
from experiments.speed.workload import CAR, FREE, STEPPER, clock, ten_seconds, weave
from identify.engine.native.build import cached_build, find_compiler
from identify.engine.native.engine import NativeEngine
from identify.engine.native.jaxpr.tracing import shapes_of, trace
from identify.engine.native.sensitivities.plan import differentiate
from identify.engine.native.source import model_source, rollout_source
from identify.engine.xla import rollout

STOPWATCH = """
#include <time.h>
EXPORT void time_steps(const double *values, double dt, const double *inputs, int n, double *t) {
    static double w[WORK_SIZE];
    vehid_prepare(w, values, dt);
    vehid_start(w, inputs);
    for (int k = 0; k < n; k++) {
        struct timespec before, after;
        timespec_get(&before, TIME_UTC);
        memcpy(w + BEGIN, inputs + k * INPUTS, INPUTS * sizeof *w);
        memcpy(w + END, inputs + (k + 1) * INPUTS, INPUTS * sizeof *w);
        vehid_step(w, 0);
        timespec_get(&after, TIME_UTC);
        t[k] = (after.tv_sec - before.tv_sec) + 1e-9 * (after.tv_nsec - before.tv_nsec);
    }
}
"""


def simulate() -> Iterator[Line]:
    drive = ten_seconds()
    outputs, ours = _native(())
    jitted = jax.jit(lambda values: rollout(STEPPER, drive._replace(values=values)))
    require_same(outputs, jitted(drive.values), 1e-9)
    theirs = best_time(lambda: jitted(drive.values).block_until_ready(), 5)
    yield race("Simulate 10 s, one core", ours, "`jax.jit` of the same step", theirs, "4×")


def jacobian() -> Iterator[Line]:
    drive = ten_seconds()
    slopes, ours = _native(FREE)

    @jax.jit
    @jax.jacfwd
    def jitted(point: jax.Array, values: dict) -> jax.Array:
        moved = values | dict(zip(FREE, point, strict=True))
        return rollout(STEPPER, drive._replace(values=moved))

    at = np.array([drive.values[name] for name in FREE])
    require_same(slopes, jitted(at, drive.values), 1e-6)
    theirs = best_time(lambda: jitted(at, drive.values).block_until_ready(), 1)
    yield race(f"Its Jacobian by {len(FREE)} parameters", ours, "`jax.jacfwd`", theirs, "10×")


def casadi() -> Iterator[Line]:
    drive, compiler = ten_seconds(), find_compiler()
    program = trace(STEPPER, shapes_of(drive.values))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder, began = Path(name), time.perf_counter()
        (folder / "model.c").write_text(rollout_source(program), encoding="utf-8")
        compiler.compile(folder / "model.c", folder / "model.so")
        differentiate(program, [program.values[name][0] for name in FREE], guarded=False).plan()
        between = time.perf_counter()
        theirs = CasadiJacobian(STEPPER, drive, FREE, compiler, folder)
        builds = between - began, time.perf_counter() - between
    slopes, ours = _native(FREE)
    require_same(slopes[:-1], theirs(), 1e-6)
    yield race("The same Jacobian", ours, "CasADi's generated C", best_time(theirs, 5), "1×")
    yield race("Building it", builds[0], "the same", builds[1])


def commonroad() -> Iterator[Line]:
    """A different model of about the same detail, driven through the same weave."""
    times, car = clock(10), parameters_vehicle2()
    ratio = ten_seconds().values["steering_ratio"]

    def rate(state: np.ndarray, now: float) -> list[float]:
        steering_rate = (0.45 * 1.7 * np.cos(1.7 * now) + 0.2 * 7 * np.cos(7 * now)) / ratio
        return vehicle_dynamics_mb(state, [steering_rate, 0.6 * np.cos(0.2 * now)], car)

    start = init_mb([0, 0, 0, 20, 0, 0, 0], car)
    theirs = best_time(lambda: odeint(rate, start, times), 3)
    against = "CommonRoad's multi-body car, `odeint`"
    yield race("Simulate 10 s, one core", _native(())[1], against, theirs, "10×")


def real_time() -> Iterator[Line]:
    values = ten_seconds().values
    program = trace(STEPPER, shapes_of(values))
    source = model_source(program) + STOPWATCH
    library = ctypes.CDLL(str(cached_build(find_compiler(), source, lambda: source)))
    for step in (CAR.time_step, 0.001):
        times = np.empty(100_000)
        signals = weave(step * np.arange(len(times) + 1))
        inputs = np.column_stack([signals[name] for name in CAR.inputs])
        flat = program.flatten(values)
        library.time_steps(
            flat.ctypes, ctypes.c_double(step), inputs.ctypes, len(times), times.ctypes
        )
        median, rare = 1e6 * np.percentile(times, [50, 99.9])
        whole = best_time(partial(NativeEngine(1).run, STEPPER, [ten_seconds(step)]), 20)
        yield Line(
            f"One step of {duration(step)}: median, 99.9th percentile",
            f"{median:.1f} µs, {rare:.1f} µs",
            "real time",
            result=f"{10 / whole:,.0f}×",
        )


def _native(free: tuple[str, ...]) -> tuple[np.ndarray, float]:
    """The outputs, or with `free` their sensitivities, and the time of a whole call."""
    run: Callable = partial(NativeEngine(1).run, STEPPER, [ten_seconds()], free)
    return run()[0][bool(free)], best_time(run, 20)
