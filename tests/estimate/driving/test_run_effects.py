import numpy as np
import pytest

from identify.estimate.driving.run_effects import RunEffect, RunEffects

DAY = np.repeat(np.arange(40), 25)
ONES = np.ones(len(DAY))


def estimated(std):
    rng = np.random.default_rng(0)
    residuals = rng.normal(size=len(DAY)) + rng.normal(0, std, 40)[DAY] + 3.0
    effect = RunEffect("offset", ONES, DAY, max_std=5.0)
    return RunEffects.estimated([effect], DAY, residuals, ONES[:, None], np.eye(1) / 100), residuals


def test_the_standard_deviation_is_that_of_a_one_way_analysis_of_variance():
    effects, residuals = estimated(0.8)
    between = residuals.reshape(40, 25).mean(axis=1).var(ddof=1)
    assert effects.stds["offset"] == pytest.approx(np.sqrt(between - 1 / 25), rel=0.01)


def test_an_offset_that_all_days_share_is_no_run_effect():
    assert estimated(0.0)[0].stds["offset"] < 0.1


def test_whitening_undoes_the_covariance_that_the_effects_add():
    effects, _ = estimated(0.8)
    covariance = np.eye(len(DAY)) + effects.stds["offset"] ** 2 * np.equal.outer(DAY, DAY)
    assert effects(effects(covariance).T) == pytest.approx(np.eye(len(DAY)), abs=1e-9)
