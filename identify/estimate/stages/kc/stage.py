"""The K&C stage: each axle's maps, compliances and springs, from any mix of the rig's tests."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Literal

import numpy as np

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.least_squares import Progress, silent
from identify.estimate.rig.fit import RigFit, constants, shown, support_notes, with_full_names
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
from identify.words.phrase import joined, phrase

STAGE = Source.KC
GAIN_ERROR = 0.02
"""The relative error of every slope: the rig's calibration, and the flex of the body's clamps."""
ZERO_ERROR = 0.03
"""An added error, as a fraction of the prior's spread, so that no slope near zero is exact."""
OTHER_GAIN_ERRORS = {"steering_arm": 0.01, "stop_rate": 0.1, "anti_roll_rate": 0.03, "load": 0.005}
OTHER_ZERO_ERRORS: dict[str, float] = {
    "static_toe": np.radians(0.02),
    "static_camber": np.radians(0.05),
    "load": 0.0,
}

_TESTS: dict[str | None, str] = {
    None: phrase("rigs.angles"),
    "travel": phrase("rigs.bounce_test"),
    "opposite_travel": phrase("rigs.bounce_and_roll_test"),
    "rack": phrase("rigs.steer_test"),
    "opposite_fy": phrase("rigs.opposed_forces"),
    **{force: phrase("rigs.compliance_test", force=force) for force in ("fx", "fy", "mz")},
}
NEEDS = {
    **{
        name: joined(("patch_x", "patch_y"), "and") if seen.startswith("patch") else _TESTS[moved]
        for name, (seen, moved) in SEEN_IN.items()
    },
    "wheel_rate": phrase("rigs.bounce_with_fz"),
    **dict.fromkeys(("anti_roll_rate", "spring_track_ratio"), phrase("rigs.roll_with_fz")),
    **dict.fromkeys(("stop_rate", "bump_travel", "rebound_travel"), phrase("rigs.into_the_stop")),
}


def fit_kc(given: StageInput) -> StageResult:
    """Fit the maps, compliances and springs of each axle that has runs."""
    runs = given.runs
    parameters, figures = ParameterSet(), dict[str, object]()
    notes: list[str] = [phrase("rigs.front_assumed", run=r.name) for r in runs if not r.axle]
    for axle in AXLES:
        if own := [run for run in runs if kc_rig.axle_of(run) == axle]:
            result = _fit_axle(
                given.vehicle, own, axle, given.prior, STAGE, given.progress, given.engine
            )
            parameters, figures[axle] = parameters.updated(result.parameters), result.figures
            notes += result.notes
    return StageResult(parameters, tuple(notes), figures)


def read_kc_table(
    path: str | Path, vehicle: FullVehicle, axle: Literal["front", "rear"], known: ParameterSet
) -> ParameterSet:
    """Fit one axle to a K&C table as if it were a rig's run, and name the file as the source."""
    result = _fit_axle(vehicle, [table_as_run(path, axle)], axle, known, Source.FILE, silent)
    return result.parameters.read_from(Path(path).name)


def _fit_axle(
    vehicle: FullVehicle,
    runs: Sequence[Run],
    axle: str,
    known: ParameterSet,
    source: Source,
    progress: Progress,
    engine: Engine | None = None,
) -> StageResult:
    maps, forces = _surveys(runs, engine)
    before = _on_rig(known, axle)
    found, fits, notes = ParameterSet(), [], list[str]()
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
            notes.append(phrase("rigs.no_stop", name=f"{axle}.{name}"))
    rmse = {name: e for fit in fits for name, e in fit.objective.rmse(fit.values).items()}
    notes += [note for fit in fits for note in fit.misfit_notes(phrase(f"rigs.{axle}_axle"))]
    result = with_full_names(found, axle, f"kc_{axle}", kc_rig.OWN)
    if axle == "front" and "steering_arm" in found.without_priors():
        # The map now holds the steering's progression, which driving must not add to.
        value = known[STEERING_PROGRESSION.name].value
        settled = {STEERING_PROGRESSION.name: Estimate(STEERING_PROGRESSION, value, source)}
        result = result.updated(ParameterSet(settled))
    return StageResult(result, (*_notes(axle, found, before, known), *notes), {"rmse": rmse})


def _surveys(runs: Sequence[Run], engine: Engine | None) -> tuple[Survey, Survey]:
    for run in runs:
        rig.require(run, kc_rig.OUTPUTS, "measures")
    maps, forces = Survey.of(runs, kc_rig.MAPS, engine), Survey.of(runs, ("fz",), engine)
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
    return constants(values).updated(known.members(axle)).updated(ParameterSet(own))


def _result(fit: RigFit, before: ParameterSet) -> ParameterSet:
    # The rig's own parameters had no prior until the data gave them a size.
    declared = before.updated(fit.prior.only(parameter.name for parameter in kc_rig.OWN))

    def systematic(name: str) -> float:
        estimate, gain = declared[name], OTHER_GAIN_ERRORS.get(name, GAIN_ERROR)
        if estimate.parameter.log:
            return gain
        zero = OTHER_ZERO_ERRORS.get(name, ZERO_ERROR * estimate.parameter.spread)
        return float(np.hypot(gain * fit.values[name], zero))

    result = fit.with_systematic_error(declared, systematic)
    # A compliance's status is judged against the widened prior that the fit used.
    widths = {n: max(result[n].prior_std, fit.prior[n].std) for n in result}
    estimates = {name: replace(result[name], prior_std=w) for name, w in widths.items()}
    return ParameterSet(estimates, result.correlations)


def _notes(axle: str, found: ParameterSet, before: ParameterSet, known: ParameterSet) -> list[str]:
    part = phrase(f"rigs.{axle}_axle")
    unsteered = {name for name, (_, moved) in SEEN_IN.items() if moved == "rack" and axle == "rear"}
    needs = {n: "" if n in unsteered else test for n, test in NEEDS.items() if before[n].is_free}
    notes = support_notes(part, found, needs)
    if "friction" in found:
        notes.append(phrase("rigs.friction", part=part, force=shown(found["friction"].value, "fz")))
    if "lift_off" in found:
        droop = shown(found["lift_off"].value, "travel")
        notes.append(phrase("rigs.lift_off", part=part, travel=droop))
    scaled = [name for name in ("roll_centre_height", "ackermann") if name in found]
    if scaled and known[f"track_{axle}"].is_prior:
        notes.append(phrase("rigs.track", part=part, names=joined(scaled, "and"), axle=axle))
    return notes
