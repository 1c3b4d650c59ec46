"""The lever arm against the motion of a point that is fixed on a turning, rolling body."""

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from identify.assess.external import at_sensors
from identify.campaign.run import Sensor
from identify.errors import InputError
from identify.model.parameter import GRAVITY
from identify.model.sensors import lever_acceleration, lever_velocity
from identify.procedures.standard.sensors import at_centre_of_gravity
from tests.cars import clock, run_of

TIME, POSITION = clock(6), (1.4, 0.5, -0.3)
LATERAL = ("ay", "vy", "sideslip")
SPEED, VY, AY = 8.0, 1.5 * np.sin(TIME), 5 * np.cos(2 * TIME)


def attitude(time):
    angles = [0.6 * np.sin(2 * time), 0.05 * np.sin(4 * time), 0.15 * np.cos(3 * time)]
    return Rotation.from_euler("ZYX", np.column_stack(angles))


def rates(time, h=1e-4):
    return (attitude(time - h).inv() * attitude(time + h)).as_rotvec() / (2 * h)


def of_the_point(h=1e-4):
    """Its velocity and acceleration relative to the centre, by differences of its position."""
    before, now, after = (attitude(TIME + step).apply(POSITION) for step in (-h, 0, h))
    into_body = attitude(TIME).inv().apply
    return into_body((after - before) / (2 * h)), into_body((after - 2 * now + before) / h**2)


VELOCITY, ACCELERATION = of_the_point()
BODY = dict(zip(("roll_rate", "pitch_rate", "yaw_rate"), rates(TIME).T, strict=True), speed=SPEED)
AT_CENTRE = {"ay": AY, "vy": VY, "sideslip": np.arctan(VY / SPEED)}
AT_SENSOR = {
    "ay": AY + ACCELERATION[:, 1],
    "vy": VY + VELOCITY[:, 1],
    "sideslip": np.arctan((VY + VELOCITY[:, 1]) / (SPEED + VELOCITY[:, 0])),
}


def assert_close(log, expected):
    for name, tolerance in zip(LATERAL, (5e-3, 1e-6, 1e-4), strict=True):
        assert log[name].values[5:-5] == pytest.approx(expected[name][5:-5], abs=tolerance), name


def test_the_models_lever_arm_is_that_of_a_rigid_body():
    changes = (rates(TIME + 1e-4) - rates(TIME - 1e-4)) / 2e-4
    arm, now = np.array(POSITION), rates(TIME)
    assert np.abs(lever_velocity(arm, now) - VELOCITY).max() < 1e-6
    assert np.abs(lever_acceleration(arm, now, changes) - ACCELERATION).max() < 1e-5


def test_a_simulated_log_is_moved_to_the_sensors():
    log = run_of(TIME, **BODY, **AT_CENTRE).log
    assert_close(at_sensors(log, dict.fromkeys(LATERAL, POSITION)), AT_SENSOR)


def test_a_measured_log_is_moved_to_the_centre():
    sensors = dict.fromkeys(LATERAL, Sensor(POSITION, "level"))
    assert_close(at_centre_of_gravity(run_of(TIME, sensors, **BODY, **AT_SENSOR)), AT_CENTRE)


def test_gravity_and_tilt_are_taken_out_of_a_body_fixed_accelerometer():
    roll = 0.1 * np.cos(2 * TIME)
    level = np.column_stack([0 * TIME, AY, GRAVITY + 0 * TIME])
    reading = Rotation.from_euler("x", roll[:, None]).inv().apply(level)[:, 1]
    assert at_centre_of_gravity(run_of(TIME, ay=reading, roll=roll))["ay"].values == pytest.approx(
        AY
    )


def test_a_sensor_above_the_centre_needs_the_simulated_roll_rate():
    with pytest.raises(InputError, match=r"position\.ay needs roll_rate"):
        at_sensors(run_of(TIME, ay=AY, yaw_rate=0.1).log, {"ay": POSITION})
