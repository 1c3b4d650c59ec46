"""The exponential solvers against the closed forms of a lag and of a damped oscillator."""

from dataclasses import dataclass

import jax.numpy as jnp
import numpy as np
import pytest

from identify.engine.native.engine import NativeEngine
from identify.engine.stepper import Drive, Stepper
from identify.model.dynamics import Evaluation
from tests.engine.toys import Lag, lag_drive

TIME = 0.01 * np.arange(200)
FREQUENCY, DAMPING = 20.0, 3.0


@dataclass(frozen=True)
class Oscillator:
    """x'' + 2 DAMPING x' + FREQUENCY² (x - u) = 0, released from x = 1."""

    inputs = ("u",)
    outputs = ("x",)

    def start(self, values, inputs):
        return jnp.array([1.0, 0.0])

    def evaluate(self, values, state, inputs):
        x, speed = state
        acceleration = FREQUENCY**2 * (inputs["u"] - x) - 2 * DAMPING * speed
        return Evaluation(jnp.array([speed, acceleration]), jnp.array([0, 2 * DAMPING]), {"x": x})


def error_on_a_ramp(solver, substeps):
    drive = Drive({}, TIME[:, None], 0.01, substeps)
    (response,) = NativeEngine().run(Stepper(Oscillator(), ("x",), solver), [drive])
    lag, ringing = 2 * DAMPING / FREQUENCY**2, np.sqrt(FREQUENCY**2 - DAMPING**2)
    cosine, sine = 1 + lag, (DAMPING * (1 + lag) - 1) / ringing
    free = np.exp(-DAMPING * TIME) * (
        cosine * np.cos(ringing * TIME) + sine * np.sin(ringing * TIME)
    )
    return np.abs(response.outputs[:, 0] - (TIME - lag + free)).max()


@pytest.mark.parametrize("solver", ["exponential", "multistep"])
def test_halving_the_step_quarters_the_error(solver):
    assert error_on_a_ramp(solver, 8) / error_on_a_ramp(solver, 16) == pytest.approx(4, rel=0.05)


def test_one_evaluation_a_step_is_as_accurate_as_two_on_a_smooth_motion():
    one, two = (error_on_a_ramp(solver, 5) for solver in ("multistep", "exponential"))
    assert two < 1e-3
    assert one == pytest.approx(two, rel=0.1)


@pytest.mark.parametrize("solver", ["exponential", "multistep"])
def test_a_decay_far_quicker_than_the_step_settles(solver):
    drive = lag_drive(5, 1, time_constant=1e-6)
    (response,) = NativeEngine().run(Stepper(Lag(), ("x",), solver), [drive])
    assert response.outputs[1:, 0] == pytest.approx(2, abs=1e-6)
