"""Straight-line runs: what drives the model when its speed is a result.

Such a run lends the first half second of its speed, and its first state of charge, as the state to
start from. Nothing else that it measured reaches its prediction.
"""

from collections.abc import Mapping

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from identify.campaign.run import Run
from identify.errors import InputError
from identify.model.dynamics import Vehicle
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import Values
from identify.model.powertrain.by_wire import REQUESTS
from identify.model.powertrain.selector import DRIVE, NEUTRAL
from identify.model.powertrain.system import BRAKING
from identify.model.straight_line import StraightLine

LENT = 0.5
SMOOTHING = 0.05
"""Both in s: of the speed that a run starts from, and of the one that its later stretches do."""
AT_REST = 0.1
"""Below this, in m/s, a speed is a sensor's noise."""
STOPPING_SPEED, STOPPING_TIME = 0.5, 1.0
"""A car stops and rocks within this time, in s, of slowing through this speed, in m/s."""
DERIVED = ("start_speed", "speed_held")


def straight_car(vehicle: Vehicle, run: Run) -> StraightLine:
    """Driven by this run's commands. Pedals that it lacks are offered too, so that runs with and
    without them share compiled code."""
    car = vehicle.straight_line() if isinstance(vehicle, FullVehicle) else vehicle
    if not isinstance(car, StraightLine):
        raise InputError(
            f"Run '{run.name}' is a straight-line run, and the {vehicle.name} model has no "
            "powertrain. Give model=full or model=straight_line."
        )
    return car.driven_by({*run.log, *DERIVED, *unlogged(run, car.powertrain.is_logged)})


def unlogged(run: Run, by_torque: bool) -> dict[str, float]:
    """What holds where the run does not say: released pedals, in D, or in N for a coast-down."""
    assumed = {"brake_pedal": 0.0} if not set(BRAKING) & set(run.log) else {}
    if not by_torque and "drive_torque" not in run.log:
        assumed["throttle"] = 0.0
    if by_torque and not {"throttle", *REQUESTS} & set(run.log):
        assumed["drive_torque"] = 0.0
    if "gear" not in run.log:
        assumed["selector"] = NEUTRAL if run.test == "coast_down" else DRIVE
    return {name: value for name, value in assumed.items() if name not in run.log}


def derived_inputs(run: Run, car: StraightLine, time: np.ndarray) -> Mapping[str, np.ndarray]:
    """The inputs of `car` that are no channel of the run."""
    constant = {**unlogged(run, car.powertrain.is_logged), "speed_held": 0.0}
    filled = {name: np.full(len(time), value) for name, value in constant.items()}
    return filled | {"start_speed": _start_speeds(run, time)}


def lent_values(run: Run) -> Values:
    if "state_of_charge" not in run.log:
        return {}
    time, charge = run.log["state_of_charge"]
    known = charge[np.isfinite(charge) & (time <= time[0] + LENT)]
    return {"battery.start_charge": float(known.mean())} if len(known) else {}


def around_stops(run: Run, time: np.ndarray) -> np.ndarray:
    speed = np.abs(_smooth_speed(run, time))
    stops = np.append(False, (speed[:-1] > STOPPING_SPEED) & (speed[1:] <= STOPPING_SPEED))
    return maximum_filter1d(stops, 2 * round(STOPPING_TIME / (time[1] - time[0])) + 1)


def _smooth_speed(run: Run, time: np.ndarray) -> np.ndarray:
    return gaussian_filter1d(run.log["speed"].bridged(time), SMOOTHING / (time[1] - time[0]))


def _start_speeds(run: Run, time: np.ndarray) -> np.ndarray:
    """For a simulation that would start at each time. Only a calibration run may restart later."""
    signal = run.log["speed"]
    reach = max(LENT, min(1.5 * signal.interval, 1.0))
    first = np.isfinite(signal.values) & (np.abs(signal.time - time[0]) <= reach)
    if not first.any():
        raise InputError(
            f"Run '{run.name}': its speed has no usable sample in the first {reach:g} s, from "
            "which the prediction starts. Begin its window later."
        )
    degree = min(int(first.sum()) - 1, 1)
    start = np.polyfit(signal.time[first] - time[0], signal.values[first], degree)[-1]
    speeds = np.full(len(time), start)
    if run.use == "calibration":
        speeds[1:] = _smooth_speed(run, time)[1:]
    return np.where(np.abs(speeds) < AT_REST, 0.0, speeds)
