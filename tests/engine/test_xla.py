import jax
import numpy as np
import pytest

from identify.engine import xla
from identify.engine.xla import XlaEngine, rollout
from tests.engine.toys import LAG, lag_drive


def test_a_gradient_through_rollout_matches_the_closed_form():
    gradient = jax.grad(lambda gain: rollout(LAG, lag_drive(gain=gain))[-1, 0])(2.0)
    assert gradient == pytest.approx(1 - np.exp(-1 / 0.4), rel=1e-5)


def test_values_lengths_and_table_entries_never_recompile():
    XlaEngine().run(LAG, [lag_drive()], ("gain",))
    compiled = xla._chunks._cache_size()
    (response,) = XlaEngine().run(LAG, [lag_drive(999, gain=3, shape=[0, 1, 1.5])], ("gain",))
    assert response.outputs[-1, 0] == pytest.approx(4.5)
    assert xla._chunks._cache_size() == compiled


@pytest.mark.parametrize("widths", [xla.CPU_WIDTHS, xla.ACCELERATOR_WIDTHS])
def test_a_batch_of_unlike_drives_gives_each_its_closed_form(widths, monkeypatch):
    monkeypatch.setattr(xla, "CPU_WIDTHS", widths)
    drives = [
        lag_drive(20 + 37 * i % 290, 2 if i == 5 else 4, gain=1.0 + i)._replace(
            interval=1 / (99 + i)
        )
        for i in range(21)
    ]
    drives[3] = lag_drive(shape=np.array([0, 0.1, 0.2, 1.0]))
    for drive, response in zip(drives, XlaEngine().run(LAG, drives, ("gain",)), strict=True):
        left = np.exp(-drive.interval * np.arange(len(drive.inputs)) / 0.4)
        wanted = 0.25 * left + drive.values["gain"] * (1 - left)
        np.testing.assert_allclose(response.outputs[:, 0], wanted, rtol=1e-4)
        np.testing.assert_allclose(response.sensitivities[:, 0, 0], 1 - left, atol=1e-4)


def test_a_drive_that_diverges_leaves_the_rest_of_its_batch_alone():
    drives = [lag_drive(time_constant=np.nan if i == 4 else 0.4) for i in range(10)]
    finite = [np.isfinite(response.outputs).all() for response in XlaEngine().run(LAG, drives)]
    assert finite == [i != 4 for i in range(10)]
