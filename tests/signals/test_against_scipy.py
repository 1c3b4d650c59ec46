"""The filters and spectra that vehid has of its own, against those of SciPy."""

import numpy as np
import pytest
import scipy.signal
import scipy.stats

from identify.signals.filters import low_pass
from identify.signals.lag import correlations
from identify.signals.noise import noise_of
from identify.signals.spectrum import welch

WALK = 50 + np.cumsum(np.random.default_rng(0).normal(size=1501))


@pytest.mark.parametrize(("interval", "cutoff"), [(0.01, 6.0), (0.001, 0.5), (0.05, 9.0)])
def test_the_low_pass_is_a_butterworth_filter_run_both_ways(interval, cutoff):
    sections = scipy.signal.butter(4, cutoff, fs=1 / interval, output="sos")
    gapped = WALK.copy()
    gapped[[700, 716, 733]] = np.nan

    filtered = low_pass(gapped, interval, cutoff)

    for part in (slice(700), slice(717, 733), slice(734, None)):
        expected = scipy.signal.sosfiltfilt(sections, WALK[part])
        assert filtered[part] == pytest.approx(expected, abs=1e-8)
    assert np.isnan(filtered[700:717]).all()


@pytest.mark.parametrize("length", [64, 301, 1501])
@pytest.mark.parametrize("average", ["mean", "median"])
def test_welch(length, average):
    expected = scipy.signal.welch(WALK, 50.0, nperseg=length, average=average)
    found = welch(WALK, 0.02, length, robust=average == "median")
    assert np.array(found) == pytest.approx(np.array(expected), rel=1e-8)


def test_noise_is_the_scaled_median_deviation_of_the_differences():
    expected = scipy.stats.median_abs_deviation(np.diff(WALK), scale="normal") / np.sqrt(2)
    assert noise_of(WALK, order=1) == pytest.approx(expected)


@pytest.mark.parametrize("shift", [-60, 0, 700])
@pytest.mark.parametrize("gap", [[], [80, 750]])
def test_each_correlation_is_pearsons_over_the_overlap(shift, gap):
    first, second = WALK[:1000].copy(), WALK[-200:]
    first[gap] = np.nan
    shifts, coefficients = correlations(first, second)
    a, b = first[max(shift, 0) : shift + 200], second[max(-shift, 0) :]
    expected = scipy.stats.pearsonr(a[np.isfinite(a)], b[np.isfinite(a)]).statistic
    assert coefficients[shifts == shift] == pytest.approx(expected)
