"""The slope of the test pad, from the way roll or lateral acceleration varies with heading.

On a plane that slopes by s, a car at heading ψ stands on a bank of s sin(ψ - ψ₀). That adds to an
inertial roll angle, and g times it adds to the force that the tyres must carry. A slope of 2 % is
as much roll as a third of the linear range gives. A real pad is no plane, but a car that laps it
meets the same bank at the same heading, which a few more harmonics of ψ describe.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy

from identify.model.parameter import GRAVITY
from identify.procedures.standard.handling.steady.curve import indicators
from identify.procedures.standard.handling.steady.settling import trend_of
from identify.procedures.standard.handling.steady.turns import SettledRun, Turns
from identify.signals.noise import noise_of

SLOPES = (0.0025, 0.005, 0.01, 0.02, 0.04)
"""The slopes in rad that a pad may have."""
EVIDENT, MIN_SLOPE = 0.95, 0.001
"""The probability, and the size in rad, from which a slope is taken out."""
SHORT_TURN, MIN_SLOPE_IN_SHORT_TURN = np.pi, 0.008
"""Runs that turn less than this in all, in rad, cannot tell a smaller slope from the car."""
MIN_SHARE = 1e-4
"""The probability below which a kind of pad is ignored."""
AY_SCALE, BEND_POWERS = 8.0, (2, 3, 4)
"""The car's part of a channel is a line in ay over this scale, plus these powers of it."""
BENDS = (0.001, 0.02)
"""The sizes in rad that those powers may have: in a nearly linear car, and in any."""
CORRECTION_GAIN, CORRECTION_LAG = 0.02, 0.3
"""The size in rad per m/s², and the lag in s, of a channel's response to a driver's correction."""
RUN_STD, MIN_NOISE = 3e-4, 5e-5
"""The scatter from run to run, and the least noise of a point, in rad."""
HARMONICS, MIN_LAPS = 6, 2.0
"""The harmonics that describe an uneven pad, and the laps of one run that it takes to see them."""
MAX_UNEVEN_RUNS = 4
"""More runs than this, each of several laps, average an uneven pad out by themselves."""
GYRO_WANDER, GYRO_SCALE_STD = 5e-4, 0.005
"""The standard deviations of a gyro's offset in rad/s as a run goes on, and of its scale."""
MAX_CORRELATION = 0.95
ROLL_SHARE = 0.5
"""Roll that shows less of the slope that ay shows is measured from the road, not the horizon."""


@dataclass(frozen=True)
class Pad:
    """The bank under each point, mirrored like the points and positive where it adds to roll."""

    channel: str
    """The channel that shows it."""
    slope: float
    """The pad's slope in rad, or zero if none is evident."""
    bank: np.ndarray
    errors: np.ndarray
    """The uncertainty of `bank`: each column is one independent error of one standard deviation."""


class _Hypothesis(NamedTuple):
    log_evidence: float
    slope: float
    bank: np.ndarray
    errors: np.ndarray


class _Shape(NamedTuple):
    """The terms of the bank, each of unit prior on a pad of unit slope. The plane's come first."""

    terms: np.ndarray
    plane_terms: int


def pad_of(turns: Turns, offset: float, offset_error: float) -> Pad | None:
    """None if the log has no channel that could show a slope.

    `offset` is what remains in the channel that gives the heading, with its standard error.
    """
    by_ay = turns.has_gyro and "ay" in turns
    if "speed" not in turns or not (by_ay or "roll" in turns):
        return None
    shapes = _shapes(turns, offset, offset_error if turns.has_gyro else 0.0)
    rolled = _estimate(turns, shapes, "roll", turns["roll"], 1.0) if "roll" in turns else None
    if not by_ay:
        return rolled
    beyond_path = turns["ay"] - turns["speed"] * (turns["yaw_rate"] - turns.side * offset)
    beyond_path -= turns.side * turns.gather(lambda run: run.sliding)
    pulled = _estimate(turns, shapes, "ay", beyond_path / GRAVITY, GRAVITY)
    return rolled if rolled and rolled.slope >= ROLL_SHARE * pulled.slope else pulled


def _estimate(
    turns: Turns, shapes: Sequence[_Shape], channel: str, angle: np.ndarray, per_rad: float
) -> Pad:
    """The bank by Bayesian linear regression, averaged over the shapes and slopes of a pad.

    Whole laps settle it. Part of a lap leaves the bank hard to tell from the car's own curve
    against ay, and the errors then say so.
    """
    slow = _slow_ay(turns)
    scaled = slow / AY_SCALE
    jerk = turns.side * turns.gather(lambda run: np.gradient(run.ay, run.time))
    zeroing = np.nan_to_num(turns.offsets(channel)[1], posinf=0) / per_rad
    car = np.column_stack(
        [
            np.power.outer(scaled, BEND_POWERS),
            scaled,
            CORRECTION_GAIN * (turns.momentary_ay - slow),
            CORRECTION_GAIN * CORRECTION_LAG * indicators(turns.run) * jerk[:, None],
            indicators(turns.side),
            indicators(turns.run) * np.hypot(RUN_STD, zeroing) * turns.side[:, None],
        ]
    )
    whiten = _whitening(turns, np.column_stack([car, max(SLOPES) * shapes[-1].terms]), angle)
    sloping = []
    for shape in shapes:
        regression = _Regression(whiten(np.column_stack([car, shape.terms])), whiten(angle), shape)
        sloping += [regression.given(slope, bend) for slope in SLOPES for bend in BENDS]
    level = [regression.given(0.0, bend).log_evidence for bend in BENDS]
    # All the level pads together are as likely as all the sloping ones.
    level_evidence = scipy.special.logsumexp(level) + np.log(len(sloping) / len(level))
    evidence = [h.log_evidence for h in sloping]
    slopes_at_all = 1 - scipy.special.softmax([level_evidence, *evidence])[0]
    # Nothing proves a pad level, so the errors are always those of the slopes that it may have.
    shares = scipy.special.softmax(evidence)
    weighed = [(share, h) for share, h in zip(shares, sloping, strict=True) if share > MIN_SHARE]
    slope = sum(share * h.slope for share, h in weighed)
    turned = sum(np.ptp(run.heading(0.0)[run.kept]) for run in turns.runs)
    least = MIN_SLOPE if turned > SHORT_TURN else MIN_SLOPE_IN_SHORT_TURN
    is_evident = slopes_at_all > EVIDENT and slope > least
    bank = sum((share * h.bank for share, h in weighed if is_evident), np.zeros(len(angle)))
    errors = [np.sqrt(share) * np.column_stack([h.errors, h.bank - bank]) for share, h in weighed]
    return Pad(channel, float(slope) if is_evident else 0.0, bank, np.column_stack(errors))


def _slow_ay(turns: Turns) -> np.ndarray:
    """The trend of ay. Beside a noisy ay, the smooth bank would be taken for the car's own roll."""
    starts = np.flatnonzero(~_follows(turns))[1:]
    return np.concatenate([trend_of(own) for own in np.split(turns.momentary_ay, starts)])


def _follows(turns: Turns) -> np.ndarray:
    """A mask of the points that follow another without a gap."""
    return turns.gather(lambda run: np.append(False, run.kept[:-1]))


def _shapes(turns: Turns, offset: float, offset_error: float) -> list[_Shape]:
    """The ways in which the runs may lie on the pad, from the simplest to the most general."""
    heading = turns.gather(lambda run: run.heading(offset))
    start = turns.gather(lambda run: np.full(len(run.time), _first_heading(run)))
    elapsed = turns.gather(lambda run: run.time - run.time[0])

    drift = np.hypot(offset_error, GYRO_WANDER) * elapsed

    def shape(harmonics: int, by_run: bool) -> _Shape:
        groups = indicators(turns.run) if by_run else np.ones((len(heading), 1))
        terms = _waves(start, heading, drift, harmonics, groups)
        if turns.has_lead_ins:
            # Zeroing has taken out the bank of each run's lead-in, or their mean.
            zero = _waves(start, 0 * heading, 0 * drift, harmonics, groups)
            first = np.unique(turns.run, return_index=True)[1]
            terms -= zero if turns.is_zeroed_by_run else zero[first].mean(axis=0)
        return _Shape(terms * turns.side[:, None], 2 * groups.shape[1])

    shapes = [shape(1, by_run=False)]
    if len(turns.runs) > 1:
        # Runs that begin anywhere on the pad each have their own ψ₀.
        shapes.append(shape(1, by_run=True))
    laps = min(np.ptp(heading[turns.run == run]) for run in set(turns.run)) / (2 * np.pi)
    if laps > MIN_LAPS and len(turns.runs) <= MAX_UNEVEN_RUNS:
        shapes.append(shape(HARMONICS, by_run=True))
    return shapes


def _waves(
    start: np.ndarray, turned: np.ndarray, drift: np.ndarray, harmonics: int, groups: np.ndarray
) -> np.ndarray:
    """The cosine and sine of each harmonic of the heading, for each column of `groups`.

    An error in the gyro's offset or scale lets the heading drift. Three more pairs are its series.
    """
    plane = np.exp(1j * (start + turned))
    drifts = [plane * own for own in (drift, drift**2, GYRO_SCALE_STD * turned)]
    uneven = [plane**order / order for order in range(2, harmonics + 1)]
    waves = np.column_stack([plane, *drifts, *uneven]) / np.sqrt(2)
    terms = np.stack([waves.real, waves.imag], axis=-1).reshape(len(waves), -1, 1)
    return np.asarray(terms * groups[:, None]).reshape(len(waves), -1)


def _first_heading(run: SettledRun) -> float:
    return float(run.motion["heading"][0]) if "heading" in run.motion else 0.0


@dataclass(frozen=True)
class _Whitening:
    """Makes errors of first-order autocorrelation independent, and of unit variance."""

    known: np.ndarray
    follows: np.ndarray
    """A mask of the known points that follow another without a gap."""
    correlation: float
    std: float

    def __call__(self, values: np.ndarray) -> np.ndarray:
        values = values[self.known]
        innovations = values - self.correlation * np.roll(values, 1, axis=0)
        innovations /= np.sqrt(1 - self.correlation**2)
        return np.asarray(np.where(self.follows, innovations.T, values.T).T / self.std)


def _whitening(turns: Turns, terms: np.ndarray, angle: np.ndarray) -> _Whitening:
    known = np.isfinite(angle)
    follows = _follows(turns)[known]
    coefficients, _, rank, _ = np.linalg.lstsq(terms[known], angle[known])
    residuals = angle[known] - terms[known] @ coefficients
    # Short runs have about as many terms as points, and their residuals then hide the noise.
    freedom = max(len(residuals) - rank, 1)
    variance = max(residuals @ residuals / freedom, noise_of(angle[known]) ** 2) + MIN_NOISE**2
    correlation = np.sum(follows * residuals * np.roll(residuals, 1)) / freedom / variance
    return _Whitening(known, follows, np.clip(correlation, 0, MAX_CORRELATION), np.sqrt(variance))


class _Regression:
    """A channel as a sum of terms with normal priors: first the bends, and last the pad's."""

    def __init__(self, terms: np.ndarray, angle: np.ndarray, shape: _Shape) -> None:
        """`terms` and `angle` are whitened."""
        self._gram, self._projection, self._shape = terms.T @ terms, terms.T @ angle, shape

    def given(self, slope: float, bend: float) -> _Hypothesis:
        """The posterior for pads of about this slope. The evidence lacks a shared constant."""
        shape, count = self._shape, len(self._gram)
        pad = slice(count - shape.terms.shape[1], count)
        scale = np.where(np.arange(count) < pad.start, 1.0, slope)
        scale[: len(BEND_POWERS)] = bend
        factor = np.linalg.cholesky(self._gram * np.outer(scale, scale) + np.eye(count))
        root = np.linalg.inv(factor).T
        explained = root.T @ (scale * self._projection)
        mean = slope * root[pad] @ explained
        return _Hypothesis(
            explained @ explained / 2 - np.log(np.diag(factor)).sum(),
            float(np.sqrt(np.mean(mean[: shape.plane_terms] ** 2))),
            shape.terms @ mean,
            slope * shape.terms @ root[pad, pad],
        )
