import tracemalloc
from dataclasses import dataclass

import jax.numpy as jnp
import numpy as np
import pytest

from identify.engine.native.engine import NativeEngine
from identify.engine.native.sensitivities import sweep
from identify.engine.precision import rough_sensitivities
from identify.engine.stepper import Drive, Stepper
from identify.engine.xla import XlaEngine
from identify.model.dynamics import Evaluation
from tests.engine.toys import LAG, lag_drive

FREE = ("time_constant", "gain", "start")


@pytest.mark.parametrize("engine", [NativeEngine, XlaEngine])
def test_a_lag_and_its_sensitivities_follow_the_closed_form(engine):
    (response,) = engine().run(LAG, [lag_drive(300, 20, unused=1.0)], (*FREE, "unused"))
    time = np.arange(300) * 0.01
    fade = np.exp(-time / 0.4)
    slopes = np.column_stack([-1.75 * fade * time / 0.4**2, 1 - fade, fade, 0 * time])
    assert response.outputs[:, 0] == pytest.approx(2 - 1.75 * fade, abs=1e-6)
    assert response.sensitivities[:, 0] == pytest.approx(slopes, abs=1e-5)


@pytest.mark.parametrize("lengths", [[5000], [3, 900, 1, 40, 900], [20, 5000], []])
def test_any_number_of_cores_gives_the_same_bits_in_the_same_order(lengths, monkeypatch):
    drives = [lag_drive(samples, gain=1.0 + i) for i, samples in enumerate(lengths)]
    alone = [NativeEngine(cores=1).run(LAG, [drive], FREE)[0] for drive in drives]
    monkeypatch.setattr("identify.engine.native.engine.MAX_STRIDE", 700)
    together = NativeEngine(cores=3).run(LAG, drives, FREE)
    np.testing.assert_equal(together, alone)


def test_many_short_drives_need_little_memory_beside_their_results(monkeypatch):
    monkeypatch.setattr(sweep, "PATH_BYTES", 20_000)
    drives = [lag_drive(100, 20)] * 300
    NativeEngine().run(LAG, drives[:1], FREE)
    tracemalloc.start()
    responses = NativeEngine(cores=1).run(LAG, drives, FREE)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * sum(array.nbytes for response in responses for array in response)


def test_rough_sensitivities_have_five_digits_and_leave_the_outputs_exact():
    with rough_sensitivities():
        (rough,) = NativeEngine().run(LAG, [lag_drive()], FREE)
    (exact,) = NativeEngine().run(LAG, [lag_drive()], FREE)
    np.testing.assert_array_equal(rough.outputs, exact.outputs)
    assert 0 < np.abs(rough.sensitivities - exact.sensitivities).max() < 1e-5


def test_sensitivities_too_large_for_single_precision_are_repeated_in_double():
    drives = [lag_drive(gain=1e50), lag_drive(samples=2, substeps=1, gain=1e50)]
    exact = NativeEngine().run(LAG, drives, FREE)
    with rough_sensitivities():
        np.testing.assert_equal(NativeEngine().run(LAG, drives, FREE), exact)


def test_drives_may_differ_in_their_tables_and_their_memory_layout():
    strided = np.asfortranarray(np.full((80, 2), 0.5, np.float32))[::2, :1]
    drives = [
        lag_drive(shape=shape, time_constant=0.01, gain=2)._replace(inputs=strided)
        for shape in ([0, 0.3, 1], np.array([0, 1]))
    ]
    ends = [response.outputs[-1, 0] for response in NativeEngine().run(LAG, drives)]
    assert ends == pytest.approx([0.6, 1.0])


@dataclass(frozen=True)
class Sum:
    """x' = the sum of k * value_k, without inputs."""

    inputs = ()
    outputs = ("x",)

    def start(self, values, inputs):
        return jnp.zeros(1)

    def evaluate(self, values, state, inputs):
        rate = sum(int(name) * value for name, value in values.items())
        return Evaluation(jnp.array([rate]), jnp.zeros(1), {"x": state[0]})


@pytest.mark.parametrize("cores", [1, 2])
@pytest.mark.parametrize("count", [1, 33, 131])
def test_any_number_of_free_parameters(count, cores):
    values = {str(k): 1.0 for k in range(1, count + 1)}
    drive = Drive(values, np.zeros((11, 0)), 0.1, 2)
    (response,) = NativeEngine(cores).run(Stepper(Sum(), ("x",)), [drive], tuple(values))
    assert response.sensitivities[-1, 0] == pytest.approx(np.arange(1, count + 1))


@pytest.mark.parametrize(
    ("drive", "free"),
    [
        (lag_drive(samples=0), ()),
        (lag_drive(substeps=0), ()),
        (lag_drive()._replace(inputs=np.ones((5, 2))), ()),
        (lag_drive(), ("shape",)),
        (lag_drive(), ("gian",)),
    ],
)
def test_a_malformed_call_is_refused(drive, free):
    with pytest.raises(ValueError, match="drive"):
        NativeEngine().run(LAG, [drive], free)
