from dataclasses import replace

import numpy as np
import pytest

from identify.assess.repeatability import MonteCarlo, monte_carlo_scatter
from identify.engine.select import select_engine
from identify.model.car import Car
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter_set import ParameterSet
from tests.cars import clock, run_of, stated

CAR = Car(FullVehicle(), ParameterSet.declared(FullVehicle().parameters(), stated()))
TIME = clock(8)
RUN = run_of(TIME, speed=20.0, steering_wheel_angle=0.2 * np.sin(TIME), yaw_rate=0.0, az=9.81)
SETTINGS = MonteCarlo(repeats=4)


def deviations(**changes):
    found = monte_carlo_scatter(select_engine("auto"), CAR, [RUN], replace(SETTINGS, **changes))
    return {
        channel: repeats.standard_deviation for channel, repeats in found.scatter["run"].items()
    }


def test_a_seed_gives_the_same_scatter_again():
    assert deviations() == deviations() != deviations(seed=1)


def test_the_road_scatters_the_vertical_motion_and_the_wind_the_yaw():
    usual, rough, windy = deviations(), deviations(roughness="B"), deviations(wind=8, gusts=4)
    assert rough["az"] / usual["az"] == pytest.approx(2, rel=0.05)
    assert windy["yaw_rate"] > 2 * usual["yaw_rate"]
    assert windy["az"] == pytest.approx(usual["az"], rel=0.1)


def test_nothing_is_drawn_unless_asked_for():
    assert monte_carlo_scatter(select_engine("auto"), CAR, [RUN], MonteCarlo()) is None
