"""The linearised driving objective: its information matrix, covariance and error estimates."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import scipy

from identify.estimate.driving.error_model import ErrorModel, student_residuals
from identify.estimate.driving.objective import DrivingObjective, Rows
from identify.estimate.least_squares import SearchSpace
from identify.model.parameter import Values

ABSORBING_ABOVE = 0.2
"""The information ratio, one channel over all else, above which a direction absorbs its errors."""
MAX_ABSORBING = 16
TYPICAL_VARIANCE_RATIO, TYPICAL_WEIGHT = 3.0, 1.0
"""D of equation 6 on real cars, and the degrees of freedom that this prior counts as. It matters
where a fit has too few segments to estimate its own."""
MIN_VARIANCE_RATIO = 0.01
"""The floor under D. Residuals that are white noise alone give a few times this."""
UPDATES = 4


@dataclass(frozen=True)
class Linearisation:
    """An objective near one set of values, in the coordinates of a `SearchSpace`."""

    objective: DrivingObjective
    space: SearchSpace
    values: Values
    misfits: dict[str, np.ndarray]
    """Each channel's predicted minus measured values, then their derivatives, as columns."""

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
        """The whitened residuals, with Student's weights and the variance inflation applied."""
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
        """The posterior covariance, by Laplace's approximation (equation 7)."""
        return np.linalg.inv(self.information + self.space.precision)

    def without(self, rows: np.ndarray) -> Values:
        """The estimate if these residuals were not there, by one Newton step from the optimum."""
        jacobian = self.jacobian[rows]
        hessian = self.information + self.space.precision - jacobian.T @ jacobian
        return self.moved(np.linalg.solve(hessian, jacobian.T @ self.residuals[rows]))

    def moved(self, step: np.ndarray) -> Values:
        point = np.clip(self.space.point(self.values) + step, *self.space.bounds())
        return {**self.values, **self.space.values(point)}

    def variance_ratio(self) -> float:
        """D of equation 6: the variance of the segments' gradients over what the weights predict.

        This is the cluster-robust estimate of the variance inflation. A model's own error looks
        like a change of parameters, and a different one in each manoeuvre. It can be small beside
        the noise, and still move the fit much further.
        """
        segments = [self.rows.segment == label for label in np.unique(self.rows.segment)]
        inflation = self.objective.inflation
        hessians = inflation * np.array([self.jacobian[s].T @ self.jacobian[s] for s in segments])
        gradients = inflation * np.array([self.jacobian[s].T @ self.residuals[s] for s in segments])
        ratio = TYPICAL_VARIANCE_RATIO
        for _ in range(UPDATES):
            inverse = np.linalg.inv(hessians.sum(axis=0) + ratio * self.space.precision)
            # The gradient that all segments share balances the prior, so it is taken out.
            own = gradients - hessians @ (inverse @ gradients.sum(axis=0))
            leverage = inverse @ hessians
            degrees = max(np.einsum("sii->", leverage) - np.einsum("sij,sji->", *[leverage] * 2), 0)
            observed = max(np.sum(own @ inverse * own) / (degrees or 1), MIN_VARIANCE_RATIO)
            weights = (degrees, TYPICAL_WEIGHT)
            ratio = np.exp(np.average(np.log([observed, TYPICAL_VARIANCE_RATIO]), weights=weights))
        return float(ratio)

    def errors(self) -> dict[str, ErrorModel]:
        """Each channel's error model in a free simulation, estimated from its residuals."""
        objective, found = self.objective, {}
        total = self.information + self.space.precision
        ay = objective.lateral_accelerations(self.values)
        for index, (channel, misfit) in enumerate(self.misfits.items()):
            jacobian = self.jacobian[self.rows.channel == index]
            own, scale = jacobian.T @ jacobian, objective.scale(channel)
            sized = ErrorModel.from_rms(misfit[:, 0], ay[channel], scale)
            scaled = misfit / sized.factor(ay[channel])[:, None]
            absorbed = scaled[:, 1:] @ _absorbing(own, total - own)
            errors = ErrorModel.fit_reml(scaled[:, 0], objective.gaps(channel), scale, absorbed)
            found[channel] = replace(errors, growth=sized.growth, typical_ay=sized.typical_ay)
        return found

    @cached_property
    def _weighted(self) -> np.ndarray:
        white = self.objective.whitened(self.misfits)
        white[:, 0], derivatives = student_residuals(white[:, 0])
        white[:, 1:] *= derivatives[:, None]
        return white / np.sqrt(self.objective.inflation)


def _absorbing(own: np.ndarray, rest: np.ndarray) -> np.ndarray:
    """The directions that one channel determines, each as long as the other evidence allows."""
    shares, directions = scipy.linalg.eigh(own, rest)
    return directions[:, shares > ABSORBING_ABOVE][:, -MAX_ABSORBING:]
