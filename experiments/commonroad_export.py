"""Runs an exported car, and the stock ones, in the package commonroad-vehicle-models.

python -m experiments.commonroad_export results/parameters.yaml
"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.integrate import solve_ivp
from vehiclemodels.init_mb import init_mb
from vehiclemodels.vehicle_dynamics_mb import vehicle_dynamics_mb
from vehiclemodels.vehicle_parameters import VehicleParameters, setup_vehicle_parameters

from identify.export.common.subject import Subject
from identify.export.commonroad import writer as commonroad
from identify.export.reduce.manoeuvres import TIME, SteerManoeuvre, manoeuvres
from identify.storage.parameters.location import load_car

STOCK = (1, 2, 3)
SETTLING = 1.0


def package_accuracy(parameters: VehicleParameters, manoeuvre: SteerManoeuvre) -> float:
    """The accuracy of the multi-body model's yaw rate, with a driver who holds the speed."""
    limits = replace(parameters.steering, v_max=99, v_min=-99)
    parameters = replace(parameters, steering=limits)

    def rates(time: float, state: Any) -> Any:
        state = [*state[:2], np.interp(time, TIME, manoeuvre.steer, left=0), *state[3:]]
        return vehicle_dynamics_mb(state, [0, 5 * (manoeuvre.speed - state[3])], parameters)

    start = init_mb([0, 0, 0, manoeuvre.speed, 0, 0, 0], parameters)
    span, options = (-SETTLING, TIME[-1]), {"max_step": 0.05, "rtol": 1e-4, "atol": 1e-5}
    yaw_rate = solve_ivp(rates, span, start, "LSODA", TIME, **options).y[5]
    wanted = manoeuvre.response["yaw_rate"]
    return float(1 - np.linalg.norm(yaw_rate - wanted) / np.linalg.norm(wanted))


def compare(params: str) -> str:
    subject = Subject.of(load_car(params).car)
    with tempfile.TemporaryDirectory() as folder:
        commonroad.write(subject, Path(folder))
        cars = [setup_vehicle_parameters(1, Path(folder)), *map(setup_vehicle_parameters, STOCK)]
    drives = manoeuvres(subject).scoring
    exported, *stock = (np.min([package_accuracy(car, drive) for drive in drives]) for car in cars)
    return f"{params}: exported {100 * exported:.1f} %, best stock car {100 * max(stock):.1f} %"


if __name__ == "__main__":
    for params in sys.argv[1:]:
        print(compare(params))
