"""What driving runs say about the parameters, near one set of values."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import scipy.linalg

from identify.estimate.driving.error_model import ErrorModel, heavy_tailed
from identify.estimate.driving.objective import DrivingObjective, Rows
from identify.estimate.least_squares import SearchSpace
from identify.model.parameter import Values

ABSORBING_ABOVE = 0.2
"""A direction in which a channel knows less than this share of the rest absorbs little error."""
MAX_ABSORBING = 16
USUAL_DISAGREEMENT, USUAL_WEIGHT = 3.0, 1.0
"""The disagreement of real cars' segments, and the degrees of freedom that this counts as. It
decides where a fit has too few segments to measure its own."""
MIN_DISAGREEMENT = 0.01
"""That of residuals which are white noise alone is a few times this."""
UPDATES = 4


@dataclass(frozen=True)
class Linearisation:
    """An objective near one set of values, in the coordinates of a `SearchSpace`."""

    objective: DrivingObjective
    space: SearchSpace
    values: Values
    misfits: dict[str, np.ndarray]
    """By channel: predicted minus measured in the first column, then its derivatives."""

    @classmethod
    def of(cls, objective: DrivingObjective, space: SearchSpace, values: Values) -> "Linearisation":
        by_coordinate = np.append(1.0, space.jacobian(values))
        misfits = objective.misfits(values, space.free)
        return cls(objective, space, values, {c: m * by_coordinate for c, m in misfits.items()})

    def weighted(self, **weights: object) -> "Linearisation":
        """The same, with these fields of the objective changed."""
        return replace(self, objective=replace(self.objective, **weights))  # type: ignore[arg-type]

    @property
    def rows(self) -> Rows:
        return self.objective.rows

    @property
    def residuals(self) -> np.ndarray:
        """As the likelihood weighs them."""
        return self._weighted[:, 0]

    @property
    def jacobian(self) -> np.ndarray:
        return self._weighted[:, 1:]

    @cached_property
    def information(self) -> np.ndarray:
        """The Hessian of the negative log likelihood, by Gauss-Newton."""
        return self.jacobian.T @ self.jacobian

    @cached_property
    def covariance(self) -> np.ndarray:
        """Of the posterior, by Laplace's approximation."""
        return np.linalg.inv(self.information + self.space.precision)

    def without(self, rows: np.ndarray) -> Values:
        """The estimate if these residuals were not there, by one Newton step from the optimum."""
        jacobian = self.jacobian[rows]
        hessian = self.information + self.space.precision - jacobian.T @ jacobian
        return self.moved(np.linalg.solve(hessian, jacobian.T @ self.residuals[rows]))

    def moved(self, step: np.ndarray) -> Values:
        point = np.clip(self.space.point(self.values) + step, *self.space.bounds())
        return {**self.values, **self.space.values(point)}

    def disagreement(self) -> float:
        """The variance of the segments' pulls on the parameters, over what the weights expect.

        This is the cluster-robust estimate of the variance inflation. A model's own error has the
        shape of a change of parameters, and a different one in each manoeuvre. It can be small
        beside the noise, and still move the fit much further.
        """
        segments = [self.rows.segment == label for label in np.unique(self.rows.segment)]
        inflation = self.objective.inflation
        hessians = inflation * np.array([self.jacobian[s].T @ self.jacobian[s] for s in segments])
        gradients = inflation * np.array([self.jacobian[s].T @ self.residuals[s] for s in segments])
        ratio = USUAL_DISAGREEMENT
        for _ in range(UPDATES):
            inverse = np.linalg.inv(hessians.sum(axis=0) + ratio * self.space.precision)
            # A pull that all segments share is against the prior, and is no disagreement.
            own = gradients - hessians @ (inverse @ gradients.sum(axis=0))
            leverage = inverse @ hessians
            freedom = max(np.einsum("sii->", leverage) - np.einsum("sij,sji->", *[leverage] * 2), 0)
            seen = max(np.sum(own @ inverse * own) / (freedom or 1), MIN_DISAGREEMENT)
            weights = (freedom, USUAL_WEIGHT)
            ratio = np.exp(np.average(np.log([seen, USUAL_DISAGREEMENT]), weights=weights))
        return float(ratio)

    def errors(self) -> dict[str, ErrorModel]:
        """Each channel's errors in a free run, as its residuals show them."""
        objective, found = self.objective, {}
        total = self.information + self.space.precision
        turning = objective.lateral_accelerations(self.values)
        for index, (channel, misfit) in enumerate(self.misfits.items()):
            jacobian = self.jacobian[self.rows.channel == index]
            own, scale = jacobian.T @ jacobian, objective.scale(channel)
            sized = ErrorModel.of_size(misfit[:, 0], turning[channel], scale)
            even = misfit / sized.factor(turning[channel])[:, None]
            absorbed = even[:, 1:] @ _absorbing(own, total - own)
            errors = ErrorModel.fit_reml(even[:, 0], objective.gaps(channel), scale, absorbed)
            found[channel] = replace(errors, growth=sized.growth, typical_ay=sized.typical_ay)
        return found

    @cached_property
    def _weighted(self) -> np.ndarray:
        white = self.objective.whitened(self.misfits)
        white[:, 0], slopes = heavy_tailed(white[:, 0])
        white[:, 1:] *= slopes[:, None]
        return white / np.sqrt(self.objective.inflation)


def _absorbing(own: np.ndarray, rest: np.ndarray) -> np.ndarray:
    """The directions that a channel decides, each as long as the rest of the evidence allows."""
    shares, directions = scipy.linalg.eigh(own, rest)
    return directions[:, shares > ABSORBING_ABOVE][:, -MAX_ABSORBING:]
