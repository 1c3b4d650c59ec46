"""The damper stage: each axle's force against velocity, with the gas's force taken out."""

from collections.abc import Sequence

import numpy as np
from jax import Array

from identify.campaign.run import Run
from identify.errors import InputError
from identify.estimate.least_squares import Progress
from identify.estimate.rig.fit import RigFit, held, placed, shown, sized, unknown
from identify.estimate.rig.objective import RigObjective, RowReader, usable_rows
from identify.estimate.rig.tables import bent, entries, entry_names, knots_over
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

STAGE = Source.DAMPER
SYSTEMATIC_ERROR = 0.05
"""Oil temperature, and the bushes that a damper has on the car and not on the rig."""
BENDS = [0.6] * (len(DAMPER_KNOTS) - 2)
"""The spread of the logarithm of the ratio of slopes, at each inner knot."""
GRADINGS = (1.0, 1.4, 1.8, 2.3, 3.0)
"""Spacings of the knots to try, since the knee may be anywhere."""
MIN_STROKE = 0.004
UNKNOWNS = ("damping", "gas_force", "gas_rate", *entry_names("damper_bend", len(BENDS)))


def fit_damper(given: StageInput) -> StageResult:
    """Fit the damper of each axle that has runs."""
    runs, known, progress = given.runs, given.prior, given.progress
    parameters, figures = ParameterSet(), dict[str, object]()
    notes = [f"Run '{run.name}' names no axle, and serves both." for run in runs if not run.axle]
    for axle in AXLES:
        if own := [run for run in runs if axle in damper_rig.axles_of(run)]:
            before = held(damper_rig.mounted(known.values(), axle))
            before = before.updated(known.members(axle).only(before))
            inputs, outputs = zip(*map(_rows, own), strict=True)
            fit = _fit(inputs, outputs, before, progress)
            found = placed(_result(fit, before), axle, f"damper_{axle}", damper_rig.OWN)
            parameters = parameters.updated(found)
            notes += _notes(f"{axle.capitalize()} damper", fit, _pooled(inputs, "velocity"))
            figures[axle] = {"rmse": fit.objective.rmse(fit.values)}
    notes.append("Velocity and force were taken at the wheel: a motion ratio belongs in 'scale'.")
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
    return bent(values, "damper", PARTS["damper"].reference)


def _readings(values: Values, row: Signals) -> dict[str, Array]:
    return damper_rig.readings({**values, "damper_curve": _curve(values)}, row)


def _fit(
    inputs: Sequence[Columns],
    outputs: Sequence[Columns],
    before: ParameterSet,
    progress: Progress,
) -> RigFit:
    velocity, force = _pooled(inputs, "velocity"), _pooled(outputs, "force")
    objective = RigObjective.of(RowReader(_readings, UNKNOWNS, inputs), outputs)
    prior = before.updated(entries("damper_bend", 0.0, [0.0] * len(BENDS)))
    free = {"damping": unknown(before["damping"], np.polyfit(velocity, force, 1)[0], spread=1.0)}
    gas_force, gas_rate = damper_rig.OWN
    # A table of peak forces cannot tell the gas from a steep curve at zero, so none is likeliest.
    free["gas_force"] = sized(gas_force, 0.0, 0.02 * np.ptp(force))
    if (stroke := np.ptp(_pooled(inputs, "travel"))) > MIN_STROKE:
        free["gas_rate"] = sized(gas_rate, 0.0, 0.1 * np.ptp(force) / stroke)
    fit = RigFit(objective, prior, (), STAGE, progress).freeing(ParameterSet(free))
    if {before["damper_knots"].source, before["damper_curve"].source} != {Source.PRIOR}:
        return fit.solved().refined(2)
    fit = fit.freeing(entries("damper_bend", 0.0, BENDS))
    lines = (knots_over(velocity, len(DAMPER_KNOTS), grading) for grading in GRADINGS)
    trials = (fit.freeing(held({"damper_knots": k, "damper_curve": k})).solved() for k in lines)
    return min(trials, key=lambda trial: trial.cost).refined(2)


def _result(fit: RigFit, before: ParameterSet) -> ParameterSet:
    declared = before.updated(fit.prior.only(parameter.name for parameter in damper_rig.OWN))

    def systematic(name: str) -> float:
        return SYSTEMATIC_ERROR * (1.0 if declared[name].parameter.log else abs(fit.values[name]))

    curve = {"damper_knots": fit.values["damper_knots"], "damper_curve": _curve(fit.values)}
    tables = fit.tables(before, curve if fit.moved("damper_bend") else {})
    return fit.handed_on(declared, systematic).updated(tables)


def _notes(part: str, fit: RigFit, velocity: np.ndarray) -> list[str]:
    low, high = (shown(speed, "velocity") for speed in (velocity.min(), velocity.max()))
    notes = [
        f"{part}: measured from {low} to {high}, and continued straight beyond. A gas force of "
        f"{shown(fit.values['gas_force'], 'force')} was taken out."
    ]
    for side, name in ((1, "bump"), (-1, "rebound")):
        if np.max(side * velocity) <= 0:
            notes.append(f"{part}: {name} was not measured, and continues the other side's slope.")
    return notes + fit.misfit_notes(part)
