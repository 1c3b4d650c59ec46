"""The error model of a channel: white noise plus a first-order Gauss-Markov process.

Equation numbers are those of docs/estimation.md. The model that weights a fit has a fixed
correlation time and a floor, because most of the error is the vehicle model's own. The model behind
the prediction bands is estimated freely.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import scipy

from identify.estimate.settings import Weighting

CORRELATION_TIME_RANGE = (0.05, 30.0)
"""Bounds on an estimated correlation time, in s: from a sensor's filter to a banked straight."""
TYPICAL_CORRELATION_TIME = 2.0
"""The centre of the correlation time's log-normal prior, in s. It matters only where a fit has
absorbed the slow errors, as the fit of a single ramp does."""
RESOLUTION = 1e-3
"""The smallest error level, as a fraction of the signal's standard deviation."""
DEGREES_OF_FREEDOM = 5.0
"""The degrees of freedom of the Student's t distribution of each whitened residual."""
FREE = Weighting(floor=RESOLUTION, growth=0.9)
GROWTH_STEPS = 10
MIN_AY = 0.5
"""The RMS lateral acceleration, in m/s², below which runs cannot show how the errors grow."""


@dataclass(frozen=True)
class ErrorModel:
    noise: float
    disturbance: float
    """The standard deviation of a first-order Gauss-Markov process."""
    memory: float
    """Its correlation time, in s."""
    growth: float = 0.0
    """The share of the variance that is in proportion to the squared lateral acceleration."""
    typical_ay: float = 1.0
    """The lateral acceleration at which the errors have the sizes above, in m/s²."""

    @classmethod
    def initial(cls, scale: float) -> "ErrorModel":
        """The errors of an unfitted model, which are comparable to the signal's `scale`."""
        return cls(0.3 * scale, 0.3 * scale, 1.0)

    @classmethod
    def from_rms(
        cls, residuals: np.ndarray, ay: np.ndarray, scale: float, weighting: Weighting = FREE
    ) -> "ErrorModel":
        """Set the noise and the disturbance each to the residuals' RMS, and fit their growth with
        ay.

        A model's error is largest in the transients, which also tell most about the car. A noise
        level taken from the quiet samples would give the transients too much weight.
        """
        squares = residuals**2 + (weighting.floor * scale) ** 2
        typical_ay = max(float(np.sqrt(np.mean(ay**2))), MIN_AY)

        def sized(growth: float) -> tuple[float, ErrorModel]:
            shape = cls(1.0, 1.0, weighting.memory, growth, typical_ay)
            factor = shape.factor(ay)
            size = float(np.sqrt(np.mean(squares / factor**2)))
            return np.log(size * factor).mean(), replace(shape, noise=size, disturbance=size)

        growths = np.linspace(0, weighting.growth if typical_ay > MIN_AY else 0, GROWTH_STEPS)
        return min(map(sized, growths.tolist()), key=lambda tried: tried[0])[1]

    @classmethod
    def for_weighting(
        cls, residuals: np.ndarray, gaps: np.ndarray, scale: float, weighting: Weighting
    ) -> "ErrorModel":
        """Estimate both levels by maximum likelihood. `gaps` are the residuals' spacings, in s."""

        def neg_log_likelihood(whitener: Whitener) -> float:
            return float(np.sum(student_residuals(whitener(residuals))[0] ** 2) / 2)

        times = (weighting.memory, weighting.memory)
        return cls._minimising(neg_log_likelihood, residuals, gaps, weighting.floor * scale, times)

    @classmethod
    def fit_reml(
        cls, residuals: np.ndarray, gaps: np.ndarray, scale: float, absorbed: np.ndarray
    ) -> "ErrorModel":
        """Estimate the error model by restricted maximum likelihood (equation 8).

        A fit absorbs part of the errors, above all the slow ones. Each column of `absorbed` is a
        signal that the fit was free to add, scaled to one standard deviation.
        """
        columns = np.column_stack([absorbed, residuals])

        def neg_log_likelihood(whitener: Whitener) -> float:
            white = whitener(columns)
            root = np.diag(np.linalg.cholesky(white.T @ white + np.eye(white.shape[1])))
            return float(np.log(root[:-1]).sum() + root[-1] ** 2 / 2)

        return cls._minimising(
            neg_log_likelihood, residuals, gaps, RESOLUTION * scale, CORRELATION_TIME_RANGE
        )

    @classmethod
    def _minimising(
        cls,
        neg_log_likelihood: Callable[["Whitener"], float],
        residuals: np.ndarray,
        gaps: np.ndarray,
        floor: float,
        times: Sequence[float],
    ) -> "ErrorModel":
        def per_residual(logs: np.ndarray) -> float:
            log_prior = (
                (logs[2] - np.log(TYPICAL_CORRELATION_TIME)) ** 2 / 2
                if times[0] < times[1]
                else 0.0
            )
            whitener = Whitener.of(cls(*np.exp(logs)), gaps)
            return (neg_log_likelihood(whitener) + whitener.half_log_det + log_prior) / len(
                residuals
            )

        size = max(float(np.sqrt(np.mean(residuals**2))), floor)
        low, high = np.log([floor, floor, times[0]]), np.log([100 * size, 100 * size, times[1]])
        first = np.clip(np.log([size / 2, size, 1.0]), low, high)
        best = scipy.optimize.minimize(per_residual, first, bounds=scipy.optimize.Bounds(low, high))
        return cls(*(float(value) for value in np.exp(best.x)))

    @property
    def variance(self) -> float:
        return self.noise**2 + self.disturbance**2

    def factor(self, ay: np.ndarray) -> np.ndarray:
        """The error level at these lateral accelerations over that at `typical_ay` (equation 3)."""
        return np.sqrt(1 - self.growth + self.growth * (ay / self.typical_ay) ** 2)


@dataclass(frozen=True)
class Whitener:
    """Turns residuals into independent innovations of unit variance (equation 4).

    Subtracting the autoregressive part from each residual leaves a tridiagonal covariance. So this
    is exact for any spacing of samples, and its cost is linear in their number.
    """

    ar_coefficient: np.ndarray
    bands: np.ndarray
    """The lower Cholesky factor of that covariance, in LAPACK's banded form."""

    @classmethod
    def of(cls, errors: ErrorModel, gaps: np.ndarray) -> "Whitener":
        """An infinite gap marks the first sample of a run."""
        ar_coefficient = np.exp(-gaps / errors.memory)
        squared = ar_coefficient**2
        diagonal = errors.disturbance**2 * (1 - squared) + errors.noise**2 * (1 + squared)
        below = np.append(-ar_coefficient[1:] * errors.noise**2, 0.0)
        return cls(ar_coefficient, scipy.linalg.cholesky_banded([diagonal, below], lower=True))

    @property
    def half_log_det(self) -> float:
        """Half the log determinant of the residuals' covariance."""
        return float(np.log(self.bands[0]).sum())

    def __call__(self, residuals: np.ndarray) -> np.ndarray:
        """Whitens along the first axis."""
        columns = residuals.reshape(len(residuals), -1)
        innovation = np.array(columns, order="F")
        innovation[1:] -= self.ar_coefficient[1:, None] * columns[:-1]
        white, _ = scipy.linalg.lapack.dtbtrs(self.bands, innovation, uplo="L", overwrite_b=True)
        return white.reshape(residuals.shape)


def student_residuals(white: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Residuals whose half squares are the loss of equation 5, and their derivatives."""
    ratio = np.maximum(white**2 / DEGREES_OF_FREEDOM, 1e-30)
    gain = np.sqrt((1 + 1 / DEGREES_OF_FREEDOM) * np.log1p(ratio) / ratio)
    return white * gain, (1 + 1 / DEGREES_OF_FREEDOM) / (gain * (1 + ratio))
