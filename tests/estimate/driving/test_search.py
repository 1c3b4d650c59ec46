from contextlib import nullcontext
from dataclasses import replace

import numpy as np
import pytest

from identify.campaign.run import CalibrationSet
from identify.engine.select import select_engine
from identify.errors import InputError
from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.driving.search import find_best
from identify.estimate.settings import Method, OptimizerSettings
from identify.model.sensors import DELAY_STD
from tests.fits import LINEAR, RATIO_UNKNOWN, TRUE, fitted, logged


class Fragile:
    """An engine whose simulation blows up near the prior's centre."""

    name = "fragile"

    def run(self, stepper, drives, free=()):
        responses = select_engine().run(stepper, drives, free)
        if 2650 < drives[0].values["yaw_inertia"] < 3100:
            return [response._replace(outputs=np.nan * response.outputs) for response in responses]
        return responses


def test_a_good_gradient_fit_needs_no_search_and_a_search_confirms_it():
    runs = logged()
    plain, _, result = fitted(runs)
    searched, _, record = fitted(runs, optimizer=OptimizerSettings("hybrid", trials=12))
    assert result.driving.search is None
    assert (len(record.driving.search.costs), record.driving.search.improved) == (12, False)
    assert searched.parameters == plain.parameters


def test_rough_derivatives_find_the_same_fit_and_never_reach_its_intervals(monkeypatch):
    calibration = CalibrationSet(RATIO_UNKNOWN, logged())
    problem = DrivingProblem.of(select_engine(), LINEAR, calibration, Method())
    fit = find_best(problem).fit
    kept, anew = (
        objective.jacobian(fit.values, fit.space.free)
        for objective in (fit.objective, replace(fit.objective, latest={}))
    )
    np.testing.assert_array_equal(kept, anew)

    monkeypatch.setattr(DrivingObjective, "descending", lambda self: nullcontext())
    exact = find_best(problem).fit
    moved = fit.space.point(fit.values) - fit.space.point(exact.values)
    assert 0 < np.abs(moved / np.sqrt(np.diag(exact.linear.covariance))).max() < 0.01


def test_the_default_searches_where_the_gradient_fit_cannot_start():
    calibration = CalibrationSet(RATIO_UNKNOWN, logged())
    method = Method(OptimizerSettings(trials=15))
    problem = DrivingProblem.of(Fragile(), LINEAR, calibration, method)

    _, fit, record = find_best(problem)

    assert record.costs[0] is None
    assert fit.values["yaw_inertia"] == pytest.approx(TRUE["yaw_inertia"], rel=0.04)
    with pytest.raises(InputError, match="diverges"):
        find_best(replace(problem, method=Method(OptimizerSettings("gradient"))))


def test_a_sensor_far_later_or_further_off_than_usual_is_not_taken_for_the_car():
    unusual = {"yaw_rate.delay": 0.2, "ay.delay": 0.15, "yaw_rate.offset": 0.06}
    car, _, _ = fitted(logged(truth=TRUE | unusual))
    found = car.parameters.values()
    assert {name: found[name] for name in unusual} == pytest.approx(unusual, rel=0.05)
    assert found["yaw_inertia"] == pytest.approx(TRUE["yaw_inertia"], rel=0.04)
    assert car.parameters["sideslip.delay"].prior_std == DELAY_STD


def test_bayes_alone_gets_near_and_the_seed_decides_how():
    runs, settings = logged(), OptimizerSettings("bayes", trials=30, searched=4)
    first, again, other = (fitted(runs, optimizer=settings, seed=seed) for seed in (1, 1, 2))
    costs = first[2].driving.search.costs
    assert min(costs) < costs[0]
    assert first[0].parameters == again[0].parameters != other[0].parameters
