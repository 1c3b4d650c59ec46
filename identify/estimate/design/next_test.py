"""Ranks candidate tests by adding each one's Fisher information to the campaign's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from identify.campaign.run import CalibrationSet
from identify.engine.stepper import Engine
from identify.estimate.design.candidates import RIG_TESTS, CandidateManoeuvre, RigTest, manoeuvres
from identify.estimate.driving.information import Linearisation
from identify.estimate.driving.likelihood import weighted_like
from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.least_squares import SearchSpace
from identify.estimate.settings import Method
from identify.estimate.uncertainty.unfitted import added_variance, unfitted_gradients
from identify.model.car import Car
from identify.model.parameter_set import IDENTIFIED_BELOW
from identify.model.sensors import sensor_names


@dataclass(frozen=True)
class Suggestion:
    test: CandidateManoeuvre | RigTest
    shrinkage: Mapping[str, float]
    """Each vehicle parameter's interval width after the test, over its width before."""
    score: float
    """The number of halvings of the weak parameters' intervals, summed over them."""


@dataclass(frozen=True)
class Advice:
    weak: tuple[str, ...]
    """The vehicle parameters that are not identified, or all of them if every one is."""
    suggestions: tuple[Suggestion, ...]
    """The best first."""


def advise(
    engine: Engine, car: Car, calibration: CalibrationSet, method: Method, top_speed: float
) -> Advice:
    """Rank the tests. `calibration.vehicle` gives the priors, and `car` the fitted values."""
    problem = DrivingProblem.of(engine, car.vehicle, calibration, method)
    space = problem.space
    values = space.prior.values() | car.parameters.values()
    fitted = problem.accept(values).linear
    known, gradients = fitted.information + space.precision, unfitted_gradients(fitted)

    def candidates() -> Iterator[tuple[CandidateManoeuvre | RigTest, np.ndarray, np.ndarray]]:
        """Each test, its information, and its cost gradients by the unfitted parameters."""
        pairs = zip(problem.whole.replays, calibration.runs, strict=True)
        steered = [(len(replay.judged), run) for replay, run in pairs if replay.steering]
        _, richest = max(steered, key=lambda pair: pair[0], default=(0, None))
        for manoeuvre in manoeuvres(engine, car, richest, top_speed) if richest else ():
            planned = DrivingObjective.of(engine, car.vehicle, [manoeuvre.run])
            linear = weighted_like(fitted, Linearisation.of(planned, space, values))
            yield manoeuvre, linear.information, unfitted_gradients(linear)
        for rig in RIG_TESTS:
            stds = [space.prior[name].std for name in space.free]
            by_rig = [rig.error(space.prior[name]) for name in space.free]
            if np.isfinite(by_rig).any():
                yield rig, np.diag(np.divide(stds, by_rig) ** 2), 0 * gradients

    before = _stds(space, known, gradients)
    weak = tuple(n for n, x in before.items() if x >= IDENTIFIED_BELOW) or tuple(before)
    suggestions = []
    for test, information, more in candidates():
        after = _stds(space, known + information, gradients + more)
        shrinkage = {name: after[name] / before[name] for name in before}
        score = -float(np.sum(np.log2([shrinkage[name] for name in weak])))
        suggestions.append(Suggestion(test, shrinkage, score))
    return Advice(weak, tuple(sorted(suggestions, key=lambda found: -found.score)))


def _stds(space: SearchSpace, precision: np.ndarray, gradients: np.ndarray) -> dict[str, float]:
    """Each vehicle parameter's standard deviation, over that of its prior."""
    covariance = np.linalg.inv(precision)
    shrinkages = np.minimum(np.sqrt(np.diag(covariance) + added_variance(covariance, gradients)), 1)
    return {
        name: float(shrinkage) * space.prior[name].std / space.prior[name].prior_std
        for name, shrinkage in zip(space.free, shrinkages, strict=True)
        if name not in sensor_names()
    }
