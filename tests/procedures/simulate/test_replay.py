import numpy as np
import pytest

from identify.campaign.run import Sensor
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.model.linear import LinearVehicle
from identify.model.single_track import SingleTrackVehicle
from identify.procedures.simulate.replay import Replay, read_sensors
from identify.signals.delay import delayed
from tests.cars import clock, run_of, simulate, values_of

LINEAR = LinearVehicle()
TIME = clock(6)
WEAVE = {"speed": 25.0, "steering_wheel_angle": 0.5 * np.sin(TIME**2 / 2)}


def weave(**sensors):
    return simulate(LINEAR, values_of(LINEAR), run_of(TIME, sensors, **WEAVE))


@pytest.mark.parametrize("samples", [-3.3, 0.0, 0.25, 6.5, 7.0])
def test_a_delay_shifts_a_sine(samples):
    index = np.arange(200.0)
    shifted = delayed(np.sin(0.1 * index), samples)
    assert shifted[10:-10] == pytest.approx(np.sin(0.1 * (index - samples))[10:-10], abs=2e-5)


def test_a_forward_accelerometer_adds_the_yaw_acceleration():
    at_cg, forward = weave(), weave(ay=Sensor(position=(0.9, 0.0, 0.0)))
    lever = 0.9 * np.gradient(at_cg["yaw_rate"], TIME)
    assert (forward["ay"] - at_cg["ay"])[1:-1] == pytest.approx(lever[1:-1], abs=2e-3)


def test_a_sideslip_sensor_at_the_rear_sees_the_yaw_rate():
    at_cg, rear = weave(), weave(sideslip=Sensor(position=(-2.0, 0.0, 0.0)))
    expected = np.arctan(np.tan(at_cg["sideslip"]) - 2.0 * at_cg["yaw_rate"] / 25.0)
    assert rear["sideslip"] == pytest.approx(expected, abs=1e-6)


def test_a_level_accelerometer_reads_no_gravity():
    vehicle = SingleTrackVehicle()
    run = run_of(clock(8), {"ay": Sensor(frame="level")}, speed=20.0, steering_wheel_angle=0.4)
    steady = simulate(vehicle, values_of(vehicle), run)
    assert steady["ay"][-1] == pytest.approx(20.0 * steady["yaw_rate"][-1], rel=1e-5)


def test_a_stated_offset_and_delay_are_in_the_reading():
    true, read = weave(), weave(yaw_rate=Sensor(offset=0.01, delay=0.05))
    assert read["yaw_rate"][5:] == pytest.approx(true["yaw_rate"][:-5] + 0.01, abs=1e-12)


def test_a_late_steering_sensor_makes_the_response_early():
    true, read = weave(), weave(steering_wheel_angle=Sensor(delay=0.05))
    assert read["yaw_rate"][100:-5] == pytest.approx(true["yaw_rate"][105:], abs=1e-6)


@pytest.mark.parametrize("vehicle", [LINEAR, SingleTrackVehicle()], ids=lambda v: v.name)
def test_jacobians_match_finite_differences(vehicle):
    sensors = {"ay": Sensor(position=(0.9, 0.1, 0.2))}
    replay = Replay.of(vehicle, run_of(TIME, sensors, ax=np.cos(TIME), **WEAVE))
    values = values_of(vehicle) | {
        "ay.offset": 0.1,
        "ay.delay": 0.033,
        "steering_wheel_angle.offset": 0.01,
        "steering_wheel_angle.delay": 0.012,
    }
    engine = select_engine("auto")
    (exact,) = read_sensors(engine, [replay], values, tuple(values))

    for column, name in enumerate(values):
        step = 1e-5 * (abs(values[name]) or 1e-2)
        (above,), (below,) = (
            read_sensors(engine, [replay], values | {name: values[name] + sign * step})
            for sign in (1, -1)
        )
        for channel, reading in exact.items():
            change = above[channel].values - below[channel].values
            assert 2 * step * reading.sensitivities[:, column] == pytest.approx(
                change, abs=1e-6 * np.abs(change).max() + 1e-13
            ), (name, channel)


def test_a_gap_in_an_input_is_not_trusted_until_the_car_has_forgotten_it():
    steering = WEAVE["steering_wheel_angle"].copy()
    steering[200:250] = np.nan
    replay = Replay.of(LINEAR, run_of(TIME, speed=25.0, steering_wheel_angle=steering))
    assert replay.bridged[200:340].all()
    assert not replay.bridged[:199].any()
    assert not replay.bridged[351:].any()


@pytest.mark.parametrize(
    ("run", "message"),
    [
        (run_of(TIME, speed=10.0), "no 'road_wheel_angle' or 'steering_wheel_angle'"),
        (run_of(TIME, steering_wheel_angle=0.0), "no 'speed'"),
        (run_of(clock(0.5), speed=10.0, steering_wheel_angle=0.0), "span 0.5 s"),
    ],
)
def test_a_run_that_cannot_drive_the_model_is_refused(run, message):
    with pytest.raises(InputError, match=message):
        Replay.of(LINEAR, run)
