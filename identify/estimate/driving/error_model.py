"""What a channel's residuals are taken to be: white noise plus a slow disturbance.

For weighting it has a fixed shape, heavy tails and a floor, since no model is the car. For the
bands of a prediction it is whatever the residuals show.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import scipy.linalg
import scipy.optimize

from identify.estimate.settings import Weighting

MEMORY_RANGE = (0.05, 30.0)
"""How long a disturbance may last, in s: from a sensor's filter to a banked straight."""
USUAL_MEMORY = 2.0
"""In s, give or take a factor e. It decides only where a fit has absorbed the slow errors, as that
of one ramp does, so that the residuals cannot tell a gust from a drift."""
RESOLUTION = 1e-3
"""As a share of the signal's standard deviation: no simulation is finer than its time step."""
TAIL_DEGREES = 5.0
"""Of the Student distribution that each whitened residual follows."""
ANY_SIZE = Weighting(floor=RESOLUTION, growth=0.9)
GROWTH_STEPS = 10
MIN_AY = 0.5
"""In m/s². Runs that turn less than this cannot show how the errors grow."""


@dataclass(frozen=True)
class ErrorModel:
    noise: float
    disturbance: float
    """The standard deviation of a first-order Gauss-Markov process."""
    memory: float
    """Its time constant, in s."""
    growth: float = 0.0
    """The share of the variance that is in proportion to the squared lateral acceleration."""
    typical_ay: float = 1.0
    """The lateral acceleration at which the errors have the sizes above, in m/s²."""

    @classmethod
    def initial(cls, scale: float) -> "ErrorModel":
        """For a model that has not been fitted yet, whose errors are of the signal's own size."""
        return cls(0.3 * scale, 0.3 * scale, 1.0)

    @classmethod
    def of_size(
        cls,
        residuals: np.ndarray,
        ay: np.ndarray,
        scale: float,
        weighting: Weighting = ANY_SIZE,
    ) -> "ErrorModel":
        """Noise and disturbance that are each as large as the residuals, at each one's `ay`.

        A model's error is largest in just those transients which tell most about the car. A noise
        level taken from the quiet samples would give them far more weight than they can bear.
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
        """The best under `weighting`, for residuals each `gaps` seconds after the one before."""

        def neg_log_likelihood(whitener: Whitener) -> float:
            return float(np.sum(heavy_tailed(whitener(residuals))[0] ** 2) / 2)

        memory = (weighting.memory, weighting.memory)
        return cls._maximum_likelihood(
            neg_log_likelihood, residuals, gaps, weighting.floor * scale, memory
        )

    @classmethod
    def fit_reml(
        cls, residuals: np.ndarray, gaps: np.ndarray, scale: float, absorbed: np.ndarray
    ) -> "ErrorModel":
        """The errors that a fit's residuals are the remains of, by restricted likelihood.

        A fit takes up part of the errors, the slow ones above all. Each column of `absorbed` is a
        shape that it was free to add, at the size of one standard deviation.
        """
        columns = np.column_stack([absorbed, residuals])

        def neg_log_likelihood(whitener: Whitener) -> float:
            white = whitener(columns)
            root = np.diag(np.linalg.cholesky(white.T @ white + np.eye(white.shape[1])))
            return float(np.log(root[:-1]).sum() + root[-1] ** 2 / 2)

        return cls._maximum_likelihood(
            neg_log_likelihood, residuals, gaps, RESOLUTION * scale, MEMORY_RANGE
        )

    @classmethod
    def _maximum_likelihood(
        cls,
        neg_log_likelihood: Callable[["Whitener"], float],
        residuals: np.ndarray,
        gaps: np.ndarray,
        floor: float,
        memory: Sequence[float],
    ) -> "ErrorModel":
        def per_residual(logs: np.ndarray) -> float:
            unusual = (logs[2] - np.log(USUAL_MEMORY)) ** 2 / 2 if memory[0] < memory[1] else 0.0
            whitener = Whitener.of(cls(*np.exp(logs)), gaps)
            return (neg_log_likelihood(whitener) + whitener.half_log_det + unusual) / len(residuals)

        size = max(float(np.sqrt(np.mean(residuals**2))), floor)
        low, high = np.log([floor, floor, memory[0]]), np.log([100 * size, 100 * size, memory[1]])
        first = np.clip(np.log([size / 2, size, 1.0]), low, high)
        best = scipy.optimize.minimize(per_residual, first, bounds=scipy.optimize.Bounds(low, high))
        return cls(*(float(value) for value in np.exp(best.x)))

    @property
    def variance(self) -> float:
        return self.noise**2 + self.disturbance**2

    def factor(self, ay: np.ndarray) -> np.ndarray:
        """The size of the errors at these lateral accelerations, over that at the typical one."""
        return np.sqrt(1 - self.growth + self.growth * (ay / self.typical_ay) ** 2)


@dataclass(frozen=True)
class Whitener:
    """Turns residuals into independent innovations of unit variance.

    Subtracting from each residual what the disturbance carries over from the one before leaves
    a tridiagonal covariance, so this is exact and linear in time for any spacing of samples.
    """

    ar_coefficient: np.ndarray
    bands: np.ndarray
    """The lower Cholesky factor of that covariance, in LAPACK's banded form."""

    @classmethod
    def of(cls, errors: ErrorModel, gaps: np.ndarray) -> "Whitener":
        """An infinite gap marks the first sample of a run."""
        ar_coefficient = np.exp(-gaps / errors.memory)
        diagonal = errors.disturbance**2 * (1 - ar_coefficient**2) + errors.noise**2 * (
            1 + ar_coefficient**2
        )
        below = np.append(-ar_coefficient[1:] * errors.noise**2, 0.0)
        return cls(ar_coefficient, scipy.linalg.cholesky_banded([diagonal, below], lower=True))

    @property
    def half_log_det(self) -> float:
        """Half the log determinant of the covariance: the likelihood's price for wide errors."""
        return float(np.log(self.bands[0]).sum())

    def __call__(self, residuals: np.ndarray) -> np.ndarray:
        """Whitens along the first axis."""
        columns = residuals.reshape(len(residuals), -1)
        innovation = np.array(columns, order="F")
        innovation[1:] -= self.ar_coefficient[1:, None] * columns[:-1]
        white, _ = scipy.linalg.lapack.dtbtrs(self.bands, innovation, uplo="L", overwrite_b=True)
        return white.reshape(residuals.shape)


def heavy_tailed(white: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Residuals whose squares sum to Student's deviance, and their slopes by `white`."""
    ratio = np.maximum(white**2 / TAIL_DEGREES, 1e-30)
    gain = np.sqrt((1 + 1 / TAIL_DEGREES) * np.log1p(ratio) / ratio)
    return white * gain, (1 + 1 / TAIL_DEGREES) / (gain * (1 + ratio))
