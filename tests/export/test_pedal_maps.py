import numpy as np
import pandas as pd
import pytest

from identify.export import autoware
from identify.export.common.subject import Subject
from identify.export.reduce.pedal_maps import SPEEDS, TRAVELS, pedal_maps
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter_set import ParameterSet
from identify.procedures.standard.performance.pedalling import by_pedals
from tests.cars import clock, stated
from tests.powertrains import car_of
from tests.tracks import track_of


def subject_of(vehicle):
    return Subject(vehicle, ParameterSet.declared(vehicle.parameters(), stated()), "car")


@pytest.fixture(scope="module")
def maps():
    return pedal_maps(subject_of(car_of("electric_rear", "full")))


@pytest.mark.parametrize(("pedal", "start"), [(0.3, 2.0), (0.6, 2.0), (-0.3, 30.0)])
def test_a_map_gives_what_the_car_does_on_a_steady_pedal(maps, pedal, start):
    log, passed = by_pedals(track_of(), clock(30), start, pedal), SPEEDS[4:8]
    speed, ax = log["speed"].values, log["ax"].values
    driven = [ax[np.abs(speed - wanted).argmin()] for wanted in passed]
    table = maps.accelerator if pedal > 0 else maps.brake
    assert table[list(TRAVELS).index(abs(pedal)), 4:8] == pytest.approx(driven, rel=0.02)


def test_autoware_gets_maps_laid_out_like_its_own(shared_data, tmp_path):
    autoware.write(subject_of(car_of("electric_rear", "full")), tmp_path)
    for folder in (shared_data / "export-targets" / "autoware", tmp_path):
        for name, sign in (("accel_map.csv", 1), ("brake_map.csv", -1)):
            table = pd.read_csv(folder / name, index_col="default")
            assert table.index[0] == float(table.columns[0]) == 0
            assert float(table.columns[1]) == pytest.approx(5 / 3.6, abs=0.002)
            assert np.all(sign * np.diff(table.to_numpy(), axis=0) > 0)


def test_a_car_without_a_powertrain_has_none():
    assert pedal_maps(subject_of(FullVehicle())) is None
