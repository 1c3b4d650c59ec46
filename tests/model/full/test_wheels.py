"""Launching, stopping, holding and following a speed."""

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter1d

from identify.model.full.corners import WHEELS
from identify.model.parameter import GRAVITY


def test_it_launches_stops_and_holds_on_a_slope(pedalled, rise):
    def pedal(t):
        return rise(700, 2)(t) - rise(700, 7)(t)

    brakes = {f"brake_torque_{wheel}": lambda t: 700 - pedal(t) for wheel in WHEELS}
    car = pedalled.values({"aero.air_density": 0.0, "cg_to_front_axle": 1.35})
    log = pedalled.run(car, 40, grade=0.15, drive_torque_rl=pedal, drive_torque_rr=pedal, **brakes)
    radius = log["speed"][600] / log["wheel_speed_fl"][600]
    mass = 1500 + 2 * (car["wheel_inertia_front"] + car["wheel_inertia_rear"]) / radius**2
    pull = 1400 / radius - 1500 * GRAVITY * (np.sin(0.15) + 0.01)
    assert abs(log["x"][200]) < 0.03
    assert log["speed"][650] - log["speed"][550] == pytest.approx(pull / mass, rel=0.02)
    assert np.ptp(log["x"][1500:]) < 1e-3
    assert np.abs(log.wheels("wheel_speed")[1500:]).max() < 1e-3


def test_a_brake_too_weak_for_the_slope_lets_the_car_roll_back(pedalled):
    brakes = {f"brake_torque_{wheel}": 50.0 for wheel in WHEELS}
    assert pedalled.run(pedalled.values(), 4, grade=0.15, **brakes)["speed"][-1] < -3


def test_it_follows_a_noisy_speed_from_reverse_through_rest_to_a_hard_stop(following):
    time = np.arange(3001) * 0.01
    corners = np.interp(time, [0, 2, 4, 6, 14, 20, 24, 30], [-3, -3, 0, 0, 30, 30, 0, 0])
    true = gaussian_filter1d(corners, 15)
    logged = true + np.random.default_rng(1).normal(0, 0.03, len(time))
    rate = gaussian_filter1d(np.gradient(logged, 0.01), 5)
    log = following.run(following.values(), 30, speed=logged, speed_rate=rate, grade=0.05)
    assert np.abs(log["speed"] - true).max() < 0.08


def test_it_neither_spins_nor_winds_up_when_asked_for_more_than_the_grip(following, rise):
    def speed(t):
        return np.interp(t, [0, 2, 4, 20], [30, 30, 12, 12])

    inputs = {"speed": speed, "speed_rate": lambda t: -9.0 * ((t > 2) & (t < 4)), "surface": 3}
    log = following.run(following.values(), 20, steering_wheel_angle=rise(0.08, 0.5), **inputs)
    assert log["speed"][400] > 20
    assert np.abs(log["vy"] / log["vx"]).max() < 0.1
    assert np.abs(log.wheels("slip_ratio")).max() < 0.35
    assert log["speed"].min() > 11.5
    assert log["speed"][-1] == pytest.approx(12, abs=0.01)


def test_braking_on_split_friction_turns_the_car_towards_the_grip(following):
    inputs = {
        "speed": lambda t: 25 - 4 * t,
        "speed_rate": -4,
        "friction_fr": 0.2,
        "friction_rr": 0.2,
    }
    assert following.run(following.values(), 1.5, **inputs)["heading"][-1] > 0.02


def test_drive_torque_goes_to_the_driven_axle(following):
    car = following.values({"drive_share_front": 0.0})
    fx = following.run(car, 3, speed=lambda t: 5 + 2 * t, speed_rate=2).wheels("fx")[-1]
    assert fx[:2].max() < 0 < 1500 < fx[2:].min()


def test_an_open_differential_drives_a_slipping_wheel_and_a_gripping_one_alike(following):
    inputs = {"speed": lambda t: 10 + t, "speed_rate": 1, "friction_fl": 0.18}
    car = following.values({"drive_share_front": 1.0})
    opened, locked = (
        following.run(car | {"differential_locking": share}, 3, **inputs) for share in (0.0, 1.0)
    )
    assert opened["slip_ratio_fl"][-1] > 0.06
    assert opened["fx_fl"][-1] == pytest.approx(opened["fx_fr"][-1], rel=0.01)
    assert locked["fx_fr"][-1] > 1.05 * locked["fx_fl"][-1]


def test_braking_in_a_bend_below_the_limit_keeps_the_stated_brake_share(following, textbook):
    car = following.values(
        textbook | {"brake_share_front": 0.6, "tyre_front.cornering_stiffness": 12.0}
    )
    inputs = {"speed": lambda t: 25 - 3 * t, "speed_rate": -3, "steering_wheel_angle": 0.5}
    log = following.run(car, 2, **inputs)
    fl, fr, rl, rr = log.wheels("fx")[-1]
    assert 0.025 < abs(log["slip_angle_rl"][-1]) < 0.06
    assert (rl + rr) / (fl + fr + rl + rr) == pytest.approx(0.4, abs=0.005)
