"""Clocks, cores and memory."""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import NamedTuple

import numpy as np
import psutil


class Line(NamedTuple):
    """One line of the table."""

    work: str
    native: str
    against: str = ""
    theirs: str = ""
    result: str = ""
    target: str = ""


class Usage(NamedTuple):
    seconds: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{duration(self.seconds)}, {self.gigabytes:.2f} GB"


def measure_row(module: str, name: str, *arguments: object) -> list[Line]:
    """Imports as late as this, inside the process that has been given its cores."""
    from identify.engine.select import select_engine

    select_engine("native")  # It also has XLA keep its builds, which shortens a second run.
    return list(getattr(import_module(f"experiments.speed.{module}"), name)(*arguments))


def race(work: str, ours: float, against: str, theirs: float, target: str = "") -> Line:
    return Line(work, duration(ours), against, duration(theirs), f"{theirs / ours:.3g}×", target)


def require_same(ours: np.ndarray, theirs: np.ndarray, tolerance: float) -> None:
    """A time counts only for the same answer."""
    np.testing.assert_allclose(ours, theirs, atol=tolerance * np.abs(ours).max())


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{1e6 * seconds:.3g} µs"
    return f"{seconds:.1f} s" if seconds >= 1 else f"{1e3 * seconds:.3g} ms"


def best_time(
    work: Callable[[], object], repeats: int, clock: Callable[[], float] = time.process_time
) -> float:
    """The least of several times. On one core, processor time ignores what else is running."""
    times = []
    for _ in range(repeats):
        began = clock()
        work()
        times.append(clock() - began)
    return min(times)


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Confine this thread, and the threads and processes that it starts from now on."""
    process = psutil.Process()
    allowed = process.cpu_affinity()
    if len(allowed) < count:
        sys.exit(f"This row needs {count} cores, and only {len(allowed)} can be used.")
    process.cpu_affinity(allowed[:count])
    try:
        yield
    finally:
        process.cpu_affinity(allowed)


def run_vehid(*arguments: str, limit: float = math.inf, **environment: str) -> Usage:
    """Run a command in a new folder, whose new tracking store holds no stage to reuse."""
    main = "from identify.commands.main import main; raise SystemExit(main())"
    inherited = {k: v for k, v in os.environ.items() if k != "MLFLOW_TRACKING_URI"}
    with tempfile.TemporaryDirectory() as folder:
        place = {"cwd": folder, "env": inherited | environment}
        return run_python("-c", main, *arguments, limit=limit, **place)


def run_python(*arguments: str, limit: float = math.inf, **options: object) -> Usage:
    """Wall time and peak memory of a new interpreter with all its children, such as compilers.

    It is stopped after `limit` seconds.
    """
    began, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        child = psutil.Popen([sys.executable, *arguments], stdout=output, stderr=output, **options)
        while child.poll() is None and time.perf_counter() - began <= limit:
            with suppress(psutil.NoSuchProcess):
                family = (child, *child.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in family))
            with suppress(psutil.TimeoutExpired):
                child.wait(0.1)
        if child.returncode is None:
            child.kill()
            child.wait()
        elif child.returncode:
            output.seek(0)
            raise subprocess.SubprocessError(f"{arguments} failed:\n{output.read()}")
    return Usage(time.perf_counter() - began, peak / 1e9)
