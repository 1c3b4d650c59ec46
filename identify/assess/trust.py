"""Which of a calibration's numbers mean something, and where its predictions do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from identify.assess.identifiability.bands import PredictionBand, prediction_bands
from identify.assess.identifiability.correlated_pairs import (
    CorrelatedPair,
    at_bounds,
    find_correlated_pairs,
    outside_prior,
)
from identify.assess.identifiability.envelope import Excess
from identify.assess.identifiability.handling_metrics import HandlingMetric, handling_metrics
from identify.assess.identifiability.support import Support
from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.model.car import Car


@dataclass(frozen=True)
class Trust:
    support: Support = field(default_factory=Support)
    handling_metrics: Mapping[str, HandlingMetric] = field(default_factory=dict)
    correlated_pairs: tuple[CorrelatedPair, ...] = ()
    at_bounds: tuple[str, ...] = ()
    outside_prior: tuple[str, ...] = ()
    bands: Mapping[str, Mapping[str, PredictionBand]] = field(default_factory=dict)
    """By held-out driving run and channel."""
    extrapolation: Mapping[str, tuple[Excess, ...]] = field(default_factory=dict)
    """By held-out driving run; empty for one inside the envelope."""
    earlier_scorings: int = 0
    """The other calibrations in the store that were scored on any of these held-out runs."""


def assess_trust(
    engine: Engine, car: Car, support: Support, runs: Sequence[Run], earlier_scorings: int = 0
) -> Trust:
    held_out = [run for run in runs if run.use == "validation" and run.is_driving]
    straight = [run for run in held_out if run.is_straight and support.straight_envelope]
    if "yaw_rate" in car.vehicle.outputs:
        # The errors and the covariance of a car that steers are those of its steered runs.
        held_out = [run for run in held_out if run.is_steered]
    centres = {name: fitted.prior_value for name, fitted in support.fitted.items()}
    return Trust(
        support,
        handling_metrics(engine, car, support),
        find_correlated_pairs(car.parameters, support),
        at_bounds(car.parameters),
        outside_prior(car.parameters, centres),
        prediction_bands(engine, car, support, held_out),
        {run.name: support.extrapolation(run.log) for run in (*held_out, *straight)},
        earlier_scorings,
    )
