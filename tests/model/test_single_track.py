import jax
import numpy as np
import pytest

from identify.engine.select import select_engine
from identify.engine.xla import rollout
from identify.model.full.vehicle import FullVehicle
from identify.model.linear import LinearVehicle
from identify.model.single_track import SingleTrackVehicle
from identify.procedures.simulate.replay import Replay, read_sensors
from tests.cars import clock, run_of, simulate, values_of

VEHICLE = SingleTrackVehicle()
M, L, A, B, CF, CR, G = 1500.0, 2.7, 1.2, 1.5, 90e3, 120e3, 9.80665
AXLES = {"cornering_stiffness_front": CF, "cornering_stiffness_rear": CR}
NO_DRAG = {"drag_area": 0.0}
TYRES_ALONE = {**NO_DRAG, "steered_force_coupling": 0.0}


def understeer_gradient(values, **inputs):
    speed, steer = 25.0, 0.002
    run = run_of(clock(8), speed=speed, steering_wheel_angle=16 * steer, **inputs)
    yaw_rate = simulate(VEHICLE, values, run)["yaw_rate"][-1]
    return (steer - L * yaw_rate / speed) / (speed * yaw_rate)


def test_understeer_is_the_sum_of_its_textbook_parts():
    values = values_of(
        VEHICLE,
        **AXLES,
        **NO_DRAG,
        steering_compliance=2e-6,
        roll_steer_front=-0.08,
        roll_steer_rear=0.03,
    )
    tyres = M / L * (B / CF - A / CR)
    compliance = 2e-6 * M * B / L
    roll_steer = (0.08 + 0.03) * values["roll_gradient"]
    assert understeer_gradient(values) == pytest.approx(tyres + compliance + roll_steer, rel=2e-3)


def test_braking_moves_load_and_stiffness_to_the_front():
    load_alone = {"steering_compliance": 0.0, "stiffness_load_exponent": 1.0, "combined_slip": 0.0}
    values = values_of(VEHICLE, **AXLES, **load_alone, **TYRES_ALONE, cg_height=0.5)
    front, rear = CF * (1 + 0.5 / (G * B)), CR * (1 - 0.5 / (G * A))
    expected = M / L * (B / front - A / rear)
    assert understeer_gradient(values, ax=-1.0) == pytest.approx(expected, rel=2e-3)


def test_driving_takes_side_force_from_the_driven_axle():
    no_transfer = {**TYRES_ALONE, "cg_height": 0.0, "steering_compliance": 0.0}
    values = values_of(VEHICLE, **AXLES, **no_transfer, drive_share_front=1.0, friction_front=1.0)
    ellipse = np.sqrt(1 - (1.0 / (G * B / L)) ** 2)
    expected = M / L * (B / (CF * ellipse) - A / CR)
    assert understeer_gradient(values, ax=1.0) == pytest.approx(expected, rel=3e-3)


def test_the_body_leans_out_of_the_turn_and_the_accelerometer_feels_it():
    values = values_of(VEHICLE, roll_gradient=0.01)
    steady = simulate(VEHICLE, values, run_of(clock(8), speed=20.0, steering_wheel_angle=0.4))
    level_ay, roll = 20.0 * steady["yaw_rate"][-1], steady["roll"][-1]
    assert level_ay > 1
    assert roll == pytest.approx(0.01 * level_ay, rel=1e-4)
    assert steady["ay"][-1] == pytest.approx(level_ay * np.cos(roll) + G * np.sin(roll), rel=1e-4)


def test_grip_limits_lateral_acceleration():
    values = values_of(VEHICLE, friction_front=0.8, friction_rear=1.1)
    time = clock(60)
    ramp = simulate(VEHICLE, values, run_of(time, speed=30.0, road_wheel_angle=0.005 * time))
    assert 30.0 * ramp["yaw_rate"].max() == pytest.approx(0.8 * G, rel=0.03)


def test_without_its_extras_it_is_the_linear_model():
    plain = {"relaxation_length_front": 0.01, "relaxation_length_rear": 0.01}
    values = values_of(VEHICLE, **AXLES, **plain, roll_gradient=1e-3, roll_arm=0.0)
    time = clock(6)
    steer = 1e-3 * np.sin(time**2 / 2)
    run = run_of(time, speed=25.0, road_wheel_angle=steer, rear_wheel_angle=0.3 * steer)
    expected = simulate(LinearVehicle(), values, run)["yaw_rate"]
    assert simulate(VEHICLE, values, run)["yaw_rate"] == pytest.approx(
        expected, abs=0.02 * expected.max()
    )


SPEEDS = {
    "rest": lambda t: 0 * t,
    "launch": lambda t: np.clip(t - 1, 0, 2),
    "2 km/h": lambda t: 0 * t + 2 / 3.6,
    "reverse": lambda t: 0 * t - 2,
    "through zero": lambda t: np.clip(2 - t, -2, 2),
}


@pytest.mark.parametrize("vehicle", [LinearVehicle(), VEHICLE], ids=lambda v: v.name)
@pytest.mark.parametrize("profile", SPEEDS)
def test_slow_driving_follows_the_wheels_with_finite_gradients(vehicle, profile):
    time = clock(8)
    speed = SPEEDS[profile](time)
    replay = Replay.of(vehicle, run_of(time, speed=speed, steering_wheel_angle=1.6))
    values = values_of(vehicle)
    free = tuple(parameter.name for parameter in vehicle.parameters())

    (readings,) = read_sensors(select_engine("auto"), [replay], values, free)

    assert readings["yaw_rate"].values[-1] == pytest.approx(speed[-1] * 0.1 / L, rel=0.02, abs=1e-9)
    assert np.abs(readings["ay"].values).max() < 0.5
    assert all(np.isfinite(reading.sensitivities).all() for reading in readings.values())


@pytest.mark.slow
def test_reverse_mode_gradients_are_finite_from_rest():
    time = clock(3)
    run = run_of(time, speed=np.clip(time - 1, 0, 2), steering_wheel_angle=0.0)
    replay = Replay.of(VEHICLE, run)
    drive = replay.drive(values_of(VEHICLE))

    def total(values):
        return rollout(replay.stepper, drive._replace(values=values)).sum()

    gradient = jax.grad(total)(dict(drive.values))
    assert all(np.isfinite(slope).all() for slope in gradient.values())


def test_without_an_ax_channel_the_speed_gives_it():
    time, values = clock(6), values_of(VEHICLE)
    braking = {"speed": 30.0 - 3 * np.clip(time - 1, 0, 9), "steering_wheel_angle": 0.2}
    derived = simulate(VEHICLE, values, run_of(time, **braking))
    ax = -3.0 * (time > 1) - derived["yaw_rate"] * derived["sideslip"] * braking["speed"]
    logged, ignored = (simulate(VEHICLE, values, run_of(time, ax=a, **braking)) for a in (ax, 0.0))
    assert derived["yaw_rate"][200:] == pytest.approx(logged["yaw_rate"][200:], rel=2e-3)
    assert derived["yaw_rate"][300] > 1.05 * ignored["yaw_rate"][300]


def test_downforce_adds_its_share_of_grip_to_each_axle():
    aero = {"downforce_area": 4.0, "downforce_share_front": 0.5, "grip_load_exponent": 1.0}
    values = values_of(VEHICLE, **aero, **NO_DRAG, friction_front=0.8, friction_rear=1.2)
    time = clock(60)
    ramp = simulate(VEHICLE, values, run_of(time, speed=50.0, road_wheel_angle=0.004 * time))
    front_load = M * G * B / L + 0.5 * 1.205 / 2 * 4.0 * 50.0**2
    assert 50.0 * ramp["yaw_rate"].max() == pytest.approx(0.8 * front_load * L / B / M, rel=0.03)


def test_front_drive_pulls_the_car_into_a_tight_turn():
    """In a steady turn the front axle's side force is m ay b / L, whatever part the drive gives."""
    plain = {**NO_DRAG, "combined_slip": 0.0, "stiffness_load_exponent": 0.0}
    run = run_of(clock(8), speed=6.0, road_wheel_angle=0.4)

    def front_slip(drive_share):
        values = values_of(VEHICLE, **AXLES, **plain, drive_share_front=drive_share)
        end = {name: x[-1] for name, x in simulate(VEHICLE, values, run).items()}
        return 0.4 - np.arctan(np.tan(end["sideslip"]) + A * end["yaw_rate"] / 6.0), end

    (rear_driven, end), (front_driven, _) = front_slip(0.0), front_slip(1.0)
    ay = 6.0 * end["yaw_rate"]
    tyre_force = M * ay * B / L / np.cos(0.4)
    drive = tyre_force * np.sin(0.4) - M * ay * np.tan(end["sideslip"])
    relief = drive * np.tan(0.4) / tyre_force
    assert 1 - front_driven / rear_driven == pytest.approx(relief, rel=0.15)


def test_a_bend_that_is_banked_for_its_speed_needs_no_side_force():
    speed, curvature = 25.0, 0.005
    bank = -np.arctan(speed**2 * curvature / G)
    steer = L * curvature * np.cos(bank)
    run = run_of(clock(10), speed=speed, road_wheel_angle=steer, bank=bank)
    end = {name: x[-1] for name, x in simulate(VEHICLE, values_of(VEHICLE), run).items()}
    assert end["yaw_rate"] == pytest.approx(speed * curvature * np.cos(bank), rel=1e-3)
    assert (end["ay"], end["roll"]) == pytest.approx((0.0, bank), abs=3e-3)


def test_a_grade_moves_load_as_an_acceleration_does():
    values = values_of(VEHICLE, **AXLES)
    uphill = understeer_gradient(values, grade=np.arcsin(1 / G))
    assert uphill == pytest.approx(understeer_gradient(values, ax=1.0), rel=5e-3)
    assert uphill > 1.05 * understeer_gradient(values)


@pytest.mark.parametrize("vehicle", [VEHICLE, FullVehicle()], ids=lambda v: v.name)
def test_progression_tightens_a_parking_turn(vehicle):
    run = run_of(clock(8), speed=1.5, road_wheel_angle=0.3)
    plain, progressive = (
        simulate(vehicle, values_of(vehicle, steering_progression=p), run)["yaw_rate"][-1]
        for p in (0.0, 1.0)
    )
    assert plain == pytest.approx(1.5 * np.tan(0.3) / L, rel=0.03)
    assert progressive == pytest.approx(1.5 * np.tan(0.3 + 0.3**3) / L, rel=0.03)
    assert progressive > 1.07 * plain
