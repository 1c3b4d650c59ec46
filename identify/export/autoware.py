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
    "Checked against samples: the keys and types are those of autoware_launch's sample "
    "vehicle (commit 662752e). The converter's source was read for what it does with them. Not "
    "run in Autoware."
)
PEDAL_MAPS = (
    "The pedal maps are the simulated car's, in D on a level road, with its gear settled; the "
    "column for rest is taken at a crawl. What the calibration did not see of the powertrain and "
    "brakes is a prior."
)
USE_MAPS = (
    "Point the converter's csv_path_accel_map and csv_path_brake_map at the pedal maps. They cover "
    f"the pedals' whole travel up to {3.6 * SPEEDS[-1]:.0f} km/h. With max_throttle and max_brake "
    "at 1, the converter may use all of it: lower them to limit a real car."
)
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
    "The car has no powertrain, so the pedal maps and the pedals' limits are Autoware's defaults, "
    "which reach 50 km/h. The response to an acceleration command is a typical one."
)
UNDERSTEER = (
    "Understeer is refitted as the converter's variable gear ratio. As in the sample, "
    "convert_steer_cmd is false: steer_cmd is the road-wheel angle, and the gear ratio is not "
    "used. Set it to true only if your vehicle interface takes steer_cmd as the steering-wheel "
    "angle and publishes actuation_status, without which the converter sends nothing."
)
SAMPLE_PEDAL_LIMITS = {"max_throttle": 0.4, "max_brake": 0.8}
SAMPLE_STEER_CONTROL = {
    "max_steer": 10.0,
    "min_steer": -10.0,
    "steer_pid": {
        **{"kp": 150.0, "ki": 15.0, "kd": 0.0},
        **{"max": 8.0, "min": -8.0, "max_p": 8.0, "min_p": -8.0, "max_i": 8.0, "min_i": -8.0},
        **{"max_d": 0.0, "min_d": 0.0, "invalid_integration_decay": 0.97},
    },
}
"""The settings that go with Autoware's default steer map. Only the method `steer_map` uses them."""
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
    write_parameters(car.values, steering, folder, has_maps=maps is not None)

    def accuracy(model: str, kinematic: KinematicSteering) -> str:
        simulated = [{"yaw_rate": kinematic.yaw_rate(car.values, m)} for m in drives.scoring]
        return accuracy_remark(model, worst(drives.scoring, simulated), drives)

    fixed_ratio = steering._replace(per_speed_squared=0.0)
    return Note(
        target="Autoware",
        checked=CHECKED,
        use="Put the parameter files in place of those of your vehicle's description and launch "
        "packages. Measure the overhangs and the height first: planning relies on them.",
        carried=["Wheelbase, track, and the wheels' radius and width."],
        approximated=[
            *car.remarks,
            UNDERSTEER,
            "The simulator's steering delay and time constant are the car's own lag in yaw: add "
            "those of your steering actuator.",
            accuracy("With the variable gear ratio, vehid's copy of the kinematic car", steering),
            accuracy("Without it, that car", fixed_ratio),
            "Overhangs, height and limits are typical values.",
            WITH_POWERTRAIN if maps else WITHOUT_POWERTRAIN,
        ],
        lost=["Mass, inertia, sideslip, roll, and the limit of grip."],
    )


def write_parameters(
    values: Values, steering: KinematicSteering, folder: Path, *, has_maps: bool
) -> None:
    """Write the three parameter files. `has_maps` says that the car has its own pedal maps."""
    documents = {
        "vehicle_info": _vehicle_info(values),
        "simulator_model": _simulator(values, steering),
        "raw_vehicle_cmd_converter": _converter(steering, has_maps),
    }
    for name, parameters in documents.items():
        write_yaml(folder / f"{name}.param.yaml", {"/**": {"ros__parameters": parameters}})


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
        "wheel_base": float(values["wheelbase"]),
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
        "acc_time_delay": float(values.get("by_wire.delay", 0.1)),
        "acc_time_constant": max(float(values.get("by_wire.lag", 0.1)), MIN_LAG),
        "steer_time_delay": steering.delay,
        "steer_time_constant": steering.lag,
        "steer_dead_band": 0.0,
        "x_stddev": 0.0001,
        "y_stddev": 0.0001,
        "enable_road_slope_simulation": True,
    }


def _converter(steering: KinematicSteering, has_maps: bool) -> dict[str, Any]:
    whole_travel = dict.fromkeys(SAMPLE_PEDAL_LIMITS, float(TRAVELS[-1]))
    return {
        **{f"csv_path_{m}_map": f"{MAPS}/{m}_map.csv" for m in ("accel", "brake", "steer")},
        "convert_accel_cmd": True,
        "convert_brake_cmd": True,
        "convert_steer_cmd": False,
        "use_steer_ff": True,
        "use_steer_fb": True,
        "is_debugging": False,
        **(whole_travel if has_maps else SAMPLE_PEDAL_LIMITS),
        **SAMPLE_STEER_CONTROL,
        "convert_steer_cmd_method": "vgr",
        "vgr_coef_a": steering.ratio,
        "vgr_coef_b": steering.per_speed_squared,
        "vgr_coef_c": 0.0,
        "convert_actuation_to_steering_status": False,
    }
