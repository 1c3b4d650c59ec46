"""The body's bounce and pitch modes, from its free decay after a bump."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import scipy

from identify.procedures.standard.metrics import UnreachedError
from identify.signals.noise import noise_of
from identify.words.phrase import phrase

WINDOW = 2.0  # s
RATE = 50  # samples/s in the fit
STARTS = np.arange(0.2, 1.5, 0.1)
"""The times after the first jolt at which the free decay may begin, in s."""
FREQUENCIES, DAMPINGS = (0.4, 5.0), (0.01, 0.95)
MAX_FREQUENCY_ERROR, FREQUENCY_TOLERANCE = 0.03, 0.05
"""A frequency's largest relative standard error, and its largest change between two starts."""
MIN_SIGNAL_TO_NOISE = 2.0
CLOSE_FIT, LOOSE_FIT = 0.01, 0.15
"""Limits on the residual beyond the noise, as a fraction of the motion."""


@dataclass(frozen=True)
class Mode:
    frequency: float
    """The undamped natural frequency, in Hz."""
    damping: float


@dataclass(frozen=True)
class Decay:
    time: np.ndarray
    fitted: np.ndarray
    """[channel, sample]"""
    modes: tuple[Mode, ...]
    """One mode for each channel: bounce for the first, and pitch for the second."""
    unexplained: float

    @property
    def frequencies(self) -> list[float]:
        return [mode.frequency for mode in self.modes]


def free_decay(time: np.ndarray, channels: np.ndarray, jolts: np.ndarray) -> Decay:
    """Fit the modes to `channels`: the vertical acceleration and, if logged, the pitch rate.

    The log need not show when the wheels leave the bump. So later and later starts are tried, until
    one mode for each channel explains the rest of the motion.
    """
    for jolt in dict.fromkeys(np.round(jolts, 1)):
        starts = jolt + STARTS[jolt + STARTS + WINDOW <= time[-1]]
        windows = ((time >= start) & (time < start + WINDOW) for start in starts)
        free: list[Decay] = []
        for fit, later in pairwise(_fit(time[inside], channels[:, inside]) for inside in windows):
            # In noise, a mode can fit the end of the bump, but not from two starts alike.
            if np.allclose(fit.frequencies, later.frequencies, rtol=FREQUENCY_TOLERANCE):
                free.append(fit)
                if fit.unexplained <= CLOSE_FIT:
                    break
        best = min(free, key=lambda fit: fit.unexplained, default=None)
        if best and best.unexplained <= LOOSE_FIT:
            return best
    raise UnreachedError(phrase("reasons.no_free_decay", time=WINDOW))


def _fit(time: np.ndarray, channels: np.ndarray) -> Decay:
    block = max(round(1 / RATE / (time[1] - time[0])), 1)
    noise = np.array([noise_of(channel) for channel in channels]) / np.sqrt(block)
    whole = len(time) // block * block
    time, channels = (
        x[..., :whole].reshape(*x.shape[:-1], -1, block).mean(-1) for x in (time, channels)
    )
    size, since, count = channels.std(axis=1) + 1e-12, time - time[0], len(channels)
    scaled = (channels / size[:, None]).T

    def waves(x: np.ndarray) -> np.ndarray:
        frequency, damping = x.reshape(2, count)
        poles = 2 * np.pi * frequency * (1j * np.sqrt(1 - damping**2) - damping)
        ringing = np.exp(np.outer(since, poles))
        return np.column_stack([ringing.real, ringing.imag, since**0])

    def misfit(x: np.ndarray) -> np.ndarray:
        return np.ravel(waves(x) @ np.linalg.lstsq(waves(x), scaled)[0] - scaled)

    bounds = np.repeat([FREQUENCIES, DAMPINGS], count, axis=0).T
    found = scipy.optimize.least_squares(
        misfit, np.append((1.1, 1.6)[:count], [0.3] * count), bounds=bounds
    )
    amounts = np.linalg.lstsq(waves(found.x), scaled)[0]
    left = np.mean(found.fun.reshape(-1, count) ** 2, axis=0) - 1.3 * (noise / size) ** 2
    std = np.sqrt(np.diag(np.linalg.pinv(found.jac.T @ found.jac)) * np.mean(found.fun**2))
    is_vague = np.any(std[:count] > MAX_FREQUENCY_ERROR * found.x[:count])
    if is_vague or np.any(size < MIN_SIGNAL_TO_NOISE * noise) or found.active_mask.any():
        left[:] = 1.0
    shares = np.hypot(amounts[:count], amounts[count:-1])
    order = np.argsort(-shares[:, 0] / shares.sum(axis=1))
    modes = tuple(Mode(*map(float, found.x.reshape(2, count)[:, i])) for i in order)
    fitted = (waves(found.x) @ amounts * size).T
    return Decay(time, fitted, modes, float(np.sqrt(max(left.max(), 0))))
