from functools import partial

import numpy as np
import pytest

from experiments.estimation.synthetic import clock, inputs
from identify.errors import InputError
from identify.estimate.settings import UncertaintySettings
from identify.estimate.uncertainty.refined_intervals import split_r_hat
from identify.model.parameter_set import ParameterSet
from identify.model.single_track import SingleTrackVehicle
from tests import fits
from tests.cars import stated, values_of

NAMES = ("yaw_inertia", "cornering_stiffness_rear")
fitted = partial(fits.fitted, known=stated())


@pytest.fixture(scope="module")
def runs():
    return fits.logged()[:1]


@pytest.mark.parametrize(
    "request_", [UncertaintySettings("profile", NAMES), UncertaintySettings("mcmc", steps=500)]
)
def test_where_the_cost_is_quadratic_every_method_gives_the_same_interval(runs, request_):
    laplace, _, _ = fitted(runs)
    _, _, result = fitted(runs, uncertainty=request_)
    for name in NAMES:
        expected = laplace.parameters[name].interval95
        found = result.driving.uncertainty.intervals[name]
        assert found == pytest.approx(expected, abs=0.2 * np.ptp(expected))


def test_the_profile_of_what_the_runs_cannot_see_is_its_prior():
    vehicle = SingleTrackVehicle()
    gentle = inputs("gentle", 20.0, 0.03 * np.sin(2 * clock(5)))
    runs = fits.logged([gentle], truth=values_of(vehicle), vehicle=vehicle)
    request = UncertaintySettings("profile", ("friction_rear",))
    _, _, result = fitted(runs, vehicle=vehicle, uncertainty=request)
    prior = ParameterSet.declared(vehicle.parameters(), stated())["friction_rear"]
    found = result.driving.uncertainty.intervals["friction_rear"]
    assert found == pytest.approx(prior.interval95, rel=0.05)


def test_chains_that_are_too_short_say_so_and_change_no_interval(runs):
    car, _, result = fitted(runs, uncertainty=UncertaintySettings("mcmc", steps=20))
    assert not result.driving.uncertainty.chains.converged
    assert car.parameters == fitted(runs)[0].parameters


def test_r_hat_tells_mixed_chains_from_parted_ones():
    chains = np.random.default_rng(0).normal(size=(2000, 4, 2))
    chains[:, 0, 1] += 2
    # Two of the eight halves are 2 away, so their means have a variance of 6/7.
    assert split_r_hat(chains) == pytest.approx([1, np.sqrt(1 + 6 / 7)], abs=0.02)


def test_a_misspelt_parameter_is_refused(runs):
    with pytest.raises(InputError, match="Did you mean 'yaw_inertia'"):
        fitted(runs, uncertainty=UncertaintySettings("profile", ("yaw_inertai",)))
