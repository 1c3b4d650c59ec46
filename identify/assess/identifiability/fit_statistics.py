"""The statistics of a fit to driving runs. `parameters.yaml` keeps them for later jobs."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np

from identify.assess.identifiability.envelope import (
    Envelope,
    Excess,
    envelope_of,
    excesses,
    goes_straight,
)
from identify.campaign.run import Run
from identify.estimate.driving.error_model import ErrorModel
from identify.estimate.driving.problem import STAGE
from identify.estimate.driving.result import FittedParameter
from identify.estimate.stage import StageRecord
from identify.estimate.stages.longitudinal import stage as longitudinal
from identify.model.parameter_set import ParameterSet
from identify.signals.log import Log


@dataclass(frozen=True)
class FitStatistics:
    """The range of the calibration runs, their error model, and the posterior covariance."""

    envelope: Envelope = field(default_factory=dict)
    errors: dict[str, ErrorModel] = field(default_factory=dict)
    """Each channel's error model, from the calibration runs."""
    fitted: dict[str, FittedParameter] = field(default_factory=dict)
    correlation: tuple[tuple[float, ...], ...] = ()
    """The posterior correlation matrix, in the order of `fitted`."""
    straight_envelope: Envelope = field(default_factory=dict)
    """The envelope of the straight runs, if steered runs gave `envelope`. The two are separate
    because braking in a straight line shows nothing of braking in a bend."""

    @classmethod
    def of(cls, stages: Sequence[StageRecord], runs: Sequence[Run]) -> "FitStatistics":
        """The statistics of a calibration. They are empty if no stage was fitted to driving."""
        by_name = {stage.name: stage for stage in stages}
        stage = by_name.get(STAGE) or by_name.get(longitudinal.STAGE)
        if stage is None or stage.result.driving is None:
            return cls()
        fitted = stage.result.driving.fitted
        straight = by_name.get(longitudinal.STAGE, stage)
        beside = () if straight is stage else straight.runs
        return cls(
            envelope_of(run.log for run in runs if run.name in stage.runs),
            stage.result.driving.errors,
            fitted,
            tuple(map(tuple, stage.result.parameters.correlation(list(fitted)).tolist())),
            envelope_of(run.log for run in runs if run.name in beside),
        )

    def after(self, earlier: "FitStatistics") -> "FitStatistics":
        """The statistics of a fit that continued from `earlier`, and so rests on its runs too."""
        if self.fitted and "yaw_rate" in earlier.errors.keys() - self.errors.keys():
            # Only straight runs are new, and they say nothing of cornering.
            straight = _spanning(self.envelope, earlier.straight_envelope)
            return replace(earlier, straight_envelope=straight)
        return replace(
            self if self.fitted else earlier,
            envelope=_spanning(self.envelope, earlier.envelope),
            straight_envelope=_spanning(self.straight_envelope, earlier.straight_envelope),
            errors=earlier.errors | self.errors,
        )

    def correlations(self) -> dict[frozenset[str], float]:
        pairs = combinations(enumerate(self.fitted), 2)
        return {frozenset((a, b)): self.correlation[i][j] for (i, a), (j, b) in pairs}

    def extrapolation(self, log: Log) -> tuple[Excess, ...]:
        """Where a measured or simulated log leaves the envelope that applies to it."""
        is_straight = self.straight_envelope and goes_straight(log)
        return excesses(self.straight_envelope if is_straight else self.envelope, log)

    def covariance(self, parameters: ParameterSet) -> tuple[tuple[str, ...], np.ndarray]:
        """The free parameters' names, and the covariance of their values (not logarithms)."""
        kept = {i: n for i, n in enumerate(self.fitted) if n in parameters.free()}
        stds = [
            self.fitted[n].std * (parameters[n].value if parameters[n].parameter.log else 1)
            for n in kept.values()
        ]
        rows = np.array(list(kept), int)
        correlation = np.reshape(self.correlation, (len(self.fitted),) * 2)[np.ix_(rows, rows)]
        return tuple(kept.values()), correlation * np.outer(stds, stds)


def _spanning(first: Envelope, second: Envelope) -> Envelope:
    ends = {q: (*first.get(q, ()), *second.get(q, ())) for q in {**first, **second}}
    return {quantity: (min(values), max(values)) for quantity, values in ends.items()}
