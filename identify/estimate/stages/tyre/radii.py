"""A tyre's size and vertical spring, from the loaded and rolling radius that its rig logs."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from identify.campaign.run import Run
from identify.deferred import Array
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.rig.fit import RigFit, loosened, rig_prior
from identify.estimate.rig.objective import RigObjective, RowReader, usable_rows
from identify.model.dynamics import Signals
from identify.model.parameter import Values
from identify.model.parameter_set import ParameterSet, Source
from identify.model.tyre import structure
from identify.procedures.rigs.common import Columns
from identify.procedures.rigs.tyre_rig import RADII, columns_of, operating_point
from identify.words.phrase import joined, phrase

MAX_SLIP_ANGLE, MAX_SLIP_RATIO = np.radians(2), 0.01
"""The slips up to which a row is fitted. Side force lowers a wheel, and slip changes its spin."""
MIN_LOAD = 0.1
"""The lightest load that is fitted, as a fraction of the nominal load."""
MIN_PRESSURE_RANGE = 0.08
"""The range of pressure, as a fraction of the nominal, from which its effect is fitted."""
PRIOR_STDS = {"vertical_pressure_gain": 0.3, "rolling_radius_d": 0.3, "rolling_radius_f": 0.1}
RADIUS_STD = 0.05
"""The prior standard deviation of the free radius, as a fraction of the largest logged radius."""
LARGEST = 98
"""The percentile that counts as the largest logged radius, so that a spike does not."""
SYSTEMATIC_ERRORS = {"unloaded_radius": 5e-4, "vertical_stiffness": 0.05}
"""The rig's own error: in m, and relative for the stiffness, which depends on speed and heat."""


def fit_radii(
    runs: Sequence[Run], stated: ParameterSet, engine: Engine | None
) -> tuple[ParameterSet, list[str]]:
    """What the logged radii give of the tyre's structure, and a note. A stated value stays."""
    known = ParameterSet.declared(structure.PARAMETERS, stated)
    rows = [both for run in runs if (both := _free_rolling(run, known.values()))]
    if not rows:
        return ParameterSet(), []
    inputs, outputs = zip(*rows, strict=True)
    logged = [name for name in RADII if any(name in run for run in outputs)]
    largest = max(
        float(np.nanpercentile(column, LARGEST)) for run in outputs for column in run.values()
    )
    radius = rig_prior(known["unloaded_radius"].parameter, largest, RADIUS_STD * largest)
    if known["unloaded_radius"].is_prior:
        known = ParameterSet.declared(
            structure.PARAMETERS, stated.updated(ParameterSet({"unloaded_radius": radius}))
        )
    pressures = np.ptp(np.concatenate([run["pressure"] for run in inputs]))
    names = ["rolling_radius_d", "rolling_radius_f"] if "rolling_radius" in logged else []
    if pressures > MIN_PRESSURE_RANGE * known["nominal_pressure"].value:
        names.append("vertical_pressure_gain")
    free = {n: rig_prior(known[n].parameter, known[n].value, PRIOR_STDS[n]) for n in names}
    free |= {"unloaded_radius": radius}
    stiffness = known["vertical_stiffness"]
    free |= {"vertical_stiffness": loosened(replace(stiffness, source=Source.PRIOR))}
    free = {n: e for n, e in free.items() if not known[n].is_stated}
    objective = RigObjective.of(RowReader(engine, _readings, RADII, inputs), outputs)
    fit = RigFit(objective, known, (), Source.TYRE).freeing(ParameterSet(free)).solved().refined(2)
    found = fit.with_systematic_error(fit.prior, lambda name: SYSTEMATIC_ERRORS.get(name, 0.0))
    error = 1e3 * max(objective.rmse(fit.values).values())
    note = phrase(
        "tyre_fit.radii", channels=joined(logged, "and"), names=joined(found), error=error
    )
    return found, [note] if found.estimates else []


def _readings(values: Values, row: Signals) -> dict[str, Array]:
    tyre = {**values, "pressure": row["pressure"]}
    deflection = structure.static_deflection(tyre, row["load"])
    radii = tyre["unloaded_radius"] - deflection, structure.rolling_radius(tyre, deflection)
    return dict(zip(RADII, radii, strict=True))


def _free_rolling(run: Run, values: Values) -> tuple[Columns, Columns] | None:
    """The run's load, pressure and radii while it rolls freely and nearly straight, if it does."""
    radii = {name: run.log[name].values for name in RADII if name in run.log}
    if not radii:
        return None
    point = operating_point(columns_of(run), values)
    is_free = (abs(point.slip_angle) < MAX_SLIP_ANGLE) & (abs(point.slip_ratio) < MAX_SLIP_RATIO)
    is_free &= point.load > MIN_LOAD * values["nominal_load"]
    inputs = {"load": np.where(is_free, point.load, np.nan), "pressure": np.asarray(point.pressure)}
    rows = usable_rows(inputs, radii)
    radii = {
        name: column[rows] for name, column in radii.items() if np.isfinite(column[rows]).any()
    }
    low, high = structure.RADIUS_LIMITS
    for name, column in radii.items():
        if not low < (median := np.nanmedian(column)) < high:
            raise InputError(
                f"Run '{run.name}': {name} is about {median:.4g} m, which no tyre has. "
                f"State its unit, as in the header '{name} [mm]'."
            )
    return ({name: column[rows] for name, column in inputs.items()}, radii) if radii else None
