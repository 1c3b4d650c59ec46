import numpy as np
import pytest

from identify.signals.regression import STEP, fit_line

TIME = np.arange(0, 20, STEP)
REFERENCE = np.sin(2 * np.pi * 0.5 * TIME)


def test_the_gain_of_a_late_signal_is_found_from_a_short_overlap():
    signal = np.where(TIME < 12, 1 - 3 * np.sin(2 * np.pi * 0.5 * (TIME - 2 * STEP)), np.nan)
    fit = fit_line(signal, np.where(TIME > 7.9, REFERENCE, np.nan), range(-3, 4))
    assert (fit.gain, fit.correlation, fit.size) == pytest.approx((-3, -1, 1))
    assert fit.frequency == pytest.approx(0.5, rel=0.03)


@pytest.mark.parametrize("signal", [0 * TIME, np.where(TIME < 1.5, REFERENCE, np.nan)])
def test_a_constant_or_a_short_signal_follows_nothing(signal):
    assert fit_line(signal, REFERENCE, range(-3, 4)).correlation == 0
