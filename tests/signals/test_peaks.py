import numpy as np
import pytest

from identify.signals.peaks import interpolated_peak, vertex


def test_a_parabolas_peak_is_found_between_samples():
    x = np.arange(0, 2, 0.25)
    assert interpolated_peak(x, 3 - (x - 0.9) ** 2) == pytest.approx((0.9, 3))


def test_a_peak_that_is_flat_to_rounding_stays_between_its_samples():
    assert vertex(np.nextafter(1.0, 0), 1.0, 1.0) == (0.5, 1.0)
