"""`python -m identify.demo FOLDER` writes the tutorial's synthetic logs as a logger would. They
have their own names and units, semicolons, and a yaw rate sensor mounted upside down."""

import argparse
import os
from pathlib import Path

import numpy as np
import pandas as pd

from identify.demo.driving_runs import DEG, driving_recordings
from identify.demo.true_car import true_car
from identify.engine.select import select_engine
from identify.model.parameter import GRAVITY

COLUMNS = {
    "time": ("Time [s]", 1.0),
    "speed": ("Speed [km/h]", 3.6),
    "steering_wheel_angle": ("SWA [deg]", 1 / DEG),
    "yaw_rate": ("YawRate [deg/s]", -1 / DEG),
    "ay": ("LatAcc [g]", 1 / GRAVITY),
    "roll": ("Roll [deg]", 1 / DEG),
}


def write_raw_logs(folder: Path) -> None:
    recordings = list(driving_recordings(select_engine(), true_car(), np.random.default_rng(0)))
    folder.mkdir(parents=True)
    for recording in recordings:
        table = {name: factor * recording.columns[c] for c, (name, factor) in COLUMNS.items()}
        path = folder / f"{recording.name}.csv"
        pd.DataFrame(table).to_csv(path, sep=";", decimal=",", index=False, float_format="%.4f")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a new folder for the logs")
    target = parser.parse_args().folder
    if os.path.lexists(target):
        parser.error(f"{target} exists already. Name a new folder.")
    try:
        write_raw_logs(target)
    except OSError as error:
        parser.error(f"{target} cannot be written: {error.strerror}. Name another folder.")
    print(f"Synthetic logs of a 1620 kg car are in {target}")
