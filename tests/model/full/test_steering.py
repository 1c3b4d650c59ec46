"""The steering system alone, and on the car."""

import numpy as np
import pytest

from identify.model.full.steering.assist import BOOST, FADE, SENSOR_KNOTS, SPEED_KNOTS, Assist
from identify.model.full.steering.system import Steering, pinion_radius
from identify.model.full.vehicle import FullVehicle

LOSSES = ("column_friction", "rack_friction", "motor_friction", "backlash")
IDEAL = {
    **{f"steering.{name}": 0.0 for name in LOSSES},
    "steering.forward_efficiency": 1.0,
    "steering.reverse_efficiency": 1.0,
}
UNDAMPED = {"steering.column_damping": 0.0, "steering.rack_damping": 0.0}
UNASSISTED = IDEAL | {"steering.assist_gain": 0.0}


@pytest.fixture(scope="module")
def rig(bench_for):
    return bench_for(Steering(), FullVehicle())


def there_and_back(t):
    return np.interp(t, [0, 1, 5, 9], [0, 0, 2, 0])


@pytest.mark.parametrize("place", ["column", "pinion", "rack"])
@pytest.mark.parametrize("knot", [0, 3])
def test_hand_torque_and_assist_share_the_load_as_the_map_says(bench_for, rise, place, knot):
    rig = bench_for(Steering(Assist("electric", place)), FullVehicle())
    car = rig.values(IDEAL | {"steering.assist_gain": 1.0})
    hand, assist = SENSOR_KNOTS[8], BOOST[8] * FADE[knot]
    force = (hand + assist) / pinion_radius(car)
    log = rig.run(car, 4, rack_force=rise(force), speed=SPEED_KNOTS[knot])
    assert log["steering_torque"][-1] == pytest.approx(hand, rel=1e-3)
    assert log["sensor_torque"][-1] == pytest.approx(hand, rel=1e-3)
    through_disc = hand + assist if place == "column" else hand
    twist = hand / car["steering.torsion_bar_stiffness"]
    twist += through_disc / car["steering.hardy_disc_stiffness"]
    assert log["rack"][-1] == pytest.approx(-twist * pinion_radius(car), rel=1e-3)


def test_assist_can_come_from_outside(bench_for, rise):
    inputs = ("steering_wheel_angle", "rack_force", "speed", "assist_torque")
    rig = bench_for(Steering(inputs=inputs), FullVehicle())
    car = rig.values(IDEAL)
    log = rig.run(car, 5, rack_force=rise(12 / pinion_radius(car)), assist_torque=rise(10))
    assert log["steering_torque"][-1] == pytest.approx(2, rel=1e-3)


def test_the_motor_runs_out_of_torque_at_speed(rig):
    car = rig.values(IDEAL | UNDAMPED | {"steering.motor_torque": 2.0})
    load = 30 / pinion_radius(car)
    log = rig.run(car, 3, rack_force=load, steering_wheel_angle=lambda t: 15 * t)
    assert log["assist_torque"][-1] == pytest.approx(20 * 2.0 * 0.3, rel=0.01)


def test_friction_opens_a_loop_of_twice_its_size(rig):
    car = rig.values(
        UNASSISTED | UNDAMPED | {"steering.rack_friction": 100, "steering.column_friction": 0.3}
    )
    car["steering.column_damping"] = 0.02
    torque = rig.run(car, 9, steering_wheel_angle=there_and_back)["steering_torque"]
    assert torque[400] - torque[800] == pytest.approx(
        2 * (0.31 + 100 * pinion_radius(car)), rel=0.02
    )


def test_efficiency_costs_torque_forwards_and_hides_load_backwards(rig):
    lossy = {"steering.forward_efficiency": 0.8, "steering.reverse_efficiency": 0.6}
    car = rig.values(UNASSISTED | UNDAMPED | lossy)
    inputs = {"steering_wheel_angle": there_and_back, "rack_force": 4 / pinion_radius(car)}
    torque = rig.run(car, 9, **inputs)["steering_torque"]
    np.testing.assert_allclose(torque[[480, 880]], [4 / 0.8, 4 * 0.6], rtol=0.01)


def test_backlash_lets_the_rack_float(rig, rise):
    tight = rig.values(UNASSISTED)
    loose = tight | {"steering.backlash": 0.02}
    racks = [rig.run(car, 5, rack_force=rise(-800))["rack"][-1] for car in (tight, loose)]
    assert (racks[1] - racks[0]) / pinion_radius(tight) == pytest.approx(0.01, rel=0.03)


def test_a_rigid_column_follows_a_fast_wheel_exactly_under_any_load(rig):
    car = rig.values({"steering.flexibility": 0.0})
    log = rig.run(car, 2, steering_wheel_angle=lambda t: np.sin(20 * t), rack_force=3000)
    np.testing.assert_allclose(
        log["rack"], pinion_radius(car) * np.sin(20 * log["time"]), atol=1e-12
    )


def test_the_universal_joint_follows_cardans_law(rig):
    car = rig.values({"steering.flexibility": 0.0, "steering.joint_angle": 0.4})
    log = rig.run(car, 3, steering_wheel_angle=lambda t: t / 2)
    exact = np.arctan(np.tan(log["time"] / 2) / np.cos(0.4)) * np.cos(0.4)
    np.testing.assert_allclose(log["rack"] / pinion_radius(car), exact, atol=0.006)


def test_the_hand_feels_every_inertia(rig):
    car = rig.values(UNASSISTED | UNDAMPED | {"steering.flexibility": 0.0})
    log = rig.run(car, 2, step=1e-3, steering_wheel_angle=lambda t: 5 * t**2)
    parts = {"wheel_inertia": 1, "column_inertia": 1, "motor_inertia": 20**2}
    parts |= {"road_wheel_inertia": 1 / 15**2, "rack_mass": pinion_radius(car) ** 2}
    inertia = sum(car[f"steering.{name}"] * gearing for name, gearing in parts.items())
    assert log["steering_torque"][-1] == pytest.approx(10 * inertia, rel=0.04)


def test_the_torque_of_an_angle_driven_run_steers_the_same_path(following, rise):
    car = following.values()
    by_angle = following.run(car, 6, speed=20, steering_wheel_angle=rise(0.5, 2, 1.5))
    torque = by_angle["steering_torque"]
    by_torque = following.run(car, 6, speed=20, steering_torque=torque, torque_steered=1)
    np.testing.assert_allclose(
        by_torque["steering_wheel_angle"], by_angle["steering_wheel_angle"], atol=0.01
    )


def test_a_released_wheel_returns(following, rise):
    inputs = {"steering_wheel_angle": rise(0.7, 1), "torque_steered": lambda t: t > 4}
    log = following.run(following.values(), 9, speed=20, **inputs)
    assert log["steering_torque"][399] > 3
    assert np.abs(log["steering_torque"][402:]).max() < 1e-9
    assert np.abs(np.diff(log["rack"])).max() < 1e-3
    assert abs(log["yaw_rate"][-1]) < 0.1 * log["yaw_rate"][399]


def test_parking_takes_the_tyres_bore_torque_and_rolling_relieves_it(following, textbook, rise):
    car = following.values(textbook | {"front.ackermann": 0.0})
    parked, rolling = (
        following.run(car, 6, speed=speed, steering_wheel_angle=rise(6, 1, 5)) for speed in (0, 1.5)
    )
    bore_torque = 2 * car["tyre_front.nominal_load"] * car["tyre_front.bore_radius"]
    assert parked["rack_force"][500] * car["front.steering_arm"] == pytest.approx(
        bore_torque, rel=0.05
    )
    assert rolling["rack_force"][500] < 0.3 * parked["rack_force"][500]


def test_cornering_force_loads_the_rack_through_the_trail(following, textbook, rise):
    car = following.values(textbook | {"front.caster_trail": 0.03, "tyre_front.bore_radius": 1e-3})
    log = following.run(car, 5, speed=25, steering_wheel_angle=rise(0.2))
    fy, fz = (log.wheels(name)[-1, :2].sum() for name in ("fy", "fz"))
    # The kingpin axis rolls with the body.
    on_links = fy + fz * log["roll"][-1] - 2 * car["front.unsprung_mass"] * log["ay"][-1]
    assert log["rack_force"][-1] * car["front.steering_arm"] == pytest.approx(
        0.03 * on_links, rel=0.03
    )
