"""Simulated tests against figures worked out from the car's values alone."""

import numpy as np
import pytest
from scipy.optimize import brentq

from identify.errors import InputError
from identify.model.full.vehicle import FullVehicle
from identify.procedures.simulate.track import Track
from tests.cars import values_of
from tests.tracks import driven, track_of

G = 9.80665
MASS, ROLLING, RADIUS, ROLLING_RADIUS = 1500.0, 0.01, 0.32, 0.3131
"""The rolling radius is 0.32 m less 0.39 of the tyre's 17.6 mm of deflection."""
DRAG = 0.5 * 1.205 * 2.2 * 0.33
WHEEL_DRAG = 4 * 0.014 / ROLLING_RADIUS**2
EFFICIENCY, RATIO = 0.97, 8.0
SPINNING = (4 * 1.3 + 0.04 * RATIO**2) / ROLLING_RADIUS**2
CAR = {
    "aero.area": 2.2,
    "aero.lift": 0.0,
    "wheel_drag": 0.014,
    "motor_rear.ratio": RATIO,
    "motor_rear.inertia": 0.04,
    "motor_rear.efficiency": EFFICIENCY,
    **{f"wheel_inertia_{axle}": 1.3 for axle in ("front", "rear")},
    **{f"tyre_{axle}.unloaded_radius": RADIUS for axle in ("front", "rear")},
}
A = ROLLING * MASS * G * RADIUS / ROLLING_RADIUS


def road_load(speed):
    return A + WHEEL_DRAG * speed + DRAG * speed**2


def test_top_speed_is_where_power_meets_road_load():
    _, found = driven(track_of(CAR | {"motor_rear.power": 50e3, "battery.power": 2e5}), "top_speed")
    expected = brentq(lambda v: road_load(v) * v - EFFICIENCY * 50e3, 1, 100)
    assert found["top_speed"] == pytest.approx(expected, rel=0.01)


def test_a_car_still_gaining_speed_has_no_top_speed():
    assert driven(track_of(CAR), "top_speed", duration=30)[1]["top_speed"] is None


def test_gradeability_is_where_torque_meets_the_laden_weight():
    _, found = driven(track_of(CAR | {"motor_rear.torque": 150.0}), "gradeability")
    push, weight = 150 * RATIO * EFFICIENCY / ROLLING_RADIUS, 1.25 * MASS * G
    angle = brentq(lambda a: weight * (np.sin(a) + ROLLING * np.cos(a)) - push, 0, 1)
    assert found["gradeability"] == pytest.approx(np.tan(angle), rel=0.02)


def test_acceleration_times_follow_from_torque_and_road_load():
    strong = {"motor_rear.torque": 150.0, "motor_rear.power": 3e5, "battery.power": 5e5}
    _, found = driven(track_of(CAR | strong), "acceleration")

    def seconds(low, high):
        speed = np.linspace(low, high, 200) / 3.6
        surplus = 150 * RATIO * EFFICIENCY / ROLLING_RADIUS - road_load(speed)
        return np.trapezoid((MASS + SPINNING) / surplus, speed)

    assert found["standing_time"] == pytest.approx(seconds(0, 100), rel=0.02)
    assert found["overtaking_time"] == pytest.approx(seconds(80, 120), rel=0.02)


@pytest.mark.parametrize("road", [{}, {"grade": 0.003}])
def test_coast_down_gives_the_road_load(road):
    _, found = driven(track_of(CAR, **road), "coast_down")
    assert found["coasts"] == 2
    assert found["road_load_a"] == pytest.approx(A, rel=0.02)
    assert found["road_load_b"] == pytest.approx(WHEEL_DRAG, rel=0.02)
    assert found["road_load_80"] == pytest.approx(road_load(80 / 3.6), rel=0.005)
    assert found["road_load_c"] == pytest.approx(DRAG, rel=0.02)


def test_stopping_distance_follows_from_the_brake_torque():
    brakes = {"brakes.gain": 4e-4, "brakes.rear_slope": 1.0}
    log, found = driven(track_of(CAR | brakes), "braking", pedal=0.5, pedal_time=0.01)
    torque = 4e-4 * (np.median(log["brake_pressure"].values[700:-100]) - 1e5)
    speed = np.linspace(0, 100 / 3.6, 200)
    slowing = (torque / ROLLING_RADIUS + road_load(speed)) / (MASS + SPINNING)
    lags = 0.025 + 0.04
    expected = np.trapezoid(speed / slowing, speed) + lags * speed[-1]
    assert found["stopping_distance"] == pytest.approx(expected, rel=0.02)
    assert found["mean_deceleration"] == pytest.approx(np.interp(15, speed, slowing), rel=0.02)


def test_abs_stops_shorter_than_locked_wheels():
    with_abs, locked = (driven(track_of(), "braking", abs=on)[1] for on in (True, False))
    assert with_abs["stopping_distance"] < 0.95 * locked["stopping_distance"]


def test_on_split_friction_abs_keeps_the_car_in_its_lane():
    with_abs, locked = (driven(track_of(), "split_mu", abs=on)[1] for on in (True, False))
    assert with_abs["drift"] < 0.5 and locked["mean_deceleration"] < 0.7 * G
    assert with_abs["heading_deviation"] < np.radians(5) < locked["heading_deviation"] / 5


def test_small_discs_fade_and_large_ones_do_not():
    def fade(capacity):
        discs = {f"brakes.heat_capacity_{axle}": capacity for axle in ("front", "rear")}
        return driven(track_of(discs), "fade", stops=6)[1]

    small, large = fade(1200.0), fade(2e4)
    assert small["stops"] == large["stops"] == 6
    assert large["first_deceleration"] == pytest.approx(5, rel=0.01)
    assert large["fade"] < 0.005 and small["fade"] > 0.1


def test_energy_at_constant_speed_is_the_road_load_over_the_efficiencies():
    lossless = {"motor_rear.loss_scale": 1e-3, "battery.resistance": 1e-4}
    _, found = driven(track_of(CAR | lossless), "constant_speed")
    auxiliary = 300 / 25
    assert found["energy_consumption"] == pytest.approx(
        road_load(25) / EFFICIENCY + auxiliary, rel=0.02
    )


@pytest.mark.parametrize("preset", ["electric_rear", "combustion_front"])
def test_the_driver_follows_the_nedc_by_the_pedals(preset):
    log, found = driven(track_of(preset=preset), "drive_cycle")
    assert found["speed_error"] < 2 / 3.6
    assert found["distance"] == pytest.approx(11013, rel=0.002)
    assert not np.any(log["throttle"].values * log["brake_pedal"].values)


@pytest.mark.parametrize("test", ["acceleration", "gradeability", "braking", "drive_step"])
def test_a_car_without_a_powertrain_is_told_what_to_add(test):
    track = Track(None, FullVehicle(), values_of(FullVehicle()))
    with pytest.raises(InputError, match="'powertrain: combustion_front'"):
        driven(track, test)
