"""Intervals that do not take the cost to be quadratic: profile likelihood and MCMC."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import scipy

from identify.errors import InputError, suggestion
from identify.estimate.driving.problem import DrivingProblem, Fit
from identify.estimate.driving.result import ChainDiagnostics
from identify.estimate.least_squares import solve, titled
from identify.model.parameter_set import WEAK_BELOW, Z_95, Source
from identify.model.sensors import sensor_names

PROFILE_STEPS = 6
PROFILE_TOLERANCE = 0.05
HOLD = 1e-7
"""The tolerance of a profile's end, and the half-width of a held value, in standard deviations."""
MAX_R_HAT = 1.05
"""The largest split R-hat of chains that have converged."""
MIN_EFFECTIVE = 100
EARLIER_STAGES = (Source.RIDE, Source.LONGITUDINAL)
"""The driving stages before the whole vehicle's, which give profiles too."""

Intervals = dict[str, tuple[float, float]]
"""The ends of each parameter's 95 % interval, as coordinates."""


@dataclass(frozen=True)
class Posterior:
    problem: DrivingProblem
    fit: Fit
    covariance: np.ndarray
    """The covariance by Laplace's approximation."""

    @property
    def centre(self) -> np.ndarray:
        return self.problem.space.point(self.fit.values)

    def profiles(self) -> Intervals:
        """The profile-likelihood intervals of the requested parameters that this fit frees."""
        names = self.problem.method.uncertainty.parameters or self._informed()
        own = (name for name in names if name in self.problem.space.free)
        return {name: (self._end(name, -1), self._end(name, +1)) for name in own}

    def sampled(self) -> tuple[Intervals, ChainDiagnostics]:
        """The intervals by Markov chain Monte Carlo."""
        emcee, space, method = _emcee(), self.problem.space, self.problem.method
        chains, steps = method.uncertainty.chains, method.uncertainty.steps
        rng = np.random.RandomState(method.seed)
        low, high = space.bounds()
        centre, root = self.centre, _root(self.covariance)

        def log_probabilities(normals: np.ndarray) -> np.ndarray:
            """Those of every chain's proposal, which are simulated as one batch."""
            points, costs = centre + normals @ root.T, np.full(len(normals), np.inf)
            inside = np.all((low <= points) & (points <= high), axis=1)
            cars = list(map(space.values, points[inside]))
            costs[inside] = self.problem.costs(self.fit.objective, cars)
            for cost in costs[inside]:
                self.problem.progress("mcmc", cost)
            return -costs

        move = emcee.moves.MHMove(_proposal)
        sampler = emcee.EnsembleSampler(
            chains, len(centre), log_probabilities, moves=move, vectorize=True
        )
        first = emcee.State(np.zeros((chains, len(centre))), random_state=rng.get_state())
        sampler.run_mcmc(first, steps, skip_initial_state_check=True)
        points = centre + sampler.get_chain(discard=steps // 4) @ root
        with np.errstate(invalid="ignore", divide="ignore"):
            correlation_time = emcee.autocorr.integrated_time(points, tol=0)
            r_hat = float(np.nan_to_num(split_r_hat(points), nan=np.inf).max())
        effective = float(np.nan_to_num(points[..., 0].size / correlation_time.clip(1)).min())
        ends = np.quantile(points, [0.025, 0.975], axis=(0, 1)).T
        converged = r_hat < MAX_R_HAT and effective >= MIN_EFFECTIVE
        acceptance = float(sampler.acceptance_fraction.mean())
        intervals = dict(zip(space.free, map(tuple, ends), strict=True))
        return intervals, ChainDiagnostics(r_hat, effective, acceptance, converged)

    def _informed(self) -> tuple[str, ...]:
        shrinkage = zip(self.problem.space.free, np.sqrt(np.diag(self.covariance)), strict=True)
        return tuple(name for name, s in shrinkage if s < WEAK_BELOW and name not in sensor_names())

    def _end(self, name: str, side: int) -> float:
        """The coordinate on one side at which the profile cost reaches its 95 % threshold."""
        space, centre = self.problem.space, self.centre
        i = space.free.index(name)
        std, direction = np.sqrt(self.covariance[i, i]), self.covariance[i]
        room = abs(space.bounds()[side > 0][i] - centre[i])
        distance = min(Z_95 * std, room)
        for _ in range(PROFILE_STEPS):
            point = centre + side * distance * direction / direction[i]
            rise = self._profile_cost(name, point) - self.fit.cost
            deviations = np.sqrt(2 * max(rise, 0))
            if abs(deviations - Z_95) < PROFILE_TOLERANCE:
                break
            further = min(distance * Z_95 / np.clip(deviations, Z_95 / 2, 2 * Z_95), room)
            distance, before = further, distance
            if distance == before:
                break
        return float(centre[i] + side * distance)

    def _profile_cost(self, name: str, point: np.ndarray) -> float:
        """The least cost with `name` where `point` has it."""
        space, objective = self.problem.space, self.fit.objective
        start = space.values(np.clip(point, *space.bounds()))
        if not np.isfinite(self.problem.cost(objective, start)):
            return np.inf
        # Held by its bounds, it keeps its place in the prior's correlations and in the build.
        prior = space.prior
        held = replace(prior[name], bounds=replace(prior[name], value=start[name]).around(HOLD))
        solution = solve(
            objective,
            replace(prior, estimates={**prior.estimates, name: held}),
            space.free,
            source=self.problem.stage,
            start=start,
            iterations=10,
            tolerance=1e-6,
            progress=titled(self.problem.progress, "profile"),
        )
        return self.problem.cost(objective, solution.parameters.values())


def check_request(problem: DrivingProblem) -> None:
    """Refuse, before the fit, a request for intervals that could not be met after it."""
    settings, free = problem.method.uncertainty, problem.space.free
    prior = problem.space.prior
    if settings.name == "mcmc":
        _emcee()
    for name in settings.parameters:
        is_earlier = name in prior and prior[name].source in EARLIER_STAGES
        if name not in free and not is_earlier:
            raise InputError(
                f"uncertainty.parameters: driving runs do not fit '{name}'. "
                f"{suggestion(name, free)}"
            )


def split_r_hat(chains: np.ndarray) -> np.ndarray:
    """Gelman and Rubin's ratio over half chains, from [step, chain, parameter]."""
    half = len(chains) // 2
    halves = np.concatenate([chains[:half], chains[-half:]], axis=1)
    within = halves.var(axis=0, ddof=1).mean(axis=0)
    return np.sqrt((half - 1) / half + halves.mean(axis=0).var(axis=0, ddof=1) / within)


def _proposal(normal: np.ndarray, rng: Any) -> tuple[np.ndarray, np.ndarray]:
    """A Metropolis-Hastings proposal that redraws a random subset of the whitened coordinates.

    It leaves the Laplace approximation invariant, so only departures from that are rejected.
    """
    share = np.exp(rng.uniform(-np.log(normal.shape[1]), 0, (len(normal), 1)))
    renewed = rng.uniform(size=normal.shape) < share
    proposed = np.where(renewed, rng.standard_normal(normal.shape), normal)
    return proposed, (proposed**2 - normal**2).sum(axis=1) / 2


def _root(matrix: np.ndarray) -> np.ndarray:
    values, vectors = scipy.linalg.eigh(matrix)
    return vectors * np.sqrt(np.maximum(values, 1e-30)) @ vectors.T


def _emcee() -> Any:
    try:
        import emcee
    except ImportError as error:
        raise InputError("uncertainty=mcmc needs emcee: pip install emcee.") from error
    return emcee
