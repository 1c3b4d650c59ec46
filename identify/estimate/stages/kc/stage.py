"""The K&C stage: each axle's maps, compliances and springs, from any mix of the rig's tests."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from identify.campaign.run import Run
from identify.errors import InputError
from identify.estimate.least_squares import Progress, silent
from identify.estimate.rig.fit import RigFit, held, placed, shown, support_notes
from identify.estimate.stage import StageInput, StageResult
from identify.estimate.stages.kc.forces import fit_forces, force_tables, stops_not_met
from identify.estimate.stages.kc.maps import SEEN_IN, fit_maps, map_tables
from identify.estimate.stages.kc.survey import Survey
from identify.model.common.basics import AXLES, STEERING_PROGRESSION
from identify.model.full.suspension.presets import PRESETS
from identify.model.full.vehicle import FullVehicle
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.parts.curve_table import measured
from identify.parts.kc_table import table_as_run
from identify.procedures.rigs import common as rig
from identify.procedures.rigs import kc_rig

STAGE = Source.KC
GAIN_ERROR = 0.02
"""Of every slope: the rig's calibration, and the body's give in its clamps."""
ZERO_ERROR = 0.03
"""As a share of a scalar's prior spread, so that a slope near zero is not known exactly."""
OTHER_GAIN_ERRORS = {"steering_arm": 0.01, "stop_rate": 0.1, "anti_roll_rate": 0.03, "load": 0.005}
OTHER_ZERO_ERRORS: dict[str, float] = {
    "static_toe": np.radians(0.02),
    "static_camber": np.radians(0.05),
    "load": 0.0,
}

_TESTS: dict[str | None, str] = {
    None: "measured angles",
    "travel": "a bounce test",
    "opposite_travel": "both a bounce and a roll test",
    "rack": "a steer test",
    "opposite_fy": "lateral forces both parallel and opposed",
    **{force: f"a compliance test in {force}" for force in ("fx", "fy", "mz")},
}
NEEDS = {
    **{
        name: "patch_x and patch_y" if seen.startswith("patch") else _TESTS[moved]
        for name, (seen, moved) in SEEN_IN.items()
    },
    "wheel_rate": "a bounce test with fz",
    "anti_roll_rate": "a roll test with fz",
    **dict.fromkeys(("stop_rate", "bump_travel", "rebound_travel"), "fz measured into the stop"),
}


def fit_kc(given: StageInput) -> StageResult:
    """Fit the maps, compliances and springs of each axle that has runs."""
    runs = given.runs
    parameters, figures = ParameterSet(), dict[str, object]()
    notes = [
        f"Run '{r.name}' names no axle, and was taken as the front." for r in runs if not r.axle
    ]
    for axle in AXLES:
        if own := [run for run in runs if kc_rig.axle_of(run) == axle]:
            result = _fit_axle(given.vehicle, own, axle, given.prior, STAGE, given.progress)
            parameters, figures[axle] = parameters.updated(result.parameters), result.figures
            notes += result.notes
    return StageResult(parameters, tuple(notes), figures)


def read_kc_table(
    path: str | Path, vehicle: FullVehicle, axle: Literal["front", "rear"], known: ParameterSet
) -> ParameterSet:
    """What the stage would make of a table's rows, with the file as its source."""
    run = table_as_run(path, axle)
    return _fit_axle(vehicle, [run], axle, known, Source.FILE, silent).parameters.read_from(
        Path(path).name
    )


def _fit_axle(
    vehicle: FullVehicle,
    runs: Sequence[Run],
    axle: str,
    known: ParameterSet,
    source: Source,
    progress: Progress,
) -> StageResult:
    maps, forces = _surveys(runs)
    before = _on_rig(known, axle)
    found, fits, notes = ParameterSet(), [], []
    if maps.names:
        is_coupled = PRESETS[getattr(vehicle, f"suspension_{axle}")].coupling > 0
        fits.append(fit := fit_maps(maps, before, is_coupled, source, progress))
        found = _result(fit, before).updated(fit.tables(before, map_tables(fit)))
    if forces.names:
        fits.append(fit := fit_forces(forces, before.updated(found), source, progress))
        found = found.updated(_result(fit, before)).updated(fit.tables(before, force_tables(fit)))
        for name, moved in stops_not_met(fit, before).estimates.items():
            estimate = measured(before[name], moved.value, before[name].std, source)
            found = found.updated(ParameterSet({name: estimate}))
            notes.append(f"No stop was met, so {axle}.{name} was moved beyond the tested travel.")
    rmse = {name: e for fit in fits for name, e in fit.objective.rmse(fit.values).items()}
    notes += [note for fit in fits for note in fit.misfit_notes(f"{axle.capitalize()} axle")]
    result = placed(found, axle, f"kc_{axle}", kc_rig.OWN)
    if axle == "front" and "steering_arm" in found.without_priors():
        # The map now holds the steering's progression, which driving must not add to.
        value = known[STEERING_PROGRESSION.name].value
        settled = {STEERING_PROGRESSION.name: Estimate(STEERING_PROGRESSION, value, source)}
        result = result.updated(ParameterSet(settled))
    return StageResult(
        result,
        (*_notes(axle, found, before, known), *notes),
        {"rmse": rmse},
    )


def _surveys(runs: Sequence[Run]) -> tuple[Survey, Survey]:
    for run in runs:
        rig.require(run, kc_rig.OUTPUTS, "measures")
    maps, forces = Survey.of(runs, kc_rig.MAPS), Survey.of(runs, ("fz",))
    for run in runs:
        if run.name not in (*maps.names, *forces.names):
            raise InputError(
                f"Run '{run.name}': no row has all of its inputs and an output. "
                "Fill the empty cells, or leave out the empty column."
            )
    return maps, forces


def _on_rig(known: ParameterSet, axle: str) -> ParameterSet:
    """One axle and the rig, by short name."""
    values = kc_rig.mounted(known.values(), axle)
    own = {p.name: Estimate.from_prior(p, float(values[p.name])) for p in kc_rig.OWN}
    return held(values).updated(known.members(axle)).updated(ParameterSet(own))


def _result(fit: RigFit, before: ParameterSet) -> ParameterSet:
    # The rig's own parameters had no prior until the data gave them a size.
    declared = before.updated(fit.prior.only(parameter.name for parameter in kc_rig.OWN))

    def systematic(name: str) -> float:
        estimate, gain = declared[name], OTHER_GAIN_ERRORS.get(name, GAIN_ERROR)
        if estimate.parameter.log:
            return gain
        zero = OTHER_ZERO_ERRORS.get(name, ZERO_ERROR * estimate.parameter.spread)
        return float(np.hypot(gain * fit.values[name], zero))

    result = fit.handed_on(declared, systematic)
    # A compliance is judged against the prior that the fit had to give it.
    widths = {n: max(result[n].prior_std, fit.prior[n].std) for n in result}
    estimates = {name: replace(result[name], prior_std=w) for name, w in widths.items()}
    return ParameterSet(estimates, result.correlations)


def _notes(axle: str, found: ParameterSet, before: ParameterSet, known: ParameterSet) -> list[str]:
    part = f"{axle.capitalize()} axle"
    unsteered = {name for name, (_, moved) in SEEN_IN.items() if moved == "rack" and axle == "rear"}
    needs = {n: "" if n in unsteered else test for n, test in NEEDS.items() if before[n].is_free}
    notes = support_notes(part, found, needs)
    if "friction" in found:
        notes.append(
            f"{part}: friction of {shown(found['friction'].value, 'fz')} was taken out of fz; "
            "the springs follow the middle of the loop."
        )
    if "lift_off" in found:
        droop = shown(found["lift_off"].value, "travel")
        notes.append(
            f"{part}: the wheel stops following the rig at {droop} of rebound, so rows beyond "
            "were read as at that travel."
        )
    scaled = [name for name in ("roll_centre_height", "ackermann") if name in found]
    if scaled and known[f"track_{axle}"].is_prior:
        notes.append(
            f"{part}: the slopes were measured, but their reading as {' and '.join(scaled)} rests "
            f"on an assumed track. State track_{axle} and wheelbase."
        )
    return notes
