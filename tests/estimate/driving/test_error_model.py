import numpy as np
import pytest
import scipy.signal
import scipy.stats

from identify.estimate.driving import error_model
from identify.estimate.driving.error_model import ErrorModel, Whitener, student_residuals
from identify.estimate.settings import Weighting


def test_whitening_matches_the_dense_covariance_across_gaps_and_runs():
    rng = np.random.default_rng(0)
    time = np.cumsum(rng.uniform(0.02, 0.5, 60))
    gaps = np.diff(time, prepend=-np.inf)
    gaps[40] = np.inf
    same_run = np.equal.outer(np.arange(60) < 40, np.arange(60) < 40)
    slow = 0.7**2 * np.exp(-np.abs(time[:, None] - time) / 1.5) * same_run
    residuals = rng.normal(size=(60, 3))

    expected = np.linalg.solve(np.linalg.cholesky(slow + 0.2**2 * np.eye(60)), residuals)
    assert Whitener.of(ErrorModel(0.2, 0.7, 1.5), gaps)(residuals) == pytest.approx(expected)


def slow_noise(rng, samples, memory):
    carried = np.exp(-0.04 / memory)
    shocks = rng.normal(size=samples + 2000)
    return scipy.signal.lfilter([np.sqrt(1 - carried**2)], [1, -carried], shocks)[2000:]


def test_noise_and_disturbance_are_told_apart():
    rng = np.random.default_rng(1)
    residuals = 0.5 * slow_noise(rng, 40_000, 2.0) + 0.2 * rng.normal(size=40_000)

    found = ErrorModel.fit_reml(residuals, np.full(40_000, 0.04), 1.0, np.zeros((40_000, 0)))

    assert (found.noise, found.disturbance) == pytest.approx((0.2, 0.5), rel=0.06)
    assert found.memory == pytest.approx(2.0, rel=0.2)


def test_the_slow_error_that_a_fit_absorbed_is_counted():
    rng, gaps = np.random.default_rng(3), np.r_[np.inf, np.full(299, 0.04)]
    shapes = np.polynomial.legendre.legvander(np.linspace(-1, 1, 300), 3)
    sizes = []
    for _ in range(30):
        errors = slow_noise(rng, 300, 1.0) + 0.1 * rng.normal(size=300)
        left = errors - shapes @ np.linalg.lstsq(shapes, errors)[0]
        sizes.append(
            [ErrorModel.fit_reml(left, gaps, 1.0, k * shapes).disturbance for k in (100, 0)]
        )
    restricted, plain = np.median(sizes, axis=0)
    assert restricted == pytest.approx(1.0, rel=0.2)
    assert plain < 0.8


def test_a_perfect_fit_is_not_trusted_beyond_the_floor():
    found = ErrorModel.for_weighting(np.zeros(500), np.full(500, 0.04), 3.0, Weighting(floor=0.02))
    assert found.noise == pytest.approx(0.06)


@pytest.mark.parametrize("growth", [0.0, 0.7])
def test_errors_that_grow_in_the_bends_are_found_to(growth):
    ay = np.abs(8 * np.sin(np.linspace(0, 30, 20_000)))
    size = 0.3 * np.sqrt(1 - growth + growth * ay**2 / np.mean(ay**2))
    found = ErrorModel.from_rms(size * np.random.default_rng(4).normal(size=len(ay)), ay, 1.0)
    assert found.growth == pytest.approx(growth, abs=0.05)
    assert found.disturbance * found.factor(ay) == pytest.approx(size, rel=0.03)


def test_tamed_residuals_give_students_deviance_and_their_own_slope():
    white = np.array([-30.0, -2.0, 0.0, 0.5, 4.0])
    tamed, slope = student_residuals(white)
    student = scipy.stats.t(error_model.DEGREES_OF_FREEDOM)
    assert tamed**2 / 2 == pytest.approx(student.logpdf(0) - student.logpdf(white))
    difference = (student_residuals(white + 1e-6)[0] - student_residuals(white - 1e-6)[0]) / 2e-6
    assert slope == pytest.approx(difference, rel=1e-6)
