"""The exported car in the package commonroad-vehicle-models itself."""

import re
from dataclasses import asdict

import pytest
from vehiclemodels.vehicle_parameters import setup_vehicle_parameters

from experiments.commonroad_export import STOCK, package_accuracy
from identify.export.commonroad import writer as commonroad
from identify.export.reduce.manoeuvres import manoeuvres
from tests.export.random_cars import random_cars


@pytest.mark.parametrize("model", ["single_track", "full"])
def test_an_understeering_car_is_followed_as_well_as_the_note_says(subject_of, model, tmp_path):
    subject = subject_of(model)
    note = commonroad.write(subject, tmp_path)
    exported, drives = setup_vehicle_parameters(1, tmp_path), manoeuvres(subject).scoring
    accuracy = min(package_accuracy(exported, manoeuvre) for manoeuvre in drives)
    stated = re.search(r"multi-body.*?yaw rate ([\d.]+) %", " ".join(note.approximated))[1]
    assert accuracy > 0.9
    assert accuracy == pytest.approx(float(stated) / 100, abs=0.03)
    for stock in STOCK:
        assert package_accuracy(setup_vehicle_parameters(stock), drives[0]) < accuracy - 0.1


def test_it_states_every_value_that_a_stock_car_does(subject_of, tmp_path):
    def stated(parameters):
        content = asdict(parameters)
        parts = {key: content.pop(key) for key in ("steering", "longitudinal", "tire", "trailer")}
        content |= {(part, key): x for part, own in parts.items() for key, x in (own or {}).items()}
        return {key for key, value in content.items() if value is not None}

    commonroad.write(subject_of("linear"), tmp_path)
    car = setup_vehicle_parameters(1, tmp_path)
    assert stated(car) == stated(setup_vehicle_parameters(2))
    assert car.m == pytest.approx(car.m_s + car.m_uf + car.m_ur) == 1500
    assert (car.m_s * car.a + car.m_ur * (car.a + car.b)) / car.m == pytest.approx(1.2)


def test_any_cars_refit_starts_within_its_limits_and_keeps_the_bars_sign():
    for car in random_cars():
        chassis = commonroad._chassis(car.values)
        assert chassis["K_tsr"] * car.values["rear.anti_roll_rate"] < 0
        for name, guess in commonroad._guesses(chassis, 1.0).items():
            assert guess.limits[0] < guess.centre < guess.limits[1], name
