"""Symmetry, energy, solvers and derivatives of the whole car."""

import jax
import numpy as np
import pytest

from identify.model.common.basics import AXLES
from identify.model.full.corners import WHEELS
from identify.model.full.state import FullState
from identify.model.full.statics import Statics
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter import GRAVITY

MOTION = ("yaw_rate", "ay", "vy", "roll", "roll_rate", "fz_fl", "rack_force")
HANDLING = (*MOTION, "steering_torque")
CARS = [(250, 1.55), (1000, 2.4), (2300, 3.0), (10000, 4.5)]
FREE = (
    *("yaw_inertia", "cg_height", "front.wheel_rate", "front.roll_centre_height"),
    *("tyre_rear.scale_friction_y", "steering.rack_friction", "steering.flexibility"),
)
statics_of = jax.jit(Statics.of)


def apart(log, reference, names=HANDLING):
    """The largest difference after settling, as a share of each output's peak."""
    return max(
        np.abs(log[n] - reference[n])[150:].max() / np.abs(reference[n]).max() for n in names
    )


def test_left_and_right_turns_mirror_each_other(following, rise):
    def turn(sign):
        return following.run(
            following.values(),
            4,
            speed=lambda t: 25 - 2 * t,
            steering_wheel_angle=rise(0.7 * sign),
            rear_wheel_angle=rise(0.005 * sign),
            bank=0.03 * sign,
            wind_speed=8,
            wind_angle=sign,
        )

    left, right = turn(1), turn(-1)
    for name in ("yaw_rate", "ay", "roll", "y", "steering_torque", "rack"):
        np.testing.assert_allclose(left[name], -right[name], atol=1e-8)
    for name in ("fz", "travel", "wheel_speed"):
        np.testing.assert_allclose(
            left.wheels(name), right.wheels(name)[:, [1, 0, 3, 2]], atol=1e-6
        )


@pytest.mark.parametrize(("mass", "wheelbase"), CARS)
def test_mass_and_wheelbase_alone_give_a_mildly_understeering_car(following, rise, mass, wheelbase):
    car = following.values({"mass": mass, "wheelbase": wheelbase})
    steer = 4 * (wheelbase / 22**2 + 0.002)
    log = following.run(car, 7, speed=22, steering_wheel_angle=rise(15 * steer))
    in_g = log["ay"][-1] / GRAVITY
    assert 0.5 < np.degrees(steer - wheelbase * log["yaw_rate"][-1] / 22) / in_g < 3
    assert 2 < np.degrees(log["roll"][-1]) / in_g < 8
    assert 1 < log["steering_torque"][-1] < 8
    assert np.ptp(log["ay"][-100:]) < 0.01
    assert np.abs(log["az"][150:200]).max() < 0.01


@pytest.mark.parametrize(("mass", "wheelbase"), [(1500, 2.7), *CARS])
@pytest.mark.parametrize("channels", [MOTION, HANDLING], ids=["motion", "with steering torque"])
def test_halving_the_step_moves_no_output_by_half_a_percent(
    following, rise, mass, wheelbase, channels
):
    car = following.values({"mass": mass, "wheelbase": wheelbase})
    inputs = {
        "speed": 22,
        "steering_wheel_angle": rise(60 * (wheelbase / 22**2 + 0.002), lasting=0.2),
    }
    step = FullVehicle().driven_by(channels).time_step
    whole, half = (following.run(car, 5, step=dt, **inputs) for dt in (step, step / 2))
    assert apart(whole, half, channels) < 0.005


@pytest.mark.parametrize(("solver", "step"), [("rk4", 1e-3), ("euler", 1e-4)])
def test_the_solvers_agree(following, rise, solver, step):
    car, inputs = following.values(), {"speed": 22, "steering_wheel_angle": rise(0.5)}
    default = following.run(car, 4, step=following.dynamics.time_step, **inputs)
    assert apart(default, following.run(car, 4, solver, step, **inputs)) < 0.005


def test_a_coasting_car_never_gains_energy(pedalled, textbook):
    """With air and rolling resistance off, and the steering still, only slip and dampers act."""
    lossless = {name: 0.0 for name in textbook if name.endswith(("density", "resistance"))}
    car = pedalled.values(lossless)
    log = pedalled.run(car, 8, speed=25, road_wheel_angle=0.04)
    statics = statics_of(car)
    velocity = np.column_stack([log[n] for n in ("vx", "vy", "vz")])
    turning = np.column_stack([log[f"{n}_rate"] for n in ("roll", "pitch", "yaw")])
    travel, load = log.wheels("travel"), log.wheels("fz")
    bar = (travel - travel[:, [1, 0, 3, 2]]) / 2
    energy = (
        1500 * (velocity**2).sum(axis=1) / 2
        + ((turning @ np.array(statics.body.inertia)) * turning).sum(axis=1) / 2
        + log.wheels("wheel_speed") ** 2 @ np.array(statics.spin_inertia) / 2
        + travel**2 @ np.array(statics.axles["wheel_rate"]) / 2
        + bar**2 @ np.array(statics.axles["anti_roll_rate"]) / 2
        + (load - statics.load) ** 2 @ np.array(1 / statics.tyres["vertical_stiffness"]) / 2
    )
    assert np.diff(energy).max() < 0
    straight = pedalled.run(car, 20, speed=25)["vx"]
    assert 24.99 < straight[-1] <= straight[100]


def test_in_the_air_momentum_is_conserved(pedalled):
    """Springs, brakes and drive shafts are all internal, so they cannot turn or push the car."""
    rng = np.random.default_rng(0)
    loads = {"payload_mass": np.full(10, 20.0), "payload_position": rng.normal(0.2, 0.5, (10, 3))}
    car = pedalled.values({"aero.air_density": 0.0, "roll_yaw_product": 0.1} | loads)
    statics, dynamics = statics_of(car), pedalled.dynamics
    now = FullState.zeros(drive_states=4)._replace(
        attitude=np.array([1.0, 0, 0]),
        angular_velocity=np.array([0.5, -0.3, 0.8]),
        travel=np.array([1e-9, 0, 0, 0]),
        spin=np.array([70.0, 60, 50, 40]),
    )
    car |= {f"{a}.{n}": 0.0 for a in AXLES for n in ("static_toe", "static_camber")}
    inputs = dict.fromkeys(dynamics.inputs, 0.0) | {
        "drive_torque_rl": 300.0,
        "brake_torque_fr": 900.0,
    }
    rate = FullState.of(jax.jit(dynamics.evaluate)(car, now.flat(), inputs).rate, 4)

    body, turning, up = statics.body, now.angular_velocity, np.array([0, 0, 1.0])
    specific_force = rate.velocity + turning[2] * np.cross(up, now.velocity) + GRAVITY * up
    sliding = np.outer(body.unsprung_mass * rate.travel_rate, up)
    force = (
        body.mass * specific_force
        + sliding.sum(axis=0)
        + np.cross(rate.angular_velocity, body.first_moment)
    )
    force += np.cross(turning, np.cross(turning, body.first_moment))
    axis = np.array([0, 1.0, 0])
    momentum = body.inertia @ turning + (statics.spin_inertia @ now.spin) * axis
    moment = body.inertia @ rate.angular_velocity + np.cross(turning, momentum)
    moment += (statics.spin_inertia @ rate.spin) * axis + np.cross(
        body.first_moment, specific_force
    )
    moment += np.cross(body.wheel_centres.T, sliding).sum(axis=0)
    assert np.abs(rate.spin).max() > 100
    np.testing.assert_allclose([force, moment], 0, atol=1e-5)


def test_a_payloads_inertia_slows_the_yaw_response_as_the_cars_own_does(following, rise):
    car = following.values()
    inertia = np.zeros((10, 3))
    inertia[9, 2] = 800
    inputs = {"speed": 20, "steering_wheel_angle": rise(0.5)}
    laden = following.run(car | {"payload_inertia": inertia}, 3, **inputs)
    heavier = following.run(car | {"yaw_inertia": car["yaw_inertia"] + 800}, 3, **inputs)
    assert apart(laden, heavier) < 1e-9 < 0.03 < apart(laden, following.run(car, 3, **inputs))


def test_sensitivities_match_finite_differences(following, rise):
    car = following.values()
    inputs = {"speed": lambda t: 25 - 2 * t, "steering_wheel_angle": rise(0.7, 1.0)}
    log = following.run(car, 3, free=FREE, **inputs)
    for column, name in enumerate(FREE):
        change = 1e-6 * car[name]
        more, less = (
            following.run(car | {name: car[name] + d}, 3, **inputs) for d in (change, -change)
        )
        for output in HANDLING:
            expected = (more[output] - less[output]) / (2 * change)
            error = np.abs(log.sensitivities[output][:, column] - expected).max()
            assert error < 1e-4 * np.abs(expected).max(), (name, output)


EDGES = {
    "rest": ({}, {}, lambda log: np.abs(log["speed"]).max() < 0.01),
    "2 km/h": (
        {},
        {"speed": 2 / 3.6, "steering_wheel_angle": lambda t: 7 * np.sin(t)},
        lambda log: np.abs(log["speed"] - 2 / 3.6).max() < 0.03,
    ),
    "reverse": (
        {},
        {"speed": -4, "steering_wheel_angle": 2},
        lambda log: log["yaw_rate"][-1] == pytest.approx(-4 * 2 / 15 / 2.7, rel=0.05),
    ),
    "wheel lift": (
        {"cg_height": 0.7, "rear.anti_roll_rate": 9e4, "tyre_rear.scale_friction_y": 1.6},
        {"speed": 20, "steering_wheel_angle": lambda t: np.clip(t, 0, 1.3)},
        lambda log: log["fz_rl"].min() == 0,
    ),
    "spin": (
        {"tyre_rear.scale_friction_y": 0.5},
        {"speed": 30, "steering_wheel_angle": 1.0},
        lambda log: log["speed"].min() < 0,
    ),
}


@pytest.mark.parametrize("edge", EDGES)
def test_values_and_gradients_are_finite_at_the_edges(following, edge):
    stated, inputs, reached = EDGES[edge]
    log = following.run(following.values(stated), 6, free=FREE, **inputs)
    assert reached(log)
    assert all(np.isfinite(x).all() for x in (*log.values(), *log.sensitivities.values()))


def test_values_and_gradients_are_finite_through_a_locked_stop(pedalled, rise):
    brakes = {f"brake_torque_{wheel}": rise(4000, 0.5, 0.1) for wheel in WHEELS}
    log = pedalled.run(pedalled.values(), 7, free=FREE[:5], speed=20, **brakes)
    assert np.abs(log.wheels("wheel_speed")[120]).max() < 0.1 < 10 < log["vx"][120]
    assert 0.7 < -log["ax"][150] / GRAVITY < 1.1
    assert abs(log["vx"][-1]) < 0.01
    assert all(np.isfinite(x).all() for x in (*log.values(), *log.sensitivities.values()))
