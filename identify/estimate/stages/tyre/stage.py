"""The tyre stage: pure slip, then combined slip, then the moments, from rig runs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from identify.campaign.run import Run
from identify.engine.stepper import Engine
from identify.errors import InputError
from identify.estimate.least_squares import Progress, irls, silent, solve, titled
from identify.estimate.stage import StageResult
from identify.estimate.stages.tyre import support
from identify.estimate.stages.tyre.cells import Cells
from identify.estimate.stages.tyre.objective import TyreObjective
from identify.estimate.stages.tyre.physics import Constraints, Envelope
from identify.estimate.stages.tyre.radii import fit_radii
from identify.estimate.stages.tyre.readings import TyreBench
from identify.estimate.stages.tyre.ripple import ripple_notes
from identify.estimate.stages.tyre.support import Group, by_regime, cells_for, find_support
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.tyre import structure
from identify.model.tyre.interface import Tyre
from identify.model.tyre.structure import RIG_ZERO
from identify.model.tyre.table import TableTyre
from identify.parts.tyre_table import tabulate
from identify.procedures.rigs.tyre_rig import OUTPUTS, columns_of
from identify.words.phrase import joined, phrase

FORCES = (support.LATERAL, support.LONGITUDINAL, support.COMBINED)
STEPS = (
    *((group,) for group in FORCES),
    FORCES,
    (support.ALIGNING,),
    (support.ALIGNING, support.LEVER),
    (support.OVERTURNING,),
    (support.ROLLING,),
)
PASSES = ((0.8, 30), (0.8, 50), (0.98, 1))
"""Each round's greatest correlation between neighbouring cells, and its most evaluations.

The first round finds the curves, and the second weights the data by the remaining errors. The last
moves nothing, and sets the intervals with the errors' whole correlation. A fit with that
correlation would rely on the prior more than cross-validation over sweeps supports.
"""
NOMINAL_CHANNELS = {"nominal_load": "fz", "nominal_pressure": "pressure", "LONGVL": "speed"}
NOTABLE_VIOLATION = 0.01
ZERO_STD = 0.05
"""The prior standard deviation of the rig's zero in mx, per nominal load times radius."""


def fit_tyre(
    tyre: Tyre,
    runs: Sequence[Run],
    known: ParameterSet,
    progress: Progress = silent,
    engine: Engine | None = None,
) -> StageResult:
    """The tyre's structure and coefficients by short name, without the belt-to-road factors.

    What the campaign fixes in `known` stays. What a tyre file gives is the centre of the prior.
    """
    stated = known.only(name for name in known if not known[name].is_prior)
    stated = _fixed(tyre, _nominal(runs)).updated(stated)
    cells = Cells.of(runs, _prior(tyre, stated).values())
    radii, radius_notes = fit_radii(runs, _prior(tyre, stated).without_priors(), engine)
    stated = stated.updated(radii)
    _check_signs(cells)
    kinds = (kind for kind in ("slip_angle", "slip_ratio", "both") if cells.sweeps[kind])
    found = joined(phrase(f"tyre_fit.{kind}_sweeps", count=cells.sweeps[kind]) for kind in kinds)
    notes: list[str] = [phrase("tyre_fit.sweeps", sweeps=found or phrase("tyre_fit.no_sweeps"))]
    notes += radius_notes
    figures = {"model": tyre.name, "sweeps": dict(cells.sweeps)}
    if isinstance(tyre, TableTyre):
        parameters, remarks = _tabulated(tyre, cells, stated)
        return StageResult(parameters, (*notes, *remarks), figures)

    prior = _prior(tyre, _valid_range(tyre, cells, stated))
    prior = prior.updated(_loose_zero(prior, cells)).updated(_from_campaign(stated))
    coefficients = tuple(p.name for p in tyre.parameters() if prior[p.name].is_free)
    bench = TyreBench(engine, tyre, (*coefficients, RIG_ZERO))
    supported = find_support(bench, prior, cells)
    if not supported.free:
        raise InputError(
            f"runs {', '.join(run.name for run in runs)}: nothing of the tyre can be fitted. "
            f"To fit it, {support.LATERAL.test}; or {support.LONGITUDINAL.test}."
        )
    fitted, violation = _fit(bench, cells, prior, supported.free, progress)
    notes += [*supported.notes, _range_note(Envelope.around(cells), violation)]
    notes += ripple_notes(tyre, fitted.values(), runs)
    if "unloaded_radius" not in stated:
        radius = fitted["unloaded_radius"].value
        notes.append(phrase("tyre_fit.no_radius", radius=float(radius)))
    groups = {group.name: list(names) for group, names in supported.free.items()}
    return StageResult(fitted, tuple(notes), {**figures, "groups": groups, "shortfall": violation})


def _fit(
    bench: TyreBench,
    cells: Cells,
    prior: ParameterSet,
    supported: Mapping[Group, tuple[str, ...]],
    progress: Progress,
) -> tuple[ParameterSet, float]:
    """The estimates, and their worst violation of a physical constraint."""
    result, violations = prior, dict[Group, float]()
    for step in STEPS:
        groups = [group for group in step if group in supported]
        if step[-1] not in groups:
            continue
        free = tuple(name for group in groups for name in supported[group])
        masks = {c: cells_for(group, cells, c) for group in groups for c in group.channels}
        chosen = [(c, own) for c in masks for own in by_regime(cells, c, masks[c]) if own.any()]
        constraints = Constraints.of(cells, groups[-1].channels, support.COMBINED in groups)
        weighted = partial(TyreObjective.of, bench, cells, chosen, constraints)
        title = f"tyre: {'all forces' if step is FORCES else groups[0].name}"
        # Each step starts at the latest values but from the first prior, so no cell counts twice.
        descend = partial(solve, prior=result.updated(prior.only(free)), free=free, tolerance=1e-4)
        descend = partial(descend, source=Source.TYRE, progress=titled(progress, title))
        rounds = [
            (partial(weighted, max_correlation=r), partial(descend, iterations=n))
            for r, n in PASSES
        ]
        objective, (result, _, _) = irls(rounds, result.values())
        violations |= dict.fromkeys(groups, float(objective.violation(result.values()).max()))
    return result, max(violations.values())


def _nominal(runs: Sequence[Run]) -> dict[str, float]:
    """The middle of the test, about which the load and pressure terms are least correlated."""
    tables = [columns_of(run) for run in runs]
    nominal = {}
    for name, channel in NOMINAL_CHANNELS.items():
        samples = np.concatenate([[], *(abs(t[channel]) for t in tables if channel in t)])
        if (samples > 0).any():
            nominal[name] = float(f"{np.median(samples[samples > 0]):.3g}")
    return nominal


def _fixed(tyre: Tyre, values: Mapping[str, Any]) -> ParameterSet:
    """The `values` that this model has, as fixed results of the stage."""
    declared = (*structure.PARAMETERS, *tyre.parameters())
    return ParameterSet(
        {p.name: Estimate(p, values[p.name], Source.TYRE) for p in declared if p.name in values}
    )


def _valid_range(tyre: Tyre, cells: Cells, stated: ParameterSet) -> ParameterSet:
    """`stated` with a Magic Formula's valid ranges set to those that the constraints cover."""
    envelope = Envelope.around(cells)
    spans = {
        "load": ("FZ", envelope.loads),
        "inclination": ("CAM", envelope.inclinations),
        "pressure": ("PRES", envelope.pressures),
    }
    ranges: dict[str, float] = {}
    for condition in sorted(support.varied_conditions(cells, cells.has("load"))):
        key, span = spans[condition]
        ranges |= {f"{key}MIN": float(span[0]), f"{key}MAX": float(span[-1])}
    return stated.updated(_fixed(tyre, ranges)).updated(_from_campaign(stated))


def _from_campaign(known: ParameterSet) -> ParameterSet:
    return known.only(name for name in known if known[name].is_stated)


def _prior(tyre: Tyre, stated: ParameterSet) -> ParameterSet:
    loosened = {
        name: replace(Estimate.from_prior(e.parameter, e.value, e.source), file=e.file)
        for name, e in stated.estimates.items()
        if not e.is_free and not e.is_stated
    }
    declared = (*structure.PARAMETERS, *tyre.parameters())
    return ParameterSet.declared(
        declared, replace(stated, estimates={**stated.estimates, **loosened})
    )


def _loose_zero(prior: ParameterSet, cells: Cells) -> ParameterSet:
    """The rig's zero in mx, freed if the load varies. A tyre's own mx vanishes with its load."""
    if "load" not in support.varied_conditions(cells, cells.has("mx")):
        return ParameterSet()
    std = ZERO_STD * prior["nominal_load"].value * prior["unloaded_radius"].value
    loose = replace(prior[RIG_ZERO].parameter, spread=std)
    return ParameterSet({RIG_ZERO: Estimate.from_prior(loose, 0.0)})


def _tabulated(tyre: Tyre, cells: Cells, stated: ParameterSet) -> tuple[ParameterSet, list[str]]:
    columns = {
        name: cells[name] for name in ("slip_ratio", "slip_angle", "inclination", "sweep", *OUTPUTS)
    }
    zero = stated.values().get(RIG_ZERO, 0.0)
    values, notes = tabulate(columns | {"fz": cells["load"], "mx": cells["mx"] - zero})
    measured = stated.updated(_fixed(tyre, values)).updated(_from_campaign(stated))
    return _prior(tyre, measured), [phrase("tyre_fit.in_table", note=note) for note in notes]


def _check_signs(cells: Cells) -> None:
    for channel, slip, sign, swept in (
        ("fy", "slip_angle", -1, support.SWEPT_ANGLE),
        ("fx", "slip_ratio", 1, support.SWEPT_RATIO),
    ):
        chosen = cells.has(channel) & (abs(cells[slip]) > swept)
        if np.sum(sign * cells[channel][chosen] * cells[slip][chosen]) < 0:
            raise InputError(
                f"tyre rig: {channel} has the wrong sign for {slip}; in ISO axes fx has the sign "
                "of the slip ratio and fy opposes the slip angle. Check the runs' 'axes' and "
                "each channel's 'scale'."
            )


def _range_note(envelope: Envelope, violation: float) -> str:
    inclination = float(np.degrees(envelope.inclinations[-1]))
    reach = phrase("tyre_fit.range", load=float(envelope.loads[-1]), inclination=inclination)
    if violation < NOTABLE_VIOLATION:
        return phrase("tyre_fit.physical", range=reach)
    return phrase("tyre_fit.not_physical", range=reach, share=violation)
