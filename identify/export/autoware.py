"""Autoware's vehicle description: its sizes, its planning simulator, and its command converter."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import scipy.optimize
import scipy.signal

from identify.export.common.dimensions import MAX_STEERING_RATE, BodyOutline, Wheel
from identify.export.common.note import Note
from identify.export.common.subject import Subject
from identify.export.common.text import number, write_lines, write_yaml
from identify.export.reduce.equivalent import completed
from identify.export.reduce.manoeuvres import SteerManoeuvre, manoeuvres
from identify.export.reduce.pedal_maps import SPEEDS, TRAVELS, pedal_maps
from identify.export.reduce.refit import accuracy_remark, worst
from identify.model.parameter import Values
from identify.procedures.simulate.replay import INTERVAL

MAPS = "$(find-pkg-share autoware_raw_vehicle_cmd_converter)/data/default"
CHECKED = (
    "Only checked against samples: the keys and types are those of autoware_launch's sample "
    "vehicle (commit 662752e). Not run in Autoware."
)
PEDAL_MAPS = (
    "The pedal maps are the simulated car's, in D on a level road, with its gear settled; the "
    "column for rest is taken at a crawl. What the calibration did not see of the powertrain and "
    "brakes is a prior."
)
USE_MAPS = "Point the converter's csv_path_accel_map and csv_path_brake_map at the pedal maps."
WITH_POWERTRAIN = (
    f"{PEDAL_MAPS} {USE_MAPS} The response to an acceleration command is by_wire.delay and "
    "by_wire.lag."
)
MAPS_ONLY = Note(
    target="Autoware",
    checked=CHECKED,
    use=USE_MAPS,
    carried=["The accelerator map and the brake map."],
    approximated=[PEDAL_MAPS],
    lost=["The vehicle's description and its simulator: the straight_line model does not steer."],
)
WITHOUT_POWERTRAIN = (
    "The car has no powertrain, so the pedal maps are Autoware's defaults, and the response to an "
    "acceleration command is a typical one."
)
MIN_LAG = 0.03
"""The shortest time constant in s. Autoware's simulator takes explicit steps of 25 ms."""


class KinematicSteering(NamedTuple):
    """Autoware's kinematic car, in which understeer is a steering ratio that grows with speed."""

    ratio: float
    per_speed_squared: float
    delay: float
    lag: float

    def yaw_rate(self, values: Values, manoeuvre: SteerManoeuvre) -> np.ndarray:
        ratio = self.ratio + self.per_speed_squared * manoeuvre.speed**2
        time = np.arange(len(manoeuvre.steer)) * INTERVAL
        command = np.interp(time - self.delay, time, manoeuvre.steer * values["steering_ratio"])
        lag = scipy.signal.bilinear([1], [self.lag, 1], 1 / INTERVAL)
        angle = scipy.signal.lfilter(*lag, command / ratio)
        return manoeuvre.speed * np.tan(angle) / values["wheelbase"]


def write(subject: Subject, folder: Path) -> Note:
    if maps := pedal_maps(subject):
        _write_map(folder / "accel_map.csv", maps.accelerator)
        _write_map(folder / "brake_map.csv", maps.brake)
        if subject.vehicle.name == "straight_line":
            return MAPS_ONLY
    car, drives = completed(subject), manoeuvres(subject)
    steering = _fitted(car.values, drives.fitting)
    documents = {
        "vehicle_info": _vehicle_info(car.values),
        "simulator_model": _simulator(car.values, steering),
        "raw_vehicle_cmd_converter": _converter(car.values, steering),
    }
    for name, parameters in documents.items():
        write_yaml(folder / f"{name}.param.yaml", {"/**": {"ros__parameters": parameters}})
    simulated = [{"yaw_rate": steering.yaw_rate(car.values, m)} for m in drives.scoring]
    return Note(
        target="Autoware",
        checked=CHECKED,
        use="Put the parameter files in place of those of your vehicle's description and launch "
        "packages. Measure the overhangs and the height first: planning relies on them.",
        carried=["Wheelbase, track, and the wheels' radius and width."],
        approximated=[
            *car.remarks,
            "Understeer is refitted as the converter's variable gear ratio, so Autoware's steering "
            "angle is the kinematic one. The simulator's steering delay and time constant are the "
            "car's own lag in yaw: add those of your steering actuator.",
            accuracy_remark("That kinematic car", worst(drives.scoring, simulated), drives),
            "Overhangs, height and limits are typical values.",
            WITH_POWERTRAIN if maps else WITHOUT_POWERTRAIN,
        ],
        lost=["Mass, inertia, sideslip, roll, and the limit of grip."],
    )


def _write_map(path: Path, accelerations: np.ndarray) -> None:
    rows = [("default", SPEEDS), *zip(map(number, TRAVELS), accelerations, strict=True)]
    write_lines(path, (",".join([first, *(f"{x:.3f}" for x in row)]) for first, row in rows))


def _fitted(values: Values, drives: Sequence[SteerManoeuvre]) -> KinematicSteering:
    def errors(point: np.ndarray) -> np.ndarray:
        pairs = (
            (KinematicSteering(*point).yaw_rate(values, m), m.response["yaw_rate"]) for m in drives
        )
        return np.concatenate([(own - car) / np.linalg.norm(car) for own, car in pairs])

    ratio, fastest = values["steering_ratio"], max(manoeuvre.speed for manoeuvre in drives)
    size = np.array([ratio, ratio / fastest**2, 0.1, 0.1])
    # The manoeuvres do not reach parking speed, so the ratio there stays near the linkage's.
    low = [0.95 * ratio, -0.8 * size[1], 0.0, MIN_LAG]
    high = [1.05 * ratio, np.inf, 1.0, 2.0]
    start = size * [1, 0.3, 0.1, 0.8]
    result = scipy.optimize.least_squares(errors, start, bounds=(low, high), x_scale=size)
    return KinematicSteering(*np.round(result.x, 4).tolist())


def _vehicle_info(values: Values) -> dict[str, float]:
    outline, wheel = BodyOutline.of(values), Wheel.of(values, "rear")
    tread = (values["track_front"] + values["track_rear"]) / 2
    return {
        "wheel_radius": wheel.rolling_radius,
        "wheel_width": wheel.width,
        "wheel_base": values["wheelbase"],
        "wheel_tread": tread,
        "front_overhang": outline.front_overhang,
        "rear_overhang": outline.rear_overhang,
        "left_overhang": (outline.width - tread) / 2,
        "right_overhang": (outline.width - tread) / 2,
        "vehicle_height": outline.height,
        "max_steer_angle": outline.lock,
    }


def _simulator(values: Values, steering: KinematicSteering) -> dict[str, Any]:
    return {
        "simulated_frame_id": "base_link",
        "origin_frame_id": "map",
        "vehicle_model_type": "DELAY_STEER_ACC_GEARED",
        "initialize_source": "INITIAL_POSE_TOPIC",
        "timer_sampling_time_ms": 25,
        "add_measurement_noise": False,
        "vel_lim": 50.0,
        "vel_rate_lim": 7.0,
        "steer_lim": BodyOutline.of(values).lock,
        "steer_rate_lim": MAX_STEERING_RATE / steering.ratio,
        "acc_time_delay": values.get("by_wire.delay", 0.1),
        "acc_time_constant": max(values.get("by_wire.lag", 0.1), MIN_LAG),
        "steer_time_delay": steering.delay,
        "steer_time_constant": steering.lag,
        "steer_dead_band": 0.0,
        "x_stddev": 0.0001,
        "y_stddev": 0.0001,
        "enable_road_slope_simulation": True,
    }


def _converter(values: Values, steering: KinematicSteering) -> dict[str, Any]:
    # The node asks for its steering controller's gains even where the gear ratio steers.
    limits = {f"{end}{term}": 0.0 for term in ("", "_p", "_i", "_d") for end in ("max", "min")}
    gains = {"kp": 0.0, "ki": 0.0, "kd": 0.0, **limits, "invalid_integration_decay": 0.0}
    return {
        **{f"csv_path_{m}_map": f"{MAPS}/{m}_map.csv" for m in ("accel", "brake", "steer")},
        "convert_accel_cmd": True,
        "convert_brake_cmd": True,
        "convert_steer_cmd": True,
        "use_steer_ff": False,
        "use_steer_fb": False,
        "is_debugging": False,
        "max_throttle": 0.4,
        "max_brake": 0.8,
        "max_steer": BodyOutline.of(values).lock * steering.ratio,
        "min_steer": -BodyOutline.of(values).lock * steering.ratio,
        "steer_pid": gains,
        "convert_steer_cmd_method": "vgr",
        "vgr_coef_a": steering.ratio,
        "vgr_coef_b": steering.per_speed_squared,
        "vgr_coef_c": 0.0,
        "convert_actuation_to_steering_status": False,
    }
