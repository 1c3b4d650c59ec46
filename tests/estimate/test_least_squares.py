from dataclasses import dataclass, replace

import numpy as np
import pytest

from identify.estimate.least_squares import solve
from identify.model.parameter import Parameter
from identify.model.parameter_set import ParameterSet, Source

PRIOR = ParameterSet.declared(
    [
        Parameter("slope", "1", "", typical=1.0, spread=2.0),
        Parameter("intercept", "1", "", typical=-1.0, spread=0.5),
        Parameter("unseen", "1", "", typical=3.0, spread=0.2, log=True),
    ]
)
FREE = ("slope", "intercept", "unseen")


@dataclass
class Line:
    x: np.ndarray
    y: np.ndarray

    def residuals(self, values):
        return values["slope"] * self.x + values["intercept"] - self.y

    def jacobian(self, values, free):
        return np.column_stack([self.x, np.ones_like(self.x), np.zeros_like(self.x)])


X = np.linspace(0, 5, 40)
Y = 2.5 * X - 0.7 + np.random.default_rng(0).normal(size=40)


def fit(objective, prior=PRIOR):
    return solve(objective, prior, FREE, source=Source.VEHICLE, tolerance=1e-12).parameters


def test_a_linear_problem_gives_the_conjugate_posterior():
    design = np.column_stack([X, np.ones_like(X)])
    precision = np.diag([1 / 2.0**2, 1 / 0.5**2])
    covariance = np.linalg.inv(design.T @ design + precision)
    mean = covariance @ (design.T @ Y + precision @ [1.0, -1.0])

    found = fit(Line(X, Y))

    assert [found[name].value for name in FREE[:2]] == pytest.approx(mean)
    assert [found[name].std for name in FREE[:2]] == pytest.approx(np.sqrt(np.diag(covariance)))
    assert found["slope"].status == "identified"
    assert found["unseen"].status == "unidentified"
    assert found["unseen"].value == pytest.approx(3.0)


def test_two_stages_know_as_much_as_one_fit_of_all_the_data():
    together = fit(Line(X, Y))
    staged = fit(Line(X[:15], Y[:15]), prior=fit(Line(X[15:], Y[15:])))
    for name in FREE:
        assert staged[name].interval95 == pytest.approx(together[name].interval95)


def test_bounds_hold():
    found = fit(Line(X, 50 * X))["slope"]
    assert found.value == pytest.approx(found.bounds[1])
    assert found.interval95[1] <= found.bounds[1]


@pytest.mark.parametrize("inside", [0.0, 1e-12, 1e-10])
def test_a_start_on_a_bound_does_not_stall_the_fit(inside):
    on_bound = replace(PRIOR["intercept"], value=-0.9 + inside, bounds=(-0.9, 5.0))
    prior = PRIOR.updated(ParameterSet({"intercept": on_bound}))
    solution = solve(Line(X, Y), prior, FREE, source=Source.VEHICLE)
    assert solution.converged
    assert solution.parameters["slope"].value == pytest.approx(2.5, abs=0.15)


def test_a_fit_that_stops_short_has_not_converged():
    solution = solve(
        Line(X, 3.5 * Y), PRIOR, FREE, source=Source.VEHICLE, tolerance=1e-15, iterations=2
    )
    assert not solution.converged
    assert solve(Line(X, 50 * X), PRIOR, FREE, source=Source.VEHICLE).converged


@dataclass
class Decay:
    """A fit of several steps, which counts its Jacobians."""

    jacobians: int = 0

    def residuals(self, values):
        return 20 * np.exp(values["intercept"] * X) * values["slope"] - Y[::-1] ** 2

    def jacobian(self, values, free):
        self.jacobians += 1
        curve = 20 * np.exp(values["intercept"] * X)
        return np.column_stack([curve, values["slope"] * X * curve, np.zeros_like(X)])


@pytest.mark.parametrize("tolerance", [1e-2, 1e-4, 1e-6])
def test_leaving_out_the_final_jacobian_changes_no_value(tolerance):
    whole, spared = Decay(), Decay()
    settings = {"source": Source.VEHICLE, "tolerance": tolerance}
    expected = solve(whole, PRIOR, FREE, **settings)
    found = solve(spared, PRIOR, FREE, final_jacobian=False, **settings)

    assert spared.jacobians == whole.jacobians - 1
    assert found.parameters.values() == expected.parameters.values()
    assert (found.cost, found.converged) == (expected.cost, expected.converged)
