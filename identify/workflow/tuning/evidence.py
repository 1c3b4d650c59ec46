"""How far the calibration vouches for a design: its metrics' intervals, and what they rest on."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from identify.assess.prediction.draws import Draw, draws_of, not_fitted_to_driving
from identify.assess.prediction.intervals import around, deviations_of, most_correlated
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.model.car import caveats
from identify.model.parameter_set import Z_95
from identify.procedures.standard.requested import Procedure
from identify.storage.parameters.file import StoredCar
from identify.storage.parameters.notices import verdict_notices
from identify.tuning.design import Design
from identify.tuning.goals import Goal
from identify.tuning.outcome import TunedMetric
from identify.words.phrase import joined, phrase
from identify.workflow.common.trials import Trial
from identify.workflow.simulation import incidents

FOLLOWERS = (
    ("cornering_stiffness_front", ("mass", "wheelbase", "cg_to_front_axle"), "tuning.tyres_held"),
    ("roll_gradient", ("mass",), "tuning.roll_held"),
)
"""Parameters of the simple models, those that they follow in a real car, and the caution's key."""


def evidence(
    engine: Engine, start: StoredCar, tuned: StoredCar, design: Design
) -> tuple[tuple[TunedMetric, ...], tuple[str, ...]]:
    """Each goal's metric on the tuned car, and the cautions on the design as a whole."""
    goals, cautions = design.brief.goals, list(_of_the_car(start, design))
    metrics: dict[int, TunedMetric] = {}
    for procedure in dict.fromkeys(goal.request.procedure for goal in goals):
        own = {i: goal for i, goal in enumerate(goals) if goal.request.procedure == procedure}
        trial = trial_of(engine, tuned, procedure)
        try:
            cautions += _of_the_drive(trial)
        except InputError as refusal:
            metrics |= dict.fromkeys(own, TunedMetric(None, str(refusal)))
            continue
        draws, deviations = _deviations(trial, replace(trial, stored=start))
        for i, goal in own.items():
            key = goal.request.metric.key
            if (value := trial.metrics.values[key]) is None:
                is_withheld = not math.isnan(design.after[i])
                metrics[i] = TunedMetric(None, trial.metrics.reasons[key], is_withheld)
            else:
                metrics[i] = _tuned_metric(goal, value, draws, deviations[key])
    return tuple(metrics[i] for i in range(len(goals))), tuple(dict.fromkeys(cautions))


def trial_of(engine: Engine, stored: StoredCar, procedure: Procedure) -> Trial:
    return Trial(engine, stored, procedure.test, procedure.settings, procedure.road)


def _deviations(tuned: Trial, start: Trial) -> tuple[list[Draw], dict[str, np.ndarray]]:
    """The tuned car's draws, and each one's part of every metric's standard deviation.

    A fit makes up for the errors of the parameters that it left alone, but only in the car that was
    tested. So of their effect, the part counts by which the design differs from that car.
    """
    fitted = draws_of(tuned.fitted)
    others = draws_of(not_fitted_to_driving(tuned.stored.car.parameters, tuned.stored.statistics))
    deviations = _spread(tuned, [*fitted, *others])
    if others and not tuned.counts_unfitted:
        with suppress(InputError):
            for key, made_up in _spread(start, others).items():
                if key in deviations:
                    deviations[key][len(fitted) :] -= np.nan_to_num(made_up)
    return [*fitted, *others], deviations


def _spread(trial: Trial, draws: Sequence[Draw]) -> dict[str, np.ndarray]:
    drawn = trial.drawn(draw.values for draw in draws)
    known = ((key, value) for key, value in trial.metrics.values.items() if value is not None)
    return {key: deviations_of(key, value, draws, drawn) for key, value in known}


def _tuned_metric(
    goal: Goal, value: float, draws: Sequence[Draw], deviations: np.ndarray
) -> TunedMetric:
    is_lost = np.isnan(deviations)
    interval = None if is_lost.any() or not draws else around(value, deviations)
    room = max(goal.tolerance, min(abs(end - value) for end in goal.accepted))
    # A draw that loses the metric, as by a spin, has moved it by more than any room.
    known = np.where(is_lost, room, deviations)
    is_vague = np.array([bool(draw.unidentified) for draw in draws], bool)
    is_decisive = Z_95 * np.linalg.norm(known[is_vague]) > room
    return TunedMetric(
        value, interval95=interval, rests_on=most_correlated(known, draws) if is_decisive else ()
    )


def _of_the_drive(trial: Trial) -> list[str]:
    """Raises InputError if the car cannot do the test."""
    log, stored = trial.log, trial.stored
    notes = [excess.sentence for excess in stored.statistics.extrapolation(log)]
    notes += incidents(log, stored.car.vehicle.name)
    return [phrase("tuning.in_test", test=trial.test, note=note) for note in notes]


def _of_the_car(start: StoredCar, design: Design) -> Iterator[str]:
    parameters = start.car.parameters
    yield from (phrase("tuning.of_start", note=note) for note in verdict_notices(start))
    if start.origin.get("synthetic"):
        yield phrase("tuning.synthetic")
    yield from caveats(parameters)
    moved = [v.name for v in design.brief.variables if design.values[v.name] != v.start]
    if vague := [name for name in moved if parameters[name].status == "unidentified"]:
        yield phrase("tuning.start_unidentified", names=joined(vague, "and"))
    for held, causes, key in FOLLOWERS:
        if held in parameters and (names := [name for name in causes if name in moved]):
            yield phrase(key, model=start.car.vehicle.name, names=joined(names, "and"))
