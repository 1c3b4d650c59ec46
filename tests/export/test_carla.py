"""CARLA's script, on a stand-in for the Python classes of CARLA 0.9.15."""

import copy
import json
import math
import runpy
import sys
from dataclasses import asdict, dataclass, field
from types import SimpleNamespace

import pytest

from identify.export.carla import writer as carla
from tests.export.conftest import AWKWARD_NAME
from tests.export.random_cars import random_cars


@dataclass(slots=True)
class WheelPhysicsControl:
    tire_friction: float = 3.5
    damping_rate: float = 0.25
    max_steer_angle: float = 70.0
    radius: float = 37.0
    max_brake_torque: float = 1500.0
    max_handbrake_torque: float = 3000.0
    lat_stiff_max_load: float = 2.0
    lat_stiff_value: float = 17.0
    long_stiff_value: float = 1000.0


@dataclass(slots=True)
class VehiclePhysicsControl:
    _wheels: list
    mass: float = 1000.0
    drag_coefficient: float = 0.3
    max_rpm: float = 5000.0
    steering_curve: list = field(default_factory=list)

    @property
    def wheels(self):
        """Copies, as `GetWheels` gives in CARLA's Control.cpp."""
        return copy.deepcopy(self._wheels)

    @wheels.setter
    def wheels(self, wheels):
        self._wheels = copy.deepcopy(wheels)


class Vehicle:
    def __init__(self, wheels=4):
        self.control = VehiclePhysicsControl([WheelPhysicsControl() for _ in range(wheels)])

    def get_physics_control(self):
        return copy.deepcopy(self.control)

    def apply_physics_control(self, control):
        self.control = copy.deepcopy(control)


@pytest.fixture(scope="module")
def script(subject_of, tmp_path_factory):
    folder = tmp_path_factory.mktemp("carla")
    carla.write(subject_of("single_track", AWKWARD_NAME), folder)
    return next(folder.glob("*.py"))


def run(script, monkeypatch, actors, *arguments):
    world = SimpleNamespace(get_actor=actors.get)
    client = SimpleNamespace(set_timeout=lambda seconds: None, get_world=lambda: world)
    package = SimpleNamespace(Client=lambda host, port: client, Vehicle=Vehicle)
    monkeypatch.setitem(sys.modules, "carla", package)
    monkeypatch.setattr(sys, "argv", [str(script), *arguments])
    runpy.run_path(str(script), run_name="__main__")


def test_the_script_sets_every_value_and_keeps_the_others(script, monkeypatch):
    vehicle = Vehicle()
    run(script, monkeypatch, {7: vehicle}, "7")
    wanted = json.loads(script.with_suffix(".json").read_text("utf-8"))["physics_control"]
    for wheel, values in zip(vehicle.control.wheels, wanted.pop("wheels"), strict=True):
        assert asdict(wheel) == asdict(WheelPhysicsControl()) | values
    assert {name: getattr(vehicle.control, name) for name in wanted} == wanted
    assert (vehicle.control.mass, vehicle.control.max_rpm) == (1500, 5000)


def test_the_script_refuses_what_is_no_car(script, monkeypatch, capsys):
    with pytest.raises(SystemExit):
        run(script, monkeypatch, {}, "7")
    assert "no vehicle has the id 7" in capsys.readouterr().err
    with pytest.raises(ValueError, match="has 6 wheels"):
        runpy.run_path(str(script))["apply"](Vehicle(wheels=6))


def test_the_cars_name_is_data_and_not_in_the_script(script):
    assert "Body.mass = 1" in json.loads(script.with_suffix(".json").read_text("utf-8"))["name"]
    assert "Sedan" not in script.read_text("ascii")


def test_any_car_turns_on_the_stated_lock_by_physxs_steering():
    refitted = {"slope_front": 11.0, "slope_rear": 18.0, "grip_front": 0.9, "grip_rear": 1.0}
    for car in random_cars():
        front, _, rear, _ = carla.physics_control(car, car.values | refitted)["wheels"]
        wheelbase, track = car.values["wheelbase"], car.values["track_front"]
        inner_radius = wheelbase / math.tan(math.radians(front["max_steer_angle"]))
        assert math.atan(wheelbase / (inner_radius + track / 2)) == pytest.approx(0.6)
        assert rear.pop("max_steer_angle") == 0
        # PhysX takes neither a zero nor a negative radius or stiffness.
        assert all(0 < value < math.inf for value in (*front.values(), *rear.values()))
