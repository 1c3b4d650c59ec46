"""Scores a model and a method inside the calibration runs. Validation runs choose nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, pairwise

import numpy as np

from identify.campaign.run import CalibrationSet, Run
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.driving.information import Linearisation
from identify.estimate.driving.objective import DrivingObjective
from identify.estimate.driving.problem import DrivingProblem
from identify.estimate.driving.search import find_best
from identify.estimate.least_squares import Progress, silent, titled
from identify.estimate.settings import Method
from identify.model.dynamics import Vehicle
from identify.model.parameter import Values
from identify.signals.accuracy import accuracy
from identify.signals.log import Log, Signal

MIN_FOLD_DURATION = 4.0
"""The shortest fold that a single run is cut into, in s."""
SEGMENT_FOLDS = 3
MIN_USEFUL_ACCURACY = 0.5
"""The accuracy below which a channel does not count in a comparison."""
MIN_GAIN = 0.005
"""The smallest gain in accuracy that is not a tie."""


@dataclass(frozen=True)
class CrossValidation:
    folds: tuple[Mapping[str, float], ...]
    """Each channel's accuracy in each fold, clipped at zero."""

    @property
    def channels(self) -> set[str]:
        return {channel for fold in self.folds for channel in fold}

    def by_fold(self, channels: set[str]) -> np.ndarray:
        """The mean over those of `channels` that a fold has."""
        kept = ([fold[name] for name in sorted(channels & fold.keys())] for fold in self.folds)
        return np.array([np.mean(accuracies) if accuracies else 0.0 for accuracies in kept])

    def accuracy(self, channels: set[str]) -> float:
        return float(self.by_fold(channels).mean())

    def of_channel(self, channel: str) -> float:
        return float(np.mean([fold[channel] for fold in self.folds if channel in fold]))


def shared_channels(results: Sequence[CrossValidation]) -> set[str]:
    """The channels that every result has. Models are compared on these alone."""
    return set.intersection(*(result.channels for result in results)) if results else set()


def simplest_of_the_best(results: Sequence[CrossValidation]) -> int:
    """The index of the first result within one standard error, or MIN_GAIN, of the best."""
    scores = [result.by_fold(shared_channels(results)) for result in results]
    best = max(scores, key=np.mean)

    def ties(score: np.ndarray) -> bool:
        gain = best - score
        error = gain.std(ddof=1) / np.sqrt(len(gain)) if len(gain) > 1 else 0.0
        return bool(gain.mean() <= max(MIN_GAIN, error))

    return next(i for i, score in enumerate(scores) if ties(score))


def cross_validate(
    engine: Engine,
    vehicle: Vehicle,
    calibration: CalibrationSet,
    method: Method,
    folds: int,
    progress: Progress = silent,
) -> CrossValidation:
    """K-fold cross-validation. Each fit starts from the prior, so its fold cannot leak into it."""
    # A named study belongs to the fit of all the runs.
    method = replace(method, optimizer=replace(method.optimizer, study=None))
    parts, scores = split(calibration.runs, folds), []
    if not parts:
        raise InputError(
            "Cross-validation needs two driving runs with 'use: calibration', or one of "
            f"{2 * MIN_FOLD_DURATION:g} s or more. Add a run, or name one model."
        )
    shown = titled(progress, "cross-validation")
    for left_out in parts:
        rest = tuple(run for part in parts if part is not left_out for run in part)
        problem = DrivingProblem.of(engine, vehicle, replace(calibration, runs=rest), method, shown)
        scores.append(accuracies(engine, vehicle, find_best(problem).fit.values, left_out))
    return CrossValidation(tuple(scores))


def by_segments(linear: Linearisation, without: str | None = None) -> CrossValidation:
    """Approximate cross-validation of a finished fit, or of the same fit `without` one channel.

    The segments of every run are dealt into folds, so each fold's fit sees every kind of manoeuvre.
    That fit is one Newton step from the whole fit, and is then simulated freely.
    """
    return _by_segments(linear, [without])[0]


def _by_segments(linear: Linearisation, omitted: Sequence[str | None]) -> list[CrossValidation]:
    """`by_segments` without each of these channels in turn."""
    objective, folds = linear.objective, _folds(linear.objective)
    channels = np.array(list(linear.misfits))[linear.rows.channel]
    cars = [linear.without(fold | (channels == name)) for name in omitted for fold in folds]
    trials = zip(cars, objective.misfits_of_each(cars), folds * len(omitted), strict=True)
    scores = (_accuracies(objective, *trial) for trial in trials)
    return [CrossValidation(tuple(islice(scores, len(folds)))) for _ in omitted]


def as_fitted(objective: DrivingObjective, values: Values) -> CrossValidation:
    """The same folds scored without a refit, for a car that diverges in its calibration runs."""
    misfits, folds = objective.misfits(values), _folds(objective)
    return CrossValidation(tuple(_accuracies(objective, values, misfits, fold) for fold in folds))


def _folds(objective: DrivingObjective) -> list[np.ndarray]:
    fold = objective.rows.segment % SEGMENT_FOLDS
    return [fold == index for index in np.unique(fold)]


def harmful_channel(linear: Linearisation, with_all: CrossValidation) -> str | None:
    """The channel whose removal from the fit most improves all channels, itself included."""
    channels = list(linear.misfits) if len(linear.misfits) > 1 else []
    scores = zip(channels, _by_segments(linear, channels), strict=True)
    gains = {name: _gains(score, with_all).mean() for name, score in scores}
    return max(
        (name for name in channels if gains[name] > MIN_GAIN), key=gains.__getitem__, default=None
    )


def is_far_better(one: CrossValidation, other: CrossValidation) -> bool:
    """Whether `one` wins in every fold. On the mean, one of several tries would win by chance."""
    return bool(np.all(_gains(one, other) > MIN_GAIN))


def _gains(one: CrossValidation, other: CrossValidation) -> np.ndarray:
    """Each fold's mean gain in accuracy, over the channels that either result predicts usefully."""
    pairs = zip(one.folds, other.folds, strict=True)
    gains = ([a[c] - b[c] for c in a if max(a[c], b[c]) > MIN_USEFUL_ACCURACY] for a, b in pairs)
    return np.array([np.mean(fold) if fold else 0.0 for fold in gains])


def accuracies(
    engine: Engine, vehicle: Vehicle, values: Values, runs: Sequence[Run]
) -> dict[str, float]:
    """The accuracy of each channel, over `runs` together."""
    objective = DrivingObjective.of(engine, vehicle, runs)
    return _accuracies(objective, values, objective.misfits(values), objective.rows.segment >= 0)


def _accuracies(
    objective: DrivingObjective, values: Values, misfits: Mapping[str, np.ndarray], rows: np.ndarray
) -> dict[str, float]:
    found = {}
    for index, (channel, misfit) in enumerate(misfits.items()):
        kept = rows[objective.rows.channel == index]
        signal = objective.measured(channel)[kept] - values.get(f"{channel}.offset", 0.0)
        if signal.any():
            with np.errstate(over="ignore", invalid="ignore"):
                found[channel] = float(np.fmax(accuracy(misfit[kept], signal), 0.0))
    return found


def split(runs: Sequence[Run], folds: int) -> list[tuple[Run, ...]]:
    """Whole runs dealt out in turn, or a lone run cut into equal parts; none if it is too short."""
    if len(runs) > 1:
        return [tuple(runs[first::folds]) for first in range(min(folds, len(runs)))]
    times = [signal.time for run in runs for signal in run.log.values()]
    begin, end = max((t[0] for t in times), default=0), min((t[-1] for t in times), default=0)
    count = min(folds, int((end - begin) / MIN_FOLD_DURATION))
    if count <= 1:
        return []
    return [(_between(runs[0], *ends),) for ends in pairwise(np.linspace(begin, end, count + 1))]


def _between(run: Run, begin: float, end: float) -> Run:
    inside = {name: (s.time >= begin) & (s.time < end) for name, s in run.log.items()}
    signals = {n: Signal(s.time[inside[n]], s.values[inside[n]]) for n, s in run.log.items()}
    return replace(run, log=Log(signals))
