"""What every powertrain must do. `python -m experiments.powertrains` takes all presets through the
whole NEDC; these between them have every part."""

import numpy as np
import pytest

from identify.procedures.simulate.cycles import nedc
from tests.cars import clock
from tests.powertrains import by_speed, car_of, imbalance

EVERY_PART = (
    *("combustion_front", "combustion_all", "electric_1_2", "electric_all"),
    *("range_extender", "plug_in_hybrid", "fuel_cell"),
)
NEARLY_SPENT = {"battery.start_charge": 0.25}
pytestmark = pytest.mark.parametrize("preset", EVERY_PART)


def test_it_follows_nedc_and_its_energy_balances(preset):
    time = clock(nedc().duration)
    wanted = nedc().at(time)
    out = by_speed(car_of(preset), time, wanted, NEARLY_SPENT)
    assert np.abs(out["speed"] - wanted).max() < 2 / 3.6
    assert abs(imbalance(time, out)) < 1e-3
    assert imbalance(time, out, without=["loss_driveline"]) > 0.01
    losses = [np.trapezoid(out[name], time) for name in out if name.startswith("loss_")]
    assert min(losses) > 0


def test_it_holds_launches_stops_and_reverses_on_a_hill(preset):
    time = clock(45)
    wanted = np.interp(time, [5, 12, 15, 22, 27, 31, 35, 39], [0, 8, 8, 0, 0, 3, 3, 0])
    selector = np.where(time < 25, 1, -1)
    out = by_speed(car_of(preset), time, wanted, selector=selector, grade=np.arctan(0.1))
    assert np.abs(out["speed"] - selector * wanted).max() < 2 / 3.6
    assert out["distance"][500:1200].min() > out["distance"][500] - 0.02
    for rest in (slice(200, 500), slice(4100, None)):
        assert np.ptp(out["distance"][rest]) < 0.002
