"""The two results of judging a car.

`Assessment` says how well the car predicts its runs. `Identifiability` says how well the data
determine its parameters.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from identify.assess.diagnosis.residuals import Diagnosis
from identify.assess.identifiability.bands import PredictionBand, prediction_bands
from identify.assess.identifiability.correlated_pairs import (
    CorrelatedPair,
    at_bounds,
    find_correlated_pairs,
    outside_prior,
)
from identify.assess.identifiability.envelope import Excess
from identify.assess.identifiability.fit_statistics import FitStatistics
from identify.assess.identifiability.handling_metrics import HandlingMetric, handling_metrics
from identify.assess.repeatability import MonteCarloScatter, find_repeats
from identify.assess.scoring.baseline import Baseline
from identify.assess.scoring.run import RunAssessment, Scoring
from identify.assess.scoring.score import Score, Thresholds, Verdict, worst
from identify.assess.verification.checks import Verification
from identify.campaign.run import Run, Use
from identify.engine.stepper import Engine
from identify.model.car import Car
from identify.model.parameter import Values
from identify.procedures.simulate.prediction import Prediction
from identify.procedures.standard.metrics import Facts
from identify.signals.log import Signal
from identify.words.phrase import phrase

NOISE_MARGIN = 0.1
"""Distance from its limit within which an accuracy is set by noise, and not by the model."""


class Unjudged(NamedTuple):
    run: str
    channel: str | None
    """None if the whole run is not judged."""
    reason: str


class Tally(NamedTuple):
    """Counts of the held-out signals."""

    passed: int
    counted: int
    """All signals but those at rest."""
    unjudged: int
    at_rest: int
    unjudged_runs: int


@dataclass(frozen=True)
class Assessment:
    """The scores of every run, the verdict of the held-out ones, and the checks that go with it."""

    runs: tuple[RunAssessment, ...]
    thresholds: Thresholds
    diagnoses: Mapping[tuple[str, str], Diagnosis] = field(default_factory=dict)
    """Why signals did not pass, by run and channel."""
    verification: Verification | None = None
    """None for another simulator, whose equations vehid cannot run."""
    baseline: Baseline | None = None
    monte_carlo: MonteCarloScatter | None = None
    left_out: Mapping[str, str] = field(default_factory=dict)
    """Held-out runs that could not be simulated, each with the reason."""

    def of_use(self, use: Use) -> list[RunAssessment]:
        return [assessed for assessed in self.runs if assessed.run.use == use]

    def held_out_scores(self) -> list[tuple[str, str, Score]]:
        """The run, channel and score of each held-out signal that was judged on its accuracy."""
        return [entry for entry in self._held_out() if entry[2].judged_on == "accuracy"]

    def worst_accuracies(self) -> dict[str, float]:
        """Each channel's lowest accuracy among the held-out runs."""
        worst_so_far: dict[str, float] = {}
        for _, channel, score in self.held_out_scores():
            worst_so_far[channel] = min(score.accuracy, worst_so_far.get(channel, score.accuracy))
        return worst_so_far

    @property
    def unjudged(self) -> list[Unjudged]:
        """The held-out runs and signals that got no verdict."""
        empty = [assessed.run.name for assessed in self.of_use("validation") if not assessed.scores]
        whole = {**self.left_out, **dict.fromkeys(empty, phrase("scoring.no_response"))}
        signals = ((run, c, s.reason) for run, c, s in self._held_out() if not s.judged_on)
        return [
            *(Unjudged(run, None, reason) for run, reason in whole.items()),
            *(Unjudged(run, channel, str(reason)) for run, channel, reason in signals),
        ]

    @property
    def not_followed(self) -> dict[str, dict[str, float]]:
        """The accuracy of each calibration signal that fails by more than its noise, by run."""
        failed = {
            assessed.run.name: {
                channel: found.accuracy
                for channel, found in assessed.judged_on("accuracy").items()
                if found.verdict == "fail"
                and not found.accuracy > (found.accuracy_limit or 1.0) - NOISE_MARGIN
            }
            for assessed in self.of_use("calibration")
        }
        return {run: signals for run, signals in failed.items() if signals}

    @property
    def tally(self) -> Tally:
        scores = [found for *_, found in self._held_out()]
        verdicts = [found.verdict for found in scores if not found.is_at_rest]
        return Tally(
            verdicts.count("pass"),
            len(verdicts),
            verdicts.count("not judged"),
            len(scores) - len(verdicts),
            sum(entry.channel is None for entry in self.unjudged),
        )

    @property
    def verdict(self) -> Literal["pass", "trend", "fail", "not validated"]:
        """The worst held-out verdict. Unless a signal fails, all must be judged and one excited."""
        verdicts: list[Verdict] = [s.verdict for *_, s in self._held_out() if not s.is_at_rest]
        if self.unjudged or not verdicts:
            verdicts.append("not judged")
        found = worst(verdicts)
        return "not validated" if found == "not judged" else found

    @property
    def statement(self) -> str:
        tally, runs = self.tally, len({run for run, _, _ in self._held_out()})
        if not self.of_use("validation") and not self.left_out:
            return (
                "Not validated: no held-out run was scored, so nothing shows that this model "
                "predicts. Give at least one run 'use: validation'."
            )
        sentences = ["Not validated."] if self.verdict == "not validated" else []
        if tally.counted:
            sentences.append(
                f"{tally.passed} of {tally.counted} held-out signals pass, "
                f"in {runs} {'run' if runs == 1 else 'runs'} that the fit never saw."
            )
        return " ".join([*sentences, *self.reservations])

    @property
    def reservations(self) -> list[str]:
        """Sentences on what the count of passing signals does not show."""
        tally = self.tally
        sentences = (
            (tally.unjudged, phrase("scoring.unjudged_signals", count=tally.unjudged)),
            (tally.unjudged_runs, phrase("scoring.unjudged_runs", count=tally.unjudged_runs)),
            (tally.at_rest, phrase("scoring.at_rest", count=tally.at_rest)),
            (tally.at_rest and not tally.counted, phrase("scoring.not_excited")),
        )
        return [sentence for applies, sentence in sentences if applies]

    @property
    def objection(self) -> str | None:
        """The reason why a gate should stay closed, if there is one."""
        if self.verdict != "pass":
            return self.statement
        if self.verification and (doubted := self.verification.doubted):
            return f"Every held-out signal passes, but verification failed: {', '.join(doubted)}."
        if self.baseline and (worse := self.baseline.held_out_signals("worse")):
            listed = ", ".join(f"{channel} in '{run}'" for run, channel in worse)
            return f"Every held-out signal passes, but these are worse than the baseline: {listed}."
        return None

    def _held_out(self) -> list[tuple[str, str, Score]]:
        return [
            (assessed.run.name, channel, found)
            for assessed in self.of_use("validation")
            for channel, found in assessed.scores.items()
        ]


def assess(
    runs: Sequence[Run],
    predictions: Sequence[Prediction],
    thresholds: Thresholds,
    values: Values | None = None,
    ay_excess: Mapping[str, Signal] | None = None,
) -> Assessment:
    """Score the runs. `values` are the car's parameters, and `ay_excess` is as in `peak_ay`."""
    scoring = Scoring.of_campaign(thresholds, Facts.of(values or {}), values)
    repeats, excess = find_repeats(runs), ay_excess or {}
    assessed = (
        scoring.assess(run, prediction, repeats.get(run.name, ()), excess.get(run.name))
        for run, prediction in zip(runs, predictions, strict=True)
    )
    return Assessment(tuple(assessed), thresholds)


@dataclass(frozen=True)
class Identifiability:
    """Which of a calibration's values the data determine, and where its predictions hold."""

    statistics: FitStatistics = field(default_factory=FitStatistics)
    handling_metrics: Mapping[str, HandlingMetric] = field(default_factory=dict)
    correlated_pairs: tuple[CorrelatedPair, ...] = ()
    at_bounds: tuple[str, ...] = ()
    outside_prior: tuple[str, ...] = ()
    bands: Mapping[str, Mapping[str, PredictionBand]] = field(default_factory=dict)
    """The prediction bands, by held-out driving run and channel."""
    extrapolation: Mapping[str, tuple[Excess, ...]] = field(default_factory=dict)
    """Where each held-out driving run leaves the calibrated envelope."""
    earlier_scorings: int | None = None
    """The number of other calibrations in the store that were scored on these held-out runs."""


def assess_identifiability(
    engine: Engine,
    car: Car,
    statistics: FitStatistics,
    runs: Sequence[Run],
) -> Identifiability:
    held_out = [run for run in runs if run.use == "validation" and run.is_driving]
    straight = [run for run in held_out if run.is_straight and statistics.straight_envelope]
    if "yaw_rate" in car.vehicle.outputs:
        # The errors and the covariance of a car that steers are those of its steered runs.
        held_out = [run for run in held_out if run.is_steered]
    centres = {name: fitted.prior_value for name, fitted in statistics.fitted.items()}
    return Identifiability(
        statistics,
        handling_metrics(engine, car, statistics, next((r for r in runs if r.is_steered), None)),
        find_correlated_pairs(car.parameters, statistics),
        at_bounds(car.parameters),
        outside_prior(car.parameters, centres),
        prediction_bands(engine, car, statistics, held_out),
        {run.name: statistics.extrapolation(run.log) for run in (*held_out, *straight)},
    )
