"""The damper stage: each axle's force against velocity, without the gas spring's force."""

from collections.abc import Sequence

import numpy as np

from identify.campaign.run import Run
from identify.deferred import Array, in_numpy
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.least_squares import Progress
from identify.estimate.rig.fit import RigFit, constants, loosened, rig_prior, shown, with_full_names
from identify.estimate.rig.objective import RigObjective, RowReader, usable_rows
from identify.estimate.rig.tables import (
    bent_curve,
    entries,
    is_default_curve,
    knots_over,
)
from identify.estimate.stage import StageInput, StageResult
from identify.model.common.basics import AXLES
from identify.model.dynamics import Signals
from identify.model.full.suspension.parameters import DAMPER_KNOTS
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source
from identify.parts.curve_table import PARTS
from identify.procedures.rigs import common as rig
from identify.procedures.rigs import damper_rig
from identify.procedures.rigs.common import Columns
from identify.words.phrase import phrase

STAGE = Source.DAMPER
SYSTEMATIC_ERROR = 0.05
"""The relative error from oil temperature, and from the bushes that only the car has."""
BENDS = [0.6] * (len(DAMPER_KNOTS) - 2)
"""The prior standard deviation of the log ratio of slopes, at each inner knot."""
GRADINGS = (1.0, 1.4, 1.8, 2.3, 3.0)
"""Spacings of the knots to try, since the knee may be anywhere."""
MIN_STROKE = 0.004


def fit_damper(given: StageInput) -> StageResult:
    """Fit the damper of each axle that has runs."""
    runs, known, progress = given.runs, given.prior, given.progress
    parameters, figures = ParameterSet(), dict[str, object]()
    notes: list[str] = [phrase("rigs.both_axles", run=run.name) for run in runs if not run.axle]
    for axle in AXLES:
        if own := [run for run in runs if axle in damper_rig.axles_of(run)]:
            before = constants(damper_rig.mounted(known.values(), axle))
            before = before.updated(known.members(axle).only(before))
            inputs, outputs = zip(*map(_rows, own), strict=True)
            fit = _fit(given.engine, inputs, outputs, before, progress)
            found = with_full_names(_result(fit, before), axle, f"damper_{axle}", damper_rig.OWN)
            parameters = parameters.updated(found)
            notes += _notes(phrase(f"rigs.{axle}_damper"), fit, _pooled(inputs, "velocity"))
            figures[axle] = {"rmse": fit.objective.rmse(fit.values)}
    notes.append(phrase("rigs.at_the_wheel"))
    return StageResult(parameters, tuple(notes), figures)


def _rows(run: Run) -> tuple[Columns, Columns]:
    rig.require(run, ("force",), "measures")
    inputs, outputs = damper_rig.inputs_of(run), rig.columns(run, ("force",), rig.row_times(run))
    rows = usable_rows(inputs, outputs)
    velocity, force = inputs["velocity"][rows], outputs["force"][rows]
    if not len(rows) or np.ptp(velocity) == 0 or np.polyfit(velocity, force, 1)[0] <= 0:
        raise InputError(
            f"Run '{run.name}': its force does not rise with its velocity. Both must be positive "
            "in bump and negative in rebound; 'scale: -1' turns one round."
        )
    return {name: column[rows] for name, column in inputs.items()}, {"force": force}


def _pooled(runs: Sequence[Columns], name: str) -> np.ndarray:
    return np.concatenate([run[name] for run in runs])


def _curve(values: Values) -> Array:
    return bent_curve(values, "damper", PARTS["damper"].reference)


def _readings(values: Values, row: Signals) -> dict[str, Array]:
    return damper_rig.readings({**values, "damper_curve": _curve(values)}, row)


def _fit(
    engine: Engine,
    inputs: Sequence[Columns],
    outputs: Sequence[Columns],
    before: ParameterSet,
    progress: Progress,
) -> RigFit:
    velocity, force = _pooled(inputs, "velocity"), _pooled(outputs, "force")
    objective = RigObjective.of(RowReader(engine, _readings, ("force",), inputs), outputs)
    prior = before.updated(entries("damper_bend", 0.0, [0.0] * len(BENDS)))
    free = {"damping": loosened(before["damping"], np.polyfit(velocity, force, 1)[0], std=1.0)}
    gas_force, gas_rate = damper_rig.OWN
    # A table of peak forces cannot tell gas force from a steep curve, so its prior is at zero.
    free["gas_force"] = rig_prior(gas_force, 0.0, 0.02 * np.ptp(force))
    if (stroke := np.ptp(_pooled(inputs, "travel"))) > MIN_STROKE:
        free["gas_rate"] = rig_prior(gas_rate, 0.0, 0.1 * np.ptp(force) / stroke)
    fit = RigFit(objective, prior, (), STAGE, progress).freeing(ParameterSet(free))
    if not is_default_curve(before, "damper"):
        return fit.solved().refined(2)
    fit = fit.freeing(entries("damper_bend", 0.0, BENDS))
    lines = (knots_over(velocity, len(DAMPER_KNOTS), grading) for grading in GRADINGS)
    trials = (
        fit.freeing(constants({"damper_knots": k, "damper_curve": k})).solved() for k in lines
    )
    return min(trials, key=lambda trial: trial.cost).refined(2)


@in_numpy()
def _result(fit: RigFit, before: ParameterSet) -> ParameterSet:
    declared = before.updated(fit.prior.only(parameter.name for parameter in damper_rig.OWN))

    def systematic(name: str) -> float:
        return SYSTEMATIC_ERROR * (1.0 if declared[name].parameter.log else abs(fit.values[name]))

    curve = {"damper_knots": fit.values["damper_knots"], "damper_curve": _curve(fit.values)}
    tables = fit.tables(before, curve if fit.fits_table("damper_bend") else {})
    return fit.with_systematic_error(declared, systematic).updated(tables)


def _notes(part: str, fit: RigFit, velocity: np.ndarray) -> list[str]:
    low, high = (shown(speed, "velocity") for speed in (velocity.min(), velocity.max()))
    gas = shown(fit.values["gas_force"], "force")
    notes: list[str] = [phrase("rigs.damper_range", part=part, low=low, high=high, force=gas)]
    if velocity.max() <= 0:
        notes.append(phrase("rigs.no_bump", part=part))
    if velocity.min() >= 0:
        notes.append(phrase("rigs.no_rebound", part=part))
    return notes + fit.misfit_notes(part)
