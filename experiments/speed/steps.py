"""Prints the processor time of one solver step of the full vehicle in s, for a number of cars.

It runs as a script on whichever source tree is on the path, so it uses only what both trees have.
"""

import sys

from experiments.speed.measure import best_time
from experiments.speed.workload import STEPPER, ten_seconds
from identify.engine.native.engine import NativeEngine

if __name__ == "__main__":
    cars, drive, engine = int(sys.argv[1]), ten_seconds(), NativeEngine(1)
    drives = [drive._replace(values=drive.values | {"mass": 1500.0 + i}) for i in range(cars)]
    engine.run(STEPPER, drives)
    seconds = best_time(lambda: engine.run(STEPPER, drives), max(3, 200 // cars))
    print(seconds / (cars * len(drive.inputs) * drive.substeps))
