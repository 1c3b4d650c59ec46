"""Fits a target's own model to the calibrated car's response, and measures the remaining error."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from identify.estimate.least_squares import solve
from identify.export.common.subject import Subject
from identify.export.reduce.manoeuvres import Manoeuvres, SteerManoeuvre, drive, responses_of
from identify.model.dynamics import Dynamics
from identify.model.parameter import Parameter, Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.signals.accuracy import accuracy
from identify.signals.filters import rms

TOLERATED = {"yaw_rate": 0.003, "ay": 0.01, "sideslip": 0.03, "roll": 0.01}
"""The relative RMS error in one manoeuvre that costs as much as one prior standard deviation."""
MIN_RMS = {"sideslip": math.radians(0.3)}
"""The smallest RMS that an error is divided by. Sideslip is near zero at one speed."""
LABELS = {"yaw_rate": "yaw rate", "ay": "lateral acceleration"}

Accuracy = Mapping[str, float]
"""The accuracy, 1 - RMSE / RMS, of each response."""


class Guess(NamedTuple):
    """The prior of a value that the refit may change."""

    centre: float
    std: float
    limits: tuple[float, float] = (-math.inf, math.inf)
    log: bool = False

    @classmethod
    def within_factor(cls, centre: float, std: float) -> "Guess":
        return cls(centre, std, (0, math.inf), log=True)

    def estimate(self, name: str) -> Estimate:
        declared = Parameter(name, "1", name, spread=self.std, limits=self.limits, log=self.log)
        return Estimate.from_prior(declared, self.centre)


def refit(
    subject: Subject,
    drives: Manoeuvres,
    model: Dynamics,
    values: Values,
    guesses: Mapping[str, Guess],
    compiled_for: Sequence[str] = (),
) -> dict[str, float]:
    """`values` with the guesses refitted. Refits with the same `compiled_for` share a build."""
    objective = _Objective(subject, drives.fitting, model, values, tuple(compiled_for or guesses))
    prior = ParameterSet({name: guess.estimate(name) for name, guess in guesses.items()})
    solution = solve(objective, prior, tuple(guesses), source=Source.EXPORT, tolerance=1e-3)
    return {**values, **solution.parameters.values()}


def scores_of(
    subject: Subject, drives: Sequence[SteerManoeuvre], model: Dynamics, values: Values
) -> Accuracy:
    """The model's accuracy in its worst manoeuvre."""
    names, results = responses_of(model), drive(subject, model, values, drives)
    return worst(drives, [dict(zip(names, r.outputs.T, strict=True)) for r in results])


def worst(
    drives: Sequence[SteerManoeuvre], simulated: Sequence[Mapping[str, np.ndarray]]
) -> Accuracy:
    def of(name: str) -> float:
        errors = [own[name] - m.response[name] for m, own in zip(drives, simulated, strict=True)]
        sizes = [np.full(len(m.steer), _size(m, name)) for m in drives]
        return float(np.min(list(map(accuracy, errors, sizes))))

    return {name: of(name) for name in simulated[0] if name in drives[0].response}


def accuracy_remark(model: str, scores: Accuracy, drives: Manoeuvres) -> str:
    """The note's sentence that gives the measured accuracy."""
    figures = ", ".join(f"{LABELS.get(n, n)} {100 * score:.1f} %" for n, score in scores.items())
    speeds = [3.6 * manoeuvre.speed for manoeuvre in drives.scoring]
    hardest = max(np.abs(manoeuvre.response["ay"]).max() for manoeuvre in drives.scoring)
    return (
        f"{model} follows the calibrated car with an accuracy of: {figures}. That is 1 - RMSE / "
        f"RMS on the worst of {len(speeds)} step steers and slaloms that no refit saw, at "
        f"{min(speeds):.0f} to {max(speeds):.0f} km/h and up to {hardest:.1f} m/s²."
    )


@dataclass(frozen=True)
class _Objective:
    subject: Subject
    drives: Sequence[SteerManoeuvre]
    model: Dynamics
    fixed: Values
    compiled_for: tuple[str, ...]

    def residuals(self, values: Values) -> np.ndarray:
        results = drive(self.subject, self.model, {**self.fixed, **values}, self.drives)
        return np.concatenate(
            [
                (result.outputs[:, column] - manoeuvre.response[name]) * weight
                for manoeuvre, result in zip(self.drives, results, strict=True)
                for column, name, weight in self._weights(manoeuvre)
            ]
        )

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        values = {**self.fixed, **values}
        results = drive(self.subject, self.model, values, self.drives, self.compiled_for)
        wanted = [self.compiled_for.index(name) for name in free]
        return np.vstack(
            [
                result.sensitivities[:, column, wanted] * weight
                for manoeuvre, result in zip(self.drives, results, strict=True)
                for column, _, weight in self._weights(manoeuvre)
            ]
        )

    def _weights(self, manoeuvre: SteerManoeuvre) -> list[tuple[int, str, float]]:
        samples = math.sqrt(len(manoeuvre.steer))
        return [
            (column, name, 1 / (TOLERATED[name] * _size(manoeuvre, name) * samples))
            for column, name in enumerate(responses_of(self.model))
            if name in manoeuvre.response
        ]


def _size(manoeuvre: SteerManoeuvre, name: str) -> float:
    return max(rms(manoeuvre.response[name]), MIN_RMS.get(name, 0.0))
