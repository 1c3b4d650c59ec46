"""Synthetic logs of the textbook bicycle model, integrated by SciPy and not by vehid."""

import numpy as np
import pandas as pd
from scipy.signal import chirp, lsim

MASS, WHEELBASE, A, RATIO = 1500.0, 2.7, 1.2, 16.0
B = WHEELBASE - A
INERTIA, FRONT, REAR = 2400.0, 95e3, 130e3
STATED = {"mass": "1500 kg", "wheelbase": WHEELBASE, "cg_to_front_axle": A, "steering_ratio": RATIO}
TIME = np.arange(0, 16, 0.01)


def steady_yaw_gain(speed, mass=MASS):
    """Per steering-wheel angle."""
    understeer = mass / WHEELBASE * (B / FRONT - A / REAR)
    return speed / (WHEELBASE + understeer * speed**2) / RATIO


def drive(speed, steering, lag=1e-3, noise=1.0, seed=0):
    """A plain log. The road wheels follow the steering wheel with a first-order `lag`, in s."""
    front = FRONT * np.array([-1 / speed, -A / speed, 1])
    rear = REAR * np.array([-1 / speed, B / speed, 0])
    ay, yaw_acceleration = (front + rear) / MASS, (A * front - B * rear) / INERTIA
    dynamics = [ay - [0, speed, 0], yaw_acceleration, [0, 0, -1 / lag]]
    system = (dynamics, [[0], [0], [1 / (lag * RATIO)]], [[0, 1, 0], ay], np.zeros((2, 1)))
    outputs = lsim(system, steering, TIME)[1]
    outputs += noise * np.random.default_rng(seed).normal(0, [0.001, 0.02], outputs.shape)
    inputs = {"time": TIME, "speed": speed, "steering_wheel_angle": steering}
    return pd.DataFrame(inputs | {"yaw_rate": outputs[:, 0], "ay": outputs[:, 1]})


def runs(lag=1e-3):
    fade_in = np.clip(TIME - 1, 0, 1)
    sweep = 0.3 * fade_in * chirp(TIME, 0.1, TIME[-1], 2.0, phi=-90)
    weave = 0.25 * fade_in * np.sin(2.5 * TIME)
    return [
        {"name": "sweep", "use": "calibration", "data": drive(25.0, sweep, lag, seed=1)},
        {"name": "slow", "use": "calibration", "data": drive(14.0, -1.5 * sweep, lag, seed=2)},
        {"name": "weave", "use": "validation", "data": drive(22.0, weave, lag, seed=3)},
    ]
