from dataclasses import replace

import numpy as np
import pytest

from identify.estimate.least_squares import solve
from identify.model.catalogue import MODELS, build_vehicle
from identify.model.parameter import Parameter
from identify.model.parameter_set import Estimate, ParameterSet, Source
from tests.cars import stated

FRONT, REAR = (
    Parameter(f"grip_{axle}", "1", "", typical=1.0, spread=0.3, axle_correlation=0.8)
    for axle in ("front", "rear")
)
BOTH = ("grip_front", "grip_rear")


class FrontMeasured:
    def residuals(self, values):
        return np.array([(values["grip_front"] - 0.5) / 1e-4])

    def jacobian(self, values, free):
        return np.array([[1e4, 0.0]])


def test_measuring_one_axle_gives_the_other_its_conditional_distribution():
    prior = ParameterSet.declared([FRONT, REAR])
    rear = solve(FrontMeasured(), prior, BOTH, source=Source.VEHICLE).parameters["grip_rear"]
    assert (rear.value, rear.std) == pytest.approx((1 - 0.8 * 0.5, 0.3 * 0.6), rel=1e-3)
    assert rear.status == "weak"


@pytest.mark.parametrize(
    "front",
    [
        Estimate(FRONT, 0.9, Source.STATED),
        Estimate.bounded(FRONT, 0.9, (0.2, 2.0)),
        replace(Estimate.from_prior(FRONT, 0.9, Source.KC), std=0.01),
    ],
)
def test_what_is_stated_or_measured_is_not_tied_to_the_other_axle(front):
    prior = ParameterSet.declared([FRONT, REAR], ParameterSet({FRONT.name: front}))
    assert prior.correlation(BOTH).tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize("model", MODELS)
def test_each_axle_correlation_finds_its_other_axle(model):
    prior = ParameterSet.declared(build_vehicle(model, {}).parameters(), stated())
    tied = {name for pair in prior.correlations for name in pair}
    assert tied == {name for name in prior if prior[name].parameter.axle_correlation}


def test_a_value_on_its_bound_is_not_identified():
    prior = ParameterSet.declared([FRONT])["grip_front"]
    assert replace(prior, value=prior.bounds[1] - 0.1, std=0.01).status == "identified"
    assert replace(prior, value=prior.bounds[1], std=0.01).status == "weak"
