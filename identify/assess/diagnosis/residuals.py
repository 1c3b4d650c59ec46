"""Why a signal did not pass: what its error looks like, and which parameters would explain it.

A diagnosis reads held-out measurements, so nothing that it finds is ever written to the car.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from identify.assess.diagnosis.candidate_parameters import ParameterTrial, Search
from identify.assess.scoring.campaign import Assessment
from identify.assess.scoring.matrix import matrix
from identify.assess.scoring.pairing import busiest
from identify.assess.scoring.run import RunAssessment, Scoring
from identify.assess.scoring.score import Score, Thresholds
from identify.campaign.run import Use
from identify.engine.stepper import Engine
from identify.estimate.driving.problem import STAGE
from identify.model.car import Car
from identify.model.parameter_set import Z_95
from identify.model.sensors import TYPICAL_ERROR
from identify.procedures.simulate.prediction import Prediction
from identify.procedures.simulate.replay import MEMORY, Replay
from identify.procedures.standard.metrics import Facts
from identify.signals.filters import rms

Symptom = Literal["diverged", "sign", "faint", "offset", "amplitude", "timing", "shape"]
Finding = Literal["explained", "partly", "unexplained"]

SEARCHED_SAMPLES = 12_000
"""Of a longer run, where its error is largest."""
GAIN_OFF, PHASE_OFF = 0.15, np.radians(10)
MIRRORED = 0.9
NOTICEABLE_LAG = 0.015
EXPLAINED, PARTLY = 0.7, 0.3
"""Shares of the squared error that the suspects remove."""
MIN_EFFECT = 0.2
"""Of a signal's error: a suspect that moves it less is there for another signal."""
LOOK_ALIKE = 0.98
FAINT = 0.5
"""Of a sensor's typical offset."""


@dataclass(frozen=True)
class CandidateParameter:
    name: str
    value: float
    suggested: float
    contradicts_calibration: bool
    """The suggestion lies outside the calibration's 95 % interval."""
    look_alikes: tuple[str, ...]
    """Parameters that this run cannot tell from it."""


@dataclass(frozen=True)
class Departure:
    """The frequency at which the response is furthest off, and the lowest at which it is off."""

    lowest: float
    frequency: float
    gain_ratio: float
    phase_difference: float


@dataclass(frozen=True)
class Diagnosis:
    symptom: Symptom
    departure: Departure | None = None
    finding: Finding | None = None
    """None where no parameters were tried: on a rig, or for another simulator."""
    suspects: tuple[CandidateParameter, ...] = ()
    explained: float | None = None
    accuracy_after: float | None = None
    """Simulated with the suspects' values, over the `stretch` that was searched."""
    stretch: tuple[float, float] | None = None


def read_symptoms(channel: str, score: Score) -> Diagnosis:
    """From the Theil shares, the lag and the frequency response alone."""
    if score.diverged:
        return Diagnosis("diverged")
    if score.theil_u > MIRRORED and score.theil_variance < 1 - MIRRORED and score.accuracy < -0.5:
        return Diagnosis("sign")
    is_late = abs(score.lag or 0.0) >= NOTICEABLE_LAG
    shares: dict[Symptom, float] = {
        "offset": score.theil_bias,
        "amplitude": score.theil_variance,
        "timing" if is_late else "shape": score.theil_covariance,
    }
    symptom = max(shares, key=shares.__getitem__)
    _, typical_offset = TYPICAL_ERROR.get(channel, ("", 0.0))
    if symptom == "shape" and score.rmse < FAINT * typical_offset * (1 - score.accuracy):
        symptom = "faint"
    return Diagnosis(symptom, _departure(score))


def diagnose(engine: Engine, car: Car, assessment: Assessment) -> dict[tuple[str, str], Diagnosis]:
    """By run and channel, for each cell of the matrix that does not pass."""
    uses: tuple[Use, ...] = ("validation", "calibration")
    missed: dict[str, dict[str, Diagnosis]] = {}
    for row in (row for use in uses for row in matrix(assessment.of_use(use))):
        for channel, cell in row.cells.items():
            if cell.score.verdict != "pass" and cell.score.judged_on == "accuracy":
                missed.setdefault(cell.run, {})[channel] = read_symptoms(channel, cell.score)
    for assessed in assessment.runs:
        found = missed.get(assessed.run.name)
        if (
            found
            and assessed.run.is_steered
            and not any(s.diverged for s in assessed.scores.values())
        ):
            found |= _with_suspects(engine, car, assessed, found, assessment.thresholds)
    return {
        (run, c): found for run, by_channel in missed.items() for c, found in by_channel.items()
    }


def _departure(score: Score) -> Departure | None:
    if not (match := score.frequency):
        return None
    gain, phase = np.array(match.gain_ratio), np.array(match.phase_difference)
    off = np.maximum(np.abs(gain - 1) / GAIN_OFF, np.abs(phase) / PHASE_OFF)
    if off.max() <= 1:
        return None
    lowest, at = match.frequency[int(np.argmax(off > 1))], int(off.argmax())
    return Departure(lowest, match.frequency[at], float(gain[at]), float(phase[at]))


def _with_suspects(
    engine: Engine,
    car: Car,
    assessed: RunAssessment,
    missed: Mapping[str, Diagnosis],
    thresholds: Thresholds,
) -> dict[str, Diagnosis]:
    """All of the run's signals are searched together, so that mending one cannot spoil another."""
    search = _search(engine, car, assessed, list(missed), thresholds)
    if not search.free:
        return {}
    start, best = search.run()
    stretch = float(search.replay.time[0]), float(search.replay.time[-1])
    diagnoses = {}
    for channel in missed.keys() & search.measured.keys():
        before, after = rms(start.errors[channel]), rms(best.errors[channel])
        explained = 1 - (after / before) ** 2 if before else 0.0
        suspects = _suspects(search, best, channel, before) if explained >= PARTLY else ()
        is_mended = explained >= EXPLAINED or before > 1 - thresholds.accuracy >= after
        finding: Finding = "unexplained" if not suspects else "explained" if is_mended else "partly"
        diagnoses[channel] = replace(
            missed[channel],
            finding=finding,
            suspects=suspects,
            explained=max(explained, 0.0),
            accuracy_after=1 - after,
            stretch=stretch,
        )
    return diagnoses


def _search(
    engine: Engine, car: Car, assessed: RunAssessment, missed: Sequence[str], limits: Thresholds
) -> Search:
    run, replay = assessed.run, Replay.of(car.vehicle, assessed.run)
    prediction = Prediction(assessed.predicted, replay.judged, ~replay.bridged)
    scoring = Scoring.of_campaign(limits, Facts(), car.parameters.values())
    judged = assessed.judged_on("accuracy")
    pairs = {c: scoring.pair(run, prediction, c).filtered(limits.low_pass) for c in judged}
    errors = [(np.subtract(*pairs[c]) / assessed.scores[c].rmse) ** 2 for c in missed]
    part = busiest(np.nansum(errors, axis=0), SEARCHED_SAMPLES)
    settling = np.arange(part.stop - part.start) < min(part.start, MEMORY)
    measured = {c: np.where(settling, np.nan, m[part]) for c, (_, m) in pairs.items()}
    measured = {channel: m for channel, m in measured.items() if np.nan_to_num(m).any()}
    free = _free(car, replay, list(run.log))
    zeros, stretch = {channel: judged[channel].zero for channel in measured}, replay.part(part, 0)
    return Search(engine, stretch, measured, zeros, limits.low_pass, car.parameters, free)


def _free(car: Car, replay: Replay, channels: Sequence[str]) -> tuple[str, ...]:
    """What the vehicle stage fitted, whose sensitivities are compiled already; or else what it
    would fit."""
    known = car.parameters
    fitted = [name for name in known.free() if known[name].source is STAGE]
    wanted = fitted or [name for name in car.vehicle.refined_by(channels) if name in known.free()]
    # A value that was edited after the fit is fixed, and yet the likeliest cause.
    wanted += [n for n, e in known.estimates.items() if e.prior_std and not e.is_free]
    return tuple(name for name in wanted if name not in replay.own_values)


def _suspects(
    search: Search, best: ParameterTrial, channel: str, error: float
) -> tuple[CandidateParameter, ...]:
    """The strongest first."""
    effects = np.sqrt(np.mean(best.slopes[channel] ** 2, axis=0)) * np.abs(best.moves)
    slopes = np.vstack(list(best.slopes.values()))
    sizes = np.linalg.norm(slopes, axis=0)
    suspects = []
    for i in np.argsort(-effects)[: np.sum(effects > MIN_EFFECT * error)]:
        estimate, move = search.parameters[search.free[i]], abs(best.moves[i])
        # As alike in shape, and strong enough to do the same with a move of three deviations.
        alike = np.abs(slopes[:, i] @ slopes) > LOOK_ALIKE * sizes[i] * sizes
        alike &= (3 * sizes > move * sizes[i]) & (best.moves == 0)
        suspects.append(
            CandidateParameter(
                search.free[i],
                float(estimate.value),
                search.value(search.free[i], best.moves[i]),
                bool(move * estimate.prior_std > Z_95 * estimate.std),
                tuple(search.free[j] for j in np.flatnonzero(alike)),
            )
        )
    return tuple(suspects)
