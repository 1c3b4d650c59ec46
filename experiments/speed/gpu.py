"""A batch of cars on a GPU, beside the native back end on all cores."""

import time
from collections.abc import Iterator
from functools import partial

import numpy as np

from experiments.speed.measure import Line, best_time, race, require_same
from experiments.speed.workload import STEPPER, ten_seconds
from identify.engine.select import select_engine

FLEETS = (1, 256, 4096)


def gpu() -> Iterator[Line]:
    engines, drive = (select_engine("native"), select_engine("gpu")), ten_seconds()
    for cars in FLEETS:
        masses = np.linspace(1300, 1700, cars).tolist()
        drives = [drive._replace(values=drive.values | {"mass": mass}) for mass in masses]
        runs = [partial(engine.run, STEPPER, drives) for engine in engines]
        require_same(*(np.array([response.outputs for response in run()]) for run in runs), 1e-9)
        ours, theirs = (best_time(run, 3, time.perf_counter) for run in runs)
        yield race(f"A batch of {cars}, 10 s each, all cores", ours, "`engine=gpu`", theirs)
