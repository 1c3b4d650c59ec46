"""Targets without a suspension to tune must have the car's understeer, here in closed form."""

import json

import numpy as np
import pytest
from ruamel.yaml import YAML

from identify.export import autoware, open_car_dynamics
from identify.export.carla import writer as carla
from tests.export.random_cars import random_cars

# With the steering's compliance, and the roll steer at 0.007 rad per m/s².
UNDERSTEER = 1500 / 2.7 * (1.5 * (1 / 1e5 + 2e-6) - 1.2 / 1.3e5) + 0.1 * 0.007
CARLA_0_9_15 = {
    "vehicle": "torque_curve max_rpm moi damping_rate_full_throttle use_gear_autobox "
    "gear_switch_time clutch_strength final_ratio forward_gears mass drag_coefficient "
    "center_of_mass steering_curve wheels",
    "wheel": "tire_friction damping_rate max_steer_angle radius max_brake_torque "
    "max_handbrake_torque lat_stiff_max_load lat_stiff_value long_stiff_value",
}


@pytest.fixture(scope="module")
def subject(subject_of):
    tyres = {"cornering_stiffness_front": 1e5, "cornering_stiffness_rear": 1.3e5}
    return subject_of("single_track", steering_compliance=2e-6, roll_steer_front=-0.1, **tyres)


def understeer(stiffness_per_load):
    return (1 / stiffness_per_load("front") - 1 / stiffness_per_load("rear")) / 9.80665


def kinds(content):
    if isinstance(content, dict):
        return {key: kinds(value) for key, value in content.items()}
    return [kinds(item) for item in content] if isinstance(content, list) else type(content)


def test_open_car_dynamics(subject, shared_data, tmp_path):
    open_car_dynamics.write(subject, tmp_path)
    ours = json.loads(next(tmp_path.glob("*.json")).read_text())
    samples = shared_data / "export-targets/open-car-dynamics"
    sample = json.loads((samples / f"OCD_Vehicle_{open_car_dynamics.VARIANT}.json").read_text())
    assert kinds(ours) == kinds(sample)
    assert all(ours[key] * sample[key] > 0 for key in sample if key.endswith((".B", ".C", ".D")))

    def stiffness(axle):
        tyre = f"vehicle_dynamics_single_track.z.tire_model.{axle}_right.lateral"
        return ours[f"{tyre}.B"] * ours[f"{tyre}.C"] * ours[f"{tyre}.D"]

    assert understeer(stiffness) == pytest.approx(UNDERSTEER, rel=0.1)


def test_any_car_has_open_car_dynamics_keys_and_signs(shared_data):
    samples = shared_data / "export-targets/open-car-dynamics"
    sample = json.loads((samples / f"OCD_Vehicle_{open_car_dynamics.VARIANT}.json").read_text())
    curve = {"slope": 15.0, "grip": 1.0, "curvature": -0.3}
    refitted = {f"{name}_{axle}": x for name, x in curve.items() for axle in ("front", "rear")}
    for car in random_cars():
        values = car.values | refitted | open_car_dynamics._lift(car.values)
        for key, value in open_car_dynamics._car(car, values).items():
            theirs = sample[f"{open_car_dynamics.CAR}.{key}"]
            assert np.ndim(value) == np.ndim(theirs), key
            assert np.isfinite(value).all(), key
            if key.endswith((".B", ".C", ".D", "_kg", ".front", ".rear")):
                assert value * theirs > 0, key


def test_autoware(subject, shared_data, tmp_path):
    autoware.write(subject, tmp_path)
    ours, load = {}, YAML(typ="safe").load
    for path in tmp_path.glob("*.yaml"):
        assert kinds(load(path)) == kinds(load(shared_data / "export-targets/autoware" / path.name))
        ours |= load(path)["/**"]["ros__parameters"]
    assert ours["wheel_base"] == 2.7
    for speed in (10, 25):
        ratio = ours["vgr_coef_a"] + ours["vgr_coef_b"] * speed**2
        assert ratio == pytest.approx(16 * (1 + UNDERSTEER * speed**2 / 2.7), rel=0.06)


def test_carla(subject, tmp_path):
    carla.write(subject, tmp_path)
    control = json.loads(next(tmp_path.glob("*.json")).read_text())["physics_control"]
    wheels = control["wheels"]
    assert control.keys() <= set(CARLA_0_9_15["vehicle"].split())
    assert all(wheel.keys() <= set(CARLA_0_9_15["wheel"].split()) for wheel in wheels)
    assert [round(wheel["max_steer_angle"]) for wheel in wheels] == [40, 40, 0, 0]
    assert all(25 < wheel["radius"] < 35 for wheel in wheels)

    def stiffness(axle):
        wheel = wheels[0 if axle == "front" else 2]
        x = 3 / wheel["lat_stiff_max_load"]
        return wheel["lat_stiff_value"] * (x - x**2 / 3 + x**3 / 27)

    # PhysX's curve bends from the origin on, so its slope there must be the steeper.
    assert 0.6 * UNDERSTEER < understeer(stiffness) < UNDERSTEER
