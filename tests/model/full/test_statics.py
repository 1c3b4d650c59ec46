"""Loads, attitude and steady cornering against closed form."""

import numpy as np
import pytest

from identify.model.common.basics import front_axle_load, rear_axle_load
from identify.model.parameter import GRAVITY


def payload(mass, position, inertia=(0, 0, 0)):
    arrays = np.zeros(10), np.zeros((10, 3)), np.zeros((10, 3))
    arrays[0][3], arrays[1][3], arrays[2][3] = mass, position, inertia
    return dict(zip(("payload_mass", "payload_position", "payload_inertia"), arrays, strict=True))


def test_static_loads_follow_the_centre_of_gravity(following):
    car = following.values({"cg_to_front_axle": 1.0})
    log = following.run(car, 3)
    expected = np.repeat([1500 * GRAVITY * 1.7 / 5.4, 1500 * GRAVITY / 5.4], 2)
    np.testing.assert_allclose(log.wheels("fz")[-1], expected, rtol=1e-3)
    assert np.abs(log.wheels("travel")).max() < 5e-4


def test_a_payload_loads_the_wheels_by_the_lever_rule_from_the_start(following):
    car = following.values(payload(200, (-1.0, 0.3, 0.0)))
    log = following.run(car, 3)
    fl, fr, rl, rr = log.wheels("fz")[-1]
    weight = 200 * GRAVITY
    assert fl + fr + rl + rr == pytest.approx(1700 * GRAVITY, rel=1e-4)
    on_rear = weight * (car["cg_to_front_axle"] + 1.0) / 2.7
    assert rl + rr - rear_axle_load(car) == pytest.approx(on_rear, rel=0.04)
    assert (fl + rl - fr - rr) * car["track_front"] / 2 == pytest.approx(0.3 * weight, rel=0.1)
    for name in ("roll", "pitch", "travel_rl"):
        assert log[name][0] == pytest.approx(log[name][-1], rel=0.15)


def test_braking_transfers_load_by_the_height_of_the_centre_of_gravity(following, textbook):
    stiff = {"front.wheel_rate": 3e5, "rear.wheel_rate": 3e5}
    # A textbook's tyre rolls at its loaded radius.
    for axle in ("front", "rear"):
        stiff |= {f"tyre_{axle}.rolling_radius_d": 0.0, f"tyre_{axle}.rolling_radius_f": 1.0}
    car = following.values(textbook | stiff)
    log = following.run(car, 5, speed=lambda t: 30 - 4 * t, speed_rate=-4)
    transfer = log.wheels("fz")[-1, :2].sum() - front_axle_load(car)
    assert log["ax"][-1] == pytest.approx(-4, rel=5e-3)
    assert transfer == pytest.approx(1500 * 4 * car["cg_height"] / 2.7, rel=0.02)


def test_anti_dive_takes_the_braking_load_off_the_springs(following, textbook):
    car = following.values(textbook | {"brake_share_front": 1.0})
    full = car | {"front.anti_dive": car["cg_height"] / car["wheelbase"]}
    braking = {"speed": lambda t: 30 - 3 * t, "speed_rate": -3}
    dive, none = (following.run(c, 5, **braking)["travel_fl"][-1] for c in (car, full))
    assert dive > 0.015
    assert abs(none) < 0.08 * dive


@pytest.mark.parametrize("roll_centre", [0.0, 0.12])
def test_roll_and_lateral_load_transfer(pedalled, textbook, roll_centre):
    heights = {f"{axle}.roll_centre_height": roll_centre for axle in ("front", "rear")}
    car = pedalled.values(textbook | heights)
    log = pedalled.run(car, 5, speed=15, road_wheel_angle=0.015)
    ay, track, height = log["ay"][-1], car["track_front"], car["cg_height"]
    springs = np.array(
        [car[f"{a}.wheel_rate"] + car[f"{a}.anti_roll_rate"] for a in ("front", "rear")]
    )
    tyres = np.array([car[f"tyre_{a}.vertical_stiffness"] for a in ("front", "rear")])
    springs, tyres = springs * track**2 / 2, tyres * track**2 / 2
    through_links = (
        np.array([front_axle_load(car), rear_axle_load(car)]) / GRAVITY * ay * roll_centre
    )
    # Each axle carries (roll + links / springs) / (1 / springs + 1 / tyres).
    series = 1 / (1 / springs + 1 / tyres)
    overturning = 1500 * ay * height - (series * through_links / springs).sum()
    roll = overturning / (series.sum() - 1500 * GRAVITY * (height - roll_centre))
    fl, fr, rl, rr = log.wheels("fz")[-1]
    moments = np.array([fr - fl, rr - rl]) * track / 2
    assert log["roll"][-1] == pytest.approx(roll, rel=0.02)
    np.testing.assert_allclose(moments, series * (roll + through_links / springs), rtol=0.02)


@pytest.mark.parametrize("compliance", [0.0, -2e-6])
def test_understeer_gradient(pedalled, textbook, compliance):
    stated = {"tyre_front.cornering_stiffness": 12.0, "front.lateral_force_steer": compliance}
    car = pedalled.values(textbook | stated)
    log = pedalled.run(car, 5, speed=25, road_wheel_angle=0.003)
    gradient = (0.003 - 2.7 * log["yaw_rate"][-1] / log["vx"][-1]) / log["ay"][-1]
    of_tyres = (1 / 12 - 1 / car["tyre_rear.cornering_stiffness"]) / GRAVITY
    of_links = -compliance * front_axle_load(car) / 2 / GRAVITY
    assert gradient == pytest.approx(of_tyres + of_links, rel=0.01)


def test_drag_and_downforce(pedalled, textbook):
    air = {"aero.air_density": 1.2, "aero.area": 2.0, "aero.drag": 0.4, "aero.lift": -1.0}
    log = pedalled.run(pedalled.values(textbook | air), 3, speed=40)
    pressure = 1.2 / 2 * log["vx"][-1] ** 2 * 2.0
    assert log.wheels("fz")[-1].sum() - 1500 * GRAVITY == pytest.approx(pressure, rel=0.01)
    assert log["ax"][-1] == pytest.approx(-0.4 * pressure / 1500, rel=0.015)


def test_a_wind_from_the_left_pushes_leans_and_turns_the_car_to_the_right(following, rise):
    log = following.run(following.values(), 3, speed=25, wind_speed=rise(15), wind_angle=np.pi / 2)
    assert log["y"][-1] < -0.1
    assert log["heading"][-1] < 0
    assert log["roll"][235] > 0


def test_roll_and_pitch_are_against_the_horizon(following):
    log = following.run(following.values(), 4, grade=0.1, bank=0.05)
    # The body leans a little further downhill than the road does.
    assert -0.11 < log["pitch"][-1] < -0.1
    assert 0.05 < log["roll"][-1] < 0.057
    assert max(abs(log[name][-1]) for name in ("ax", "ay", "az")) < 0.02


@pytest.mark.parametrize(("surface", "friction"), [(0, 1.0), (1, 0.7), (3, 0.3), (4, 0.1)])
def test_the_surface_sets_the_grip_when_switched_mid_run(following, rise, surface, friction):
    inputs = {
        "speed": 20,
        "steering_wheel_angle": rise(2.2, 1.0, 10),
        "surface": rise(surface, 0.5),
    }
    assert (
        0.8
        < following.run(following.values(), 11, **inputs)["ay"].max() / friction / GRAVITY
        < 1.03
    )
