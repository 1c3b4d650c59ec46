"""Maximum a posteriori estimation by bounded Gauss-Newton, with the Laplace covariance."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
import scipy
from threadpoolctl import ThreadpoolController

from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source

Progress = Callable[[str, float], None]
"""A callback that gets the step's name and the cost after each iteration."""
START_MARGIN = 1e-4
"""How far inside its bounds a fit starts, in prior standard deviations."""
CONVERGED_GAIN, CONVERGED_STEPS = 0.5, 20
"""A fit has converged when the predicted fall in cost is below this value (one standard deviation),
or below what this many steps at its tolerance would give."""
TRUSTED_RATIO = 0.25
"""The share of its predicted fall in cost that a step must give, for SciPy to end a fit on it."""


def silent(step: str, cost: float) -> None:
    """A `Progress` that shows nothing."""


def titled(progress: Progress, title: str) -> Progress:
    """`progress` with every step under one title."""
    return lambda _, cost: progress(title, cost)


class Objective(Protocol):
    """Residuals scaled so that each is an independent standard normal under the error model."""

    def residuals(self, values: Values) -> np.ndarray: ...

    def jacobian(self, values: Values, free: tuple[str, ...]) -> np.ndarray:
        """The residuals' derivatives, as [residual, free parameter]."""


Weighted = TypeVar("Weighted", bound=Objective)


class Solution(NamedTuple):
    parameters: ParameterSet
    cost: float
    converged: bool


class _Tangent(NamedTuple):
    """The residuals and their Jacobian at one point of a descent."""

    point: np.ndarray
    residuals: np.ndarray
    jacobian: np.ndarray

    def ends_at(self, point: np.ndarray, residuals: np.ndarray, tolerance: float) -> bool:
        """Whether the step to `point` is the last: its gain is small, and as predicted."""
        predicted = self.residuals + self.jacobian @ (point - self.point)
        before, expected, after = (r @ r for r in (self.residuals, predicted, residuals))
        return bool(TRUSTED_RATIO * (before - expected) < before - after < tolerance * before)


@dataclass(frozen=True)
class SearchSpace:
    """The free parameters as distances from the prior's centre, in prior standard deviations."""

    prior: ParameterSet
    free: tuple[str, ...]

    def point(self, values: Values) -> np.ndarray:
        return np.array([self._coordinate(name, values[name]) for name in self.free])

    def values(self, point: np.ndarray) -> dict[str, float]:
        values = self.prior.values()
        for name, coordinate in zip(self.free, point, strict=True):
            values[name] = float(self.prior[name].around(coordinate)[1])
        return values

    def jacobian(self, values: Values) -> np.ndarray:
        """The derivative of each free value by its coordinate."""
        estimates = (self.prior[name] for name in self.free)
        return np.array(
            [e.std * (values[e.parameter.name] if e.parameter.log else 1) for e in estimates]
        )

    def bounds(self) -> tuple[np.ndarray, np.ndarray]:
        low, high = (
            self.point({name: self.prior[name].bounds[side] for name in self.free})
            for side in (0, 1)
        )
        return low, high

    @cached_property
    def whitener(self) -> np.ndarray:
        """The matrix that turns a point into independent prior residuals."""
        root = np.linalg.cholesky(self.prior.correlation(self.free))
        return scipy.linalg.solve_triangular(root, np.eye(len(root)), lower=True)

    @cached_property
    def precision(self) -> np.ndarray:
        """The inverse of the prior's covariance."""
        return self.whitener.T @ self.whitener

    def posterior(self, point: np.ndarray, covariance: np.ndarray, source: Source) -> ParameterSet:
        """The prior, with the free parameters at `point`."""
        values = self.values(point)
        shrinkage = np.sqrt(np.diag(covariance))
        correlation = covariance / np.outer(shrinkage, shrinkage)
        stds = {n: self.prior[n].std * float(x) for n, x in zip(self.free, shrinkage, strict=True)}
        estimates = {
            n: replace(self.prior[n], value=values[n], std=stds[n], source=source) for n in stds
        }
        pairs = {
            frozenset((self.free[i], self.free[j])): float(correlation[i, j])
            for i, j in zip(*np.triu_indices(len(point), 1), strict=True)
        }
        return self.prior.updated(ParameterSet(estimates, pairs))

    def _coordinate(self, name: str, value: float) -> float:
        prior = self.prior[name]
        distance = np.log(value / prior.value) if prior.parameter.log else value - prior.value
        return float(distance / prior.std)


def solve(
    objective: Objective,
    prior: ParameterSet,
    free: tuple[str, ...],
    *,
    source: Source,
    start: Values | None = None,
    iterations: int = 50,
    tolerance: float = 1e-5,
    progress: Progress = silent,
    final_jacobian: bool = True,
) -> Solution:
    """Fit `free`, holding the rest of `prior` as it is. `source` names the stage in the result.

    Without `final_jacobian` the values are the same, but the covariance may be that of one step
    earlier. That saves a Jacobian for a caller who works out its own intervals.
    """
    space = SearchSpace(prior, free)
    whitener, (low, high) = space.whitener, space.bounds()
    given = {name: (start or prior.values())[name] for name in free}
    # SciPy moves a start that is on a bound by 1e-10, and takes that for its first trust region.
    margin = START_MARGIN * np.minimum(high - low, 1)
    unclipped = space.point(given)
    first = np.clip(unclipped, low + margin, high - margin)

    def values_at(point: np.ndarray) -> Values:
        # The start is passed on to the last bit, since an objective may remember its work there.
        return prior.values() | given if np.array_equal(point, unclipped) else space.values(point)

    latest, tangent = np.empty(0), None

    def residuals(point: np.ndarray) -> np.ndarray:
        nonlocal latest
        latest = np.concatenate([objective.residuals(values_at(point)), whitener @ point])
        return latest

    def jacobian(point: np.ndarray) -> np.ndarray:
        """SciPy asks for it at the point of the `latest` residuals, even after the last step."""
        nonlocal tangent
        if final_jacobian or tangent is None or not tangent.ends_at(point, latest, tolerance):
            values = values_at(point)
            by_point = objective.jacobian(values, free) * space.jacobian(values)
            tangent = _Tangent(point, latest, np.vstack([by_point, whitener]))
        return tangent.jacobian

    def report(intermediate_result: "scipy.optimize.OptimizeResult") -> None:
        progress(source.value, float(intermediate_result.cost))

    # SciPy sizes its first trust region by the start's norm; shifting to the start makes that one
    # prior standard deviation, however near the prior's centre the start is.
    # BLAS's idle threads spin, on the cores that the simulations need.
    with _thread_pools().limit(limits=1, user_api="blas"):
        result = scipy.optimize.least_squares(
            lambda step: residuals(first + step),
            np.zeros_like(first),
            lambda step: jacobian(first + step),
            bounds=(low - first, high - first),
            ftol=tolerance,
            xtol=1e-6,
            max_nfev=iterations,
            callback=report,
        )
    # QR avoids squaring the sensitivities, which are huge for a car near a spin.
    root = np.linalg.qr(result.jac, mode="r")
    inverse_root = scipy.linalg.solve_triangular(root, np.eye(len(root)))
    fitted = space.posterior(first + result.x, inverse_root @ inverse_root.T, source)
    room = (low - first - result.x, high - first - result.x)
    threshold = max(CONVERGED_GAIN, CONVERGED_STEPS * tolerance * result.cost)
    gradient = inverse_root.T @ result.grad
    # The fall in cost that one more Gauss-Newton step within the bounds would give.
    gain = (
        gradient @ gradient / 2
        - scipy.optimize.lsq_linear(root, -gradient, room, method="bvls").cost
    )
    return Solution(fitted, float(result.cost), bool(gain < threshold))


@cache
def _thread_pools() -> ThreadpoolController:
    """Those of the libraries that are loaded. A search space's whitener has loaded SciPy's."""
    return ThreadpoolController()


def irls(
    rounds: Sequence[tuple[Callable[[Values], Weighted], Callable[..., Solution]]], start: Values
) -> tuple[Weighted, Solution]:
    """Iteratively reweighted least squares. Returns the last objective and its solution.

    Each round is two functions. The first weights an objective by the residuals of the latest
    values, and the second minimises that objective from those values.
    """
    for weigh, descend in rounds:
        objective = weigh(start)
        solution = descend(objective, start=start)
        start = solution.parameters.values()
    return objective, solution
