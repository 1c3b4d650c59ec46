"""The tyre stage: pure slip, then combined slip, then the moments, from rig runs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from identify.campaign.run import Run
from identify.errors import InputError
from identify.estimate.least_squares import Progress, silent, solve
from identify.estimate.stage import StageResult
from identify.estimate.stages.tyre import support
from identify.estimate.stages.tyre.cells import Cells
from identify.estimate.stages.tyre.objective import TyreObjective
from identify.estimate.stages.tyre.physics import Envelope, Physics
from identify.estimate.stages.tyre.readings import TyreBench
from identify.estimate.stages.tyre.ripple import ripple_notes
from identify.estimate.stages.tyre.support import Group, cells_for, find_support
from identify.model.parameter import Values
from identify.model.parameter_set import Estimate, ParameterSet, Source
from identify.model.tyre import structure
from identify.model.tyre.interface import Tyre
from identify.model.tyre.structure import RIG_ZERO
from identify.model.tyre.table import TableTyre
from identify.parts.tyre_table import tabulate
from identify.procedures.rigs.tyre_rig import OUTPUTS, columns_of

FORCES = (support.LATERAL, support.LONGITUDINAL, support.COMBINED)
STEPS = (
    *((group,) for group in FORCES),
    FORCES,
    (support.ALIGNING, support.LEVER),
    (support.OVERTURNING,),
    (support.ROLLING,),
)
PASSES = ((0.8, 30), (0.8, 50), (0.98, 1))
"""The greatest correlation allowed between neighbouring cells, and the most evaluations.

The first pass finds the curves, and the second weighs the data by the errors that remain. The last
moves nothing and sets the intervals. It allows the errors their whole correlation, which in a fit
would lean on the prior harder than cross-validation over sweeps bears out.
"""
NOTABLE_SHORTFALL = 0.01
ZERO_STD = 0.05
"""Of nominal load times radius."""
_KINDS = {"slip_angle": "slip-angle", "slip_ratio": "slip-ratio", "both": "mixed"}


def fit_tyre(
    tyre: Tyre, runs: Sequence[Run], known: ParameterSet, progress: Progress = silent
) -> StageResult:
    """The tyre's structure and coefficients by short name, without the belt-to-road factors.

    What the campaign fixes in `known` stays. What a tyre file gives is the centre of the prior.
    """
    stated = known.only(name for name in known if not known[name].is_prior)
    stated = _fixed(tyre, _nominal(runs)).updated(stated)
    cells = Cells.of(runs, _prior(tyre, stated).values())
    _check_signs(cells)
    found = [f"{cells.sweeps[kind]} {word}" for kind, word in _KINDS.items() if cells.sweeps[kind]]
    notes = [f"Sweeps found: {', '.join(found) or 'none, only single points'}."]
    figures = {"model": tyre.name, "sweeps": dict(cells.sweeps)}
    if isinstance(tyre, TableTyre):
        parameters, remarks = _tabulated(tyre, cells, stated)
        return StageResult(parameters, (*notes, *remarks), figures)

    prior = _prior(tyre, _valid_range(tyre, cells, stated))
    prior = prior.updated(_loose_zero(prior, cells)).updated(_from_campaign(stated))
    coefficients = tuple(p.name for p in tyre.parameters() if prior[p.name].is_free)
    bench = TyreBench(tyre, (*coefficients, RIG_ZERO))
    supported = find_support(bench, prior, cells)
    if not supported.free:
        raise InputError(
            f"runs {', '.join(run.name for run in runs)}: nothing of the tyre can be fitted. "
            f"To fit it, {support.LATERAL.test}; or {support.LONGITUDINAL.test}."
        )
    fitted, shortfall = _fit(bench, cells, prior, supported.free, progress)
    notes += [*supported.notes, _range_note(Envelope.around(cells), shortfall)]
    notes += ripple_notes(tyre, fitted.values(), runs)
    if "unloaded_radius" not in stated:
        radius = fitted["unloaded_radius"].value
        notes.append(f"No unloaded_radius is stated: the moment terms refer to {radius:.3f} m.")
    groups = {group.name: list(names) for group, names in supported.free.items()}
    return StageResult(fitted, tuple(notes), {**figures, "groups": groups, "shortfall": shortfall})


def _fit(
    bench: TyreBench,
    cells: Cells,
    prior: ParameterSet,
    supported: Mapping[Group, tuple[str, ...]],
    progress: Progress,
) -> tuple[ParameterSet, float]:
    """The estimates, and by how much they miss the physical bounds at worst."""
    result, shortfalls = prior, dict[Group, float]()
    for step in STEPS:
        groups = [group for group in step if group in supported]
        if not groups or (step is FORCES and support.COMBINED not in groups):
            continue
        free = tuple(name for group in groups for name in supported[group])
        chosen = {c: cells_for(group, cells, c) for group in groups for c in group.channels}
        chosen = {channel: mask for channel, mask in chosen.items() if mask.any()}
        physics = Physics.of(cells, groups[-1].channels, support.COMBINED in groups)
        weighted = partial(TyreObjective.of, bench, cells, chosen, physics)
        title = f"tyre: {'all forces' if step is FORCES else groups[0].name}"
        result, shortfall = _step(weighted, prior.only(free), result, partial(progress, title))
        shortfalls |= dict.fromkeys(groups, shortfall)
    return result, max(shortfalls.values())


def _step(
    weighted: Callable[[Values, float], TyreObjective],
    prior: ParameterSet,
    latest: ParameterSet,
    report: Callable[[float], None],
) -> tuple[ParameterSet, float]:
    """Start from the latest values, but from the first prior, so that no cell counts twice."""
    before = latest.updated(prior)
    for correlation, evaluations in PASSES:
        objective = weighted(latest.values(), correlation)
        latest = solve(
            objective,
            before,
            tuple(prior),
            source=Source.TYRE,
            start=latest.values(),
            iterations=evaluations,
            tolerance=1e-4,
            progress=lambda _, cost: report(cost),
        ).parameters
    return latest, float(objective.shortfall(latest.values()).max())


def _nominal(runs: Sequence[Run]) -> dict[str, float]:
    """The middle of the test, about which the load and pressure terms are least correlated."""
    tables = [columns_of(run) for run in runs]
    nominal = {}
    for name, channel in (
        ("nominal_load", "fz"),
        ("nominal_pressure", "pressure"),
        ("LONGVL", "speed"),
    ):
        samples = np.concatenate([[], *(abs(t[channel]) for t in tables if channel in t)])
        if (samples > 0).any():
            nominal[name] = float(f"{np.median(samples[samples > 0]):.3g}")
    return nominal


def _fixed(tyre: Tyre, values: Mapping[str, Any]) -> ParameterSet:
    """Those of `values` that this model has."""
    declared = (*structure.PARAMETERS, *tyre.parameters())
    return ParameterSet(
        {p.name: Estimate(p, values[p.name], Source.TYRE) for p in declared if p.name in values}
    )


def _valid_range(tyre: Tyre, cells: Cells, stated: ParameterSet) -> ParameterSet:
    """A Magic Formula's terms in a condition are valid as far as they were held physical."""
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
        name: replace(
            Estimate.from_prior(estimate.parameter, estimate.value, estimate.source),
            file=estimate.file,
        )
        for name, estimate in stated.estimates.items()
        if not estimate.is_free and not estimate.is_stated
    }
    declared = (*structure.PARAMETERS, *tyre.parameters())
    return ParameterSet.declared(
        declared, replace(stated, estimates={**stated.estimates, **loosened})
    )


def _loose_zero(prior: ParameterSet, cells: Cells) -> ParameterSet:
    """A tyre's mx vanishes with its load, so several loads tell it from the rig's own zero."""
    if "load" not in support.varied_conditions(cells, cells.has("mx")):
        return ParameterSet()
    spread = ZERO_STD * prior["nominal_load"].value * prior["unloaded_radius"].value
    loose = replace(prior[RIG_ZERO].parameter, spread=spread)
    return ParameterSet({RIG_ZERO: Estimate.from_prior(loose, 0.0)})


def _tabulated(tyre: Tyre, cells: Cells, stated: ParameterSet) -> tuple[ParameterSet, list[str]]:
    columns = {
        name: cells[name] for name in ("slip_ratio", "slip_angle", "inclination", "sweep", *OUTPUTS)
    }
    zero = stated.values().get(RIG_ZERO, 0.0)
    values, notes = tabulate(columns | {"fz": cells["load"], "mx": cells["mx"] - zero})
    measured = stated.updated(_fixed(tyre, values)).updated(_from_campaign(stated))
    return _prior(tyre, measured), [f"In the table: {note}" for note in notes]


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


def _range_note(envelope: Envelope, shortfall: float) -> str:
    reach = (
        f"{envelope.loads[-1]:.0f} N, {np.degrees(envelope.inclinations[-1]):.1f}° of inclination, "
        "45° of slip and a locked wheel"
    )
    if shortfall < NOTABLE_SHORTFALL:
        return f"The fitted curves are held physical up to {reach}."
    return (
        f"The fit could not keep the curves physical up to {reach}: a bound is missed by "
        f"{shortfall:.0%} of the load. Check the data, or try another tyre model."
    )
