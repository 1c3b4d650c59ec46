"""Whether a measured signal can bear a verdict, and whether on its accuracy or on its noise."""

import math
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from identify.assess.scoring.coverage import DEAD, NO_SAMPLE
from identify.assess.scoring.excitation import CORNERING, LATERAL, STILL, Excitation
from identify.assess.scoring.noise import Noise
from identify.assess.scoring.pairing import ABOUT_MEAN, ROUNDING
from identify.assess.scoring.score import Score
from identify.model.sensors import TYPICAL_ERROR
from identify.signals.filters import rms

SLIGHT = {name: size for name, (_, size) in TYPICAL_ERROR.items()} | {
    **dict.fromkeys(("fx", "fy", "fz", "force"), 50.0),
    **dict.fromkeys(("mx", "my", "mz"), 3.0),
    **dict.fromkeys(("toe", "camber"), math.radians(0.05)),
    **dict.fromkeys(("patch_x", "patch_y"), 0.0005),
    "assist_torque": 0.2,
}
"""By channel, in SI: a sensor's usual offset. However noisy a log is, more than this is signal."""
FINEST = 0.01
"""Of that: the least noise that any sensor is taken to have."""
SIGMAS = 3.0
SCATTER = 1.25
"""How far one run's noise may exceed its estimate."""
FEATURELESS = 1.5
"""A reading that varies by less than this many times its noise shows no response."""
WITHIN_NOISE = "the run does not excite it, and its error is within the sensor's noise"
BEYOND_NOISE = "the run does not excite it, yet its error exceeds the sensor's noise"


@dataclass(frozen=True)
class ScoredSamples:
    """The scored samples of one signal, filtered, and counted from the sensor's zero."""

    channel: str
    simulated: np.ndarray
    measured: np.ndarray
    zero: float
    noise: Noise
    excitation: Excitation
    figures: Score | None
    """As if it were judged on its accuracy."""
    lack: str | None
    """What is missing of it, if too much is."""
    is_constant: bool

    @property
    def is_noisy(self) -> bool:
        return bool(self._slight) and self.noise.white > FINEST * self._slight

    @property
    def shows_no_response(self) -> bool:
        """It holds only noise, although the run must have moved it."""
        noise, run = self.noise.scored, self.excitation
        if not run.turns or self.channel not in LATERAL:
            return False
        if np.std(self.measured) > FEATURELESS * noise:
            return False
        should_vary = np.std(self.simulated) > SIGMAS * self.noise_level
        if self.channel not in CORNERING:
            return bool(should_vary)
        return bool(should_vary or run.turn_changes or self._is_lost(self.measured, 1.0))

    @property
    def is_unexcited(self) -> bool:
        """The run leaves it at rest, or its size is lost in its noise."""
        if self.channel not in self.excitation.idle:
            return self._is_lost(self.measured, 1.0)
        return self._is_offset_and_noise(self.measured)

    @property
    def error_is_noise(self) -> bool:
        error = self.simulated - self.measured
        if self.channel in self.excitation.idle or self.channel in ABOUT_MEAN:
            return self._is_offset_and_noise(error)
        return self._is_lost(error, SIGMAS)

    @property
    def noise_level(self) -> float:
        return max(self.noise.level, self._disturbance, FINEST * self._slight)

    @property
    def _slight(self) -> float:
        return SLIGHT.get(self.channel, 0.0)

    @property
    def _disturbance(self) -> float:
        """On a straight, the road and the wind move a car a little, and no model is told."""
        is_straight = self.channel in LATERAL and self.channel in self.excitation.idle
        moved = float(np.std(self.measured)) if is_straight else 0.0
        return max(self.noise.scored, moved if moved < STILL * self._slight else 0.0)

    def _is_lost(self, signal: np.ndarray, sigmas: float) -> bool:
        hidden = min(sigmas * self.noise_level, self._slight or math.inf)
        return rms(signal) <= math.hypot(SCATTER * self._disturbance, hidden) + ROUNDING

    def _is_offset_and_noise(self, signal: np.ndarray) -> bool:
        """A sensor's zero drifts from run to run, which nothing but a constant can show."""
        drift = np.clip(signal.mean(), -self._slight, self._slight)
        return self._is_lost(signal - drift, SIGMAS)


def weigh(reading: ScoredSamples, of_run: Collection[ScoredSamples]) -> Score:
    """The signal's score, with the verdict that its evidence can bear."""
    figures = reading.figures
    if not reading.measured.size:
        return Score.unjudged(reading.lack or NO_SAMPLE)
    if reading.is_constant and not _rightly_constant(reading, of_run):
        return Score.unjudged(DEAD)
    if not reading.lack and reading.shows_no_response:
        return Score.unjudged(
            "the reading is only noise while the car turns, so the sensor is dead"
        )
    blank = Score.unjudged(NO_SAMPLE)
    found = replace(figures or blank, zero=reading.zero, noise=reading.noise_level)
    if reading.lack:
        return found.not_judged(reading.lack)
    if not np.isfinite(reading.simulated).all():
        return replace(found, verdict="fail", judged_on="accuracy", reason=None)
    if reading.is_unexcited or figures is None:
        is_noise = reading.error_is_noise
        return replace(
            found,
            rmse=rms(reading.simulated - reading.measured),
            samples=len(reading.measured),
            verdict="pass" if is_noise else "fail",
            features={},
            judged_on="noise",
            reason=WITHIN_NOISE if is_noise else BEYOND_NOISE,
        )
    limit = 1 - min(reading.noise.scored / rms(reading.measured), 1)
    # What a model has reached, a perfect one would.
    return replace(found, accuracy_limit=max(limit, found.accuracy))


def _rightly_constant(reading: ScoredSamples, of_run: Collection[ScoredSamples]) -> bool:
    """As in a simulator's log: nothing in it is noisy, and something else in it moves."""
    is_sensor = reading.channel in SLIGHT
    must_move = reading.excitation.turns and reading.channel in CORNERING
    return (
        not must_move
        and not all(other.is_constant for other in of_run)
        and not (is_sensor and any(other.is_noisy for other in of_run))
        and reading.is_unexcited
        and reading.error_is_noise
    )
