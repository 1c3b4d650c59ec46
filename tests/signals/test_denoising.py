import numpy as np
import pytest

from identify.model.single_track import SingleTrackVehicle
from identify.procedures.simulate.replay import Replay
from tests.cars import clock, run_of

TIME = clock(30)
BRAKING = 25.0 - 5.0 * np.clip(TIME - 20, 0, 3)
QUIET = slice(200, 1700)


def inputs(speed, steering=0.0):
    run = run_of(TIME, speed=speed, steering_wheel_angle=steering)
    return Replay.of(SingleTrackVehicle(), run).inputs


def test_noise_on_the_speed_does_not_become_acceleration_and_a_stop_stays_sharp():
    noisy = BRAKING + np.random.default_rng(0).normal(0, 0.05 / 3.6, len(TIME))
    clean, found = inputs(BRAKING)["speed_rate"], inputs(noisy)["speed_rate"]
    # Smoothed over 50 ms alone, this noise is 0.047 m/s².
    assert found[QUIET].std() < 0.008
    assert found == pytest.approx(clean, abs=0.25)


def test_a_speed_in_whole_km_per_hour_gives_a_steady_acceleration():
    rounded = np.round(3.6 * (10.0 + 0.5 * TIME)) / 3.6
    assert inputs(rounded)["speed_rate"][200:-200] == pytest.approx(0.5, abs=0.3)


def test_clean_inputs_pass_as_they_are():
    steering = np.sin(0.3 * TIME**2) + 0.5 * np.clip(5 * (TIME - 9), 0, 1)
    found = inputs(25.0 + np.sin(TIME), steering)
    assert found["steering_wheel_angle"] == pytest.approx(steering, abs=2e-3)
    assert found["speed"] == pytest.approx(25.0 + np.sin(TIME), abs=1e-3)


@pytest.mark.parametrize(("rate", "frequency"), [(10, 2.0), (10, 3.0), (25, 3.0)])
def test_quick_steering_in_a_slow_log_is_not_taken_for_noise(rate, frequency):
    time = np.arange(0, 30, 1 / rate)
    steering = np.sin(2 * np.pi * frequency * time)
    replay = Replay.of(SingleTrackVehicle(), run_of(time, speed=20, steering_wheel_angle=steering))
    expected = np.interp(replay.time, time, steering)
    assert replay.inputs["steering_wheel_angle"] == pytest.approx(expected, abs=0.02)
