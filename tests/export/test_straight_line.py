"""A car that was calibrated on straight runs alone, and has no steering to export."""

import fmpy
import numpy as np
import pandas as pd
import pytest
from fmpy.validation import validate_fmu

from identify.errors import InputError
from identify.export import autoware, tir
from identify.export.carsim import writer as carsim
from identify.export.fmu import writer as fmu
from identify.model.car import Car
from identify.parts.tyre_file import read_tyre
from identify.procedures.simulate.table import TableDrive


@pytest.fixture(scope="module")
def car(subject_of):
    values = {"tyre_rear.unloaded_radius": 0.35}
    return subject_of("straight_line", choices={"tyre_model": "mf52"}, **values)


@pytest.fixture(scope="module")
def simulated(car):
    table = {"time": np.arange(4.0), "speed": 10.0, "drive_torque": 1500.0}
    drive = TableDrive.of(Car(car.vehicle, car.parameters), pd.DataFrame(table))
    return pd.DataFrame(drive.outputs(car.engine))


def test_its_mlflow_model_accelerates_as_newton_says(car, simulated):
    radius, mass = 0.33, 1500 + 4 * car.values["wheel_inertia_front"] / 0.33**2
    road_load = np.polyval(car.vehicle.road_load(car.values)[::-1], 14)
    gained = simulated["speed"].iloc[-1] - 10
    assert gained == pytest.approx(3 * (1500 / radius - road_load) / mass, rel=0.08)


def test_its_unit_starts_at_the_given_speed_and_does_the_same(car, simulated, tmp_path):
    fmu.write(car, tmp_path, platforms=["host"])
    path = next(tmp_path.glob("*_fmi2.fmu"))
    assert validate_fmu(str(path)) == []
    start = {"start_speed": 10.0, "drive_torque": 1500.0}
    result = fmpy.simulate_fmu(str(path), stop_time=3, output_interval=1.0, start_values=start)
    assert result["speed"] == pytest.approx(simulated["speed"], abs=0.03)
    assert result["x"][-1] == pytest.approx(np.trapezoid(result["speed"]), rel=0.01)


def test_its_tyres_are_its_own(car, tmp_path, monkeypatch):
    monkeypatch.setattr(tir, "MagicFormula61", tir.MagicFormula52)  # A refit takes seconds.
    tir.write(car, tmp_path)
    assert read_tyre(tmp_path / "sedan_rear_mf52.tir").parameters["unloaded_radius"].value == 0.35


@pytest.mark.parametrize("target", [carsim, autoware])
def test_a_format_that_steers_says_why_not(car, tmp_path, target):
    with pytest.raises(InputError, match="straight_line model does not"):
        target.write(car, tmp_path)
